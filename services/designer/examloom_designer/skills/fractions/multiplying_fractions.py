"""Products of fractions and mixed numbers, and what a factor does to a number's size."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Line, Problem, Say, drill, find_error, justify, story
from examloom_designer.skills.fractions.arithmetic import denominators, mixed, multiplied, story_unit, summed
from examloom_designer.skills.fractions.comparing import Pair, sign_between
from examloom_designer.skills.fractions.working import practice


def product(draw: Draw) -> Problem:
    first, second = (draw.fraction(denominators(draw.pupils)) for _ in range(2))
    below = first.denominator * second.denominator
    draw.require(below <= 72 and ((first * second).denominator == below) == draw.easy)
    working = multiplied(first, second, draw.pupils)
    return working.problem()


def with_wholes(draw: Draw) -> Problem:
    first, second = (draw.fraction((2, 3, 4, 5)) + draw.integer(1, 3) for _ in range(2))
    draw.require((first * second).denominator < 7 and first.numerator * second.numerator < 130)
    return multiplied(first, second, draw.pupils).problem()


def _scaled(draw: Draw) -> Pair:
    number, factor = draw.integer(12, 95), draw.fraction((3, 4, 5, 6, 8, 9), below=2)
    sign = sign_between(factor, 1)
    reasons = [
        Line(f"{factor} {sign} 1"),
        Line(f"{factor} * {number} {sign} 1 * {number}", say=Say("scales", shrinks=factor < 1)),
    ]
    return Pair(
        f"{factor} * {number}",
        sign,
        str(number),
        reasons,
        "always_larger" if factor < 1 else "always_smaller",
    )


def size(draw: Draw) -> Problem:
    pair = _scaled(draw)
    return replace(pair, reasons=pair.reasons[:1]).boxed()


def size_claim(draw: Draw) -> Problem:
    return _scaled(draw).claimed(draw)


def area(draw: Draw) -> Problem:
    length, width, unit = (
        draw.fraction((2, 4, 5)) + draw.integer(1, 3),
        draw.fraction((2, 4, 5)),
        story_unit(draw, "m"),
    )
    told = Say(draw.variant("rectangles"), a=f"{mixed(length)} {unit}", b=f"{width} {unit}")
    return multiplied(length, width, draw.pupils).told(told, "@a * @b", f"{unit}^2")


def part_of_part(draw: Draw) -> Problem:
    first, second = (draw.fraction((2, 3, 4, 5, 6, 8)) for _ in range(2))
    draw.require(first != second and first * 2 != 1 and (first * second).denominator <= 24)
    if not draw.hard:
        told = Say(draw.variant("shares"), a=first, b=second)
        return multiplied(second, first, draw.pupils).told(told, "@b * @a")
    told = Say("of_rest", who=draw.person(), a=first, b=second)
    before = summed(Fraction(1), "-", first, draw.pupils).brief()
    return multiplied(second, 1 - first, draw.pupils).told(told, "@b * (1 - @a)", before=before)


PRODUCTS = ["5.NF.B.4a", "EF07MA11", "ENG-Y6-FR-4", "ENG-KS3-N-4", "BY-GYM-M6-1.4-1"]
STORIES = ["5.NF.B.6", "EF07MA12", "BY-GYM-M6-1.5-4", *PRODUCTS[2:]]
FORMS = [
    *practice(product, codes=PRODUCTS),
    find_error(product, levels=["hard"], codes=PRODUCTS),
    drill(
        with_wholes,
        levels=["medium"],
        codes=PRODUCTS,
        when=lambda pupils: pupils.grade > 5 or pupils.country == "us",
    ),
    find_error(with_wholes, levels=["hard"], codes=PRODUCTS, grades=(6, 10)),
    drill(size, levels=["easy"], codes=["5.NF.B.5a"], grades=(5, 7)),
    justify(size_claim, levels=["hard"], codes=["5.NF.B.5b", "EF07MA11"]),
    story(area, levels=["medium"], codes=["5.NF.B.4b", "EF07MA12", "ENG-KS3-N-4", "BY-GYM-M6-1.4-1"]),
    story(part_of_part, levels=["medium", "hard"], codes=STORIES),
]
