"""Multiplying and dividing whole numbers by tens, hundreds and thousands."""

from dataclasses import replace

from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    Steps,
    choice,
    drill,
    gap,
    justify,
    match,
    story,
)
from examloom_designer.skills.arithmetic import stories
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import reach
from examloom_designer.skills.whole_numbers.sums import boxed, calculation


def _power(draw: Draw) -> int:
    top = reach(draw.pupils)
    return draw.choice((10,) if top <= 1000 else (10, 100) if top <= 10**5 else (10, 100, 1000))


def _either_way(draw: Draw, factor: int, other: int, steps: Steps = ()) -> Problem:
    dividing = draw.part % 2 == 1 and not (draw.pupils.country == "us" and draw.pupils.grade == 3)
    term, result = (
        (f"{factor * other} : {other}", factor) if dividing else (f"{factor}*{other}", factor * other)
    )
    mistakes = [Mistake("zero_added", 10 * result), Mistake("other_operation", factor + other)]
    return calculation(
        term,
        result,
        () if dividing else steps,
        [*mistakes, *([Mistake("zero_lost", result // 10)] if result % 10 == 0 else [])],
    )


def by_a_power(draw: Draw) -> Problem:
    return _either_way(draw, draw.integer(3, 99), _power(draw))


def round_factor(draw: Draw) -> Problem:
    a, b, power = draw.integer(3, 9), draw.integer(2, 9), _power(draw)
    return _either_way(
        draw, a, b * power, [f"{a}*{b} = {a * b}", f"{a * b}*{power} = {a * b * power}"][draw.easy :]
    )


def missing(draw: Draw) -> Problem:
    a, other = draw.integer(3, 9), draw.integer(2, 9) * _power(draw)
    return boxed(f"{a}*? = {a * other}", other) if draw.part % 2 else boxed(f"?*{other} = {a * other}", a)


def with_exponents(draw: Draw) -> Problem:
    n, exponent = draw.integer(12, 98), draw.integer(2, 4)
    large, power = n * 10**exponent, f"10^{exponent} = {10**exponent}"
    term, result = (f"{large} : 10^{exponent}", n) if draw.part % 2 else (f"{n}*10^{exponent}", large)
    return calculation(term, result, [power, f"{term} = {result}"], [Mistake("zero_added", result * 10)])


def both_round(draw: Draw) -> Problem:
    a, b = draw.integer(4, 9), draw.choice((5, 5, 6, 7, 8))
    first, second = (1, 10) if draw.pupils.grade == 3 else (10, draw.choice((10, 100)))
    result = a * b * first * second
    problem = calculation(
        f"{a * first}*{b * second}",
        result,
        [
            f"{b * second} = {b}*{second}",
            f"{a * first}*{b} = {a * b * first}",
            f"{a * b * first}*{second} = {result}",
        ],
    )
    return replace(
        problem,
        instruction=Say("in_steps"),
        mistakes=[Mistake("zero_lost", result // 10), Mistake("zero_added", result * 10)],
    )


def packs(draw: Draw) -> Problem:
    return stories.grouped(draw, draw.integer(3, 9), 10 * draw.integer(2, 9))


def two_lots(draw: Draw) -> Problem:
    small, large = sorted(draw.sample(range(20, 100, 10), 2))
    return stories.two_lots(draw, draw.integer(3, 6), large, draw.integer(3, 5), small)


FORMS = tagged(
    __name__,
    [
        gap(by_a_power, (3, 4), levels=["easy"]),
        choice(by_a_power, levels=["easy"]),
        gap(round_factor, (3, 4), levels=["easy"]),
        match(round_factor, levels=["easy"]),
        gap(missing, (2, 4), levels=["medium"], bloom="Analyze"),
        drill(both_round, (2, 2), levels=["medium"]),
        justify(both_round, levels=["hard"]),
        story(packs, levels=["medium"], bloom="Analyze"),
        story(two_lots, levels=["hard"]),
        drill(
            with_exponents,
            (2, 4),
            levels=["medium"],
            bloom="Analyze",
            grades=(5, 8),
            when=lambda pupils: pupils.country in ("us", "de"),
        ),
    ],
    {
        "round_factor missing both_round packs two_lots": "3.NBT.A.3 ENG-Y5-MD-5",
        "by_a_power round_factor missing both_round": "4.NBT.A.1",
        "by_a_power round_factor missing both_round packs two_lots": (
            "BY-GS-M34-1.2-2 EF04MA02 ENG-Y4-MD-2 ENG-Y5-MD-7"
        ),
        "by_a_power": "ENG-Y6-FR-7",
    },
)
