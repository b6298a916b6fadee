"""Sums and differences of fractions and mixed numbers by way of a common denominator."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import lcm

from examloom_designer.kit import Draw, Line, Problem, Say, drill, find_error, justify, story
from examloom_designer.skills.fractions.arithmetic import (
    denominators,
    has_begun,
    mixed,
    stage,
    story_unit,
    summed,
)
from examloom_designer.skills.fractions.working import Working, for_classes, practice
from examloom_designer.skills.tagging import tagged


def _pair(draw: Draw, sign: str, wholes: bool = False) -> tuple[Fraction, Fraction]:
    related = draw.easy or (draw.pupils.country == "uk" and draw.pupils.grade <= 4)
    pairs = combinations(denominators(draw.pupils), 2)
    small, large = draw.choice([(a, b) for a, b in pairs if lcm(a, b) <= (b if related else 36)])
    first, second = (draw.fraction([below]) for below in draw.shuffled((small, large)))
    if wholes:
        return first + draw.integer(3, 5), second + draw.integer(1, 2)
    if sign == "-":
        return max(first, second), min(first, second)
    draw.require(not draw.easy or (first + second < 1 and (first + second).denominator == large))
    return first, second


def proper(draw: Draw) -> Problem:
    sign = draw.in_turn("+-")
    first, second = _pair(draw, sign)
    problem = summed(first, sign, second, draw.pupils).problem()
    if draw.easy:
        return problem
    below = lcm(first.denominator, second.denominator)
    common = Line(f"lcm({first.denominator}, {second.denominator}) = {below}", say=Say("common"))
    return replace(problem, steps=[common, *problem.steps]) if draw.pupils.grade > 5 else problem


def with_wholes(draw: Draw) -> Problem:
    sign = draw.in_turn("+-") if draw.medium else "-"
    first, second = _pair(draw, sign, wholes=True)
    draw.require(first % 1 < second % 1 if sign == "-" else first % 1 + second % 1 > 1)
    return summed(first, sign, second, draw.pupils).problem()


def tenths(draw: Draw) -> Problem:
    a, b = draw.integer(1, 7), draw.integer(3, 29)
    wrong = {"numerators_kept": [f"{a}/100 + {b}/100", f"{a + b}/100"], "across": [f"{a + b}/110"]}
    lines = [f"{10 * a}/100 + {b}/100", f"{10 * a + b}/100"]
    return Working(f"{a}/10 + {b}/100", lines, wrong, [str(Fraction(10 * a + b, 100))]).problem()


def missing(draw: Draw) -> Problem:
    larger, smaller = _pair(draw, "-")
    equation = draw.in_turn((f"{smaller} + ? = {larger}", f"{larger} - ? = {smaller}"))
    return summed(larger, "-", smaller, draw.pupils).filling(equation)


def across(draw: Draw) -> Problem:
    """Why the denominators must be made equal first."""
    first, second = _pair(draw, "+")
    working = summed(first, "+", second, draw.pupils)
    problem = replace(working, wrong={"across": working.wrong["across"]}).problem()
    return replace(problem, steps=[Say("same_size"), *problem.steps])


def everyday(draw: Draw) -> Problem:
    sign = draw.choice("+-")
    first, second = _pair(draw, sign, wholes=stage(draw.pupils) > 5 and draw.chance())
    draw.require(not {first.denominator, second.denominator} & {7, 9})
    key = draw.variant("joined" if sign == "+" else "taken")
    unit = story_unit(draw, key.partition(".")[2])
    told = Say(key, who=draw.person(), a=f"{mixed(first)} {unit}", b=f"{mixed(second)} {unit}")
    return summed(first, sign, second, draw.pupils).told(told, f"@a {sign} @b", unit)


def rest(draw: Draw) -> Problem:
    first, second = _pair(draw, "+")
    draw.require(first + second < 1)
    told = Say(draw.variant("remaining"), who=draw.person(), a=first, b=second)
    before = summed(first, "+", second, draw.pupils).brief()
    return summed(Fraction(1), "-", first + second, draw.pupils).told(told, "1 - @a - @b", before=before)


FORMS = tagged(
    __name__,
    for_classes(
        has_begun,
        [
            *practice(proper),
            find_error(proper, levels=["hard"]),
            justify(across, levels=["hard"]),
            drill(with_wholes, levels=["medium"], grades=(5, 10)),
            find_error(with_wholes, levels=["hard"], grades=(5, 10)),
            drill(tenths, levels=["easy"], grades=(4, 4)),
            drill(missing, parts=(2, 2), levels=["medium"]),
            story(everyday, levels=["medium"]),
            story(rest, levels=["hard"]),
        ],
    ),
    {
        "tenths": "4.NF.C.5",
        "proper across with_wholes missing": "5.NF.A.1",
        "everyday rest": "5.NF.A.2 EF07MA12",
        "proper across with_wholes missing everyday rest": (
            "EF06MA10 ENG-Y5-FR-4 ENG-Y6-FR-3 ENG-KS3-N-4 BY-GYM-M6-1.3-2"
        ),
        "proper.find_error across": "BY-GYM-M6-1.3-1",
        "rest": "BY-GYM-M6-1.5-4",
    },
)
