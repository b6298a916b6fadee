"""Which fractions repeat, how they repeat, and the fraction behind a repeating decimal."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    by_case,
    categorize,
    choice,
    drill,
    justify,
    task,
    terminates,
)
from examloom_designer.skills.number_theory.factors import division, factorised
from examloom_designer.skills.tagging import tagged


def _expansion(share: Fraction) -> tuple[str, str]:
    """The digits before the period, and the period."""
    rests: list[int] = []
    rest, digits = share.numerator % share.denominator, ""
    while rest not in rests:
        rests.append(rest)
        digit, rest = divmod(rest * 10, share.denominator)
        digits += str(digit)
    return digits[: rests.index(rest)], digits[rests.index(rest) :]


def _written(share: Fraction) -> str:
    lead, period = _expansion(share)
    return f"{int(share)}.{lead}({period})"


def _long_division(share: Fraction) -> list[str]:
    """Up to the remainder that comes back."""
    rests = [
        share.numerator * 10**place % share.denominator for place in range(len("".join(_expansion(share))))
    ]
    return [division(10 * rest, share.denominator) for rest in rests]


def to_decimal(draw: Draw) -> Problem:
    share = draw.fraction((3, 9, 11) if draw.easy else (6, 11, 12, 15, 18, 22, 30))
    lead, period = _expansion(share)
    steps = [
        f"{share} = {share.numerator} : {share.denominator}",
        *([] if draw.easy else _long_division(share)),
    ]
    return Problem(
        instruction=Say("as_repeating"),
        prompt=str(share),
        answer=_written(share),
        check=Value(expression="@prompt", form="decimal"),
        steps=[*steps, Line(f"{share} = {_written(share)}", say=Say("rest_returns"))],
        mistakes=[
            Mistake("cut_off", f"0.{lead}{period}"),
            Mistake("wrong_period", f"0.({lead}{period})" if lead else f"0.0({period})"),
            Mistake("bar_as_point", f"{share.numerator}.({share.denominator})"),
        ],
    )


def kind(draw: Draw) -> Problem:
    share = draw.fraction(draw.in_turn(((8, 16, 20, 25, 40, 50), (6, 12, 14, 15, 18, 30, 35))))
    factor, ends = draw.choice((1, 1, 3) if draw.easy else (3, 7)), terminates(share)
    written = f"{share.numerator * factor}/{share.denominator * factor}"
    return Problem(
        prompt=written,
        answer=Say("ends" if ends else "repeats"),
        check=by_case(ends="terminates(@prompt)", repeats="not terminates(@prompt)"),
        steps=[
            *[f"{written} = {share}"] * (factor > 1),
            f"{share.denominator} = {factorised(share.denominator)}",
            Say("only_twos" if ends else "other_prime"),
        ],
        mistakes=[Mistake("not_cancelled", Say("repeats" if ends else "ends"))],
        statement=Say("kind_is"),
    )


def kind_claim(draw: Draw) -> Problem:
    problem = kind(draw)
    return replace(problem, steps=[*problem.steps[:-1], Line(say=Say("rule")), problem.steps[-1]])


def to_fraction(draw: Draw) -> Problem:
    share = draw.fraction(draw.by_level((3, 9), (11, 33, 99), (6, 15, 18, 30, 45)))
    lead, period = _expansion(share)
    low, high = 10 ** len(lead), 10 ** len(lead + period)
    equations = [f"{power}*x = {_written(share * power)}" for power in (low, high)]
    solved = [f"{high - low}*x = {share * (high - low)}", f"x = {share}"]
    return Problem(
        instruction=Say("as_fraction"),
        prompt=_written(share),
        answer=share,
        check=Value(expression="@prompt", form="lowest_terms"),
        steps=[f"{_written(share)} = {share}"]
        if draw.easy
        else [*dict.fromkeys([f"x = {_written(share)}", *equations[not lead :]]), *solved],
        mistakes=[
            Mistake("cut_off", Fraction(int(lead + period), high)),
            Mistake("wrong_period", Fraction(int(lead + period), high - 1)),
        ],
    )


def far_digit(draw: Draw) -> Problem:
    share, place = draw.fraction((11, 27, 33, 37)), draw.integer(20, 60)
    _, period = _expansion(share)
    full, rest = divmod(place, len(period))
    draw.require(rest)
    return Problem(
        prompt=Say("far_digit", share=share, place=place),
        answer=int(period[rest - 1]),
        check=Value(expression="mod(floor(@share * 10^@place), 10)", constants=("10",)),
        steps=[
            *_long_division(share),
            f"{share} = {_written(share)}",
            f"{place} : {len(period)} = remainder({full}, {rest})",
            Line(f"{int(period[rest - 1])}", say=Say("in_period", rest=rest)),
        ],
    )


FORMS = tagged(
    __name__,
    [
        drill(to_decimal, levels=["easy", "medium"]),
        choice(to_decimal, levels=["easy"]),
        categorize(kind, into=[Say("ends"), Say("repeats")], say="kinds", levels=["easy"]),
        justify(kind_claim, levels=["medium"]),
        task(far_digit, levels=["hard"]),
        drill(to_fraction, levels=["easy", "medium"], grades=(8, 10)),
        task(to_fraction, levels=["hard"], grades=(8, 10)),
    ],
    {
        "to_decimal kind kind_claim far_digit": "7.NS.A.2d BY-GYM-M6-1.2-2",
        "to_decimal to_fraction": "EF08MA05",
    },
)
