"""The parameters of the time model."""

from examloom_school.grades import AGE_AT_LEVEL_ZERO
from examloom_school.reference import DataFile, load


class Pace(DataFile):
    concentration_spans: dict[int, int]
    longest_default: int
    quickest_question: float
    usual_question: float


def pace() -> Pace:
    return load("timing", Pace)


def concentration_span(level: int) -> int:
    """The minutes for which pupils at that level can work without a break."""
    spans = pace().concentration_spans
    return spans[max((age for age in spans if age <= level + AGE_AT_LEVEL_ZERO), default=min(spans))]


def default_duration(level: int) -> int:
    return min(concentration_span(level), pace().longest_default)
