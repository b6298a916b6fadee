"""Bar charts, line graphs, histograms, pie charts, pictograms and tallies."""

import math
from fractions import Fraction
from itertools import pairwise

from examloom_contracts.figures import Chart
from examloom_document.figures.canvas import (
    DARK,
    GRID,
    HEAVY,
    LINE,
    PALE,
    PALE_BLUE,
    SHADE,
    THIN,
    WHITE,
    Canvas,
)
from examloom_document.figures.captions import SMALL, Caption, local, measure, numeral, words
from examloom_document.figures.geometry import DOWN, LEFT, RIGHT, UP, arc, heading
from examloom_document.figures.placing import around, place
from examloom_document.figures.scales import thinned, ticks

FILLS = (SHADE, WHITE, "#808080", PALE, DARK, "#9d9d9d")
"""Greys that a photocopier keeps apart from their neighbours."""
_ROW = 8


def _amount(canvas: Canvas, chart: Chart, value: Fraction, *, added: bool = False) -> Caption:
    return canvas.label(measure("", value, chart.unit), SMALL, added=added)


def _categories(canvas: Canvas, chart: Chart, slot: float) -> None:
    """Names too long for their column alternate between lines."""
    if chart.style == "histogram":
        names = [canvas.label(numeral(edge), SMALL) for edge in chart.edges]
    else:
        names = [words(name, SMALL) for name in chart.categories]
    lines = math.ceil((max(name.width for name in names) + 1) / slot)
    for index, (name, x) in enumerate(zip(names, _columns(chart, slot), strict=False)):
        centre = x if chart.style == "histogram" else x + slot / 2
        canvas.line([complex(centre), complex(centre, 1)], THIN)
        canvas.write(name, complex(centre, 3.2 + index % lines * 3.6))


def _columns(chart: Chart, slot: float) -> list[float]:
    """Where each column starts, and where the last one ends."""
    if chart.style != "histogram":
        return [index * slot for index in range(len(chart.values) + 1)]
    scale = slot * len(chart.values) / (chart.edges[-1] - chart.edges[0])
    return [5 + (edge - chart.edges[0]) * scale for edge in chart.edges]


def _on_axes(canvas: Canvas, chart: Chart) -> None:
    low, high = chart.ends()
    levels = ticks(low, high, chart.step)
    pitch = min(7, max(40, min(60, 4 * (len(levels) - 1))) / (len(levels) - 1))
    widest = max((words(name, SMALL).width for name in chart.categories), default=0)
    slot = min(145 / len(chart.values), max(15 if chart.second else 11, widest + 2))
    columns = _columns(chart, slot)
    right = columns[-1] + 2

    def level(value: Fraction) -> complex:
        return float((value - low) / chart.step) * pitch * UP

    for tick in levels:
        canvas.line([level(tick), level(tick) + right], GRID)
    for tick in thinned(levels, pitch, 3.8):
        canvas.line([level(tick) - 1, level(tick)], THIN)
        canvas.write(canvas.label(numeral(tick), SMALL), level(tick), LEFT, 1.8)
    base = level(min(high, max(low, Fraction(0))))
    tops: list[tuple[complex, Fraction, bool]] = []
    for number, series in enumerate((chart.values, chart.second)):
        for index, (value, (start, end)) in enumerate(zip(series, pairwise(columns), strict=False)):
            if value is None:
                continue
            added = not number and index in chart.added
            tops.append(((start + end) / 2 + level(value), value, added))
            if chart.style == "line":
                continue
            width = (
                end - start if chart.style == "histogram" else min(9, slot * (0.36 if chart.second else 0.6))
            )
            left = (start + end) / 2 + (width * (number - 1) if chart.second else -width / 2)
            canvas.rectangle(
                left + base,
                width + level(value) - base,
                LINE.styled(added=added),
                PALE_BLUE if added else FILLS[number],
            )
            tops[-1] = (left + width / 2 + level(value), value, added)
    if chart.style == "line":
        _lines(canvas, chart, tops)
    canvas.arrow(0j, level(high) + 4 * UP)
    canvas.line([base, base + right])
    _categories(canvas, chart, slot)
    canvas.gridded = True
    for top, value, added in tops if chart.show_values else ():
        caption, side = _amount(canvas, chart, value, added=added), DOWN if value < 0 else UP
        place(canvas, caption, around(caption, top, side, (1, 1.6, 2.4)), top, side)
    title = words(chart.y_title, SMALL)
    canvas.write(title, level(high) + 4 * UP + max(0, title.width / 2 - 6), UP)
    canvas.write(words(chart.x_title, SMALL), complex(right / 2, canvas.bounds().bottom), DOWN, 1.5)
    for number, name in enumerate(chart.series if chart.second else ()):
        key = level(high) + right + 3 + (2 + 5 * number) * DOWN
        if chart.style == "line":
            canvas.line([key, key + 6], HEAVY.styled(dashed=bool(number)))
        else:
            canvas.rectangle(key + 3 - 1.5j, 3 + 3j, LINE, FILLS[number])
        canvas.write(words(name, SMALL), key + 6, RIGHT, 1.5)


