"""Sharing a fraction, and finding how often one fits."""

from fractions import Fraction

from examloom_designer.kit import Draw, Problem, Pupils, Say, drill, find_error, story
from examloom_designer.skills.fractions.arithmetic import denominators, divided, mixed, story_unit, summed
from examloom_designer.skills.fractions.working import practice


def _beginners(pupils: Pupils) -> bool:
    """They divide with one whole number: in the USA beside a unit fraction, in England as the divisor."""
    return pupils.grade <= 5 and pupils.country in ("us", "uk")


def _share(draw: Draw) -> Fraction:
    share = draw.fraction((2, 3, 4, 5, 6, 8))
    return (
        Fraction(1, share.denominator) if _beginners(draw.pupils) and draw.pupils.country == "us" else share
    )


def _shared(draw: Draw) -> tuple[Fraction, Fraction]:
    return _share(draw), Fraction(draw.integer(2, 6))


def _pair(draw: Draw) -> tuple[Fraction, Fraction]:
    if _beginners(draw.pupils):
        share, count = _shared(draw)
        return (
            draw.in_turn(((share, count), (count, share))) if draw.pupils.country == "us" else (share, count)
        )
    first, second = (draw.fraction(denominators(draw.pupils)) for _ in range(2))
    cancels = (first / second).denominator < first.denominator * second.numerator
    draw.require(first != second and cancels != draw.easy and (first < second or not draw.easy))
    draw.require((first / second).denominator <= 40)
    return first, second


def quotient(draw: Draw) -> Problem:
    return divided(*_pair(draw), draw.pupils).problem()


def with_wholes(draw: Draw) -> Problem:
    first, second = (
        draw.fraction((2, 3, 4, 5, 8)) + draw.integer(1, 4),
        draw.fraction((2, 3, 4, 5, 6), below=2),
    )
    draw.require(first != second and (first / second).denominator <= 6)
    return divided(first, second, draw.pupils).problem()


def missing(draw: Draw) -> Problem:
    result, factor = _pair(draw)
    return divided(result, factor, draw.pupils).filling(f"? * {factor} = {result}")


def sharing(draw: Draw) -> Problem:
    (share, count), key = _shared(draw), draw.variant("shared")
    unit = story_unit(draw, key.partition(".")[2])
    told = Say(key, who=draw.person(), share=f"{share} {unit}", count=int(count))
    return divided(share, count, draw.pupils).told(told, "@share : @count", unit)


def portions(draw: Draw) -> Problem:
    share, key = _share(draw), draw.variant("portions")
    stock, unit = share * draw.integer(4, 24), story_unit(draw, key.partition(".")[2])
    draw.require(stock > 1 and (stock.denominator == 1 or not _beginners(draw.pupils)))
    told = Say(key, who=draw.person(), share=f"{share} {unit}", stock=f"{mixed(stock)} {unit}")
    return divided(stock, share, draw.pupils).told(told, "@stock : @share")


def rest_shared(draw: Draw) -> Problem:
    share, count = _shared(draw)
    told = Say("cake", eaten=1 - share, count=int(count))
    before = summed(Fraction(1), "-", 1 - share, draw.pupils).brief()
    return divided(share, count, draw.pupils).told(told, "(1 - @eaten) : @count", before=before)


ALL = ["6.NS.A.1", "ENG-KS3-N-4", "BY-GYM-M6-1.4-1"]
QUOTIENTS = ["5.NF.B.7a", "5.NF.B.7b", "EF07MA11", "ENG-Y6-FR-5", *ALL]
STORIES = ["5.NF.B.7c", "EF07MA12", "ENG-Y6-FR-5", *ALL[1:]]
FORMS = [
    *practice(quotient, codes=QUOTIENTS),
    find_error(quotient, levels=["hard"], codes=QUOTIENTS),
    drill(with_wholes, levels=["medium"], codes=["EF07MA11", *ALL], grades=(6, 10)),
    drill(missing, parts=(2, 2), levels=["medium"], codes=QUOTIENTS),
    story(sharing, levels=["medium"], codes=STORIES),
    story(portions, levels=["medium"], codes=["5.NF.B.7c", "EF07MA12", *ALL]),
    story(rest_shared, levels=["hard"], codes=[*STORIES, "BY-GYM-M6-1.5-4"]),
]
