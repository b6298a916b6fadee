"""What the lines of a working have established so far, and whether the next statement agrees with it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from examloom_notation.parsing import parse
from examloom_notation.placeholders import substitute
from examloom_notation.tree import Call, Collection, Logic, Name, Node, Number, Relation, bare, names, walk
from examloom_validator.proof.algebra.regions import REALS, Region
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.evaluation import Scope, branches, letter_of, literal_value
from examloom_validator.proof.matching import named_set
from examloom_validator.proof.solving import Solved, conjuncts, edges, satisfied, solve
from examloom_validator.proof.values import Family, Several, Worth, as_items, contains, describe, same

_GEOMETRIC = frozenset("∥⊥≅∼")
_ACUTE = parse("0° <= x <= 90°")


def _includes(outer: Solved, inner: Solved) -> bool:
    return isinstance(inner, Several) and all(contains(outer, item) for item in inner.items)


def _is_empty(solved: Solved) -> bool:
    return isinstance(solved, Several) and not solved.items


def _is_equation(node: Node) -> bool:
    return isinstance(node, Relation) and node.ops == ("=",)


@dataclass
class Letter:
    """The solution sets that lines about one letter may have; the first is the truth."""

    sets: list[Solved]
    may_grow: bool = False
    """Clearing a denominator or squaring may add solutions."""
    of_task: bool = False
    chosen: Worth | None = None


@dataclass
class Knowledge:
    scope: Scope = field(default_factory=Scope)
    variables: set[str] = field(default_factory=set)
    """The letters of a term that is being rewritten: a line about them must hold for all values."""
    letters: dict[str, Letter] = field(default_factory=dict)
    system: tuple[list[Node], list[str], Solved] | None = None
    rewritten: Sequence[Node] = ()
    """Printed terms. A line that sets one equal to another term in its letters claims an identity."""
    invariants: dict[str, Term] = field(default_factory=dict)
    strict: bool = False
    """A line must keep every solution and add none, as where a pupil is to find the error."""

    def copy(self) -> "Knowledge":
        letters = {name: replace(letter, sets=list(letter.sets)) for name, letter in self.letters.items()}
        return replace(self, letters=letters, variables=set(self.variables))

    def assume(self, statements: list[Node], unknowns: list[str], *solved: Solved) -> None:
        """A task's own equations, with their solutions with and without its domain."""
        if len(unknowns) > 1:
            self.system = statements, unknowns, solved[-1]
            return
        parts = [part for statement in statements for part in conjuncts(statement)]
        own = [
            solve([part], unknowns, self.scope)
            for part in parts
            if len(parts) > 1 and not self._periodic(part)
        ]
        limits = [edge for part in parts for edge in edges(part, self.scope, unknowns[0])]
        own += [solve([Relation((edge, Number("0")), ("=",))], unknowns, self.scope) for edge in limits]
        self.letters[unknowns[0]] = Letter([*solved, *own], bool(limits), of_task=True)

    @staticmethod
    def _periodic(node: Node) -> bool:
        calls = [part for part in walk(node) if isinstance(part, Call) and part.name in ("sin", "cos", "tan")]
        return any(names(call) - {"pi"} for call in calls)

    def solved_scope(self, but: str = "") -> Scope:
        """With every letter that has one value."""
        values: dict[str, Worth] = {}
        for name, letter in self.letters.items():
            if name != but and isinstance(truth := letter.sets[0], Several) and len(truth.items) == 1:
                values[name] = truth.items[0]
            elif name != but and letter.chosen is not None:
                values[name] = letter.chosen
        if self.system and isinstance(truth := self.system[2], Several) and len(truth.items) == 1:
            values |= dict(zip(self.system[1], as_items(truth.items[0]), strict=True))
        return self.scope.where(values)

    def objection(self, node: Node) -> str | None:
        """Why the statement is wrong, if it is. Otherwise what it says is remembered."""
        match node:
            case Collection("list" | "system", items) | Logic("and" | "implies" | "iff", items):
                if (
                    not self.system
                    and len(self.scope.open_letters(node)) > 1
                    and all(map(_is_equation, items))
                ):
                    self._learn_system(list(items))
                return next(filter(None, map(self.objection, items)), None)
            case Logic() if not self.scope.open_letters(node):
                return None if self.scope.holds(node) else "it is false"
            case Logic("or", (first, second)) if first == second and self._has_two_values(first):
                return "it names one solution twice, and not the other"
            case Logic():
                return self._open(node)
            case Relation():
                return self._chain(node)
        return None

    def _has_two_values(self, node: Node) -> bool:
        truths = (self.letters[name].sets[0] for name in names(node) & self.letters.keys())
        return any(isinstance(truth, Several) and len(truth.items) == 2 for truth in truths)

    def _learn_system(self, items: list[Node]) -> None:
        letters = sorted(self.solved_scope().open_letters(Collection("list", tuple(items))) - self.variables)
        coupled = any(len(self.scope.open_letters(item)) > 1 for item in items)
        if coupled and len(letters) == len(items):
            self.system = items, letters, solve(items, letters, self.scope)

    def is_test_value(self, node: Node) -> bool:
        """The x = 0 of a sentence that tries a number in an inequality."""
        match node:
            case Relation((Name(name), value), ("=",)) if name in self.letters:
                return isinstance(self.letters[name].sets[0], Region) and literal_value(value) is not None
        return False

    def _chain(self, node: Relation) -> str | None:
        first, last = node.operands[0], node.operands[-1]
        if cut := next((n for n, op in enumerate(node.ops, 1) if op in ("->", "≙")), 0):
            halves = (
                Relation(node.operands[:cut], node.ops[: cut - 1]),
                Relation(node.operands[cut:], node.ops[cut:]),
            )
            objection = next(filter(None, (self._chain(half) for half in halves if half.ops)), None)
            return objection or (self._corresponds(first, node.operands[cut]) if "≙" in node.ops else None)
        if set(node.ops) & _GEOMETRIC and self.scope.open_letters(node):
            return None
        if named_set(node) is not node or isinstance(last, Collection):
            return self._set_or_point(node)
        if self._rewrites(node):
            return None if self.scope.holds(node) else "its sides are not equal"
        if not set(node.ops) <= {"=", "~"} and self.scope.open_letters(node):
            return self._open(node)
        links = [Relation(node.operands[n : n + 2], (op,)) for n, op in enumerate(node.ops)]
        sides = [side for side in node.operands if not self._unmet(side)]
        if len(links) > 1 and letter_of(first) and sides and self._unmet(node.operands[1]):
            # In A = a·b = 3·4 the formula is only quoted, and A is 3·4.
            start = node.operands.index(sides[0] if sides[0] != first else sides[-1])
            links = [Relation((first, node.operands[start]), (node.ops[start - 1],)), *links[start:]]
        return next(filter(None, map(self._link, links)), None)

    def _corresponds(self, left: Node, right: Node) -> str | None:
        """The lines of a rule of three keep their quotient, or all keep their product."""
        scope = self.solved_scope()
        if scope.open_letters(left) or scope.open_letters(right):
            return None
        a, b = scope.term(left), scope.term(right)
        kept = {"quotient": b / a, "product": a * b}
        if self.invariants:
            kept = {name: term for name, term in self.invariants.items() if term.equals(kept[name])}
        self.invariants = kept or self.invariants
        return None if kept else "it is not in proportion to the lines before it"

    def _rewrites(self, node: Relation) -> bool:
        """Whether it restates a printed term or a function, which it defines if that is new."""
        first, last = node.operands[0], node.operands[-1]
        letters = self.scope.open_letters(last)
        if set(node.ops) != {"="} or not letters:
            return False
        if isinstance(first, Call) and letter_of(first) and letters == names(first) and len(first.args) == 1:
            if first.name not in self.scope.functions and isinstance(first.args[0], Name):
                self.scope = self.scope.given(node)
            return first.name in self.scope.functions
        restated = bare(first) in self.rewritten and bare(last) not in self.rewritten
        if not restated or self.system or not letters <= self._unmet(first):
            return False
        return not any(self._is_instance(last, term) for term in self.rewritten)

    def _is_instance(self, node: Node, term: Node) -> bool:
        """8x + 1 is kx + 1 with a number for k."""
        parameters = sorted(self.scope.open_letters(term) - self.scope.open_letters(node))
        if len(parameters) != 1 or not names(term) & names(node):
            return False
        solved = solve([Relation((node, term), ("=",))], parameters, self.scope)
        return any(isinstance(value, Term) and not value.letters() for value in as_items(solved))

    def _unmet(self, node: Node) -> set[str]:
        known = {*self.letters, *self.variables, *(self.system[1] if self.system else ())}
        return {name for name in self.scope.open_letters(node) - known if name.partition("_")[0] not in known}

    def _set_or_point(self, node: Relation) -> str | None:
        name, body = letter_of(node.operands[0]), node.operands[-1]
        if name in ("L", "S") or (name in self.letters and node.ops == ("in",)):
            truths = (
                [self.system[2]] if self.system else [s for k in self.letters.values() for s in k.sets[:2]]
            )
            if isinstance(body, Collection) and body.kind == "tuple" and name == "S":
                return None
            stated = REALS if body == Name("rationals") else self.scope.value(body)
            agrees = not truths or any(
                same(stated, truth) or _rounds(truth, body, self.scope) for truth in truths
            )
            return None if agrees else f"the solution set is {describe(truths[0])}"
        closed = Relation(node.operands[1:], node.ops[1:]) if name else node
        if self.solved_scope().open_letters(closed):
            return None
        return None if self.solved_scope().holds(closed) else "it is false"

    def _link(self, link: Relation) -> str | None:
        letters = self.scope.open_letters(link)
        if letters - self.variables:
            return self._open(link)
        pairs = zip(*(branches(side) * 2 for side in link.operands), strict=False)
        cases = [Relation(pair, link.ops) for pair in list(pairs)[: len(branches(link))]]
        if all(map(self.scope.holds, cases)):
            return None
        # x ≠ 2 restricts a term's variable, and x = 0 is a value to put in.
        tries = isinstance(link.operands[0], Name) and literal_value(link.operands[1]) is not None
        if letters and (tries or not any(map(_is_equation, cases))):
            return None
        return "its sides are not equal" if set(link.ops) <= {"=", "~"} else "it is false"

    def _open(self, node: Node) -> str | None:
        letters = self.scope.open_letters(node)
        solved_for = {*self.letters, *(self.system[1] if self.system else ())}
        indexed = {
            n: Name(n.partition("_")[0]) for n in letters - solved_for if n.partition("_")[0] in solved_for
        }
        indexed = {n: stem for n, stem in indexed.items() if n.partition("_")[2][:1].isdigit()}
        node = substitute(node, indexed) if indexed else node
        letters = self.scope.open_letters(node) - self.variables
        if self.system and letters and letters <= set(self.system[1]):
            return self._within_system(node, *self.system)
        if len(letters) > 1:
            letters = self.solved_scope().open_letters(node) - self.variables
            if not letters:
                return (
                    None if satisfied([node], self.solved_scope()) else "it contradicts the lines before it"
                )
        if len(letters) != 1:
            return None
        return self._about(node, letters.pop(), bool(indexed))

    def _within_system(
        self, node: Node, statements: list[Node], unknowns: list[str], truth: Solved
    ) -> str | None:
        if isinstance(truth, Family):
            agrees = satisfied([node], self.scope.where(dict(zip(unknowns, truth.terms, strict=True))))
        elif points := as_items(truth):
            scopes = (self.scope.where(dict(zip(unknowns, as_items(p), strict=True))) for p in points)
            agrees = any(satisfied([node], scope) for scope in scopes)
        else:
            # What follows from two parallel lines is a third parallel, or a contradiction.
            together = solve([node, statements[0]], unknowns, self.scope)
            agrees = _is_empty(together) or isinstance(together, Family)
        return None if agrees else f"the solutions are {describe(truth)}"

    def _about(self, node: Node, name: str, indexed: bool) -> str | None:
        scope, known = self.solved_scope(name), self.letters.get(name)
        approximate = isinstance(node, Relation) and node.ops == ("~",)
        if known and isinstance(truth := known.sets[0], Several) and (approximate or self._periodic(node)):
            points = [p for s in known.sets if isinstance(s, Several) for p in s.items]
            if any(satisfied([node], scope.where({name: point})) for point in points):
                return None
            return f"{name} is {describe(truth)}"
        if self._periodic(node) and self.variables.isdisjoint(names(node)):
            # Where no equation is set, sin α = 0.6 is about an angle of a right triangle.
            self.letters[name] = Letter([solve([node, substitute(_ACUTE, {"x": Name(name)})], [name], scope)])
            return None
        if isinstance(node, Relation) and approximate:
            node = Relation(node.operands, ("=",))
        stated = solve([node], [name], scope)
        if known is None:
            if self.strict or not same(stated, REALS):
                self.letters[name] = Letter([stated], any(edges(node, scope, name)))
            return None
        if not self._follows(stated, known, indexed, _is_equation(node) or isinstance(node, Logic)):
            return f"it gives {describe(stated)} for {name}, not {describe(known.sets[0])}"
        if not any(same(stated, before) for before in known.sets) and not same(stated, REALS):
            known.sets.append(stated)
        if not known.of_task and isinstance(stated, Several) and len(stated.items) == 1 and not indexed:
            # After c² = 25 and c = 5, later lines are about that one value.
            known.chosen = stated.items[0]
        return None

    def _follows(self, stated: Solved, known: Letter, indexed: bool, is_equation: bool) -> bool:
        truth = known.sets[0]
        if any(same(stated, before) for before in known.sets):
            return True
        if isinstance(truth, Region):
            ends = [bound for before in known.sets if isinstance(before, Region) for bound in before.bounds]
            if self.strict or _is_empty(stated):
                return False
            return _includes(Several("set", tuple(ends)), stated) or (
                not is_equation and _is_exclusion(stated)
            )
        aside = not self.strict and not _is_empty(truth) and (not is_equation or same(stated, REALS))
        if _includes(stated, truth) and (known.may_grow or aside):
            return True
        branch = indexed or not self.strict
        return (
            branch
            and not _is_empty(stated)
            and any(isinstance(s, Several) and _includes(s, stated) for s in known.sets)
        )


def _is_exclusion(solved: Solved) -> bool:
    return isinstance(solved, Region) and bool(solved.bounds) and all(solved.inside[::2])


def _rounds(truth: Solved, written: Node, scope: Scope) -> bool:
    """L = {−1.41; 1.41}"""
    if not (isinstance(truth, Several) and isinstance(written, Collection)):
        return False
    irrational = [point for point in truth.items if isinstance(point, Term) and point.rational is None]
    return len(irrational) == len(written.items) > 0 and all(
        any(scope.where({"x": point}).holds(Relation((Name("x"), item), ("~",))) for item in written.items)
        for point in irrational
    )