def _lines(canvas: Canvas, chart: Chart, tops: list[tuple[complex, Fraction, bool]]) -> None:
    first = len(tops) - len(chart.second)
    for number, series in enumerate((tops[:first], tops[first:])):
        for (start, _, start_added), (end, _, end_added) in pairwise(series):
            canvas.line([start, end], HEAVY.styled(added=start_added or end_added, dashed=bool(number)))
        for point, _, added in series:
            canvas.spot(point, 0.75, added=added)


def neighbouring_fill(index: int, count: int) -> str:
    """Round a circle, the last fill differs from the first."""
    return FILLS[2 if index == count - 1 and index and index % len(FILLS) == 0 else index % len(FILLS)]


def _pie(canvas: Canvas, chart: Chart) -> None:
    radius = 19
    canvas.circle(0j, radius)
    if None in chart.values:
        canvas.line([0j, radius * UP])
        canvas.spot(0j)
        return
    values = [value or Fraction(0) for value in chart.values]
    start, names = 90.0, []
    for index, (name, value) in enumerate(zip(chart.categories, values, strict=True)):
        sweep, added = float(360 * value / (sum(values) or 1)), index in chart.added
        if sweep:
            rim = arc(0j, radius, start, -sweep)
            canvas.polygon([0j, *rim], LINE.styled(added=added), neighbouring_fill(index, len(values)))
            amount = local(measure("", value, chart.unit), canvas.locale)
            names.append(
                (
                    words(f"{name}: {amount}" if chart.show_values else name, added=added),
                    heading(start - sweep / 2),
                )
            )
        start -= sweep
    for caption, way in names:
        place(canvas, caption, list(around(caption, way * radius, way, [1.5]))[:3], way * radius, way)


def _symbols(canvas: Canvas, count: Fraction, start: complex, *, added: bool) -> None:
    pen, fill = LINE.styled(added=added), PALE_BLUE if added else SHADE
    for index in range(math.ceil(count)):
        centre, share = start + 2.5 + 6.2 * index, min(1.0, float(count - index))
        if share == 1:
            canvas.circle(centre, 2.5, pen, fill)
        else:
            canvas.polygon([centre, *arc(centre, 2.5, 90, 360 * share)], pen, fill)


def _strokes(canvas: Canvas, count: Fraction, start: complex, *, added: bool) -> None:
    """Brazil bundles five as a square with its diagonal."""
    square = [(2j, -2j), (-2j, 4 - 2j), (4 - 2j, 4 + 2j), (4 + 2j, 2j), (2j, 4 - 2j)]
    gate = [*((1.4 * n - 2.3j, 1.4 * n + 2.3j) for n in range(4)), (-0.8 + 1.6j, 5 - 1.6j)]
    for index in range(int(count)):
        ends = (square if canvas.locale == "pt-BR" else gate)[index % 5]
        canvas.line([start + 0.5 + index // 5 * 8 + end for end in ends], LINE.styled(added=added))


def _in_rows(canvas: Canvas, chart: Chart) -> None:
    tally, most = chart.style == "tally", chart.ends()[1]
    names = [words(name) for name in chart.categories]
    left = max(name.width for name in names) + 4
    width = max(30, math.ceil(most / 5) * 8 + 4 if tally else float(most / chart.step) * 6.2 + 3)
    for index, (name, value) in enumerate(zip(names, chart.values, strict=True)):
        middle, added = (index + 0.5) * _ROW * DOWN, index in chart.added
        canvas.rectangle(index * _ROW * DOWN, complex(-left, _ROW), THIN)
        canvas.rectangle(index * _ROW * DOWN, complex(width, _ROW), THIN)
        canvas.write(name, middle - left, RIGHT, 2)
        if value is not None:
            (_strokes if tally else _symbols)(
                canvas, value if tally else value / chart.step, middle + 2, added=added
            )
        if chart.show_values:
            canvas.rectangle(index * _ROW * DOWN + width, complex(14, _ROW), THIN)
            if value is not None:
                canvas.write(_amount(canvas, chart, value, added=added), middle + width + 7)
    if not tally:
        key = complex(-left, len(names) * _ROW + 4.5)
        _symbols(canvas, Fraction(1), key, added=False)
        canvas.write(
            words(" ".join(["=", local(numeral(chart.step), canvas.locale), *chart.series[:1]])),
            key + 5,
            RIGHT,
            1.5,
        )


def chart(canvas: Canvas, figure: Chart) -> None:
    {"pie": _pie, "pictogram": _in_rows, "tally": _in_rows}.get(figure.style, _on_axes)(canvas, figure)
    bounds = canvas.bounds()
    canvas.write(words(figure.title, bold=True), complex(bounds.centre.real, bounds.top), UP, 2)
