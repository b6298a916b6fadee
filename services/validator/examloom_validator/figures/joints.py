"""Whether the lines and marks of a plane figure meet where they are meant to."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from examloom_contracts import figures as f
from examloom_contracts.figures.plane import Shape, Through
from examloom_validator.figures.reading import Reading

_CLOSE = 2e-3
Stroke = tuple[complex, complex]


def _spots(plane: f.Plane, shape: Through) -> list[complex]:
    return [complex(*plane.position(spot)) for spot in shape.of]


def _strokes(plane: f.Plane, but: Shape) -> Iterator[Stroke]:
    for shape in plane.shapes:
        if isinstance(shape, f.Segment | f.Polygon | f.Polyline) and shape is not but:
            spots = _spots(plane, shape)
            closed = [*spots, spots[0]] if isinstance(shape, f.Polygon) else spots
            yield from ((start, end) for start, end in pairwise(closed) if start != end)


def _is_in_line(spot: complex, stroke: Stroke) -> bool:
    return abs(((spot - stroke[0]) / (stroke[1] - stroke[0])).imag) < _CLOSE


def _marks_lie_on_lines(reading: Reading, plane: f.Plane) -> None:
    for angle in plane.shapes:
        if isinstance(angle, f.Angle) and angle.right:
            first, vertex, last = _spots(plane, angle)
            through = [stroke for stroke in _strokes(plane, angle) if _is_in_line(vertex, stroke)]
            drawn = all(any(_is_in_line(end, stroke) for stroke in through) for end in (first, last))
            reading.require(drawn, "A right angle is marked between arms that are not drawn.")


def _helpers_end_on_lines(reading: Reading, plane: f.Plane) -> None:
    """A dashed line in a polygon, such as a height, runs from side to side."""
    for segment in plane.shapes:
        if isinstance(segment, f.Segment) and segment.dashed and segment.style == "segment":
            strokes = list(_strokes(plane, segment))
            ends = [
                end
                for spot, end in zip(segment.of, _spots(plane, segment), strict=True)
                if not isinstance(spot, str)
            ]
            joined = all(any(_is_in_line(end, stroke) for stroke in strokes) for end in ends)
            reading.require(joined, "A dashed line ends in the open.")


def _namesakes_are_equal(reading: Reading, plane: f.Plane) -> None:
    lengths = defaultdict(list)
    for segment in plane.shapes:
        if isinstance(segment, f.Segment) and segment.style == "segment" and segment.label.isalpha():
            start, end = _spots(plane, segment)
            lengths[segment.label].append(abs(end - start))
    for label, found in lengths.items():
        equal = math.isclose(min(found), max(found), rel_tol=_CLOSE)
        reading.require(equal, f"The segments labelled {label} differ in length.")


def joints(reading: Reading, plane: f.Plane) -> None:
    """Axes, graphs and circles give a line other places to end, so such figures are left alone."""
    kinds = {shape.kind for shape in plane.shapes}
    if plane.to_scale:
        _namesakes_are_equal(reading, plane)
    if "polygon" in kinds and not plane.axes and not kinds & {"circle", "graph", "cells"}:
        _marks_lie_on_lines(reading, plane)
        _helpers_end_on_lines(reading, plane)
