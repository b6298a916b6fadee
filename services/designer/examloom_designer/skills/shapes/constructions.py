"""The basic constructions with compasses and a straight edge."""

import math
from itertools import pairwise

from examloom_contracts.checks import Value
from examloom_contracts.figures import Angle, Circle, Polygon, Segment
from examloom_designer.kit import Draw, Mistake, Problem, Quantity, Say, choice, figure, justify, task
from examloom_designer.skills.shapes.sketch import (
    claim,
    compass_arc,
    degrees,
    drawing,
    polar,
    says,
    sketch,
    true_size,
)

_EQUALLY_FAR = "near(measured_length(@{0}, @{1}), measured_length(@{0}, @{2}))"


def _bisecting(draw: Draw, ask: Say, steps: list[Say]) -> Problem:
    half = polar(draw.integer(20, 30) / 10, draw.integer(-20, 20))
    up = half * 1j / abs(half) * math.sqrt((abs(half) + 0.9) ** 2 - abs(half) ** 2)
    arcs = [compass_arc(end, crossing) for end in (half, -half) for crossing in (up, -up)]
    shapes = Segment(of="AB"), *arcs, Segment(of="mn", style="line")
    key = true_size(
        {"A": -half, "B": half, "m": up, "n": -up}, *shapes, added="mn", window=(-4.5, 4.5, -3.4, 3.4)
    )
    return drawing(ask, key, steps, *(_EQUALLY_FAR.format(end, "A", "B") for end in "mn"))


def perpendicular_bisector(draw: Draw) -> Problem:
    return _bisecting(draw, Say("bisector.ask"), says("bisector", 2))


def equally_far(draw: Draw) -> Problem:
    return _bisecting(draw, Say(draw.variant("sites")), [Say("locus"), *says("bisector", 2)])


def angle_bisector(draw: Draw) -> Problem:
    start, size = draw.integer(0, 10), draw.integer(44, 80)
    p, q = polar(2.5, start), polar(2.5, start + size)
    points = {"S": 0j, "a": 2 * p, "b": 2 * q, "m": p + q}
    arcs = (
        compass_arc(0, polar(2.5, start + size / 2), size + 16),
        compass_arc(p, p + q),
        compass_arc(q, p + q),
    )
    key = true_size(
        points,
        Segment(of="Sa"),
        Segment(of="Sb"),
        *arcs,
        Segment(of="Sm", style="ray"),
        added="m",
        window=(-1, 7, -0.7, 5.3),
    )
    statement = "near(measured_gap(@m, (@S, @a)), measured_gap(@m, (@S, @b)))"
    return drawing(Say("halve.ask"), key, says("halve", 3), statement)


def perpendicular(draw: Draw) -> Problem:
    way, gap = polar(1, draw.integer(-12, 12)), draw.integer(15, 24) / 10
    up = way * 1j * gap
    points = {"a": -2 * way, "b": 2 * way, "P": up, "q": -up}
    arcs = [compass_arc(c, through) for end in (2 * way, -2 * way) for c, through in ((up, end), (end, -up))]
    shapes = Segment(of="ab", style="line", label="g"), *arcs, Segment(of="Pq", style="line")
    key = true_size(points, *shapes, added="q", window=(-4.5, 4.5, -3.2, 3.2))
    return drawing(
        Say("drop.ask"), key, says("drop", 3), *(_EQUALLY_FAR.format(end, "a", "b") for end in "Pq")
    )


