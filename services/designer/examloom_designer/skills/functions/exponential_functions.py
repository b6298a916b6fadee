"""Exponential functions in tables, equations and graphs, and how they differ from linear ones."""

from fractions import Fraction

from examloom_contracts.checks import Condition, Truth, Value
from examloom_contracts.figures import Graph
from examloom_designer.kit import (
    Draw,
    Line,
    Problem,
    Quantity,
    Say,
    Verbatim,
    by_case,
    categorize,
    choice,
    decimal,
    drill,
    figure,
    justify,
    plain,
    task,
)
from examloom_designer.skills.functions.graphs import plane, plotting, point, table, which_graph, wrong

_READABLE = ((1, "3"), (2, "2"), (3, "2"), (2, "3"), (4, "1/2"), (6, "1/2"), (2, "3/2"))


def _term(start: int, factor: Fraction | int) -> str:
    base = plain(decimal(factor))
    return f"{base}^x" if start == 1 else f"{start}*{base}^x"


def evaluated(draw: Draw) -> Problem:
    factor, x = draw.choice((2, 3)), draw.in_turn((3, 0, 2, 4) if draw.easy else (-1, -2, 3))
    start = draw.integer(2, 5) * factor ** max(0, -x)
    power = Fraction(factor) ** x
    return Problem(
        instruction=Say("value"),
        prompt=Say("at", rule=f"f(x) = {_term(start, factor)}", place=f"x = {x}"),
        answer=start * power,
        check=Value(expression="value_at(@rule, @place)"),
        steps=[Verbatim(f"{start} * {factor}^({x}) = {start} * {power}"), f"= {start * power}"],
        mistakes=wrong(power_as_product=start * factor * x, product_first=Fraction(start * factor) ** x),
    )


def kind_of_growth(draw: Draw) -> Problem:
    start, step, linear = draw.integer(2, 6), draw.integer(2, 4), draw.chance()
    values = [start + start * (step - 1) * n if linear else start * step**n for n in range(4)]
    values = values[:: draw.choice((1, 1, -1))]
    quotients = " = ".join(f"item(@prompt, {n + 1})/item(@prompt, {n})" for n in (1, 2, 3))
    sign, change = ("-", values[1] - values[0]) if linear else (":", Fraction(values[1], values[0]))
    return Problem(
        prompt=", ".join(map(str, values)),
        answer=Say("linear" if linear else "exponential"),
        check=by_case(
            linear="count(distinct(differences(@prompt))) = 1",
            exponential=quotients,
            constants=("2", "3", "4"),
        ),
        steps=[" = ".join([*(f"{values[n + 1]} {sign} {values[n]}" for n in range(3)), str(change)])],
    )


def percent_rate(draw: Draw) -> Problem:
    rate, rising = draw.choice((2, 3, 4, 5, 6, 8, 12, 15, 25, 35)), draw.chance()
    factor = decimal(1 + Fraction(rate if rising else -rate, 100))
    return Problem(
        prompt=Say("percent", rule=f"f(x) = {draw.integer(2, 9) * 100}*{factor}^x", rising=rising),
        answer=Quantity(rate, "%"),
        check=Value(expression="abs(value_at(@rule, 1)/value_at(@rule, 0) - 1) * 100", constants=("100",)),
        steps=[f"{max(factor, decimal(1))} - {min(factor, decimal(1))} = {abs(factor - 1)} = {rate} %"],
        mistakes=wrong(
            factor_as_rate=Quantity(factor * 100, "%"),
            not_in_percent=Quantity(abs(factor - 1), "%"),
            bare_factor=Quantity(factor, "%"),
        ),
    )


def from_table(draw: Draw) -> Problem:
    factor, first = (
        draw.choice((Fraction(2), Fraction(3), Fraction(1, 2), Fraction(3, 2))),
        0 if draw.easy else 1,
    )
    start = draw.integer(2, 5) if factor.denominator == 1 else 16 * draw.integer(1, 3)
    xs = range(first, first + 4)
    ys, rule = [int(start * factor**x) for x in xs], f"y = {_term(start, factor)}"
    fitted = "@r1c2 / (@r1c3/@r1c2)^(@r0c2) * (@r1c3/@r1c2)^x"
    backwards = [f"{ys[0]} : {decimal(factor)} = {start}"] * first
    return Problem(
        instruction=Say("from_table"),
        answer=rule,
        check=Value(expression=f"provided(each(x, @row0, {fitted}) = @row1, {fitted})"),
        figure=table(draw, xs, ys),
        steps=[f"{ys[1]} : {ys[0]} = {decimal(factor)}", *backwards, rule],
        mistakes=wrong(roles_swapped=f"y = {decimal(factor)}*{start}^x"),
    )


