"""Format: counts and totals, numbering, marks in the text, and notation."""

import re
from collections.abc import Iterator
from functools import lru_cache

from examloom_contracts.base import Locale
from examloom_contracts.draft import Draft
from examloom_contracts.findings import Finding
from examloom_contracts.items import Question
from examloom_contracts.research import Research
from examloom_notation.faults import Fault, notation_faults
from examloom_school.features import passage
from examloom_validator.review.sheet import Checked, finding, quoted, shown, strict_unless_read, words_only

_LEFTOVER = re.compile(r"\{[a-z_]{2,}(?:[.:][\w.]+)?\}|\\[a-z]{3,}\b")
_NEVER_RIGHT = ("double_sign", "negative_zero", "float_noise", "unfilled_reference")
"""The other faults of notation can be meant: `0x = 5` ends an equation that has no solution."""
_ONLY_DIGITS = re.compile(r"[0-9]+|[a-z]")


def check_format(draft: Draft, research: Research | None) -> Checked:
    findings = [*_totals(draft)]
    for question in draft.questions:
        findings += [*_structure(question, draft), *_text(question, draft.brief.locale)]
    codes = {found.code for found in findings}
    details = {
        "markdown_syntax": "Faulty" if codes & {"raw_markup", "notation"} else "Valid",
        "metadata_complete": bool(draft.test_id and draft.topic.name),
        "structure_consistent": not codes & {"question_count", "points_sum", "empty_question"},
        "heading_hierarchy": "Faulty" if "numbering" in codes else "Correct",
        "point_values_present": "missing_points" not in codes,
        "point_values_sum": float(draft.total_points),
    }
    return Checked(findings, details)


def _totals(draft: Draft) -> Iterator[Finding]:
    brief, count = draft.brief, sum(not question.bonus for question in draft.questions)
    if not draft.questions:
        yield finding("question_count", "critical", "The test has no questions.", "Add questions.")
    elif brief.questions not in (None, count, len(draft.questions)):
        issue = f"The test has {count} questions, but should have {brief.questions}."
        yield finding("question_count", "major", issue, "Add or drop questions, or correct the number.")
    if brief.points is not None and brief.points != draft.total_points:
        issue = (
            f"The questions add up to {draft.total_points} points, but the total should be {brief.points}."
        )
        yield finding("points_sum", "major", issue, "Correct the points of the questions, or the total.")
    expected = 1
    for question in draft.questions:
        if question.number != expected and not question.bonus:
            issue = f"Question {question.number} stands where question {expected} should."
            yield finding("numbering", strict_unless_read(question), issue, "Number them in order.", question)
        expected = question.number + 1


def _structure(question: Question, draft: Draft) -> Iterator[Finding]:
    severity = strict_unless_read(question)
    figures = [each for each in (question.figure, *(part.figure for part in question.parts)) if each]
    if not question.parts or not (any(shown(question)) or figures):
        yield finding("empty_question", severity, "The question asks nothing.", "Write its task.", question)
    labels = [part.label for part in question.parts]
    if len(set(labels)) < len(labels):
        yield finding(
            "numbering", severity, "Two parts have the same label.", "Label them a, b, c.", question
        )
    # An author may give the points of a question as a whole, and none to each part.
    unpaid = [part for part in question.parts if not part.points]
    if unpaid and (question.origin != "document" or not question.points):
        yield finding(
            "missing_points", severity, "No points are given.", "Give it points.", question, unpaid[0]
        )
    if draft.brief.types and question.type not in draft.brief.types:
        issue = f"The question is of the type {question.type}, which was not asked for."
        yield finding("unwanted_type", severity, issue, f"Use {', '.join(draft.brief.types)}.", question)


def _text(question: Question, locale: Locale) -> Iterator[Finding]:
    texts = [*shown(question), *(part.answer for part in question.parts)]
    if leftover := _LEFTOVER.search("\n".join(map(words_only, texts))):
        issue = f"{quoted(leftover[0])} would be printed as it stands."
        remedy = "Fill it in, or put mathematics between dollar signs."
        yield finding("raw_markup", strict_unless_read(question), issue, remedy, question)
    formulas = [formula for text in texts for formula in passage(text).formulas]
    formulas += [step.math for part in question.parts for step in part.steps if step.math]
    faults = {fault.code: (fault, formula) for formula in formulas for fault in _faults(formula, locale)}
    for fault, formula in faults.values():
        severity = strict_unless_read(question) if fault.code in _NEVER_RIGHT else "minor"
        issue = f"{quoted(formula)}: {fault.message}"
        yield finding("notation", severity, issue, "Write it as a textbook would.", question)


@lru_cache(maxsize=4096)
def _faults(formula: str, locale: Locale) -> tuple[Fault, ...]:
    if _ONLY_DIGITS.fullmatch(formula):
        return ()
    # A formula that we cannot read may still be sound; the proof says that it could not verify it.
    return tuple(fault for fault in notation_faults(formula, locale) if fault.code != "unreadable")
