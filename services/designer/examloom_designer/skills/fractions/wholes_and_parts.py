"""Improper fractions and mixed numbers, and a fraction as the result of sharing."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_contracts.figures import FractionModel
from examloom_designer.kit import Draw, Problem, Say, choice, drill, figure, find_error, justify, match, story
from examloom_designer.skills.fractions.arithmetic import denominators, has_begun, mixed
from examloom_designer.skills.fractions.comparing import Pair, sign_between
from examloom_designer.skills.fractions.working import Working, for_classes


def _number(draw: Draw) -> tuple[int, int, int]:
    share = draw.fraction(denominators(draw.pupils))
    return draw.integer(1, 4 if draw.easy else 9), share.numerator, share.denominator


def to_improper(draw: Draw) -> Problem:
    whole, above, below = _number(draw)
    total = whole * below + above
    wrong = {
        "whole_added": [f"({whole} + {above})/{below}", f"{whole + above}/{below}"],
        "rest_lost": [f"({whole} * {below})/{below}", f"{whole * below}/{below}"],
        "roles_swapped": [f"({whole} * {above} + {below})/{below}", f"{whole * above + below}/{below}"],
        "side_by_side": [f"{whole}{above}/{below}"],
    }
    lines = [f"({whole} * {below} + {above})/{below}", f"{total}/{below}"]
    problem = Working(f"{whole} {above}/{below}", lines, wrong).problem("as_improper")
    return replace(problem, check=Value(expression="@prompt", form="improper"))


def to_mixed(draw: Draw) -> Problem:
    whole, above, below = _number(draw)
    lines = [f"{whole * below}/{below} + {above}/{below}", f"{whole} {above}/{below}"]
    wrong = {
        "roles_swapped": [f"{above} {whole}/{below}"],
        "miscounted": [f"{whole + 1} {above}/{below}"],
        "rest_lost": [str(whole)],
    }
    problem = Working(f"{whole * below + above}/{below}", lines, wrong).problem("as_mixed")
    return replace(problem, check=Value(expression="@prompt", form="mixed"))


def pictured(draw: Draw) -> Problem:
    whole, above, below = _number(draw)
    draw.require(whole <= 3 and below <= 8)
    total = whole * below + above
    return Problem(
        prompt=Say("pictured"),
        figure=FractionModel(shape="circle", parts=below, shaded=total, wholes=whole + 1),
        answer=f"{whole} {above}/{below}",
        check=Value(expression="@fraction", form="mixed"),
        steps=[f"{total}/{below} = {whole} {above}/{below}"],
    )


def claim(draw: Draw) -> Problem:
    whole, above, below = _number(draw)
    total = whole * below + above
    other = total + draw.choice((-2, -1, 1, 2))
    reasons = [f"{whole} * {below} + {above} = {total}", f"{whole} {above}/{below} = {total}/{below}"]
    return Pair(
        f"{whole} {above}/{below}", sign_between(total, other), f"{other}/{below}", reasons, "whole_added"
    ).claimed(draw)


def sharing(draw: Draw) -> Problem:
    people, things = draw.integer(3, 8), draw.integer(4, 15)
    draw.require(people < things < 3 * people and things % people)
    told, share = Say(draw.variant("shared"), people=people, things=things), Fraction(things, people)
    wrong = {"swapped": [f"{people}/{things}"], "rest_lost": [str(things // people)]}
    return Working(f"{things} : {people}", [f"{things}/{people}", str(share), mixed(share)], wrong).told(
        told, "@things : @people"
    )


def slices(draw: Draw) -> Problem:
    whole, above, below = _number(draw)
    draw.require(below >= 6 and whole <= 4)
    total, sold = whole * below + above, draw.integer(3, whole * below - 1) * draw.hard
    told = Say("bakery", stock=f"{whole} {above}/{below}", below=below, sold=sold, selling=draw.hard)
    return Problem(
        prompt=told / "text",
        answer=total - sold,
        check=Value(expression="@stock * @below" + " - @sold" * draw.hard),
        steps=[
            f"{whole} * {below} = {whole * below}",
            f"{whole * below} + {above} = {total}",
            *[f"{total} - {sold} = {total - sold}"] * draw.hard,
        ],
        conclusion=told / "answer",
    )


MIXED = ["4.NF.B.3b", "EF05MA03", "EF06MA07", "ENG-Y5-FR-3", "BY-GYM-M6-1.1-4"]
FORMS = for_classes(
    has_begun,
    [
        drill(to_improper, levels=["easy"], codes=MIXED),
        drill(to_mixed, levels=["easy"], codes=[*MIXED, "5.NF.B.3"]),
        choice(to_improper, levels=["easy"], codes=MIXED),
        match(to_mixed, levels=["easy"], codes=[*MIXED, "5.NF.B.3"]),
        figure(pictured, levels=["easy"], codes=MIXED),
        find_error(to_improper, levels=["hard"], codes=MIXED),
        justify(claim, levels=["hard"], codes=MIXED),
        story(sharing, levels=["medium"], codes=["5.NF.B.3", *MIXED[1:]]),
        story(slices, levels=["medium", "hard"], codes=MIXED),
    ],
)
