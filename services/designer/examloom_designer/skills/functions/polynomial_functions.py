"""Zeros, ends and symmetry of polynomial functions, from the term to the graph and back."""

from fractions import Fraction

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_contracts.figures import Graph
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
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
from examloom_designer.skills.functions.graphs import plane, point, polynomial, shifted, which_graph, wrong
from examloom_designer.skills.functions.parabola import two_zeros

_ENDS = {"up_up": (0, 1), "down_down": (0, -1), "down_up": (1, 1), "up_down": (1, -1)}
"""The degree modulo 2, and the sign of the leading coefficient."""


def _listed(*zeros: int) -> tuple[str, ...]:
    return tuple(f"x_{n} = {zero}" for n, zero in enumerate(sorted(zeros), 1))


def _touching(a: Fraction | int | str, simple: int, double: int) -> str:
    return f"{a}*{shifted(simple)}*{shifted(double)}^2"


def from_factors(draw: Draw) -> Problem:
    first, second = two_zeros(draw)
    third = draw.integer(-7, 7, without=(first, second))
    factors = sorted((third, first, second), key=bool)
    return Problem(
        instruction=Say("zeros"),
        prompt=f"f(x) = {draw.choice((1, 2, -3))}*{'*'.join(map(shifted, factors))}",
        answer=_listed(*factors),
        check=Solutions(statements=("right(@prompt) = 0",)),
        steps=[Say("zero_product")],
        mistakes=wrong(zero_signs=_listed(*(-zero for zero in factors))),
    )


def factoring_out(draw: Draw) -> Problem:
    first, second = two_zeros(draw)
    rest = (1, -first - second, first * second)
    return Problem(
        instruction=Say("zeros"),
        prompt=f"f(x) = {polynomial(*rest, 0)}",
        answer=_listed(0, first, second),
        check=Solutions(statements=("right(@prompt) = 0",)),
        steps=[
            f"x*({polynomial(*rest)}) = 0",
            f"x*{shifted(first)}*{shifted(second)} = 0",
            ", ".join(_listed(0, first, second)),
        ],
        mistakes=wrong(one_zero=_listed(first, second)),
    )


