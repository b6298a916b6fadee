"""Chooses the drawing for each kind of figure."""

from collections.abc import Callable
from typing import Any

from examloom_contracts.base import Locale
from examloom_contracts.errors import Refusal
from examloom_contracts.figures import Figure, Row
from examloom_document.figures import chance, charts, circuits, manipulatives, plane, scales, solids, written
from examloom_document.figures.canvas import Canvas
from examloom_document.figures.captions import words
from examloom_document.figures.describing import alt_text
from examloom_document.figures.markup import markup
from examloom_notation.tree import NotationError


def _row(canvas: Canvas, row: Row) -> None:
    sheets = [draw(figure, canvas.locale) for figure in row.figures]
    boxes = [sheet.bounds() for sheet in sheets]
    height = max(box.bottom - box.top for box in boxes)
    sizes = [complex(box.right - box.left, height + 4 * row.lettered) for box in boxes]
    # Coins and counters have gaps of their own, from which the gap between two figures must differ.
    loose = any(figure.kind in ("money", "counters", "base_ten") for figure in row.figures)
    corners = manipulatives.flow(sizes, 16 if loose else 6)
    for letter, sheet, box, size, corner in zip(row.by_letter, sheets, boxes, sizes, corners, strict=True):
        foot = corner + complex(size.real / 2, height)
        canvas.paste(sheet, foot - complex(box.centre.real, box.bottom))
        canvas.write(words(letter * row.lettered, 3.6, bold=True), foot + 3.6j)


_DRAWINGS: dict[str, Callable[[Canvas, Any], None]] = {
    "number_line": scales.number_line,
    "row": _row,
    "gauge": scales.gauge,
    "dot_plot": scales.dot_plot,
    "box_plot": scales.box_plot,
    "ruler": scales.ruler,
    "fraction_model": manipulatives.fraction_model,
    "clock": manipulatives.clock,
    "counters": manipulatives.counters,
    "base_ten": manipulatives.base_ten,
    "money": manipulatives.money,
    "number_wall": manipulatives.number_wall,
    "written": written.written,
    "plane": plane.plane,
    "solid": solids.solid,
    "cube_stack": solids.cube_stack,
    "chart": charts.chart,
    "tree": chance.tree,
    "spinner": chance.spinner,
    "urn": chance.urn,
    "circuit": circuits.circuit,
}


def draw(figure: Figure, locale: Locale) -> Canvas:
    if figure.kind == "table":
        raise TypeError("A table is written as Markdown, not drawn.")
    canvas = Canvas(locale)
    try:
        _DRAWINGS[figure.kind](canvas, figure)
    except NotationError as error:
        raise Refusal("bad_figure", f"A graph cannot be drawn. {error}") from error
    return canvas


def svg(figure: Figure, locale: Locale) -> str:
    """Sized in millimetres, at most 170 wide. Print it unscaled: some figures are to be measured."""
    return markup(draw(figure, locale), alt_text(figure, locale))
