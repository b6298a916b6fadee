"""The volume of a prism as its base times its height."""

from dataclasses import replace

from examloom_designer.kit import Draw, Problem, Say, drill, gap
from examloom_designer.skills.measures.amounts import Unit, everyday
from examloom_designer.skills.measures.posing import asked, derived, word_problem
from examloom_designer.skills.mensuration.boxes import solid
from examloom_designer.skills.mensuration.calculating import (
    applications,
    applied,
    calculated,
    length_unit,
    practice,
    retold,
)


def from_base(draw: Draw) -> Problem:
    u, base, height = length_unit(draw), draw.integer(12, 48), draw.integer(3, 10)
    given, term = Say("based", base=(u**2)(base), height=u(height)), f"{(u**2)(base)} * {u(height)}"
    return calculated(
        draw, "volume.prism", given, term, (u**3)(base * height), (u**3).mistakes(added=base + height)
    )


def _triangular(draw: Draw, u: Unit, a: int, b: int, depth: int) -> Problem:
    draw.require(a * b % 2 == 0)
    base, term = a * b // 2, f"1/2 * {u(a)} * {u(b)}"
    volume = (u**3)(base * depth)
    return Problem(
        instruction=Say("find.volume"),
        prompt=Say("triangular", a=u(a), b=u(b), depth=u(depth)),
        answer=volume,
        check=derived(f"{term} * {u(depth)}", 2),
        steps=[
            f"{term} = {(u**2)(base)}",
            *applied(draw, "volume.prism", f"{(u**2)(base)} * {u(depth)}", volume),
        ],
        mistakes=(u**3).mistakes(not_halved=2 * base * depth, base_only=base, added=a + b + depth),
        figure=solid("prism", u, length=a, height=b, width=depth),
    )


def triangular(draw: Draw) -> Problem:
    return _triangular(draw, length_unit(draw), draw.integer(5, 10), draw.integer(3, 8), draw.integer(6, 12))


def missing_height(draw: Draw) -> Problem:
    u, base, height = length_unit(draw), draw.integer(6, 25), draw.integer(3, 12)
    volume, area = (u**3)(base * height), (u**2)(base)
    problem = asked(
        Say("missing", volume=volume, base=area),
        u(height),
        derived(f"{volume} : ({area})"),
        [f"{volume} : {area} = {u(height)}"],
    )
    return replace(problem, instruction=Say("find.height"))


def attic(draw: Draw) -> Problem:
    u, scale = everyday(draw, "m"), 2 if draw.pupils.customary else 1
    problem = _triangular(
        draw, u, scale * draw.integer(7, 10), scale * draw.integer(3, 5), scale * draw.integer(10, 15)
    )
    return retold(problem, Say("attic"))


def ditch(draw: Draw) -> Problem:
    u, low, depth, length = (
        everyday(draw, "m"),
        draw.integer(2, 4),
        draw.integer(2, 3),
        draw.integer(2, 9) * 10,
    )
    top = low + draw.choice((2, 4))
    base, term = (top + low) * depth // 2, f"1/2 * ({u(top)} + {u(low)}) * {u(depth)}"
    return word_problem(
        Say("ditch", top=u(top), low=u(low), depth=u(depth), long=u(length)),
        (u**3)(base * length),
        derived(f"{term} * {u(length)}", 2),
        [
            f"{term} = {(u**2)(base)}",
            *applied(draw, "volume.prism", f"{(u**2)(base)} * {u(length)}", (u**3)(base * length)),
        ],
        (u**3).mistakes(not_halved=2 * base * length, gap_included=top * depth * length),
    )


FORMS = [
    drill(from_base, levels=["easy"]),
    gap(missing_height, levels=["easy"]),
    *practice(triangular),
    *applications(attic, ditch),
]