def special_angle(draw: Draw) -> Problem:
    size, arm = draw.choice((60, 120) if draw.easy else (30, 15, 90)), draw.choice((3, 3.5))
    marks = [polar(arm, 60 * n) for n in range(3 if size > 60 else 2)]
    points = {"S": 0j, "a": complex(arm + 1), "b": polar(arm + 1, size)}
    arcs = [compass_arc(0, polar(arm, 30 * len(marks) - 30), 60 * len(marks) - 40)]
    arcs += [compass_arc(before, after) for before, after in pairwise(marks)]
    key = true_size(
        points, Segment(of="Sa"), *arcs, Angle(of="aSb", degrees=size), added="b", window=(-3, 6, -1, 5)
    )
    steps = [*says("sixty", 2), *[Say(f"sixty.then.{size}")] * (size != 60)]
    return drawing(Say("sixty.ask", size=degrees(size)), key, steps, "measured_angle(@a, @S, @b) = @size*1°")


def inscribed(draw: Draw) -> Problem:
    count, radius, start = draw.choice((3, 4, 6)), draw.choice((2.5, 3)), draw.integer(0, 80)
    names = "ABCDEF"[:count]
    points = {"M": 0j} | {name: polar(radius, start + 360 / count * n) for n, name in enumerate(names)}
    shapes = Circle(centre="M", radius=radius, through=names), Polygon(of=names)
    key = true_size(points, *shapes, added=names[1:], window=(-4, 4, -3.5, 3.5))
    steps = [Say(f"inscribe.{count}"), Say("inscribe.join"), Say("inscribe.why")]
    ask = Say("inscribe.ask", count=count)
    return drawing(ask, key, steps, 'is_kind(@polygon, "regular")', "count(@polygon) = @count")


def on_bisector(draw: Draw) -> Problem:
    base, leg, unit = 2 * draw.integer(2, 5), draw.integer(6, 9), draw.pupils.unit("cm")
    points = {
        "A": 0j,
        "B": complex(base),
        "M": complex(base / 2),
        "P": complex(base / 2, math.sqrt(leg**2 - base**2 / 4)),
    }
    shapes = (
        Segment(of="AB"),
        Segment(of="AP", length=leg),
        Segment(of="BP", label="x"),
        Segment(of="MP", dashed=True),
    )
    draw.require(base != leg)
    return Problem(
        prompt=Say("on_bisector", base=Quantity(base, unit)),
        instruction=Say("how_far"),
        answer=Quantity(leg, unit),
        check=Value(expression="measured_length(@B, @P)"),
        steps=[Say("locus")],
        mistakes=[Mistake("other_length", Quantity(each, unit)) for each in (base, base // 2, base + leg)],
        figure=sketch(points, *shapes, unit=unit),
    )


def arcs_meet(draw: Draw) -> Problem:
    length = 2 * draw.integer(3, 6)
    radius = length // 2 + draw.choice((-1, 0, 1, 2))
    holds = 2 * radius > length
    steps = [
        Say("two_crossings"),
        Say("more_than_half", half=Quantity(length // 2, "cm")),
        Say("so", holds=holds),
    ]
    text = Say("enough", length=Quantity(length, "cm"), opening=Quantity(radius, "cm"))
    return claim(text, holds, "@opening + @opening > @length", steps)


_BASIC = ["HSG-CO.D.12", "EF08MA15", "BY-GYM-M7-2.1-2", "ENG-KS3-G-4"]
FORMS = [
    figure(perpendicular_bisector, levels=["easy"], codes=[*_BASIC, "EF08MA17"]),
    choice(on_bisector, levels=["easy"], codes=["HSG-CO.C.9", *_BASIC[2:], "EF08MA17"]),
    figure(angle_bisector, levels=["medium"], codes=[*_BASIC, "EF08MA17"]),
    figure(perpendicular, levels=["medium"], codes=_BASIC),
    task(special_angle, levels=["easy", "medium"], codes=["HSG-CO.D.12", "EF08MA15", "BY-GYM-M7-2.1-2"]),
    task(equally_far, levels=["hard"], codes=[*_BASIC, "EF08MA17"]),
    figure(inscribed, levels=["medium", "hard"], codes=["HSG-CO.D.13", "EF08MA15"]),
    justify(arcs_meet, codes=_BASIC),
]
