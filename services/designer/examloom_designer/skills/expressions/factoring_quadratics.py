"""Quadratic terms as products: the binomial formulas backwards, and trinomials."""

from math import gcd

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Problem,
    Pupils,
    Say,
    Task,
    choice,
    drill,
    find_error,
    justify,
    match,
    story,
)
from examloom_designer.skills.expressions.rewriting import Stage, rewritten
from examloom_designer.skills.expressions.sums import either_sign, poly, term


def _pair(p: int, q: int) -> str:
    return f"({poly(1, p)})({poly(1, q)})"


def pattern(draw: Draw) -> Problem:
    a, b = 1 if draw.easy else draw.integer(2, 5), draw.integer(2, 12 if draw.easy else 7)
    draw.require(gcd(a, b) == 1)
    plus, minus = poly(a, b), poly(a, -b)
    ways = {f"({plus})({minus})": plus * minus, f"({plus})^2": plus * plus, f"({minus})^2": minus * minus}
    right = draw.in_turn(list(ways))
    wrong: dict[str, Stage] = dict(
        zip(("other_formula", "signs_misread"), (way for way in ways if way != right), strict=True)
    )
    wrong["root_not_taken"] = right.replace(f" {b})", f" {b * b})")
    return rewritten("factor", ways[right].collected(), right, form="factored", wrong=wrong)


def trinomial(draw: Draw) -> Problem:
    p, q = either_sign(draw, 1, 9), either_sign(draw, 1, 9)
    draw.require(abs(p) != abs(q))
    wrong: dict[str, Stage] = {
        "signs_misread": _pair(-p, -q),
        "sign": _pair(p, -q),
        "sum_and_product": _pair(p + q, p * q),
    }
    return rewritten("factor", poly(1, p + q, p * q), _pair(p, q), form="factored", wrong=wrong)


def by_grouping(draw: Draw) -> Problem:
    a, p, q = draw.integer(2, 5), draw.integer(1, 7), either_sign(draw, 1, 6)
    draw.require(gcd(a, p) == 1 and p > 1 and a * q + p)
    split = poly(a, a * q, 0) + poly(p, p * q)
    grouped = f"{a}x*({poly(1, q)}) + {p}({poly(1, q)})"
    return rewritten(
        "factor",
        split.collected(),
        split,
        grouped,
        f"({poly(a, p)})({poly(1, q)})",
        form="factored",
        wrong={"sign": (split, grouped, f"({poly(a, -p)})({poly(1, q)})")},
    )


def twice(draw: Draw) -> Problem:
    """A common factor first, then a formula."""
    k, b = draw.integer(2, 5), draw.integer(2, 7)
    inner, seen, right, slip = draw.in_turn(
        (
            (poly(1, 0, -b * b), f"x^2 - {b}^2", _pair(b, -b), f"(x - {b})^2"),
            (poly(1, -2 * b, b * b), f"x^2 - 2 * {b} * x + {b}^2", f"(x - {b})^2", _pair(b, -b)),
            (poly(1, 2 * b, b * b), f"x^2 + 2 * {b} * x + {b}^2", f"(x + {b})^2", _pair(b, -b)),
        )
    )
    chain = (f"{k}({inner})", f"{k}({seen})")
    return rewritten(
        "factor",
        term(k) * inner,
        *chain,
        f"{k}{right}",
        form="factored",
        wrong={"other_formula": (*chain, f"{k}{slip}"), "factor_lost": (*chain, right)},
    )


def rectangle(draw: Draw) -> Task:
    p, q = draw.sample(range(1, 9), 2)
    area = poly(1, p + q, p * q)
    around = poly(4, 2 * (p + q))
    return Task(
        stem=Say("rectangle", area=str(area), side=str(poly(1, p))),
        parts=[
            Problem(
                prompt=Say("other_side"),
                answer=str(poly(1, q)),
                check=Value(expression="@area/@side", form="expanded"),
                steps=[f"{area} = {_pair(p, q)}"],
            ),
            Problem(
                prompt=Say("around"),
                answer=str(around),
                check=Value(expression="2*(@area/@side + @side)", form="expanded", constants=("2",)),
                steps=[f"2*(x + {p}) + 2*(x + {q})", f"= {around}"],
            ),
        ],
    )


def _knows_trinomials(pupils: Pupils) -> bool:
    return pupils.grade >= 9 or (pupils.country != "de" and pupils.grade == 8)


TRINOMIALS = ["HSA-SSE.A.2", "EF09MA09"]
FORMS = [
    drill(pattern, levels=["easy"]),
    choice(pattern, levels=["easy"]),
    match(pattern, levels=["easy"]),
    drill(trinomial, levels=["easy"], codes=TRINOMIALS, when=_knows_trinomials),
    drill(twice, levels=["medium"]),
    drill(by_grouping, levels=["medium"], codes=TRINOMIALS, when=lambda pupils: pupils.country != "de"),
    story(rectangle, levels=["medium"], codes=TRINOMIALS, when=_knows_trinomials),
    find_error(twice, levels=["hard"]),
    justify(twice, levels=["hard"]),
]
