"""A stock of polygons with corners on the grid, and what can be counted on them."""

from collections.abc import Callable, Sequence
from itertools import combinations

from examloom_contracts.figures import Circle, Plane, Polygon
from examloom_contracts.figures.plane import Shape
from examloom_designer.kit import Draw
from examloom_designer.skills.shapes.sketch import around, at, bearing, polar, sketch, spots, squared

Corners = Sequence[complex]
QUADRILATERALS = ("square", "rectangle", "rhombus", "parallelogram", "trapezoid", "kite")
BY_CORNERS = {3: "triangle", 4: "quadrilateral", 5: "pentagon", 6: "hexagon", 7: "heptagon", 8: "octagon"}
_STOCK: dict[str, Callable[[int, int], Sequence[tuple[int, int]]]] = {
    "square": lambda a, b: ((0, 0), (b + 2, 0), (b + 2, b + 2), (0, b + 2)),
    "rectangle": lambda a, b: ((-a, -b), (a, -b), (a, b), (-a, b)),
    "rhombus": lambda a, b: ((a, 0), (0, b), (-a, 0), (0, -b)),
    "parallelogram": lambda a, b: ((0, 0), (a + 1, 0), (a + 3, b + 1), (2, b + 1)),
    "trapezoid": lambda a, b: ((-a, 0), (a, 0), (1, b + 1), (-1, b + 1)),
    "right_trapezoid": lambda a, b: ((-a, 0), (a, 0), (0, b + 1), (-a, b + 1)),
    "kite": lambda a, b: ((0, -a), (2, 1), (0, 1 + b), (-2, 1)),
    "quadrilateral": lambda a, b: ((-a, -b), (a, -b), (a - 1, b + 1), (-1, b)),
    "triangle": lambda a, b: ((-a, 0), (a + 1, 0), (-1, b + 1)),
    "right_triangle": lambda a, b: ((0, 0), (a + 2, 0), (0, b + 1)),
    "isosceles": lambda a, b: ((-2, 0), (2, 0), (0, a + b + 1)),
    "pentagon": lambda a, b: ((-a, -b), (a, -b), (a, 1), (0, 2), (-a, 1)),
    "notched": lambda a, b: ((0, 0), (a + 2, 0), (a + 2, b), (a, b + 2), (0, b + 2)),
    "hexagon": lambda a, b: ((a, 0), (a - 1, b), (1 - a, b), (-a, 0), (1 - a, -b), (a - 1, -b)),
    "ell": lambda a, b: ((0, 0), (a + 2, 0), (a + 2, 1), (b, 1), (b, 3), (0, 3)),
    "heptagon": lambda a, b: ((-a, -1), (b - 1, -1), (b - 1, -2), (a, 0), (b - 1, 2), (b - 1, 1), (-a, 1)),
    "octagon": lambda a, b: ((a, -1), (a, 1), (1, 2), (-1, 2), (-a, 1), (-a, -1), (-1, -2), (1, -2)),
    "tee": lambda a, b: ((-1, -b), (1, -b), (1, 1), (a, 1), (a, 2), (-a, 2), (-a, 1), (-1, 1)),
    "zed": lambda a, b: ((-a, b), (-a, 0), (-1, 0), (-1, -b), (a, -b), (a, 0), (1, 0), (1, b)),
    "bolt": lambda a, b: ((-a, -1), (b, -2), (1, 0), (a, 1), (-b, 2), (-1, 0)),
    "star": lambda a, b: ((3, 0), (1, 1), (0, a + 1), (-1, 1), (-3, 0), (-1, -1), (0, -a - 1), (1, -1)),
    "windmill": lambda a, b: ((a, 1), (0, 1), (-1, a), (-1, 0), (-a, -1), (0, -1), (1, -a), (1, 0)),
}
KINDS = tuple(_STOCK)


def outline(draw: Draw, kind: str, turned: bool = True) -> list[complex]:
    corners = [complex(x, y) for x, y in _STOCK[kind](*draw.choice(((2, 1), (3, 1), (3, 2))))]
    if draw.chance():
        corners = [-corner.conjugate() for corner in reversed(corners)]
    turn = draw.choice((1, 1j, -1, -1j)) if turned else 1
    return [corner * turn for corner in corners]


def regular(count: int, radius: float = 1) -> list[complex]:
    """Standing on a side."""
    return [polar(radius, (2 * place + 1) * 180 / count - 90) for place in range(count)]


def middle(corners: Corners) -> complex:
    return sum(corners) / len(corners)


def fitted(draw: Draw, kind: str, centre: complex = 0, tilt: int = 0) -> Shape:
    """A circle or a polygon of the stock, within 1 of the centre."""
    size = draw.choice((0.75, 0.9, 1))
    if kind == "circle":
        return Circle(centre=at(centre), radius=size * 0.85)
    corners = outline(draw, kind)
    left, right, bottom, top = around(corners, 0)
    own = complex(left + right, bottom + top) / 2
    scale = polar(size / max(abs(corner - own) for corner in corners), tilt)
    return Polygon(of=spots(centre + (corner - own) * scale for corner in corners))


def card(*shapes: Shape) -> Plane:
    """For shapes within 1 of the origin; four such figures fit in a row."""
    return sketch({}, *shapes, window=(-1, 1, -1, 1), size="small")


def large_card(shape: Shape) -> Plane:
    """For a shape that stands alone."""
    return sketch({}, shape, window=(-1, 1, -1, 1), unit_mm=17)


def on_squares(draw: Draw, corners: Corners, *shapes: Shape) -> Plane:
    return squared(draw, {}, Polygon(of=spots(corners), fill="none"), *shapes, window=around(corners))


def sides(corners: Corners) -> list[complex]:
    return [corner - corners[place - 1] for place, corner in enumerate(corners)]


def right_angles(corners: Corners) -> int:
    """Inside the polygon, whose corners run anticlockwise."""
    ways = sides(corners)
    return sum(round(bearing(way / ways[place - 1]), 6) == 90 for place, way in enumerate(ways))


def parallel_pairs(corners: Corners) -> int:
    return sum(not (one * other.conjugate()).imag for one, other in combinations(sides(corners), 2))


def _same_corners(first: Corners, second: Corners) -> bool:
    return all(any(abs(one - other) < 1e-6 for other in second) for one in first)


def mirror_directions(corners: Corners) -> list[complex]:
    """Of the lines of symmetry, which all pass through the middle."""
    own = [corner - middle(corners) for corner in corners]
    halves = [bearing(own[0] * other) / 2 for other in own if abs(abs(other) - abs(own[0])) < 1e-6]
    ways = [polar(1, half) for half in halves]
    return [way for way in ways if _same_corners([way * way * corner.conjugate() for corner in own], own)]


def turn_order(corners: Corners) -> int:
    own = [corner - middle(corners) for corner in corners]
    orders = range(1, len(own) + 1)
    return max(n for n in orders if _same_corners([corner * polar(1, 360 / n) for corner in own], own))
