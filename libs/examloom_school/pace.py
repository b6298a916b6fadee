"""The parameters of the time model."""

from pydantic import PositiveFloat

from examloom_contracts.base import Level, PupilLevel
from examloom_contracts.brief import SchoolBand
from examloom_contracts.items import QuestionType, Response
from examloom_school.grades import AGE_AT_LEVEL_ZERO
from examloom_school.reference import DataFile, Facts, at_level, load


class Effort(Facts):
    first: float
    step: float
    item: float = 0


class Pace(DataFile):
    concentration_spans: dict[int, int]
    longest_default: int
    quickest_question: PositiveFloat
    usual_question: PositiveFloat
    school_factor: dict[SchoolBand, PositiveFloat]
    words_a_minute: dict[SchoolBand, PositiveFloat]
    difficulty_factor: dict[Level, PositiveFloat]
    pupil_factor: dict[PupilLevel, PositiveFloat]
    formula_words: float
    figure: float
    foreign_language: PositiveFloat
    work: dict[Response, Effort]
    true_false: Effort
    known_fact: dict[int, float]
    written_method: Effort
    listed_operation: float
    approach: dict[QuestionType, float]
    shown_line: float
    routine_digits: int
    digit: float
    most_arithmetic: float
    with_calculator: float
    answer: float
    working_line: float
    mark: float
    text_line: float
    words_a_line: PositiveFloat
    least_text_lines: dict[QuestionType, float]
    buffer: float
    filled: tuple[float, float]


def pace() -> Pace:
    return load("timing", Pace)


def concentration_span(level: int) -> int:
    """The minutes for which pupils at that level can work without a break."""
    return at_level(pace().concentration_spans, level + AGE_AT_LEVEL_ZERO)


def default_duration(level: int) -> int:
    return min(concentration_span(level), pace().longest_default)
