from itertools import combinations

import pytest

from examloom_notation.parsing import parse
from examloom_validator.proof.algebra.limits import Undecided, renew_allowance
from examloom_validator.proof.evaluation import Scope

SHAPES = {
    "SQUARE": "((0, 0), (2, 1), (1, 3), (-1, 2))",
    "OBLONG": "((0, 0), (4, 0), (4, 2), (0, 2))",
    "SLANTED": "((0, 0), (4, 0), (5, 2), (1, 2))",
    "CORNER": "((0, 0), (4, 0), (4, 1), (1, 1), (1, 3), (0, 3))",
}


def holds(statement: str) -> bool:
    renew_allowance()
    for name, corners in SHAPES.items():
        statement = statement.replace(name, corners)
    return Scope().holds(parse(statement))


@pytest.mark.parametrize(
    "statement",
    [
        'shape_name(SQUARE) = "square" and is_kind(SQUARE, "rectangle")',
        'shape_name(SLANTED) = "parallelogram" and not is_kind(SLANTED, "rhombus")',
        "mirror_lines(SQUARE) = 4 and mirror_lines(OBLONG) = 2 and mirror_lines(SLANTED) = 0",
        "turn_order(SLANTED) = 2 and turn_order(CORNER) = 1 and right_angles(CORNER) = 5",
        "is_mirror_line(((2, 0), (2, 1)), OBLONG) and not is_mirror_line(((0, 0), (4, 2)), OBLONG)",
        "covers(CORNER, reflect(CORNER, ((0, 0), (1, 1)))) and not covers(OBLONG, SLANTED)",
        'every("square", "rhombus") and not every("equal_diagonals", "rectangle")',
        'some("right", "isosceles") and not some("right", "equilateral")',
        "triangle_count((3, 4, 7), (0, 0, 0)) = 0 and triangle_count((3, 4, 6), (0, 0, 0)) = 1",
        "triangle_count((3, 5, 0), (30, 0, 0)) = 2 and triangle_count((6, 5, 0), (30, 0, 0)) = 1",
        "near(measured_gap((0, 5), ((0, 0), (3, 4))), 3) and not near(3, 3.01)",
        'angle_pair(((1, 0), (0, 0), (1, 1)), ((1, 2), (2, 2), (1, 1))) = "alternate"',
        'view((2, 1, 1, 0), 2, "back") = {(0, 0), (1, 0), (1, 1)}',
        'view((2, 1, 1, 0), 2, "left") = {(0, 0), (0, 1), (1, 0)}',
        "opposite_square({(0, 0), (1, 0), (2, 0), (3, 0), (1, 1), (2, -1)}, (1.5, 1.5)) = (2.5, -0.5)",
    ],
)
def test_shapes_are_judged_from_their_coordinates(statement):
    assert holds(statement)


def test_an_unknown_kind_of_shape_is_not_decided():
    with pytest.raises(Undecided):
        holds('is_kind(SQUARE, "blob")')


def test_a_strip_of_four_folds_to_a_cube_only_with_a_square_on_each_side():
    beside = [(x, y) for x in range(4) for y in (1, -1)]
    for first, second in combinations(beside, 2):
        folds = holds(f"folds_to_cube({{(0, 0), (1, 0), (2, 0), (3, 0), {first}, {second}}})")
        assert folds == (first[1] != second[1])
