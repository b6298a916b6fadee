"""Two linear equations, solved by substitution, by equating and by elimination."""

from dataclasses import replace
from fractions import Fraction
from math import gcd

from examloom_contracts.checks import Condition, Solutions
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    by_case,
    choice,
    drill,
    find_error,
    justify,
    substituted,
    task,
)
from examloom_designer.skills.advanced_equations.pairs import (
    Equation,
    Way,
    by_elimination,
    by_equating,
    by_substitution,
    solved_pair,
)
from examloom_designer.skills.expressions.sums import poly

KINDS = ("one", "none", "many")


def _point(draw: Draw) -> tuple[int, int]:
    return (draw.integer(1, 8), draw.integer(1, 8)) if draw.easy else (draw.signed(1, 7), draw.signed(1, 7))


def _through(a: int, b: int, x: int, y: int) -> Equation:
    return Equation(a, b, a * x + b * y)


def substitution(draw: Draw) -> Problem:
    (x, y), slope = _point(draw), draw.signed(1, 4)
    other, start = _through(draw.integer(1, 5), draw.signed(2, 5), x, y), y - slope * x
    draw.require(start and other.a + other.b * slope and abs(start) < 13)
    return solved_pair(
        "substitution", f"y = {poly(slope, start)}, {other}", by_substitution(slope, start, other)
    )


def equating(draw: Draw) -> Problem:
    (x, y), (low, high) = _point(draw), sorted(draw.sample((-3, -2, -1, 1, 2, 3, 4), 2))
    starts = y - high * x, y - low * x
    draw.require(all(0 < abs(start) < 16 for start in starts))
    return solved_pair(
        "equating",
        f"y = {poly(high, starts[0])}, y = {poly(low, starts[1])}",
        by_equating(high, starts[0], low, starts[1]),
    )


def elimination(draw: Draw) -> Problem:
    x, y = _point(draw)
    b = draw.integer(1, 4)
    first, second = (
        _through(draw.integer(1, 5), b, x, y),
        _through(draw.integer(1, 5), draw.choice((-b, draw.signed(2, 5), draw.signed(2, 5))), x, y),
    )
    draw.require(first.a * second.b != first.b * second.a)
    draw.require(gcd(first.a, first.b) == gcd(second.a, second.b) == 1 and first.a != second.a)
    return solved_pair("elimination", f"{first}, {second}", by_elimination(first, second))


def one_known(draw: Draw) -> Problem:
    x, y = _point(draw)
    other = _through(draw.integer(2, 5), 1, x, y)
    way = Way([Line(substituted(str(other), x=x)), Line(f"y = {y}")], Fraction(x), Fraction(y))
    return solved_pair("substitution", f"x = {x}, {other}", (way, {}))


def any_method(draw: Draw) -> Problem:
    return replace(draw.in_turn((substitution, elimination))(draw), instruction=Say("any_method"))


def which_pair(draw: Draw) -> Problem:
    (x, y), a, b = _point(draw), draw.integer(2, 4), draw.choice((1, -1))
    first, second = _through(1, b, x, y), _through(a, 1, x, y)
    draw.require(x != y)
    return Problem(
        instruction=Say("which_pair"),
        prompt=f"system({first}, {second})",
        answer=f"({x}, {y})",
        check=Solutions(statements=("@prompt",), unknowns=("x", "y")),
        steps=[substituted(str(each), x=x, y=y) for each in (first, second)],
        mistakes=[
            Mistake("swapped", f"({y}, {x})"),
            Mistake("first_only", f"({x + 1}, {y - b})"),
            Mistake("second_only", f"({x - 1}, {y + a})"),
        ],
    )


def how_many(draw: Draw) -> Problem:
    kind, slope, start, k = draw.in_turn(KINDS), draw.signed(1, 4), draw.signed(1, 6), draw.integer(2, 3)
    slope_2, start_2 = -slope if kind == "one" else slope, start * k if kind == "none" else start
    second = Equation(-slope_2, 1, start_2).times(k if slope_2 < 0 else -k)
    alike = "slope(@first) = slope(@second) and intercept(@first)"
    return Problem(
        instruction=Say("how_many"),
        prompt=Say("both", first=f"y = {poly(slope, start)}", second=str(second)),
        statement=Say("has"),
        answer=Say(kind),
        check=by_case(
            one="slope(@first) != slope(@second)",
            none=f"{alike} != intercept(@second)",
            many=f"{alike} = intercept(@second)",
        ),
        steps=[
            Line(f"{second.b}*y = {poly(-second.a, second.c)}", f"/ ({second.b})", Say("second_for_y")),
            f"y = {poly(slope_2, start_2)}",
            Say(f"because.{kind}"),
        ],
        mistakes=[Mistake("compared", Say(other)) for other in KINDS if other != kind],
    )


def _signs(draw: Draw) -> Equation:
    return Equation(draw.integer(1, 4), draw.signed(1, 3), draw.signed(1, 9))


def parameter(draw: Draw) -> Problem:
    first, k = _signs(draw), draw.integer(2, 4)
    c = first.c * k + draw.signed(1, 5)
    return Problem(
        prompt=Say("parameter", first=str(first), second=f"k*x + {first.b * k}*y = {c}"),
        answer=first.a * k,
        check=Condition(
            statements=("slope(@first) = slope(@second)", "intercept(@first) != intercept(@second)"),
            given=("k = @answer",),
        ),
        steps=[
            Line(str(first), f"* {k}", scores=False),
            str(first.times(k)),
            Line(say=Say("contradiction"), credit=Say("condition")),
            f"k = {first.a * k}",
        ],
        mistakes=[Mistake("compared", first.a)],
    )


SOLVING = ["8.EE.C.8b", "HSA-REI.C.6", "BY-GYM-M8-6-2", "EF08MA08", "EM13MAT301"]
COUNTING = ["8.EE.C.8b", "HSA-REI.C.6", "BY-GYM-M8-6-3", "EF08MA08"]
FORMS = [
    choice(which_pair, levels=["easy"], codes=SOLVING),
    drill(substitution, parts=(1, 1), levels=["medium"], codes=SOLVING),
    drill(equating, parts=(1, 1), levels=["medium"], codes=SOLVING),
    drill(elimination, parts=(1, 1), levels=["medium"], codes=SOLVING),
    drill(one_known, levels=["easy"], codes=SOLVING),
    drill(any_method, parts=(1, 2), levels=["medium"], codes=SOLVING),
    choice(how_many, levels=["easy"], codes=COUNTING),
    justify(how_many, levels=["medium"], codes=COUNTING),
    find_error(substitution, levels=["hard"], codes=SOLVING),
    find_error(elimination, levels=["hard"], codes=[*SOLVING]),
    task(parameter, levels=["medium"], bloom="Analyze", codes=COUNTING),
]
