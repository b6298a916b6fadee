"""Several figures side by side, to be compared or chosen from."""

from string import ascii_uppercase
from typing import Annotated, Literal, Self

from pydantic import Field

from examloom_contracts.figures.arithmetic import (
    BaseTen,
    Clock,
    Counters,
    FractionModel,
    Gauge,
    Money,
    NumberLine,
    NumberWall,
    Ruler,
)
from examloom_contracts.figures.base import Picture
from examloom_contracts.figures.circuits import Circuit
from examloom_contracts.figures.data import BoxPlot, Chart, DotPlot, Spinner, Tree, Urn
from examloom_contracts.figures.plane import Plane
from examloom_contracts.figures.solids import CubeStack, Solid
from examloom_contracts.figures.written import Written

Single = (
    NumberLine | Gauge | FractionModel | Clock | Counters | BaseTen | Money | Ruler | NumberWall | Written
    | Plane | Solid | CubeStack | Chart | DotPlot | BoxPlot | Tree | Spinner | Urn | Circuit
)  # fmt: skip


class Row(Picture):
    kind: Literal["row"] = "row"
    figures: tuple[Annotated[Single, Field(discriminator="kind")], ...] = Field(min_length=2, max_length=8)
    lettered: bool = True
    """A, B, C, … stand beneath the figures."""

    @property
    def by_letter(self) -> dict[str, Single]:
        return dict(zip(ascii_uppercase, self.figures, strict=False))

    def blank(self) -> Self:
        return self._with(figures=tuple(figure.blank() for figure in self.figures))
