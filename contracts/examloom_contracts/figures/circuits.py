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
    """Amperes on an ammeter, volts on a voltmeter, otherwise ohms."""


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
