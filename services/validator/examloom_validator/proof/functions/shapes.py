"""Kinds of shape and their properties, judged as closely as a drawing allows.

Constructed points have irrational coordinates, which a figure rounds. So these functions use floats.
"""

import cmath
import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import combinations

from examloom_validator.proof.algebra.limits import Undecided, spend
from examloom_validator.proof.algebra.terms import DEGREE, Term
from examloom_validator.proof.functions import Point, function
from examloom_validator.proof.values import Several, Worth, as_term

_CLOSE = 1e-5
_BY_CORNERS = {"circle": 0, "triangle": 3, "quadrilateral": 4, "pentagon": 5, "hexagon": 6, "heptagon": 7}
_BY_CORNERS |= {"octagon": 8}
Corners = Sequence[complex]


def _spot(point: Point) -> complex:
    return complex(point[0].real, point[1].real)


def _corners(points: list[Point]) -> Corners:
    spend(len(points) ** 2)
    return [_spot(point) for point in points]


def _equal(*sizes: complex) -> bool:
    return all(abs(size - sizes[0]) < _CLOSE for size in sizes)


def _ways(corners: Corners) -> list[complex]:
    return [after - before for before, after in zip(corners, [*corners[1:], *corners[:1]], strict=True)]


def _angles(corners: Corners) -> list[float]:
    """The interior angle at the start of each side."""
    ways = _ways(corners)
    turns = [math.degrees(cmath.phase(way / ways[place - 1])) for place, way in enumerate(ways)]
    return [180 - math.copysign(1, sum(turns)) * turn for turn in turns]


def _parallel_pairs(corners: Corners) -> int:
    return sum(_equal((one / other).imag, 0) for one, other in combinations(_ways(corners), 2))


def _marks(corners: Corners) -> list[float]:
    """Angle, side, angle, side: these fix a polygon but for its place."""
    return [mark for pair in zip(_angles(corners), map(abs, _ways(corners)), strict=True) for mark in pair]


def _fits(first: Corners, second: Corners) -> int:
    """In how many ways the first lies on the second, corner after corner in the given order."""
    ours, theirs = _marks(first), _marks(second)
    starts = range(0, len(theirs), 2) if len(ours) == len(theirs) else ()
    return sum(all(map(_equal, ours, theirs[start:] + theirs[:start])) for start in starts)


def _has_twin_sides(c: Corners) -> bool:
    p, q, r, s = map(abs, _ways(c))
    return (_equal(p, q) and _equal(r, s)) or (_equal(q, r) and _equal(s, p))


_OF_ANY: dict[str, Callable[[Corners], bool]] = {
    "equal_sides": lambda c: _equal(*map(abs, _ways(c))),
    "equal_angles": lambda c: _equal(*_angles(c)),
    "regular": lambda c: _equal(*map(abs, _ways(c))) and _equal(*_angles(c)),
    "line_symmetric": lambda c: _fits(c, c[::-1]) > 0,
    "point_symmetric": lambda c: _fits(c, c) % 2 == 0,
}
_OF_TRIANGLES: dict[str, Callable[[Corners], bool]] = {
    "equilateral": _OF_ANY["equal_sides"],
    "isosceles": lambda c: any(_equal(abs(a), abs(b)) for a, b in combinations(_ways(c), 2)),
    "scalene": lambda c: not _OF_TRIANGLES["isosceles"](c),
    "acute": lambda c: max(_angles(c)) < 90 - _CLOSE,
    "right": lambda c: _equal(max(_angles(c)), 90),
    "obtuse": lambda c: max(_angles(c)) > 90 + _CLOSE,
}
_OF_QUADRILATERALS: dict[str, Callable[[Corners], bool]] = {
    "square": _OF_ANY["regular"],
    "rectangle": _OF_ANY["equal_angles"],
    "rhombus": _OF_ANY["equal_sides"],
    "parallelogram": lambda c: _parallel_pairs(c) == 2,
    "trapezoid": lambda c: _parallel_pairs(c) > 0,
    "kite": _has_twin_sides,
    "equal_diagonals": lambda c: _equal(abs(c[2] - c[0]), abs(c[3] - c[1])),
    "perpendicular_diagonals": lambda c: _equal(((c[2] - c[0]) / (c[3] - c[1])).real, 0),
    "bisecting_diagonals": lambda c: _equal(c[0] + c[2], c[1] + c[3]),
    "equal_opposite_sides": lambda c: all(_equal(*map(abs, _ways(c)[n::2])) for n in (0, 1)),
}
# One of every family of triangles and of convex quadrilaterals, with no property beyond its family's.
_SPECIMENS: Sequence[Corners] = (
    (0, 2, 1 + 3**0.5 * 1j), (0, 2, 1 + 3j), (0, 2, 1 + 1j), (0, 4, 2 + 1j),
    (0, 4, 3j), (0, 5, 2 + 4.5j), (0, 4, -1 + 1j),
    (0, 1, 1 + 1j, 1j), (0, 2, 2 + 1j, 1j), (2, 1j, -2, -1j), (0, 3, 4 + 1j, 1 + 1j),
    (0, 4, 3 + 1j, 1 + 1j), (0, 5, 3 + 1j, 1 + 1j), (3, 1j, -2, -1j),
    (0, 3 - 1j, 5, 4j), (0, 4, 3 + 4j, 3j), (0, 6, 5 + 3j, 1 + 2j),
)  # fmt: skip


