"""Constructing a triangle from three measures, and whether they fix one."""

import math
from decimal import Decimal

from examloom_contracts.checks import Value
from examloom_contracts.figures import Angle, Polygon, Segment
from examloom_contracts.figures.plane import Shape
from examloom_designer.kit import (
    Draw,
    Fixed,
    Problem,
    Quantity,
    Say,
    Task,
    by_case,
    choice,
    figure,
    justify,
    rounded,
    story,
    true_false,
)
from examloom_designer.skills.shapes.sketch import (
    apex,
    claim,
    compass_arc,
    degrees,
    drawing,
    others,
    polar,
    says,
    true_size,
)

_LENGTH = "near(measured_length(@{}, @{}), @{})"
_ANGLE = "measured_angle(@{}, @{}, @{}) = @{}*1°"


def _cm(length: int) -> Quantity:
    return Quantity(length, "cm")


def _built(ask: Say, steps: list[Say], base: int, top: complex, marks: list[Shape], *fits: str) -> Problem:
    points = {"A": 0j, "B": complex(base), "C": top}
    key = true_size(
        points,
        Segment(of="AB"),
        Polygon(of="ABC"),
        *marks,
        added="C",
        window=(-2.5, 9, -0.5, max(5, math.ceil(top.imag + 1))),
    )
    return drawing(ask, key, steps, *fits)


def three_sides(draw: Draw) -> Problem:
    c, (a, b) = draw.integer(5, 7), draw.sample(range(3, 7), 2)
    draw.require(a + b > c + 1)
    top = polar(b, math.degrees(math.acos((b * b + c * c - a * a) / (2 * b * c))))
    fits = _LENGTH.format("A", "C", "left"), _LENGTH.format("B", "C", "right")
    ask = Say("sss.ask", left=_cm(b), right=_cm(a))
    return _built(ask, says("sss", 2), c, top, [compass_arc(0, top), compass_arc(c, top)], *fits)


def two_sides(draw: Draw) -> Problem:
    size, side = draw.integer(35, 105, step=5, without=[90]), draw.integer(3, 5)
    fits = _LENGTH.format("A", "C", "left"), _ANGLE.format("B", "A", "C", "first")
    ask, top = Say("sas.ask", left=_cm(side), first=degrees(size)), polar(side, size)
    marks: list[Shape] = [Angle(of="BAC", degrees=size, added=True), compass_arc(0, top)]
    return _built(ask, [Say("at_a"), Say("sas.side"), Say("join")], draw.integer(5, 7), top, marks, *fits)


def _from_angles(key: str, base: int, first: int, second: int) -> Problem:
    ask = Say(key, first=degrees(first), second=degrees(second))
    fits = _ANGLE.format("B", "A", "C", "first"), _ANGLE.format("A", "B", "C", "second")
    marks: list[Shape] = [Angle(of="BAC", degrees=first), Angle(of="ABC", degrees=second)]
    return _built(ask, [Say("at_a"), Say("at_b"), Say("meet")], base, apex(base, first, second), marks, *fits)


def two_angles(draw: Draw) -> Problem:
    return _from_angles("asa", draw.integer(5, 7), *draw.sample(range(30, 66, 5), 2))


def survey(draw: Draw) -> Task:
    base, (first, second) = draw.integer(5, 7), draw.sample(range(30, 66, 5), 2)
    far = 10 * abs(apex(base, first, second))
    measured = Problem(
        prompt=Say("survey.ask"),
        answer=Fixed(rounded(far), 0, "m"),
        check=Value(expression="@metres*sin(@second*1°)/sin((@first + @second)*1°)"),
        steps=[Say("survey.measure"), Say("survey.scale")],
        tolerance=Decimal(2),
        response="short",
    )
    stem = Say(
        draw.variant("sights"), first=degrees(first), second=degrees(second), metres=Quantity(10 * base, "m")
    )
    return Task(stem=stem, parts=[_from_angles("survey.draw", base, first, second), measured])


def _givens(draw: Draw) -> tuple[Say, str, str]:
    """Three measures, how many triangles they allow, and that number for a check."""
    a, b = sorted(draw.sample(range(4, 9), 2))
    first, second = draw.sample(range(35, 75, 5), 2)
    case, lengths, sizes = draw.choice((
        ("sss.one", (a, b, b + 2), (0, 0, 0)), ("sss.none", (a, b, a + b + 1), (0, 0, 0)),
        ("sas.one", (0, a, b), (first, 0, 0)), ("asa.one", (0, 0, b), (first, second, 0)),
        ("asa.none", (0, 0, b), (first + 60, 130 - first, 0)),
        ("aaa.many", (0, 0, 0), (first, second, 180 - first - second)),
    ))  # fmt: skip
    told = [_cm(n) for n in lengths if n] + [degrees(n) for n in sizes if n]
    text = Say(f"given.{case[:3]}", p=told[0], q=told[1], r=told[2])
    return text, case, f"triangle_count({lengths}, {sizes})"


def how_many(draw: Draw) -> Problem:
    text, case, count = _givens(draw)
    numbers = {"none": 0, "one": 1, "many": 3}
    return Problem(
        prompt=text,
        instruction=Say("how_many"),
        answer=Say(f"counts.{case[4:]}"),
        check=by_case(
            constants=("3",), **{f"counts.{name}": f"{count} = {n}" for name, n in numbers.items()}
        ),
        steps=[Say(f"why.{case}")],
        mistakes=others("counts", [name for name in numbers if name != case[4:]], "unchecked"),
    )


def is_fixed(draw: Draw) -> Problem:
    text, case, count = _givens(draw)
    steps = [Say("compare"), Say(f"why.{case}"), Say("so", holds=case.endswith(".one"))]
    return claim(Say("fixed", given=text), case.endswith(".one"), f"{count} = 1", steps)


_DRAWING = ["7.G.A.2", "EF07MA24", "BY-GYM-M7-5-8", "ENG-KS3-G-9"]
_DECIDING = ["7.G.A.2", "EF07MA24", "BY-GYM-M7-5-2", "ENG-KS3-G-6"]
FORMS = [
    figure(three_sides, levels=["easy"], codes=_DRAWING),
    figure(two_sides, levels=["medium"], codes=_DRAWING),
    figure(two_angles, levels=["medium"], codes=_DRAWING),
    true_false(is_fixed, levels=["medium"], bloom="Analyze", codes=_DECIDING),
    choice(how_many, levels=["easy"], codes=_DECIDING),
    justify(is_fixed, codes=_DECIDING),
    story(survey, levels=["hard"], codes=["7.G.A.2", "BY-GYM-M7-5-9"]),
]
