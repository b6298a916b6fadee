"""Quadratic equations by factors, by the formula and by completing the square."""

from math import gcd

from examloom_contracts.checks import Condition, Solutions
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Verbatim,
    bracket,
    by_case,
    choice,
    drill,
    find_error,
    justify,
    substituted,
    task,
)
from examloom_designer.skills.advanced_equations.quadratics import Quadratic, roots_text, solving
from examloom_designer.skills.equations.solving import undo
from examloom_designer.skills.expressions.sums import either_sign, poly

KINDS = ("none", "one", "two")


def _roots(draw: Draw) -> tuple[int, int]:
    p, q = either_sign(draw, 1, 9), either_sign(draw, 1, 7)
    draw.require(abs(p) != abs(q))
    return p, q


def zero_product(draw: Draw) -> Problem:
    p, q = _roots(draw)
    start = f"({poly(1, -p)})*({poly(1, -q)}) = 0"
    return solving(
        draw,
        start,
        ([p, q], [f"{poly(1, -p)} = 0 or {poly(1, -q)} = 0"]),
        {"signs": ([-p, -q], ()), "one_sign": ([p, -q], ()), "one_factor": ([p], ())},
    )


def factored(draw: Draw) -> Problem:
    p, q = _roots(draw)
    start = str(Quadratic(1, -p - q, p * q))
    lines = [start, f"({poly(1, -p)})*({poly(1, -q)}) = 0"]
    return solving(
        draw, start, ([p, q], lines), {"signs": ([-p, -q], lines), "one_sign": ([p, -q], ())}, "by_factors"
    )


def formula(draw: Draw) -> Problem:
    (p, q), a = _roots(draw), draw.in_turn((1, 2, 2, 3))
    equation = Quadratic(a, -p - a * q, p * q)
    draw.require(equation.b and 0 < equation.discriminant <= 400 and gcd(a, p) == 1)
    wrong = {
        "minus_b": equation.by_formula(draw, lead=equation.b),
        "denominator": equation.by_formula(draw, below=2 if a > 1 else 4),
    }
    return solving(
        draw,
        str(equation),
        equation.by_formula(draw),
        wrong if a > 1 else {"minus_b": wrong["minus_b"]},
        "by_formula",
    )


def disguised(draw: Draw) -> Problem:
    (p, q), k = _roots(draw), either_sign(draw, 1, 5)
    equation = Quadratic(1, -p - q, p * q)
    left, right = poly(1, 2 * k, k * k), poly(2 * k - equation.b, k * k - equation.c)
    draw.require(len(right.terms) == 2)
    start = f"({poly(1, k)})^2 = {right}"
    roots, lines = equation.by_formula(draw)
    return solving(
        draw, start, (roots, [start, f"{left} = {right}", str(equation), *lines]), {"minus_b": ([-p, -q], ())}
    )


def completed(draw: Draw) -> Problem:
    h, n = either_sign(draw, 1, 6), draw.integer(2, 9)
    rest = n * n - h * h
    draw.require(rest)
    start = str(Quadratic(1, 2 * h, -rest))
    inner = poly(1, h)
    lines = [
        Line(start, undo(-rest)),
        Line(f"{poly(1, 2 * h, 0)} = {rest}", f"+ {h * h}"),
        Line(f"{poly(1, 2 * h, h * h)} = {n * n}"),
        Line(f"({inner})^2 = {n * n}"),
    ]
    both = [*lines, Line(f"{inner} = {-n} or {inner} = {n}")]
    return solving(
        draw,
        start,
        ([-n - h, n - h], both),
        {"number_sign": ([h - n, h + n], both), "negative_lost": ([n - h], [*lines, Line(f"{inner} = {n}")])},
        "by_completing",
    )


def irrational(draw: Draw) -> Problem:
    equation = Quadratic(
        draw.integer(1, 3), draw.choice((1, -1)) * draw.choice((1, 3, 5, 7)), either_sign(draw, 1, 6)
    )
    size, lead, below = equation.discriminant, -equation.b, 2 * equation.a
    draw.require(size > 1 and all(size % (n * n) for n in range(2, 12)))
    roots = [f"({lead} {sign} sqrt({size}))/{below}" for sign in "-+"]
    mirrored = [f"({-lead} {sign} sqrt({size}))/{below}" for sign in "-+"]
    return solving(
        draw,
        str(equation),
        (roots, [equation.discriminant_line(draw), f"x = ({lead} ± sqrt({size}))/{below}"]),
        {"minus_b": (mirrored, ())},
        "exactly",
    )


