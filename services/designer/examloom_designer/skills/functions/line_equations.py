"""Equations of lines by calculation: from points, with their zeros and where two of them meet."""

from fractions import Fraction

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Pupils,
    Say,
    Verbatim,
    bracket,
    drill,
    find_error,
    substituted,
    task,
    true_false,
)
from examloom_designer.skills.functions.graphs import (
    line_form,
    line_letters,
    point,
    polynomial,
    slope_of,
    table,
    wrong,
)


def _line_and_point(draw: Draw) -> tuple[Fraction, int, int, int]:
    """A slope, an intercept, and a point of that line with whole coordinates."""
    slope, start = slope_of(draw), draw.signed(1, 7)
    x = slope.denominator * draw.signed(1, 3)
    draw.require(abs(x) > 1 and slope * x + start)
    return slope, start, x, int(slope * x + start)


def _intercept_steps(draw: Draw, slope: Fraction, x: int, y: int) -> list[Line | str]:
    letter, start = line_letters(draw)[1], y - slope * x
    setting = Line(
        Verbatim(f"{y} = {slope} * {bracket(x)} + {letter}"), say=Say("substitute", spot=point(x, y))
    )
    return [
        setting,
        f"{letter} = {start}",
        Line(f"y = {polynomial(slope, start)}", say=Say("into", form=line_form(draw))),
    ]


def point_and_slope(draw: Draw) -> Problem:
    slope, start, x, y = _line_and_point(draw)
    return Problem(
        prompt=Say("point_and_slope", spot=point(x, y, "P"), slope=slope),
        answer=f"y = {polynomial(slope, start)}",
        check=Value(expression="@slope * (x - x_of(@spot)) + y_of(@spot)"),
        steps=_intercept_steps(draw, slope, x, y),
        mistakes=wrong(
            sign_kept=f"y = {polynomial(slope, y + slope * x)}",
            point_as_intercept=f"y = {polynomial(slope, y)}",
            axes_swapped=f"y = {polynomial(slope, x - slope * y)}",
        ),
    )


def _through(draw: Draw, slope: Fraction, x: int, y: int, run: int) -> list[Line | str]:
    quotient = f"({y + slope * run} - {bracket(y)})/({x + run} - {bracket(x)})"
    return [
        Line(Verbatim(f"{line_letters(draw)[0]} = {quotient} = {slope}")),
        *_intercept_steps(draw, slope, x, y),
    ]


def two_points(draw: Draw) -> Problem:
    slope, start, x, y = _line_and_point(draw)
    run = slope.denominator * draw.integer(2, 3)
    draw.require(x + run)
    return Problem(
        prompt=Say(
            "two_points",
            one=point(x, y, "A"),
            other=point(x + run, y + slope * run, "B"),
            form=line_form(draw),
        ),
        answer=f"y = {polynomial(slope, start)}",
        check=Value(expression="line_through(@one, @other)"),
        steps=_through(draw, slope, x, y, run),
        mistakes=wrong(
            run_over_rise=f"y = {polynomial(1 / slope, y - x / slope)}",
            sign_kept=f"y = {polynomial(slope, y + slope * x)}",
        ),
    )


def tabled(draw: Draw) -> Problem:
    slope, start, run, first = draw.signed(2, 5), draw.signed(1, 9), draw.integer(2, 3), draw.integer(1, 2)
    xs = [first + run * n for n in range(4)]
    ys = [slope * x + start for x in xs]
    return Problem(
        instruction=Say("table"),
        answer=f"y = {polynomial(slope, start)}",
        check=Value(expression="line_of(@row0, @row1)"),
        figure=table(draw, xs, ys),
        steps=_through(draw, Fraction(slope), xs[0], ys[0], run),
        mistakes=wrong(
            point_as_intercept=f"y = {polynomial(slope, ys[0])}",
            rise_only=f"y = {polynomial(slope * run, start)}",
        ),
    )


def zero(draw: Draw) -> Problem:
    slope = slope_of(draw)
    x = slope.denominator * draw.signed(1, 5)
    draw.require(slope != 1)
    start = -slope * x
    setting = f"{polynomial(slope, start)} = 0"
    return Problem(
        instruction=Say("zero"),
        prompt=f"y = {polynomial(slope, start)}",
        answer=f"x = {x}",
        check=Solutions(statements=("right(@prompt) = 0",)),
        steps=[setting, *([] if draw.easy else [f"{slope}*x = {-start}"]), f"x = {x}"],
        mistakes=wrong(sign_kept=f"x = {-x}", other_axis=f"x = {start}"),
    )


def on_the_line(draw: Draw) -> Problem:
    slope, start, x, y = _line_and_point(draw)
    claimed, term = draw.choice((y, y, y - 2 * start, 2 * start - y)), polynomial(slope, start)
    return Problem(
        prompt=Say("lies_on", spot=point(x, claimed, "P"), rule=f"y = {term}"),
        answer=claimed == y,
        check=Truth(statement="on_graph(@spot, @rule)"),
        steps=[Verbatim(f"{substituted(term, x=x).maths} = {y}")],
    )


