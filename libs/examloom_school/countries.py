"""Countries, their regions, school types and ways of counting grades. Each country is one data file."""

from functools import cached_property
from typing import Literal, Self

from pydantic import model_validator

from examloom_contracts.base import Language, Locale
from examloom_contracts.brief import Classroom, SchoolBand
from examloom_school.reference import DataFile, Facts, load, names_in
from examloom_school.spelling import by_spelling, name_key

Span = tuple[int, int]
"""The first and the last grade."""


class SchoolType(Facts):
    code: str
    band: SchoolBand
    aliases: tuple[str, ...] = ()
    grades: Span
    implied_by: Span | None = None
    """Grades for which a request need not name the school type."""
    counts_from: int = 0
    """Where the school numbers its years afresh: the grade before its first year."""


class Series(Facts):
    """A run of numbered grades, such as S1 to S6."""

    label: str
    numbers: Span
    offset: int = 0
    """Added to the number to give the grade."""
    words: tuple[str, ...]
    """Folded words that may stand beside the number."""


class GradeSystem(Facts):
    level_offset: int = 0
    """Added to a grade to give the US grade of pupils of that age."""
    series: tuple[Series, ...]
    named: dict[int, tuple[str, ...]] = {}
    """Grades with names. The first is the label of a grade that no series holds."""
    stages: dict[str, Span]


class GradingRule(Facts):
    grades: Span
    preset: str


class Region(Facts):
    code: str
    aliases: tuple[str, ...] = ()
    school_types: dict[str, Span | None] = {}
    """Those that exist here, with their grades where these differ. Empty means all of the country's."""
    grade_system: str | None = None
    grading: tuple[GradingRule, ...] = ()
    exam_title: str | None = None
    common_core: Literal["yes", "based", "own", "disputed"] | None = None
    ngss: bool | None = None


class Country(DataFile):
    name: str
    code: str
    aliases: tuple[str, ...] = ()
    language: Language
    locales: dict[Language, Locale]
    """The locale of a test in each language."""
    region_word: str
    default_region: str | None = None
    regions: dict[str, Region]
    school_types: dict[str, SchoolType]
    grade_systems: dict[str, GradeSystem]
    """The first serves every region that names none."""
    grading: tuple[GradingRule, ...]
    exam_titles: dict[str, str] = {}
    """By school type, where it has its own word for a written test."""

    @model_validator(mode="after")
    def _names_only_what_it_defines(self) -> Self:
        for name, region in self.regions.items():
            unknown = set(region.school_types) - set(self.school_types)
            unknown |= {self.grade_system_of(name)} - set(self.grade_systems)
            if unknown:
                raise ValueError(f"{name} names '{min(unknown)}', which the file does not define")
        if self.default_region not in (None, *self.regions):
            raise ValueError(f"the default region '{self.default_region}' is not among the regions")
        return self

    @cached_property
    def region_index(self) -> dict[str, str]:
        return by_spelling(
            {
                name: (region.code, f"{self.code}-{region.code}", *region.aliases)
                for name, region in self.regions.items()
            }
        )

    def school_types_in(self, region: str) -> dict[str, SchoolType]:
        own = self.regions[region].school_types or dict.fromkeys(self.school_types)
        return {name: _with_grades(self.school_types[name], grades) for name, grades in own.items()}

    def grade_system_of(self, region: str | None) -> str:
        own = self.regions[region].grade_system if region else None
        return own or next(iter(self.grade_systems))


def _with_grades(school: SchoolType, grades: Span | None) -> SchoolType:
    if grades is None:
        return school
    return school.model_copy(update={"grades": grades, "implied_by": school.implied_by and grades})


def holds(span: Span | None, grade: int) -> bool:
    return span is not None and span[0] <= grade <= span[1]


def countries() -> list[Country]:
    return [load(name, Country) for name in names_in("countries")]


def country_index() -> dict[str, str]:
    return by_spelling({country.name: (country.code, *country.aliases) for country in countries()})


def find_country(text: str) -> Country | None:
    key = name_key(text)
    for name in names_in("countries"):
        country = load(name, Country)
        if any(key == name_key(spelling) for spelling in (country.name, country.code, *country.aliases)):
            return country
    return None


def find_place(text: str) -> tuple[Country, str] | None:
    """The country and region that a region's name points to. Two-letter codes are too ambiguous."""
    key = name_key(text)
    found = [(each, each.region_index[key]) for each in countries() if key in each.region_index]
    return found[0] if len(found) == 1 and len(key) > 2 else None


def country_of(classroom: Classroom) -> Country:
    return load(f"countries/{classroom.country_code}", Country)


def region_of(classroom: Classroom) -> Region:
    return country_of(classroom).regions.get(classroom.region) or Region(code=classroom.region_code)