def how_many(draw: Draw) -> Problem:
    kind, a, h = draw.in_turn(KINDS), draw.integer(1, 3), either_sign(draw, 1, 4)
    equation = Quadratic(a, 2 * a * h, a * h * h + (1 - KINDS.index(kind)) * draw.integer(1, 6))
    draw.require(equation.c)
    return Problem(
        instruction=Say("how_many"),
        prompt=str(equation),
        statement=Say("has"),
        answer=Say(kind),
        check=by_case(
            constants=("2",), **{name: f"count(solutions(@prompt)) = {n}" for n, name in enumerate(KINDS)}
        ),
        steps=[equation.discriminant_line(draw), Line(say=Say(f"because.{kind}"), credit=Say("concluded"))],
        mistakes=[Mistake("discriminant", Say(other)) for other in KINDS if other != kind],
    )


def parameter(draw: Draw) -> Problem:
    a, h = draw.integer(1, 4), either_sign(draw, 1, 5)
    b, k = 2 * a * h, a * h * h
    return Problem(
        prompt=Say("parameter", equation=f"{poly(a, b, 0)} + k = 0"),
        answer=k,
        check=Condition(statements=("count(solutions(@equation)) = 1",), given=("k = @answer",)),
        steps=[
            Line(Verbatim(f"{bracket(b)}^2 - 4 * {a} * k = 0"), say=Say("must_vanish")),
            f"{b * b} - {4 * a}*k = 0",
            f"{4 * a}*k = {b * b}",
            f"k = {k}",
        ],
        mistakes=[Mistake("discriminant", -k)],
    )


def line_meets_parabola(draw: Draw) -> Problem:
    (p, q), start = sorted(draw.sample(range(-4, 6), 2)), draw.signed(1, 6)
    slope = draw.signed(1, 3)
    line, curve, equation = (
        poly(slope, start),
        poly(1, slope - p - q, start + p * q),
        Quadratic(1, -p - q, p * q),
    )
    draw.require(p * q and p + q)
    heights = [
        f"y_{n} = {substituted(str(line), x=x).maths} = {slope * x + start}" for n, x in ((1, p), (2, q))
    ]
    return Problem(
        prompt=Say("meets", curve=f"y = {curve}", line=f"y = {line}"),
        answer=tuple(f"({x}, {slope * x + start})" for x in (p, q)),
        check=Solutions(statements=("@curve", "@line"), unknowns=("x", "y")),
        steps=[
            Line(f"{curve} = {line}", say=Say("equated")),
            str(equation),
            roots_text(draw, [p, q]),
            *map(Verbatim, heights),
        ],
    )


USUAL = ["HSA-REI.B.4b", "BY-GYM-M9-2.1-4", "EF09MA09"]
FORMS = [
    drill(zero_product, levels=["easy"], codes=[*USUAL, "HSA-SSE.B.3a"]),
    choice(zero_product, levels=["easy"], codes=USUAL),
    drill(factored, levels=["easy"], codes=[*USUAL, "HSA-SSE.B.3a"]),
    drill(how_many, parts=(2, 3), levels=["easy"], codes=USUAL, type="short_answer"),
    drill(formula, parts=(1, 2), levels=["medium"], codes=USUAL),
    drill(disguised, parts=(1, 1), levels=["medium"], codes=USUAL),
    drill(completed, parts=(1, 2), levels=["medium"], codes=[*USUAL, "HSA-REI.B.4a"]),
    drill(irrational, parts=(1, 2), levels=["medium"], codes=USUAL),
    task(line_meets_parabola, levels=["medium"], codes=["HSA-REI.C.7", "BY-GYM-M9-2.1-4"]),
    justify(how_many, levels=["medium"], codes=USUAL),
    find_error(formula, levels=["hard"], codes=USUAL),
    task(parameter, levels=["hard"], codes=USUAL),
]
