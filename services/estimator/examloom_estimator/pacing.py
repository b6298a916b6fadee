"""Advice on spending the time, for the teacher and the pupils."""

from itertools import accumulate

from examloom_contracts.brief import Brief
from examloom_contracts.timing import Pressure, TimingRecommendations
from examloom_estimator.fit import Minutes
from examloom_school.pace import pace

_PRESSURES: tuple[tuple[float, Pressure], ...] = (
    (0.7, "low"),
    (0.8, "low_to_moderate"),
    (0.9, "moderate"),
    (1.0, "moderate_to_high"),
)


def pressure(needed: float, available: float) -> Pressure:
    return next((name for most, name in _PRESSURES if needed <= most * available), "high")


def allowances(minutes: Minutes, brief: Brief) -> dict[str, float]:
    """The class's time for each question, to the half minute, cut in proportion if the test is too long."""
    total = sum(minutes.values()) or 1
    scale = min(pace().pupil_factor[brief.student_skill_level], brief.duration / total)
    return {question_id: max(0.5, round(2 * scale * each) / 2) for question_id, each in minutes.items()}


def guidance(minutes: Minutes, brief: Brief) -> tuple[str, ...]:
    allowed = allowances(minutes, brief)
    lines = [f"Allow about {each:g} min for {question_id}." for question_id, each in allowed.items()]
    spare = int(brief.duration - sum(allowed.values()))
    return (*lines, f"That leaves {spare} min for checking.") if spare > 0 else tuple(lines)


def recommendations(minutes: Minutes, brief: Brief, slow_margin: float) -> TimingRecommendations:
    allowed = allowances(minutes, brief)
    if not allowed:
        return TimingRecommendations(for_teachers=(), for_students=())
    elapsed = dict(zip(allowed, accumulate(allowed.values()), strict=True))
    total = sum(allowed.values())
    halfway = min(elapsed, key=lambda question_id: abs(elapsed[question_id] - total / 2))
    longest = max(allowed, key=allowed.__getitem__)
    teachers = [f"After {elapsed[halfway]:.0f} min, most of the class should have finished {halfway}."]
    if slow_margin < 0:
        teachers.append(f"Slower pupils may need up to {-slow_margin:.0f} min more.")
    pupils = [
        f"{longest} takes longest, about {allowed[longest]:g} min. If you are stuck, go on and come back."
    ]
    if (spare := int(brief.duration - total)) > 0:
        pupils.append(f"Keep the last {min(spare, max(1, brief.duration // 9))} min for checking.")
    return TimingRecommendations(for_teachers=tuple(teachers), for_students=tuple(pupils))
