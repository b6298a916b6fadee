"""Sums and differences of decimals, with the points lined up."""

from dataclasses import replace
from decimal import Decimal

from examloom_contracts.checks import Drawing
from examloom_contracts.figures import Written
from examloom_designer.kit import (
    Draw,
    Price,
    Problem,
    Quantity,
    Say,
    choice,
    drill,
    find_error,
    plain,
    story,
    true_false,
)
from examloom_designer.skills.decimals.places import knows_decimals, padded, places_of, unit_of, without_point
from examloom_designer.skills.fractions.working import Working, for_classes


def _working(first: Decimal, sign: str, second: Decimal) -> Working:
    way, places = 1 if sign == "+" else -1, max(places_of(first), places_of(second))
    result = first + way * second
    lined_up = f"{padded(first, places)} {sign} {padded(second, places)}"
    # 4.7 beside 0.25 is read as 4.07.
    a, b = (int(n) + without_point(n % 1) * unit_of(places) for n in (first, second))
    wrong = {
        "not_lined_up": [f"{padded(a, places)} {sign} {padded(b, places)}", plain(a + way * b)],
        "exchange_lost": [lined_up, plain(result - way * unit_of(places - 1))],
        "other_operation": [plain(abs(first - way * second))],
    }
    if (first + way * second) // unit_of(places - 1) == first // unit_of(places - 1) + way * (
        second // unit_of(places - 1)
    ):
        wrong["slip_high"] = [lined_up, plain(result + unit_of(places - 1))]
        del wrong["exchange_lost"]
    return Working(f"{plain(first)} {sign} {plain(second)}", [lined_up, plain(result)], wrong)


def _pair(draw: Draw) -> tuple[Decimal, Decimal]:
    first, second = (1, draw.integer(1, 2)) if draw.easy else draw.shuffled((1, 2))
    return draw.decimal(6, 9.9 if draw.easy else 40, first), draw.decimal(0.3, 5.9, second)


def two(draw: Draw) -> Problem:
    first, second = _pair(draw)
    return _working(first, draw.in_turn("+-"), second).problem()


def three(draw: Draw) -> Problem:
    (first, second), third = _pair(draw), draw.decimal(0.3, 5.9, 2)
    start, end = _working(first, "+", second), _working(first + second, "-", third)
    wrong = {
        "not_lined_up": [
            f"{start.wrong['not_lined_up'][0]} - {third}",
            f"{start.wrong['not_lined_up'][1]} - {third}",
            plain(Decimal(start.wrong["not_lined_up"][1]) - third),
        ]
    }
    lines = [f"{start.lines[0]} - {third}", end.lines[0], end.result]
    return Working(f"{start.term} - {third}", lines, wrong).problem()


def columns(draw: Draw) -> Problem:
    sign, first, second = draw.in_turn("+-"), draw.decimal(50, 400, 2), draw.decimal(8, 49, 2)
    key, working = Written.worked("+" if sign == "+" else "-", first, second), _working(first, sign, second)
    return Problem(
        instruction=Say("in_columns"),
        figure=key.blank(),
        answer_figure=key,
        answer=Decimal(working.result),
        check=Drawing(statements=(f"@result = @operand1 {sign} @operand2",)),
        steps=[f"{working.term} = {working.result}"],
    )


def missing(draw: Draw) -> Problem:
    first, second = _pair(draw)
    sign, equation = draw.in_turn(
        (("-", f"? + {second} = {first}"), ("+", f"? - {second} = {first}"), ("-", f"{first} - ? = {second}"))
    )
    return _working(first, sign, second).filling(equation)


def change(draw: Draw) -> Problem:
    a, b = (
        draw.integer(12, 44) * Decimal("0.10") + draw.choice((Decimal("0.05"), Decimal("0.09")))
        for _ in range(2)
    )
    paid = Decimal(draw.choice((10, 20)))
    told = Say(draw.variant("purchases"), who=draw.person(), a=Price(a), b=Price(b), paid=Price(paid))
    working = replace(_working(paid, "-", a + b), term=f"{paid}.00 - {a + b}", lines=[f"{paid - a - b}"])
    return working.told(told, "@paid - @a - @b", "money", [f"{a} + {b} = {a + b}"])


def tour(draw: Draw) -> Problem:
    unit, first, more = draw.pupils.unit("km"), draw.decimal(8, 19), draw.decimal(1.1, 4.9, 2)
    second = first + more
    total = Decimal(int(first + second) + draw.integer(6, 14))
    told = Say("tour", total=Quantity(total, unit), first=Quantity(first, unit), more=Quantity(more, unit))
    before = [_working(first, "+", more).row(), _working(first, "+", second).row()]
    return _working(total, "-", first + second).told(told, "@total - @first - (@first + @more)", unit, before)


FORMS = for_classes(
    knows_decimals,
    [
        drill(two, levels=["easy"]),
        choice(two, levels=["easy"]),
        true_false(two, levels=["easy"]),
        drill(three, levels=["medium"]),
        drill(columns, parts=(2, 2), levels=["easy"], grades=(5, 10)),
        drill(missing, parts=(2, 2), levels=["medium"]),
        find_error(three, levels=["hard"]),
        story(change, levels=["medium"]),
        story(tour, levels=["hard"]),
    ],
)
