"""The four operations on positive and negative fractions and decimals."""

from decimal import Decimal
from fractions import Fraction
from math import lcm

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Problem,
    Quantity,
    Say,
    bracket,
    decimal,
    drill,
    find_error,
    plain,
    story,
)
from examloom_designer.skills.fractions.arithmetic import mixed
from examloom_designer.skills.fractions.working import Working, for_classes, practice
from examloom_designer.skills.integers.signs import knows_negatives, plus


def _over(number: Fraction, below: int) -> str:
    return f"{number * below}/{below}"


def _fractions(draw: Draw) -> tuple[Fraction, Fraction]:
    first, second = (draw.fraction([below]) for below in draw.sample((2, 3, 4, 5, 6, 8, 10), 2))
    draw.require(lcm(first.denominator, second.denominator) <= 30)
    return first, second


def sums(draw: Draw) -> Problem:
    if draw.easy:
        a, b = draw.decimal(0.3, 6.9) * draw.choice((1, -1)), -draw.decimal(0.3, 6.9)
        draw.require(abs(a) != abs(b))
        sign, change = draw.in_turn((("+", b), ("-", -b)))
        wrong = {
            "wrong_way": [plain(a - change)],
            "sign": [plain(-a - change)],
            "signs_ignored": [plain(change - a)],
        }
        return Working(f"{a} {sign} ({b})", [f"{a} {plus(change)}", plain(a + change)], wrong).problem()
    first, second = _fractions(draw)
    below = lcm(first.denominator, second.denominator)

    def lines(sign: str) -> list[str]:
        result = -first + second if sign == "+" else -first - second
        return [
            f"-{first} {sign} {second}",
            f"-{_over(first, below)} {sign} {_over(second, below)}",
            _over(result, below),
            str(result),
        ]

    sign, right, other, name = draw.in_turn((("-", "+", "-", "minus_minus"), ("+", "-", "+", "wrong_way")))
    result = Fraction(lines(right)[-1])
    wrong = {
        name: lines(other),
        "sign": [str(-result)],
        "signs_ignored": [str(-Fraction(lines(other)[-1]))],
    }
    return Working(
        f"-{first} {sign} (-{second})", lines(right), wrong, [mixed(result)], simplified=True
    ).problem()


def products(draw: Draw) -> Problem:
    if draw.easy:
        a, b = -draw.decimal(0.2, 1.5), draw.integer(2, 9) * draw.choice((1, -1))
        term, value = draw.in_turn(
            ((f"({a}) * {bracket(b)}", a * b), (f"{bracket(a * b)} : {bracket(b)}", a))
        )
        shifted = draw.choice((value * 10, value / 10))
        wrong = {
            "product_sign": [plain(-value)],
            "point": [plain(shifted)],
            "point_and_sign": [plain(-shifted)],
        }
        return Working(term, [plain(value)], wrong).problem()
    first, second = _fractions(draw)
    first, second = -first, second * draw.choice((1, -1))
    result, sign = first * second, draw.in_turn("*:")
    draw.require(result.denominator < first.denominator * second.denominator)
    times = f"({first}) * {bracket(second)}"
    joined = f"({-first.numerator} * {abs(second.numerator)})/({first.denominator} * {second.denominator})"
    right, other = (joined, f"-{joined}") if result > 0 else (f"-{joined}", joined)
    wrong = {
        "product_sign": [times, other, str(-result)],
        "inverted": [f"({first}) * {bracket(1 / second)}", str(first / second)],
    }
    term = times if sign == "*" else f"({first}) : {bracket(1 / second)}"
    unreduced = f"{first.numerator * second.numerator}/{first.denominator * second.denominator}"
    return Working(term, [times, right, unreduced, str(result)], wrong, simplified=True).problem()


def brackets(draw: Draw) -> Problem:
    share, a, b = draw.fraction((2, 4, 5)), draw.decimal(1.1, 4.9), draw.decimal(5.1, 9.9)
    c = decimal(share)
    draw.require(c != b)
    lines = [f"-{a} - ({c} - {b})", f"-{a} - ({plain(c - b)})", f"-{a} + {plain(b - c)}", plain(b - c - a)]
    wrong = {
        "bracket_sign": [lines[0], f"-{a} - {c} - {b}", plain(-a - c - b)],
        "minus_minus": [*lines[:2], f"-{a} - {plain(b - c)}", plain(c - b - a)],
    }
    return Working(f"-{a} - ({share} - {b})", lines, wrong).problem()


def all_operations(draw: Draw) -> Problem:
    share, start, last = draw.fraction((3, 4, 5)), draw.decimal(0.5, 4.5), draw.decimal(1.1, 6.9)
    inner = -share.denominator * draw.decimal(0.2, 1.2)
    product = decimal(share * Fraction(inner))
    first = f"{start} + {share} * ({plain(inner)})"
    wrong = {"product_sign": [first, f"{start} + {-product}", plain(start - product)]}
    lines = [first, f"{start} + ({product})", f"{start} - {-product}", plain(start + product)]
    return Working(f"{start} + {share} * ({last} - {plain(last - inner)})", lines, wrong).problem()


