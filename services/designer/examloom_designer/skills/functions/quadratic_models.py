"""Flights, arches and best values, described by quadratic functions."""

from fractions import Fraction

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Price,
    Problem,
    Quantity,
    Say,
    Task,
    Verbatim,
    choice,
    decimal,
    justify,
    plain,
    story,
    substituted,
)
from examloom_designer.skills.functions.graphs import polynomial, symbol, wrong
from examloom_designer.skills.functions.parabola import Parabola
from examloom_designer.skills.measures.amounts import number


def _flight(draw: Draw) -> tuple[Parabola, Say, str, int]:
    """A rocket from a platform, with the time at which it lands."""
    unit = draw.pupils.unit("m")
    # Both zeros are even or both odd, so the highest point comes at a whole second.
    before, landing = draw.choice(((1, 3), (1, 5), (1, 7), (1, 9), (2, 4), (2, 6), (2, 8), (3, 5)))
    parabola = Parabola.with_zeros(-16 if draw.pupils.customary else -5, -before, landing)
    return parabola, Say("flight", rule=f"h(x) = {parabola.general}", unit=symbol(draw, unit)), unit, landing


def _height_at(parabola: Parabola, time: int) -> Verbatim:
    return Verbatim(f"h({time}) = {substituted(parabola.general, x=time).maths} = {parabola.at(time)}")


def height(draw: Draw) -> Problem:
    parabola, told, unit, landing = _flight(draw)
    time, start = draw.integer(2, landing - 1), parabola.at(0)
    draw.require(parabola.at(time) != start)
    return Problem(
        prompt=Say("height", text=told, time=time, **told.values),
        answer=Quantity(number(parabola.at(time)), unit),
        check=Value(expression="value_at(@rule, @time)"),
        steps=[_height_at(parabola, time)],
        mistakes=wrong(
            start_forgotten=Quantity(parabola.at(time) - start, unit),
            flipped=Quantity(parabola.at(time) - 2 * parabola.a * time**2, unit),
            power_as_product=Quantity(parabola.at(time) - parabola.a * (time**2 - 2 * time), unit),
        ),
    )


def flight(draw: Draw) -> Task:
    parabola, told, unit, landing = _flight(draw)
    highest = Problem(
        prompt=Say("highest"),
        answer=Quantity(parabola.k, unit),
        check=Value(expression="y_of(vertex(@rule))"),
        steps=[
            Line(f"{-2 * parabola.a * parabola.h} : {-2 * parabola.a} = {parabola.h}", say=Say("at_vertex")),
            _height_at(parabola, parabola.h),
        ],
        mistakes=wrong(input_output=Quantity(parabola.h, unit)),
    )
    lands = Problem(
        prompt=Say("lands"),
        answer=Quantity(landing, "s"),
        check=Solutions(statements=("right(@rule) = 0",), domain="positive"),
        steps=[
            f"{parabola.general} = 0",
            f"{parabola.a}*(x + {landing - 2 * parabola.h})*(x - {landing}) = 0",
            Line(f"x = {landing}", say=Say("positive")),
        ],
    )
    return Task(stem=told, parts=[highest, lands])


def pen(draw: Draw) -> Problem:
    unit, width = draw.pupils.unit("m"), draw.integer(4, 15)
    fence, area = 4 * width, 2 * width**2
    return Problem(
        prompt=Say("pen.text", fence=Quantity(fence, unit)),
        answer=Quantity(area, f"{unit}^2"),
        check=Value(expression="y_of(vertex(x * (@fence - 2*x)))", constants=("2",)),
        steps=[
            Line(f"A(x) = x*({fence} - 2*x)", say=Say("pen.side")),
            f"A(x) = {Parabola(-2, width, area).vertex_form}",
            f"A({width}) = {area}",
        ],
        conclusion=Say("pen.answer"),
        mistakes=wrong(four_sides=Quantity(width**2, f"{unit}^2")),
    )


def takings(draw: Draw) -> Problem:
    lost, rise, price = draw.choice((5, 10, 20)), draw.integer(2, 4), draw.integer(5, 10)
    guests, best = lost * (price + 2 * rise), price + rise
    return Problem(
        prompt=Say("tickets.text", price=Price(price), guests=guests, lost=lost, one=Price(1)),
        answer=Price(best),
        check=Value(expression="@price + x_of(vertex((@price + x) * (@guests - @lost * x)))"),
        steps=[
            Line(f"f(x) = ({price} + x)*({guests} - {lost}*x)", say=Say("tickets.rise")),
            f"f(x) = {polynomial(-lost, guests - lost * price, guests * price)}",
            Line(f"{guests - lost * price} : {2 * lost} = {rise}", say=Say("at_vertex")),
            f"{price} + {rise} = {best}",
        ],
        conclusion=Say("tickets.answer"),
        mistakes=wrong(rise_alone=Price(rise)),
    )


def arch(draw: Draw) -> Problem:
    unit, scale = draw.pupils.unit("m"), 2 if draw.pupils.customary else 1
    a, top, half = (
        decimal(Fraction(-1, draw.choice((2, 4, 5)) * scale)),
        draw.integer(4, 6) * scale,
        scale * draw.choice((1, 2)),
    )
    room = top + a * half**2
    tall = int(room) + draw.choice((0, 1))
    draw.require(tall != room and tall < top)
    term = polynomial(a, 0, top)
    return Problem(
        instruction=Say("arch", rule=f"y = {term}", unit=symbol(draw, unit)),
        prompt=Say("load", wide=Quantity(2 * half, unit), tall=Quantity(tall, unit)),
        answer=tall < room,
        check=Truth(statement="value_at(@rule, @wide/2) > @tall", constants=("2",)),
        steps=[
            f"{2 * half} : 2 = {half}",
            Verbatim(f"{substituted(term, x=half).maths} = {plain(room)}"),
            f"{tall} {'<' if tall < room else '>'} {plain(room)}",
        ],
    )


BEST = ["BY-GYM-M9-2.2-3", "HSF-IF.B.4", "HSF-IF.C.8a", "EM13MAT302", "EM13MAT503"]
FORMS = [
    choice(height, levels=["easy"], codes=["BY-GYM-M9-2.2-3", "HSF-IF.A.2", "EM13MAT302"]),
    story(flight, levels=["medium"], codes=BEST),
    story(pen, levels=["medium", "hard"], codes=BEST),
    story(takings, levels=["hard"], codes=BEST),
    justify(arch, codes=["BY-GYM-M9-2.2-3", "HSF-IF.B.4", "EM13MAT302"]),
]
