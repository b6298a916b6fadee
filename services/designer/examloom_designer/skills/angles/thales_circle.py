"""The right angle in a semicircle, and constructions that use it."""

import math

from examloom_contracts.figures import Angle, Circle, Plane, Polygon, Segment
from examloom_contracts.figures.plane import Shape
from examloom_designer.kit import Draw, Line, Problem, Quantity, Say, choice, figure, justify, task
from examloom_designer.skills.angles.chasing import because, letters, size, sought, without_reasons
from examloom_designer.skills.shapes.sketch import (
    bearing,
    claim,
    degrees,
    drawing,
    polar,
    says,
    sketch,
    true_size,
)


def _semicircle(left: int, *shapes: Shape) -> Plane:
    points = {"A": -2 + 0j, "B": 2 + 0j, "M": 0j, "C": polar(2, 2 * left)}
    rim = Circle(centre="M", radius=2, arc=(0, 180), through="ABC")
    return sketch(points, rim, Polygon(of="ABC"), *shapes)


def _acute(draw: Draw) -> int:
    angle = size(draw, 25, 65)
    draw.require(angle != 45)
    return angle


def other_angle(draw: Draw) -> Problem:
    left, x = _acute(draw), letters(draw)[0]
    picture = _semicircle(left, Angle(of="CAB", degrees=left), Angle(of="ABC", label=x))
    steps = [
        because("thales", "angle(ACB) = 90°"),
        because("triangle", f"{x} = 180° - 90° - {left}° = {90 - left}°"),
    ]
    wrong = {"copied": left, "one_left_out": 180 - left, "added": 90 + left, "halved": (90 - left) // 2}
    return sought(draw, picture, 90 - left, steps, wrong, Say("diameter"))


def with_radius(draw: Draw) -> Problem:
    left, x = _acute(draw), letters(draw)[0]
    marks = Segment(of="MC"), Angle(of="AMC", degrees=180 - 2 * left), Angle(of="MCB", label=x)
    steps = [
        because("triangle", f"180° - {180 - 2 * left}° = {2 * left}°"),
        because("radii", f"angle(ACM) = {2 * left}° : 2 = {left}°"),
        because("thales", "angle(ACB) = 90°"),
        because("parts", f"{x} = 90° - {left}° = {90 - left}°"),
    ]
    wrong = {"copied": 180 - 2 * left, "other_part": left}
    return sought(draw, _semicircle(left, *marks), 90 - left, steps, wrong, Say("diameter"))


def on_the_circle(draw: Draw) -> Problem:
    left = _acute(draw)
    right = 90 - left + draw.choice((0, 0, 2, -3, 4))
    top = 180 - left - right
    steps = [
        because("triangle", f"180° - {left}° - {right}° = {top}°"),
        Line(f"{top}° {'=' if top == 90 else '!='} 90°", say=Say("only_right")),
        Line(say=Say("verdict", holds=top == 90)),
    ]
    text = Say("on_circle", left=degrees(left), right=degrees(right))
    return claim(text, top == 90, "180 - @left - @right = 90", steps, constants=("180", "90"))


def right_triangle(draw: Draw) -> Problem:
    long = draw.integer(6, 9)
    short = draw.integer(3, long - 2)
    corner = polar(short, math.degrees(math.acos(short / long)))
    points = {"A": 0j, "B": complex(long), "M": complex(long / 2), "C": corner}
    rim = Circle(centre="M", radius=long / 2, arc=(0, 180), through="ABC", dashed=True)
    key = true_size(points, Segment(of="AB"), rim, Polygon(of="ABC"), added="MC", window=(-1, 10, -1, 5))
    leg = Quantity(short, "cm")
    return drawing(
        Say("construct.ask", leg=leg),
        key,
        says("construct", 3, leg=leg),
        'is_kind(@ABC, "right")',
        "near(measured_gap(@B, (@A, @C)), measured_length(@B, @C))",
        "near(measured_length(@A, @C), @leg)",
    )


def tangents(draw: Draw) -> Problem:
    radius, far = draw.choice((1.5, 2, 2.5)), polar(draw.integer(10, 14) / 2, draw.integer(-8, 8))
    opening = math.degrees(math.acos(radius / abs(far)))
    points = {"M": 0j, "P": far, "N": far / 2}
    points |= {name: polar(radius, bearing(far) + side * opening) for name, side in (("A", 1), ("B", -1))}
    shapes = [
        Circle(centre="M", radius=radius, through="AB"),
        Circle(centre="N", radius=abs(far) / 2, through="MPAB", dashed=True),
        *(Segment(of=ends, style="line") for ends in ("PA", "PB")),
        Segment(of="MP", dashed=True, added=True),
    ]
    key = true_size(points, *shapes, added="NAB", window=(-3, 8, -4.2, 4.2))
    touching = (f"near(measured_gap(@M, (@P, @{end})), measured_length(@M, @{end}))" for end in "AB")
    return drawing(Say("tangents.ask"), key, says("tangents", 3), *touching)


_THEOREM = ["HSG-C.A.2", "BY-GYM-M7-5-6"]
FORMS = [
    figure(other_angle, levels=["easy"], codes=_THEOREM),
    choice(without_reasons(other_angle), levels=["easy"], codes=_THEOREM),
    task(with_radius, levels=["medium", "hard"], codes=_THEOREM),
    justify(on_the_circle, codes=_THEOREM),
    figure(right_triangle, levels=["medium"], codes=_THEOREM),
    figure(tangents, levels=["medium", "hard"], codes=["HSG-C.A.2", "BY-GYM-M7-5-7"]),
    justify(with_radius, levels=["hard"], codes=_THEOREM),
    task(other_angle, levels=["medium"], bloom="Analyze", codes=_THEOREM),
]
