"""Facts of a plane figure, and whether its labels and marks fit its coordinates."""

import math
from collections import defaultdict
from fractions import Fraction
from itertools import combinations, pairwise

from examloom_contracts import figures as f
from examloom_contracts.figures.plane import Position, Through
from examloom_notation.tree import Binary, Call, Collection, Gap, Name, Node, Words, names
from examloom_validator.figures.joints import joints
from examloom_validator.figures.reading import (
    Reading,
    amount,
    listed,
    node,
    point,
    read_label,
    rounds_to,
    worth,
)

_MILLIMETRES = {"mm": 1, "cm": 10, "dm": 100, "m": 1000, "km": 1e6, "in": 25.4, "ft": 304.8, "yd": 914.4}
_PAGE = (140, 200)
_CLOSE = 1e-3
"""Coordinates from trigonometry are rounded, so marks are judged to this relative precision."""


def _vector(start: Position, end: Position) -> complex:
    return complex(end[0] - start[0], end[1] - start[1])


def _turn(first: complex, second: complex) -> float:
    return first.real * second.imag - first.imag * second.real


def _title(shape: Through) -> str:
    """ABC, if all its points have names."""
    named = [spot for spot in shape.of if isinstance(spot, str)]
    return "".join(named) if len(named) == len(shape.of) else ""


def _measured(value: float) -> Fraction:
    return Fraction(f"{value:.6f}")


def _distance(start: Position, end: Position) -> Node:
    square = (end[0] - start[0]) ** 2 + (end[1] - start[1]) ** 2
    length = _measured(math.sqrt(square))
    return (
        Call("sqrt", (node(square),)) if length**2 != square and square.denominator <= 10**4 else node(length)
    )


def _label(reading: Reading, label: str, printed: Node | None, measured: Node | None) -> Node | None:
    """States the label's value, and returns what stands at the shape: its number, or else its term."""
    reading.name(label, printed or measured)
    term = read_label(label)
    reading.require(
        (worth(term) is None and names(term)) or isinstance(term, Gap | Words),
        f"The label {label} is a number: give it as length or degrees, which are checked.",
    )
    return printed or (measured if isinstance(term, Gap | Words) else term)


def _segment(reading: Reading, plane: f.Plane, segment: f.Segment) -> None:
    start, end = map(plane.position, segment.of)
    way, title = _vector(start, end), _title(segment)
    if not way:
        reading.faults.append(f"The segment {title} has no length.")
        return
    endless = segment.style in ("line", "mirror")
    reading.count("stroke", listed([point(start), point(end)]))
    reading.count("style", Words(segment.style))
    for name in segment.through:
        share = _vector(start, plane.points[name]) / way
        along = endless or -_CLOSE <= share.real <= (math.inf if segment.style == "ray" else 1 + _CLOSE)
        reading.require(
            abs(share.imag) < _CLOSE and along, f"{name} does not lie on the {segment.style} {title}."
        )
    if endless:
        equation: Node = listed([point(start), point(end)])
        if start[0] != end[0]:
            slope = (end[1] - start[1]) / (end[0] - start[0])
            equation = Binary("+", Binary("*", node(slope), Name("x")), node(start[1] - slope * start[0]))
        reading.count("line", equation)
        reading.name(segment.label, equation)
        return
    unit = plane.unit if segment.unit is None else segment.unit
    printed = amount(segment.length, unit) if segment.length else None
    shown = _label(
        reading, segment.label, printed, amount(_distance(start, end), plane.unit) if plane.to_scale else None
    )
    reading.count("segment", shown)
    if title and shown and (printed or segment.label or title not in reading.facts):
        reading.facts[title] = reading.facts[f"{segment.of[1]}{segment.of[0]}"] = shown
    reading.shows(segment.length)
    if segment.length and plane.to_scale:
        true = abs(way) * (
            _MILLIMETRES[plane.unit] / _MILLIMETRES[unit] if {unit, plane.unit} <= _MILLIMETRES.keys() else 1
        )
        reading.require(
            rounds_to(true, segment.length),
            f"The segment {title} is labelled {float(segment.length):g} but is {true:.4g} long.",
        )


