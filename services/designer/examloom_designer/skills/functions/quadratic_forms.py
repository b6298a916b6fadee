"""Changing between the general, the vertex and the factored form of a quadratic function."""

from examloom_contracts.checks import Condition, Solutions, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Verbatim,
    bracket,
    choice,
    drill,
    find_error,
    substituted,
    task,
)
from examloom_designer.skills.functions.graphs import point, polynomial, shifted, wrong
from examloom_designer.skills.functions.parabola import Parabola, two_zeros


def _parabola(draw: Draw, *factors: int) -> Parabola:
    parabola = Parabola(draw.choice(factors), draw.signed(1, 5), draw.signed(1, 9))
    draw.require(parabola.at(0))
    return parabola


def completed(draw: Draw) -> Problem:
    parabola = _parabola(draw, *draw.by_level((1,), (1, 1, 2), (2, 3, -2)))
    a, h, c = parabola.a, parabola.h, parabola.at(0)
    inside, square = f"{polynomial(1, -2 * h, 0)} + {h * h} - {h * h}", f"{shifted(h)}^2"
    steps = (
        [f"y = {inside} + {c}"]
        if a == 1
        else [f"y = {a}*({polynomial(1, -2 * h, 0)}) + {c}", f"y = {a}*({inside}) + {c}"]
    )
    return Problem(
        instruction=Say("complete_square"),
        prompt=f"y = {parabola.general}",
        answer=f"y = {parabola.vertex_form}",
        check=Value(expression="@prompt", form="vertex"),
        steps=[*steps, f"y = {a}*{square} + {-a * h * h} + {c}", f"y = {parabola.vertex_form}"],
        mistakes=wrong(
            not_balanced=f"y = {a}*{square} + {c}",
            bracket_sign=f"y = {Parabola(a, -h, parabola.k).vertex_form}",
        ),
    )


def completed_worked(draw: Draw) -> Problem:
    parabola = _parabola(draw, 2, 3)
    a, h, c = parabola.a, parabola.h, parabola.at(0)
    start = [
        f"{a}*({polynomial(1, -2 * h, 0)}) + {c}",
        f"= {a}*({polynomial(1, -2 * h, h * h)} - {h * h}) + {c}",
    ]

    def ending(shift: int, taken: int) -> list[str]:
        return [f"= {a}*{shifted(shift)}^2 - {taken} + {c}", f"= {Parabola(a, shift, c - taken).vertex_form}"]

    slips = {"factor_forgotten": (h, h * h), "bracket_sign": (-h, int(a * h * h))}
    return Problem(
        instruction=Say("complete_square"),
        prompt=parabola.general,
        answer=parabola.vertex_form,
        check=Value(expression="@prompt", form="vertex"),
        steps=[*start, *ending(h, int(a * h * h))],
        mistakes=[
            Mistake(name, ending(*slip)[1][2:], [*start, *ending(*slip)]) for name, slip in slips.items()
        ],
    )


def expanded(draw: Draw) -> Problem:
    parabola = _parabola(draw, *((1,) if draw.easy else (2, -2, 3, -1)))
    a, h, k = parabola.a, parabola.h, parabola.k
    square = polynomial(1, -2 * h, h * h)
    opened = (
        [f"y = {square} + {k}"]
        if a == 1
        else [f"y = {a}*({square}) + {k}", f"y = {polynomial(a, -2 * a * h, a * h * h)} + {k}"]
    )
    return Problem(
        instruction=Say("expand"),
        prompt=f"y = {parabola.vertex_form}",
        answer=f"y = {parabola.general}",
        check=Value(expression="@prompt", form="expanded"),
        steps=[*opened, f"y = {parabola.general}"],
        mistakes=wrong(
            middle_lost=f"y = {polynomial(a, 0, parabola.at(0))}",
            not_doubled=f"y = {polynomial(a, -a * h, parabola.at(0))}",
        ),
    )


def zeros_of_factors(draw: Draw) -> Problem:
    (first, second), a = two_zeros(draw), draw.choice((1, 2, -1, 3))
    return Problem(
        instruction=Say("which_zeros"),
        prompt=f"y = {a}*{shifted(first)}*{shifted(second)}",
        answer=(first, second),
        check=Solutions(statements=("right(@prompt) = 0",)),
        steps=[Say("zero_product")],
        mistakes=[
            Mistake("zero_signs", (-second, -first)),
            Mistake("one_sign", tuple(sorted((-first, second)))),
            Mistake("one_sign", tuple(sorted((first, -second)))),
        ],
    )


