"""A whole number of copies of a fraction."""

from dataclasses import replace
from fractions import Fraction
from math import gcd

from examloom_contracts.checks import Solutions
from examloom_designer.kit import Draw, Problem, Say, drill, find_error, story
from examloom_designer.skills.fractions.arithmetic import (
    denominators,
    has_begun,
    multiplied,
    stage,
    story_unit,
    summed,
)
from examloom_designer.skills.fractions.working import Working, for_classes, practice


def _working(draw: Draw, count: int, share: Fraction) -> Working:
    working = multiplied(Fraction(count), share, draw.pupils)
    if stage(draw.pupils) > 4 and not draw.easy:
        return working
    # Before cancelling is taught, any equal fraction is a full answer.
    lines = working.lines[:-1] if draw.easy else working.lines
    return replace(
        working, lines=lines, also_right=[*working.also_right, working.lines[-2]], simplified=False
    )


def copies(draw: Draw) -> Problem:
    count, share = draw.integer(2, 9), draw.fraction(denominators(draw.pupils))
    draw.require(count != share.denominator and (draw.easy or count * share > 1 < share.numerator))
    draw.require(not draw.easy or gcd(count, share.denominator) == 1)
    wholes = draw.integer(1, 3) if not draw.easy and stage(draw.pupils) > 4 and draw.chance() else 0
    return _working(draw, count, share + wholes).problem()


def unit_fractions(draw: Draw) -> Problem:
    below = draw.choice(denominators(draw.pupils))
    above = draw.integer(2, 11, without=[below])
    return Problem(
        instruction=Say("missing"),
        prompt=f"{above}/{below} = ? * 1/{below}",
        answer=above,
        check=Solutions(statements=("@prompt",), unknowns=("?",)),
        steps=[f"{above} * 1/{below} = {above}/{below}"],
    )


def everyday(draw: Draw) -> Problem:
    key, count, share = draw.variant("repeated"), draw.integer(3, 7), draw.fraction((2, 4, 5, 8, 10))
    unit = story_unit(draw, key.partition(".")[2])
    told = Say(key, who=draw.person(), count=count, share=f"{share} {unit}")
    return _working(draw, count, share).told(told, "@count * @share", unit)


def left_over(draw: Draw) -> Problem:
    count, share, unit = draw.integer(3, 7), draw.fraction((3, 4, 5, 8)), story_unit(draw, "m")
    used = count * share
    draw.require(used > 1 and used.denominator == share.denominator)
    stock = int(used) + draw.integer(1, 3)
    told = Say("board", who=draw.person(), count=count, share=f"{share} {unit}", stock=f"{stock} {unit}")
    rest = summed(Fraction(stock), "-", used, draw.pupils)
    return rest.told(told, "@stock - @count * @share", unit, _working(draw, count, share).brief())


PRODUCTS = ["4.NF.B.4b", "ENG-Y5-FR-5"]
STORIES = ["4.NF.B.4c", "ENG-Y5-FR-5"]
FORMS = for_classes(
    has_begun,
    [
        *practice(copies, codes=PRODUCTS),
        drill(unit_fractions, levels=["easy"], codes=["4.NF.B.4a"], grades=(4, 4)),
        find_error(copies, levels=["hard"], codes=PRODUCTS),
        story(everyday, levels=["medium"], codes=STORIES),
        story(left_over, levels=["hard"], codes=STORIES),
    ],
)
