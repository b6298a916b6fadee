"""The volume of cuboids, also of joined ones and as a capacity."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Problem, Say, Steps, drill, gap, justify, story
from examloom_designer.skills.measures.amounts import Unit, everyday
from examloom_designer.skills.measures.posing import asked, derived, only, situation, word_problem
from examloom_designer.skills.mensuration.boxes import edges, solid
from examloom_designer.skills.mensuration.calculating import (
    applications,
    applied,
    calculated,
    length_unit,
    practice,
    retold,
)


def _cuboid(draw: Draw, u: Unit, a: Fraction | int, b: int, c: int) -> Problem:
    mistakes = (u**3).mistakes(
        added=a + b + c, base_only=a * b, surface_for_volume=2 * (a * b + a * c + b * c), edge_twice=a * a * c
    )
    given, picture = (
        Say("given.cuboid", a=u(a), b=u(b), c=u(c)),
        solid("cuboid", u, length=a, width=b, height=c),
    )
    return calculated(
        draw, "volume.cuboid", given, f"{u(a)} * {u(b)} * {u(c)}", (u**3)(a * b * c), mistakes, picture
    )


def cuboid(draw: Draw) -> Problem:
    a, b, c = edges(draw)
    broken = draw.pupils.grade > 5 and (draw.medium or draw.pupils.customary)
    return _cuboid(draw, length_unit(draw), a + Fraction(broken, 2), b, c)


def from_base(draw: Draw) -> Problem:
    u, base = length_unit(draw), draw.integer(3, 12) * 2
    height = draw.integer(2, 8) + Fraction(draw.pupils.grade > 5, 2)
    term, volume = f"{(u**2)(base)} * {u(height)}", (u**3)(base * height)
    given = Say("based", base=(u**2)(base), height=u(height))
    problem = asked(
        given, volume, derived(term), [f"{term} = {volume}"], (u**3).mistakes(added=base + height)
    )
    return replace(problem, instruction=Say("find.volume"))


def fractional(draw: Draw) -> Problem:
    u, (a, b, c) = everyday(draw, "cm"), edges(draw)
    part, volume = draw.fraction((2, 4)), (u**3)
    size = (a + part) * b * c
    draw.require(size.denominator == 1)
    given = Say("given.cuboid", a=f"{a} {part} {u.symbol}", b=u(b), c=u(c))
    steps: Steps = [
        f"{a} {part} = {a + part}",
        *applied(draw, "volume.cuboid", f"{a + part} * {b} * {c}", volume(size)),
    ]
    problem = asked(
        given,
        volume(size),
        derived(f"@a * {u(b)} * {u(c)}"),
        steps,
        volume.mistakes(whole_only=a * b * c + part),
    )
    return replace(problem, instruction=Say("find.volume"))


def missing_height(draw: Draw) -> Problem:
    u, (a, b, c) = length_unit(draw), edges(draw)
    volume, base = (u**3)(a * b * c), (u**2)(a * b)
    steps = [f"{u(a)} * {u(b)} = {base}", f"{volume} : {base} = {u(c)}"]
    given, check = Say("missing", volume=volume, a=u(a), b=u(b)), derived(f"{volume} : ({u(a)} * {u(b)})")
    return replace(
        asked(given, u(c), check, steps, u.mistakes(last_step=b * c)), instruction=Say("find.height")
    )


def room(draw: Draw) -> Problem:
    u, (a, b, c) = everyday(draw, "m"), edges(draw)
    draw.require(b > c)
    length = a + Fraction(draw.pupils.grade > 5, 2)
    return retold(_cuboid(draw, u, length, b, c), situation(draw, "rooms", a=u(length), b=u(b), c=u(c)))


def refilled(draw: Draw) -> Problem:
    u, (a, b, c), side = everyday(draw, "cm"), edges(draw), draw.integer(3, 6)
    draw.require(a * b * c % side**2 == 0 and a * b != side**2)
    volume, base, height = (u**3)(a * b * c), (u**2)(side**2), a * b * c // side**2
    return word_problem(
        Say("clay", who=draw.person(), a=u(a), b=u(b), c=u(c), side=u(side)),
        u(height),
        derived(f"{u(a)} * {u(b)} * {u(c)} : ({u(side)})^2"),
        [
            f"{u(a)} * {u(b)} * {u(c)} = {volume}",
            f"{u(side)} * {u(side)} = {base}",
            f"{volume} : {base} = {u(height)}",
        ],
        u.mistakes(last_step=height * side),
    )


def joined(draw: Draw) -> Problem:
    u, (a, b, c), side = everyday(draw, "cm"), edges(draw), draw.integer(2, 5)
    draw.require(side <= b)
    cubic, large = u**3, a * b * c
    return word_problem(
        Say("joined", a=u(a), b=u(b), c=u(c), side=u(side)),
        cubic(large + side**3),
        derived(f"{u(a)} * {u(b)} * {u(c)} + ({u(side)})^3"),
        [
            f"{u(a)} * {u(b)} * {u(c)} = {cubic(large)}",
            f"{u(side)} * {u(side)} * {u(side)} = {cubic(side**3)}",
            f"{cubic(large)} + {cubic(side**3)} = {cubic(large + side**3)}",
        ],
        cubic.mistakes(one_part=large, gap_included=a * b * (c + side)),
    )


def aquarium(draw: Draw) -> Problem:
    cm, litres = Unit("cm"), Unit("l")
    a, b, c = draw.integer(5, 12), draw.integer(3, 4), draw.integer(3, 5)
    term, size = f"{cm(10 * a)} * {cm(10 * b)} * {cm(10 * c)}", a * b * c
    steps: Steps = [
        *applied(draw, "volume.cuboid", term, (cm**3)(1000 * size)),
        f"{(cm**3)(1000 * size)} = {litres(size)}",
    ]
    told = Say("aquarium", a=cm(10 * a), b=cm(10 * b), c=cm(10 * c))
    return word_problem(told, litres(size), derived(term), steps, litres.mistakes(unit_factor=10 * size))


FORMS = [
    *only(
        *practice(cuboid),
        drill(from_base, levels=["easy"]),
        gap(from_base, levels=["easy"]),
        drill(missing_height, levels=["medium"], bloom="Analyze"),
        *applications(room, refilled),
        codes="5.MD.C.5b 6.G.A.2 7.G.B.6 BY-GYM-M6-2.2-3 ENG-Y6-ME-5 ENG-Y6-ME-7 ENG-KS3-G-1 EF07MA30 "
        "EF08MA21",
    ),
    *only(
        story(joined, levels=["medium"]),
        justify(joined),
        codes="5.MD.C.5c 7.G.B.6 BY-GYM-M6-2.2-5 EF06MA24 EF07MA30",
    ),
    drill(fractional, levels=["easy", "medium"], grades=(6, 7), codes=["6.G.A.2", "BY-GYM-M6-2.2-3"]),
    *only(
        story(aquarium, levels=["medium", "hard"]),
        justify(aquarium),
        codes="BY-GYM-M6-2.2-2 BY-GYM-M6-2.2-3 ENG-KS3-G-1 EF07MA30 EF08MA20 EF08MA21",
        grades=(6, 10),
        when=lambda pupils: not pupils.customary,
    ),
]
