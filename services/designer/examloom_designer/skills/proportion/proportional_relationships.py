"""Proportion in tables, graphs and equations."""

from collections.abc import Sequence
from fractions import Fraction

from examloom_contracts.checks import Truth
from examloom_contracts.figures import Axes, Graph, Plane, Table
from examloom_designer.kit import (
    Draw,
    Mistake,
    Number,
    Problem,
    Say,
    Task,
    choice,
    drill,
    figure,
    justify,
    story,
)
from examloom_designer.skills.measures.amounts import COUNT, Unit, number
from examloom_designer.skills.measures.posing import asked, derived
from examloom_designer.skills.tagging import tagged


def pairs_table(draw: Draw, xs: Sequence[int], ys: Sequence[Number]) -> Table:
    return Table(header=("$x$", *map(str, xs)), rows=(("$y$", *(draw.text(number(y)) for y in ys)),))


def _constant(draw: Draw) -> Fraction:
    return Fraction(draw.integer(2, 9)) if draw.easy else Fraction(draw.integer(3, 13, step=2), 2)


def _inputs(draw: Draw) -> list[int]:
    return sorted(draw.sample(range(2, 11), 3))


def constant(draw: Draw) -> Problem:
    k, xs = _constant(draw), _inputs(draw)
    first = k * xs[0]
    mistakes = COUNT.mistakes(
        inverted=1 / k, additive=first - xs[0], opposite=first * xs[0], first_value=first
    )
    steps, table = [f"{number(first)} : {xs[0]} = {number(k)}"], pairs_table(draw, xs, [k * x for x in xs])
    return asked(Say("constant"), number(k), derived("sum(@row1) : sum(@row0)"), steps, mistakes, table)


def equation(draw: Draw) -> Problem:
    k, x = _constant(draw), draw.integer(2, 8, step=2)
    y = number(k * x)
    mistakes = [
        Mistake("additive", f"y = x + {y - x}"),
        Mistake("inverted", f"y = x/{number(k)}"),
        Mistake("first_value", f"y = {y}x"),
    ]
    return Problem(
        instruction=Say("equation"),
        prompt=Say("pair", a=x, b=y),
        answer=f"y = {number(k)}x",
        check=derived("@b : @a * x"),
        steps=[f"k = {y} : {x} = {number(k)}"],
        mistakes=mistakes,
    )


def proportional(draw: Draw) -> Problem:
    k, xs, shift = draw.integer(2, 6), sorted(draw.sample((2, 4, 5, 10), 3)), draw.choice((0, 0, 1, 2, 3))
    ys = [k * x + shift for x in xs]
    return Problem(
        prompt=Say("is_proportional"),
        answer=not shift,
        check=Truth(statement="@r1c2 : @r0c2 = @r1c3 : @r0c3 = @r1c4 : @r0c4"),
        steps=[
            *(f"{y} : {x} = {number(Fraction(y, x))}" for x, y in zip(xs, ys, strict=True)),
            Say("quotients", equal=not shift),
        ],
        figure=pairs_table(draw, xs, ys),
    )


def graph(draw: Draw) -> Task:
    rate, x, far, litres = (
        draw.choice((4, 6, 8, 12, 15)),
        draw.choice((2, 4)),
        draw.integer(12, 30),
        Unit("l"),
    )
    axes = Axes(
        y_step=Fraction(2 * rate), x_title=draw.text(Say("graph.time")), y_title=draw.text(Say("graph.water"))
    )
    point = Fraction(x), Fraction(rate * x)
    window = Fraction(0), Fraction(8), Fraction(0), Fraction(10 * rate)
    picture = Plane(axes=axes, window=window, points={"P": point}, shapes=(Graph(term=f"{rate}*x"),))
    return Task(
        stem=Say("graph.stem"),
        figure=picture,
        parts=[
            asked(
                Say("graph.rate"),
                litres(rate),
                derived("@yP : @xP"),
                [Say("graph.point", a=x, b=litres(rate * x)), f"{litres(rate * x)} : {x} = {litres(rate)}"],
            ),
            asked(
                Say("graph.far", far=far),
                litres(rate * far),
                derived("@yP : @xP * @far"),
                [f"{far} * {litres(rate)} = {litres(rate * far)}"],
            ),
        ],
    )


def faster(draw: Draw) -> Problem:
    (slow, fast), xs, minutes = sorted(draw.sample(range(4, 13), 2)), _inputs(draw), draw.integer(3, 6) * 5
    steps = [
        f"{fast * xs[0]} : {xs[0]} = {fast}",
        f"{fast} * {minutes} = {fast * minutes}",
        f"{slow} * {minutes} = {slow * minutes}",
        f"{fast * minutes} - {slow * minutes} = {minutes * (fast - slow)}",
    ]
    check = derived("(sum(@row1) : sum(@row0) - slope(@rule)) * @minutes")
    question, table = (
        Say("printers", rule=f"y = {slow}x", minutes=minutes),
        pairs_table(draw, xs, [fast * x for x in xs]),
    )
    return asked(
        question, minutes * (fast - slow), check, steps, COUNT.mistakes(last_step=fast - slow), table
    )


FORMS = tagged(
    __name__,
    [
        figure(constant, levels=["easy"]),
        choice(constant),
        drill(equation, levels=["easy", "medium"]),
        choice(equation),
        justify(proportional),
        story(graph, levels=["medium"], type="figure"),
        story(faster, levels=["medium", "hard"]),
    ],
    {
        "proportional": "7.RP.A.2a",
        "constant graph faster": "7.RP.A.2b",
        "equation": "7.RP.A.2c",
        "graph": "7.RP.A.2d",
        "constant equation graph faster": "8.EE.B.5 ENG-KS3-R-7",
    },
)
