"""Figures along a numbered axis: number lines, dot plots, box plots and rulers."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction

from examloom_contracts.figures import BoxPlot, DotPlot, Gauge, Interval, Jump, NumberLine, Ruler
from examloom_contracts.figures.arithmetic import Scale
from examloom_document.figures.canvas import (
    BLACK,
    DARK,
    GRID,
    HEAVY,
    LINE,
    NO_PEN,
    PALE,
    PALE_BLUE,
    SHADE,
    THIN,
    WHITE,
    Canvas,
    Pen,
    beside,
)
from examloom_document.figures.captions import SIZE, SMALL, numeral, words
from examloom_document.figures.geometry import DOWN, LEFT, RIGHT, UP, arc
from examloom_document.figures.placing import name_side, place

Locate = Callable[[Fraction], complex]
_OVERHANG = 6


def ticks(start: Fraction, end: Fraction, step: Fraction) -> list[Fraction]:
    return [start + index * step for index in range(int((end - start) / step) + 1)]


def thinned(values: Sequence[Fraction], pitch: float, room: float) -> list[Fraction]:
    """The roundest of evenly spaced values, such that each has `room` when they lie `pitch` apart."""
    step = values[1] - values[0]
    strides = [stride for stride in range(1, len(values)) if stride * pitch >= room]
    for stride in strides:
        leap = stride * step
        digits = str(leap.numerator * 10**9 // leap.denominator).rstrip("0")
        if stride == 1 or digits in ("1", "2", "5") or (leap.denominator == 1 and step.denominator > 1):
            chosen = [value for value in values if value % leap == 0]
            return chosen if len(chosen) > 1 else list(values[::stride])
    return list(values[:: strides[0]]) if strides else [values[0], values[-1]]


def _tick_text(value: Fraction, scale: Scale) -> str:
    if scale.notation == "percent":
        return numeral(value * 100) + "%"
    if scale.notation == "decimal" or value.denominator == 1:
        return numeral(value)
    if scale.notation == "unreduced":
        denominator = math.lcm(scale.step.denominator, value.denominator)
        return f"{value * denominator}/{denominator}"
    if scale.notation == "mixed" and abs(value) > 1:
        return f"{int(value)} {abs(value) % 1}"
    return str(value)


def _axis(canvas: Canvas, scale: Scale, asked: Collection[Fraction] = (), *, ruled: float = 0) -> Locate:
    values = ticks(scale.start, scale.end, scale.step)
    captions = {value: canvas.label(_tick_text(value, scale)) for value in values}
    room = max(caption.width for caption in captions.values()) + 1.6
    length = min(144, max(80, (len(values) - 1) * max(9, room)))
    pitch = length * float(scale.step / (scale.end - scale.start))

    def locate(value: Fraction) -> complex:
        return complex(length * (value - scale.start) / (scale.end - scale.start))

    if scale.numbered is not None:
        numbered = list(scale.numbered)
    else:
        regular = values[:: scale.every] if scale.every else thinned(values, pitch, room)
        numbered = [value for value in regular if value not in asked]
        numbered = numbered if len(numbered) > 1 else regular
    for value in values if ruled else ():
        canvas.line([locate(value), locate(value) + ruled * UP], GRID)
    for value in sorted({*values, *numbered}):
        round_one = pitch < 5 and value % (5 * scale.step) == 0 and 10 % scale.step.denominator == 0
        whole = scale.step < 1 and value.denominator == 1
        reach = 1.9 if value in numbered or whole else 1.5 if round_one else 1.1
        canvas.line([locate(value) + reach * UP, locate(value) + reach * DOWN], THIN if reach < 1.9 else LINE)
    canvas.arrow(complex(-_OVERHANG if scale.start else 0), complex(length + _OVERHANG))
    if scale.start and canvas.locale == "en-US":
        canvas.arrowhead(complex(-_OVERHANG - 1), LEFT)
    shown = [canvas.label(_tick_text(value, scale)) for value in numbered]
    depth = max((caption.height for caption in shown), default=0)
    for value, caption in zip(numbered, shown, strict=True):
        canvas.write(caption, locate(value) + (2.7 + depth / 2) * DOWN)
    canvas.write(words(scale.title), length / 2 + (3.4 + depth) * DOWN, DOWN)
    return locate


def _interval(canvas: Canvas, interval: Interval, line: NumberLine, locate: Locate) -> None:
    pen = Pen(0.9).styled(added=interval.added)
    start = locate(line.start) - _OVERHANG - 1 if interval.start is None else locate(interval.start)
    end = locate(line.end) + _OVERHANG + 1 if interval.end is None else locate(interval.end)
    canvas.line([start + 2 * (interval.start is None), end - 2 * (interval.end is None)], pen)
    for value, point, is_open, way in (
        (interval.start, start, interval.start_open, LEFT),
        (interval.end, end, interval.end_open, RIGHT),
    ):
        if value is None:
            canvas.arrowhead(point, way, pen)
        else:
            canvas.circle(point, 1.25, Pen(0.45, pen.colour), WHITE if is_open else pen.colour)


def _jump(canvas: Canvas, jump: Jump, locate: Locate) -> complex:
    start, end = locate(jump.start), locate(jump.end)
    radius = abs(end - start) / 2 or 0.1
    rise = min(radius * 0.8, 3.5 + radius * 0.12)
    curve = arc((start + end) / 2 + 2 * UP, radius, 165, -150, rise / radius)[
        :: 1 if jump.end > jump.start else -1
    ]
    pen = THIN.styled(added=jump.added)
    canvas.line(curve, pen)
    canvas.arrowhead(curve[-1] + (0.4 if jump.end > jump.start else -0.4) + 0.3j, curve[-1] - curve[-2], pen)
    return (start + end) / 2 + (2 + rise) * UP


def number_line(canvas: Canvas, line: NumberLine) -> None:
    asked = {m.at for m in line.markers if m.label and not m.added and not any(map(str.isdigit, m.label))}
    locate = _axis(canvas, line, asked)
    # Pupils draw above the line, so a bare one keeps that room.
    canvas.extent.append(7 * UP)
    for interval in line.intervals:
        _interval(canvas, interval, line, locate)
    summits = [_jump(canvas, jump, locate) for jump in line.jumps]
    for marker in line.markers:
        canvas.spot(locate(marker.at), 0.85, added=marker.added)
    for jump, summit in zip(line.jumps, summits, strict=True):
        name_side(canvas, canvas.label(jump.label, added=jump.added), summit - 3, summit + 3, UP)
    for marker in line.markers:
        caption, point = canvas.label(marker.label, added=marker.added), locate(marker.at)
        place(canvas, caption, [beside(caption, point, UP, 2.7)], point + UP, UP)


def dot_plot(canvas: Canvas, plot: DotPlot) -> None:
    locate = _axis(canvas, plot)
    spacing = min(3.4, max(1.6, abs(locate(plot.start + plot.step))))
    canvas.extent.append((3 + spacing * (1 if plot.values else 7)) * UP)
    for value, count in Counter(plot.values).items():
        for level in range(count):
            centre = locate(value) + (4 + level * spacing) * UP
            if plot.symbol == "cross":
                canvas.cross(centre, spacing / 3.2, LINE.styled(added=plot.added))
            else:
                canvas.spot(centre, spacing / 3, added=plot.added)


def box_plot(canvas: Canvas, plot: BoxPlot) -> None:
    locate = _axis(canvas, plot, ruled=4 + 11 * max(1, len(plot.boxes)))
    for row, box in enumerate(reversed(plot.boxes)):
        least, lower, median, upper, most = (locate(value) + (8 + 11 * row) * UP for value in box.summary)
        pen = HEAVY.styled(added=box.added)
        canvas.line([least, most], pen)
        canvas.rectangle(lower - 3.2j, upper - lower + 6.4j, pen, PALE_BLUE if box.added else PALE)
        for point, reach in ((least, 2j), (median, 3.2j), (most, 2j)):
            canvas.line([point - reach, point + reach], pen)
        canvas.write(words(box.name), (8 + 11 * row) * UP, LEFT, 2)


def gauge(canvas: Canvas, figure: Gauge) -> None:
    values = ticks(figure.start, figure.end, figure.step)
    height = min(75, max(40, 1.5 * len(values)))
    fill, jug = PALE_BLUE if figure.added else SHADE, figure.style == "jug"

    def level(value: Fraction) -> complex:
        return height * float((value - figure.start) / (figure.end - figure.start)) * UP

    width, top, floor = 24 if jug else 3, (height + 4) * UP, 0 if jug and not figure.start else 4j
    if figure.value is not None:
        surface = level(figure.value)
        canvas.rectangle(floor, surface - floor - width, NO_PEN, fill)
        canvas.line([surface, surface - width], HEAVY.styled(added=figure.added))
    if jug:
        canvas.line([top, floor, floor - width, top - width], HEAVY)
        canvas.line(arc(top / 2 - width, 8, 90, 180, 1.4), HEAVY)
    else:
        canvas.line([floor, *arc(top - 1.5, 1.5, 0, 180), floor - width])
        canvas.circle(floor - 1.5 + 2.2j, 2.8, LINE, fill)
    pitch = abs(level(values[1]))
    regular = values[:: figure.every] if figure.every else thinned(values, pitch, 6)
    numbered = regular if figure.numbered is None else figure.numbered
    for value in values:
        canvas.line([level(value), level(value) + (3 if value in numbered else 1.6)], THIN)
    for value in numbered:
        canvas.write(canvas.label(_tick_text(value, figure), SMALL), level(value), RIGHT, 3.8)
    canvas.write(words(figure.title), top - 1j, RIGHT, 3)


def ruler(canvas: Canvas, figure: Ruler) -> None:
    canvas.true_size = True
    size = 10 if figure.unit == "cm" else 25.4
    canvas.rectangle(-3.5 + 0j, complex(figure.length * size + 7, 13), LINE)
    for index in range(figure.length * figure.divisions + 1):
        at = Fraction(index, figure.divisions)
        reach = {1: 4.5, 2: 3.4, 4: 2.6}.get(at.denominator, 2)
        canvas.line([complex(at * size), complex(at * size, reach)], Pen(0.25 if reach > 3 else 0.16))
    for number in range(figure.length + 1):
        canvas.write(words(str(number), SIZE), complex(number * size, 6.8))
    canvas.write(words(figure.unit, SMALL), -2.5 + 10.6j, RIGHT, 0)
    canvas.extent.append(7 * UP)
    if figure.end is None:
        return
    start, end = complex(figure.start * size, -4), complex(figure.end * size, -4)
    for point in (start, end):
        canvas.line([point, point + 4j], Pen(0.2, BLACK, (0.6, 0.5)))
    if figure.thing == "line" or figure.added:
        for corners in ([start, end], [start - 1.2j, start + 1.2j], [end - 1.2j, end + 1.2j]):
            canvas.line(corners, HEAVY.styled(added=figure.added))
    elif figure.thing == "strip":
        canvas.rectangle(start - 2.2j, end - start + 4.4j, THIN, SHADE)
    else:
        nose = min(7, abs(end - start) / 3)
        canvas.rectangle(start - 2.2j, end - nose - start + 4.4j, THIN, SHADE)
        canvas.line([start, end - nose], THIN)
        canvas.polygon([end - nose - 2.2j, end, end - nose + 2.2j], THIN, WHITE)
        canvas.polygon([end - nose / 3 - 0.73j, end, end - nose / 3 + 0.73j], THIN, DARK)
