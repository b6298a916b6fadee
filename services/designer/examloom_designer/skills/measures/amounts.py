"""Amounts with a unit that print in wording and, inside an f-string, in the neutral notation."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from examloom_designer.kit import Draw, Fixed, Mistake, Number, Price, Quantity, decimal, rounded, terminates
from examloom_notation.conventions import CURRENCIES


def number(amount: Number) -> int | Decimal:
    exact = Fraction(amount)
    return int(exact) if exact.denominator == 1 else decimal(exact)


class Measure(Quantity):
    def __str__(self) -> str:
        return f"{self.amount} {self.unit}"


class Rounded(Fixed):
    def __str__(self) -> str:
        return f"{float(self.amount):.{self.places}f} {self.unit}".strip()


@dataclass(frozen=True)
class Cash(Price):
    currency: str

    def __str__(self) -> str:
        return f"{float(self.amount):.{0 if terminates(self.amount, 0) else 2}f} {self.currency}"


Amount = Measure | Cash | int | Decimal


@dataclass(frozen=True)
class Unit:
    """Calling it gives an amount. Without a symbol that is a bare number."""

    symbol: str = ""

    def __call__(self, amount: Number) -> Amount:
        if self.symbol in CURRENCIES:
            return Cash(number(amount), self.symbol)
        return Measure(number(amount), self.symbol) if self.symbol else number(amount)

    def __pow__(self, exponent: int) -> "Unit":
        return Unit(f"{self.symbol}^{exponent}") if exponent > 1 else self

    def about(self, amount: Number | float, places: int = 1) -> Rounded:
        return Rounded(rounded(amount, places), places, self.symbol)

    def mistakes(self, places: int = 2, /, **amounts: Number) -> list[Mistake]:
        """By name. Those that nobody would write down, being negative or endless, are left out."""
        return [
            Mistake(name, self(amount))
            for name, amount in amounts.items()
            if amount > 0 and terminates(amount, places)
        ]


COUNT, PERCENT = Unit(), Unit("%")


def money(draw: Draw) -> Unit:
    return Unit(draw.pupils.currency)


def everyday(draw: Draw, metric: str) -> Unit:
    """The class's own unit of about that size."""
    return Unit(draw.pupils.unit(metric))
