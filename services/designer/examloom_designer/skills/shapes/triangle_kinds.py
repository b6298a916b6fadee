"""Sorting triangles by sides and angles, and which sides make a triangle at all."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Polygon, Segment
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    by_case,
    categorize,
    choice,
    figure,
    justify,
    task,
    true_false,
)
from examloom_designer.skills.shapes.sketch import apex, cases, claim, drawing, others, polar, sketch, squared

_BY_SIDES = ("equilateral", "isosceles", "scalene")
_BY_ANGLES = {
    "acute": ((60, 70), (50, 65), (75, 55)),
    "right": ((90, 35), (30, 60), (50, 90)),
    "obtuse": ((25, 35), (120, 25), (30, 115)),
}


def _lengths(draw: Draw, *sizes: int) -> dict[str, Quantity]:
    return {name: Quantity(size, draw.pupils.unit("cm")) for name, size in zip("abc", sizes, strict=False)}


def by_angles(draw: Draw) -> Problem:
    kind = draw.choice(tuple(_BY_ANGLES))
    (left, right), turn = draw.choice(_BY_ANGLES[kind]), polar(1, draw.choice((0, 15, 180)))
    points = {"a": 0j, "b": 4 * turn, "c": apex(4, left, right) * turn}
    return Problem(
        instruction=Say("by_angles"),
        answer=Say(f"kinds.{kind}"),
        check=cases("kinds", 'is_kind(@polygon, "#")', _BY_ANGLES),
        steps=[Say("largest"), Say(f"defined.{kind}")],
        mistakes=others("kinds", [each for each in _BY_ANGLES if each != kind], "not_largest"),
        statement=Say("it_is"),
        figure=sketch(points, Polygon(of="abc")),
    )


def by_sides(draw: Draw) -> Problem:
    kind, (a, b, c) = draw.choice(_BY_SIDES), draw.sample(range(5, 10), 3)
    sides = draw.shuffled({"equilateral": (a, a, a), "isosceles": (a, a, b), "scalene": (a, b, c)}[kind])
    tests = {f"kinds.{name}": f"count(distinct(@a, @b, @c)) = {n}" for n, name in enumerate(_BY_SIDES, 1)}
    return Problem(
        prompt=Say("sides", **_lengths(draw, *sides)),
        answer=Say(f"kinds.{kind}"),
        check=by_case(constants=("2", "3"), **tests),
    )


def can_be_built(draw: Draw) -> Problem:
    a, b = sorted(draw.sample(range(3, 10), 2))
    c = a + b + draw.choice((-2, -1, 0, 1, 2))
    steps = [
        Say("inequality"),
        Say("compared", sum=f"{a} + {b} = {a + b}", longest=c),
        Say("so", holds=a + b > c),
    ]
    text = Say("exists", **_lengths(draw, *draw.shuffled((a, b, c))))
    return claim(text, a + b > c, "triangle_count((@a, @b, @c), (0, 0, 0)) = 1", steps[draw.easy :])


def third_side(draw: Draw) -> Problem:
    b, a = sorted(draw.sample(range(3, 15), 2))
    unit = draw.pupils.unit("cm")
    return Problem(
        prompt=Say("third", **_lengths(draw, a, b)),
        answer=(Quantity(a - b + 1, unit), Quantity(a + b - 1, unit)),
        check=Value(expression="@a - @b + 1, @a + @b - 1", unit=unit),
        steps=[
            Say("inequality"),
            f"{a} - {b} = {a - b}",
            f"{a} + {b} = {a + b}",
            f"{a - b} < {a - b + 1} < {a + b - 1} < {a + b}",
        ],
    )


def both_at_once(draw: Draw) -> Problem:
    sides, angles = draw.choice(_BY_SIDES[:2]), draw.choice(("right", "obtuse"))
    holds = sides == "isosceles"
    steps = [Say(f"defined.{angles}"), Say(f"possible.{sides}"), Say("so", holds=holds)]
    text = Say("both", first=Say(f"kinds.{sides}"), second=Say(f"kinds.{angles}"))
    return claim(text, holds, f'some("{sides}", "{angles}")', steps)


def draw_kind(draw: Draw) -> Problem:
    kind, half, high = draw.choice(("right", "obtuse", "isosceles")), draw.integer(2, 4), draw.integer(3, 5)
    top = complex({"right": 0, "obtuse": -2, "isosceles": half}[kind], high)
    points = {"A": 0j, "B": complex(2 * half), "C": top}
    key = squared(draw, points, Segment(of="AB"), Polygon(of="ABC"), added="C", window=(-4, 12, -1, 7))
    ask = Say("draw", kind=Say(f"kinds.{kind}"))
    return drawing(ask, key, [Say(f"defined.{kind}"), Say("example")], f'is_kind(@ABC, "{kind}")')


def equal_legs(draw: Draw) -> Problem:
    short, unit = draw.integer(2, 7), draw.pupils.unit("cm")
    long = 2 * short + draw.integer(1, 5)
    return Problem(
        prompt=Say("equal_legs", **_lengths(draw, *draw.shuffled((short, long)))),
        answer=Quantity(long, unit),
        check=Value(expression="sum(those(x, (@a, @b), 2*x > @a + @b - x))", unit=unit, constants=("2",)),
        steps=[
            Say("inequality"),
            Line(f"{short} + {short} < {long}", say=Say("too_short")),
            Line(f"{short} + {long} > {long}", say=Say("long_enough")),
        ],
        mistakes=[Mistake("not_checked", Quantity(short, unit))],
    )


_SORTING = ["4.G.A.2", "5.G.B.4", "EF06MA19", "BY-GYM-M7-5-3", "ENG-Y4-PS-1", "ENG-Y6-PS-3", "ENG-KS3-G-7"]
_BUILDING = ["7.G.A.2", "EF07MA24", "BY-GYM-M7-5-2", "ENG-KS3-G-7"]
FORMS = [
    choice(by_angles, levels=["easy"], codes=_SORTING),
    categorize(by_sides, [Say(f"kinds.{kind}") for kind in _BY_SIDES], say="sort", codes=_SORTING),
    justify(by_angles, levels=["medium"], codes=_SORTING),
    justify(both_at_once, levels=["hard"], codes=_SORTING),
    true_false(can_be_built, levels=["easy"], grades=(6, 9), codes=_BUILDING),
    justify(can_be_built, grades=(6, 9), codes=_BUILDING),
    task(third_side, levels=["medium", "hard"], grades=(7, 9), codes=_BUILDING),
    figure(draw_kind, levels=["medium"], bloom="Analyze", codes=_SORTING),
    true_false(by_angles, levels=["medium"], bloom="Analyze", codes=_SORTING),
    task(equal_legs, levels=["medium"], bloom="Analyze", grades=(6, 9), codes=[*_BUILDING, "BY-GYM-M7-5-3"]),
]
