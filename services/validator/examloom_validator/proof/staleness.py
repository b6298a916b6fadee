"""A "no" or a "<" may stay right when a number of the task changes, but its working does not."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from examloom_contracts.checks import Cases, Check, Solutions, Truth, Value, Verdict
from examloom_contracts.items import Part
from examloom_notation.parsing import parse
from examloom_notation.tree import (
    Binary,
    Call,
    Collection,
    Logic,
    Node,
    Ref,
    Relation,
    Words,
    bare,
    children,
    names,
    ungrouped,
    walk,
)
from examloom_validator.proof.algebra.limits import GIVING_UP
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.computed import ValueJudge
from examloom_validator.proof.evaluation import Scope, letter_of
from examloom_validator.proof.functions.chemistry import composition, reaction_sides
from examloom_validator.proof.grounding import listed, needing_ground, numbers_in, readings
from examloom_validator.proof.reading import formula, mentions
from examloom_validator.proof.relevance import differences
from examloom_validator.proof.results import is_finished
from examloom_validator.proof.sheet import Sheet, formulas_of
from examloom_validator.proof.units import has_dimension, without_units
from examloom_validator.proof.values import Several, Worth, describe, same
from examloom_validator.proof.wording import wording
from examloom_validator.proof.working import LineFault

_CALCULATED = frozenset({
    "amplitude", "atoms", "ceil", "chem", "circle_centre", "collinear", "compare", "cos", "count",
    "differences", "distance", "floor", "is_balanced", "is_rational", "item", "lg", "line_of", "log", "max",
    "mean", "median", "midline", "min", "mixed", "on_graph", "provided", "radius_squared", "root",
    "satisfies", "sin", "slope", "solutions", "sqrt", "sum", "tan", "value_at", "x_of", "y_of", "zeros",
})  # fmt: skip
"""What a pupil works out from the printed numbers. Others, such as a weekday, are counted or looked up."""
_ALWAYS_KNOWN = frozenset(map(Fraction, (0, 1, 60, 90, 100, 180, 360, 1000)))


def _terms(worth: Worth) -> Iterator[Term]:
    if isinstance(worth, Several):
        for item in worth.items:
            yield from _terms(item)
    elif isinstance(worth, Term) and not worth.letters():
        yield worth


def _values(nodes: Iterable[Node], scope: Scope) -> Iterator[Term]:
    """Of every piece that has one."""
    for piece in (piece for node in nodes for piece in walk(node)):
        if not isinstance(piece, Relation | Logic | Collection):
            try:
                yield from _terms(scope.value(piece))
            except GIVING_UP:
                continue


def _operands(node: Node, follows: bool = False) -> Iterator[tuple[Node, bool]]:
    """Each with whether it is the result of what stands before it."""
    if isinstance(node, Relation):
        yield node.operands[0], follows
        for before, op, operand in zip(node.operands, node.ops, node.operands[1:], strict=False):
            yield operand, op in ("=", "~") and bool(numbers_in(before))
    elif isinstance(node, Collection | Logic):
        for item in children(node):
            yield from _operands(item, follows)
    else:
        yield node, follows


@dataclass
class _Reasons:
    """The numbers in a part's steps."""

    part: Part
    sheet: Sheet

    @cached_property
    def lines(self) -> list[Node]:
        return [formula(step.math, self.sheet.locale) for step in self.part.steps if step.math]

    @cached_property
    def asides(self) -> list[Node]:
        return Sheet("\n".join(step.text for step in self.part.steps), self.sheet.locale).formulas

    @cached_property
    def everything(self) -> list[Node]:
        told = (node for step in self.part.steps for node in mentions(step.text, self.sheet.locale))
        return [*self.lines, *told]

    @cached_property
    def numbers(self) -> set[Fraction]:
        return {Fraction(0)}.union(*map(readings, self.everything))

    @cached_property
    def values(self) -> list[Term]:
        stated = [*self.everything, *mentions(self.part.answer, self.sheet.locale)]
        return list(_values([*stated, *map(without_units, stated)], Scope()))

    def reaches(self, due: Term) -> bool:
        """In any unit, as a percentage, or but for its sign."""
        size, unit = due.measured()
        if any(same(due, value) or same(-due, value) for value in self.values):
            return True
        sizes = [abs(float(value.measured()[0])) for value in self.values]
        scales = [*(10.0**n for n in range(-9, 10)), 60.0, 3600.0] if has_dimension(unit) else [1.0, 100.0]
        slack = 1e-9 if isinstance(size, int | Fraction) else 0.01
        return any(
            abs(abs(float(size)) * scale - other) <= slack * other for scale in scales for other in sizes
        )

    def miscopy(self, side: Node) -> bool:
        """Whether a line starts with this calculation, but for one number or operator."""
        starts = (bare(line.operands[0]) for line in self.lines if isinstance(line, Relation))
        return isinstance(side, Binary) and any(differences(start, bare(side)) == 1 for start in starts)

    def from_nowhere(self, printed: set[Fraction], known: set[Fraction]) -> set[Fraction]:
        """Those that a formula starts from, though they are neither known nor the result of another."""
        continued = [
            step.math.lstrip().startswith(("=", "\\approx")) for step in self.part.steps if step.math
        ]
        operands = [pair for line in zip(self.lines, continued, strict=True) for pair in _operands(*line)]
        operands += [pair for node in self.asides for pair in _operands(node)]
        starts = {number for node, follows in operands if not follows for number in needing_ground(node)}
        for line in self.lines:
            # 12 · 8 = 96 finds the 8, if the task has the other two.
            if isinstance(line, Relation) and line.ops == ("=",) and isinstance(line.operands[0], Binary):
                sought = numbers_in(line) - known
                starts -= sought if len(sought) == 1 and numbers_in(line.operands[1]) <= printed else set()
        return starts.difference(known, *(readings(node) for node, follows in operands if follows))


