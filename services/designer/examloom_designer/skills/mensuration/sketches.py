"""Plane figures with their measures."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from string import ascii_lowercase

from examloom_contracts.figures import Angle, Circle, Plane, Polygon, Segment
from examloom_contracts.figures.plane import AnyShape
from examloom_designer.kit import Number
from examloom_designer.skills.measures.amounts import Unit

Corner = tuple[Number | float, Number | float]


def spot(corner: Corner) -> tuple[Fraction, Fraction]:
    return Fraction(corner[0]).limit_denominator(10**6), Fraction(corner[1]).limit_denominator(10**6)


def line(start: Corner, end: Corner, length: Number | None, dashed: bool = False) -> Segment:
    return Segment(of=(spot(start), spot(end)), length=Fraction(length) if length else None, dashed=dashed)


def drawing(unit: Unit, *shapes: AnyShape) -> Plane:
    return Plane(shapes=shapes, unit=unit.symbol, size="small")


def polygon(
    unit: Unit,
    corners: Sequence[Corner],
    sides: Mapping[int, Number],
    *more: AnyShape,
    area: Number | None = None,
) -> Plane:
    """Side n starts at corner n. `area` is the key's, which the validator compares with the corners."""
    names = ascii_lowercase[: len(corners)]
    labelled = [
        Segment(of=(names[at], names[(at + 1) % len(names)]), length=Fraction(length))
        for at, length in sides.items()
    ]
    return Plane(
        points=dict(zip(names, map(spot, corners), strict=True)),
        shapes=(
            Polygon(of=tuple(names), fill="shaded", area=Fraction(area) if area else None),
            *labelled,
            *more,
        ),
        unit=unit.symbol,
        size="small",
    )


def rectangle(unit: Unit, length: Number, width: Number) -> Plane:
    return polygon(
        unit,
        [(0, 0), (length, 0), (length, width), (0, width)],
        {0: length, 1: width},
        area=Fraction(length) * Fraction(width),
    )


def height(x: Number, length: Number) -> tuple[Segment, Angle]:
    """Upright on the x-axis."""
    foot, top = (x, 0), (x, length)
    return line(foot, top, length, dashed=True), Angle(
        of=(spot((x + 1, 0)), spot(foot), spot(top)), right=True
    )


def ell(unit: Unit, length: int, width: int, top: int, low: int) -> Plane:
    """A rectangle without its upper right corner; the two sides of the notch are not given."""
    corners = [(0, 0), (length, 0), (length, low), (top, low), (top, width), (0, width)]
    return polygon(
        unit, corners, {0: length, 1: low, 4: top, 5: width}, area=length * low + top * (width - low)
    )


def circle(unit: Unit, radius: int, across: bool) -> Plane:
    span = line((-radius if across else 0, 0), (radius, 0), 2 * radius if across else radius)
    span = span.model_copy(update={"label": "d" if across else "r"})
    disc = Circle(centre="M", radius=Fraction(radius), through=("a",))
    return Plane(points={"M": spot((0, 0)), "a": spot((radius, 0))}, shapes=(disc, span), unit=unit.symbol)


def sector(unit: Unit, radius: int, degrees: int) -> Plane:
    end = radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))
    piece = Circle(
        centre="m",
        radius=Fraction(radius),
        arc=spot((0, degrees)),
        sector=True,
        through=("a", "b"),
        fill="shaded",
    )
    return Plane(
        points={"m": spot((0, 0)), "a": spot((radius, 0)), "b": spot(end)},
        shapes=(
            piece,
            Segment(of=("m", "a"), length=Fraction(radius)),
            Angle(of=("a", "m", "b"), degrees=Fraction(degrees), reflex=degrees > 180),
        ),
        unit=unit.symbol,
        size="small",
    )


def inscribed(unit: Unit, radius: int) -> Plane:
    """A square with a hole that touches its sides."""
    side = 2 * radius
    hole = Circle(centre=spot((radius, radius)), radius=Fraction(radius), through=("s", "t"), fill="white")
    square = polygon(unit, [(0, 0), (side, 0), (side, side), (0, side)], {0: side}, area=side**2)
    points = square.points | {"s": spot((radius, 0)), "t": spot((0, radius))}
    return square.model_copy(update={"points": points, "shapes": (*square.shapes, hole)})
