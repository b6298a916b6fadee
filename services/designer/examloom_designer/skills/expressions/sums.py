"""Sums of terms that stay as they arise until they are collected, so that each stage can be printed."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import groupby

from examloom_designer.kit import Draw, Number, decimal, plain


@dataclass(frozen=True)
class Sum:
    terms: tuple[tuple[Number, str], ...]
    """Each a coefficient with its letters: (3, "xxy") is 3x²y."""

    def __add__(self, other: "Sum") -> "Sum":
        return Sum(self.terms + other.terms)

    def __neg__(self) -> "Sum":
        return self * term(-1)

    def __sub__(self, other: "Sum") -> "Sum":
        return self + -other

    def __mul__(self, other: "Sum") -> "Sum":
        return Sum(
            tuple((_times(a, b), "".join(sorted(x + y))) for a, x in self.terms for b, y in other.terms)
        )

    def __getitem__(self, places: slice) -> "Sum":
        return Sum(self.terms[places])

    def __str__(self) -> str:
        shown = " + ".join(_monomial(factor, letters) for factor, letters in self.terms)
        return shown.replace("+ -", "- ") or "0"

    def grouped(self) -> "Sum":
        """Like terms side by side, the highest degree first."""
        return Sum(tuple(sorted(self.terms, key=lambda each: (-len(each[1]), each[1]))))

    def collected(self) -> "Sum":
        total = Sum(())
        for letters, alike in groupby(self.grouped().terms, key=lambda each: each[1]):
            factors = [factor for factor, _ in alike]
            total += term(_like(sum((Fraction(each) for each in factors), Fraction(0)), factors), letters)
        return total


def term(factor: Number, letters: str = "") -> Sum:
    return Sum(((factor, letters),) if factor else ())


def poly(*factors: Number, letter: str = "x") -> Sum:
    """From the highest power down to the constant."""
    return sum((term(each, letter * (len(factors) - n)) for n, each in enumerate(factors, 1)), Sum(()))


def power(base: str | int, exponent: int | Fraction) -> str:
    if exponent == 1:
        return str(base)
    return f"{base}^({exponent})" if exponent < 0 or exponent.denominator > 1 else f"{base}^{exponent}"


def letter_pair(draw: Draw) -> tuple[str, str]:
    return draw.choice((("x", "y"), ("x", "y"), ("a", "b")))


def either_sign(draw: Draw, low: int, high: int) -> int:
    """For a number that is added or subtracted, which needs no knowledge of negative numbers."""
    return draw.choice((1, -1)) * draw.integer(low, high)


def _like(value: Fraction, models: Sequence[Number]) -> Number:
    return decimal(value) if any(isinstance(each, Decimal) for each in models) else value


def _times(a: Number, b: Number) -> Number:
    return _like(Fraction(a) * Fraction(b), (a, b))


def _monomial(factor: Number, letters: str) -> str:
    powers = "".join(power(letter, len(list(run))) for letter, run in groupby(letters))
    if powers and abs(factor) == 1:
        return powers if factor > 0 else f"-{powers}"
    return f"{plain(factor)}*{powers}" if powers and "/" in plain(factor) else plain(factor) + powers
