"""Figures as data. The drawing and the proof are both derived from it."""

from typing import Literal

from examloom_contracts.base import Model


class Table(Model):
    kind: Literal["table"] = "table"
    alt: str = ""
    header: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...]


Figure = Table
