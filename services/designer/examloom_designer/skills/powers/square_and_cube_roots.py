"""Roots that come out even, and estimates of those that don't."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Solutions, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Problem,
    Quantity,
    Say,
    decimal,
    drill,
    find_error,
    gap,
    justify,
    match,
    story,
    task,
)
from examloom_designer.skills.expressions.rewriting import Stage, rewritten


def _has_cubes(draw: Draw) -> bool:
    return draw.pupils.country != "de"


def whole(draw: Draw) -> Problem:
    n, k = draw.in_turn(
        ((draw.integer(5, 12), 2), (draw.integer(11, 20), 2), (draw.integer(2, 6), 3))[: 2 + _has_cubes(draw)]
    )
    wrong: dict[str, Stage] = {
        "halved": n**k // k if n % k == 0 else n**k,
        "no_root": n**k,
        "neighbour": n - 1,
        "neighbour_above": n + 1,
    }
    problem = rewritten("calculate", f"sqrt({n * n})" if k == 2 else f"root({n**3}, 3)", n, wrong=wrong)
    return replace(problem, steps=[f"{n}^{k} = {n**k}"])


def broken(draw: Draw) -> Problem:
    share, tenths = draw.fraction((5, 7, 8, 9, 11)), draw.decimal(0.2, 1.5)
    if draw.in_turn((True, False)):
        return rewritten(
            "calculate", f"sqrt({share**2})", f"sqrt(({share})^2)", share, wrong={"halved": share**2 / 2}
        )
    return rewritten(
        "calculate",
        f"sqrt({tenths**2})",
        f"sqrt({tenths}^2)",
        tenths,
        wrong={"places": tenths / 10, "halved": tenths**2 / 2},
    )


def in_a_term(draw: Draw) -> Problem:
    a, b, c = draw.choice(((3, 4, 5), (6, 8, 10), (5, 12, 13), (9, 12, 15), (8, 6, 10), (12, 5, 13)))
    k, n = draw.integer(2, 5), draw.integer(2, 5)
    tail = f"- sqrt({n * n})"
    slip = (f"{k} * ({a} + {b}) - {n}", f"{k * (a + b)} - {n}", k * (a + b) - n)
    return rewritten(
        "calculate",
        f"{k} * sqrt({a * a} + {b * b}) {tail}",
        f"{k} * sqrt({c * c}) {tail}",
        f"{k} * {c} - {n}",
        f"{k * c} - {n}",
        k * c - n,
        wrong={"root_of_sum": slip},
    )


def between(draw: Draw) -> Problem:
    n = draw.integer(3, 13)
    number = n * n + draw.integer(2, 2 * n - 1)
    return Problem(
        instruction=Say("between"),
        prompt=Say("bounds", root=f"sqrt({number})"),
        answer=(n, n + 1),
        check=Value(expression="floor(@root), ceil(@root)"),
        steps=[f"{n}^2 = {n * n} < {number} < {(n + 1) ** 2} = {n + 1}^2"],
    )


def undone(draw: Draw) -> Problem:
    n, b = draw.integer(2, 6), draw.integer(2, 20)
    k = draw.in_turn((2, 3))
    n += 4 * (k == 2)
    start, result = f"x^{k} + {b} = {n**k + b}", f"x = {-n} or x = {n}" if k == 2 else f"x = {n}"
    rooted = f"x = ±sqrt({n * n})" if k == 2 else f"x = root({n**3}, 3)"
    return Problem(
        instruction=Say("solve"),
        prompt=start,
        answer=result,
        check=Solutions(statements=("@prompt",)),
        steps=[Line(start, f"- {b}"), f"x^{k} = {n**k}", rooted, result],
    )


def heron(draw: Draw) -> Problem:
    guess = draw.choice((2, 4, 5, 10))
    number = guess * guess + draw.integer(1, guess)
    other = decimal(Fraction(number, guess))
    mean = decimal((guess + other) / 2)
    return Problem(
        prompt=Say("heron", number=number, guess=guess),
        answer=mean,
        check=Value(expression="mean(@guess, @number/@guess)"),
        bloom="Analyze",
        steps=[f"{number} : {guess} = {other}", f"({guess} + {other}) : 2 = {mean}"],
    )


def fence(draw: Draw) -> Problem:
    side, gate, unit = draw.integer(8, 20), draw.integer(2, 4), draw.pupils.unit("m")
    steps, result = [f"sqrt({side * side}) = {side}", f"4*{side} = {4 * side}"], 4 * side
    told = Say("fence", area=Quantity(side * side, f"{unit}^2"), gate=Quantity(gate, unit), gated=draw.hard)
    if draw.hard:
        steps, result = [*steps, f"{result} - {gate} = {result - gate}"], result - gate
    return Problem(
        prompt=told,
        answer=Quantity(result, unit),
        check=Value(expression="4*sqrt(@area)" + " - @gate" * draw.hard, constants=("4",)),
        steps=steps,
        conclusion=Say("fence_is"),
    )


ROOTS = ["8.EE.A.2", "BY-GYM-M9-1-1", "EF08MA02", "EF09MA03", "ENG-KS3-N-7"]
FORMS = [
    drill(whole, levels=["easy"], codes=ROOTS),
    match(whole, levels=["easy"], codes=ROOTS),
    drill(broken, levels=["easy"], grades=(7, 12), codes=ROOTS),
    gap(between, parts=(2, 3), levels=["easy"], codes=["8.NS.A.2", *ROOTS[1:]]),
    drill(in_a_term, parts=(1, 2), levels=["medium"], codes=ROOTS),
    drill(
        undone,
        parts=(2, 2),
        levels=["medium"],
        grades=(8, 12),
        codes=["8.EE.A.2"],
        when=lambda pupils: pupils.country != "de",
    ),
    task(
        heron,
        levels=["medium"],
        codes=["BY-GYM-M9-1-3"],
        when=lambda pupils: pupils.country == "de" and pupils.band == "academic",
    ),
    story(fence, levels=["medium", "hard"], codes=ROOTS),
    justify(broken, levels=["medium"], grades=(7, 12), codes=ROOTS),
    find_error(in_a_term, levels=["hard"], codes=ROOTS),
]
