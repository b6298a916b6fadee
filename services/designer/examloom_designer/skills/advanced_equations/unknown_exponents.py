"""Exponential equations, by comparing exponents and by logarithms."""

from decimal import Decimal
from fractions import Fraction
from math import log

from examloom_contracts.checks import Solutions, Value
from examloom_designer.kit import (
    Draw,
    Fixed,
    Line,
    Mistake,
    Number,
    Price,
    Problem,
    Quantity,
    Say,
    Steps,
    choice,
    drill,
    find_error,
    justify,
    rounded,
    story,
)
from examloom_designer.skills.advanced_equations.quadratics import solving
from examloom_designer.skills.equations.solving import Linear
from examloom_designer.skills.expressions.sums import either_sign, poly, power


def _power(draw: Draw) -> tuple[int, int]:
    return draw.choice(
        ((2, draw.integer(3, 7)), (3, draw.integer(2, 4)), (5, draw.integer(2, 3)), (10, draw.integer(2, 4)))
    )


def at_sight(draw: Draw) -> Problem:
    base, n = _power(draw)
    n *= draw.in_turn((1, 1, -1))
    number = Fraction(base) ** n
    wrong: dict[str, Number] = {
        "divided": number / base,
        "one_sign": -n,
        "miscounted": n - 1,
        "overcounted": n + 1,
    }
    return solving(
        draw,
        f"{base}^x = {number}",
        ([n], [f"{base}^x = {power(base, n)}"]),
        {name: ([x], ()) for name, x in wrong.items()},
    )


def same_base(draw: Draw) -> Problem:
    (base, n), k, a, b = _power(draw), draw.integer(2, 7), draw.integer(1, 3), either_sign(draw, 1, 5)
    draw.require((n - b) % a == 0)
    left = f"{base}^({poly(a, b)})"
    start = f"{k} * {left} = {k * base**n}"
    before = [Line(start, f"/ {k}"), Line(f"{left} = {base**n}")]

    def rest(exponent: int) -> tuple[list[Number], Steps]:
        linear = Linear(a, b, 0, exponent)
        return [linear.solution], [*before, f"{left} = {base}^{exponent}", *linear.lines()[:-1]]

    return solving(draw, start, rest(n), {"overcounted": rest(n + 1)})


def by_logarithm(draw: Draw) -> Problem:
    base, k, number, b = (
        draw.choice((2, 3, 5, 10)),
        draw.integer(2, 6),
        draw.choice((6, 7, 11, 12, 14, 15, 18, 20, 30)),
        draw.integer(2, 9),
    )
    start, exact, x = (
        f"{k} * {base}^x + {b} = {k * number + b}",
        f"x = log({number}, {base})",
        rounded(log(number, base), 2),
    )
    lines = [
        Line(start, f"- {b}"),
        Line(f"{k} * {base}^x = {k * number}", f"/ {k}"),
        Line(f"{base}^x = {number}"),
        Line(exact),
    ]
    if not draw.pupils.calculator:
        return Problem(
            instruction=Say("exactly"),
            prompt=start,
            answer=exact,
            check=Solutions(statements=("@prompt",)),
            steps=lines,
        )
    return Problem(
        instruction=Say("rounded"),
        prompt=start,
        answer=Fixed(x, 2),
        check=Solutions(statements=("@prompt",)),
        steps=[*lines, f"x ~ {x:.2f}"],
        mistakes=[Mistake("divided", Fixed(rounded(number / base, 2), 2))],
    )


def doubling(draw: Draw) -> Problem:
    start, n, period = draw.integer(2, 9) * 50, draw.integer(3, 7), draw.choice((20, 30, 40))
    told = Say("bacteria", start=start, period=period, goal=start * 2**n)
    return Problem(
        prompt=Say("unaided", text=told, **told.values),
        answer=Quantity(n * period, "min"),
        check=Solutions(statements=("@start*2^(x/@period) = @goal",)),
        steps=[
            Line(f"{start}*2^(x/{period}) = {start * 2**n}", f"/ {start}", credit=Say("set_up")),
            f"2^(x/{period}) = 2^{n}",
            f"x/{period} = {n}",
            f"x = {n * period}",
        ],
        conclusion=Say("takes"),
    )


def interest(draw: Draw) -> Problem:
    start, rate, factor = (
        draw.integer(2, 8) * 1000,
        draw.integer(2, 6),
        draw.choice((Decimal("1.25"), Decimal("1.5"), Decimal(2))),
    )
    growth, goal = 1 + Decimal(rate) / 100, int(start * factor)
    years = log(factor, growth)
    draw.require(0.1 < years % 1 < 0.9)
    return Problem(
        prompt=Say("interest", start=Price(start), rate=Quantity(rate, "%"), goal=Price(goal)),
        answer=int(years) + 1,
        check=Value(expression="ceil(log(@goal/@start, 1 + @rate/100))"),
        steps=[
            Line(f"{start}*{growth}^x = {goal}", f"/ {start}", credit=Say("set_up")),
            f"{growth}^x = {factor}",
            f"x = log({factor}, {growth})",
            f"x ~ {rounded(years, 1):.1f}",
        ],
        conclusion=Say("years"),
    )


_EVERY_FORM = ["HSF-BF.B.5", "BY-GYM-M10-1-4", "EM13MAT304"]
FORMS = [
    drill(at_sight, levels=["easy"], codes=_EVERY_FORM),
    choice(at_sight, levels=["easy"], codes=_EVERY_FORM),
    drill(same_base, parts=(1, 2), levels=["medium"], codes=_EVERY_FORM),
    drill(by_logarithm, parts=(1, 2), levels=["medium"]),
    story(doubling, levels=["medium"]),
    story(interest, levels=["hard"], when=lambda pupils: pupils.calculator),
    find_error(same_base, levels=["hard"], codes=_EVERY_FORM),
    justify(same_base, levels=["hard"], codes=_EVERY_FORM),
]
