"""Equations with the unknown in a denominator."""

from fractions import Fraction
from math import gcd

from examloom_contracts.checks import Solutions
from examloom_designer.kit import (
    Draw,
    Line,
    Number,
    Problem,
    Quantity,
    Say,
    Steps,
    choice,
    drill,
    find_error,
    justify,
    story,
)
from examloom_designer.skills.advanced_equations.quadratics import Quadratic, solving
from examloom_designer.skills.equations.solving import Linear
from examloom_designer.skills.expressions.sums import either_sign, poly


def simple(draw: Draw) -> Problem:
    k, x, p = draw.integer(2, 6), draw.integer(2, 9), draw.in_turn((0, draw.integer(1, 5)))
    above = k * (x + p)
    start = f"{above}/({poly(1, p)}) = {k}"
    wrong: dict[str, tuple[list[Number], Steps]] = {
        "multiplied": ([above * k - p], ()),
        "inverted": ([Fraction(k, above) - p], ()),
        "subtracted": ([above - k - p], ()),
        "number_sign": ([x + 2 * p], ()),
    }
    return solving(draw, start, ([x], [start, f"{poly(1, p)} = {above} : {k}"]), wrong)


def crosswise(draw: Draw) -> Problem:
    (b, a), x, k = sorted(draw.sample(range(2, 8), 2)), draw.signed(1, 9), draw.integer(1, 2)
    p, q = a * k - x, b * k - x
    draw.require(p and q)
    start, opened = f"{a}/({poly(1, p)}) = {b}/({poly(1, q)})", f"{a}*({poly(1, q)}) = {b}*({poly(1, p)})"
    before = [Line(start, say=Say("not_allowed", values=f"x != {-p}, x != {-q}"), scores=False), Line(opened)]
    right, slip = Linear(a, a * q, b, b * p), Linear(a, q, b, b * p)
    return solving(
        draw,
        start,
        ([x], [*before, *right.lines()[:-1]]),
        {"first_term_only": ([slip.solution], [*before, *slip.lines()[:-1]])},
    )


def false_solution(draw: Draw) -> Problem:
    p, k = draw.integer(2, 7), draw.integer(2, 5)
    start = f"x/(x - {p}) + {k} = {p}/(x - {p})"
    lines: list[Line] = [
        Line(start, f"* (x - {p})"),
        Line(f"x + {k}*(x - {p}) = {p}"),
        Line(f"{k + 1}*x = {(k + 1) * p}"),
        Line(f"x = {p}"),
        Line(say=Say("not_in_domain"), credit=Say("not_in_domain")),
    ]
    return solving(draw, start, ([], lines), {"extraneous": ([p], ())})


def quadratic(draw: Draw) -> Problem:
    p, q = either_sign(draw, 1, 7), draw.integer(2, 8)
    draw.require(abs(p) != q)
    equation = Quadratic(1, -p - q, p * q)
    start = f"x {'+' if p > 0 else '-'} {abs(p * q)}/x = {p + q}"
    roots, lines = equation.by_formula(draw)
    return solving(
        draw,
        start,
        (roots, [Line(start, "* x"), f"{poly(1, 0, p * q)} = {p + q}*x", str(equation), *lines[:2]]),
        {"signs": ([-p, -q], ())},
    )


def together(draw: Draw) -> Problem:
    alone, other, both = draw.choice(
        (
            (3, 6, 2),
            (6, 3, 2),
            (4, 12, 3),
            (12, 4, 3),
            (6, 12, 4),
            (12, 6, 4),
            (10, 15, 6),
            (15, 10, 6),
            (5, 20, 4),
        )
    )
    told = Say(draw.variant("machines"), alone=alone, both=both)
    return Problem(
        prompt=Say("unaided", text=told / "text", **told.values),
        answer=Quantity(other, "h"),
        check=Solutions(statements=("1/@alone + 1/x = 1/@both",)),
        steps=[
            Line(f"1/{alone} + 1/x = 1/{both}", f"- 1/{alone}", credit=Say("set_up")),
            f"1/x = 1/{both} - 1/{alone}",
            f"1/x = 1/{other}",
            f"x = {other}",
        ],
        conclusion=told / "answer",
    )


def riddle(draw: Draw) -> Problem:
    b, k, x = draw.integer(2, 4), draw.integer(3, 7), draw.integer(2, 9)
    above, below = b * k - x, (b + 1) * k - x
    draw.require(above > 0 and gcd(above, below) == 1)
    return Problem(
        prompt=Say("unaided", text=Say("riddle"), above=above, below=below, goal=f"{b}/{b + 1}"),
        answer=x,
        check=Solutions(statements=("(@above + x)/(@below + x) = @goal",)),
        steps=[
            Line(f"({above} + x)/({below} + x) = {b}/{b + 1}", credit=Say("set_up")),
            f"{b + 1}*({above} + x) = {b}*({below} + x)",
            f"{(b + 1) * above} + {b + 1}*x = {b * below} + {b}*x",
            f"x = {x}",
        ],
    )


LINEAR = ["HSA-REI.A.2", "BY-GYM-M8-4-4", "BY-GYM-M9-2.2-2"]
FORMS = [
    drill(simple, levels=["easy"], codes=LINEAR[:2]),
    choice(simple, levels=["easy"], codes=LINEAR[:2]),
    drill(crosswise, parts=(1, 2), levels=["medium"], codes=LINEAR[:2]),
    drill(quadratic, parts=(1, 2), levels=["medium"], grades=(9, 12), codes=LINEAR[::2]),
    justify(quadratic, levels=["hard"], grades=(9, 12), codes=LINEAR[::2]),
    story(riddle, levels=["medium"], codes=LINEAR[:2]),
    story(together, levels=["hard"], codes=LINEAR[:2]),
    find_error(crosswise, levels=["hard"], codes=LINEAR[:2]),
    justify(false_solution, levels=["hard"], codes=LINEAR[:2]),
]
