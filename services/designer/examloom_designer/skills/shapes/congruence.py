"""Congruent shapes on a grid, and the tests for congruent triangles."""

from dataclasses import replace

from examloom_contracts.checks import Value
from examloom_contracts.figures import Angle, Plane, Polygon, Row, Segment
from examloom_contracts.figures.plane import Shape
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    Task,
    by_case,
    choice,
    figure,
    justify,
    task,
    true_false,
)
from examloom_designer.skills.shapes.outlines import on_squares, outline
from examloom_designer.skills.shapes.sketch import (
    apex,
    around,
    claim,
    degrees,
    drawing,
    others,
    says,
    sketch,
    spots,
    squared,
    which_figure,
)

_UNEVEN = ("right_triangle", "right_trapezoid", "ell", "triangle", "notched")
_CASES = {"sss": (3, 0), "sas": (2, 1), "asa": (1, 2)}
"""How many sides and how many angles are marked."""


def _stretched(corners: list[complex]) -> list[complex]:
    """One square wider, which only counting shows."""
    edge = max(corner.real for corner in corners)
    return [corner + (corner.real == edge) for corner in corners]


def twins(draw: Draw) -> Problem:
    corners, holds = outline(draw, draw.choice(_UNEVEN)), draw.chance()
    turn = draw.choice((1, -1) if draw.easy else (1j, -1j, -1))
    other = [turn * corner for corner in (corners if holds else _stretched(corners))]
    steps = [Say("lay_on"), Say("sides_match", holds=holds), Say("so", holds=holds)][: 1 if draw.easy else 3]
    picture = Row(figures=[on_squares(draw, corners), on_squares(draw, other)])
    return claim(Say("twins"), holds, "covers(@A_polygon, @B_polygon)", steps, picture)


def turned_copy(draw: Draw) -> Problem:
    corners = outline(draw, draw.choice(_UNEVEN))
    image = [-corner for corner in corners]
    shift = complex(around(corners)[1] - around(image)[0] + 1, around(corners)[2] - around(image)[2])
    image = [corner + shift for corner in image]
    shapes = Polygon(of=spots(corners)), Segment(of=spots(image[:2])), Polygon(of=spots(image), added=True)
    key = squared(draw, {}, *shapes, window=around([*corners, *image], 2))
    return drawing(Say("copy.ask"), key, says("copy", 2), "covers(@polygon1, @polygon2)")


def _triangle(names: str, left: int, right: int, flipped: bool, *marks: Shape) -> Plane:
    corners = [0j, 4 + 0j, apex(4, left, right)]
    points = dict(zip(names, (-c.conjugate() if flipped else c for c in corners), strict=True))
    return sketch(points, Polygon(of=names), *marks, unit_mm=9)


def which_test(draw: Draw) -> Problem:
    case, (left, right) = draw.choice(tuple(_CASES)), (draw.integer(55, 75), draw.integer(32, 44))
    sides, angles = _CASES[case]

    def marked_up(names: str) -> Plane:
        a, b, c = tuple(names)
        ticks = [Segment(of=ends, ticks=n) for n, ends in enumerate((a + b, a + c, b + c)[:sides], 1)]
        arcs = [Angle(of=of, degrees=size) for of, size in ((b + a + c, left), (a + b + c, right))[:angles]]
        return _triangle(names, left, right, a == "D", *ticks, *arcs)

    tests = {
        f"tests.{name}": f"count(@A_strokes) = {n} and covers(@A_polygon, @B_polygon)"
        for name, (n, _) in _CASES.items()
    }
    return Problem(
        instruction=Say("which_test"),
        answer=Say(f"tests.{case}"),
        check=by_case(constants=("2", "3"), **tests),
        steps=[Say(f"matched.{case}")],
        mistakes=others("tests", [name for name in _CASES if name != case], "other_test"),
        figure=Row(figures=[marked_up("ABC"), marked_up("DEF")], lettered=False),
    )


def matching_angle(draw: Draw) -> Problem:
    left, right = draw.integer(58, 75), draw.integer(32, 44)
    top = 180 - left - right
    draw.require(abs(top - left) > 6)
    known = _triangle(
        "ABC", left, right, False, Angle(of="BAC", degrees=left), Angle(of="ABC", degrees=right)
    )
    return Problem(
        prompt=Say("congruent"),
        instruction=Say("angle_at"),
        answer=degrees(top),
        check=Value(expression="@B_x"),
        steps=[Say("corresponds"), f"180° - {left}° - {right}° = {top}°"],
        mistakes=[Mistake("other_corner", degrees(size)) for size in (left, right)],
        figure=Row(
            figures=[known, _triangle("DEF", left, right, True, Angle(of="DFE", label="x"))], lettered=False
        ),
    )


def alike(draw: Draw) -> Task:
    corners = outline(draw, draw.choice(_UNEVEN))
    turns = draw.shuffled((1j, -1, -1j))
    shapes = (
        (corners, ""),
        (_stretched(corners), "not_counted"),
        (_stretched([1j * c for c in corners]), "not_counted"),
    )
    offered = [
        (on_squares(draw, [turn * c for c in each]), why)
        for turn, (each, why) in zip(turns, shapes, strict=True)
    ]
    part = which_figure(draw, Say("alike"), offered, "covers(@polygon, @#_polygon)", [Say("lay_on")])
    return Task(stem=Say("model"), figure=on_squares(draw, corners), parts=[replace(part, response="choice")])


_GRID = ["8.G.A.2", "HSG-CO.B.6", "EF03MA16", "BY-GYM-M7-5-1", "ENG-KS3-G-6"]
_TRIANGLES = [
    "HSG-CO.B.7",
    "HSG-SRT.B.5",
    "EF08MA14",
    "BY-GYM-M7-5-1",
    "BY-GYM-M7-5-2",
    "ENG-KS3-G-6",
]
FORMS = [
    task(alike, levels=["medium"], bloom="Analyze", type="multiple_choice", codes=_GRID),
    true_false(twins, levels=["easy"], codes=_GRID),
    figure(turned_copy, levels=["easy"], codes=_GRID),
    task(turned_copy, levels=["medium"], bloom="Analyze", codes=_GRID),
    justify(twins, codes=_GRID),
    choice(which_test, levels=["easy"], grades=(7, 12), codes=_TRIANGLES),
    task(matching_angle, levels=["medium"], bloom="Analyze", grades=(7, 12), codes=_TRIANGLES),
]
