"""Figures for data and chance, and tables."""

from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from examloom_contracts.figures.arithmetic import Scale
from examloom_contracts.figures.base import (
    Addable,
    Cell,
    Exact,
    Label,
    Picture,
    Positive,
    Words,
    require_scale,
)

GAP = "___"


class Table(Picture):
    """Written as a Markdown table. Cells are item text in the locale's notation."""

    kind: Literal["table"] = "table"
    header: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...]
    added: tuple[Cell, ...] = ()
    """Row and column, from 0 and without the header, of the cells that the pupil fills."""

    def blank(self) -> Self:
        rows = tuple(
            tuple(GAP if (r, c) in self.added else cell for c, cell in enumerate(row))
            for r, row in enumerate(self.rows)
        )
        return self._with(rows=rows, added=())


class Chart(Picture):
    kind: Literal["chart"] = "chart"
    style: Literal["bar", "line", "pie", "pictogram", "tally", "histogram"] = "bar"
    categories: tuple[Words, ...] = Field((), max_length=14)
    edges: tuple[Exact, ...] = Field((), max_length=15)
    """A histogram's class limits, instead of categories."""
    values: tuple[Exact | None, ...] = Field(min_length=1, max_length=14)
    """None is left empty."""
    second: tuple[Exact, ...] = ()
    """Another series of bars, or another line."""
    series: tuple[Words, ...] = Field((), max_length=2)
    """The names of two series; for a pictogram, what a symbol counts."""
    added: tuple[int, ...] = ()
    """The places, from 0, of the values that the pupil draws."""
    step: Positive = Fraction(1)
    """From grid line to grid line; in a pictogram, the worth of a symbol."""
    span: tuple[Exact, Exact] | None = None
    """The ends of the value axis; by default from 0 to just past the greatest value."""
    title: Words = ""
    x_title: Words = ""
    y_title: Words = ""
    show_values: bool = False
    unit: Words = ""
    """Follows a value that is shown: % or °."""

    @model_validator(mode="after")
    def _is_drawable(self) -> Self:
        places = len(self.edges) - 1 if self.style == "histogram" else len(self.categories)
        if len(self.values) != places or len(self.second) not in (0, places):
            raise ValueError("a chart needs one value for each category or class")
        if list(self.edges) != sorted(set(self.edges)):
            raise ValueError("class limits must rise")
        if self.style not in ("bar", "line") and any(value and value < 0 for value in self.values):
            raise ValueError("only bars and lines show negative values")
        if self.style != "pie":
            require_scale(*self.ends(), self.step)
        return self

    def ends(self) -> tuple[Exact, Exact]:
        values = [Fraction(0), *(value for value in (*self.values, *self.second) if value is not None)]
        return self.span or (min(values) // self.step * self.step, (max(values) // self.step + 1) * self.step)

    def blank(self) -> Self:
        if not self.added:
            return self
        values = tuple(None if place in self.added else value for place, value in enumerate(self.values))
        return self._with(values=values, added=(), span=None if self.style == "pie" else self.ends())


class DotPlot(Scale, Addable):
    kind: Literal["dot_plot"] = "dot_plot"
    values: tuple[Exact, ...] = Field((), max_length=60)
    symbol: Literal["dot", "cross"] = "dot"

    def blank(self) -> Self:
        return self._with(values=(), added=False) if self.added else self


class Box(Addable):
    summary: tuple[Exact, Exact, Exact, Exact, Exact]
    """Minimum, lower quartile, median, upper quartile, maximum."""
    name: Words = ""


class BoxPlot(Scale):
    kind: Literal["box_plot"] = "box_plot"
    boxes: tuple[Box, ...] = Field((), max_length=4)

    def blank(self) -> Self:
        return self._with(boxes=tuple(box for box in self.boxes if not box.added))


class Branch(Addable):
    """With `added`, the pupil fills in its probability."""

    text: Words
    probability: Label = ""
    """As printed: 2/6, 0.3 or 30%; ? for an empty box; a letter for an unknown."""
    branches: tuple["Branch", ...] = Field((), max_length=8)

    def blank(self) -> "Branch":
        return Branch(
            text=self.text,
            probability="?" if self.added else self.probability,
            branches=tuple(branch.blank() for branch in self.branches),
        )

    @property
    def paths(self) -> int:
        return sum(branch.paths for branch in self.branches) or 1


class Tree(Picture):
    kind: Literal["tree"] = "tree"
    branches: tuple[Branch, ...] = Field(min_length=1, max_length=8)

    @model_validator(mode="after")
    def _fits_a_page(self) -> Self:
        if sum(branch.paths for branch in self.branches) > 27:
            raise ValueError("a tree diagram has at most 27 paths")
        return self

    def blank(self) -> Self:
        return self._with(branches=tuple(branch.blank() for branch in self.branches))


class Spinner(Picture):
    kind: Literal["spinner"] = "spinner"
    sectors: tuple[Label, ...] = Field(min_length=2, max_length=20)
    """Clockwise from the top. Sectors with the same word have the same fill."""
    weights: tuple[Positive, ...] = ()
    """By default all sectors are equal."""

    @model_validator(mode="after")
    def _weighs_each_sector(self) -> Self:
        if len(self.weights) not in (0, len(self.sectors)):
            raise ValueError("a spinner needs one weight for each sector, or none")
        return self


class Urn(Picture):
    kind: Literal["urn"] = "urn"
    balls: dict[Label, Annotated[int, Field(ge=0, le=30)]] = Field(min_length=1, max_length=20)
    """How many of each sort. Up to two characters are printed on the ball; words go in a legend."""
