"""The logarithm as an exponent, and its laws."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Solutions, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    choice,
    decimal,
    drill,
    find_error,
    justify,
    story,
    task,
)
from examloom_designer.skills.equations.solving import Linear
from examloom_designer.skills.expressions.rewriting import rewritten
from examloom_designer.skills.expressions.sums import either_sign, poly, power


def _power(draw: Draw) -> tuple[int, int]:
    return draw.choice(
        (
            (2, draw.integer(3, 7)),
            (3, draw.integer(2, 4)),
            (draw.integer(4, 6), draw.integer(2, 3)),
            (10, draw.integer(2, 5)),
        )
    )


def value(draw: Draw) -> Problem:
    base, n = _power(draw)
    n *= draw.in_turn((1, 1, -1))
    number = Fraction(base) ** n
    problem = rewritten(
        "calculate",
        f"log({number}, {base})",
        n,
        wrong={"divided": number / base, "sign": -n, "one_less": n - 1, "one_more": n + 1},
    )
    return replace(problem, steps=[f"{power(base, n)} = {number}"])


def by_laws(draw: Draw) -> Problem:
    base, n = draw.choice(((6, 2), (10, 2), (10, 3), (12, 2), (6, 3)))
    if draw.in_turn((True, False)):
        a = draw.choice([each for each in (2, 3, 4, 5, 8, 9) if base**n % each == 0])
        b = base**n // a
        start, joined, slip = f"log({a}, {base}) + log({b}, {base})", f"{a} * {b}", f"log({a + b}, {base})"
    else:
        (base, n), a = _power(draw), draw.choice((7, 11))
        start, joined, slip = (
            f"log({a * base**n}, {base}) - log({a}, {base})",
            f"{a * base**n}/{a}",
            f"log({a * base**n - a}, {base})",
        )
    return rewritten(
        "with_laws",
        start,
        f"log({joined}, {base})",
        f"log({base**n}, {base})",
        f"log({base}^{n}, {base})",
        n,
        wrong={"law": slip},
    )


def of_power(draw: Draw) -> Problem:
    (base, n), k = _power(draw), draw.integer(3, 9)
    draw.require(n**k < 100_000)
    slip = (f"(log({base**n}, {base}))^{k}", f"{n}^{k}", n**k)
    return rewritten(
        "with_laws",
        f"log({base**n}^{k}, {base})",
        f"{k} * log({base**n}, {base})",
        f"{k} * log({base}^{n}, {base})",
        f"{k} * {n}",
        k * n,
        wrong={"power_law": slip},
    )


def equation(draw: Draw) -> Problem:
    (base, n), a, b = _power(draw), draw.integer(2, 4), either_sign(draw, 1, 9)
    draw.require(base**n <= 130 and (base**n - b) % a == 0)
    start, linear = f"log({poly(a, b)}, {base}) = {n}", Linear(a, b, 0, base**n)
    wrong = Linear(a, b, 0, base * n)
    return Problem(
        instruction=Say("solve"),
        prompt=start,
        statement=Say("has_solution"),
        answer=f"x = {linear.solution}",
        check=Solutions(statements=("@prompt",)),
        steps=[start, f"{poly(a, b)} = {base}^{n}", *linear.lines()],
        mistakes=[
            Mistake(
                "times_exponent",
                f"x = {wrong.solution}",
                [start, f"{poly(a, b)} = {base}*{n}", *wrong.lines()],
            )
        ],
    )


def between(draw: Draw) -> Problem:
    base, n = _power(draw)
    number = draw.integer(base**n + 1, min(2 * base**n - 1, base**n + 90))
    return Problem(
        prompt=Say("between", whole=f"log({number}, {base})"),
        answer=(n, n + 1),
        check=Value(expression="floor(@whole), ceil(@whole)"),
        bloom="Analyze",
        steps=[f"{base}^{n} = {base**n} < {number}", f"{base}^{n + 1} = {base ** (n + 1)} > {number}"],
    )


def loudness(draw: Draw) -> Problem:
    n = draw.integer(3, 9)
    return Problem(
        prompt=Say("loudness", rule="10*log(x, 10)", at=f"x = {10**n}"),
        answer=10 * n,
        check=Value(expression="@rule", given=("@at",)),
        steps=[f"{10**n} = 10^{n}", f"log(10^{n}, 10) = {n}", f"10*{n} = {10 * n}"],
        conclusion=Say("level_is"),
    )


def acidity(draw: Draw) -> Problem:
    n = draw.integer(2, 6)
    return Problem(
        prompt=Say("acidity", rule="-log(c, 10)", at=f"c = {decimal(Fraction(1, 10**n))}"),
        answer=n,
        check=Value(expression="@rule", given=("@at",)),
        steps=[f"{decimal(Fraction(1, 10**n))} = 10^(-{n})", f"log(10^(-{n}), 10) = -{n}", f"-(-{n}) = {n}"],
        mistakes=[Mistake("sign", -n)],
        conclusion=Say("acidity_is"),
    )


def earthquakes(draw: Draw) -> Problem:
    weak = draw.integer(3, 4)
    strong = weak + draw.integer(2, 4)
    return Problem(
        prompt=Say("earthquakes", weak=weak, strong=strong),
        answer=10 ** (strong - weak),
        check=Value(expression="10^@strong / 10^@weak", constants=("10",)),
        steps=[
            Line(f"A_1 = 10^{strong}", credit=Say("as_power")),
            f"A_2 = 10^{weak}",
            f"10^{strong} : 10^{weak} = 10^{strong - weak} = {10 ** (strong - weak)}",
        ],
        mistakes=[Mistake("linear_scale", 10 * (strong - weak))],
        conclusion=Say("times_as_large"),
    )


FORMS = [
    drill(value, levels=["easy"]),
    choice(value, levels=["easy"]),
    drill(by_laws, parts=(1, 2), levels=["medium"]),
    drill(equation, parts=(1, 2), levels=["medium"]),
    task(between, levels=["medium"]),
    story(loudness, levels=["medium"]),
    justify(of_power, levels=["hard"]),
    find_error(equation, levels=["hard"]),
    story(acidity, levels=["medium"]),
    story(earthquakes, levels=["medium"]),
]
