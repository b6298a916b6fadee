"""The area of a triangle from a base and its height."""

import math
from dataclasses import replace
from fractions import Fraction

from examloom_contracts.figures import Angle
from examloom_designer.kit import Draw, Problem, Say, drill, figure, terminates
from examloom_designer.skills.measures.amounts import Unit, everyday
from examloom_designer.skills.measures.posing import asked, derived, situation, word_problem
from examloom_designer.skills.mensuration import sketches
from examloom_designer.skills.mensuration.boxes import RIGHT_TRIANGLES
from examloom_designer.skills.mensuration.calculating import (
    applications,
    applied,
    calculated,
    length_unit,
    practice,
    retold,
)


def _sizes(draw: Draw) -> tuple[int, int]:
    base, height = draw.integer(5, 12 if draw.easy else 18), draw.integer(4, 12)
    draw.require(base * height % 2 == 0 and 0.45 < height / base < 1.3)
    return base, height


def _triangle(draw: Draw, u: Unit, base: int, height: int) -> Problem:
    foot = draw.integer(1, base // 2)
    slant = math.hypot(foot, height)
    sides = {0: base, 2: int(slant)} if slant.is_integer() else {0: base}
    picture = sketches.polygon(
        u,
        [(0, 0), (base, 0), (foot, height)],
        sides,
        *sketches.height(foot, height),
        area=Fraction(base * height, 2),
    )
    mistakes = (u**2).mistakes(
        not_halved=base * height, added=base + height, both_halved=Fraction(base * height, 4)
    )
    given, term = Say("triangle", base=u(base), height=u(height)), f"1/2 * {u(base)} * {u(height)}"
    return calculated(draw, "area.triangle", given, term, (u**2)(base * height // 2), mistakes, picture, [2])


def triangle(draw: Draw) -> Problem:
    return _triangle(draw, length_unit(draw), *_sizes(draw))


def right_angled(draw: Draw) -> Problem:
    u, (b, a, c) = length_unit(draw), draw.choice((*RIGHT_TRIANGLES, (8, 15, 17), (12, 16, 20), (15, 20, 25)))
    picture = sketches.polygon(
        u, [(0, 0), (a, 0), (0, b)], {0: a, 1: c, 2: b}, Angle(of=("b", "a", "c"), right=True)
    )
    mistakes = (u**2).mistakes(slant=Fraction(a * c, 2), not_halved=a * b)
    return replace(_triangle(draw, u, a, b), prompt=None, figure=picture, mistakes=mistakes)


def missing_height(draw: Draw) -> Problem:
    u, (base, height) = length_unit(draw), _sizes(draw)
    area, double = (u**2)(base * height // 2), (u**2)(base * height)
    steps = [f"2 * {area} = {double}", f"{double} : {u(base)} = {u(height)}"]
    check, mistakes = derived(f"2 * {area} : ({u(base)})", 2), u.mistakes(not_doubled=Fraction(height, 2))
    return replace(
        asked(Say("missing", area=area, base=u(base)), u(height), check, steps, mistakes),
        instruction=Say("find.height"),
    )


def sail(draw: Draw) -> Problem:
    u, (base, height) = everyday(draw, "m"), _sizes(draw)
    return retold(_triangle(draw, u, base, height), situation(draw, "things", base=u(base), height=u(height)))


def other_height(draw: Draw) -> Problem:
    u, (base, height), side = everyday(draw, "cm"), _sizes(draw), draw.integer(5, 20)
    other, area = Fraction(base * height, side), (u**2)(base * height // 2)
    draw.require(side > height and side != base and terminates(other, 1))
    return word_problem(
        Say("heights", base=u(base), height=u(height), side=u(side)),
        u(other),
        derived(f"{u(base)} * {u(height)} : ({u(side)})"),
        [
            *applied(draw, "area.triangle", f"1/2 * {u(base)} * {u(height)}", area),
            f"2 * {area} : {u(side)} = {u(other)}",
        ],
        u.mistakes(not_doubled=other / 2),
    )


FORMS = [
    *practice(triangle),
    figure(right_angled, levels=["easy", "medium"]),
    drill(missing_height, levels=["medium"], bloom="Analyze"),
    *applications(sail, other_height),
]
