"""Powers with the exponent zero or a negative one."""

from fractions import Fraction

from examloom_contracts.checks import Solutions, Value
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    Verbatim,
    choice,
    drill,
    find_error,
    justify,
    order,
    task,
)
from examloom_designer.skills.expressions.rewriting import Stage, rewritten
from examloom_designer.skills.expressions.sums import power


def _small(draw: Draw) -> tuple[int, int]:
    return draw.choice(
        ((draw.integer(3, 12), 2), (draw.integer(2, 5), 3), (draw.choice((2, 3, 10)), 4), (2, 5))
    )


def value(draw: Draw) -> Problem:
    base, n = _small(draw)
    wrong: dict[str, Stage] = {
        "negative_result": -(base**n),
        "times_exponent": Fraction(1, base * n),
        "no_reciprocal": base**n,
        "sign": Fraction(-1, base**n),
    }
    return rewritten("calculate", f"{base}^(-{n})", f"1/{base}^{n}", Fraction(1, base**n), wrong=wrong)


def of_fraction(draw: Draw) -> Problem:
    share, n = draw.fraction((3, 4, 5)), draw.integer(2, 3)
    flipped = 1 / share
    return rewritten(
        "calculate",
        f"({share})^(-{n})",
        f"({flipped})^{n}" if flipped.denominator > 1 else f"{flipped}^{n}",
        flipped**n,
        wrong={"no_reciprocal": share**n, "negative_result": -(share**n), "times_exponent": flipped * n},
    )


def in_a_term(draw: Draw) -> Problem:
    base, n = _small(draw)
    k, other = draw.integer(2, 4), draw.integer(3, 9)
    factor = k * base**n
    draw.require(factor <= 200)
    start = f"{factor} * {base}^(-{n}) + {other}^0"
    opened = f"{factor} * 1/{base**n}"
    wrong = {
        "zero_exponent": (f"{opened} + 0", f"{k} + 0", k),
        "no_reciprocal": (f"{factor} * {base**n} + 1", factor * base**n + 1),
    }
    return rewritten(
        "calculate", start, f"{factor} * 1/{base}^{n} + 1", f"{opened} + 1", f"{k} + 1", k + 1, wrong=wrong
    )


def by_laws(draw: Draw) -> Problem:
    base, m, n, k = draw.choice("xay"), draw.integer(2, 4), draw.integer(2, 4), draw.integer(2, 7)
    sign = draw.in_turn("*:")
    other = k if sign == "*" else -k
    left = m * n - k
    draw.require(left > 1)
    opened = f"{base}^({-m * n}) {sign} {power(base, other)}"
    summed = f"{base}^({-m * n} + {k})" if sign == "*" else f"{base}^({-m * n} - ({other}))"
    wrong = {
        "exponent_sign": (opened, summed, power(base, -m * n - k), f"1/{base}^{m * n + k}"),
        "negative_result": (opened, summed, power(base, -left), f"-{base}^{left}"),
    }
    return rewritten(
        "positive",
        f"({base}^(-{m}))^{n} {sign} {power(base, other)}",
        opened,
        summed,
        power(base, -left),
        f"1/{base}^{left}",
        form="positive_exponents",
        wrong=wrong,
    )


def ranked(draw: Draw) -> Problem:
    base, n = draw.integer(2, 5), draw.in_turn((-2, 0, -1, 2, -3))
    result = Fraction(base) ** n
    return Problem(
        prompt=Verbatim(power(base, n)),
        answer=result,
        check=Value(expression="@prompt"),
        steps=[Verbatim(f"{power(base, n)} = {result}")],
    )


def exponent_wanted(draw: Draw) -> Problem:
    base, n = _small(draw)
    draw.require(base in (2, 3, 5, 10))
    claim = f"{base}^n = 1/{base**n}"
    return Problem(
        instruction=Say("unknown_exponent"),
        prompt=claim,
        answer=f"n = {-n}",
        check=Solutions(statements=("@prompt",), unknowns=("n",)),
        steps=[f"{base**n} = {base}^{n}", f"1/{base}^{n} = {base}^(-{n})", f"n = {-n}"],
        mistakes=[Mistake("no_reciprocal", f"n = {n}")],
    )


LAWS = ["8.EE.A.1", "BY-GYM-M8-4-3", "EF08MA01", "EF09MA03"]
FORMS = [
    drill(value, levels=["easy"]),
    choice(value, levels=["easy"]),
    drill(of_fraction, levels=["easy"]),
    order(ranked, levels=["easy"]),
    drill(in_a_term, parts=(1, 2), levels=["medium"]),
    drill(by_laws, parts=(1, 2), levels=["medium"], grades=(8, 12), codes=LAWS),
    justify(of_fraction, levels=["medium"]),
    justify(in_a_term, levels=["hard"]),
    find_error(by_laws, levels=["hard"], grades=(8, 12), codes=LAWS),
    task(exponent_wanted, levels=["hard"]),
]
