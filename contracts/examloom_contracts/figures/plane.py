"""Plane geometry and coordinates."""

import math
import re
from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from examloom_contracts.base import Model
from examloom_contracts.figures.base import (
    Addable,
    Cell,
    Exact,
    Label,
    Picture,
    Positive,
    Words,
    given,
    require_scale,
)

_NAME = r"[A-Za-z]\d{0,2}'{0,2}"


def _split(value: object) -> object:
    return re.findall(rf"{_NAME}|\S", value) if isinstance(value, str) else value


Name = Annotated[str, StringConstraints(pattern=f"^{_NAME}$")]
"""A, M1 or A'. A point with a small letter is not printed."""
Names = Annotated[tuple[Name, ...], BeforeValidator(_split)]
Position = tuple[Exact, Exact]
Spot = Name | Position
Spots = Annotated[tuple[Spot, ...], BeforeValidator(_split), Field(max_length=100)]
"""Names in one string, such as "ABC", or a sequence of names and positions."""


class Shape(Addable):
    label: Label = ""
    dashed: bool = False

    def spots(self) -> tuple[Spot, ...]:
        return ()


class Through(Shape):
    of: Spots = Field(min_length=1)

    def spots(self) -> tuple[Spot, ...]:
        return self.of


class Segment(Through):
    """Printed as `label = length`, or as whichever of the two is given."""

    kind: Literal["segment"] = "segment"
    of: Spots = Field(min_length=2, max_length=2)
    length: Positive | None = None
    unit: Words | None = None
    """By default the plane's."""
    style: Literal["segment", "line", "ray", "arrow", "mirror", "dimension"] = "segment"
    ticks: int = Field(0, ge=0, le=3)
    """Segments with the same number of ticks are equally long."""
    parallel: int = Field(0, ge=0, le=3)
    """Segments with the same number of chevrons are parallel."""
    through: Names = ()
    """Further points that are meant to lie on it."""


class Polygon(Through):
    kind: Literal["polygon"] = "polygon"
    of: Spots = Field(min_length=3)
    fill: Literal["none", "shaded", "white"] = "none"
    """White cuts a hole into a shaded shape that comes earlier."""
    area: Positive | None = None
    """What it is meant to cover, in the plane's unit squared; not printed."""


class Polyline(Through):
    kind: Literal["polyline"] = "polyline"
    of: Spots = Field(min_length=2)


class Dots(Through):
    """Unnamed points, as in a scatter graph."""

    kind: Literal["dots"] = "dots"


class Angle(Through):
    """At the middle one of three points. Printed as `label = degrees`, or as whichever is given."""

    kind: Literal["angle"] = "angle"
    of: Spots = Field(min_length=3, max_length=3)
    degrees: Positive | None = None
    right: bool = False
    reflex: bool = False


class Circle(Shape):
    kind: Literal["circle"] = "circle"
    centre: Spot
    radius: Positive
    arc: tuple[Exact, Exact] | None = None
    """From and to, in degrees anticlockwise from the x-axis."""
    sector: bool = False
    """The arc's ends are joined to the centre."""
    through: Names = ()
    """Points that are meant to lie on it."""
    fill: Literal["none", "shaded", "white"] = "none"

    def spots(self) -> tuple[Spot, ...]:
        return (self.centre,)


class Cells(Shape):
    """Shaded unit squares, each by its lower left corner."""

    kind: Literal["cells"] = "cells"
    at: tuple[Cell, ...] = Field(min_length=1, max_length=400)


class Graph(Shape):
    kind: Literal["graph"] = "graph"
    term: Annotated[str, StringConstraints(max_length=120)]
    """In x, in neutral notation."""
    start: Exact | None = None
    end: Exact | None = None


class Note(Shape):
    """The label alone, centred on a spot."""

    kind: Literal["note"] = "note"
    at: Spot

    def spots(self) -> tuple[Spot, ...]:
        return (self.at,)


AnyShape = Annotated[
    Segment | Polygon | Polyline | Dots | Angle | Circle | Cells | Graph | Note, Field(discriminator="kind")
]


class Axes(Model):
    x_step: Positive = Fraction(1)
    y_step: Positive = Fraction(1)
    """From grid line to grid line. Where the two differ, the cells are still square."""
    x_title: Words = "x"
    y_title: Words = "y"


