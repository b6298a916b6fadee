"""Solids in oblique view."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from examloom_contracts.figures.base import Label, Picture, Positive, Words

Measure = Literal["length", "width", "height", "radius", "diameter", "slant", "top"]
_MEASURES: dict[str, set[Measure]] = {
    "cube": {"length"},
    "cuboid": {"length", "width", "height"},
    "prism": {"length", "width", "height", "slant", "top"},
    "pyramid": {"length", "width", "height", "slant"},
    "cylinder": {"radius", "diameter", "height"},
    "cone": {"radius", "diameter", "height", "slant"},
    "sphere": {"radius", "diameter"},
    "hemisphere": {"radius", "diameter"},
}


class Solid(Picture):
    """`length` runs across the page and `width` into it. A prism shows its triangle or trapezium in front."""

    kind: Literal["solid"] = "solid"
    shape: Literal["cube", "cuboid", "prism", "pyramid", "cylinder", "cone", "sphere", "hemisphere"]
    measures: dict[Measure, Positive] = {}
    """Those that are printed."""
    labels: dict[Measure, Label] = {}
    """Names of measures, such as h: printed alone for an unknown one."""
    unit: Words = ""
    right_angled: bool = False
    """A prism's front has a right angle; otherwise it is symmetric."""
    sides: int | None = Field(None, ge=3, le=8)
    """An upright prism or a pyramid on a regular polygon, of which only the height can be labelled."""

    @property
    def named(self) -> set[Measure]:
        return {*self.measures, *self.labels}

    @model_validator(mode="after")
    def _has_these_measures(self) -> Self:
        allowed = {"height"} if self.sides else _MEASURES[self.shape]
        if not self.named <= allowed:
            raise ValueError(f"this {self.shape} has only these measures: {', '.join(sorted(allowed))}")
        if self.sides and self.shape not in ("prism", "pyramid"):
            raise ValueError("only a prism or a pyramid has a number of sides")
        return self


class CubeStack(Picture):
    kind: Literal["cube_stack"] = "cube_stack"
    heights: tuple[
        Annotated[tuple[Annotated[int, Field(ge=0, le=10)], ...], Field(min_length=1, max_length=10)], ...
    ] = Field(min_length=1, max_length=10)
    """The building plan: cubes on each square, back row first."""
