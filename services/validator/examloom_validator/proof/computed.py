"""Judges answers to the two checks that compute their own: a value, and a solution set."""

from fractions import Fraction

from examloom_contracts.checks import Solutions, Value
from examloom_notation.tree import (
    Collection,
    Node,
    Relation,
    Words,
    bare,
)
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.algebra.regions import Region
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.evaluation import letter_of
from examloom_validator.proof.matching import as_set, in_order, named_set
from examloom_validator.proof.reading import as_one, read_answer
from examloom_validator.proof.relations import as_ratio, with_remainder
from examloom_validator.proof.results import Objection, Role, Wanted, is_finished, stated_items
from examloom_validator.proof.sheet import Sheet, with_numbered_gaps
from examloom_validator.proof.solving import restricted, solve
from examloom_validator.proof.values import Family, Several, Worth, as_items, describe


class ValueJudge:
    def __init__(self, check: Value, sheet: Sheet, tolerance: Fraction) -> None:
        self.sheet, self.scope = sheet, sheet.scope(check.given)
        self.wanted = Wanted(self.scope, check.form, check.decimals, check.unit, tolerance, sheet.text)
        self.task = sheet.resolve(check.expression)
        task = self.task.operands[0] if isinstance(self.task, Relation) else self.task
        if check.form == "remainder":
            self.bare = with_remainder(task, self.scope)
        elif check.form in ("ratio", "unit_ratio"):
            self.bare = as_ratio(self.task, self.scope)
        else:
            self.bare = self.scope.value(self.task)
        self.exact = self.wanted.exact(self.bare)
        if isinstance(self.exact, bool | Family):
            raise Undecided("the expression is a statement, not a value")

    def __call__(self, text: str, role: Role) -> Objection | None:
        exact, nodes = self.exact, read_answer(text, self.sheet.locale)
        if isinstance(exact, Region) or (isinstance(exact, Several) and exact.kind == "set"):
            return as_set(text, exact, self.wanted, role, self.sheet)
        match nodes, self.task:
            case (Relation(sides, (sign,)),), Relation(printed, ("?",)) if sides == printed:
                nodes = (Words(sign),)
        if isinstance(exact, str) and text.strip(" .$").casefold() == exact.casefold():
            return None
        items = stated_items(nodes)
        spread = isinstance(exact, Several) and (
            exact.kind == "list" or (exact.kind in ("tuple", "remainder", "ratio") and len(items) > 1)
        )
        objection = in_order(items, as_items(exact) if spread else (exact,), self.wanted, role, self.sheet)
        repeats = self.task in self.sheet.formulas and bare(as_one(nodes)) == bare(self.task)
        if (
            not objection
            and repeats
            and role != "option"
            and not (self.wanted.form and is_finished(self.task))
        ):
            return Objection("unfinished_answer", "it only repeats the task")
        return objection


class SolutionsJudge:
    def __init__(self, check: Solutions, sheet: Sheet, tolerance: Fraction) -> None:
        self.check, self.sheet, self.scope = check, sheet, sheet.scope(check.given)
        self.wanted = Wanted(self.scope, check.form, check.decimals, check.unit, tolerance, sheet.text)
        self.statements, gaps = with_numbered_gaps([sheet.resolve(text) for text in check.statements])
        letters = {letter for statement in self.statements for letter in self.scope.open_letters(statement)}
        self.unknowns = gaps if letters == set(gaps) else list(check.unknowns)
        if not self.unknowns or not letters >= set(self.unknowns):
            raise Undecided(f"the statements do not hold the unknowns {', '.join(self.unknowns)}")
        self.unrestricted = solve(self.statements, self.unknowns, self.scope)
        self.solved = restricted(self.unrestricted, check.domain)
        self.bare: Worth = self.solved
        if check.report:
            if len(as_items(self.solved)) != 1:
                raise Undecided("a report needs exactly one solution")
            at = self.scope.where(dict(zip(self.unknowns, as_items(as_items(self.solved)[0]), strict=True)))
            self.bare = Several("list", tuple(at.value(sheet.resolve(text)) for text in check.report))
        self.exact = self.wanted.exact(self.bare)

    def __call__(self, text: str, role: Role) -> Objection | None:
        exact, sheet = self.exact, self.sheet
        assert not isinstance(exact, Term | str | bool)
        items = stated_items(read_answer(text, sheet.locale))
        if self.check.report:
            return in_order(items, as_items(exact), self.wanted, role, sheet)
        if len(self.unknowns) == 1:
            return as_set(text, exact, self.wanted, role, sheet, self.unknowns[0], self.check.domain)
        if all(isinstance(item, Collection | Words) for item in map(named_set, items)):
            return as_set(text, exact, self.wanted, role, sheet)
        if not isinstance(exact, Several) or len(exact.items) != 1:
            return Objection("wrong_answer", f"it should be {describe(exact)}")
        named = {letter_of(item.operands[0]): item for item in items if isinstance(item, Relation)}
        if named and (named.keys() != set(self.unknowns) or len(named) != len(items)):
            return Objection("wrong_answer", f"it should give {', '.join(self.unknowns)} once each")
        ordered: list[Node] = [named[unknown] for unknown in self.unknowns] if named else items
        return in_order(ordered, as_items(exact.items[0]), self.wanted, role, sheet)