class Plane(Picture):
    kind: Literal["plane"] = "plane"
    points: dict[Name, Position] = Field({}, max_length=60)
    added: Names = ()
    """The points that the pupil adds. A shape through one of them is added too."""
    shapes: tuple[AnyShape, ...] = Field((), max_length=120)
    window: tuple[Exact, Exact, Exact, Exact] | None = None
    """Least x, greatest x, least y, greatest y; by default what the content needs."""
    axes: Axes | None = None
    grid: bool | None = None
    """By default there is a grid exactly if there are axes."""
    unit: Words = ""
    """Of lengths."""
    unit_mm: Annotated[Positive, Field(le=200)] | None = None
    """Millimetres on paper for one unit, where pupils measure; otherwise the figure is fitted."""
    to_scale: bool = True
    """False for a sketch whose labels need not fit its coordinates."""
    size: Literal["small", "medium", "large"] = "medium"

    @model_validator(mode="after")
    def _is_drawable(self) -> Self:
        used = [spot for shape in self.shapes for spot in shape.spots() if isinstance(spot, str)]
        used += [
            name for shape in self.shapes if isinstance(shape, Segment | Circle) for name in shape.through
        ]
        if unknown := sorted({*used, *self.added} - self.points.keys()):
            raise ValueError(f"these points have no position: {', '.join(unknown)}")
        if not self.window and (not self.reach() or any(shape.kind == "graph" for shape in self.shapes)):
            raise ValueError("an empty plane, or one with a graph, needs a window")
        left, right, bottom, top = self.frame()
        if self.axes or self.grid:
            require_scale(left, right, self.steps[0])
            require_scale(bottom, top, self.steps[1])
        elif self.window and not (left < right and bottom < top):
            raise ValueError("the window is least x, greatest x, least y, greatest y")
        return self

    @property
    def steps(self) -> Position:
        return (self.axes.x_step, self.axes.y_step) if self.axes else (Fraction(1), Fraction(1))

    def position(self, spot: Spot) -> Position:
        return self.points[spot] if isinstance(spot, str) else spot

    def is_added(self, shape: Shape) -> bool:
        return shape.added or any(spot in self.added for spot in shape.spots())

    def reach(self) -> list[Position]:
        """Positions that span the content."""
        found = list(self.points.values())
        for shape in self.shapes:
            found += map(self.position, shape.spots())
            if isinstance(shape, Cells):
                found += [(Fraction(x + d), Fraction(y + d)) for x, y in shape.at for d in (0, 1)]
            elif isinstance(shape, Circle):
                x, y = self.position(shape.centre)
                start, end = shape.arc or (0, 360)
                quarters = [
                    turn for turn in (0, 90, 180, 270) if (turn - start) % 360 <= ((end - start) % 360 or 360)
                ]
                for turn in map(math.radians, (start, end, *quarters)):
                    across, up = (Fraction(f"{part:.6f}") for part in (math.cos(turn), math.sin(turn)))
                    found.append((x + shape.radius * across, y + shape.radius * up))
        return found

    def frame(self) -> tuple[Fraction, Fraction, Fraction, Fraction]:
        """The window, or else the content's bounds, with a free cell around it on a grid."""
        if self.window:
            return self.window
        bounds: list[Fraction] = []
        for values, step in zip(zip(*self.reach(), strict=True), self.steps, strict=True):
            low, high = min(values), max(values)
            if self.axes or self.grid:
                below, above = (math.floor(low / step) - 1) * step, (math.ceil(high / step) + 1) * step
                low = Fraction(0) if self.axes and low >= 0 else below
                high = max(above, step) if self.axes else above
            bounds += [low, high]
        return bounds[0], bounds[1], bounds[2], bounds[3]

    def blank(self) -> Self:
        shapes = tuple(shape for shape in given(self.shapes) if not self.is_added(shape))
        if shapes == self.shapes and not self.added:
            return self
        points = {name: position for name, position in self.points.items() if name not in self.added}
        shapes = tuple(
            shape.model_copy(update={"through": tuple(name for name in shape.through if name in points)})
            if isinstance(shape, Segment | Circle)
            else shape
            for shape in shapes
        )
        left, right, bottom, top = self.frame()
        window = (left, right if right > left else left + 1, bottom, top if top > bottom else bottom + 1)
        return self._with(points=points, added=(), shapes=shapes, window=window)
