"""Reads a figure of any kind."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from examloom_contracts.base import Locale
from examloom_contracts.figures import Figure, Row
from examloom_notation.tree import Node
from examloom_validator.figures import arithmetic, circuits, data, plane, solids, written
from examloom_validator.figures.reading import Reading


def _row(reading: Reading, row: Row) -> None:
    for letter, figure in row.by_letter.items():
        member = _read(figure, reading.locale)
        reading.facts |= {f"{letter}_{name}": fact for name, fact in member.facts.items()}
        reading.numbers += member.numbers
        reading.faults += [f"{letter}: {fault}" for fault in member.faults]


_READERS: dict[str, Callable[[Reading, Any], None]] = {
    "number_line": arithmetic.number_line,
    "row": _row,
    "gauge": arithmetic.gauge,
    "fraction_model": arithmetic.fraction_model,
    "clock": arithmetic.clock,
    "counters": arithmetic.counters,
    "base_ten": arithmetic.base_ten,
    "money": arithmetic.money,
    "ruler": arithmetic.ruler,
    "number_wall": arithmetic.number_wall,
    "written": written.written,
    "plane": plane.plane,
    "solid": solids.solid,
    "cube_stack": solids.cube_stack,
    "table": data.table,
    "chart": data.chart,
    "dot_plot": data.dot_plot,
    "box_plot": data.box_plot,
    "tree": data.tree,
    "spinner": data.spinner,
    "urn": data.urn,
    "circuit": circuits.circuit,
}


def _read(figure: Figure, locale: Locale | None) -> Reading:
    reading = Reading(locale)
    _READERS[figure.kind](reading, figure)
    return reading


def facts(figure: Figure, locale: Locale | None = None) -> dict[str, Node]:
    """What a check's `@name` stands for. The locale is that of a table's cells."""
    return _read(figure, locale).facts


def numbers(figure: Figure, locale: Locale | None = None) -> list[Fraction]:
    """The sizes of the numbers printed as data. Of an axis, only the ends or the chosen ticks count."""
    return _read(figure, locale).numbers


def faults(figure: Figure, locale: Locale | None = None) -> list[str]:
    """Where the figure disagrees with its own numbers, or cannot be read."""
    return list(dict.fromkeys(_read(figure, locale).faults))


def completion_faults(figure: Figure | None, answer_figure: Figure | None) -> list[str]:
    """The pupil's figure must be the key's without what the pupil adds."""
    if figure is None:
        return []
    if figure != figure.blank():
        return ["The pupil's figure already shows what the pupil is to add."]
    if answer_figure is None or answer_figure.kind != figure.kind:
        return []
    if answer_figure == answer_figure.blank():
        return ["The key's figure marks nothing as added."]
    if answer_figure.blank().model_copy(update={"alt": figure.alt}) != figure:
        return ["The key's figure does not start from the pupil's figure."]
    return []
