"""What is customary in each locale: notation, money, units, names, paper and titles."""

from typing import Literal

from examloom_contracts.base import Locale
from examloom_contracts.brief import Brief, Variant
from examloom_notation.conventions import CONVENTIONS
from examloom_school.countries import country_of, region_of
from examloom_school.reference import DataFile, load

Gender = Literal["female", "male"]
_UPPER_SCHOOL_LEVEL = 11


class Customs(DataFile):
    locale: Locale
    currency: str
    currency_symbol: str
    currency_first: bool
    currency_subunit: str
    measurement_system: Literal["metric", "customary"]
    units: dict[str, tuple[str, ...]]
    date_format: str
    paper_size: Literal["A4", "Letter"]
    squared_paper: bool
    """Whether pupils work mathematics on squared paper."""
    informal_address: str
    formal_address: str
    formal_from_level: int | None = None
    names: dict[Gender, tuple[str, ...]]
    scenarios: tuple[str, ...]
    titles: dict[Variant, str]
    upper_school_exam: str | None = None

    @property
    def decimal_separator(self) -> str:
        return CONVENTIONS[self.locale].decimal

    @property
    def thousands_separator(self) -> str:
        return CONVENTIONS[self.locale].group

    @property
    def multiplication(self) -> str:
        return "×" if CONVENTIONS[self.locale].cross else "·"

    @property
    def division(self) -> str:
        return "÷" if CONVENTIONS[self.locale].obelus else ":"

    @property
    def date_pattern(self) -> str:
        """The date format for `strftime`."""
        return self.date_format.replace("DD", "%d").replace("MM", "%m").replace("YYYY", "%Y")

    def address(self, level: int) -> str:
        formal = self.formal_from_level is not None and level >= self.formal_from_level
        return self.formal_address if formal else self.informal_address


def customs(locale: Locale) -> Customs:
    return load(f"locales/{locale}", Customs)


def paper_size(brief: Brief) -> str:
    """The paper in the school's printer, whatever the language of the test."""
    country = country_of(brief.classroom)
    return customs(country.locales[country.language]).paper_size


def sheet_title(brief: Brief) -> str:
    """What such a sheet is called there: Schulaufgabe, Klassenarbeit, Quiz, Prova."""
    local, classroom = customs(brief.locale), brief.classroom
    country = country_of(classroom)
    if brief.variant != "exam" or brief.language != country.language:
        return local.titles[brief.variant]
    upper = local.upper_school_exam if classroom.level >= _UPPER_SCHOOL_LEVEL else None
    own = country.exam_titles.get(classroom.school_type) or region_of(classroom).exam_title
    return own or upper or local.titles["exam"]
