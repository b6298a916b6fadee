"""Products, quotients and powers of powers, with natural exponents, and from grade 9 with fractions."""

from fractions import Fraction
from math import gcd

from examloom_contracts.checks import Value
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
    select,
    task,
    true_false,
)
from examloom_designer.skills.expressions.rewriting import Stage, rewritten
from examloom_designer.skills.expressions.sums import letter_pair, power


def _base(draw: Draw) -> str:
    return draw.choice(("x", "a", "y", "3", "5", "7"))


def _has_quotients(draw: Draw) -> bool:
    return draw.pupils.grade > 7


def one_law(draw: Draw) -> Problem:
    base, (m, n) = _base(draw), draw.sample(range(2, 8), 2)
    law = draw.in_turn(("product", "power", "quotient")[: 2 + _has_quotients(draw)])
    start, shown, result, wrong = {
        "product": (
            f"{base}^{m} * {base}^{n}",
            f"{m} + {n}",
            m + n,
            {
                "exponents_multiplied": m * n,
                "exponents_subtracted": abs(m - n),
                "one_more": m + n + 1,
                "one_less": m + n - 1,
            },
        ),
        "power": (
            f"({base}^{m})^{n}",
            f"{m} * {n}",
            m * n,
            {"exponents_added": m + n, "one_more": m * (n + 1), "one_less": m * (n - 1)},
        ),
        "quotient": (
            f"{base}^{m * n} : {base}^{n}",
            f"{m * n} - {n}",
            m * n - n,
            {
                "exponents_divided": m,
                "exponents_added": m * n + n,
                "one_more": m * n - n + 1,
                "one_less": m * n - n - 1,
            },
        ),
    }[law]
    return rewritten(
        "single_power",
        start,
        f"{base}^({shown})",
        power(base, result),
        form="single_power",
        wrong={name: power(base, each) for name, each in wrong.items()},
    )


def with_factors(draw: Draw) -> Problem:
    x, _ = letter_pair(draw)
    a, b, m, k, n = (
        draw.integer(2, 3),
        draw.integer(2, 5),
        draw.integer(2, 5),
        draw.integer(2, 6),
        draw.integer(2, 3),
    )
    opened = f"{a}^{n} * ({x}^{m})^{n} * {b}{x}^{k}"

    def rest(factor: int, exponent: int) -> tuple[Stage, ...]:
        return (
            f"{factor}{x}^{exponent} * {b}{x}^{k}",
            f"{factor} * {b} * {x}^({exponent} + {k})",
            f"{factor * b}{x}^{exponent + k}",
        )

    wrong = {
        "exponents_added": (opened, *rest(a**n, m + n)),
        "factor_not_raised": rest(a, m * n),
        "times_exponent": (opened, *rest(a * n, m * n)),
    }
    return rewritten(
        "simplify",
        f"({a}{x}^{m})^{n} * {b}{x}^{k}",
        opened,
        *rest(a**n, m * n),
        form="simplified",
        wrong=wrong,
    )


def two_letters(draw: Draw) -> Problem:
    (x, y), a, b = letter_pair(draw), draw.integer(2, 7), draw.integer(2, 6)
    m, n, p, q = (draw.integer(2, 6) for _ in range(4))
    if _has_quotients(draw) and draw.in_turn((True, False)):
        split = f"{a * b}/{b} * {x}^{m + p}/{x}^{p} * {y}^{n + q}/{y}^{q}"
        return rewritten(
            "simplify",
            f"({a * b}{x}^{m + p}{y}^{n + q})/({b}{x}^{p}{y}^{q})",
            split,
            f"{a} * {x}^({m + p} - {p}) * {y}^({n + q} - {q})",
            f"{a}{x}^{m}{y}^{n}",
            form="simplified",
            wrong={"exponents_added": f"{a}{x}^{m + 2 * p}{y}^{n + 2 * q}"},
        )
    split = f"{a} * {b} * {x}^{m} * {x}^{p} * {y}^{n} * {y}^{q}"
    return rewritten(
        "simplify",
        f"{a}{x}^{m}{y}^{n} * {b}{x}^{p}{y}^{q}",
        split,
        f"{a * b} * {x}^({m} + {p}) * {y}^({n} + {q})",
        f"{a * b}{x}^{m + p}{y}^{n + q}",
        form="simplified",
        wrong={"exponents_multiplied": f"{a * b}{x}^{m * p}{y}^{n * q}"},
    )


