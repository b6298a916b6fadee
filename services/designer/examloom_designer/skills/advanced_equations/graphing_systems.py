"""The solution of a system as the point where two lines cross."""

import math
from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Drawing, Solutions
from examloom_contracts.figures import Axes, Graph, Plane
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Steps,
    Task,
    choice,
    figure,
    justify,
    substituted,
    task,
)
from examloom_designer.skills.advanced_equations.pairs import by_equating
from examloom_designer.skills.expressions.sums import Sum, poly

WINDOW = (-5, 5, -5, 5)
UNKNOWNS = ("x", "y")


def _lines(draw: Draw) -> tuple[int, int, Sum, Sum]:
    x, y = draw.signed(1, 3), draw.signed(1, 4)
    slopes = draw.sample(
        [Fraction(n, 2) for n in ((-4, -2, 2, 4) if draw.easy else (-6, -4, -2, -1, 1, 2, 4, 6))], 2
    )
    # Lines that cross at a narrow angle leave the point in doubt.
    draw.require(abs(math.atan(slopes[0]) - math.atan(slopes[1])) > math.radians(25))
    starts = [y - slope * x for slope in slopes]
    draw.require(x != y and all(start.denominator == 1 and abs(start) < 5 for start in starts))
    return x, y, poly(slopes[0], starts[0]), poly(slopes[1], starts[1])


def _plane(g: Sum, h: Sum, added: bool = False) -> Plane:
    graphs = [Graph(term=str(line), label=name, added=added) for name, line in (("g", g), ("h", h))]
    return Plane(axes=Axes(), window=WINDOW, shapes=graphs)


def _crossing(ask: Say, x: int, y: int, statements: tuple[str, str], steps: Steps) -> Problem:
    wrong = {"swapped": (y, x), "one_sign": (-x, y), "signs": (-x, -y)}
    return Problem(
        prompt=ask,
        answer=f"({x}, {y})",
        check=Solutions(statements=statements, unknowns=UNKNOWNS),
        steps=steps,
        mistakes=[Mistake(name, str(pair)) for name, pair in wrong.items()],
    )


def read_off(draw: Draw) -> Problem:
    x, y, g, h = _lines(draw)
    return replace(
        _crossing(Say("read_off"), x, y, ("y = @g", "y = @h"), [Say("crossing")]), figure=_plane(g, h)
    )


def drawn(draw: Draw) -> Task:
    x, y, g, h = _lines(draw)
    key, first, second = _plane(g, h, added=True), f"y = {g}", f"y = {h}"
    same = tuple(
        f"{of}(@{graph}) = {of}(@{equation})"
        for graph, equation in (("g", "first"), ("h", "second"))
        for of in ("slope", "intercept")
    )
    drawing = Problem(
        prompt=Say("draw"),
        figure=key.blank(),
        answer_figure=key,
        answer=Say("see_drawing"),
        check=Drawing(statements=same),
        steps=[
            Line(say=Say("line_through", equation=each), credit=Say("line_drawn", equation=each))
            for each in (first, second)
        ],
    )
    proof = [Line(substituted(each, x=x, y=y)) for each in (first, second)]
    return Task(
        stem=Say("given", first=first, second=second),
        parts=[drawing, _crossing(Say("read_and_check"), x, y, ("@first", "@second"), proof)],
        bloom="Analyze",
    )


def calculated(draw: Draw) -> Problem:
    x, y, high, low = (
        draw.signed(1, 5),
        draw.signed(1, 6),
        draw.integer(2, 4),
        draw.integer(-3, 1, without=(0,)),
    )
    way, _ = by_equating(high, y - high * x, low, y - low * x)
    asked = Say("calculated", first=f"y = {poly(high, y - high * x)}", second=f"y = {poly(low, y - low * x)}")
    return replace(_crossing(asked, x, y, ("@first", "@second"), way.lines), statement=Say("cross_at"))


def on_both(draw: Draw) -> Problem:
    x, y, g, h = _lines(draw)
    first, second = f"y = {g}", f"y = {h}"
    found = _crossing(
        Say("where", first=first, second=second),
        x,
        y,
        ("@first", "@second"),
        [substituted(each, x=x, y=y) for each in (first, second)],
    )
    return replace(found, statement=Say("cross_at"))


FORMS = [
    figure(read_off, levels=["easy"]),
    choice(read_off, levels=["easy"]),
    choice(on_both, levels=["easy"]),
    figure(drawn, levels=["medium"]),
    task(calculated, levels=["medium"], type="calculation"),
    justify(calculated, levels=["hard"]),
]
