"""The numbers that a class knows."""

from dataclasses import dataclass

from examloom_contracts.brief import Classroom
from examloom_school.reference import DataFile, Facts, load


class Progression(Facts):
    negatives: tuple[int, int] | None = None
    fractions: tuple[int, int] | None = None
    decimals: tuple[int, int] | None = None
    largest: dict[int, int] = {}


class Progressions(DataFile):
    countries: dict[str, Progression]
    schools: dict[str, Progression]


@dataclass(frozen=True)
class NumberRange:
    negatives: bool
    fractions: bool
    decimals: bool
    """Other than in amounts of money."""
    largest: int | None


def numbers_known(classroom: Classroom) -> NumberRange:
    """What a task on any topic may use."""
    return _range(classroom, 1)


def numbers_met(classroom: Classroom) -> NumberRange:
    """What a task that introduces them may use. Anything more lies beyond the grade."""
    return _range(classroom, 0)


def _range(classroom: Classroom, stage: int) -> NumberRange:
    data = load("numbers", Progressions)
    usual = data.countries.get(classroom.country_code, Progression())
    own = data.schools.get(f"{classroom.country_code}-{classroom.region_code}-{classroom.school_code}", usual)

    def reached(levels: tuple[int, int] | None) -> bool:
        return levels is None or classroom.level >= levels[stage]

    return NumberRange(
        negatives=reached(own.negatives or usual.negatives),
        fractions=reached(own.fractions or usual.fractions),
        decimals=reached(own.decimals or usual.decimals),
        largest=(own.largest or usual.largest).get(classroom.level),
    )
