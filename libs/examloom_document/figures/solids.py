"""Solids in the schoolbook's oblique view: depth at 45 degrees and half its length, hidden edges dashed."""

import math
from itertools import pairwise

from examloom_contracts.figures import CubeStack, Solid
from examloom_contracts.figures.solids import Measure
from examloom_document.figures.angles import Opening, mark_right_angle
from examloom_document.figures.canvas import DASHED, LINE, PALE, SHADE, THIN, WHITE, Canvas
from examloom_document.figures.captions import measure
from examloom_document.figures.geometry import DOWN, LEFT, RIGHT, UP, arc, dot, heading
from examloom_document.figures.placing import name_side

_BACK = heading(45) / 2
_SQUASH = 0.36
_USUAL: dict[Measure, float] = {"length": 1, "width": 0.7, "height": 0.8, "diameter": 0.8, "top": 0.5}
Edges = dict[Measure, tuple[complex, complex, complex]]
"""For each measure: its two ends, and the side on which its label belongs."""


def _sizes(solid: Solid) -> dict[Measure, float]:
    """Millimetres. In proportion, but never so flat or thin that there is no room for a label."""
    known = {name: float(value) for name, value in solid.measures.items()}
    if "radius" in known:
        known["diameter"] = 2 * known.pop("radius")
    base = known.get("diameter") or known.get("length")
    slant = known.pop("slant", 0)
    if base and slant > base / 2 and not solid.right_angled:
        known.setdefault("height", math.sqrt(slant**2 - base**2 / 4))
    longest = max(known.values(), default=1)
    full = {"cube": 24, "sphere": 30, "cuboid": 36, "cylinder": 32}.get(solid.shape, 42)
    least = {"cuboid": 0.25, "prism": 0.55}.get(solid.shape, 0.45)
    sizes = {
        name: full * max(least, known.get(name, usual * longest) / longest) for name, usual in _USUAL.items()
    }
    if "top" in known and "length" in known:
        sizes["top"] = sizes["length"] * known["top"] / known["length"]
    return sizes


def _polyhedron(canvas: Canvas, near: list[complex], far: list[complex]) -> None:
    """A prism, or with one far corner a pyramid. `near` runs anticlockwise as seen from outside."""
    far = far * len(near) if len(far) == 1 else far
    walls = [[near[n], near[n - 1], far[n - 1], far[n]] for n in range(len(near))]
    seen: dict[frozenset[complex], bool] = {}
    for face in (near, far[::-1], *walls):
        edges = [(a, b) for a, b in pairwise([*face, face[0]]) if a != b]
        faces_reader = sum(dot(a * -1j, b) for a, b in edges) > 1e-6
        for edge in map(frozenset, edges):
            seen[edge] = seen.get(edge, False) or faces_reader
    for edge, visible in sorted(seen.items(), key=lambda item: item[1]):
        canvas.line(sorted(edge, key=lambda end: (end.real, end.imag)), LINE if visible else DASHED)


def _height(canvas: Canvas, solid: Solid, foot: complex, top: complex) -> Edges:
    if "height" in solid.named:
        canvas.line([foot, top], DASHED)
        mark_right_angle(canvas, Opening(foot, 0, 90, 5))
    return {"height": (foot, foot + 0.8 * (top - foot), LEFT)}


def _prism(canvas: Canvas, solid: Solid, sizes: dict[Measure, float]) -> Edges:
    length, rise, back = complex(sizes["length"]), sizes["height"] * UP, sizes["width"] * _BACK
    if solid.shape == "prism":
        # At 45 degrees the hidden edge would run along the triangle's left side.
        back *= heading(-22)
    elif solid.shape == "cube":
        rise, back = length * UP, length * _BACK
    top = length if solid.shape != "prism" else sizes["top"] if "top" in solid.named else 0
    left = rise + (0 if solid.right_angled else (length - top) / 2)
    front = list(dict.fromkeys([0j, length, left + top, left]))
    _polyhedron(canvas, front, [corner + back for corner in front])
    edges: Edges = {
        "length": (0j, length, DOWN),
        "width": (length, length + back, RIGHT + DOWN),
        "height": (0j, rise, LEFT),
        "top": (left + back, left + top + back, UP),
        "slant": (length + back, left + top + back, RIGHT + UP),
    }
    if solid.right_angled:
        mark_right_angle(canvas, Opening(0j, 0, 90, 6))
    elif solid.shape == "prism":
        edges |= _height(canvas, solid, complex(left.real), left)
    return edges


