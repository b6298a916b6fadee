"""Proves a question, or says what stands in the way. It fails closed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from examloom_contracts.base import Locale
from examloom_contracts.checks import Check, Drawing, FirstError, Order
from examloom_contracts.figures import Counters, Figure, Table
from examloom_contracts.findings import Finding, Severity
from examloom_contracts.items import Part, Question, Verification
from examloom_notation.parsing import parse
from examloom_notation.text import spans
from examloom_notation.tree import Node, Ref
from examloom_validator import figures
from examloom_validator.proof.algebra.limits import GIVING_UP, Undecided, Undefined, renew_allowance
from examloom_validator.proof.captions import misdescribes
from examloom_validator.proof.computed import SolutionsJudge, ValueJudge
from examloom_validator.proof.grounding import (
    Usage,
    miscounted,
    numbers_in,
    restates_its_answer,
    rounding_objections,
    ungrounded,
)
from examloom_validator.proof.judges import Judge, judge_for, objection_to
from examloom_validator.proof.parts import (
    answer_objections,
    entry_objections,
    key_objections,
    option_objections,
    order_objections,
)
from examloom_validator.proof.reading import mentions
from examloom_validator.proof.relevance import undrawn_numbers
from examloom_validator.proof.results import Objection
from examloom_validator.proof.sheet import Sheet, formulas_of
from examloom_validator.proof.steps import step_faults
from examloom_validator.proof.values import same

_REMEDIES = {
    "wrong_answer": "Correct the key, or the task if that is what changed.",
    "wrong_unit": "Give the answer in the unit that the task uses.",
    "wrong_form": "Write the answer in the form that the task asks for.",
    "wrong_rounding": "Round as the task says.",
    "rounding_not_stated": "Say in the task how to round.",
    "unfinished_answer": "Work the answer out to the end.",
    "missing_answer": "Add the answer to the key.",
    "wrong_step": "Correct the worked solution.",
    "several_correct_options": "Replace all but one of the right options.",
    "no_correct_option": "Make one option the right answer.",
    "duplicate_option": "Replace one of the two.",
    "common_error_is_right": "Choose numbers for which this mistake gives a wrong answer.",
    "undefined_task": "Choose numbers for which the task has an answer.",
    "wrong_figure": "Make the figure agree with its numbers.",
    "ungrounded_number": "Print the number, or list it under the check's constants.",
    "unused_number": "Use the number in the check, or list it as unused.",
    "unreferenced_formula": "Refer to the formula with @n instead of copying it, or list it as unused.",
    "undecided": "Write it in the supported notation, or check it yourself.",
    "no_check": "Check this answer yourself.",
}
_ABOUT_THE_PROOF = frozenset({"undecided", "ungrounded_number", "unused_number", "unreferenced_formula"})


@dataclass(frozen=True)
class Proof:
    findings: tuple[Finding, ...]
    verification: Verification
    proved: tuple[bool, ...]
    """For each part."""


def _gathered(source: Callable[[], Iterable[Objection]]) -> list[Objection]:
    """Whatever stops the engine becomes an objection, so that it can never pass for a proof."""
    renew_allowance()
    found: list[Objection] = []
    try:
        found.extend(source())
    except Undefined as error:
        found.append(Objection("undefined_task", f"the task has no answer: {error}"))
    except GIVING_UP as error:
        found.append(Objection("undecided", f"this could not be decided: {error}"))
    return found


def _checks(part: Part) -> list[Check]:
    return [check for check in (part.check, *(entry.check for entry in part.entries)) if check]


def _is_checked(part: Part) -> bool:
    return bool(part.check or (part.entries and all(entry.check for entry in part.entries)))


def _facts(locale: Locale, *shown: Figure | None) -> dict[str, Node]:
    return {
        name: fact for figure in filter(None, shown) for name, fact in figures.facts(figure, locale).items()
    }


def _figure_objections(locale: Locale, *shown: Figure | None) -> Iterator[Objection]:
    for figure in filter(None, shown):
        yield from (Objection("wrong_figure", fault) for fault in figures.faults(figure, locale))


def _entries(part: Part, sheet: Sheet, drawn: set[Fraction]) -> Iterator[Objection]:
    if part.alternatives:
        raise Undecided("a part with entries has no alternative answers")
    if isinstance(part.check, Order):
        yield from order_objections(part, part.check, sheet)
        yield from ungrounded(part.check, sheet.text, sheet, drawn)
        return
    for entry in part.entries:
        if check := entry.check or part.check:
            yield from entry_objections(part, entry, check, sheet)
            yield from ungrounded(
                check, "\n".join((sheet.text, entry.text, *_categories(part))), sheet, drawn
            )
            usage = Usage()
            usage.add(check)
            if "entry" not in usage.references:
                yield from replace(usage, references=set()).objections(entry.text, sheet)


def _categories(part: Part) -> tuple[str, ...]:
    return part.targets if part.response == "categorize" else ()


def _judged(
    part: Part, check: Check, judge: Judge, sheet: Sheet, drawn: set[Fraction]
) -> Iterator[Objection]:
    yield from answer_objections(part, judge)
    if part.options:
        yield from option_objections(part, judge, sheet)
    cases = [case.text for case in getattr(check, "cases", ())]
    yield from ungrounded(check, "\n".join((sheet.text, *cases)), sheet, drawn)
    if isinstance(judge, ValueJudge | SolutionsJudge):
        yield from rounding_objections(check, sheet, same(judge.exact, judge.wanted.final(judge.exact)))
    if restates_its_answer(check, sheet):
        raise Undecided("the check derives nothing from the task")
    if isinstance(check, Drawing) and part.answer_figure:
        finished = {abs(number) for number in figures.numbers(part.answer_figure, sheet.locale)}
        if undrawn_numbers(part, sheet, drawn | finished):
            yield Objection(
                "wrong_answer",
                f"the answer {part.answer} has a number that is not in the drawing, the task or the steps",
            )
        elif misdescribes(part.answer, part.answer_figure, sheet.locale):
            yield Objection("wrong_answer", f"the answer {part.answer} does not describe the drawing")
    if part.response == "draw" and not isinstance(check, Drawing):
        raise Undecided("only a drawing check proves a drawing")


def _filled_cells(part: Part, judge: Judge) -> Iterator[Objection]:
    """Where a table's gaps are the answer, the key's table states that answer a second time."""
    table = part.answer_figure
    if isinstance(table, Table) and part.response == "gap" and isinstance(judge, ValueJudge):
        cells = "; ".join(table.rows[row][column] for row, column in sorted(table.added))
        if objection := objection_to(judge, cells, "alternative"):
            yield Objection("wrong_figure", f"the key's table holds {cells}: {objection.reason}")


def _illustration(part: Part, check: Check, sheet: Sheet) -> Iterator[Objection]:
    """Counters that the check does not count show a number of the task, or its answer."""
    if isinstance(part.figure, Counters) and not any("@" in text for text in formulas_of(check)):
        total = part.figure.count + part.figure.second
        told = mentions(f"{sheet.text}\n{part.answer}", sheet.locale)
        if not any(total in numbers_in(node) for node in told):
            yield Objection("wrong_figure", f"the picture shows {total} things, which the task does not")


def _part_objections(question: Question, part: Part, locale: Locale) -> Iterator[Objection]:
    yield from key_objections(part)
    yield from _figure_objections(locale, part.figure, part.answer_figure)
    shown = [figure for figure in (question.figure, part.figure) if figure]
    for problem in figures.completion_faults(part.figure or question.figure, part.answer_figure):
        yield Objection("wrong_figure", problem)
    check, judge = part.check, None
    if isinstance(check, Drawing) and not part.answer_figure:
        yield Objection("missing_answer", "the key has no finished drawing")
        return
    facts = _facts(locale, *shown, part.answer_figure if isinstance(check, Drawing) else None)
    sheet = Sheet(f"{question.stem}\n{part.prompt}", locale, facts, question.working)
    drawn = {abs(number) for figure in shown for number in figures.numbers(figure, locale)}
    if part.entries:
        yield from _entries(part, sheet, drawn)
    elif check and (part.answer.strip() or isinstance(check, Drawing)):
        judge = judge_for(check, sheet, Fraction(part.tolerance or 0))
        yield from _judged(part, check, judge, sheet, drawn)
        yield from _filled_cells(part, judge)
        yield from _illustration(part, check, sheet)
        yield from miscounted(check, sheet)
    for fault in step_faults(part, sheet, judge, part.figure or question.figure):
        where = f"step {fault.line}" if fault.line <= len(part.steps) else "the answer's reasoning"
        if not fault.undecided:
            yield Objection("wrong_step", f"{where} is wrong: {fault.reason}")
        elif _is_checked(part):
            yield Objection("undecided", f"{where} could not be decided: {fault.reason}")


def _unused(text: str, parts: Iterable[Part], locale: Locale, first: int = 1) -> Iterator[Objection]:
    usage = Usage()
    for part in parts:
        for check in _checks(part):
            # Finding an error starts from whatever is printed.
            if isinstance(check, FirstError):
                return
            usage.add(check)
        usage.is_partial |= not _is_checked(part)
    yield from usage.objections(text, Sheet(text, locale), first)


def _is_modelled(part: Part) -> bool:
    """Whether its check is somebody's reading of the task, not just the printed mathematics."""
    return any(not isinstance(parse(text), Ref) for check in _checks(part) for text in formulas_of(check))


