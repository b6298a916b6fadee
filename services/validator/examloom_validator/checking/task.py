"""A question as it was read from the two files, with the places that its findings point to."""

from dataclasses import dataclass, field
from decimal import Decimal

from examloom_contracts.brief import Gate
from examloom_contracts.findings import Finding, Severity
from examloom_contracts.items import Question
from examloom_document.reading.outline import Section

Place = tuple[str, int]
"""A file's name and a line in it."""

_REMEDIES: dict[str, tuple[Gate, str]] = {
    "wrong_answer": ("factual_accuracy", "Correct the key, or the task if that is what changed."),
    "wrong_step": ("factual_accuracy", "Correct the worked solution."),
    "not_proved": ("factual_accuracy", "Write the answer as a number or a formula again."),
    "doubtful_answer": ("factual_accuracy", "Work this one out yourself."),
    "task_changed": ("factual_accuracy", "Check this answer yourself."),
    "several_correct_options": ("clarity", "Replace all but one of the right options."),
    "no_correct_option": ("clarity", "Make one option the right answer."),
    "task_differs": ("answer_key", "Print the same task in both files."),
    "rubric_differs": ("answer_key", "Name the same result in both."),
    "missing_answer": ("answer_key", "Add it to the key."),
    "extra_answer": ("answer_key", "Remove it from the key, or add the task to the test."),
    "points_differ": ("answer_key", "Give the same points in both places."),
    "key_total": ("answer_key", "Correct the key's total, or its questions."),
    "wrong_key": ("answer_key", "Give the key that belongs to this test."),
    "points_sum": ("format_check", "Correct the points, or the total."),
    "uneven_points": ("format_check", "Say how the points are earned."),
    "question_count": ("format_check", "Add or drop questions, or correct the number."),
    "numbering": ("format_check", "Give each question its own number."),
    "grade_table": ("format_check", "Use one table in which every score has exactly one mark."),
    "class_assumed": ("format_check", "Name the class with --country, --region, --subject and --grade."),
}


def gate_of(finding: Finding) -> Gate:
    return _REMEDIES[finding.code][0]


def fault(
    code: str,
    issue: str,
    place: Place,
    severity: Severity = "major",
    number: int | None = None,
    part: str = "",
) -> Finding:
    return Finding(
        code=code,
        severity=severity,
        issue=issue[:600],
        suggestion=_REMEDIES[code][1],
        question_id=None if number is None else f"Q{number}",
        part=part or None,
        file=place[0],
        line=place[1],
    )


def figure(points: Decimal) -> str:
    return f"{points.normalize():f}"


@dataclass(frozen=True)
class Pair:
    """A question's section of the test, and that of the key if it has one."""

    number: int
    test: Section
    key: Section | None


@dataclass
class Task:
    pair: Pair
    question: Question
    points: Decimal | None
    """None where the test does not state them."""
    items: int = 1
    findings: list[Finding] = field(default_factory=list)
    asked_at: dict[str, int] = field(default_factory=dict)
    """The line of each part in the test, by its label."""
    answered_at: dict[str, int] = field(default_factory=dict)
    worked_at: dict[str, int] = field(default_factory=dict)
    """The line of each part's first step in the key."""