def _angle(reading: Reading, plane: f.Plane, angle: f.Angle) -> None:
    first, vertex, last = map(plane.position, angle.of)
    title = _title(angle)
    if vertex in (first, last):
        reading.faults.append(f"The angle {title} lacks an arm.")
        return
    ratio = _vector(vertex, last) / _vector(vertex, first)
    inner = abs(math.degrees(math.atan2(ratio.imag, ratio.real)))
    true = 360 - inner if angle.reflex else inner
    degrees = angle.degrees or (Fraction(90) if angle.right else None)
    printed = amount(degrees, "°") if degrees else None
    shown = _label(reading, angle.label, printed, amount(_measured(true), "°") if plane.to_scale else None)
    reading.count("angle", shown)
    reading.count("arms", listed(map(point, (first, vertex, last))))
    if title and shown:
        reading.facts[f"angle{title}"] = reading.facts["angle" + "".join(map(str, angle.of[::-1]))] = shown
    reading.shows(degrees)
    if angle.right:
        fits = degrees == 90 and (abs(true - 90) < 0.1 or not plane.to_scale)
        reading.require(fits, f"The angle {title} is marked as right but is {true:.4g}°.")
    elif degrees and plane.to_scale:
        reading.require(
            rounds_to(true, degrees), f"The angle {title} is labelled {float(degrees):g}° but is {true:.4g}°."
        )


def _marks(reading: Reading, plane: f.Plane) -> None:
    equal, parallel = defaultdict(list), defaultdict(list)
    for segment in plane.shapes:
        if isinstance(segment, f.Segment):
            way = _vector(*map(plane.position, segment.of))
            equal[segment.ticks].append(abs(way) if plane.to_scale else float(segment.length or 0))
            parallel[segment.parallel].append(way / (abs(way) or 1))
    for marks in (1, 2, 3):
        lengths = [length for length in equal[marks] if length]
        fits = all(math.isclose(a, b, rel_tol=_CLOSE) for a, b in pairwise(lengths))
        reading.require(fits, "Segments that are marked as equal differ in length.")
        fits = all(abs(_turn(a, b)) < _CLOSE for a, b in pairwise(parallel[marks]))
        reading.require(fits, "Lines that are marked as parallel are not.")


def _polygon(reading: Reading, plane: f.Plane, polygon: f.Polygon) -> None:
    corners = [plane.position(spot) for spot in polygon.of]
    outline = listed(map(point, corners))
    reading.count("polygon", outline)
    reading.count("outline", outline)
    reading.name(polygon.label, outline)
    reading.name(_title(polygon), outline)
    sides = list(pairwise([*corners, corners[0]]))

    def parts(side: tuple[Position, Position], other: tuple[Position, Position]) -> bool:
        first, second = (_turn(_vector(*side), _vector(side[0], end)) for end in other)
        return first * second < -1e-12

    crossed = any(parts(one, other) and parts(other, one) for one, other in combinations(sides, 2))
    area = sum(a[0] * b[1] - a[1] * b[0] for a, b in sides)
    reading.require(area and not crossed, f"The polygon {_title(polygon)} crosses itself or has no area.")
    if polygon.area and plane.to_scale:
        reading.require(
            math.isclose(abs(float(area)) / 2, polygon.area, rel_tol=_CLOSE),
            f"The polygon {_title(polygon)} covers {abs(float(area)) / 2:.4g}, not {float(polygon.area):g}.",
        )


def _circle(reading: Reading, plane: f.Plane, circle: f.Circle) -> None:
    centre = plane.position(circle.centre)
    reading.count("centre", point(centre))
    reading.count("radius", amount(circle.radius, plane.unit) if plane.to_scale else None)
    if circle.sector or not circle.arc:
        reading.count("outline", listed([point(centre)] * circle.sector))
    if circle.arc:
        reading.count("sweep", amount((circle.arc[1] - circle.arc[0]) % 360 or 360, "°"))
    for name in circle.through:
        fits = math.isclose(abs(_vector(centre, plane.points[name])), circle.radius, rel_tol=_CLOSE)
        reading.require(fits, f"{name} does not lie on the circle.")
        if circle.arc:
            way = _vector(centre, plane.points[name])
            turn = (math.degrees(math.atan2(way.imag, way.real)) - circle.arc[0] + 0.1) % 360
            on_arc = turn <= ((circle.arc[1] - circle.arc[0]) % 360 or 360) + 0.2
            reading.require(on_arc, f"{name} lies beyond the end of the arc.")


