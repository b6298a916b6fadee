"""Amplitude, period and midline of sine curves, and what repeats in the world."""

from fractions import Fraction

from examloom_contracts.checks import Truth, Value
from examloom_contracts.figures import Graph
from examloom_designer.kit import (
    Draw,
    Line,
    Problem,
    Quantity,
    Say,
    Task,
    Verbatim,
    bracket,
    choice,
    drill,
    figure,
    justify,
    match,
    story,
    task,
)
from examloom_designer.skills.functions.graphs import plane, plotting, point, symbol, wrong
from examloom_designer.skills.trigonometry.unit_circle import radians


def _term(a: int, inner: str, d: int, name: str = "sin") -> str:
    return f"{'' if a == 1 else '-' if a == -1 else a}{name}({inner}) + {d}"


def _turning(period: int) -> str:
    """The argument that makes one turn in this period."""
    return f"{radians(360 // period)}*x"


def amplitude_and_midline(draw: Draw) -> Problem:
    a, d, b = draw.integer(2, 6), draw.signed(1, 7), draw.integer(1, 4)
    return Problem(
        instruction=Say("extremes"),
        prompt=f"y = {_term(a * draw.by_level(1, -1, -1), f'{b}*x', d, draw.in_turn(('sin', 'cos')))}",
        answer=(d - a, d + a),
        check=Value(
            expression="midline(@prompt) - amplitude(@prompt), midline(@prompt) + amplitude(@prompt)"
        ),
        steps=[f"{d} - {a} = {d - a}", f"{d} + {a} = {d + a}"],
        mistakes=wrong(midline_lost=(-a, a), amplitude_lost=(d - 1, d + 1)),
    )


