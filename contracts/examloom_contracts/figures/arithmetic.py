"""Figures for numbers and measures."""

from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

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


class Scale(Picture):
    """A figure along one numbered axis."""

    start: Exact = Fraction(0)
    end: Exact
    step: Positive = Fraction(1)
    """From tick to tick."""
    every: int | None = Field(None, ge=1)
    """Every n-th tick is numbered; by default as many as fit."""
    numbered: tuple[Exact, ...] | None = Field(None, max_length=60)
    """Exactly these ticks are numbered."""
    notation: Literal["decimal", "fraction", "unreduced", "mixed", "percent"] = "decimal"
    title: Words = ""

    @model_validator(mode="after")
    def _is_drawable(self) -> Self:
        require_scale(self.start, self.end, self.step)
        return self


class Marker(Addable):
    at: Exact
    label: Label = ""


class Jump(Addable):
    start: Exact
    end: Exact
    label: Label = ""


class Interval(Addable):
    """A missing end makes it a ray."""

    start: Exact | None = None
    end: Exact | None = None
    start_open: bool = False
    end_open: bool = False


class NumberLine(Scale):
    kind: Literal["number_line"] = "number_line"
    markers: tuple[Marker, ...] = Field((), max_length=20)
    jumps: tuple[Jump, ...] = Field((), max_length=20)
    intervals: tuple[Interval, ...] = Field((), max_length=4)

    def blank(self) -> Self:
        return self._with(
            markers=given(self.markers), jumps=given(self.jumps), intervals=given(self.intervals)
        )


class Gauge(Scale, Addable):
    """An upright scale with a level. Its title is the unit."""

    kind: Literal["gauge"] = "gauge"
    style: Literal["thermometer", "jug"] = "thermometer"
    value: Exact | None = None

    def blank(self) -> Self:
        return self._with(value=None, added=False) if self.added else self


class FractionModel(Picture, Addable):
    kind: Literal["fraction_model"] = "fraction_model"
    shape: Literal["bar", "circle", "grid"] = "bar"
    parts: int = Field(ge=1, le=100)
    """Of one whole."""
    shaded: int = Field(0, ge=0, le=600)
    wholes: int = Field(1, ge=1, le=6)
    columns: int | None = Field(None, ge=1, le=25)
    which: tuple[int, ...] = Field((), max_length=600)
    """The shaded parts, counted from 0; by default the first ones."""

    def blank(self) -> Self:
        return self._with(shaded=0, which=(), added=False) if self.added else self


class Clock(Picture, Addable):
    kind: Literal["clock"] = "clock"
    hour: int | None = Field(None, ge=0, le=24)
    """None for a face without hands."""
    minute: int = Field(0, ge=0, le=59)

    def blank(self) -> Self:
        return self._with(hour=None, minute=0, added=False) if self.added else self


class Counters(Picture, Addable):
    kind: Literal["counters"] = "counters"
    layout: Literal["dots", "ten_frame", "array", "groups"] = "dots"
    count: int = Field(ge=0, le=144)
    second: int = Field(0, ge=0, le=100)
    """Further counters in white. With `added`, these are what the pupil draws."""
    crossed: int = Field(0, ge=0, le=144)
    """The last ones are struck out."""
    columns: int = Field(10, ge=1, le=20)
    """Counters in a row, or in a group."""
    frames: int = Field(1, ge=1, le=10)
    """The least number of ten frames."""

    def blank(self) -> Self:
        frames = min(10, max(self.frames, -(-(self.count + self.second) // 10)))
        return self._with(second=0, frames=frames, added=False) if self.added else self


class BaseTen(Picture):
    kind: Literal["base_ten"] = "base_ten"
    thousands: int = Field(0, ge=0, le=9)
    hundreds: int = Field(0, ge=0, le=15)
    tens: int = Field(0, ge=0, le=20)
    ones: int = Field(0, ge=0, le=30)


class Money(Picture):
    kind: Literal["money"] = "money"
    currency: Literal["EUR", "USD", "GBP", "BRL"]
    cents: tuple[Annotated[int, Field(ge=1, le=50_000)], ...] = Field(min_length=1, max_length=24)
    """Each coin's or note's value in the small unit."""


class Ruler(Picture, Addable):
    """At true size."""

    kind: Literal["ruler"] = "ruler"
    length: int = Field(12, ge=1, le=16)
    unit: Literal["cm", "in"] = "cm"
    divisions: Literal[1, 2, 4, 8, 10] = 10
    start: Exact = Fraction(0)
    end: Exact | None = None
    """Where the object ends; None for a bare ruler."""
    thing: Literal["pencil", "strip", "line"] = "pencil"

    def blank(self) -> Self:
        return self._with(end=None, added=False) if self.added else self


class NumberWall(Picture):
    kind: Literal["number_wall"] = "number_wall"
    rows: tuple[tuple[Exact | None, ...], ...] = Field(min_length=2, max_length=6)
    """From the top; None is an empty brick."""
    operation: Literal["+", "*"] = "+"
    notation: Literal["decimal", "fraction"] = "decimal"
    added: tuple[Cell, ...] = ()
    """Row and place, from 0, of the bricks that the pupil fills."""

    @model_validator(mode="after")
    def _is_a_triangle(self) -> Self:
        if any(len(row) != index + 1 for index, row in enumerate(self.rows)):
            raise ValueError("the top row has one brick, and each further row one more")
        return self

    def blank(self) -> Self:
        rows = tuple(
            tuple(None if (r, c) in self.added else brick for c, brick in enumerate(row))
            for r, row in enumerate(self.rows)
        )
        return self._with(rows=rows, added=())
