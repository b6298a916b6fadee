"""Where a plane's coordinates fall on paper, and its grid, axes and graphs."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, product

from examloom_contracts.figures import Axes, Graph, Plane
from examloom_contracts.figures.plane import Spot
from examloom_document.figures.canvas import GRID, THIN, Canvas, Pen, beside
from examloom_document.figures.captions import SMALL, numeral, words
from examloom_document.figures.geometry import DOWN, LEFT, RIGHT, UP, Box, distance
from examloom_document.figures.placing import around, fit, place
from examloom_document.figures.scales import thinned
from examloom_document.figures.terms import function_of

_WIDTHS = {"small": 38, "medium": 58, "large": 90}
_SAMPLES = 400


@dataclass(frozen=True)
class View:
    plane: Plane
    across: float
    up: float
    """Millimetres for one unit."""

    @classmethod
    def of(cls, plane: Plane) -> "View":
        left, right, bottom, top = plane.frame()
        x_step, y_step = plane.steps
        columns, rows = float((right - left) / x_step) or 1e-9, float((top - bottom) / y_step) or 1e-9
        wanted = _WIDTHS[plane.size]
        if plane.unit_mm:
            cell = float(plane.unit_mm * x_step)
        elif plane.axes or plane.grid:
            cell = min(10, max(5, wanted // max(columns, rows))) if plane.axes or plane.size == "large" else 5
            cell = min(cell, 145 / columns, 120 / rows)
        else:
            cell = min(wanted / columns, 0.65 * wanted / rows)
        return cls(plane, cell / x_step, cell / y_step)

    def xy(self, x: float | Fraction, y: float | Fraction) -> complex:
        return complex(x * self.across, -y * self.up)

    def at(self, spot: Spot) -> complex:
        return self.xy(*self.plane.position(spot))

    @property
    def box(self) -> Box:
        left, right, bottom, top = self.plane.frame()
        return Box.spanning([self.xy(left, top), self.xy(right, bottom)])

    @property
    def crossing(self) -> tuple[Fraction, Fraction]:
        """Of the axes: the origin, or the window's edge where that leaves the origin out."""
        left, right, bottom, top = self.plane.frame()
        return Fraction(0) if left <= 0 <= right else left, Fraction(0) if bottom <= 0 <= top else bottom

    def grid_values(self) -> tuple[list[Fraction], list[Fraction]]:
        left, right, bottom, top = self.plane.frame()
        xs, ys = (
            [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
            for low, high, step in ((left, right, self.plane.steps[0]), (bottom, top, self.plane.steps[1]))
        )
        return xs, ys


def rule_grid(canvas: Canvas, view: View) -> None:
    left, right, bottom, top = view.plane.frame()
    xs, ys = view.grid_values()
    for x in xs:
        canvas.line([view.xy(x, bottom), view.xy(x, top)], GRID)
    for y in ys:
        canvas.line([view.xy(left, y), view.xy(right, y)], GRID)
    canvas.gridded = True


def draw_axes(canvas: Canvas, view: View, axes: Axes) -> None:
    box, origin = view.box, view.xy(*view.crossing)
    pen = Pen(0.3)
    canvas.arrow(complex(box.left, origin.imag), complex(box.right + 4, origin.imag), pen)
    canvas.arrow(complex(origin.real, box.bottom), complex(origin.real, box.top - 4), pen)
    xs, ys = view.grid_values()
    for x in xs:
        canvas.line([view.xy(x, view.crossing[1]) + way for way in (0.6j, -0.6j)], THIN)
    for y in ys:
        canvas.line([view.xy(view.crossing[0], y) + way for way in (0.6, -0.6)], THIN)
    across, up = words(axes.x_title), words(axes.y_title)
    if across.width < 8:
        canvas.write(across, complex(box.right + 4, origin.imag), RIGHT, 0.8)
    else:
        canvas.write(
            across, complex(box.right + 4 - across.width / 2, max(box.bottom, origin.imag + 4)), DOWN, 1.4
        )
    canvas.write(up, complex(origin.real + max(0, up.width / 2 - 6), box.top - 4), UP, 0.9)


def number_axes(canvas: Canvas, view: View, axes: Axes) -> None:
    """A number gives way to a line: it shifts, changes sides, or leaves the scale to its neighbours."""
    x0, y0 = view.crossing
    origin, cell = view.xy(x0, y0), view.across * axes.x_step
    for values, side, skipped in zip(view.grid_values(), (DOWN, LEFT), (x0, y0), strict=True):
        captions = {value: canvas.label(numeral(value), SMALL) for value in values}
        room = max(c.width + 0.7 if side == DOWN else c.height + 1.2 for c in captions.values())
        for value in thinned(values, cell, room) if len(values) > 1 else values:
            if value == skipped and x0 == y0 == 0:
                continue
            point = view.xy(value, y0) if side == DOWN else view.xy(x0, value)
            tries = product((side, -side), (0, 0.7j * side, -0.7j * side, 1.5j * side, -1.5j * side))
            fit(
                canvas,
                captions[value],
                (beside(captions[value], point + shift, way, 1.2) for way, shift in tries),
            )
    if x0 == y0 == 0:
        zero = words("0", SMALL)
        fit(canvas, zero, [beside(zero, origin, LEFT + DOWN, 1.3)])


def _thin_out(corners: list[complex]) -> list[complex]:
    """Drops the corners that a straight stroke passes anyway."""
    chord = (corners[0], corners[-1])
    far, index = max(((distance(c, chord), i) for i, c in enumerate(corners[1:-1], 1)), default=(0, 0))
    if far < 0.02:
        return [corners[0], corners[-1]]
    return _thin_out(corners[: index + 1])[:-1] + _thin_out(corners[index:])


def trace(view: View, graph: Graph) -> Iterator[list[complex]]:
    """The graph's unbroken pieces inside the window."""
    function, box = function_of(graph.term), view.box
    left, right, _, _ = view.plane.frame()
    start = float(left if graph.start is None else graph.start)
    end = float(right if graph.end is None else graph.end)
    xs = [start + (end - start) * n / _SAMPLES for n in range(_SAMPLES + 1)]
    piece: list[complex] = []
    for (x1, y1), (x2, y2) in pairwise((x, function(x)) for x in xs):
        # At a pole the value between two samples is not between theirs.
        steady = abs(y2 - y1) * view.up < 1 or min(y1, y2) <= function((x1 + x2) / 2) <= max(y1, y2)
        stroke = box.clip(view.xy(x1, y1), view.xy(x2, y2)) if steady and math.isfinite(y1 + y2) else None
        if piece and (stroke is None or abs(stroke[0] - piece[-1]) > 1e-6):
            yield _thin_out(piece)
            piece = []
        if stroke:
            piece += stroke[1:] if piece else stroke
    if piece:
        yield _thin_out(piece)


def name_end(canvas: Canvas, label: str, corners: list[complex], *, added: bool) -> None:
    """Names a line or a curve where it ends."""
    caption = canvas.label(label, added=added)
    ends = ((corners[-1], corners[-1] - corners[-2]), (corners[0], corners[0] - corners[1]))
    centres = (centre for end, way in ends for centre in around(caption, end, way, (1, 2)))
    place(canvas, caption, centres, *ends[0])