def period(draw: Draw) -> Problem:
    b = Fraction(draw.choice(("2", "3", "4", "6", "1/2", "1/3")))
    a, answer = draw.integer(1, 5), radians(int(360 / b))
    stretched = wrong(amplitude_used=radians(360 // a)) if a > 1 else []
    return Problem(
        instruction=Say("period"),
        prompt=f"y = {_term(a, f'{b}*x', 0, draw.in_turn(('sin', 'cos')))}",
        answer=answer,
        check=Value(expression="period(@prompt)"),
        steps=[f"2pi : {f'({b})' if b < 1 else b} = {answer}"],
        mistakes=[
            *wrong(period_times=radians(int(360 * b)), half_period=radians(int(180 / b)), period_kept="2pi"),
            *wrong(
                two_periods=radians(int(720 / b)), quarter_period="pi/8" if b == 4 else radians(int(90 / b))
            ),
            *stretched,
        ],
    )


def _fitted(draw: Draw) -> tuple[int, int, int, str]:
    """Amplitude, midline and period, with the term."""
    a, d, length = draw.integer(2, 3), draw.signed(1, 2), draw.choice((4, 8, 12))
    return a, d, length, _term(a, _turning(length), d)


def read_off(draw: Draw) -> Task:
    a, d, length, term = _fitted(draw)
    height = Problem(
        prompt=Say("amplitude"),
        answer=a,
        check=Value(expression="amplitude(@graph)"),
        steps=[Verbatim(f"({d + a} - {bracket(d - a)}) : 2 = {a}")],
        mistakes=wrong(full_height=2 * a),
    )
    width = Problem(
        prompt=Say("period"),
        answer=length,
        check=Value(expression="period(@graph)"),
        steps=[Say("repeats", length=length)],
        mistakes=wrong(half_period=length // 2),
    )
    rule = Problem(
        prompt=Say("equation"),
        answer=f"y = {term}",
        check=Value(expression="@graph"),
        steps=[
            f"a = {a}",
            Verbatim(f"d = ({d + a} + {bracket(d - a)}) : 2 = {d}"),
            f"b = 2pi : {length} = {radians(360 // length)}",
            f"y = {term}",
        ],
    )
    return Task(
        stem=Say("shown"),
        figure=plane(Graph(term=term), window=(-1, 13, -6, 6)),
        parts=[height, width] if draw.easy else [rule],
    )


def drawn(draw: Draw) -> Problem:
    a, d, length, term = _fitted(draw)
    spots = [(length * n // 4, d + a * rise) for n, rise in enumerate((0, 1, 0, -1, 0))]
    steps = [
        Say("measures", a=a, length=length),
        Say("plot_points", spots=tuple(point(*spot) for spot in spots)),
        Say("curve"),
    ]
    return plotting(f"y = {term}", spots, steps, window=(-1, 13, -6, 6))


def shifted_wave(draw: Draw) -> Problem:
    a, d, by, right = (
        draw.integer(2, 4),
        draw.integer(2, 5),
        radians(draw.choice((30, 45, 60))),
        draw.chance(),
    )
    draw.require(a != d)
    inner, other = (f"x - {by}", f"x + {by}")[:: 1 if right else -1]
    return Problem(
        prompt=Say("shifted", factor=a, by=by, right=right, lift=d),
        answer=f"y = {_term(a, inner, d)}",
        check=Value(expression=f"@factor * sin(x {'-' if right else '+'} @by) + @lift"),
        steps=[
            f"f(x) = {_term(a, 'x', 0)}",
            f"g(x) = f({inner}) = {_term(a, inner, 0)}",
            f"y = {_term(a, inner, d)}",
        ],
        mistakes=wrong(
            shift_sign=f"y = {_term(a, other, d)}",
            swapped=f"y = {_term(d, inner, a)}",
            lift_sign=f"y = {_term(a, inner, -d)}",
        ),
    )


def first_peak(draw: Draw) -> Problem:
    a, d, b = draw.integer(2, 5), draw.signed(1, 6), draw.integer(2, 4)
    place = f"pi/{2 * b}"
    return Problem(
        prompt=Say("first_peak", rule=f"y = {_term(a, f'{b}*x', d)}"),
        answer=f"({place}, {a + d})",
        check=Value(expression="(period(@rule)/4, midline(@rule) + amplitude(@rule))", constants=("4",)),
        steps=[
            Line("sin(pi/2) = 1", scores=False),
            f"{b}*x = pi/2",
            f"x = {place}",
            f"y = {a} + {d} = {a + d}",
        ],
        mistakes=wrong(period_kept=f"(pi/2, {a + d})", midline_lost=f"({place}, {a})"),
    )


def wheel(draw: Draw) -> Problem:
    scale, unit = 3 if draw.pupils.customary else 1, draw.pupils.unit("m")
    radius, low, minutes = (
        scale * draw.choice((15, 20, 25, 30)),
        scale * draw.integer(2, 3),
        draw.choice((6, 8, 10, 12, 20)),
    )
    high, term = low + 2 * radius, _term(radius, _turning(minutes), low + radius)
    return Problem(
        prompt=Say(
            "wheel",
            low=Quantity(low, unit),
            high=Quantity(high, unit),
            minutes=minutes,
            unit=symbol(draw, unit),
        ),
        answer=f"y = {term}",
        check=Value(
            expression="(@high - @low)/2 * sin(2 * pi/@minutes * x) + (@high + @low)/2", constants=("2",)
        ),
        steps=[
            f"a = ({high} - {low}) : 2 = {radius}",
            f"d = {low} + {radius} = {low + radius}",
            f"b = 2pi : {minutes} = {radians(360 // minutes)}",
            f"y = {term}",
        ],
        mistakes=wrong(full_height=f"y = {_term(2 * radius, _turning(minutes), low)}"),
    )


def tide(draw: Draw) -> Problem:
    unit, a = draw.pupils.unit("m"), draw.integer(2, 3)
    d = a + draw.integer(2, 5)
    needed = d - a + draw.choice((1, -1))
    return Problem(
        instruction=Say("tide", rule=f"y = {_term(a, _turning(12), d, 'cos')}", unit=symbol(draw, unit)),
        prompt=Say("deep_enough", needed=Quantity(needed, unit)),
        answer=needed < d - a,
        check=Truth(statement="midline(@rule) - amplitude(@rule) > @needed"),
        steps=[
            Line(f"{a} * (-1) = {-a}", say=Say("lowest")),
            f"{d} - {a} = {d - a}",
            f"{d - a} {'>' if needed < d - a else '<'} {needed}",
        ],
    )


GRAPHS = ["BY-GYM-M10-3-4", "BY-GYM-M10-3-6", "HSF-IF.C.7e", "EM13MAT306"]
NUMBERS = ["BY-GYM-M10-3-5", "HSF-IF.C.7e", "EM13MAT306"]
MODELS = ["BY-GYM-M10-3-7", "HSF-TF.B.5", "EM13MAT306"]
FORMS = [
    drill(amplitude_and_midline, levels=["easy"], codes=NUMBERS),
    choice(period, codes=NUMBERS),
    match(period, say="match_periods", codes=NUMBERS),
    choice(shifted_wave, levels=["medium"], codes=["BY-GYM-M10-3-5", "HSF-BF.B.3", "EM13MAT306"]),
    figure(read_off, levels=["easy", "medium"], codes=[*GRAPHS, "HSF-TF.B.5"]),
    figure(drawn, levels=["medium"], codes=GRAPHS),
    task(first_peak, levels=["medium"], codes=GRAPHS),
    story(wheel, levels=["medium", "hard"], codes=MODELS),
    justify(tide, codes=MODELS),
]
