"""Graphs, tables and terms as all the skills about functions show them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from examloom_contracts.figures import Axes, Dots, Graph, Plane, Table
from examloom_contracts.figures.plane import Shape
from examloom_designer.kit import (
    Draw,
    Mistake,
    Number,
    Printable,
    Problem,
    Say,
    Steps,
    Verbatim,
    Words,
    plain,
)
from examloom_designer.skills.shapes.sketch import drawing, which_figure

Spot = tuple[Number, Number]


def wrong(**answers: Printable) -> list[Mistake]:
    """Each misconception by its name, with the answer that it leads to."""
    return [Mistake(name, answer) for name, answer in answers.items()]


def polynomial(*coefficients: Number) -> str:
    """From the highest power down."""
    powers = range(len(coefficients) - 1, -1, -1)
    terms = [
        plain(factor) + ("" if power == 0 else "*x" if power == 1 else f"*x^{power}")
        for factor, power in zip(coefficients, powers, strict=True)
        if factor
    ]
    return " + ".join(terms).replace("+ -", "- ") or "0"


def shifted(by: Number) -> str:
    """The bracket that is zero at `by`."""
    return f"({polynomial(1, -by)})" if by else "x"


def point(x: Number, y: Number, name: str = "") -> str:
    return f"{name}({plain(x)}, {plain(y)})"


def plane(*shapes: Shape, **fields: Any) -> Plane:
    return Plane(shapes=shapes, **{"axes": Axes(), "window": (-6, 6, -6, 6), **fields})


def which_graph(draw: Draw, terms: Mapping[str, str], steps: Steps) -> Problem:
    """The right term is under "", the others under their misconceptions. Three graphs fill a line."""
    shown = ["", *draw.sample([why for why in terms if why], 2)]
    offered = [(plane(Graph(term=terms[why]), window=(-4, 4, -4, 4), size="small"), why) for why in shown]
    ask = Say("which_graph", rule=f"y = {terms['']}")
    return which_figure(draw, ask, offered, "@#_graph = @rule", steps)


def table(draw: Draw, xs: Sequence[Number], ys: Sequence[Number], heading: str = "y", **fields: Any) -> Table:
    return Table(
        header=[draw.text(cell) for cell in ("x", *xs)],
        rows=[[draw.text(cell) for cell in (heading, *ys)]],
        **fields,
    )


def plotting(rule: str, spots: Sequence[Spot], steps: Sequence[Say], **fields: Any) -> Problem:
    """The pupil draws the graph of an equation through these points."""
    shapes = Graph(term=rule.partition("=")[2].strip(), added=True), Dots(of=spots, added=True)
    return drawing(Say("plot", rule=rule), plane(*shapes, **fields), steps, "@graph = @rule")


def slope_of(draw: Draw) -> Fraction:
    """One that can be counted off on a grid."""
    whole, broken = ("1", "2", "2", "3"), ("1/2", "1/3", "2/3", "3/2", "3/4", "1/4")
    size = Fraction(draw.choice(draw.by_level(whole, whole[1:] + broken, broken)))
    return size * draw.choice((1, -1))


def line_letters(draw: Draw) -> tuple[str, str]:
    """For the slope and the intercept, as the country’s textbooks name them."""
    country = draw.pupils.country
    if country == "de" and draw.pupils.band == "academic":
        return "m", "t"
    return {"uk": ("m", "c"), "br": ("a", "b")}.get(country, ("m", "b"))


def counted_slope(draw: Draw, slope: Fraction) -> Verbatim:
    """The rise over the run of the smallest slope triangle."""
    return Verbatim(f"{line_letters(draw)[0]} = {slope.numerator} : {slope.denominator} = {slope}")


def line_form(draw: Draw) -> str:
    return "y = {}x + {}".format(*line_letters(draw))


def titled(draw: Draw, told: Say, x_step: Number, y_step: Number) -> Axes:
    """With the quantities of a story, which its wording gives as `across` and `up`."""
    x_title, y_title = (draw.text(told / key) for key in ("across", "up"))
    return Axes(x_step=x_step, y_step=y_step, x_title=x_title, y_title=y_title)


def symbol(draw: Draw, unit: str) -> Words:
    return Words(draw.voice.unit(unit))
