"""The vertex form of a quadratic function, and its graph."""

from fractions import Fraction

from examloom_contracts.checks import Truth, Value
from examloom_contracts.figures import Graph
from examloom_designer.kit import (
    Draw,
    Line,
    Problem,
    Pupils,
    Say,
    Task,
    Verbatim,
    bracket,
    by_case,
    categorize,
    choice,
    drill,
    figure,
    justify,
    substituted,
    task,
)
from examloom_designer.skills.functions.graphs import (
    plane,
    plotting,
    point,
    shifted,
    table,
    which_graph,
    wrong,
)
from examloom_designer.skills.functions.parabola import Parabola, two_zeros


def vertex(draw: Draw) -> Problem:
    h, k = draw.signed(1, 7), draw.signed(1, 9)
    parabola = Parabola(draw.in_turn((1, -1, 2, -3)), h, k)
    return Problem(
        instruction=Say("vertex"),
        prompt=f"y = {parabola.vertex_form}",
        answer=parabola.vertex,
        check=Value(expression="vertex(@prompt)"),
        steps=[Say("square_is_zero", h=h, k=k)],
        mistakes=wrong(
            shift_sign=point(-h, k),
            lift_sign=point(h, -k),
            both_signs=point(-h, -k),
            axes_swapped=point(k, h),
        ),
    )


def drawn(draw: Draw) -> Problem:
    parabola = Parabola.drawn(draw)
    near = [(x, parabola.at(x)) for x in range(parabola.h - 2, parabola.h + 3) if abs(parabola.at(x)) <= 6]
    others = tuple(point(x, y) for x, y in near if x != parabola.h)
    steps = [Say("has_vertex", spot=parabola.vertex), Say("plot_points", spots=others), Say("curve")]
    return plotting(f"y = {parabola.vertex_form}", near, steps)


def from_a_table(draw: Draw) -> Task:
    parabola = Parabola(1, draw.integer(-1, 1), draw.integer(-5, 1, without=(0,)))
    xs, rule = list(range(parabola.h - 2, parabola.h + 3)), f"y = {parabola.general}"
    ys = [parabola.at(x) for x in xs]
    filled = table(draw, xs, ys, added=[(0, n) for n in (1, 3, 4, 5)])
    values = Problem(
        prompt=Say("fill_table", rule=rule),
        answer=(ys[0], *ys[2:]),
        check=Value(expression=", ".join(f"value_at(@rule, @r0c{n})" for n in (2, 4, 5, 6))),
        figure=filled.blank(),
        answer_figure=filled,
        response="gap",
        steps=[substituted(f"{parabola.general} = {ys[0]}", x=xs[0])],
    )
    spots = list(zip(xs, ys, strict=True))
    steps = [Say("plot_points", spots=tuple(point(*spot) for spot in spots)), Say("curve")]
    return Task(parts=[values, plotting(rule, spots, steps)])


def recognised(draw: Draw) -> Problem:
    a, h, k = draw.choice((1, -1)), draw.signed(1, 2), draw.signed(1, 2)
    shapes = {"": (a, h, k), "shift_sign": (a, -h, k), "lift_sign": (a, h, -k), "flipped": (-a, h, k)}
    terms = {why: Parabola(*shape).vertex_form for why, shape in shapes.items()}
    steps = [Say("has_vertex", spot=point(h, k)), Say("opens", up=a > 0)]
    return which_graph(
        draw,
        terms,
        steps,
    )


def _factor_steps(parabola: Parabola, x: int) -> list[Line | str]:
    square = f"({x} - {bracket(parabola.h)})^2"
    setting = Verbatim(f"{parabola.at(x)} = a * {square} {'+' if parabola.k > 0 else '-'} {abs(parabola.k)}")
    return [
        Line(setting, say=Say("substitute", spot=point(x, parabola.at(x)))),
        f"a = {parabola.a}",
        f"y = {parabola.vertex_form}",
    ]


def read_off(draw: Draw) -> Problem:
    parabola = Parabola.drawn(draw)
    a, h, k = parabola.a, parabola.h, parabola.k
    return Problem(
        instruction=Say("read"),
        answer=f"y = {parabola.vertex_form}",
        check=Value(expression="@graph", form="vertex"),
        figure=plane(Graph(term=parabola.vertex_form)),
        steps=[
            Line(parabola.vertex, say=Say("read_vertex")),
            *_factor_steps(parabola, h + Fraction(a).denominator),
        ],
        mistakes=wrong(
            shift_sign=f"y = {Parabola(a, -h, k).vertex_form}",
            flipped=f"y = {Parabola(-a, h, k).vertex_form}",
        ),
    )