def _is(corners: Corners, kind: str) -> bool:
    if kind in _BY_CORNERS:
        return len(corners) == _BY_CORNERS[kind]
    for count, tests in ((3, _OF_TRIANGLES), (4, _OF_QUADRILATERALS), (max(3, len(corners)), _OF_ANY)):
        if kind in tests:
            return len(corners) == count and tests[kind](corners)
    raise Undecided(f"there is no kind of shape called {kind}")


@function
def is_kind(outline: list[Point], kind: str) -> bool:
    """A family holds its special cases: a square is a rectangle, a kite and a trapezoid."""
    return _is(_corners(outline), kind)


@function
def shape_name(outline: list[Point]) -> str:
    """The narrowest family of a quadrilateral, and otherwise the name by the number of corners."""
    corners = _corners(outline)
    families = ("square", "rectangle", "rhombus", "parallelogram", "trapezoid", "kite", *_BY_CORNERS)
    return next((kind for kind in families if _is(corners, kind)), "polygon")


def _specimens(kinds: Iterable[str]) -> list[Corners]:
    spend(len(_SPECIMENS))
    return [corners for corners in _SPECIMENS if all(_is(corners, kind) for kind in kinds)]


@function
def every(*kinds: str) -> bool:
    """Whether each triangle or quadrilateral of all the kinds but the last is of the last kind too."""
    return all(_is(corners, kinds[-1]) for corners in _specimens(kinds[:-1]))


@function
def some(*kinds: str) -> bool:
    return bool(_specimens(kinds))


@function
def right_angles(outline: list[Point]) -> int:
    return sum(_equal(size, 90) for size in _angles(_corners(outline)))


@function
def parallel_pairs(outline: list[Point]) -> int:
    return _parallel_pairs(_corners(outline))


@function
def mirror_lines(outline: list[Point]) -> int:
    corners = _corners(outline)
    return _fits(corners, corners[::-1])


@function
def turn_order(outline: list[Point]) -> int:
    corners = _corners(outline)
    return _fits(corners, corners)


@function
def covers(first: list[Point], second: list[Point]) -> bool:
    """Whether one polygon can be laid on the other, turned over if need be."""
    ours, theirs = _corners(first), _corners(second)
    return bool(_fits(ours, theirs) or _fits(ours, theirs[::-1]))


@function
def is_mirror_line(line: list[Point], outline: list[Point]) -> bool:
    (start, end), corners = _corners(line), _corners(outline)
    images = [start + ((corner - start) / (end - start)).conjugate() * (end - start) for corner in corners]
    orders = [[*corners[place::-1], *corners[:place:-1]] for place in range(len(corners))]
    return any(all(map(_equal, images, order)) for order in orders)


@function
def measured_length(first: Point, second: Point) -> Fraction:
    return Fraction(f"{abs(_spot(second) - _spot(first)):.5f}")


@function
def measured_gap(point: Point, line: list[Point]) -> Fraction:
    """From the point to the line."""
    start, end = _corners(line)
    return Fraction(f"{abs(((_spot(point) - start) / (end - start)).imag * (end - start)):.5f}")


@function
def measured_angle(first: Point, corner: Point, last: Point) -> Term:
    turn = cmath.phase((_spot(last) - _spot(corner)) / (_spot(first) - _spot(corner)))
    return DEGREE * Term.of(Fraction(f"{abs(math.degrees(turn)):.4f}"))


@function
def near(first: Worth, second: Worth) -> bool:
    """For numbers, points and polygons."""
    if isinstance(first, Several) and isinstance(second, Several):
        return len(first.items) == len(second.items) and all(map(near, first.items, second.items))
    return math.fabs((as_term(first) - as_term(second)).real) < 10 * _CLOSE


@function
def triangle_count(lengths: list[Fraction], sizes: list[Fraction]) -> int:
    """How many triangles fit sides a, b, c and angles α, β, γ in degrees; 0 marks what is not given.

    The result is 0, 1 or 2, or 3 for endlessly many.
    """
    sides = [place for place, length in enumerate(lengths) if length]
    corners = [place for place, size in enumerate(sizes) if size]
    if len(lengths) != 3 or len(sizes) != 3 or len(sides) + len(corners) != 3:
        raise Undecided("a triangle is described by three of its six measures")
    if len(sides) == 3:
        return int(2 * max(lengths) < sum(lengths))
    if not sides:
        return 3 * (sum(sizes) == 180)
    if len(sides) == 1 or corners[0] not in sides or sum(sizes) >= 180:
        return int(sum(sizes) < 180)
    facing, size = lengths[corners[0]], math.radians(sizes[corners[0]])
    beside = sum(lengths) - facing
    square = facing**2 - (beside * math.sin(size)) ** 2
    roots = {0.0} if _equal(square, 0) else {sign * math.sqrt(square) for sign in (1, -1) if square > 0}
    return sum(beside * math.cos(size) + root > _CLOSE for root in roots)


@function
def angle_pair(first: list[Point], second: list[Point]) -> str:
    """The name of two angles, each given by three points with the vertex in the middle."""
    (a, here, b), (c, there, d) = _corners(first), _corners(second)
    ours = [(end - here) / abs(end - here) for end in (a, b)]
    theirs = [(end - there) / abs(end - there) for end in (c, d)]
    alike, opposed = (sum(_equal(u, sign * v) for u in ours for v in theirs) for sign in (1, -1))
    names = {(0, 2): "vertical", (1, 1): "adjacent"}
    if not _equal(here, there):
        names = {(2, 0): "corresponding", (0, 2): "alternate"}
    return names.get((alike, opposed), "none")