def two_points(draw: Draw) -> Problem:
    start, factor, x = draw.integer(2, 6), draw.integer(2, 4), draw.integer(1, 2)
    low, high = start * factor**x, start * factor ** (x + 2)
    draw.require(high < 500)
    return Problem(
        prompt=Say("two_points", one=point(x, low, "P"), other=point(x + 2, high, "Q")),
        answer=f"y = {_term(start, factor)}",
        check=Condition(
            statements=(
                "on_graph(@one, @answer)",
                "on_graph(@other, @answer)",
                "value_at(@answer, x + 1) * intercept(@answer) = value_at(@answer, x) * value_at(@answer, 1)",
            )
        ),
        steps=[
            f"b^2 = {high} : {low} = {factor**2}",
            f"b = {factor}",
            f"a = {low} : {factor**x} = {start}",
            f"y = {_term(start, factor)}",
        ],
    )


def recognised(draw: Draw) -> Problem:
    (start, other), factor = draw.sample((1, 2, 3), 2), draw.choice((Fraction(2), Fraction(1, 2)))
    shapes = {
        "": (start, factor),
        "rise_or_fall": (start, 1 / factor),
        "other_start": (other, factor),
        "reflected": (-start, factor),
    }
    terms = {why: _term(*shape) for why, shape in shapes.items()}
    steps = [Say("passes", spots=(point(0, start), point(1, decimal(start * factor))))]
    return which_graph(draw, terms, steps)


def drawn(draw: Draw) -> Problem:
    start, factor = draw.choice((1, 2, 4)), draw.choice((Fraction(2), Fraction(1, 2)))
    spots = [(x, decimal(start * factor**x)) for x in range(-3, 4) if 1 <= 2 * start * factor**x <= 16]
    steps = [Say("plot_points", spots=tuple(point(*spot) for spot in spots)), Say("curve"), Say("asymptote")]
    return plotting(f"y = {_term(start, factor)}", spots, steps, window=(-5, 5, -1, 9))


def read_off(draw: Draw) -> Problem:
    start, base = draw.choice(_READABLE)
    factor = Fraction(base)
    rule, later = f"y = {_term(start, factor)}", start * factor
    return Problem(
        instruction=Say("read"),
        answer=rule,
        check=Value(expression="@graph"),
        figure=plane(Graph(term=_term(start, factor)), window=(-4, 5, -1, 9)),
        steps=[
            Line(f"a = {start}", say=Say("passes", spots=(point(0, start), point(1, later)))),
            f"b = {later} : {start} = {decimal(factor)}",
            rule,
        ],
    )


def overtakes(draw: Draw) -> Problem:
    rate, start = draw.choice((10, 20, 25, 50)), draw.integer(2, 5)
    late = next(x for x in range(2, 20) if start * 2**x > rate * x) + draw.choice((-1, 0))
    steady, doubling = rate * late, start * 2**late
    draw.require(steady != doubling and late > 2)
    return Problem(
        instruction=Say("compared", steady=f"f(x) = {rate}*x", doubling=f"g(x) = {_term(start, 2)}"),
        prompt=Say("overtaken", place=f"x = {late}"),
        answer=doubling > steady,
        check=Truth(statement="value_at(@doubling, @place) > value_at(@steady, @place)"),
        steps=[
            f"{rate} * {late} = {steady}",
            f"{start} * 2^{late} = {doubling}",
            f"{doubling} {'>' if doubling > steady else '<'} {steady}",
            Say("in_the_end"),
        ],
    )


GRAPHS = ["BY-GYM-M10-1-2", "HSF-IF.C.7e", "EM13MAT403"]
RULES = ["BY-GYM-M10-1-2", "HSF-LE.A.2", "EM13MAT304"]
FORMS = [
    drill(evaluated, levels=["easy", "medium"], codes=["BY-GYM-M10-1-2", "HSF-IF.A.2", "EM13MAT304"]),
    categorize(
        kind_of_growth,
        into=[Say("linear"), Say("exponential")],
        say="sort",
        codes=["BY-GYM-M10-1-1", "HSF-LE.A.1a", "EM13MAT304"],
    ),
    choice(percent_rate, codes=["BY-GYM-M10-1-2", "HSF-IF.C.8b", "HSF-LE.B.5", "EM13MAT304"]),
    task(from_table, levels=["easy", "medium"], codes=RULES),
    task(two_points, levels=["medium", "hard"], codes=RULES),
    choice(recognised, codes=GRAPHS),
    figure(drawn, levels=["medium"], codes=GRAPHS),
    figure(read_off, levels=["medium"], codes=[*RULES, "EM13MAT403"]),
    justify(overtakes, codes=["BY-GYM-M10-1-1", "HSF-LE.A.3", "EM13MAT304"]),
]