def through_a_point(draw: Draw) -> Problem:
    parabola = Parabola(
        Fraction(draw.choice(("2", "-2", "3", "-3", "1/2"))), draw.signed(1, 4), draw.signed(1, 7)
    )
    x = parabola.h + draw.choice((2, -2))
    factor = "(y_of(@spot) - y_of(@top))/(x_of(@spot) - x_of(@top))^2"
    return Problem(
        prompt=Say("through", top=parabola.vertex, spot=point(x, parabola.at(x), "P")),
        answer=f"y = {parabola.vertex_form}",
        check=Value(expression=f"{factor} * (x - x_of(@top))^2 + y_of(@top)", form="vertex"),
        steps=[f"y = a*{shifted(parabola.h)}^2 + {parabola.k}", *_factor_steps(parabola, x)],
    )


def features(draw: Draw) -> Task:
    (first, second), a = two_zeros(draw), draw.choice((1, -1))
    draw.require(second - first <= 4 and first >= -5 and second <= 5)
    parabola = Parabola.with_zeros(a, first, second)
    top, side = parabola.vertex, ">=" if a > 0 else "<="
    parts = [
        Problem(
            prompt=Say("vertex"),
            answer=top,
            check=Value(expression="vertex(@graph)"),
            steps=[Say("turning", up=a > 0)],
        ),
        Problem(
            prompt=Say("read_zeros"),
            answer=(f"x_1 = {first}", f"x_2 = {second}"),
            check=Value(expression="zeros(@graph)"),
            steps=[Say("on_axis")],
        ),
        Problem(
            prompt=Say("range"),
            answer=f"y {side} {parabola.k}",
            check=Value(
                expression="set_of(y, coefficient(@graph, 2) * (y - y_of(vertex(@graph))) >= 0)",
                constants=("2",),
            ),
            steps=[Say("opens", up=a > 0)],
        ),
    ]
    return Task(
        stem=Say("shown"),
        figure=plane(Graph(term=parabola.vertex_form)),
        parts=parts if knows_vertex_form(draw.pupils) else parts[:2],
    )


def number_of_zeros(draw: Draw) -> Problem:
    parabola = Parabola(draw.signed(1, 3), draw.signed(1, 6), draw.signed(1, 8) if draw.chance(0.75) else 0)
    product = parabola.a * parabola.k
    key = "twice" if product < 0 else "never" if product else "once"
    return Problem(
        prompt=f"y = {parabola.vertex_form}",
        answer=Say(key),
        check=by_case(
            never="discriminant(@prompt) < 0",
            once="discriminant(@prompt) = 0",
            twice="discriminant(@prompt) > 0",
        ),
        steps=[Say("position", spot=parabola.vertex, up=parabola.a > 0)],
    )


def reaches(draw: Draw) -> Problem:
    parabola = Parabola(draw.signed(1, 3), draw.signed(1, 4), draw.signed(1, 8))
    level = parabola.k + draw.signed(1, 4)
    reached, up = (level - parabola.k) * parabola.a > 0, parabola.a > 0
    return Problem(
        prompt=Say("reaches", rule=f"f(x) = {parabola.general}", level=level),
        answer=reached,
        check=Truth(statement="discriminant(right(@rule) = @level) >= 0", given=("@rule",)),
        steps=[
            f"f(x) = {parabola.general} = {parabola.vertex_form}",
            Line(parabola.vertex, say=Say("extreme", up=up)),
            f"{level} {'>' if level > parabola.k else '<'} {parabola.k}",
        ],
    )


def knows_vertex_form(pupils: Pupils) -> bool:
    return pupils.grade >= 9


SHAPE = ["BY-GYM-M9-2.1-1", "HSF-IF.C.7a", "HSF-BF.B.3", "EM13MAT402"]
DRAWING = ["BY-GYM-M9-2.1-2", "HSF-IF.C.7a", "ENG-KS3-A-9", "EF09MA06", "EM13MAT402"]
FORMS = [
    drill(vertex, levels=["easy"], codes=SHAPE, grades=(9, 12)),
    choice(recognised, codes=SHAPE, grades=(9, 12)),
    figure(drawn, levels=["easy", "medium"], codes=DRAWING, grades=(9, 12)),
    figure(from_a_table, levels=["easy", "medium"], codes=DRAWING),
    figure(
        features,
        levels=["easy"],
        codes=["BY-GYM-M9-2.1-3", "HSF-IF.B.4", "ENG-KS3-A-9", "EF09MA06", "EM13MAT503"],
    ),
    figure(read_off, levels=["medium"], codes=SHAPE, grades=(9, 12)),
    task(
        through_a_point,
        levels=["medium", "hard"],
        codes=["BY-GYM-M9-2.1-1", "HSA-CED.A.2", "EM13MAT302"],
        grades=(9, 12),
    ),
    categorize(
        number_of_zeros,
        into=[Say("never"), Say("once"), Say("twice")],
        say="how_many",
        levels=["medium"],
        codes=SHAPE,
        grades=(9, 12),
    ),
    justify(reaches, levels=["hard"], codes=["BY-GYM-M9-2.1-3", "HSF-IF.C.8a", "EM13MAT503"], grades=(9, 12)),
]
