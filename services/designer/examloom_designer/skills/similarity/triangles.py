"""Triangles with labelled sides, and lengths that come out as in a textbook."""

import math
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

from examloom_contracts.figures import Angle, Plane, Polygon, Segment
from examloom_contracts.figures.plane import Shape
from examloom_designer.kit import Draw, Fixed, Number, Quantity, decimal, rounded
from examloom_designer.skills.shapes.sketch import polar, sketch

Label = Number | str | None
"""What stands at a side: its length, a letter or nothing."""
TRIPLES = (
    (3, 4, 5),
    (6, 8, 10),
    (5, 12, 13),
    (9, 12, 15),
    (8, 15, 17),
    (12, 16, 20),
    (15, 20, 25),
    (10, 24, 26),
    (7, 24, 25),
    (20, 21, 29),
)


def triple(draw: Draw) -> tuple[int, int, int]:
    """Two legs in either order, then the hypotenuse."""
    *legs, longest = draw.choice(TRIPLES[:6] if draw.easy else TRIPLES[1:])
    first, second = draw.shuffled(legs)
    return first, second, longest


def side(ends: str, label: Label, dashed: bool = False) -> Segment:
    if isinstance(label, str):
        return Segment(of=ends, label=label, dashed=dashed)
    return Segment(of=ends, length=label, dashed=dashed)


def turned(draw: Draw, points: Mapping[str, complex]) -> dict[str, complex]:
    """So that the position of a side does not tell its role."""
    turn = polar(1, draw.choice((0, 90, 180, 270) if draw.easy else (0, 20, 150, 180, 200, 330)))
    return {name: spot * turn for name, spot in points.items()}


def right_triangle(
    draw: Draw, across: float, up: float, labels: tuple[Label, Label, Label], *marks: Shape, unit: str = ""
) -> Plane:
    """The right angle is at r, and p is at the end of the leg `across`. The labels go to rp, rq and pq."""
    sides = [side(ends, label) for ends, label in zip(("rp", "rq", "pq"), labels, strict=True) if label]
    points = turned(draw, {"r": 0j, "p": complex(across), "q": complex(0, up)})
    return sketch(points, Polygon(of="pqr"), Angle(of="prq", right=True), *sides, *marks, unit=unit)


def root_of(square: int, unit: str) -> Quantity | Fixed:
    """Whole, or else to one decimal place."""
    whole = math.isqrt(square)
    return Quantity(whole, unit) if whole**2 == square else Fixed(rounded(math.sqrt(square), 1), 1, unit)


def rooted(letter: str, square: int) -> str:
    length = root_of(square, "")
    ending = f"~ {length.amount:.1f}" if isinstance(length, Fixed) else f"= {length.amount}"
    return f"{letter} = sqrt({square}) {ending}"


def scaled(length: int, factor: Fraction) -> Decimal:
    return decimal(length * factor)
