"""The area of rectangles and squares, and how it relates to their perimeter."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Problem, Say, drill, justify, story
from examloom_designer.skills.measures.amounts import COUNT, Unit, everyday, money
from examloom_designer.skills.measures.posing import asked, derived, only, situation, word_problem
from examloom_designer.skills.mensuration import sketches
from examloom_designer.skills.mensuration.calculating import (
    applications,
    applied,
    calculated,
    length_unit,
    practice,
    retold,
)


def _sides(draw: Draw) -> tuple[int, int]:
    length = draw.integer(4, 10 if draw.easy or draw.pupils.grade < 4 else 16)
    return length, draw.integer(max(2, length // 3), min(9, length - 1))


def _rectangle(draw: Draw, u: Unit, a: Fraction | int, b: int) -> Problem:
    mistakes = (u**2).mistakes(
        perimeter_for_area=2 * (a + b), added=a + b, one_side_twice=a * a, doubled=2 * a * b
    )
    given, picture = Say("given.rectangle", a=u(a), b=u(b)), sketches.rectangle(u, a, b)
    return calculated(draw, "area.rectangle", given, f"{u(a)} * {u(b)}", (u**2)(a * b), mistakes, picture)


def rectangle(draw: Draw) -> Problem:
    a, b = _sides(draw)
    half = Fraction(draw.medium and draw.pupils.decimals and draw.pupils.grade > 5, 2)
    return _rectangle(draw, length_unit(draw), a + half, b)


def missing_side(draw: Draw) -> Problem:
    u, (a, b) = length_unit(draw), _sides(draw)
    area = (u**2)(a * b)
    steps, mistakes = [f"{area} : {u(a)} = {u(b)}"], u.mistakes(subtracted=a * b - a)
    problem = asked(Say("missing", area=area, a=u(a)), u(b), derived(f"{area} : ({u(a)})"), steps, mistakes)
    return replace(problem, instruction=Say("find.side"))


def cover(draw: Draw) -> Problem:
    u, (a, b) = everyday(draw, "m"), _sides(draw)
    return retold(_rectangle(draw, u, a, b), situation(draw, "covers", a=u(a), b=u(b)))


def carpet(draw: Draw) -> Problem:
    u, cash, a, b, price = (
        everyday(draw, "m"),
        money(draw),
        draw.integer(5, 9),
        draw.integer(3, 4),
        draw.integer(3, 9),
    )
    return word_problem(
        Say("carpet", a=u(a), b=u(b), price=cash(price), feet=draw.pupils.customary),
        cash(a * b * price),
        derived(f"{a} * {b} * {cash(price)}"),
        [
            *applied(draw, "area.rectangle", f"{u(a)} * {u(b)}", (u**2)(a * b)),
            f"{a * b} * {cash(price)} = {cash(a * b * price)}",
        ],
        cash.mistakes(perimeter_for_area=2 * (a + b) * price, added=(a + b) * price),
    )


def same_perimeter(draw: Draw) -> Problem:
    u, (a, b) = everyday(draw, "m"), _sides(draw)
    draw.require((a + b) % 2 == 0)
    side = (a + b) // 2
    return word_problem(
        Say("pens", a=u(a), b=u(b)),
        (u**2)(side * side),
        derived(f"(2 * ({u(a)} + {u(b)}) : 4)^2", 2, 4),
        [
            f"{u(a)} + {u(b)} + {u(a)} + {u(b)} = {u(4 * side)}",
            f"{u(4 * side)} : 4 = {u(side)}",
            f"{u(side)} * {u(side)} = {(u**2)(side * side)}",
        ],
        (u**2).mistakes(same_area=a * b),
    )


def enlarged(draw: Draw) -> Problem:
    u, side, factor = everyday(draw, "cm"), draw.integer(2, 6), draw.integer(2, 5)
    large, square = side * factor, u**2
    return word_problem(
        Say("enlarged", a=u(side), b=u(large)),
        factor**2,
        derived(f"({u(large)})^2 : ({u(side)})^2"),
        [
            f"{u(side)} * {u(side)} = {square(side**2)}",
            f"{u(large)} * {u(large)} = {square(large**2)}",
            f"{large**2} : {side**2} = {factor**2}",
        ],
        COUNT.mistakes(same_factor=factor),
    )


FORMS = [
    *only(
        *practice(rectangle),
        drill(missing_side, levels=["easy", "medium"]),
        *applications(cover, carpet),
        codes="3.MD.C.7b 4.MD.A.3 BY-GYM-M5-4.2-3 ENG-Y5-ME-4 ENG-Y6-ME-5 ENG-KS3-G-1 EF05MA19 EF06MA24 "
        "EF07MA31",
        when=lambda pupils: pupils.country != "de" or pupils.grade > 4,
    ),
    *only(
        story(same_perimeter, levels=["medium", "hard"]),
        justify(same_perimeter, levels=["hard"]),
        codes="3.MD.D.8 4.MD.A.3 BY-GYM-M5-4.2-3 ENG-Y6-ME-4 EF05MA20",
        when=lambda pupils: pupils.country != "de" or pupils.grade > 4,
    ),
    *only(
        story(enlarged, levels=["medium"]), justify(enlarged), codes="EF06MA29 BY-GYM-M5-4.2-3", grades=(5, 8)
    ),
]
