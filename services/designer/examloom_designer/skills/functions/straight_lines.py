"""From the equation of a line to its graph, and back."""

from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_contracts.figures import Graph
from examloom_designer.kit import (
    Draw,
    Line,
    Problem,
    Pupils,
    Say,
    Task,
    by_case,
    categorize,
    choice,
    figure,
    substituted,
    task,
)
from examloom_designer.skills.functions.graphs import (
    counted_slope,
    line_form,
    line_letters,
    plane,
    plotting,
    point,
    polynomial,
    slope_of,
    table,
    which_graph,
    wrong,
)


def _counting(slope: Fraction, start: int) -> list[Say]:
    run, rise = slope.denominator, slope.numerator
    return [Say("start", spot=point(0, start)), Say("count", run=run, rise=abs(rise), up=rise > 0)]


def drawn(draw: Draw) -> Problem:
    slope, start = slope_of(draw), draw.signed(1, 3)
    spots = [(0, start), (slope.denominator, start + slope.numerator)]
    steps = _counting(slope, start)
    return plotting(f"y = {polynomial(slope, start)}", spots, steps if draw.easy else [*steps, Say("join")])


def read_off(draw: Draw) -> Problem:
    slope, start = slope_of(draw), draw.signed(1, 3)
    b, (crossing, counting) = line_letters(draw)[1], _counting(slope, start)
    rule = f"y = {polynomial(slope, start)}"
    return Problem(
        instruction=Say("read"),
        answer=rule,
        check=Value(expression="@graph"),
        figure=plane(Graph(term=polynomial(slope, start))),
        steps=[crossing, counting, rule]
        if draw.easy
        else [
            Line(f"{b} = {start}", say=crossing),
            Line(counted_slope(draw, slope), say=counting),
            Line(rule, say=Say("into", form=line_form(draw))),
        ],
        mistakes=wrong(
            slope_sign=f"y = {polynomial(-slope, start)}",
            run_over_rise=f"y = {polynomial(1 / slope, start)}",
            roles_swapped=f"y = {polynomial(start, slope)}",
            constant_sign=f"y = {polynomial(slope, -start)}",
        ),
    )


def recognised(draw: Draw) -> Problem:
    slope, start = slope_of(draw), draw.signed(1, 3)
    lines = {
        "": (slope, start),
        "slope_sign": (-slope, start),
        "constant_sign": (slope, -start),
        "two_signs": (-slope, -start),
    }
    terms = {why: polynomial(*line) for why, line in lines.items()}
    return which_graph(draw, terms, _counting(slope, start))


def table_and_graph(draw: Draw) -> Task:
    slope, start = draw.choice((2, -2, 1, -1)), draw.signed(1, 2)
    xs, term = (-2, -1, 0, 1, 2), polynomial(slope, start)
    ys, rule = [slope * x + start for x in xs], f"y = {term}"
    filled = table(draw, xs, ys, added=[(0, n) for n in (1, 3, 4, 5)])
    values = Problem(
        prompt=Say("fill_table", rule=rule),
        answer=(ys[0], *ys[2:]),
        check=Value(expression=", ".join(f"value_at(@rule, @r0c{n})" for n in (2, 4, 5, 6))),
        figure=filled.blank(),
        answer_figure=filled,
        response="gap",
        steps=[Line(substituted(f"{term} = {slope * x + start}", x=x)) for x in (-2, 2)],
    )
    spots = list(zip(xs, ys, strict=True))
    steps = [Say("plot_points", spots=tuple(point(*spot) for spot in spots)), Say("join")]
    return Task(parts=[values, plotting(rule, spots, steps)])


def rearranged(draw: Draw) -> Problem:
    slope, start = slope_of(draw), draw.signed(1, 3)
    b = slope.denominator * (draw.integer(2, 3) if slope.denominator == 1 else 1)
    a, rule = int(-slope * b), f"y = {polynomial(slope, start)}"
    given = f"{a}*x + {b}*y = {b * start}"
    return Problem(
        instruction=Say("rearrange", form=line_form(draw)),
        prompt=given,
        answer=rule,
        check=Value(expression="value_at(@prompt, x)"),
        steps=[given, f"{b}*y = {polynomial(-a, b * start)}", rule],
        mistakes=wrong(
            sign_kept=f"y = {polynomial(-slope, start)}", half_divided=f"y = {polynomial(slope, b * start)}"
        ),
    )


def linear_or_not(draw: Draw) -> Problem:
    a, b, linear = draw.integer(2, 6), draw.integer(1, 9), draw.chance()
    straight = (f"{a}*x - {b}", f"{b} - {a}*x", f"x/{a} + {b}", f"{a}*(x + {b})")
    curved = (f"x^2 + {b}", f"{a}/x", f"{a}*x^3", f"x*(x - {b})")
    return Problem(
        prompt=f"y = {draw.in_turn(straight if linear else curved)}",
        answer=Say("linear" if linear else "curved"),
        check=by_case(linear="is_linear(@prompt)", curved="not is_linear(@prompt)"),
        steps=[Say("has_form", fits=linear)],
    )


GRAPHING = [
    "BY-GYM-M8-2-1",
    "8.F.A.3",
    "HSF-IF.C.7a",
    "HSA-REI.D.10",
    "ENG-KS3-A-9",
    "EF08MA07",
    "EF09MA06",
    "EM13MAT401",
]
READING = ["BY-GYM-M8-2-1", "8.F.B.4", "HSF-LE.A.2", "HSA-CED.A.2", "ENG-KS3-A-11", "EF09MA06", "EM13MAT401"]


def knows_slopes(pupils: Pupils) -> bool:
    """England and Brazil first draw lines from tables."""
    return pupils.grade >= {"uk": 7, "br": 9}.get(pupils.country, 0)


FORMS = [
    figure(drawn, levels=["easy", "medium"], codes=GRAPHING, when=knows_slopes),
    choice(recognised, codes=GRAPHING, when=knows_slopes),
    figure(table_and_graph, levels=["easy", "medium"], codes=[*GRAPHING, "ENG-KS3-A-10"]),
    figure(read_off, levels=["easy", "medium"], codes=READING, when=knows_slopes),
    choice(read_off, codes=READING, when=knows_slopes),
    task(
        rearranged,
        levels=["medium"],
        codes=["8.F.A.3", "ENG-KS3-A-11", "EF08MA07"],
        grades=(7, 12),
    ),
    categorize(
        linear_or_not,
        into=[Say("linear"), Say("curved")],
        say="sort",
        codes=["8.F.A.3", "ENG-KS3-A-9", "EF09MA06"],
        grades=(8, 12),
    ),
]
