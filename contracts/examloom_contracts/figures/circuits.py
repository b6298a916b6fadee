"""Circuit diagrams: one source, and components in series and in parallel."""

from typing import Annotated, Literal

from pydantic import Field

from examloom_contracts.base import Model
from examloom_contracts.figures.base import Label, Picture, Positive


class Component(Model):
    kind: Literal["lamp", "resistor", "open_switch", "closed_switch", "ammeter", "voltmeter", "motor"]
    label: Label = ""
    """Such as R_1."""
    value: Positive | None = None

    @property
    def unit(self) -> str:
        return {"ammeter": "A", "voltmeter": "V"}.get(self.kind, "Ω")


class Parallel(Model):
    kind: Literal["parallel"] = "parallel"
    branches: tuple[Annotated[tuple[Component, ...], Field(max_length=3)], ...] = Field(
        min_length=2, max_length=4
    )
    """An empty branch is a bare wire."""


class Circuit(Picture):
    kind: Literal["circuit"] = "circuit"
    voltage: Positive | None = None
    label: Label = ""
    """Of the source, such as U."""
    series: tuple[Annotated[Component | Parallel, Field(discriminator="kind")], ...] = Field(
        min_length=1, max_length=5
    )

    @property
    def components(self) -> list[Component]:
        """From left to right, and within a parallel section from the top."""
        sections = (part.branches if isinstance(part, Parallel) else ((part,),) for part in self.series)
        return [component for branches in sections for branch in branches for component in branch]
