"""Angle marks and their labels."""

import math
from dataclasses import dataclass

from examloom_document.figures.canvas import THIN, Canvas, Pen, Text, beside
from examloom_document.figures.captions import Caption
from examloom_document.figures.geometry import arc, bearing, heading
from examloom_document.figures.placing import is_free, place


@dataclass(frozen=True)
class Opening:
    vertex: complex
    start: float
    sweep: float
    """Degrees, anticlockwise."""
    arm: float
    """The length of the shorter one."""

    @classmethod
    def between(cls, first: complex, vertex: complex, last: complex, *, reflex: bool = False) -> "Opening":
        start, end = bearing(first - vertex), bearing(last - vertex)
        if (round((end - start) % 360, 3) > 180) != reflex:
            start, end = end, start
        return cls(vertex, start, (end - start) % 360, min(abs(first - vertex), abs(last - vertex)))

    @property
    def bisector(self) -> complex:
        return heading(self.start + self.sweep / 2)


def mark_right_angle(canvas: Canvas, opening: Opening, pen: Pen = THIN) -> None:
    """Germany draws an arc with a dot, Brazil a square with a dot, and English-speaking schools a square."""
    vertex, size = opening.vertex, min(2.8, opening.arm / 2.5)
    first, last = heading(opening.start) * size, heading(opening.start + opening.sweep) * size
    if canvas.locale == "de-DE":
        canvas.line(arc(vertex, size * 1.3, opening.start, opening.sweep), pen)
    else:
        canvas.line([vertex + first, vertex + first + last, vertex + last], pen)
    if not canvas.locale.startswith("en"):
        canvas.spot(vertex + (first + last) / 2, 0.32)


def mark_angle(
    canvas: Canvas, opening: Opening, caption: Caption, pen: Pen, neighbours: int, *, in_corner: bool = False
) -> None:
    """The label stands on the bisector, beyond the arc. Arcs at one vertex alternate in size,
    and keep clear of the mark of a right angle there.
    """
    vertex, way = opening.vertex, opening.bisector
    least = 7.5 if in_corner else 4.6
    radius = min(max(least, 4 / math.radians(opening.sweep or 1)), 9, opening.arm * 0.45) + 1.1 * (
        neighbours % 2
    )
    gaps = [
        radius + 0.7 + step * 0.7 for step in range(40) if step < 3 or radius + step * 0.7 < opening.arm * 0.6
    ]
    turns = (0, opening.sweep / 6, -opening.sweep / 6)
    centres = [beside(caption, vertex, way * heading(turn), gap) for gap in gaps for turn in turns]
    free = [index for index, centre in enumerate(centres) if is_free(canvas, Text(caption, centre).box)][:1]
    if free and caption.runs:
        # In a narrow angle the label moves out, and the arc follows it.
        radius = max(radius, gaps[free[0] // len(turns)] - 2)
    canvas.line(arc(vertex, radius, opening.start, opening.sweep), pen)
    place(canvas, caption, centres[free[0] :] if free else (), vertex + way * radius * 0.75, way * 1j)
