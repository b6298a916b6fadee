"""Rounding a decimal, and what can be said of a number from its rounded value."""

from decimal import Decimal

from examloom_contracts.checks import Condition, Value
from examloom_designer.kit import (
    Draw,
    Fixed,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    choice,
    drill,
    justify,
    plain,
    rounded,
    select,
    story,
    task,
    terminates,
    true_false,
)
from examloom_designer.skills.decimals.places import knows_decimals, padded, unit_of
from examloom_designer.skills.fractions.arithmetic import stage
from examloom_designer.skills.fractions.working import for_classes


def _places(draw: Draw) -> int:
    year = stage(draw.pupils)
    return draw.in_turn(range(1 if year <= 4 else 2 if draw.pupils.country == "uk" and year == 5 else 3))


def _number(draw: Draw, places: int) -> Decimal:
    return draw.decimal(1, 60, 1 if stage(draw.pupils) <= 4 else draw.integer(places + 1, max(2, places + 1)))


def _steps(number: Decimal, places: int) -> list[str | Line]:
    unit = unit_of(places)
    low, digit = number // unit * unit, int(number / unit * 10) % 10
    return [
        f"{padded(low, places)} < {plain(number)} < {padded(low + unit, places)}",
        Line(
            f"{plain(number)} ~ {padded(rounded(number, places), places)}",
            say=Say("deciding", digit=digit, up=digit >= 5),
        ),
    ]


def _mistakes(number: Decimal, places: int) -> list[Mistake]:
    unit = unit_of(places)
    low = number // unit * unit
    return [
        Mistake("cut_off", Fixed(low, places)),
        Mistake("always_up", Fixed(low + unit, places)),
        Mistake("lowered", Fixed(low - unit, places)),
        *(Mistake("wrong_place", rounded(number, other)) for other in (places - 1, places + 1)),
    ]


def nearest(draw: Draw) -> Problem:
    places = _places(draw)
    number = _number(draw, places)
    return Problem(
        prompt=Say("round", number=number, to=Say(f"to.{places}")),
        answer=Fixed(rounded(number, places), places),
        check=Value(expression="@number"),
        steps=_steps(number, places)[draw.easy :],
        mistakes=_mistakes(number, places),
        statement=Say("rounds_to"),
        response="short",
    )


def sources(draw: Draw) -> Problem:
    places = _places(draw)
    target, fine = draw.integer(12, 89, without=range(0, 90, 10)) * unit_of(places), unit_of(places + 1)
    rights = [target + n * fine for n in draw.sample((-5, -4, -2, -1, 2, 3, 4), 3)]
    return Problem(
        prompt=Say("sources", target=target, to=Say(f"to.{places}")),
        answer=rights[0],
        also_right=rights[1:],
        check=Condition(statements=(f"round(@answer, {places}) = @target",), constants=(str(places),)),
        steps=[Say("limits", low=target - 5 * fine, high=target + 5 * fine)],
        mistakes=[
            Mistake("cut_off", target + 5 * fine),
            Mistake("cut_off", target + 8 * fine),
            Mistake("always_up", target - 7 * fine),
        ],
    )


def smallest(draw: Draw) -> Problem:
    places = _places(draw)
    target, fine = draw.integer(12, 89, without=range(0, 90, 10)) * unit_of(places), unit_of(places + 1)
    low, high = target - 5 * fine, target + 4 * fine
    return Problem(
        prompt=Say("extremes", target=target, to=Say(f"to.{places}"), digits=places + 1),
        answer=(low, high),
        check=Value(expression="@target - 5/10^@digits, @target + 4/10^@digits", constants=("4", "5", "10")),
        steps=[
            f"{low - fine} ~ {plain(target - 10 * fine)}",
            f"{low} ~ {target}",
            f"{high} ~ {target}",
            f"{high + fine} ~ {plain(target + 10 * fine)}",
        ],
    )


def total(draw: Draw) -> Problem:
    places, key = min(_places(draw), 1), draw.variant("totals")
    a, b = (draw.decimal(1, 9, places + 1) for _ in range(2))
    draw.require(not terminates(a + b, places))
    unit = draw.pupils.unit(key.partition(".")[2])
    told = Say(key, who=draw.person(), a=Quantity(a, unit), b=Quantity(b, unit), to=Say(f"to.{places}"))
    return Problem(
        prompt=told / "text",
        answer=Fixed(rounded(a + b, places), places, unit),
        check=Value(expression="@a + @b"),
        steps=[f"{a} + {b} = {a + b}", *_steps(a + b, places)],
        conclusion=told / "answer",
    )


FORMS = for_classes(
    knows_decimals,
    [
        drill(nearest, parts=(3, 4), levels=["easy"]),
        choice(nearest, levels=["easy"]),
        true_false(nearest, levels=["easy"]),
        select(sources, levels=["medium"]),
        story(total, levels=["medium"]),
        justify(nearest, levels=["medium"]),
        task(smallest, levels=["hard"]),
    ],
)
