"""The part from the whole, and the whole from a part."""

from fractions import Fraction

from examloom_contracts.checks import Truth, Value
from examloom_designer.kit import (
    Draw,
    Mistake,
    Price,
    Problem,
    Say,
    choice,
    drill,
    justify,
    match,
    story,
    task,
)
from examloom_designer.skills.fractions.arithmetic import denominators, stage
from examloom_designer.skills.tagging import tagged


def _share(draw: Draw) -> tuple[Fraction, int]:
    """The fraction, and the size of one of its parts."""
    year = stage(draw.pupils)
    share = draw.fraction((2, 3, 4) if year < 3 else denominators(draw.pupils))
    if year < 3 and share.denominator == 3:
        share = Fraction(1, 3)
    draw.require(draw.easy or year < 3 or share.numerator > 1)
    return share, draw.integer(2, 6 if year < 4 else 12) * (
        1 if draw.easy or year < 6 else draw.choice((1, 5))
    )


def _steps(share: Fraction, size: int) -> list[str]:
    steps = [f"{size * share.denominator} : {share.denominator} = {size}"]
    return steps + [f"{share.numerator} * {size} = {size * share.numerator}"] * (share.numerator > 1)


def part(draw: Draw) -> Problem:
    share, size = _share(draw)
    total, result = size * share.denominator, size * share.numerator
    wrong = {"one_part": size, "rest": total - result, "not_divided": total * share.numerator}
    return Problem(
        instruction=Say("calculate"),
        prompt=Say("of", share=share, total=total),
        answer=result,
        check=Value(expression="@share * @total"),
        steps=_steps(share, size),
        mistakes=[Mistake(name, amount) for name, amount in wrong.items()],
        statement=Say("of_is"),
    )


def whole(draw: Draw) -> Problem:
    share, size = _share(draw)
    total, known = size * share.denominator, size * share.numerator
    return Problem(
        prompt=Say("riddle", share=share, known=known),
        answer=total,
        check=Value(expression="@known : @share"),
        steps=[
            *[f"{known} : {share.numerator} = {size}"] * (share.numerator > 1),
            f"{share.denominator} * {size} = {total}",
        ],
        mistakes=[Mistake("one_part", size), Mistake("not_divided", known * share.denominator)],
        bloom="Analyze",
    )


def everyday(draw: Draw) -> Problem:
    share, size = _share(draw)
    total, used = size * share.denominator, size * share.numerator
    draw.require(12 <= total <= 300 and used > 1 < total - used and (share * 2 != 1 or not draw.hard))
    told = Say(draw.variant("amounts"), who=draw.person(), share=share, total=total)
    ask = told / ("left" if draw.hard else "used")
    return Problem(
        prompt=Say("told", start=told / "text", ask=ask, **told.values),
        answer=total - used if draw.hard else used,
        check=Value(expression="@total - " * draw.hard + "@share * @total"),
        steps=_steps(share, size) + [f"{total} - {used} = {total - used}"] * draw.hard,
        mistakes=[Mistake("one_part", total - size if draw.hard else size)],
        conclusion=told / "answer",
    )


def from_rest(draw: Draw) -> Problem:
    share, size = _share(draw)
    rest = 1 - share
    draw.require(rest.numerator > 1)
    left, total = size * rest.numerator, size * rest.denominator
    told = Say("savings", who=draw.person(), share=share, left=Price(left))
    return Problem(
        prompt=told / "text",
        answer=Price(total),
        check=Value(expression="@left : (1 - @share)"),
        steps=[
            f"1 - {share} = {rest}",
            f"{left} : {rest.numerator} = {size}",
            f"{rest.denominator} * {size} = {total}",
        ],
        conclusion=told / "answer",
    )


def which_more(draw: Draw) -> Problem:
    (share, size), (other, other_size) = draw.attempt(_share), draw.attempt(_share)
    first, second = share.numerator * size, other.numerator * other_size
    draw.require(share != other and 0 < abs(first - second) <= max(3, first // 5))
    return Problem(
        prompt=Say("more", a=share, x=size * share.denominator, b=other, y=other_size * other.denominator),
        answer=first > second,
        check=Truth(statement="@a * @x > @b * @y"),
        steps=[
            *_steps(share, size),
            *_steps(other, other_size),
            f"{max(first, second)} > {min(first, second)}",
        ],
    )


FORMS = tagged(
    __name__,
    [
        drill(part, levels=["easy"]),
        choice(part, levels=["easy"]),
        match(part, levels=["easy"]),
        task(whole, levels=["medium"]),
        story(everyday, levels=["medium", "hard"]),
        story(from_rest, levels=["hard"], grades=(5, 10)),
        justify(which_more, levels=["hard"]),
    ],
    {
        "which_more": "EF07MA08",
        "whole everyday from_rest which_more": "ENG-Y3-FR-7",
    },
)