def meeting(draw: Draw) -> Problem:
    x, y, (a, c) = draw.signed(1, 5), draw.signed(1, 6), draw.sample((-3, -2, -1, 1, 2, 3, 4), 2)
    b, d = y - a * x, y - c * x
    draw.require(b and d and a - c != 1)
    first, second = polynomial(a, b), polynomial(c, d)
    return Problem(
        prompt=Say("meeting", one=f"y = {first}", other=f"y = {second}"),
        answer=point(x, y),
        check=Solutions(statements=("@one", "@other"), unknowns=("x", "y")),
        steps=[
            f"{first} = {second}",
            f"{a - c}*x = {d - b}",
            f"x = {x}",
            Verbatim(f"y = {substituted(first, x=x).maths} = {y}"),
        ],
        mistakes=wrong(sign_kept=point(-x, b - a * x), axes_swapped=point(y, x)),
    )


def zero_worked(draw: Draw) -> Problem:
    slope, x = draw.signed(2, 6), draw.signed(2, 7)
    start = -slope * x
    setting, moved = f"{polynomial(slope, start)} = 0", f"{slope}*x = {-start}"
    return Problem(
        instruction=Say("zero"),
        prompt=f"y = {polynomial(slope, start)}",
        answer=f"x = {x}",
        check=Solutions(statements=("right(@prompt) = 0",)),
        steps=[setting, moved, f"x = {x}"],
        mistakes=[
            Mistake("sign_kept", f"x = {-x}", [setting, f"{slope}*x = {start}", f"x = {-x}"]),
            Mistake("factor_subtracted", f"x = {-start - slope}", [setting, moved, f"x = {-start - slope}"]),
        ],
    )


def beside(draw: Draw) -> Problem:
    """A parallel or a perpendicular through a point."""
    slope, start, x, y = _line_and_point(draw)
    parallel = not (knows_perpendiculars(draw.pupils) and draw.chance(0.6))
    given = slope if parallel else -1 / slope
    wanted = "slope(@rule)" if parallel else "(-1/slope(@rule))"
    rule = f"y = {polynomial(given, draw.integer(-6, 6, without=(start, 0)))}"
    return Problem(
        prompt=Say("beside", rule=rule, spot=point(x, y, "P"), parallel=parallel),
        answer=f"y = {polynomial(slope, start)}",
        check=Value(expression=f"{wanted} * (x - x_of(@spot)) + y_of(@spot)"),
        steps=[
            Line(f"{line_letters(draw)[0]} = {slope}", say=Say("related")),
            *_intercept_steps(draw, slope, x, y),
        ],
        mistakes=wrong(point_as_intercept=f"y = {polynomial(slope, y)}"),
    )


def triangle(draw: Draw) -> Problem:
    across, up = draw.signed(2, 8), draw.signed(2, 8)
    slope = Fraction(-up, across)
    draw.require(across * up % 2 == 0 and slope.denominator < 5 and abs(slope) != 1)
    area = abs(across * up) // 2
    return Problem(
        prompt=Say("triangle", rule=f"y = {polynomial(slope, up)}"),
        answer=area,
        check=Value(expression="abs(intercept(@rule)^2 / slope(@rule)) / 2", constants=("2",)),
        steps=[
            Line(point(0, up), say=Say("y_axis")),
            f"{polynomial(slope, up)} = 0",
            f"x = {across}",
            f"A = 1/2 * {abs(across)} * {abs(up)} = {area}",
        ],
        mistakes=wrong(not_halved=2 * area),
    )


def knows_perpendiculars(pupils: Pupils) -> bool:
    return pupils.grade >= (11 if pupils.country == "br" else 9)


def calculates_lines(pupils: Pupils) -> bool:
    return pupils.grade >= {"uk": 8, "br": 9}.get(pupils.country, 0)


FINDING = ["BY-GYM-M8-2-2", "8.F.B.4", "HSF-LE.A.2", "HSA-CED.A.2", "ENG-KS3-A-11", "EF09MA06", "EM13MAT401"]
CROSSING = ["BY-GYM-M8-2-2", "ENG-KS3-A-11", "EF08MA07", "EF09MA06", "EM13MAT401"]
FORMS = [
    task(point_and_slope, levels=["medium"], type="calculation", codes=FINDING, when=calculates_lines),
    task(two_points, levels=["medium"], type="calculation", codes=FINDING, when=calculates_lines),
    task(tabled, levels=["medium"], codes=[*FINDING, "EM13MAT501"], when=calculates_lines),
    drill(zero, levels=["easy", "medium"], codes=CROSSING),
    find_error(zero_worked, codes=CROSSING),
    true_false(
        on_the_line, codes=["BY-GYM-M8-2-2", "8.F.A.1", "HSA-REI.D.10", "ENG-KS3-A-9", "EF08MA07", "EF09MA06"]
    ),
    task(
        meeting,
        levels=["medium"],
        type="calculation",
        codes=["BY-GYM-M8-2-2", "HSA-REI.D.11"],
        when=calculates_lines,
    ),
    task(
        beside,
        levels=["medium", "hard"],
        codes=["BY-GYM-M8-2-2", "8.F.B.4", "HSG-GPE.B.5", "ENG-KS3-A-11"],
        when=calculates_lines,
    ),
    task(triangle, levels=["hard"], codes=CROSSING),
]