def _compared(statement: Node) -> Iterator[Node]:
    match ungrouped(statement):
        case Logic(_, operands):
            for operand in operands:
                yield from _compared(operand)
        case Relation(sides) | Call("compare", sides):
            yield from sides
        case Call("provided", (_, inner)):
            yield from _compared(inner)
        case Call("on_graph", (point, graph)):
            yield Call("value_at", (graph, Call("x_of", (point,))))
        case Call("satisfies", (Relation(sides), value)) if is_finished(value):
            yield from (Call("value_at", (side, value)) for side in sides if names(side))
        case Call("is_balanced", (Relation(sides) as reaction,)):
            elements = {
                each for _, substance in reaction_sides(reaction)[0] for each in composition(substance)
            }
            yield from (Call("atoms", (side, Words(each))) for each in sorted(elements) for side in sides)


def _claims(check: Check, sheet: Sheet) -> list[str]:
    """The formulas of a check whose outcome says little about the numbers that went into it."""
    match check:
        case Verdict(of=Value() | Solutions() as inner):
            return list(formulas_of(inner))
        case Verdict(of=inner):
            return _claims(inner, sheet)
        case Truth(statement=statement):
            return [statement]
        case Cases(cases=cases):
            scope = sheet.scope(check.given)
            return [case.when for case in cases if scope.holds(sheet.resolve(case.when))]
        case Value(expression=expression):
            node = sheet.resolve(expression)
            compares = isinstance(node, Relation) and node.ops == ("?",)
            brackets = any(
                isinstance(p, Call) and p.name in ("compare", "ceil") for p in (node, *children(node))
            )
            return [expression] if compares or brackets else []
    return []


def _is_calculated(node: Node) -> bool:
    calls = {part.name for part in walk(node) if isinstance(part, Call) and not letter_of(part)}
    return calls <= _CALCULATED


def _misses_the_result(judge: ValueJudge, reasons: _Reasons) -> Iterator[LineFault]:
    ways = [list(_terms(worth)) for worth in (judge.bare, judge.exact, judge.wanted.final(judge.exact))]
    calculates = reasons.lines or any(isinstance(node, Collection) for node in reasons.asides)
    if calculates and not any(all(value.is_zero or reasons.reaches(value) for value in way) for way in ways):
        yield LineFault(len(reasons.part.steps), f"the working never reaches {describe(judge.bare)}")


def _known(check: Check, model: list[Node], scope: Scope, sheet: Sheet) -> set[Fraction]:
    constants = [*check.constants, *(check.of.constants if isinstance(check, Verdict) else ())]
    given = [*mentions(sheet.text, sheet.locale), *sheet.facts.values(), *model, *map(parse, constants)]
    worked = (value.rational for value in _values(model, scope))
    return {
        *_ALWAYS_KNOWN,
        *(number for node in given for number in readings(node)),
        *(abs(Fraction(value)) for value in worked if value is not None),
        *map(Fraction, wording(sheet.locale).implied_numbers(sheet.text)),
    }


def outdated(part: Part, check: Check, sheet: Sheet) -> Iterator[LineFault]:
    """A working may take another way than the check, but then it starts from the same numbers."""
    if not part.steps or not (claims := _claims(check, sheet)):
        return
    reasons, last = _Reasons(part, sheet), len(part.steps)
    inner = check.of if isinstance(check, Verdict) else check
    if isinstance(check, Verdict) and isinstance(inner, Value):
        yield from _misses_the_result(ValueJudge(inner, sheet, Fraction(0)), reasons)
        if sheet.facts:
            return
    scope, model = sheet.scope(getattr(inner, "given", ())), [sheet.resolve(claim) for claim in claims]
    if not all(map(_is_calculated, model)):
        return
    references = {p for text in formulas_of(check) for p in walk(parse(text)) if isinstance(p, Ref)}
    read = {number for each in references for number in numbers_in(sheet.resolve(f"@{each.name}"))}
    sides = [side for node in model for side in _compared(node)]
    ignored = read - reasons.numbers
    foreign = reasons.from_nowhere(read, _known(check, [*model, *sides], scope, sheet))
    for side in sides:
        if not isinstance(worth := scope.value(side), Term) or worth.letters():
            return
        call = side.name if isinstance(side, Call) else ""
        suspect = (
            numbers_in(side) & ignored - {Fraction(1)}
            or (foreign and call == "value_at")
            or reasons.miscopy(side)
        )
        if (
            suspect
            and call != "count"
            and reasons.lines
            and not is_finished(side)
            and not reasons.reaches(worth)
        ):
            yield LineFault(last, f"the working has other numbers than the task, and never reaches {worth}")
            return
    if foreign and ignored:
        yield LineFault(last, f"the working uses {listed(foreign)}, but the task has {listed(ignored)}")
