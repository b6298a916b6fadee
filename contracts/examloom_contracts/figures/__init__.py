"""Figures as data. The drawing and the proof are both derived from it; docs/figures.md is the reference."""

from typing import Annotated

from pydantic import Field

from examloom_contracts.figures.arithmetic import (
    BaseTen,
    Clock,
    Counters,
    FractionModel,
    Gauge,
    Interval,
    Jump,
    Marker,
    Money,
    NumberLine,
    NumberWall,
    Ruler,
)
from examloom_contracts.figures.circuits import Circuit, Component, Parallel
from examloom_contracts.figures.data import Box, BoxPlot, Branch, Chart, DotPlot, Spinner, Table, Tree, Urn
from examloom_contracts.figures.plane import (
    Angle,
    Axes,
    Cells,
    Circle,
    Dots,
    Graph,
    Note,
    Plane,
    Polygon,
    Polyline,
    Segment,
)
from examloom_contracts.figures.rows import Row, Single
from examloom_contracts.figures.solids import CubeStack, Solid
from examloom_contracts.figures.written import Written

Figure = Annotated[Table | Row | Single, Field(discriminator="kind")]

__all__ = [
    "Angle",
    "Axes",
    "BaseTen",
    "Box",
    "BoxPlot",
    "Branch",
    "Cells",
    "Chart",
    "Circle",
    "Circuit",
    "Clock",
    "Component",
    "Counters",
    "CubeStack",
    "DotPlot",
    "Dots",
    "Figure",
    "FractionModel",
    "Gauge",
    "Graph",
    "Interval",
    "Jump",
    "Marker",
    "Money",
    "Note",
    "NumberLine",
    "NumberWall",
    "Parallel",
    "Plane",
    "Polygon",
    "Polyline",
    "Row",
    "Ruler",
    "Segment",
    "Solid",
    "Spinner",
    "Table",
    "Tree",
    "Urn",
    "Written",
]
