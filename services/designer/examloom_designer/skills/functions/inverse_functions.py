"""Combining functions, and undoing them."""

from examloom_contracts.checks import Truth, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Problem,
    Say,
    Verbatim,
    choice,
    drill,
    justify,
    substituted,
    task,
)
from examloom_designer.skills.functions.graphs import polynomial, table, wrong


def _pair(draw: Draw) -> tuple[int, int, int, Say]:
    """f is linear, and g a shifted square."""
    a, b, c = draw.integer(2, 4), draw.signed(1, 5), draw.signed(1, 6)
    return a, b, c, Say("two", first=f"f(x) = {polynomial(a, b)}", second=f"g(x) = {polynomial(1, 0, c)}")


def composed_value(draw: Draw) -> Problem:
    (a, b, c, given), x = _pair(draw), draw.integer(2, 4)
    inner, other = x * x + c, a * x + b
    return Problem(
        prompt=Say("find", given=given, wanted=f"f(g({x}))", **given.values),
        answer=a * inner + b,
        check=Value(expression="@wanted", given=("@first", "@second")),
        steps=[
            f"g({x}) = {x}^2 + {c} = {inner}",
            Verbatim(f"f({inner}) = {substituted(polynomial(a, b), x=inner).maths} = {a * inner + b}"),
        ],
        mistakes=wrong(other_order=other**2 + c, multiplied=inner * other, inner_only=inner),
    )


def composed_term(draw: Draw) -> Problem:
    a, b, c, given = _pair(draw)
    result, inner = polynomial(a * a, 2 * a * b, b * b + c), polynomial(a, b)
    return Problem(
        prompt=Say("simplify", given=given, wanted="g(f(x))", **given.values),
        answer=result,
        check=Value(expression="@wanted", given=("@first", "@second"), form="expanded"),
        steps=[
            f"g({inner})",
            f"= ({inner})^2 + {c}",
            f"= {polynomial(a * a, 2 * a * b, b * b)} + {c}",
            f"= {result}",
        ],
        mistakes=wrong(other_order=polynomial(a, 0, a * c + b)),
    )


def combined(draw: Draw) -> Problem:
    a, b, c, given = _pair(draw)
    return Problem(
        prompt=Say("simplify", given=given, wanted="g(x) - f(x)", **given.values),
        answer=polynomial(1, -a, c - b),
        check=Value(expression="@wanted", given=("@first", "@second"), form="expanded"),
        steps=[f"{polynomial(1, 0, c)} - ({polynomial(a, b)})", f"= {polynomial(1, -a, c - b)}"],
        mistakes=wrong(half_subtracted=polynomial(1, -a, c + b)),
    )


def _inverse(draw: Draw, cubic: bool) -> Problem:
    a, b = draw.integer(2, 7), draw.signed(1, 9)
    undone = f"(x + {-b})/{a}"
    answer, power = (f"root({undone}, 3)", "y^3") if cubic else (undone, "y")
    return Problem(
        instruction=Say("inverse"),
        prompt=f"f(x) = {a}*{'x^3' if cubic else 'x'} + {b}",
        answer=f"y = {answer}",
        check=Value(
            expression="root((x - intercept(@prompt))/coefficient(@prompt, degree(@prompt)), degree(@prompt))"
        ),
        steps=[
            Line(f"x = {a}*{power} + {b}", say=Say("swap")),
            f"x + {-b} = {a}*{power}",
            *([f"y^3 = {undone}"] if cubic else []),
            f"y = {answer}",
        ],
        mistakes=[]
        if cubic
        else wrong(
            reciprocal=f"y = 1/({polynomial(a, b)})",
            sign_kept=f"y = (x + {b})/{a}",
            same_order=f"y = x/{a} + {-b}",
        ),
    )


def inverse(draw: Draw) -> Problem:
    return _inverse(draw, cubic=False)


def cubic_inverse(draw: Draw) -> Problem:
    return _inverse(draw, cubic=True)


def looked_up(draw: Draw) -> Problem:
    xs, ys = range(1, 6), draw.shuffled(range(1, 6))
    value = draw.integer(2, 5)
    place = ys.index(value) + 1
    draw.require(len({place, value, ys[value - 1]}) == 3)
    return Problem(
        instruction=Say("looked_up", value=value),
        answer=place,
        check=Value(expression="item(@row0, position(@row1, @value))"),
        figure=table(draw, xs, ys, "f(x)"),
        steps=[Say("backwards", place=place)],
        mistakes=wrong(input_output=ys[value - 1]),
    )


def undoes(draw: Draw) -> Problem:
    a, step, true = draw.integer(2, 5), draw.signed(1, 4), draw.chance()
    b = a * step
    taken = step if true else b
    return Problem(
        prompt=Say("undoes", first=f"f(x) = {polynomial(a, b)}", second=f"g(x) = x/{a} + {-taken}"),
        answer=true,
        check=Truth(statement="g(f(x)) = x", given=("@first", "@second")),
        steps=[
            f"g(f(x)) = ({polynomial(a, b)})/{a} + {-taken}",
            f"= x + {step} + {-taken}",
            f"= {polynomial(1, step - taken)}",
            Say("returns", true=true),
        ],
    )


FORMS = [
    task(composed_value, levels=["easy"], type="calculation", codes=["HSF-BF.A.1c", "HSF-IF.A.2"]),
    choice(composed_value, levels=["medium"], codes=["HSF-BF.A.1c", "HSF-IF.A.2"]),
    task(composed_term, levels=["medium"], codes=["HSF-BF.A.1c"]),
    task(combined, levels=["easy"], codes=["HSF-BF.A.1b"]),
    drill(inverse, parts=(1, 2), levels=["easy"], codes=["HSF-BF.B.4a"]),
    choice(inverse, levels=["medium"], codes=["HSF-BF.B.4a"]),
    task(cubic_inverse, levels=["medium", "hard"], codes=["HSF-BF.B.4a"]),
    task(looked_up, levels=["easy"], type="figure", codes=["HSF-BF.B.4c", "HSF-BF.B.4"]),
    justify(undoes, codes=["HSF-BF.B.4b", "HSF-BF.B.4"]),
]
