"""Equations with a power of the unknown, or with the unknown under a root."""

from fractions import Fraction

from examloom_contracts.checks import Solutions
from examloom_designer.kit import (
    Draw,
    Line,
    Number,
    Problem,
    Quantity,
    Say,
    Steps,
    bracket,
    choice,
    drill,
    find_error,
    justify,
    story,
)
from examloom_designer.skills.advanced_equations.quadratics import Quadratic, roots_text, solving
from examloom_designer.skills.equations.solving import Linear, undo
from examloom_designer.skills.expressions.sums import either_sign, poly


def _power(draw: Draw) -> tuple[int, int]:
    return draw.in_turn(((draw.signed(2, 6), 3), (draw.choice((2, 3, 5, 10)), 4), (draw.signed(2, 3), 5)))


def pure_power(draw: Draw) -> Problem:
    x, n = _power(draw)
    roots, other = ([x], [x, -x]) if n % 2 else ([-x, x], [x])
    wrong: dict[str, tuple[list[Number], Steps]] = {
        "parity": (list(other), ()),
        "divided": ([Fraction(x**n, n)], ()),
        "signs": ([-x], ()),
    }
    return solving(draw, f"x^{n} = {x**n}", (roots, [f"x^{n} = {bracket(x)}^{n}"]), wrong)


def scaled_power(draw: Draw) -> Problem:
    (x, n), a, b = _power(draw), draw.integer(2, 5), either_sign(draw, 2, 20)
    draw.require(abs(x**n) < 300)
    start = f"{a}*x^{n} + {b} = {a * x**n + b}"
    lines = [Line(start, undo(b)), Line(f"{a}*x^{n} = {a * x**n}", f"/ {a}"), Line(f"x^{n} = {x**n}")]
    roots, other = ([x], [x, -x]) if n % 2 else ([-x, x], [x])
    return solving(draw, start, (roots, lines), {"parity": (other, lines)})


def plain_root(draw: Draw) -> Problem:
    n, p = draw.integer(3, 9), either_sign(draw, 1, 9)
    start = f"sqrt({poly(1, p)}) = {n}"
    wrong = {
        "not_squared": n - p,
        "doubled": 2 * n - p,
        "number_sign": n * n + p,
        "squared_last": (n - p) ** 2,
    }
    return solving(
        draw,
        start,
        ([n * n - p], [start, f"{poly(1, p)} = {n * n}"]),
        {name: ([x], ()) for name, x in wrong.items()},
    )


def isolated(draw: Draw) -> Problem:
    n, a, x, k = draw.integer(3, 7), draw.integer(2, 4), draw.integer(2, 12), either_sign(draw, 1, 6)
    b = n * n - a * x
    draw.require(0 < abs(b) < 15)
    start = f"sqrt({poly(a, b)}) + {k} = {n + k}"
    before = [Line(start, undo(k)), Line(f"sqrt({poly(a, b)}) = {n}")]
    slip = Linear(a, b, 0, 2 * n)
    return solving(
        draw,
        start,
        ([x], [*before, *Linear(a, b, 0, n * n).lines()[:-1]]),
        {"doubled": ([slip.solution], [*before, *slip.lines()[:-1]])},
    )


def with_check(draw: Draw) -> Problem:
    n, k = draw.integer(2, 6), draw.integer(1, 5)
    x, false = n + k, k + 1 - n
    start = f"sqrt({poly(1, n * n - x)}) = x - {k}"
    equation = Quadratic(1, -x - false, x * false)
    lines: Steps = [
        start,
        f"{poly(1, n * n - x)} = {poly(1, -2 * k, k * k)}",
        str(equation),
        roots_text(draw, [false, x]),
        Line(say=Say("rejected", false=false), credit=Say("checked")),
    ]
    return solving(draw, start, ([x], lines), {"extraneous": ([false, x], ())}, "solve_and_check")


def cube(draw: Draw) -> Problem:
    x, k, unit = draw.integer(2, 6), draw.integer(2, 4), draw.pupils.unit("cm")
    return Problem(
        prompt=Say("unaided", text=Say("box"), k=k, volume=Quantity(k * x**3, f"{unit}^3")),
        answer=Quantity(x, unit),
        check=Solutions(statements=("@k*x^3 = @volume",)),
        steps=[Line(f"{k}*x^3 = {k * x**3}", f"/ {k}", credit=Say("set_up")), f"x^3 = {x**3}", f"x = {x}"],
        conclusion=Say("edge_is"),
    )


POWERS, ROOTS = ["BY-GYM-M9-5-2"], ["HSA-REI.A.2"]
FORMS = [
    drill(pure_power, levels=["easy"], codes=POWERS),
    choice(pure_power, levels=["easy"], codes=POWERS),
    drill(scaled_power, parts=(2, 2), levels=["easy"], codes=POWERS),
    story(cube, levels=["medium"], codes=POWERS),
    justify(pure_power, levels=["medium"], codes=POWERS),
    justify(scaled_power, levels=["medium"], codes=POWERS),
    find_error(scaled_power, levels=["hard"], codes=POWERS),
    drill(plain_root, levels=["easy"], codes=ROOTS),
    choice(plain_root, levels=["easy"], codes=ROOTS),
    drill(isolated, parts=(1, 2), levels=["medium"], codes=ROOTS),
    drill(with_check, parts=(1, 1), levels=["medium"], codes=ROOTS),
    justify(plain_root, levels=["medium"], codes=ROOTS),
    find_error(isolated, levels=["hard"], codes=ROOTS),
    justify(with_check, levels=["hard"], codes=ROOTS),
]
