"""The area of parallelograms and trapeziums."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Problem, Say, drill, story
from examloom_designer.skills.measures.amounts import Unit, everyday
from examloom_designer.skills.measures.posing import asked, derived, only, word_problem
from examloom_designer.skills.mensuration import sketches
from examloom_designer.skills.mensuration.calculating import (
    applications,
    calculated,
    length_unit,
    practice,
    retold,
)


def _parallelogram(draw: Draw, u: Unit, key: str) -> Problem:
    shift, height, slant = draw.choice(((3, 4, 5), (4, 3, 5), (6, 8, 10), (8, 6, 10), (5, 12, 13)))
    base = draw.integer(shift + 3, shift + 9, without=(slant, height))
    corners = [(0, 0), (base, 0), (base + shift, height), (shift, height)]
    picture = sketches.polygon(
        u, corners, {0: base, 1: slant}, *sketches.height(shift, height), area=base * height
    )
    mistakes = (u**2).mistakes(
        slant=base * slant, halved=Fraction(base * height, 2), perimeter_for_area=2 * (base + slant)
    )
    given = Say(key, base=u(base), height=u(height), slant=u(slant))
    return calculated(
        draw,
        "area.parallelogram",
        given,
        f"{u(base)} * {u(height)}",
        (u**2)(base * height),
        mistakes,
        picture,
    )


def parallelogram(draw: Draw) -> Problem:
    return _parallelogram(draw, length_unit(draw), "parallelogram")


def _trapezium_sizes(draw: Draw) -> tuple[int, int, int]:
    top, height = draw.integer(3, 9), draw.integer(4, 8)
    return top + draw.choice((4, 6, 8)), top, height


def trapezium(draw: Draw) -> Problem:
    u, (a, c, h) = length_unit(draw), _trapezium_sizes(draw)
    shift = draw.integer(1, a - c - 1)
    picture = sketches.polygon(
        u,
        [(0, 0), (a, 0), (shift + c, h), (shift, h)],
        {0: a, 2: c},
        *sketches.height(shift + 1, h),
        area=Fraction((a + c) * h, 2),
    )
    mistakes = (u**2).mistakes(
        not_halved=(a + c) * h, one_base=a * h, added=a + c + h, one_part=Fraction(a * h, 2)
    )
    given, term = Say("trapezium", a=u(a), c=u(c), height=u(h)), f"1/2 * ({u(a)} + {u(c)}) * {u(h)}"
    return calculated(draw, "area.trapezium", given, term, (u**2)((a + c) * h // 2), mistakes, picture, [2])


def missing_height(draw: Draw) -> Problem:
    u, base, height = length_unit(draw), draw.integer(6, 15), draw.integer(3, 9)
    area = (u**2)(base * height)
    problem = asked(
        Say("missing", area=area, base=u(base)),
        u(height),
        derived(f"{area} : ({u(base)})"),
        [f"{area} : {u(base)} = {u(height)}"],
    )
    return replace(problem, instruction=Say("find.height"))


def plot(draw: Draw) -> Problem:
    problem = _parallelogram(draw, everyday(draw, "m"), "parallelogram")
    return retold(problem, Say("plot"))


def swap(draw: Draw) -> Problem:
    u, (a, c, h), width = (
        everyday(draw, "m"),
        (size * 5 for size in _trapezium_sizes(draw)),
        draw.integer(3, 8) * 5,
    )
    area, term = (a + c) * h // 2, f"1/2 * ({u(a)} + {u(c)}) * {u(h)}"
    draw.require(area % width == 0 and width not in (h, area // width))
    return word_problem(
        Say("swap", a=u(a), c=u(c), height=u(h), width=u(width)),
        u(area // width),
        derived(f"{term} : ({u(width)})", 2),
        [
            f"{u(a)} + {u(c)} = {u(a + c)}",
            f"1/2 * {u(a + c)} * {u(h)} = {(u**2)(area)}",
            f"{(u**2)(area)} : {u(width)} = {u(area // width)}",
        ],
        u.mistakes(not_halved=2 * area // width),
    )


def strips(draw: Draw) -> Problem:
    u, base, height, width = everyday(draw, "cm"), draw.integer(6, 18), draw.integer(4, 9), draw.integer(3, 8)
    area = base * height
    draw.require(area % width == 0 and width not in (base, height))
    length = area // width
    return word_problem(
        Say("rectangle", base=u(base), height=u(height), width=u(width)),
        u(2 * (length + width)),
        derived(f"2 * ({u(base)} * {u(height)} : ({u(width)}) + {u(width)})", 2),
        [
            f"{u(base)} * {u(height)} = {(u**2)(area)}",
            f"{(u**2)(area)} : {u(width)} = {u(length)}",
            f"2 * ({u(length)} + {u(width)}) = {u(2 * (length + width))}",
        ],
        u.mistakes(last_step=length, sides_left_out=length + width),
    )


FORMS = [
    *practice(parallelogram),
    drill(missing_height, levels=["easy"]),
    *applications(plot, strips),
    *only(*practice(trapezium), story(swap, levels=["medium", "hard"]), grades=(6, 10)),
]