def clever_sum(draw: Draw) -> Problem:
    share, a, whole = draw.fraction((3, 7, 9)), draw.decimal(1.1, 4.9), draw.integer(6, 9)
    b = whole - a
    lines = [f"({share} + {1 - share}) - ({a} + {b})", f"1 - {whole}", str(1 - whole)]
    return Working(f"{share} - {a} + {1 - share} - {b}", lines).problem("clever")


def clever_product(draw: Draw) -> Problem:
    a, b = draw.choice((("2.5", 4), ("0.25", 8), ("1.25", 8), ("0.5", 20), ("0.2", 50)))
    odd = draw.decimal(1.3, 9.7)
    handy = -Decimal(a) * b
    lines = [f"(-{a} * {b}) * (-{odd})", f"({plain(handy)}) * (-{odd})", plain(-handy * odd)]
    return Working(f"-{a} * (-{odd}) * {b}", lines).problem("clever")


def clever_factor(draw: Draw) -> Problem:
    share, a = draw.fraction((3, 7, 9)), draw.decimal(1.1, 5.9)
    total = share.denominator * draw.integer(2, 3)
    b = total - a
    draw.require(b > 0)
    lines = [f"(-{share}) * ({a} + {b})", f"(-{share}) * {total}", str(-share * total)]
    return Working(f"(-{share}) * {a} + (-{share}) * {b}", lines).problem("clever")


def cooling(draw: Draw) -> Problem:
    unit, start, rate, hours = (
        draw.pupils.unit("°C"),
        draw.decimal(1.5, 6.5),
        draw.choice((Decimal("1.5"), Decimal("2.5"), Decimal("1.2"))),
        draw.integer(4, 8),
    )
    end = start - rate * hours
    draw.require(end < 0)
    told = Say(
        "hours" if draw.hard else "reached",
        start=Quantity(start, unit),
        rate=rate,
        hours=hours,
        end=Quantity(end, unit),
    )
    steps = [
        f"{hours} * (-{rate}) = {plain(-rate * hours)}",
        f"{start} + ({plain(-rate * hours)})",
        f"= {plain(end)}",
    ]
    if draw.hard:
        steps = [
            f"{plain(end)} - {start} = {plain(end - start)}",
            f"({plain(end - start)}) : (-{rate})",
            f"= {hours}",
        ]
    return Problem(
        prompt=Say("cooling", ask=told / "ask", **told.values),
        answer=hours if draw.hard else Quantity(end, unit),
        check=Value(
            expression=f"(@start - ({plain(end)})) : @rate" if draw.hard else "@start - @hours * @rate"
        ),
        steps=steps,
        conclusion=told / "answer",
    )


ALL = ["EF07MA12", "ENG-KS3-N-4"]
SUMS = ["7.NS.A.1b", "7.NS.A.1c", "BY-GYM-M6-1.3-2", "BY-GYM-M6-1.5-2", *ALL]
PRODUCTS = ["7.NS.A.2a", "7.NS.A.2b", "EF07MA11", "BY-GYM-M6-1.4-1", "BY-GYM-M6-1.5-2", *ALL]
TERMS = ["7.NS.A.3", "7.EE.B.3", "BY-GYM-M6-1.5-1", *ALL]
FORMS = for_classes(
    knows_negatives,
    [
        *practice(sums, codes=SUMS),
        *practice(products, codes=PRODUCTS),
        find_error(sums, levels=["hard"], codes=SUMS),
        find_error(products, levels=["hard"], codes=PRODUCTS),
        drill(brackets, parts=(1, 2), levels=["medium"], codes=["7.NS.A.1d", "BY-GYM-M6-1.3-4", *ALL]),
        find_error(brackets, levels=["hard"], codes=["7.NS.A.1d", "BY-GYM-M6-1.3-4", *ALL]),
        drill(all_operations, parts=(1, 2), levels=["medium"], codes=TERMS),
        find_error(all_operations, levels=["hard"], codes=TERMS),
        drill(
            clever_sum,
            parts=(1, 2),
            levels=["medium"],
            codes=["7.NS.A.1d", "BY-GYM-M6-1.3-3", "BY-GYM-M6-1.5-3", *ALL],
        ),
        drill(
            clever_product,
            parts=(1, 2),
            levels=["medium"],
            codes=["7.NS.A.2c", "EF07MA11", "BY-GYM-M6-1.4-3", "BY-GYM-M6-1.5-3"],
        ),
        drill(
            clever_factor, parts=(1, 2), levels=["medium"], codes=["7.NS.A.2c", "EF07MA11", "BY-GYM-M6-1.5-3"]
        ),
        story(cooling, levels=["medium", "hard"], codes=["7.NS.A.3", "7.EE.B.3", *ALL]),
    ],
)
