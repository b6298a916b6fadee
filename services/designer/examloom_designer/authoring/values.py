"""What a skill can print. A `str` is always mathematics in neutral notation; words come through `Say`."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import TypeAlias

from examloom_notation import printing
from examloom_notation.parsing import parse
from examloom_notation.placeholders import substitute
from examloom_notation.tidy import tidy

Number: TypeAlias = int | Fraction | Decimal
"""The type decides the print: a `Fraction` is ¾, a `Decimal` is 0.75."""


@dataclass(frozen=True)
class Quantity:
    amount: Number
    unit: str
    """A neutral symbol: `cm`, `m^2`, `km/h`, `%`, `°`."""


@dataclass(frozen=True)
class Price:
    """In the class's own currency."""

    amount: Number


@dataclass(frozen=True)
class Fixed:
    """A rounded number that keeps its trailing zeros: 2.50."""

    amount: Number
    places: int
    unit: str = ""


@dataclass(frozen=True)
class Year:
    """Printed with no thousands separator."""

    amount: int


@dataclass(frozen=True)
class Verbatim:
    """Mathematics that is not tidied, for tasks about `0 * x` or `5 + (-3)`."""

    maths: str


@dataclass(frozen=True)
class Words:
    """Text that is the same in every language, such as a sentence in a language test or a point's name."""

    text: str


@dataclass(frozen=True)
class Person:
    name: str
    female: bool


class Say:
    """A key of the skill's wording, with the values for its placeholders."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: "Printable") -> None:
        self.key = key
        self.values = values

    def __truediv__(self, child: str) -> "Say":
        """`story / "ask"` is the key `<story>.ask`, with the same values."""
        return Say(f"{self.key}.{child}", **self.values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Say) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)


Printable: TypeAlias = (
    Number | str | Quantity | Price | Fixed | Year | Verbatim | Words | Person | Say | tuple["Printable", ...]
)
"""A tuple prints as a list with semicolons, and a `bool` as true or false."""


def decimal(number: Number) -> Decimal:
    """The same number, to be printed with a decimal mark. It must terminate."""
    exact = Fraction(number)
    if not terminates(exact):
        raise ValueError(f"{exact} has no finite decimal form; use rounded()")
    return Decimal(f"{(Decimal(exact.numerator) / exact.denominator).normalize():f}")


def terminates(number: Number, places: int = 12) -> bool:
    """Whether it can be written with at most that many decimal places."""
    return (Fraction(number) * Fraction(10) ** places).denominator == 1


def rounded(number: Number | float, places: int = 0) -> Decimal:
    """Half away from zero, as at school. Negative places round to tens and hundreds."""
    scale = Fraction(10) ** places
    whole = floor(abs(Fraction(number)) * scale + Fraction(1, 2))
    return decimal((whole if number >= 0 else -whole) / scale)


def plain(number: Number) -> str:
    """Neutral notation, with no exponent and no trailing zero."""
    return f"{decimal(number):f}" if isinstance(number, Decimal) else str(number)


def bracket(number: Number) -> str:
    """For use inside a formula: a negative number comes in brackets."""
    return f"({plain(number)})" if number < 0 else plain(number)


def substituted(formula: str, **values: Number) -> Verbatim:
    """With numbers for letters, and the signs and brackets that they need: `3x` becomes `3 * (-2)`."""
    return Verbatim(printing.plain(substitute(tidy(parse(formula)), values)))


def amount_of(value: Printable) -> Number | None:
    if isinstance(value, str):
        return None
    if isinstance(value, (Quantity, Price, Fixed, Year)):
        return value.amount
    if isinstance(value, (int, Decimal, Fraction)) and not isinstance(value, bool):
        return value
    return None


def neutral(value: Printable) -> str:
    """The value as a check or a formula holds it, without its unit."""
    if isinstance(value, str):
        return value
    if (amount := amount_of(value)) is not None:
        return plain(amount)
    if isinstance(value, Verbatim):
        return value.maths
    if isinstance(value, Words):
        return value.text
    if isinstance(value, tuple):
        return ", ".join(neutral(member) for member in value)
    raise TypeError(f"{type(value).__name__} cannot stand in a formula")