def _finding(objection: Objection, question: Question, part: Part | None) -> Finding:
    severity: Severity = "critical"
    if objection.code in _ABOUT_THE_PROOF:
        severity = "major" if question.origin == "skill" else "minor"
    elif objection.code == "no_check":
        severity = "minor"
    issue = objection.reason[:400].rstrip(".")
    return Finding(
        code=objection.code,
        question_id=question.id,
        part=part.label or None if part else None,
        severity=severity,
        issue=f"{issue[:1].upper()}{issue[1:]}.",
        suggestion=_REMEDIES[objection.code],
    )


def prove(question: Question, locale: Locale) -> Proof:
    shared = _gathered(partial(_figure_objections, locale, question.figure))
    shared += _gathered(partial(_unused, question.stem, question.parts, locale))
    findings = [_finding(objection, question, None) for objection in dict.fromkeys(shared)]
    first = len(spans(question.stem)) + 1
    proved, closed = [], []
    for part in question.parts:
        own = _gathered(partial(_part_objections, question, part, locale))
        own += _gathered(partial(_unused, part.prompt, [part], locale, first))
        checked = _is_checked(part)
        is_closed = checked or part.response != "text"
        if is_closed and not checked and question.origin == "skill":
            own.append(Objection("no_check", "this answer has no check"))
        findings += [_finding(objection, question, part) for objection in dict.fromkeys(own)]
        proved.append(
            checked and not own and not shared and not (question.origin == "model" and _is_modelled(part))
        )
        closed += proved[-1:] if is_closed else []
    verification: Verification = "unverified"
    if not any(finding.is_error for finding in findings):
        if closed and all(closed):
            verification = "proved"
        elif question.origin == "bank":
            verification = "bank"
    return Proof(tuple(findings), verification, tuple(proved))