def zeros(draw: Draw) -> Problem:
    (first, second), a = two_zeros(draw), draw.choice((1, 1, 2, -1))
    parabola = Parabola.with_zeros(a, first, second)
    b, c = -2 * a * parabola.h, parabola.at(0)
    formula = Verbatim(f"x = ({-b} ± sqrt({b * b - 4 * a * c}))/({2 * a})")
    by_formula = draw.pupils.country in ("de", "br")
    return Problem(
        instruction=Say("zeros"),
        prompt=f"y = {parabola.general}",
        answer=(f"x_1 = {first}", f"x_2 = {second}"),
        check=Solutions(statements=("right(@prompt) = 0",)),
        steps=[
            f"{parabola.general} = 0",
            formula if by_formula else f"{a}*{shifted(first)}*{shifted(second)} = 0",
            f"x_1 = {first}",
            f"x_2 = {second}",
        ],
        mistakes=wrong(zero_signs=(f"x_1 = {-second}", f"x_2 = {-first}")),
    )


def vertex_found(draw: Draw) -> Problem:
    parabola = _parabola(draw, 1, 2, -1, -2)
    a, h, k = parabola.a, parabola.h, parabola.k
    return Problem(
        prompt=Say("find_vertex", rule=f"y = {parabola.general}"),
        answer=parabola.vertex,
        check=Value(expression="vertex(@rule)"),
        steps=[
            Line(Verbatim(f"x = -({-2 * a * h})/(2 * {bracket(a)}) = {h}"), say=Say("axis")),
            Verbatim(f"y = {substituted(parabola.general, x=h).maths} = {k}"),
            parabola.vertex,
        ],
        mistakes=wrong(bracket_sign=point(-h, parabola.at(-h))),
    )


def three_points(draw: Draw) -> Problem:
    a, b, c = draw.choice((1, 2, -1, -2)), draw.signed(1, 5), draw.signed(1, 6)
    far = draw.choice((2, 3, -2))
    one, other = a + b + c, a * far * far + b * far + c
    return Problem(
        prompt=Say("three_points", p=point(0, c, "A"), q=point(1, one, "B"), r=point(far, other, "C")),
        answer=f"y = {polynomial(a, b, c)}",
        check=Condition(
            statements=("degree(@answer) = 2", *(f"on_graph(@{name}, @answer)" for name in "pqr")),
            constants=("2",),
            unused=("2",),
        ),
        steps=[
            f"c = {c}",
            f"system(a + b + {c} = {one}, {far * far}*a + {far}*b + {c} = {other})",
            f"a = {a}, b = {b}",
            f"y = {polynomial(a, b, c)}",
        ],
    )


def from_zeros(draw: Draw) -> Problem:
    (first, second), a = two_zeros(draw), draw.choice((2, -2, 3, -1))
    parabola, factors = Parabola.with_zeros(a, first, second), f"{shifted(first)}*{shifted(second)}"
    draw.require(abs(parabola.at(0)) < 40)
    product = "(x - @first) * (x - @second)"
    return Problem(
        prompt=Say("from_zeros", first=first, second=second, spot=point(0, parabola.at(0), "P")),
        answer=f"y = {parabola.general}",
        check=Value(
            expression=f"y_of(@spot) / value_at({product}, x_of(@spot)) * {product}", form="expanded"
        ),
        steps=[
            f"y = a*{factors}",
            f"{parabola.at(0)} = a * {bracket(-first)} * {bracket(-second)}",
            f"a = {a}",
            f"y = {parabola.general}",
        ],
    )


SQUARE = ["BY-GYM-M9-2.1-2", "BY-GYM-M9-2.1-5", "HSF-IF.C.8a", "HSA-SSE.B.3b", "EM13MAT503"]
ZEROS = ["BY-GYM-M9-2.1-5", "HSF-IF.C.8a", "EM13MAT402"]
FORMS = [
    drill(completed, parts=(1, 2), levels=["medium"], codes=SQUARE),
    find_error(completed_worked, codes=SQUARE),
    drill(expanded, levels=["easy", "medium"], codes=["BY-GYM-M9-2.1-5", "HSF-IF.C.8", "EM13MAT402"]),
    choice(zeros_of_factors, levels=["easy"], codes=ZEROS),
    drill(zeros, parts=(1, 2), levels=["medium"], codes=["BY-GYM-M9-2.1-4", *ZEROS[1:]]),
    task(vertex_found, levels=["medium"], codes=["BY-GYM-M9-2.1-3", "EM13MAT503"]),
    task(three_points, levels=["medium", "hard"], codes=["BY-GYM-M9-2.2-1", "EM13MAT302"]),
    task(from_zeros, levels=["medium", "hard"], codes=["BY-GYM-M9-2.1-5", "HSA-CED.A.2", "EM13MAT302"]),
]
