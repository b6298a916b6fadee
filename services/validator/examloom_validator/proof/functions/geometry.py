"""Points, lines and polygons in the plane. A line is two of its points, a polygon its corners in order."""

from itertools import combinations

from examloom_validator.proof.algebra.limits import Undefined, spend
from examloom_validator.proof.algebra.powers import (
    absolute,
    inverse_trigonometric,
    square_root,
    trigonometric,
)
from examloom_validator.proof.algebra.terms import DEGREE, ZERO, Term
from examloom_validator.proof.functions import Point, function
from examloom_validator.proof.values import Several, Worth, as_items, as_term

ORIGIN = (ZERO, ZERO)


def _from_to(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


def _dot(u: Point, v: Point) -> Term:
    return u[0] * v[0] + u[1] * v[1]


def _cross(u: Point, v: Point) -> Term:
    return u[0] * v[1] - u[1] * v[0]


def _direction(line: list[Point]) -> Point:
    if len(line) != 2 or distance(*line).is_zero:
        raise Undefined("a line needs two different points")
    return _from_to(*line)


def _edges(corners: tuple[Point, ...]) -> list[tuple[Point, Point]]:
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


@function
def x_of(point: Point) -> Term:
    return point[0]


@function
def y_of(point: Point) -> Term:
    return point[1]


@function
def quadrant(point: Point) -> int:
    """0 on an axis."""
    return {(1, 1): 1, (-1, 1): 2, (-1, -1): 3, (1, -1): 4}.get((point[0].sign, point[1].sign), 0)


@function
def distance(first: Point, second: Point) -> Term:
    return square_root(_dot(_from_to(first, second), _from_to(first, second)))


@function
def midpoint(first: Point, second: Point) -> Point:
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2


@function
def angle(first: Point, corner: Point, last: Point) -> Term:
    """At the middle point, from 0° to 180°."""
    u, v = _from_to(corner, first), _from_to(corner, last)
    return inverse_trigonometric("cos", _dot(u, v) / square_root(_dot(u, u) * _dot(v, v)))


@function
def area(*corners: Point) -> Term:
    return absolute(sum((_cross(*edge) for edge in _edges(corners)), ZERO)) / 2


@function
def sides(*corners: Point) -> list[Term]:
    return [distance(*edge) for edge in _edges(corners)]


@function
def angles(*corners: Point) -> list[Term]:
    """The interior angle at each corner."""
    turning = sum((_cross(*edge) for edge in _edges(corners)), ZERO).sign
    found = []
    for place, corner in enumerate(corners):
        before, after = corners[place - 1], corners[(place + 1) % len(corners)]
        reflex = _cross(_from_to(before, corner), _from_to(corner, after)).sign == -turning
        found.append(DEGREE * 360 - angle(before, corner, after) if reflex else angle(before, corner, after))
    return found


@function
def perimeter(*corners: Point) -> Term:
    return sum(sides(*corners), ZERO)


@function
def collinear(*points: Point) -> bool:
    return all(
        _cross(_from_to(points[0], a), _from_to(points[0], b)).is_zero for a, b in combinations(points, 2)
    )


@function
def parallel(first: list[Point], second: list[Point]) -> bool:
    return _cross(_direction(first), _direction(second)).is_zero


@function
def perpendicular(first: list[Point], second: list[Point]) -> bool:
    return _dot(_direction(first), _direction(second)).is_zero


@function
def crossing(first: list[Point], second: list[Point]) -> Point:
    u, v = _direction(first), _direction(second)
    share = _cross(_from_to(first[0], second[0]), v) / _cross(u, v)
    return first[0][0] + u[0] * share, first[0][1] + u[1] * share


@function
def foot(point: Point, line: list[Point]) -> Point:
    """Of the perpendicular from the point."""
    u = _direction(line)
    return crossing(line, [point, (point[0] - u[1], point[1] + u[0])])


def _mapped(shape: Worth, matrix: tuple[Point, Point], centre: Point, shift: Point = ORIGIN) -> Worth:
    items = as_items(shape)
    if isinstance(shape, Several) and all(isinstance(item, Several) for item in items):
        return Several(shape.kind, tuple(_mapped(item, matrix, centre, shift) for item in items))
    x, y = map(as_term, items)
    offset = _from_to(centre, (x, y))
    return Several("tuple", tuple(_dot(matrix[n], offset) + centre[n] + shift[n] for n in (0, 1)))


@function
def dilate(shape: Worth, factor: Term, centre: Point = ORIGIN) -> Worth:
    """A shape is a point or a list of points."""
    return _mapped(shape, ((factor, ZERO), (ZERO, factor)), centre)


@function
def translate(shape: Worth, shift: Point) -> Worth:
    return _mapped(shape, ((Term.of(1), ZERO), (ZERO, Term.of(1))), ORIGIN, shift)


@function
def rotate(shape: Worth, turn: Term, centre: Point = ORIGIN) -> Worth:
    """Anticlockwise."""
    sine, cosine = trigonometric("sin", turn), trigonometric("cos", turn)
    return _mapped(shape, ((cosine, -sine), (sine, cosine)), centre)


@function
def reflect(shape: Worth, line: list[Point]) -> Worth:
    x, y = _direction(line)
    cosine, sine = (x * x - y * y) / (x * x + y * y), x * y * 2 / (x * x + y * y)
    return _mapped(shape, ((cosine, sine), (sine, -cosine)), line[0])


def _scales(first: list[Point], second: list[Point]) -> list[Term]:
    """The squared scale factor of each way to lay the first polygon on the second."""

    def lengths(corners: list[Point]) -> list[Term]:
        return [_dot(_from_to(a, b), _from_to(a, b)) for a, b in combinations(corners, 2)]

    spend(len(first) ** 3)
    if len(first) != len(second):
        return []
    ours, found = lengths(first), []
    for corners in (second, second[::-1]):
        for start in range(len(corners)):
            theirs = lengths(corners[start:] + corners[:start])
            if all((a * theirs[0]).equals(b * ours[0]) for a, b in zip(ours, theirs, strict=True)):
                found.append(theirs[0] / ours[0])
    return found


@function
def congruent(first: list[Point], second: list[Point]) -> bool:
    return any(scale.equals(1) for scale in _scales(first, second))


@function
def similar(first: list[Point], second: list[Point]) -> bool:
    return bool(_scales(first, second))


@function
def same_polygon(first: list[Point], second: list[Point]) -> bool:
    """From any corner, in either direction."""
    orders = [way[start:] + way[:start] for way in (second, second[::-1]) for start in range(len(second))]
    return len(first) == len(second) and any(
        all(distance(a, b).is_zero for a, b in zip(first, order, strict=True)) for order in orders
    )


@function
def rotational_order(*corners: Point) -> int:
    return len(_scales(list(corners), list(corners))) - symmetry_axes(*corners)


@function
def symmetry_axes(*corners: Point) -> int:
    marks = [mark for pair in zip(angles(*corners), sides(*corners), strict=True) for mark in pair]
    size = len(marks)
    return sum(
        all(marks[(axis + n) % size].equals(marks[axis - n]) for n in range(size // 2 + 1))
        for axis in range(size // 2)
    )