def ends(draw: Draw) -> Problem:
    degree, a = draw.integer(3, 6), draw.signed(1, 4)
    pieces = [
        f"{a}*x^{degree}",
        f"{-a // abs(a) * draw.integer(2, 9)}*x^{degree - 1}",
        f"{draw.signed(1, 9)}",
    ]
    key = next(name for name, kind in _ENDS.items() if kind == (degree % 2, a // abs(a)))
    test = "mod(degree(@rule), 2) = {} and sign(coefficient(@rule, degree(@rule))) = {}"
    return Problem(
        prompt=Say("ends", rule=f"f(x) = {' + '.join(pieces if draw.easy else pieces[::-1])}"),
        answer=Say(key),
        check=by_case(**{name: test.format(*kind) for name, kind in _ENDS.items()}, constants=("2",)),
        steps=[Say("leading", term=pieces[0])],
        mistakes=[
            Mistake("flipped" if kind[0] == degree % 2 else "other_degree", Say(name))
            for name, kind in _ENDS.items()
            if name != key
        ],
    )


def symmetry(draw: Draw) -> Problem:
    key, a, b = draw.in_turn(("even", "odd", "neither")), draw.signed(1, 4), draw.signed(1, 6)
    high, low = draw.choice(
        {
            "even": ((4, 2), (6, 2), (4, 0)),
            "odd": ((3, 1), (5, 3), (5, 1)),
            "neither": ((3, 0), (4, 1), (3, 2)),
        }[key]
    )
    even, odd = "value_at(@prompt, -x) = @prompt", "value_at(@prompt, -x) = -@prompt"
    return Problem(
        prompt=f"f(x) = {polynomial(*({high: a, low: b}.get(n, 0) for n in range(high, -1, -1)))}",
        answer=Say(key),
        check=by_case(even=even, odd=odd, neither=f"not ({even}) and not ({odd})"),
        steps=[Say(f"exponents.{key}")],
    )


def recognised(draw: Draw) -> Problem:
    a, (simple, double) = (
        draw.choice((1, -1)),
        draw.choice(((-1, 1), (1, -1), (0, 2), (2, 0), (-2, 0), (0, -2))),
    )
    shapes = {
        "": (a, simple, double),
        "flipped": (-a, simple, double),
        "touching": (a, double, simple),
        "both_wrong": (-a, double, simple),
    }
    terms = {why: _touching(*shape) for why, shape in shapes.items()}
    steps = [Say("crosses", simple=simple, double=double), Say("leading", term=f"{a}*x^3")]
    return which_graph(
        draw,
        terms,
        steps,
    )


def _factor_steps(a: Fraction | int, simple: int, double: int) -> list[Line | str]:
    start = -a * simple * double**2
    setting = Verbatim(f"{start} = a * {bracket(-simple)} * {bracket(-double)}^2")
    return [
        f"y = {_touching('a', simple, double)}",
        Line(setting, say=Say("substitute", spot=point(0, start))),
        f"a = {a}",
        f"y = {_touching(a, simple, double)}",
    ]


def read_off(draw: Draw) -> Problem:
    size, simple, double = draw.choice(
        (("1", -2, 1), ("1/2", -1, 2), ("1", -1, 2), ("1/4", -2, 2), ("2", -1, 1))
    )
    a, side = Fraction(size) * draw.choice((1, -1)), draw.choice((1, -1))
    term = _touching(a, simple * side, double * side)
    return Problem(
        instruction=Say("read"),
        answer=f"y = {term}",
        check=Value(expression="@graph"),
        figure=plane(Graph(term=term), window=(-5, 5, -5, 5)),
        steps=_factor_steps(a, simple * side, double * side),
    )


def described(draw: Draw) -> Problem:
    a, simple, double = draw.choice((2, -2, 3, -1)), draw.signed(1, 4), draw.signed(1, 3)
    draw.require(abs(simple) != abs(double))
    product = "(x - @simple) * (x - @double)^2"
    return Problem(
        prompt=Say("described", simple=simple, double=double, spot=point(0, -a * simple * double**2, "P")),
        answer=f"y = {_touching(a, simple, double)}",
        check=Value(expression=f"y_of(@spot) / value_at({product}, x_of(@spot)) * {product}"),
        steps=_factor_steps(a, simple, double),
    )


def how_many(draw: Draw) -> Problem:
    root, sign = draw.integer(2, 6), draw.choice((1, -1))
    found = f"x*(x - {root})*(x + {root}) = 0" if sign < 0 else f"x^2 + {root**2} > 0"
    return Problem(
        prompt=Say("three_zeros", rule=f"f(x) = {polynomial(1, 0, sign * root**2, 0)}", count=3),
        answer=sign < 0,
        check=Truth(statement="count(zeros(@rule)) = @count"),
        steps=[
            f"x*(x^2 + {sign * root**2}) = 0",
            Line(found) if sign < 0 else Say("never_zero"),
            ", ".join(_listed(-root, 0, root)) if sign < 0 else "x = 0",
        ],
    )


TERM = ["BY-GYM-M10-4-1", "HSF-IF.C.7c", "HSA-APR.B.3"]
GRAPH = ["BY-GYM-M10-4-2", "HSF-IF.C.7c", "HSA-APR.B.3"]
FORMS = [
    drill(from_factors, levels=["easy"], codes=TERM),
    drill(factoring_out, parts=(1, 2), levels=["medium"], codes=TERM),
    choice(ends, codes=TERM[:2]),
    categorize(
        symmetry,
        into=[Say("even"), Say("odd"), Say("neither")],
        say="which_symmetry",
        levels=["medium"],
        codes=["BY-GYM-M10-4-3", "HSF-BF.B.3"],
    ),
    choice(recognised, codes=TERM),
    figure(read_off, levels=["medium", "hard"], codes=GRAPH),
    task(described, levels=["medium", "hard"], codes=GRAPH),
    justify(how_many, codes=TERM),
]
