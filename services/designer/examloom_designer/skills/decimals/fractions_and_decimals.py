"""From a fraction to its decimal and back."""

from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Problem,
    choice,
    decimal,
    drill,
    find_error,
    justify,
    match,
    order,
    plain,
    rounded,
    story,
)
from examloom_designer.skills.decimals.places import knows_decimals, places_of, without_point
from examloom_designer.skills.fractions.arithmetic import stage
from examloom_designer.skills.fractions.comparing import Pair, ranked, sign_between
from examloom_designer.skills.fractions.working import Working, for_classes, row
from examloom_designer.skills.tagging import tagged


def _share(draw: Draw) -> Fraction:
    if stage(draw.pupils) <= 4:
        return draw.fraction((10, 100) if draw.pupils.country == "us" else (2, 4, 10, 100))
    return draw.fraction((2, 4, 5, 10, 20, 100) if draw.easy else (4, 8, 20, 25, 50))


def _to_decimal(share: Fraction) -> Working:
    number = decimal(share)
    below = 10 ** places_of(number)
    factor, tens = below // share.denominator, f"{without_point(number)}/{below}"
    lines = [f"({share.numerator} * {factor})/({share.denominator} * {factor})", tens] * (factor > 1)
    wrong = {
        "bar_as_point": [f"{share.numerator}.{share.denominator}"],
        "point_right": [*lines, plain(number * 10)],
        "point_left": [*lines, plain(number / 10)],
    }
    if factor > 1:
        wrong["numerator_kept"] = [f"{share.numerator}/{below}", plain(Decimal(share.numerator) / below)]
    return Working(str(share), [*lines, plain(number)], wrong)


def to_decimal(draw: Draw) -> Problem:
    working = _to_decimal(_share(draw))
    problem = (replace(working, lines=working.lines[-2:]) if draw.easy else working).problem("as_decimal")
    return replace(problem, check=Value(expression="@prompt", form="decimal"))


def to_fraction(draw: Draw) -> Problem:
    share = _share(draw)
    number, early = decimal(share), stage(draw.pupils) <= 4
    above, below = without_point(number), 10 ** places_of(number)
    factor = below // share.denominator
    lines = [
        f"{above}/{below}",
        *[f"({above} : {factor})/({below} : {factor})"] * (factor > 1 and not draw.easy),
        str(share),
    ]
    wrong = {
        "wrong_power": [f"{above}/{below * 10}", str(share / 10)],
        "digits_below": [f"1/{above + (above == 1)}"],
    }
    if not early:
        return Working(plain(number), lines, wrong, simplified=True).problem("as_fraction")
    problem = Working(plain(number), lines[:1], wrong, [str(share)]).problem("as_any_fraction")
    return replace(problem, check=Value(expression="@prompt", form="fraction"))


def _pair(draw: Draw, finest: int = 1000) -> Pair:
    share = _share(draw)
    draw.require(share.denominator <= finest)
    other = rounded(share, 1) + draw.choice((-1, 0, 1)) * Decimal("0.05")
    draw.require(0 < other != share)
    sign = sign_between(share, other)
    reasons = [*_to_decimal(share).brief(), f"{decimal(share)} {sign} {plain(other)}"]
    return Pair(str(share), sign, plain(other), reasons, "bar_as_point")


def claim(draw: Draw) -> Problem:
    return _pair(draw).claimed(draw)


def contest(draw: Draw) -> Problem:
    key = draw.variant("contests")
    return _pair(draw, finest=10).contest(draw, key, draw.pupils.unit(key.partition(".")[2]))


def entry(draw: Draw) -> Problem:
    share = _share(draw)
    number = plain(decimal(share))
    return draw.in_turn((ranked(str(share), [row(str(share), number)]), ranked(number)))


FORMS = tagged(
    __name__,
    for_classes(
        knows_decimals,
        [
            drill(to_decimal, levels=["easy", "medium"]),
            drill(to_fraction, levels=["easy", "medium"]),
            choice(to_decimal, levels=["easy"]),
            match(to_decimal, say="pairs", levels=["easy"]),
            order(entry, levels=["easy"]),
            story(contest, levels=["medium"]),
            find_error(to_fraction, levels=["hard"], when=lambda pupils: stage(pupils) > 4),
            justify(claim, levels=["hard"]),
        ],
    ),
    {
        "to_decimal contest claim": "7.NS.A.2d",
        "to_decimal entry contest claim": "ENG-Y4-FR-5 ENG-Y4-FR-6 ENG-Y6-FR-6",
    },
)
