"""Between the plane and space: nets, views and cross-sections."""

from collections import Counter

from examloom_validator.proof.algebra.limits import Undecided, Undefined, spend
from examloom_validator.proof.algebra.terms import Term
from examloom_validator.proof.functions import Point, function
from examloom_validator.proof.functions.shapes import is_kind
from examloom_validator.proof.values import Several

_Square = tuple[int, int]
# A cut parallel to the base, and one at right angles to it through the middle.
_SECTIONS = {
    "cube": ("square", "rectangle"),
    "cuboid": ("rectangle", "rectangle"),
    "prism": ("base", "rectangle"),
    "pyramid": ("base", "triangle"),
    "cylinder": ("circle", "rectangle"),
    "cone": ("circle", "triangle"),
    "sphere": ("circle", "circle"),
}


def _square(corner: Point) -> _Square:
    return round(corner[0].real), round(corner[1].real)


def _faces(squares: list[Point]) -> dict[_Square, int]:
    """Rolls a cube over the squares and notes the face that lies on each. Opposite faces differ in sign."""
    spend(4 * len(squares))
    cells = set(map(_square, squares))
    faces: dict[_Square, int] = {}
    waiting = [(min(cells), 1, 2, 3)]
    while waiting:
        (x, y), down, east, north = waiting.pop()
        if (x, y) in cells and (x, y) not in faces:
            faces[x, y] = down
            for step in (1, -1):
                waiting.append(((x + step, y), step * east, -step * down, north))
                waiting.append(((x, y + step), step * north, east, -step * down))
    return faces


@function
def folds_to_cube(squares: list[Point]) -> bool:
    return len(squares) == len(set(_faces(squares).values())) == 6


@function
def opposite_square(squares: list[Point], inside: Point) -> tuple[Term, Term]:
    """The middle of the square that faces the one with this middle, once the cube is folded."""
    half, faces = Term.of(1) / 2, _faces(squares)
    own = faces.get(_square((inside[0] - half, inside[1] - half)))
    if not own or not folds_to_cube(squares):
        raise Undefined("this is no square of a cube's net")
    x, y = next(square for square, face in faces.items() if face == -own)
    return half + x, half + y


@function
def solid_of_net(faces: list[list[Point]]) -> str:
    """By the number and the kinds of its faces. A disc has no corner, and a sector one."""
    counts = Counter(map(len, faces))
    if counts == {4: 6}:
        return "cube" if all(is_kind(face, "square") for face in faces) else "cuboid"
    base = len(faces) - 2
    kinds = {"cylinder": [0, 0, 4], "cone": [0, 1], "prism": [base, base, *[4] * base]}
    kinds["pyramid"] = [base + 1, *[3] * (base + 1)]
    return next((name for name, corners in kinds.items() if Counter(corners) == counts), "nothing")


@function
def view(heights: list[int], length: int, side: str) -> Several:
    """The squares that a building fills in a view. Its plan has rows of that length, back row first."""
    rows = [heights[start : start + length] for start in range(0, len(heights), length)][::-1]
    cubes = [(x, y, z) for y, row in enumerate(rows) for x, height in enumerate(row) for z in range(height)]
    spend(len(cubes))
    views = {
        "front": {(x, z) for x, _, z in cubes},
        "back": {(length - 1 - x, z) for x, _, z in cubes},
        "right": {(y, z) for _, y, z in cubes},
        "left": {(len(rows) - 1 - y, z) for _, y, z in cubes},
        "top": {(x, y) for x, y, _ in cubes},
    }
    if side not in views:
        raise Undecided(f"there is no view from the {side}")
    return Several("set", tuple(Several("tuple", tuple(map(Term.of, at))) for at in sorted(views[side])))


@function
def cross_section(solid: str, cut: str) -> str:
    """`base` stands for a polygon with as many corners as the base."""
    if solid not in _SECTIONS or cut not in ("parallel", "perpendicular"):
        raise Undecided(f"a {cut} cut of a {solid} is not known")
    return _SECTIONS[solid][cut == "perpendicular"]
