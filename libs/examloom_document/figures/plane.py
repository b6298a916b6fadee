"""Plane figures. Fills come first, then lines, and labels last, when all that they must avoid is known."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from examloom_contracts.figures import (
    Angle,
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
from examloom_contracts.figures.plane import Shape
from examloom_document.figures.angles import Opening, mark_angle, mark_right_angle
from examloom_document.figures.canvas import HEAVY, LINE, NO_PEN, PALE_BLUE, THIN, WHITE, Canvas, Pen
from examloom_document.figures.captions import measure
from examloom_document.figures.coordinates import View, draw_axes, name_end, number_axes, rule_grid, trace
from examloom_document.figures.geometry import DOWN, Box, arc, distance, encloses, unit
from examloom_document.figures.placing import around, name_point, name_side, place

_FILL = "#cfcfcf"
_OUTLINE = Pen(0.42)


@dataclass
class Drawing:
    canvas: Canvas
    plane: Plane
    view: View
    labels: list[Callable[[], None]] = field(default_factory=list)

    def corners(self, shape: Shape) -> list[complex]:
        if not isinstance(shape, Circle):
            return [self.view.at(spot) for spot in shape.spots()]
        start, end = shape.arc or (0, 360)
        centre, view = self.view.at(shape.centre), self.view
        sweep = float((end - start) % 360 or 360)
        rim = arc(centre, shape.radius * view.across, float(start), sweep, view.up / view.across)
        return rim + [centre] * shape.sector

    def pen(self, shape: Shape, pen: Pen = _OUTLINE) -> Pen:
        return (THIN if shape.dashed else pen).styled(added=self.plane.is_added(shape), dashed=shape.dashed)

    def fill(self, shape: Shape) -> None:
        shade = PALE_BLUE if self.plane.is_added(shape) else _FILL
        if isinstance(shape, Cells):
            for x, y in shape.at:
                corners = Box.spanning([self.view.xy(x, y), self.view.xy(x + 1, y + 1)]).corners
                self.canvas.polygon(corners, NO_PEN, shade)
        elif isinstance(shape, Polygon | Circle) and shape.fill != "none":
            self.canvas.polygon(self.corners(shape), NO_PEN, WHITE if shape.fill == "white" else shade)

    def outline(self, shape: Shape) -> None:
        canvas, corners, added = self.canvas, self.corners(shape), self.plane.is_added(shape)
        match shape:
            case Segment():
                self._segment(shape, *corners)
                return
            case Graph() | Polyline():
                pieces = list(trace(self.view, shape)) if isinstance(shape, Graph) else [corners]
                for piece in pieces:
                    canvas.line(piece, self.pen(shape, HEAVY))
                if pieces:
                    self.labels.append(partial(name_end, canvas, shape.label, pieces[-1], added=added))
                return
            case Circle() if shape.arc and not shape.sector:
                canvas.line(corners, self.pen(shape))
            case Polygon() | Circle():
                canvas.polygon(corners, self.pen(shape))
            case Cells():
                corners = self._cells(shape)
            case Dots():
                for corner in corners:
                    canvas.cross(corner, pen=self.pen(shape, LINE))
        if isinstance(shape, Circle) and shape.fill == "none" and not shape.sector:
            at = len(corners) // (2 if shape.arc else 8)
            outward = corners[at] - self.view.at(shape.centre)
            caption = canvas.label(shape.label, added=added)
            self.labels.append(partial(name_side, canvas, caption, corners[at - 1], corners[at + 1], outward))
        elif shape.label and not isinstance(shape, Angle):
            caption, middle = canvas.label(shape.label, added=added), sum(corners) / len(corners)
            centres = [
                middle,
                *around(caption, middle, DOWN, (-1, 0.8, 2) if isinstance(shape, Note) else (-1, 1, 3)),
            ]
            self.labels.append(partial(place, canvas, caption, centres, middle, DOWN))

    def _cells(self, shape: Cells) -> list[complex]:
        """Heavy along the rim and thin inside. Returns the cells' centres."""
        edges = Counter(
            edge
            for x, y in dict.fromkeys(shape.at)
            for edge in (
                (x, y, x + 1, y),
                (x, y + 1, x + 1, y + 1),
                (x, y, x, y + 1),
                (x + 1, y, x + 1, y + 1),
            )
        )
        for (x1, y1, x2, y2), shared in edges.most_common():
            self.canvas.line(
                [self.view.xy(x1, y1), self.view.xy(x2, y2)], THIN if shared > 1 else self.pen(shape)
            )
        return [self.view.xy(x + 0.5, y + 0.5) for x, y in shape.at]

    def _segment(self, segment: Segment, start: complex, end: complex) -> None:
        canvas, way, added = self.canvas, unit(end - start), self.plane.is_added(segment)
        pen = self.pen(segment, THIN if segment.style == "dimension" else _OUTLINE)
        endless = segment.style in ("line", "ray", "mirror")
        drawn = (start, end)
        if endless:
            box = self.view.box.grown(1e-6 if canvas.gridded or self.plane.axes else 6)
            drawn = (
                box.clip(start if segment.style == "ray" else start - 1000 * way, end + 1000 * way) or drawn
            )
        if segment.style in ("arrow", "dimension"):
            canvas.arrow(start + way * (segment.style == "dimension"), end, pen)
        else:
            canvas.line(drawn, replace(pen, dashes=(3, 0.9, 0.5, 0.9)) if segment.style == "mirror" else pen)
        if segment.style == "dimension":
            canvas.arrowhead(start, -way, pen)
        if canvas.locale == "en-US" and not (canvas.gridded or self.plane.axes):
            for tip, direction in ((drawn[1], way), (drawn[0], -way))[
                : {"ray": 1, "line": 2}.get(segment.style, 0)
            ]:
                canvas.arrowhead(tip + direction, direction, pen)
        for index in range(segment.ticks):
            at = (start + end) / 2 + way * (index - (segment.ticks - 1) / 2)
            canvas.line([at - 1.2j * way, at + 1.2j * way], LINE)
        forward = way if (round(way.real, 6), -way.imag) > (0, 0) else -way
        for index in range(segment.parallel):
            share = 0.88 if endless else 0.7 if segment.ticks else 0.5
            at = drawn[0] + share * (drawn[1] - drawn[0]) + forward * index * 1.3
            canvas.line([at - forward * (1.3 + 1j), at, at - forward * (1.3 - 1j)], LINE)
        if endless and segment.length is None:
            self.labels.append(partial(name_end, canvas, segment.label, list(drawn), added=added))
            return
        units = self.plane.unit if segment.unit is None else segment.unit
        caption = canvas.label(measure(segment.label, segment.length, units), added=added)
        self.labels.insert(0, partial(name_side, canvas, caption, start, end, self._outward(start, end)))

    def _outward(self, start: complex, end: complex) -> complex:
        middle, normal = (start + end) / 2, unit(end - start) * 0.5j
        outlines = [self.corners(shape) for shape in self.plane.shapes if isinstance(shape, Polygon)]
        lean = sum(encloses(o, middle - normal) - encloses(o, middle + normal) for o in outlines)
        return lean * normal or middle - self.view.box.centre + 0.01 - 0.02j

    def arms(self, angle: Angle) -> None:
        first, vertex, last = self.corners(angle)
        for end in (first, last):
            if all(distance((vertex + 2 * end) / 3, stroke) > 0.05 for stroke in self.canvas.strokes):
                self.canvas.line([vertex, end], self.pen(angle))

    def angles(self) -> None:
        seen: Counter[complex] = Counter()
        squared: set[complex] = set()
        for angle in sorted(
            (s for s in self.plane.shapes if isinstance(s, Angle)), key=lambda s: not s.right
        ):
            first, vertex, last = self.corners(angle)
            opening, added = (
                Opening.between(first, vertex, last, reflex=angle.reflex),
                self.plane.is_added(angle),
            )
            caption = self.canvas.label(measure(angle.label, angle.degrees, "°"), added=added)
            if angle.right:
                mark_right_angle(self.canvas, opening, THIN.styled(added=added))
                squared.add(vertex)
                corner = vertex + 4 * opening.bisector
                place(
                    self.canvas,
                    caption,
                    around(caption, corner, opening.bisector, [0.7]),
                    corner,
                    opening.bisector,
                )
            else:
                pen = THIN.styled(added=added)
                mark_angle(self.canvas, opening, caption, pen, seen[vertex], in_corner=vertex in squared)
                seen[vertex] += 1

    def points(self) -> None:
        """A corner needs no mark of its own, unless its coordinates are to be read."""
        canvas, plane = self.canvas, self.plane
        corners = {spot for shape in plane.shapes if isinstance(shape, Polygon) for spot in shape.of}
        corners |= {shape.of[1] for shape in plane.shapes if isinstance(shape, Angle)}
        for name in filter(str.isupper, plane.points):
            point, added = self.view.at(name), name in plane.added
            if name in corners and not plane.axes:
                continue
            if canvas.locale in ("de-DE", "en-GB") and all(distance(point, s) > 0.2 for s in canvas.strokes):
                canvas.cross(point, pen=LINE.styled(added=added))
            else:
                canvas.spot(point, added=added)

    def point_names(self) -> None:
        for name in filter(str.isupper, self.plane.points):
            label, point = name[0] + "_" * name[1:2].isdigit() + name[1:], self.view.at(name)
            caption = self.canvas.label(label, 3.4, added=name in self.plane.added)
            name_point(self.canvas, caption, point, point - self.view.box.centre)


def plane(canvas: Canvas, figure: Plane) -> None:
    view = View.of(figure)
    drawing = Drawing(canvas, figure, view)
    canvas.extent += view.box.corners
    canvas.true_size = figure.unit_mm is not None
    for shape in figure.shapes:
        drawing.fill(shape)
    if figure.grid or (figure.axes and figure.grid is None):
        rule_grid(canvas, view)
    if figure.axes:
        draw_axes(canvas, view, figure.axes)
    for shape in figure.shapes:
        drawing.outline(shape)
    for shape in figure.shapes:
        if isinstance(shape, Angle):
            drawing.arms(shape)
    drawing.points()
    drawing.angles()
    drawing.point_names()
    if figure.axes:
        number_axes(canvas, view, figure.axes)
    for write in drawing.labels:
        write()