def _pyramid(canvas: Canvas, solid: Solid, sizes: dict[Measure, float]) -> Edges:
    length, back = complex(sizes["length"]), sizes["width"] * _BACK
    foot = (length + back) / 2
    apex, side = foot + sizes["height"] * UP, length + back / 2
    _polyhedron(canvas, [0j, back, length + back, length], [apex])
    if "slant" in solid.named:
        canvas.line([apex, side], THIN)
    if "height" in solid.named:
        canvas.line([foot, side], DASHED)
    edges: Edges = {"length": (0j, length, DOWN), "width": (length, length + back, RIGHT + DOWN)}
    edges["slant"] = ((apex + side) / 2, side, LEFT)
    return edges | _height(canvas, solid, foot, apex)


def _regular(canvas: Canvas, solid: Solid, sides: int) -> Edges:
    # Turned a little, so that no edge hides behind another.
    turns = (heading(-90 - 360 * (n + 0.5) / sides + 50 / sides) for n in range(sides))
    base = [15 * complex(turn.real, turn.imag * 0.4) for turn in turns]
    if solid.shape == "pyramid":
        _polyhedron(canvas, base, [30 * UP])
        return _height(canvas, solid, 0j, 30 * UP)
    _polyhedron(canvas, base, [corner + 26 * UP for corner in base])
    right = max(base, key=lambda corner: corner.real)
    return {"height": (right, right + 26 * UP, RIGHT)}


def _round(canvas: Canvas, solid: Solid, sizes: dict[Measure, float]) -> Edges:
    ball = solid.shape in ("sphere", "hemisphere")
    radius, top = 17 if ball else sizes["diameter"] / 2, sizes["height"] * UP
    centre = top if solid.shape == "cylinder" else 0j
    # A cone's outline touches its base a little behind the ends of the diameter.
    tangent = math.degrees(math.asin(min(1, radius * _SQUASH / abs(top)))) if solid.shape == "cone" else 0
    rim = arc(0j, radius, 180 - tangent, 180 + 2 * tangent, _SQUASH)
    canvas.line(arc(0j, radius, tangent, 180 - 2 * tangent, _SQUASH), DASHED)
    canvas.line(rim)
    edges: Edges = {
        "radius": (centre, centre + radius, UP),
        "diameter": (centre - radius, centre + radius, UP),
    }
    if ball:
        canvas.line(arc(0j, radius, 0, 360 if solid.shape == "sphere" else 180))
    elif solid.shape == "cone":
        canvas.line([rim[0], top, rim[-1]])
        edges["slant"] = (rim[-1], top, RIGHT)
        edges |= _height(canvas, solid, 0j, top)
    else:
        canvas.line([rim[0], *arc(top, radius, 180, 360, _SQUASH)])
        canvas.line([rim[-1], top + radius])
        edges["height"] = (rim[-1], top + radius, RIGHT)
    for name in ("radius", "diameter"):
        if name in solid.named:
            canvas.line(edges[name][:2], THIN)
            canvas.spot(centre, 0.45)
    return edges


def solid(canvas: Canvas, figure: Solid) -> None:
    if figure.sides:
        edges = _regular(canvas, figure, figure.sides)
    else:
        draw = {"cube": _prism, "cuboid": _prism, "prism": _prism, "pyramid": _pyramid}.get(
            figure.shape, _round
        )
        edges = draw(canvas, figure, _sizes(figure))
    for name, (start, end, side) in edges.items():
        text = measure(figure.labels.get(name, ""), figure.measures.get(name), figure.unit)
        name_side(canvas, canvas.label(text), start, end, side)


def cube_stack(canvas: Canvas, stack: CubeStack) -> None:
    """From the back to the front, so that nearer cubes cover farther ones."""
    rows = stack.heights
    side = min(7, 45 / max(len(rows), *map(len, rows), *map(max, rows)))
    back, up = side * _BACK, side * UP
    for depth, row in enumerate(rows):
        for column, height in enumerate(row):
            for level in range(height):
                corner = column * side + level * up - depth * back
                if level == height - 1:
                    canvas.polygon([corner + up + way for way in (0, side, side + back, back)], LINE, WHITE)
                if level >= (*row, 0)[column + 1]:
                    canvas.polygon([corner + side + way for way in (0, back, back + up, up)], LINE, SHADE)
                if level >= (*(*rows, ())[depth + 1], *[0] * len(row))[column]:
                    canvas.rectangle(corner, side + up, LINE, PALE)