def equal_powers(draw: Draw) -> Problem:
    base, (m, n) = _base(draw), draw.sample(range(2, 6), 2)
    some = draw.integer(2, m * n - 2)
    rights = [f"({base}^{m})^{n}", f"{base}^{some} * {base}^{m * n - some}"]
    wrong = {
        "exponents_multiplied": f"{base}^{m} * {base}^{n}",
        "sum_of_powers": f"{base}^{some} + {base}^{m * n - some}",
        "exponents_added": f"({base}^2)^{m * n - 2}",
    }
    return Problem(
        prompt=Say("equal_to", whole=f"{base}^{m * n}"),
        answer=Verbatim(rights[0]),
        also_right=[Verbatim(rights[1])],
        check=Value(expression="@whole", form="term"),
        steps=[Verbatim(f"{each} = {base}^{m * n}") for each in rights],
        mistakes=[Mistake(name, Verbatim(each)) for name, each in wrong.items()],
    )


def common_base(draw: Draw) -> Problem:
    base, k = draw.choice(((2, 2), (2, 3), (3, 2), (3, 3), (5, 2)))
    m, p = draw.integer(2, 6), draw.integer(2, 7)
    start, n = f"{base**k}^{m} * {base}^{p}", k * m + p
    return Problem(
        prompt=Say("common_base", whole=Verbatim(start), base=base),
        answer=f"{base}^{n}",
        check=Value(expression="@whole", form="single_power"),
        steps=[
            Verbatim(line)
            for line in (
                start,
                f"= ({base}^{k})^{m} * {base}^{p}",
                f"= {base}^{k * m} * {base}^{p}",
                f"= {base}^{n}",
            )
        ],
        mistakes=[Mistake("exponents_added", f"{base}^{m + p}")],
    )


def with_fractions(draw: Draw) -> Problem:
    base, n = draw.choice("xay"), draw.choice((2, 3, 4, 5))
    m, k = draw.integer(1, 7), draw.integer(2, 4)
    draw.require(gcd(m, n) == 1)
    first = f"{base}^({m}/{n})"
    if draw.in_turn((True, False)):
        start, shown, result = f"({first})^{k * n}", f"{m}/{n} * {k * n}", Fraction(m * k)
        wrong = {"exponents_added": Fraction(m, n) + k * n}
    else:
        start, shown, result = f"{first} * {base}^{k}", f"{m}/{n} + {k}", Fraction(m, n) + k
        wrong = {"exponents_multiplied": Fraction(m * k, n)}
    return rewritten(
        "single_power_positive",
        start,
        f"{base}^({shown})",
        power(base, result),
        form="single_power",
        wrong={name: power(base, each) for name, each in wrong.items()},
        given=(f"{base} > 0",),
    )


FORMS = [
    drill(one_law, levels=["easy"]),
    choice(one_law, levels=["easy"]),
    true_false(one_law, levels=["easy"]),
    drill(with_factors, parts=(1, 2), levels=["medium"]),
    drill(two_letters, levels=["medium"]),
    select(equal_powers, levels=["medium"]),
    justify(one_law, levels=["medium"]),
    find_error(with_factors, levels=["hard"]),
    task(common_base, levels=["hard"]),
    drill(
        with_fractions, levels=["medium"], bloom="Analyze", codes=["HSN-RN.A.2", "EF09MA03"], grades=(9, 11)
    ),
]
