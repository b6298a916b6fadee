"""What a skill may know about the class that it writes for."""

from dataclasses import dataclass, replace
from fractions import Fraction

from examloom_contracts.base import Locale
from examloom_contracts.brief import Classroom, SchoolBand
from examloom_school.countries import country_of
from examloom_school.locales import customs
from examloom_school.number_range import NumberRange, numbers_known, numbers_met

_CUSTOMARY = {"cm": "in", "m": "ft", "km": "mi", "g": "oz", "kg": "lb", "l": "gal", "km/h": "mph", "°C": "°F"}
_FIRST_ALGEBRA_GRADE = 6
_FIRST_RANGES = (10, 20)


@dataclass(frozen=True)
class Pupils:
    grade: int
    """Counted as in the USA: England's Year 7 is 6."""
    country: str
    """de, us, uk or br."""
    band: SchoolBand
    locale: Locale
    calculator: bool
    currency: str
    customary: bool
    negatives: bool
    fractions: bool
    decimals: bool
    """These three say what a task on any topic may use."""
    largest: int
    met: NumberRange
    """What a task that introduces them may use."""
    tables: tuple[int, ...] = ()
    """The times tables that the topic names: none, or at least two."""

    @classmethod
    def of(cls, classroom: Classroom, locale: Locale, calculator: bool = False) -> "Pupils":
        country, known = country_of(classroom), numbers_known(classroom)
        home = customs(country.locales[country.language])
        return cls(
            grade=classroom.level,
            country=classroom.country_code,
            band=classroom.school_band,
            locale=locale,
            calculator=calculator,
            currency=home.currency,
            customary=home.measurement_system == "customary",
            negatives=known.negatives,
            fractions=known.fractions,
            decimals=known.decimals,
            largest=known.largest or 10**15,
            met=numbers_met(classroom),
        )

    def limited(self, largest: int | None, tables: tuple[int, ...]) -> "Pupils":
        """For a topic that names a range or times tables. Skills know the ranges 10, 20, 100, 1000 and on."""
        stage = self.largest
        if largest:
            stage = largest if largest in _FIRST_RANGES else 10 ** len(str(largest - 1))
        if len(tables) == 1:
            # A table is learnt beside the core ones, and some tasks need two.
            tables += (5,) if tables == (2,) else (2,)
        return replace(self, largest=min(self.largest, stage), tables=tables)

    @property
    def cross(self) -> bool | None:
        """Brazil multiplies with × until algebra begins; elsewhere the locale's own sign holds."""
        return True if self.locale == "pt-BR" and self.grade < _FIRST_ALGEBRA_GRADE else None

    def unit(self, metric: str) -> str:
        """The everyday unit of about that size: `in` for `cm` in the USA. It converts nothing."""
        base, power, exponent = metric.partition("^")
        return _CUSTOMARY.get(base, base) + power + exponent if self.customary else metric

    def could_write(self, number: Fraction) -> bool:
        whole = number.denominator == 1 or self.met.fractions or self.met.decimals
        return whole and abs(number) <= self.largest and (number >= 0 or self.met.negatives)
