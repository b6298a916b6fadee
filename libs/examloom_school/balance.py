"""The rules for a whole test. The designer assembles to them and the gates judge by them.

A rule that is not `binding` gives way to the teacher's explicit choices: missing it is a warning.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeVar

from examloom_contracts.base import Level
from examloom_contracts.brief import Brief
from examloom_contracts.draft import Draft
from examloom_school.difficulty import difficulty_model
from examloom_school.pace import pace

K = TypeVar("K")


@dataclass(frozen=True)
class ShareRule:
    target: Mapping[Level, float]
    """Percent of the points."""
    tolerance: float
    binding: bool

    def misses(self, shares: Mapping[Level, float]) -> dict[Level, float]:
        """The levels outside the tolerance, with how far they are above or below their target."""
        gaps = {level: round(shares.get(level, 0) - target, 6) for level, target in self.target.items()}
        return {level: gap for level, gap in gaps.items() if abs(gap) > self.tolerance}


@dataclass(frozen=True)
class TimeWindow:
    """Bounds for the sum of `estimate(question, brief).minutes` over all questions but the bonus ones."""

    least: float
    most: float
    binding: bool
    """Of `least`. A test that is too long always fails."""


@dataclass(frozen=True)
class VarietyRule:
    """Never binding, since a narrow topic has few kinds of task."""

    least_types: int
    most_per_form: int


def shares_of(points: Iterable[tuple[K, Decimal]], kinds: Iterable[K]) -> dict[K, float]:
    """Percent of the points by kind."""
    sums = dict.fromkeys(kinds, 0.0)
    for kind, amount in points:
        sums[kind] += float(amount)
    total = sum(sums.values()) or 1
    return {kind: 100 * amount / total for kind, amount in sums.items()}


def share_rule(brief: Brief, question_count: int) -> ShareRule:
    model = difficulty_model()
    tolerance = model.tolerance * max(1, model.full_test / max(1, question_count))
    return ShareRule(model.shares[brief.difficulty], tolerance, not (_narrowed(brief) or _hurried(brief)))


def time_window(brief: Brief) -> TimeWindow:
    """For a class that is weaker or stronger than average, the window is that of its own pace."""
    model = pace()
    whole = brief.duration / (1 + model.buffer) / model.pupil_factor[brief.student_skill_level]
    binding = not _narrowed(brief) and brief.questions is None
    return TimeWindow(whole * model.filled[0], whole * model.filled[1], binding)


def variety_rule(brief: Brief, question_count: int) -> VarietyRule:
    model = difficulty_model()
    if _narrowed(brief) or _hurried(brief):
        return VarietyRule(1, max(model.most_per_form, question_count))
    return VarietyRule(min(model.least_types, max(1, question_count - 1)), model.most_per_form)


def is_document(draft: Draft) -> bool:
    """Read from someone's file. Our defaults are not its author's, so no rule of this module binds it."""
    return any(question.origin == "document" for question in draft.questions)


def _narrowed(brief: Brief) -> bool:
    return bool(brief.types or brief.skills or brief.like)


def _hurried(brief: Brief) -> bool:
    """Too little time, in all or for each question, to hold a hard one."""
    usual = pace().usual_question
    return brief.duration <= 2 * usual or brief.duration < (brief.questions or 0) * usual * 0.6
