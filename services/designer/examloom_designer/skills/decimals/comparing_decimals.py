"""Decimals in order, where the longer one is often not the larger."""

from decimal import Decimal

from examloom_contracts.checks import Condition, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Pupils,
    Say,
    drill,
    justify,
    order,
    plain,
    rounded,
    story,
    task,
    true_false,
)
from examloom_designer.skills.decimals.places import knows_decimals, most_places, padded, places_of, unit_of
from examloom_designer.skills.fractions.comparing import Pair, ranked, sign_between
from examloom_designer.skills.fractions.working import for_classes


def _equal_lengths(pupils: Pupils) -> bool:
    return pupils.country == "uk" and pupils.grade <= 3


def _pair(draw: Draw, whole: int | None = None, most: int = 3) -> Pair:
    whole = draw.integer(0, 9) if whole is None else whole
    places = min(most, most_places(draw.pupils))
    long = whole + draw.decimal(0.11, 0.88, places)
    short = rounded(long, draw.integer(1, places - 1)) + draw.choice((0, 1)) * unit_of(1)
    if _equal_lengths(draw.pupils):
        short = Decimal(f"{whole}.{plain(long)[:-3:-1]}")
    draw.require(short != long)
    first, second = draw.shuffled((short, long))
    sign, scale = sign_between(first, second), 10**places
    reasons: list[str | Line] = [f"{plain(n)} = {int(n * scale)}/{scale}" for n in (first, second)]
    reasons.append(Line(f"{int(first * scale)} {sign} {int(second * scale)}", scores=False))
    if draw.easy:
        reasons = [f"{padded(first, places)} {sign} {padded(second, places)}"] * (places_of(short) < places)
    misconception = "last_digit" if places_of(short) == places else "longer" if short > long else "shorter"
    return Pair(plain(first), sign, plain(second), reasons, misconception)


def signs(draw: Draw) -> Problem:
    return _pair(draw).boxed()


def claim(draw: Draw) -> Problem:
    return _pair(draw).claimed(draw)


def entry(draw: Draw) -> Problem:
    most = most_places(draw.pupils)
    places = most if _equal_lengths(draw.pupils) else draw.in_turn(range(1, most + 1))
    number = draw.decimal(2.01, 2.69, places) if places > 1 else draw.decimal(2.1, 2.7)
    return ranked(plain(number), [" = ".join(dict.fromkeys((plain(number), padded(number, most))))])


def contest(draw: Draw) -> Problem:
    key = draw.variant("contests")
    metric = key.partition(".")[2]
    whole = {"m": 9 if draw.pupils.customary else 3, "kg": draw.integer(2, 6), "km": draw.integer(4, 9)}[
        metric
    ]
    return _pair(draw, whole, most=2).contest(draw, key, draw.pupils.unit(metric))


def between(draw: Draw) -> Problem:
    places = draw.integer(1, most_places(draw.pupils) - 1)
    low = draw.decimal(0.2, 9, places)
    high, middle = low + unit_of(places), low + 5 * unit_of(places + 1)
    return Problem(
        prompt=Say("between", low=low, high=high),
        answer=Say("for_example", example=middle),
        check=Condition(statements=("@low < @answer < @high",)),
        steps=[
            *(f"{plain(n)} = {padded(n, places + 1)}" for n in (low, high)),
            f"{plain(low)} < {middle} < {plain(high)}",
        ],
    )


def halfway(draw: Draw) -> Problem:
    places = draw.integer(1, most_places(draw.pupils) - 1)
    low, distance = draw.decimal(0.2, 9, places), draw.choice((3, 5, 7)) * unit_of(places)
    high, half = low + distance, distance / 2
    return Problem(
        prompt=Say("halfway", low=low, high=high),
        answer=low + half,
        check=Value(expression="(@low + @high) : 2", constants=("2",)),
        steps=[
            f"{plain(high)} - {low} = {distance}",
            f"{distance} : 2 = {half}",
            f"{low} + {half} = {low + half}",
        ],
        mistakes=[Mistake("half_only", half)],
    )


FORMS = for_classes(
    knows_decimals,
    [
        drill(signs, parts=(3, 4), levels=["easy"]),
        true_false(claim, levels=["easy"]),
        order(entry, levels=["easy"]),
        story(contest, levels=["medium"]),
        task(between, levels=["medium"]),
        task(halfway, levels=["hard"], grades=(5, 8)),
        justify(claim, levels=["hard"]),
    ],
)
