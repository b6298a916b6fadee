"""A quadratic function, in each of the forms in which it is written."""

from dataclasses import dataclass
from fractions import Fraction

from examloom_designer.kit import Draw
from examloom_designer.skills.functions.graphs import point, polynomial, shifted


@dataclass(frozen=True)
class Parabola:
    a: Fraction | int
    h: int
    k: Fraction | int

    @classmethod
    def drawn(cls, draw: Draw) -> "Parabola":
        """One whose vertex and nearest grid points fit the usual axes."""
        a = Fraction(draw.choice(("1", "1", "-1") if draw.easy else ("2", "-2", "-1", "1/2", "-1/2")))
        h, k = draw.signed(1, 3), draw.integer(-4, 1, without=(0,)) * (1 if a > 0 else -1)
        draw.require(abs(h) != abs(k))
        return cls(a, h, k)

    @classmethod
    def with_zeros(cls, a: int, first: int, second: int) -> "Parabola":
        """The zeros are an even distance apart."""
        h = (first + second) // 2
        return cls(a, h, -a * (first - h) ** 2)

    def at(self, x: int) -> Fraction:
        return Fraction(self.a * (x - self.h) ** 2 + self.k)

    @property
    def vertex(self) -> str:
        return point(self.h, self.k)

    @property
    def vertex_form(self) -> str:
        return f"{self.a}*{shifted(self.h)}^2 + {self.k}"

    @property
    def general(self) -> str:
        return polynomial(self.a, -2 * self.a * self.h, self.at(0))


def two_zeros(draw: Draw) -> tuple[int, int]:
    """Rising, with a whole number other than 0 midway."""
    first = draw.integer(-6, 3)
    second = first + 2 * draw.integer(1, 4)
    draw.require(first * second * (first + second))
    return first, second
