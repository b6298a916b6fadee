"""Powers with a natural exponent: squares and cubes first."""

from fractions import Fraction

from examloom_contracts.checks import Condition, Value
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Pupils,
    Say,
    choice,
    drill,
    find_error,
    gap,
    select,
    story,
)
from examloom_designer.skills.expressions.rewriting import Stage, rewritten


def _pair(draw: Draw) -> tuple[int, int]:
    if draw.pupils.grade < 5:
        return draw.in_turn(((draw.integer(3, 12), 2), (draw.choice((2, 4, 5, 10)), 3)))
    return draw.in_turn(
        (
            (draw.integer(6, 15), 2),
            (draw.integer(4, 6), 3),
            (2, draw.integer(5, 8)),
            (draw.choice((3, 10)), draw.integer(4, 5)),
        )
    )


def value(draw: Draw) -> Problem:
    base, n = _pair(draw)
    wrong: dict[str, Stage] = {
        "times_exponent": base * n,
        "one_more": base ** (n + 1),
        "one_less": base ** (n - 1),
    }
    wrong["swapped"] = n**base if n**base < 5000 else base * n
    return rewritten("calculate", f"{base}^{n}", " * ".join([str(base)] * n), base**n, wrong=wrong)


def as_power(draw: Draw) -> Problem:
    base, n = draw.integer(4, 12), draw.integer(2, 3) if draw.pupils.grade < 5 else draw.integer(3, 6)
    return rewritten(
        "as_power",
        " * ".join([str(base)] * n),
        f"{base}^{n}",
        form="single_power",
        wrong={"swapped": f"{n}^{base}", "one_more": f"{base}^{n + 1}", "times_exponent": f"{base} * {n}"},
    )


def signed_base(draw: Draw) -> Problem:
    base, n = draw.integer(2, 5), draw.integer(2, 4)
    product = " * ".join([f"(-{base})"] * n)
    start, middle, result = draw.in_turn(
        (
            (f"(-{base})^{n}", product, (-base) ** n),
            (f"-{base}^{n}", f"-({' * '.join([str(base)] * n)})", -(base**n)),
        )
    )
    return rewritten("calculate", start, middle, result, wrong={"sign": -result, "times_exponent": -base * n})


def broken_base(draw: Draw) -> Problem:
    n, share, tenths = draw.integer(2, 3), draw.fraction((3, 4, 5)), draw.decimal(0.2, 1.2)
    if draw.in_turn((True, False)):
        return rewritten(
            "calculate",
            f"({share})^{n}",
            " * ".join([str(share)] * n),
            share**n,
            wrong={"times_exponent": share * n, "top_only": Fraction(share.numerator**n, share.denominator)},
        )
    return rewritten(
        "calculate",
        f"{tenths}^2",
        f"{tenths} * {tenths}",
        tenths**2,
        wrong={"times_exponent": tenths * 2, "places": tenths**2 * 10},
    )


def in_a_term(draw: Draw) -> Problem:
    a, b, c = draw.integer(2, 4), draw.integer(3, 6), draw.integer(2, 4)
    if draw.in_turn((True, False)):
        start, lines, result = (
            f"{c}^3 + {a} * {b}^2",
            (f"{c**3} + {a} * {b * b}", f"{c**3} + {a * b * b}"),
            c**3 + a * b * b,
        )
        slip: tuple[Stage, ...] = (f"{c**3} + {a} * {2 * b}", f"{c**3} + {2 * a * b}", c**3 + 2 * a * b)
    else:
        draw.require(2 * (a + b) > c**3)
        start, lines, result = (
            f"({a} + {b})^2 - {c}^3",
            (f"{a + b}^2 - {c}^3", f"{(a + b) ** 2} - {c**3}"),
            (a + b) ** 2 - c**3,
        )
        slip = (lines[0], f"{2 * (a + b)} - {c**3}", 2 * (a + b) - c**3)
    return rewritten("calculate", start, *lines, result, wrong={"times_exponent": slip})


def squares_among(draw: Draw) -> Problem:
    roots = draw.sample(range(3, 13), 3)
    first, *others = (n * n for n in roots)
    wrong = [
        Mistake("doubled", 2 * roots[0]),
        Mistake("neighbours", roots[1] * (roots[1] + 1)),
        Mistake("neighbours", roots[2] * (roots[2] - 1)),
    ]
    draw.require(roots[0] != 8)
    return Problem(
        prompt=Say("squares"),
        answer=first,
        also_right=others,
        check=Condition(statements=("is_square(@answer)",)),
        steps=[Say("square_is")],
        mistakes=wrong,
    )


def leftover(draw: Draw) -> Problem:
    side, n = draw.choice(((draw.integer(6, 12), 2), (draw.integer(3, 5), 3)))
    have = side**n + draw.integer(5, 30)
    told = Say("tiles" if n == 2 else "blocks", who=draw.person(), have=have, side=side)
    return Problem(
        prompt=told / "text",
        answer=have - side**n,
        check=Value(expression=f"@have - @side^{n}"),
        steps=[
            f"{side}^{n} = {' * '.join([str(side)] * n)} = {side**n}",
            f"{have} - {side**n} = {have - side**n}",
        ],
        conclusion=told / "answer",
    )


def next_square(draw: Draw) -> Problem:
    side = draw.integer(5, 11)
    return Problem(
        prompt=Say("next_square", who=draw.person(), have=side * side),
        answer=2 * side + 1,
        check=Value(expression="(sqrt(@have) + 1)^2 - @have"),
        steps=[
            f"{side * side} = {side}^2",
            f"{side + 1}^2 = {(side + 1) ** 2}",
            f"{(side + 1) ** 2} - {side * side} = {2 * side + 1}",
        ],
        conclusion=Say("needs"),
    )


def _has_negatives(pupils: Pupils) -> bool:
    return pupils.negatives or (pupils.country == "de" and pupils.band == "academic")


WHOLE = ["6.EE.A.1", "BY-GYM-M5-3.1-6", "EF06MA11", "EF08MA01", "ENG-Y5-MD-8", "ENG-KS3-N-7"]
PROBLEMS = ["6.EE.A.1", "BY-GYM-M5-3.1-6", "EF06MA11", "EF08MA01", "ENG-Y5-MD-9", "ENG-KS3-N-7"]
FORMS = [
    drill(value, levels=["easy"], codes=WHOLE),
    choice(value, levels=["easy"], codes=WHOLE),
    gap(as_power, levels=["easy"], codes=WHOLE),
    drill(
        signed_base,
        levels=["easy"],
        when=_has_negatives,
        codes=["BY-GYM-M5-3.1-6", "EF08MA01", "ENG-KS3-N-7"],
    ),
    drill(
        broken_base,
        levels=["easy"],
        grades=(6, 12),
        codes=["6.EE.A.1", "BY-GYM-M6-1.4-2", "EF06MA11", "ENG-KS3-N-7"],
    ),
    drill(in_a_term, levels=["medium"], codes=PROBLEMS),
    select(squares_among, levels=["medium"], codes=[*WHOLE[1:2], *WHOLE[4:], "8.EE.A.2"]),
    story(leftover, levels=["medium"], codes=PROBLEMS),
    story(next_square, levels=["hard"], codes=[*PROBLEMS, "8.EE.A.2"]),
    find_error(in_a_term, levels=["hard"], codes=PROBLEMS),
]