def _lone_sector(reading: Reading, plane: f.Plane) -> None:
    """With one sector and one angle at its centre, that angle is the sector's or the rest of the turn."""
    circles = [shape for shape in plane.shapes if isinstance(shape, f.Circle)]
    angles = [shape for shape in plane.shapes if isinstance(shape, f.Angle)]
    if len(circles) != 1 or len(angles) != 1 or not plane.to_scale:
        return
    (circle,), (angle,) = circles, angles
    on_rim = all(spot in circle.through for spot in angle.of[::2])
    if circle.sector and circle.arc and angle.degrees and on_rim and angle.of[1] == circle.centre:
        sweep = float((circle.arc[1] - circle.arc[0]) % 360)
        reading.require(
            rounds_to(sweep, angle.degrees) or rounds_to(360 - sweep, angle.degrees),
            f"The sector is labelled {float(angle.degrees):g}° but spans {sweep:g}°.",
        )


def _cells(reading: Reading, shape: f.Cells) -> None:
    cells = set(shape.at)
    reading.require(len(cells) == len(shape.at), "A square is shaded twice.")
    rim = sum(
        (x + dx, y + dy) not in cells for x, y in cells for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
    )
    reading.count("cells", len(cells))
    reading.count("rim", rim)
    reading.count("squares", Collection("set", tuple(map(point, sorted(cells)))))


def _graph(reading: Reading, graph: f.Graph) -> None:
    term = read_label(graph.term)
    reading.count("graph", term)
    reading.name(graph.label, term)
    readable = not isinstance(term, Words | Gap) and names(term) <= {"x", "pi", "e"}
    reading.require(readable, f"The graph's term {graph.term} is not a term in x.")


def _readable(reading: Reading, plane: f.Plane, graph: f.Polyline) -> None:
    """A graph in several pieces has its corners on a grid line or halfway between two."""
    for spot in graph.of if plane.axes and graph.of[2:] and not plane.is_added(graph) else ():
        for value, step in zip(plane.position(spot), plane.steps, strict=True):
            reading.require(value % (step / 2) == 0, f"{value} cannot be read off grid lines {step} apart.")


def _paper(reading: Reading, plane: f.Plane) -> None:
    left, right, bottom, top = plane.frame()
    slack = (right - left + top - bottom) * _CLOSE
    inside = all(
        left - slack <= x <= right + slack and bottom - slack <= y <= top + slack for x, y in plane.reach()
    )
    reading.require(inside, "A part of the figure lies outside its window.")
    x_step, y_step = plane.steps
    distorted = x_step != y_step and any(isinstance(shape, f.Angle | f.Circle) for shape in plane.shapes)
    reading.require(not distorted, "Axes with different scales distort angles and circles.")
    if plane.unit_mm:
        width, height = (right - left) * plane.unit_mm, (top - bottom) * plane.unit_mm * x_step / y_step
        reading.require(
            width <= _PAGE[0] and height <= _PAGE[1], "At true size the figure does not fit the page."
        )
        fits = plane.unit not in ("mm", "cm", "in") or float(plane.unit_mm) == _MILLIMETRES[plane.unit]
        reading.require(fits, f"One {plane.unit} is not {plane.unit_mm} mm on paper.")


def plane(reading: Reading, figure: f.Plane) -> None:
    positions = {name: point(position) for name, position in figure.points.items()}
    reading.facts |= positions
    for shape in figure.shapes:
        reading.shows(shape.label)
        match shape:
            case f.Segment():
                _segment(reading, figure, shape)
            case f.Angle():
                _angle(reading, figure, shape)
            case f.Polygon():
                _polygon(reading, figure, shape)
            case f.Circle():
                _circle(reading, figure, shape)
            case f.Cells():
                _cells(reading, shape)
            case f.Graph():
                _graph(reading, shape)
            case f.Note():
                reading.count("note", read_label(shape.label))
                reading.count("spot", point(figure.position(shape.at)))
            case f.Dots() | f.Polyline():
                corners = [figure.position(spot) for spot in shape.of]
                if isinstance(shape, f.Polyline):
                    _readable(reading, figure, shape)
                reading.count(shape.kind, listed(map(point, corners)))
                reading.series("x", (x for x, _ in corners))
                reading.series("y", (y for _, y in corners))
    for name in ("outline", "stroke", "note", "spot"):
        numbered = (f"{name}{place}" for place in range(1, len(figure.shapes) + 1))
        if members := [reading.facts[each] for each in numbered if each in reading.facts]:
            reading.facts[name + "s"] = listed(members)
    for name, (x, y) in figure.points.items():
        if name[0].isupper():
            reading.state(**{name: positions[name], f"x{name}": x, f"y{name}": y})
    _marks(reading, figure)
    joints(reading, figure)
    _lone_sector(reading, figure)
    _paper(reading, figure)
