"""Power functions a·xⁿ and the square root function."""

from examloom_contracts.checks import Condition, Truth, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Problem,
    Say,
    Verbatim,
    bracket,
    by_case,
    categorize,
    choice,
    drill,
    figure,
    justify,
    task,
)
from examloom_designer.skills.functions.graphs import plotting, point, shifted, which_graph, wrong


def evaluated(draw: Draw) -> Problem:
    a, n = draw.signed(2, 4), draw.in_turn((3, 4, 5))
    x = -draw.integer(1, 3 if n == 3 else 2)
    return Problem(
        instruction=Say("value"),
        prompt=Say("at", rule=f"f(x) = {a}*x^{n}", place=f"x = {x}"),
        answer=a * x**n,
        check=Value(expression="value_at(@rule, @place)"),
        steps=[Verbatim(f"{a} * ({x})^{n} = {a} * {bracket(x**n)}"), f"= {a * x**n}"],
        mistakes=wrong(parity=-a * x**n, power_as_product=a * x * n),
    )


def symmetry(draw: Draw) -> Problem:
    a, n = draw.signed(1, 5), draw.integer(2, 9)
    return Problem(
        prompt=f"f(x) = {a}*x^{n}",
        answer=Say("odd" if n % 2 else "even"),
        check=by_case(even="value_at(@prompt, -x) = @prompt", odd="value_at(@prompt, -x) = -@prompt"),
        steps=[Say("exponent_is", is_even=n % 2 == 0)],
    )


def recognised(draw: Draw) -> Problem:
    a, n = draw.choice((1, -1)), draw.integer(3, 5)
    other = 3 if n % 2 == 0 else 4
    shapes = {"": (a, n), "flipped": (-a, n), "parity": (a, other), "parity_and_sign": (-a, other)}
    terms = {why: f"{factor}*x^{power}" for why, (factor, power) in shapes.items()}
    steps = [Say("passes", spots=(point(-1, a * (-1) ** n), point(1, a)))]
    return which_graph(draw, terms, steps)


def factor_found(draw: Draw) -> Problem:
    a, n, x = draw.signed(2, 5), draw.integer(3, 4), draw.choice((2, -2))
    return Problem(
        prompt=Say("factor", rule=f"y = a*x^{n}", spot=point(x, a * x**n, "P")),
        answer=f"a = {a}",
        check=Value(expression="y_of(@spot) / x_of(@spot)^degree(right(@rule)/a)"),
        steps=[f"{a * x**n} = a * {bracket(x)}^{n}", f"{a * x**n} = {x**n}*a", f"a = {a}"],
        mistakes=wrong(parity=f"a = {-a}"),
    )


def both_found(draw: Draw) -> Problem:
    a, n, x = draw.signed(2, 5), draw.integer(3, 5), draw.choice((2, -2))
    return Problem(
        prompt=Say("both", one=point(1, a, "P"), other=point(x, a * x**n, "Q")),
        answer=f"y = {a}*x^{n}",
        check=Condition(
            statements=(
                "on_graph(@one, @answer)",
                "on_graph(@other, @answer)",
                "@answer = value_at(@answer, 1) * x^degree(@answer)",
            )
        ),
        steps=[
            Line(f"a = {a}", say=Say("substitute", spot=point(1, a))),
            f"{a * x**n} : a = {a * x**n} : {bracket(a)} = {x**n}",
            f"{bracket(x)}^{n} = {x**n}",
            f"y = {a}*x^{n}",
        ],
    )


def scaled_input(draw: Draw) -> Problem:
    a, n, k = draw.integer(2, 6), draw.integer(3, 4), draw.integer(2, 3)
    claimed = draw.choice((k**n, k * n, k))
    return Problem(
        instruction=Say("given", rule=f"f(x) = {a}*x^{n}"),
        prompt=Say("scaled", k=k, times=claimed),
        answer=claimed == k**n,
        check=Truth(statement="f(@k * x) = @times * f(x)", given=("@rule",)),
        steps=[
            Say("put_in", term=f"{k}*x"),
            f"{k}^{n} = {k**n}",
            f"f({k}*x) = {a} * ({k}*x)^{n} = {k**n} * {a}*x^{n}",
        ],
    )


def root_graph(draw: Draw) -> Problem:
    h, k = draw.integer(-5, -1), draw.signed(1, 3)
    spots = [(h + n * n, k + n) for n in range(4) if h + n * n <= 6]
    steps = [
        Say("begins", spot=point(h, k)),
        Say("plot_points", spots=tuple(point(*spot) for spot in spots[1:])),
        Say("curve"),
    ]
    return plotting(f"y = sqrt{shifted(h)} + {k}", spots, steps)


POWERS = ["BY-GYM-M9-5-1", "HSF-IF.C.7c"]
FORMS = [
    drill(evaluated, levels=["easy"], codes=["BY-GYM-M9-5-1", "HSF-IF.A.2"]),
    categorize(
        symmetry, into=[Say("even"), Say("odd")], say="which_symmetry", codes=["BY-GYM-M9-5-1", "HSF-BF.B.3"]
    ),
    choice(recognised, codes=POWERS),
    drill(factor_found, levels=["medium"], codes=["BY-GYM-M9-5-1", "HSA-CED.A.2"]),
    task(both_found, levels=["medium", "hard"], codes=["BY-GYM-M9-5-1", "HSA-CED.A.2"]),
    justify(scaled_input, codes=["BY-GYM-M9-5-1", "HSF-BF.B.3"]),
    figure(root_graph, levels=["easy", "medium"], codes=["HSF-IF.C.7b"]),
]
