"""Tests everything that one part's key claims: answer, alternatives, options, entries and common errors."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, pairwise

from examloom_contracts.checks import Check, Drawing, Order
from examloom_contracts.items import Entry, Part
from examloom_notation.tree import Relation, Words
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.computed import SolutionsJudge, ValueJudge
from examloom_validator.proof.evaluation import Scope, letter_of
from examloom_validator.proof.judges import Judge, folded, judge_for, objection_to
from examloom_validator.proof.reading import as_one, read_answer
from examloom_validator.proof.results import Objection
from examloom_validator.proof.sheet import Sheet
from examloom_validator.proof.values import Worth, same


def answer_objections(part: Part, judge: Judge) -> Iterator[Objection]:
    if not part.options and (objection := objection_to(judge, part.answer, "key")):
        yield Objection(objection.code, f"the answer {part.answer} is not right: {objection.reason}")
    for text in part.alternatives:
        if objection := objection_to(judge, text, "alternative"):
            yield Objection(objection.code, f"the alternative {text} is not right: {objection.reason}")
    for error in () if isinstance(part.check, Drawing) else part.common_errors:
        if error.answer and not objection_to(judge, error.answer, "alternative"):
            yield Objection("common_error_is_right", f"the common error {error.answer} is a right answer")


def _worth(text: str, sheet: Sheet) -> Worth | None:
    try:
        node = as_one(read_answer(text, sheet.locale))
        named = isinstance(node, Relation) and node.ops == ("=",) and letter_of(node.operands[0])
        worth = None if isinstance(node, Words | Relation) and not named else Scope().value(node)
    except Undecided:
        return None
    return None if isinstance(worth, bool) else worth


def option_objections(part: Part, judge: Judge, sheet: Sheet) -> Iterator[Objection]:
    objections = [objection_to(judge, option.text, "option") for option in part.options]
    right = [option for option, objection in zip(part.options, objections, strict=True) if not objection]
    if not right:
        yield Objection("no_correct_option", "none of the options is right")
    elif len(right) > 1 and (part.response != "select" or not all(option.correct for option in right)):
        texts = " and ".join(option.text for option in right)
        yield Objection("several_correct_options", f"the options {texts} are all right")
    for option, objection in zip(part.options, objections, strict=True):
        if option.correct and objection:
            yield Objection(
                objection.code, f"the marked option {option.text} is not right: {objection.reason}"
            )
    if right and not any(option.correct for option in part.options):
        yield Objection("wrong_answer", f"the right option {right[0].text} is not marked")
    # Equal values are the point of a choice among forms, or of ticking all terms that equal a given one.
    by_value = isinstance(judge, ValueJudge | SolutionsJudge) and not judge.wanted.form
    worths = [
        _worth(option.text, sheet)
        if by_value and not (part.response == "select" and option.correct)
        else None
        for option in part.options
    ]
    for (first, a), (second, b) in combinations(zip(part.options, worths, strict=True), 2):
        equal = a is not None and b is not None and same(a, b) and part.response != "select"
        if equal or first.text.split() == second.text.split():
            yield Objection("duplicate_option", f"the options {first.text} and {second.text} are the same")


def with_entry(entry: Entry, sheet: Sheet) -> Sheet:
    return sheet.knowing(entry=as_one(read_answer(entry.text, sheet.locale)))


def order_objections(part: Part, check: Order, sheet: Sheet) -> Iterator[Objection]:
    ranks = {entry.answer: entry for entry in part.entries}
    if ranks.keys() != {str(rank) for rank in range(1, len(part.entries) + 1)} or len(ranks) < 2:
        yield Objection("wrong_answer", "the ranks do not run from 1 without a gap or a repeat")
        return
    ranked = [ranks[str(rank)] for rank in range(1, len(ranks) + 1)]
    sizes = [Scope().term(with_entry(entry, sheet).resolve(check.by)) for entry in ranked]
    for (first, a), (second, b) in pairwise(zip(ranked, sizes, strict=True)):
        if not (rise := (b - a).sign):
            yield Objection("duplicate_option", f"{first.text} and {second.text} tie")
        elif (rise < 0) != check.descending:
            yield Objection("wrong_answer", f"{second.text} comes before {first.text}")


def entry_objections(part: Part, entry: Entry, check: Check, sheet: Sheet) -> Iterator[Objection]:
    judge = judge_for(check, with_entry(entry, sheet), Fraction(0))
    if entry.answer not in part.targets:
        yield Objection("missing_answer", f"{entry.answer}, the answer to {entry.text}, is not offered")
    elif objection := objection_to(judge, entry.answer, "option"):
        yield Objection("wrong_answer", f"{entry.text} does not go with {entry.answer}: {objection.reason}")
    for target in part.targets:
        if target != entry.answer and not objection_to(judge, target, "option"):
            yield Objection("several_correct_options", f"{entry.text} also goes with {target}")


def key_objections(part: Part) -> Iterator[Objection]:
    """What is wrong whatever the check says."""
    if not part.answer.strip() and not part.answer_figure:
        yield Objection("missing_answer", "the key has no answer")
    elif part.answer != part.stated_answer():
        yield Objection("wrong_answer", f"the answer {part.answer} is not the one that is marked")
    if len({folded(target) for target in part.targets}) < len(part.targets):
        yield Objection("duplicate_option", "two targets are the same")
