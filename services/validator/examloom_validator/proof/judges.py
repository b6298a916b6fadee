"""For each kind of check, a judge that any candidate answer passes or fails."""

import math
import re
from collections.abc import Callable
from fractions import Fraction

from examloom_contracts.checks import (
    Balanced,
    Cases,
    Check,
    Condition,
    Drawing,
    FirstError,
    Solutions,
    Truth,
    Value,
    Verdict,
)
from examloom_notation.tree import Collection, Number, Relation
from examloom_validator.proof.algebra.limits import Undecided, Undefined
from examloom_validator.proof.computed import SolutionsJudge, ValueJudge
from examloom_validator.proof.functions.chemistry import conserves_atoms, reaction_sides
from examloom_validator.proof.reading import as_one, mentions, read_answer
from examloom_validator.proof.results import Objection, Role, stated_items
from examloom_validator.proof.sheet import Sheet
from examloom_validator.proof.wording import wording
from examloom_validator.proof.working import first_error

Judge = Callable[[str, Role], Objection | None]


def _wrong(reason: str) -> Objection:
    return Objection("wrong_answer", reason)


def folded(text: str) -> str:
    return " ".join(text.replace("**", "").casefold().split()).rstrip(".")


def _condition(check: Condition, sheet: Sheet) -> Judge:
    if not any("@answer" in text for text in (*check.statements, *check.given)):
        raise Undecided("the condition says nothing about @answer")

    def judge(text: str, role: Role) -> Objection | None:
        stated = sheet.knowing(answer=as_one(read_answer(text, sheet.locale)))
        scope = stated.scope(check.given)
        failed = (statement for statement in check.statements if not scope.holds(stated.resolve(statement)))
        return next((_wrong(f"it fails {statement}") for statement in failed), None)

    return judge


def _verdict(truth: bool, sheet: Sheet) -> Judge:
    def judge(text: str, role: Role) -> Objection | None:
        said = wording(sheet.locale).verdict(text)
        if said is None:
            raise Undecided(f"'{text[:60]}' starts with neither yes nor no")
        return None if said == truth else _wrong(f"the statement is {'true' if truth else 'false'}")

    return judge


def candidate_pattern(check: Verdict) -> re.Pattern[str]:
    """The 2 of "12" or of "2.5" is not the candidate 2."""
    return re.compile(rf"(?<![\w−-])(?<!\d[.,]){re.escape(check.candidate)}(?![\w²³]|[.,]\d)")


def _cases(check: Cases, sheet: Sheet) -> Judge:
    scope = sheet.scope(check.given)
    truths = [(folded(case.text), scope.holds(sheet.resolve(case.when))) for case in check.cases]
    right = [text for text, holds in truths if holds]

    def judge(text: str, role: Role) -> Objection | None:
        said = folded(text)
        # The longest case that the answer starts with; an explanation may follow it after a mark.
        starts = [case for case, _ in truths if re.match(rf"{re.escape(case)}($|[,.:] | [(–—])", said)]
        if starts and max(starts, key=len) in right:
            return None
        return _wrong(f"it should be '{right[0]}'" if right else "none of the cases holds")

    return judge


def _first_error(sheet: Sheet) -> Judge:
    line = first_error(sheet)

    def judge(text: str, role: Role) -> Objection | None:
        named = re.search(r"[0-9]{1,3}", text) if re.match(r"[^$]*\$?\(?[0-9]", text) else None
        if line is None:
            return _wrong("every line of the working follows")
        return None if named and int(named[0]) == line else _wrong(f"the first error is in line {line}")

    return judge


def _drawing(check: Drawing, sheet: Sheet) -> Judge:
    if not any("@" in statement for statement in check.statements):
        raise Undecided("the check says nothing about the drawing")
    scope = sheet.scope(())
    stated = [statement for statement in check.statements if "@answer" in statement]
    drawn = [statement for statement in check.statements if statement not in stated]
    failed = [statement for statement in drawn if not scope.holds(sheet.resolve(statement))]

    def judge(text: str, role: Role) -> Objection | None:
        if failed:
            return _wrong(f"the drawing fails {failed[0]}")
        if stated and (objection := _condition(Condition(statements=stated), sheet)(text, role)):
            return objection
        for point in stated_items(mentions(text, sheet.locale)):
            if isinstance(point, Collection) and point.label:
                placed = sheet.facts.get(point.label)
                if placed and not scope.holds(Relation((point, placed), ("=",))):
                    return _wrong(f"the drawing has {point.label} elsewhere")
        return None

    return judge


def _balanced(check: Balanced, sheet: Sheet) -> Judge:
    printed = reaction_sides(sheet.resolve(check.reaction))
    substances = [[formula for _, formula in side] for side in printed]

    def judge(text: str, role: Role) -> Objection | None:
        items = stated_items(read_answer(text, sheet.locale))
        numbers = [int(item.digits) for item in items if isinstance(item, Number) and item.digits.isdigit()]
        if len(numbers) == len(items) == sum(map(len, substances)):
            remaining = iter(numbers)
            left, right = ([(next(remaining), formula) for formula in side] for side in substances)
        else:
            left, right = reaction_sides(as_one(tuple(items)))
        if [sorted(formula for _, formula in side) for side in (left, right)] != list(
            map(sorted, substances)
        ):
            return _wrong("its substances are not the printed ones")
        if not conserves_atoms(left, right) or not all(times for times, _ in left + right):
            return _wrong("it does not conserve every atom")
        if math.gcd(*(times for times, _ in left + right)) > 1:
            return Objection("wrong_form", "its coefficients are not the smallest")
        return None

    return judge


def judge_for(check: Check, sheet: Sheet, tolerance: Fraction = Fraction(0)) -> Judge:
    match check:
        case Value():
            return ValueJudge(check, sheet, tolerance)
        case Solutions():
            return SolutionsJudge(check, sheet, tolerance)
        case Condition():
            return _condition(check, sheet)
        case Truth():
            return _verdict(sheet.scope(check.given).holds(sheet.resolve(check.statement)), sheet)
        case Verdict():
            if not check.candidate or not candidate_pattern(check).search(sheet.text):
                raise Undecided(f"the candidate {check.candidate} is not printed")
            return _verdict(
                not objection_to(judge_for(check.of, sheet, tolerance), check.candidate, "option"), sheet
            )
        case Cases():
            return _cases(check, sheet)
        case FirstError():
            return _first_error(sheet)
        case Drawing():
            return _drawing(check, sheet)
        case Balanced():
            return _balanced(check, sheet)
    raise Undecided("an order is judged on the entries of an ordering part")


def objection_to(judge: Judge, text: str, role: Role) -> Objection | None:
    try:
        return judge(text, role)
    except Undefined as error:
        return _wrong(str(error))
