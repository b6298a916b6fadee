"""Multiplying decimals and placing the point."""

from dataclasses import replace
from decimal import Decimal

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Line,
    Price,
    Problem,
    Quantity,
    Say,
    choice,
    drill,
    find_error,
    match,
    plain,
    rounded,
    story,
    task,
    true_false,
)
from examloom_designer.skills.decimals.products import by_whole_numbers_only, times
from examloom_designer.skills.fractions.working import Working


def _factors(draw: Draw) -> tuple[Decimal, Decimal]:
    if by_whole_numbers_only(draw.pupils) or (draw.easy and draw.in_turn((True, False))):
        return draw.decimal(1.1, 9.9, 1 if draw.easy else 2), Decimal(draw.integer(3, 9))
    if draw.easy:
        return draw.decimal(0.2, 1.2), draw.decimal(0.2, 0.9)
    return draw.decimal(1.2, 9.9, 1 if draw.pupils.grade <= 5 else draw.integer(1, 2)), draw.decimal(1.2, 4.9)


def product(draw: Draw) -> Problem:
    first, second = _factors(draw)
    working = times(first, second)
    if draw.easy:
        return working.problem()
    estimate = Line(
        f"{rounded(first)} * {rounded(second)} = {rounded(first) * rounded(second)}", say=Say("estimate")
    )
    return replace(working, aside=[estimate, *working.aside]).problem("estimate_first")


def known_product(draw: Draw) -> Problem:
    a, b = draw.integer(23, 98, without=range(0, 99, 10)), draw.integer(12, 49, without=range(0, 99, 10))
    first, second = (
        Decimal(a) / draw.choice((10, 100) if draw.pupils.grade > 5 else (10,)),
        Decimal(b) / (1 if by_whole_numbers_only(draw.pupils) else 10),
    )
    working = times(first, second)
    prompt = Say("known", fact=f"{a} * {b} = {a * b}", term=working.term)
    return replace(
        working.problem(),
        instruction=None,
        prompt=prompt,
        check=Value(expression="@term"),
        steps=working.brief()[1:],
        bloom="Analyze",
    )


def in_parts(draw: Draw) -> Problem:
    whole, tenths, factor = draw.integer(2, 9), draw.decimal(0.4, 0.9), draw.integer(3, 9)
    split = f"{factor} * {whole} + {factor} * {tenths}"
    wrong = {
        "point_left": [
            split,
            f"{factor * whole} + {plain(factor * tenths / 10)}",
            plain(factor * (whole + tenths / 10)),
        ],
        "wholes_only": [
            f"{factor} * {whole} + {tenths}",
            f"{factor * whole} + {tenths}",
            plain(factor * whole + tenths),
        ],
    }
    lines = [split, f"{factor * whole} + {plain(factor * tenths)}", plain(factor * (whole + tenths))]
    return Working(f"{factor} * {whole + tenths}", lines, wrong).problem()


def _purchase(draw: Draw) -> tuple[Decimal, Decimal]:
    amount = Decimal(draw.integer(3, 6)) if by_whole_numbers_only(draw.pupils) else draw.decimal(1.2, 4.8)
    return amount, draw.decimal(1.2, 3.9)


def shopping(draw: Draw) -> Problem:
    (amount, price), unit = _purchase(draw), draw.pupils.unit("kg")
    told = Say(
        "bought",
        who=draw.person(),
        fruit=Say(draw.variant("fruits")),
        amount=Quantity(amount, unit),
        price=Price(price),
        one=Quantity(1, unit),
        paid=Price(20),
        change=draw.hard,
    )
    draw.require(amount * price < 20)
    cost = times(amount, price)
    if not draw.hard:
        return cost.told(told, "@amount * @price", "money")
    rest = Working(f"20 - {amount * price:.2f}", [f"{20 - amount * price:.2f}"])
    return rest.told(told, "@paid - @amount * @price", "money", cost.brief())


def laps(draw: Draw) -> Problem:
    length, count, days, unit = (
        draw.decimal(0.35, 1.45, 2),
        draw.integer(3, 6),
        draw.integer(3, 5),
        draw.pupils.unit("km"),
    )
    told = Say("laps", who=draw.person(), length=Quantity(length, unit), count=count, days=days)
    return times(Decimal(days * count), length).told(
        told, "@days * @count * @length", unit, [f"{days} * {count} = {days * count}"]
    )


FORMS = [
    drill(product, levels=["easy", "medium"]),
    choice(product, levels=["easy"]),
    true_false(product, levels=["easy"]),
    match(product, levels=["easy"]),
    task(known_product, levels=["medium"]),
    find_error(in_parts, levels=["hard"]),
    story(shopping, levels=["medium", "hard"]),
    story(laps, levels=["medium"]),
]
