"""Roots as powers."""

from fractions import Fraction
from math import gcd, lcm

from examloom_contracts.checks import Solutions
from examloom_designer.kit import Draw, Mistake, Problem, Say, choice, drill, find_error, justify, task
from examloom_designer.skills.expressions.rewriting import Stage, rewritten
from examloom_designer.skills.expressions.sums import power

BASES = ((2, 2), (3, 2), (4, 2), (5, 2), (10, 2), (2, 3), (3, 3), (4, 3), (5, 3), (2, 4), (3, 4), (2, 5))
"""A root and its degree."""


def _root(radicand: int | str, degree: int) -> str:
    return f"sqrt({radicand})" if degree == 2 else f"root({radicand}, {degree})"


def _exponent(draw: Draw) -> tuple[int, int]:
    share = draw.fraction((3, 4, 5, 7), below=2)
    draw.require(share.numerator > 1)
    return share.numerator, share.denominator


def as_power(draw: Draw) -> Problem:
    base, (m, n) = draw.choice(("x", "a", "5", "7")), _exponent(draw)
    wrong: dict[str, Stage] = {
        "inverted": f"{base}^({n}/{m})",
        "degree_multiplied": f"{base}^{m * n}",
        "root_as_negative": f"{base}^(-{m}/{n})",
    }
    return rewritten(
        "as_power",
        _root(f"{base}^{m}", n),
        f"{base}^({m}/{n})",
        form="single_power",
        wrong=wrong,
        given=(f"{base} > 0",) * base.isalpha(),
    )


def unit_fraction(draw: Draw) -> Problem:
    root, n = draw.choice((*BASES[2:], (7, 2), (9, 2), (12, 2)))
    return rewritten(
        "calculate",
        f"{root**n}^(1/{n})",
        _root(root**n, n),
        root,
        wrong={
            "times_exponent": Fraction(root**n, n),
            "root_as_negative": Fraction(1, root),
            "degree_multiplied": root**n * n,
        },
    )


def value(draw: Draw) -> Problem:
    (root, n), m = draw.choice(BASES), draw.integer(2, 3)
    draw.require(gcd(m, n) == 1)
    base, chain = root**n, (f"1/{root**n}^({m}/{n})", f"1/({_root(root**n, n)})^{m}", f"1/{root}^{m}")
    if draw.in_turn((True, False)):
        return rewritten(
            "calculate",
            f"{base}^({m}/{n})",
            *(line[2:] for line in chain[1:]),
            root**m,
            wrong={"times_exponent": (f"{base} * {m}/{n}", Fraction(base * m, n))},
        )
    wrong = {
        "negative_result": (f"-{base}^({m}/{n})", f"-({_root(base, n)})^{m}", f"-{root}^{m}", -(root**m)),
        "times_exponent": (*chain, Fraction(1, root * m)),
    }
    return rewritten("calculate", f"{base}^(-{m}/{n})", *chain, Fraction(1, root**m), wrong=wrong)


def by_laws(draw: Draw) -> Problem:
    base, (m, n), k = draw.choice("xa"), _exponent(draw), draw.integer(2, 4)
    draw.require(n != k and n < 7)
    sign, op = draw.in_turn(((1, "+"), (-1, "-")))
    first, second, common, dot = Fraction(m, n), Fraction(1, k), lcm(n, k), "*" if sign > 0 else ":"
    draw.require(first > second or sign > 0)
    powers = f"{power(base, first)} {dot} {power(base, second)}"
    widened = f"{base}^({m * common // n}/{common} {op} {common // k}/{common})"
    other = first * second if sign > 0 else first + second
    wrong = {
        "exponents_multiplied" if sign > 0 else "exponents_added": (
            powers,
            f"{base}^({first} {'*' if sign > 0 else '+'} {second})",
            power(base, other),
        )
    }
    return rewritten(
        "as_power",
        f"{_root(f'{base}^{m}', n)} {dot} {_root(base, k)}",
        powers,
        f"{base}^({first} {op} {second})",
        widened,
        power(base, first + sign * second),
        form="single_power",
        wrong=wrong,
        given=(f"{base} > 0",),
    )


def exponent_wanted(draw: Draw) -> Problem:
    (root, n), m = draw.choice(BASES), draw.integer(2, 5)
    draw.require(gcd(m, n) == 1 and root**m <= 1000 and root != 4)
    return Problem(
        instruction=Say("unknown_exponent"),
        prompt=f"{root**n}^n = {root**m}",
        answer=f"n = {m}/{n}",
        check=Solutions(statements=("@prompt",), unknowns=("n",)),
        steps=[f"({root}^{n})^n = {root}^{m}", f"{n}*n = {m}", f"n = {m}/{n}"],
        mistakes=[Mistake("inverted", f"n = {Fraction(n, m)}")],
    )


MEANING = ["HSN-RN.A.1", "HSN-RN.A.2", "BY-GYM-M9-5-3", "EF08MA02", "EF09MA03"]
LAWS = ["HSN-RN.A.2", "BY-GYM-M9-5-4", "EF09MA03"]
FORMS = [
    drill(as_power, levels=["easy"], codes=MEANING[1:]),
    choice(as_power, levels=["easy"], codes=MEANING[1:]),
    drill(unit_fraction, levels=["easy"], codes=MEANING[1:]),
    drill(value, parts=(2, 2), levels=["medium"], codes=MEANING[1:]),
    drill(by_laws, parts=(1, 2), levels=["medium"], grades=(9, 12), codes=LAWS),
    justify(unit_fraction, levels=["medium"], codes=MEANING),
    justify(value, levels=["hard"], codes=MEANING),
    find_error(by_laws, levels=["hard"], grades=(9, 12), codes=LAWS),
    task(exponent_wanted, levels=["hard"], codes=MEANING),
]
