"""Listing and recognising the factors and the multiples of a number."""

from math import lcm

from examloom_contracts.checks import Condition, Truth, Value
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    drill,
    gap,
    justify,
    select,
    story,
    task,
    true_false,
)
from examloom_designer.skills.number_theory.factors import division, divisors
from examloom_designer.skills.tagging import tagged

RICH = (12, 16, 18, 20, 24, 28, 30, 32, 36, 40, 42, 44, 45, 48, 50, 52, 54, 56, 63, 66, 70, 75, 78, 88, 100)


def _pairs(number: int) -> list[str]:
    return [f"{n} * {number // n} = {number}" for n in divisors(number) if n * n <= number]


def all_factors(draw: Draw) -> Problem:
    number = draw.choice((6, 8, 9, 10, 14, 15, 21, 22, 25, 27, 33, 35) if draw.easy else RICH)
    return Problem(
        instruction=Say("all_factors"),
        prompt=number,
        answer=tuple(divisors(number)),
        check=Value(expression="divisors(@prompt)"),
        steps=_pairs(number),
        mistakes=[Mistake("ends_left_out", tuple(divisors(number)[1:-1]))],
    )


def next_multiples(draw: Draw) -> Problem:
    base, start = draw.integer(3, 9), draw.integer(2, 7)
    shown = [base * (start + n) for n in range(2)]
    return Problem(
        instruction=Say("complete"),
        prompt=Say("multiples", base=base, a=shown[0], b=shown[1]),
        answer=(shown[1] + base, shown[1] + 2 * base),
        check=Value(expression="@b + @base, @b + @base + @base"),
        steps=[Say("count_on", base=base)],
    )


def which_factors(draw: Draw) -> Problem:
    number = draw.choice(RICH)
    rights = draw.sample(divisors(number)[1:-1], 3)
    others = draw.sample([n for n in range(3, 15) if number % n], 2)
    return Problem(
        prompt=Say("which_factors", number=number),
        answer=rights[0],
        also_right=rights[1:],
        check=Condition(statements=("divides(@answer, @number)",)),
        steps=_pairs(number),
        mistakes=[Mistake("confused", 2 * number), *(Mistake("remainder", n) for n in others)],
    )


def claim(draw: Draw) -> Problem:
    base, times = draw.integer(3, 9), draw.integer(3, 10) if draw.easy else draw.integer(11, 14)
    rest = draw.choice((0, draw.integer(1, base - 1)))
    number = base * times + rest
    draw.require(number <= 100)
    steps = [f"10 * {base} = {10 * base}", f"{number} - {10 * base} = {number - 10 * base}"] * (not draw.easy)
    return Problem(
        prompt=Say(draw.in_turn(("is_factor", "is_multiple")), base=base, number=number),
        answer=not rest,
        check=Truth(statement="divides(@base, @number)"),
        steps=[*steps, division(number, base)],
        mistakes=[Mistake("remainder", True)] * bool(rest),
    )


def teams(draw: Draw) -> Problem:
    number, low = draw.choice([n for n in RICH if 18 <= n <= 60]), draw.integer(3, 4)
    high = draw.integer(8, 10)
    fitting = tuple(n for n in divisors(number) if low <= n <= high)
    draw.require(len(fitting) > 1)
    return Problem(
        prompt=Say(draw.variant("groupings"), who=draw.person(), number=number, low=low, high=high),
        answer=fitting,
        check=Value(expression="those(n, divisors(@number), @low <= n <= @high)"),
        steps=[division(number, n) for n in fitting],
    )


def riddle(draw: Draw) -> Problem:
    small, large = sorted(
        draw.sample(range(3, 10), 2) if draw.hard else (draw.integer(2, 3), draw.choice((4, 5, 7, 8, 9)))
    )
    number, width = lcm(small, large) * draw.integer(1, 5), 20 if draw.hard else 10
    low = number // 10 * 10
    fitting = [n for n in range(low + 1, low + width) if n % large == 0]
    draw.require(10 < number < 80 and number % 10 and lcm(small, large) >= width)
    return Problem(
        prompt=Say("riddle", low=low, high=low + width, a=large, b=small),
        answer=number,
        check=Condition(
            statements=("@low < @answer < @high", "divides(@a, @answer)", "divides(@b, @answer)")
        ),
        steps=[*(f"{n // large} * {large} = {n}" for n in fitting), division(number, small)],
    )


FORMS = tagged(
    __name__,
    [
        drill(all_factors, parts=(2, 2), levels=["easy", "medium"]),
        gap(next_multiples, parts=(2, 3), levels=["easy"], grades=(3, 6)),
        select(which_factors, levels=["easy"]),
        true_false(claim, levels=["easy"]),
        justify(claim, levels=["hard"]),
        story(teams, levels=["medium"]),
        task(riddle, levels=["medium", "hard"]),
    ],
    {
        "next_multiples claim riddle": "EF04MA11",
        "teams riddle": "EF06MA06 ENG-Y5-MD-9",
    },
)
