"""Quadratic equations that a square root or a common factor solves."""

from fractions import Fraction

from examloom_contracts.checks import Solutions
from examloom_designer.kit import (
    Draw,
    Line,
    Problem,
    Quantity,
    Say,
    by_case,
    categorize,
    choice,
    decimal,
    drill,
    find_error,
    justify,
    story,
)
from examloom_designer.skills.advanced_equations.quadratics import solving
from examloom_designer.skills.equations.solving import undo
from examloom_designer.skills.expressions.sums import either_sign, poly


def square(draw: Draw) -> Problem:
    n, a = draw.integer(3, 15), draw.in_turn((1, 1, 2, 3))
    draw.require(a * n * n < 250)
    lines = [Line(f"{a}*x^2 = {a * n * n}", f"/ {a}")] * (a > 1) + [Line(f"x^2 = {n * n}")]
    half = decimal(Fraction(n * n, 2))
    return solving(
        draw,
        f"{a}*x^2 = {a * n * n}",
        ([-n, n], lines),
        {"negative_lost": ([n], ()), "no_root": ([-n * n, n * n], ()), "halved": ([-half, half], ())},
    )


def rearranged(draw: Draw) -> Problem:
    n, a, more, b = draw.integer(2, 9), draw.integer(2, 4), draw.integer(1, 3), either_sign(draw, 2, 20)
    start = f"{poly(a + more, 0, b)} = {poly(more, 0, a * n * n + b)}"
    lines = [
        Line(start, f"- {more}*x^2"),
        Line(f"{poly(a, 0, b)} = {a * n * n + b}", undo(b)),
        Line(f"{a}*x^2 = {a * n * n}", f"/ {a}"),
        Line(f"x^2 = {n * n}"),
    ]
    return solving(
        draw, start, ([-n, n], lines), {"negative_lost": ([n], lines), "no_root": ([-n * n, n * n], lines)}
    )


def shifted(draw: Draw) -> Problem:
    n, p, a = draw.integer(2, 9), either_sign(draw, 1, 8), draw.integer(2, 4)
    inner = poly(1, p)
    start = f"{a}*({inner})^2 - {a * n * n} = 0"
    lines = [
        Line(start, f"+ {a * n * n}"),
        Line(f"{a}*({inner})^2 = {a * n * n}", f"/ {a}"),
        Line(f"({inner})^2 = {n * n}"),
    ]
    both = [*lines, Line(f"{inner} = {-n} or {inner} = {n}")]
    return solving(
        draw,
        start,
        ([-n - p, n - p], both),
        {"number_sign": ([p - n, p + n], both), "negative_lost": ([n - p], [*lines, Line(f"{inner} = {n}")])},
    )


def no_constant(draw: Draw) -> Problem:
    a, root = draw.integer(1, 4), either_sign(draw, 2, 9)
    start = f"{poly(a, -a * root, 0)} = 0"
    lines = [start, f"{a}*x*({poly(1, -root)}) = 0"]
    return solving(
        draw,
        start,
        ([0, root], lines),
        {"zero_lost": ([root], ()), "one_sign": ([0, -root], lines), "as_pure": ([root, -root], ())},
    )


def counted(draw: Draw) -> Problem:
    kind, a, b = draw.in_turn(("two", "one", "none")), draw.integer(1, 5), draw.integer(1, 12)
    rest = {"two": draw.integer(1, 9), "one": 0, "none": -draw.integer(1, 9)}[kind]
    start = f"{a}*x^2 + {b} = {b + a * rest}"
    return Problem(
        prompt=start,
        answer=Say(kind),
        check=by_case(
            constants=("2",),
            **{name: f"count(solutions(@prompt)) = {n}" for n, name in enumerate(("none", "one", "two"))},
        ),
        steps=[start, f"x^2 = {rest}"],
    )


def tiles(draw: Draw) -> Problem:
    x, k, unit = draw.integer(4, 15), draw.integer(2, 4), draw.pupils.unit("m")
    told = Say(draw.variant("plots"), k=k, area=Quantity(k * x * x, f"{unit}^2"))
    return Problem(
        prompt=Say("unaided", text=told / "text", **told.values),
        answer=Quantity(x, unit),
        check=Solutions(statements=("@k*x^2 = @area",), domain="positive"),
        steps=[
            Line(f"{k}*x^2 = {k * x * x}", f"/ {k}", credit=Say("set_up")),
            f"x^2 = {x * x}",
            Line(f"x = {x}", say=Say("only_positive")),
        ],
        conclusion=told / "answer",
    )


BEYOND_PURE = ["HSA-REI.B.4b", "BY-GYM-M9-2.1-4", "EF09MA09"]
FORMS = [
    drill(square, levels=["easy"]),
    choice(square, levels=["easy"]),
    drill(no_constant, levels=["easy"], codes=BEYOND_PURE),
    categorize(counted, into=[Say(kind) for kind in ("none", "one", "two")], say="how_many", levels=["easy"]),
    drill(rearranged, parts=(1, 2), levels=["medium"]),
    drill(shifted, parts=(1, 2), levels=["medium"], codes=BEYOND_PURE),
    story(tiles, levels=["medium"]),
    justify(rearranged, levels=["hard"]),
    find_error(rearranged, levels=["hard"], codes=["EF08MA09"]),
    find_error(shifted, levels=["hard"], codes=BEYOND_PURE),
]
