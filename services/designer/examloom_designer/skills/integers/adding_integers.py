"""Sums and differences of positive and negative whole numbers."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Jump, NumberLine
from examloom_designer.kit import (
    Draw,
    Mistake,
    Price,
    Problem,
    Say,
    bracket,
    drill,
    figure,
    find_error,
    story,
    task,
)
from examloom_designer.skills.fractions.working import Working, for_classes, practice
from examloom_designer.skills.integers.signs import knows_negatives, plus, signed


def _working(first: int, sign: str, second: int) -> Working:
    change = second if sign == "+" else -second
    other_way = [f"{first} {plus(-change)}", str(first - change)]
    wrong = {
        "minus_minus" if sign == "-" and second < 0 else "wrong_way": other_way,
        "sign": [str(-first - change)],
        "signs_ignored": [str(change - first)],
    }
    return Working(
        f"{first} {sign} {bracket(second)}", [f"{first} {plus(change)}", str(first + change)], wrong
    )


def terms(draw: Draw) -> Problem:
    if draw.easy:
        sign, first_sign, second_sign = draw.in_turn(
            (("+", -1, 1), ("-", 1, -1), ("+", -1, -1), ("-", -1, 1), ("-", -1, -1))
        )
        first, second = draw.sample(range(2, 20), 2)
        return _working(first * first_sign, sign, second * second_sign).problem()
    a, b, c = signed(draw, 11, 60), draw.integer(11, 60), signed(draw, 11, 60)
    draw.require(a + b and a - b and a + b + c)

    def lines(middle: int) -> list[str]:
        return [f"{a} {plus(middle)} {plus(c)}", f"{a + middle} {plus(c)}", str(a + middle + c)]

    wrong = {
        "minus_minus": lines(-b),
        "wrong_way": [f"{a} + {b} {plus(-c)}", f"{a + b} {plus(-c)}", str(a + b - c)],
        "sign": [str(-a - b - c)],
    }
    return Working(f"{a} - (-{b}) {'+' if c < 0 else '-'} (-{abs(c)})", lines(b), wrong).problem()


def brackets(draw: Draw) -> Problem:
    a, b, c, d = draw.sample(range(11, 70), 4)
    draw.require(b < c)
    lines = [f"-{a} - ({b - c}) - {d}", f"-{a} + {c - b} - {d}", f"{c - b - a} - {d}", str(c - b - a - d)]
    draw.require(c - b != a)
    wrong = {
        "bracket_sign": [f"-{a} - {b} - {c} - {d}", f"{-a - b - c} - {d}", str(-a - b - c - d)],
        "minus_minus": [lines[0], f"-{a} - {c - b} - {d}", str(b - c - a - d)],
    }
    return Working(f"-{a} - ({b} - {c}) - {d}", lines, wrong).problem()


def arrow(draw: Draw) -> Problem:
    start, end = draw.integer(1, 7), -draw.integer(1, 7)
    start, end = draw.shuffled((start, end))
    return Problem(
        prompt=Say("arrow"),
        figure=NumberLine(start=-8, end=8, jumps=(Jump(start=start, end=end),)),
        answer=end - start,
        check=Value(expression="@to - @from"),
        steps=[f"{start} + {bracket(end - start)} = {end}"],
        mistakes=[Mistake("sign", start - end)],
    )


def missing(draw: Draw) -> Problem:
    known, total = -draw.integer(3, 40), signed(draw, 2, 40)
    draw.require(abs(known) != abs(total))
    sign, equation = draw.in_turn((("-", f"{known} + ? = {total}"), ("+", f"? - ({known}) = {total}")))
    return _working(total, sign, known).filling(equation)


def account(draw: Draw) -> Problem:
    start, paid_in, spent = -5 * draw.integer(3, 19), 5 * draw.integer(8, 30), draw.integer(21, 140)
    end = start + paid_in - spent
    draw.require(end and start + paid_in)
    told = Say(
        "balance" if draw.medium else "settle", start=Price(start), paid_in=Price(paid_in), spent=Price(spent)
    )
    draw.require(draw.medium or end < 0)
    steps = [f"{start} + {paid_in} = {start + paid_in}", f"{start + paid_in} - {spent} = {end}"]
    return Problem(
        prompt=Say("account", ask=told / "ask", **told.values),
        answer=Price(end if draw.medium else -end),
        check=Value(expression="-" * draw.hard + f"({start} + @paid_in - @spent)"),
        steps=steps + [f"{end} + {-end} = 0"] * draw.hard,
        conclusion=told / "answer",
    )


def distance(draw: Draw) -> Problem:
    low, high = -draw.integer(12, 60), signed(draw, 2, 11)
    return Problem(
        prompt=Say("distance", low=low, high=high),
        answer=high - low,
        check=Value(expression="abs(@high - @low)"),
        steps=[f"{high} - ({low})", f"= {high} + {-low}", f"= {high - low}"],
        mistakes=[Mistake("minus_minus", abs(high + low))],
    )


OTHERS = ["EF07MA03", "EF07MA04", "ENG-KS3-N-4", "BY-GYM-M5-1.2-2"]
SUMS = ["7.NS.A.1b", "7.NS.A.1c", *OTHERS]
BRACKETS = ["7.NS.A.1d", "EF07MA04", "ENG-KS3-N-4", "BY-GYM-M5-1.2-5", "BY-GYM-M5-3.2-2"]
FORMS = for_classes(
    knows_negatives,
    [
        *practice(terms, codes=SUMS),
        find_error(terms, levels=["hard"], codes=SUMS),
        drill(brackets, levels=["medium"], codes=BRACKETS),
        find_error(brackets, levels=["hard"], codes=BRACKETS),
        figure(arrow, levels=["easy"], codes=["7.NS.A.1b", "ENG-Y6-NPV-3", *OTHERS]),
        drill(missing, parts=(2, 2), levels=["medium"], codes=SUMS),
        task(distance, levels=["medium"], codes=["7.NS.A.1c", *OTHERS]),
        story(
            account,
            levels=["medium", "hard"],
            codes=["7.NS.A.1a", "7.NS.A.3", "ENG-Y6-NPV-3", "BY-GYM-M5-3.2-5", *OTHERS],
        ),
    ],
)
