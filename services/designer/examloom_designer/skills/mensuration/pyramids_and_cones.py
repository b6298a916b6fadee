"""Pointed solids: a third of the prism or cylinder, and the cone's surface."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Number, Problem, Say, Steps, drill
from examloom_designer.skills.measures.amounts import Unit, everyday
from examloom_designer.skills.measures.posing import asked, derived, only, word_problem
from examloom_designer.skills.mensuration.boxes import RIGHT_TRIANGLES, solid
from examloom_designer.skills.mensuration.calculating import Pi, applications, applied, calculated, practice


def pyramid(draw: Draw) -> Problem:
    u, a, h = everyday(draw, draw.choice(("cm", "m"))), draw.integer(4, 10), draw.integer(5, 12)
    draw.require(a * h % 3 == 0)
    mistakes = (u**3).mistakes(
        no_third=a * a * h, half=Fraction(a * a * h, 2), base_only=a * a, one_edge=Fraction(a * h, 3)
    )
    given, picture = Say("pyramid", a=u(a), h=u(h)), solid("pyramid", u, length=a, width=a, height=h)
    return calculated(
        draw,
        "volume.pyramid",
        given,
        f"1/3 * ({u(a)})^2 * {u(h)}",
        (u**3)(a * a * h // 3),
        mistakes,
        picture,
        [3],
    )


def _cone(draw: Draw, pi: Pi, u: Unit, told: Say, r: int, h: int) -> Problem:
    factor, term = Fraction(r * r * h, 3), f"1/3 * {pi} * ({u(r)})^2 * {u(h)}"
    draw.require(factor.denominator == 1)
    mistakes: dict[str, Number] = {
        "no_third": 3 * factor,
        "not_squared": factor / r,
        "diameter_as_radius": 4 * factor,
        "base_only": r * r,
    }
    given = Say(told.key, **told.values, r=u(r), h=u(h))
    return pi.calculated(
        draw, "volume.cone", given, term, factor, u**3, mistakes, solid("cone", u, radius=r, height=h), [3]
    )


def cone(draw: Draw) -> Problem:
    return _cone(
        draw,
        Pi.of(draw, may_stay=True),
        everyday(draw, "cm"),
        Say("cone"),
        draw.integer(2, 7),
        draw.integer(6, 15),
    )


def heap(draw: Draw) -> Problem:
    r = draw.integer(3, 10)
    return _cone(
        draw, Pi.of(draw), everyday(draw, "m"), Say("heap", who=draw.person()), r, draw.integer(2, r - 1)
    )


def cone_surface(draw: Draw) -> Problem:
    pi, u, r = Pi.of(draw, may_stay=True), everyday(draw, "cm"), draw.integer(3, 8)
    slant = draw.integer(r + 3, r + 9)
    mistakes: dict[str, Number] = {
        "faces_left_out": r * slant,
        "base_only": r * r,
        "diameter_as_radius": 2 * r * (2 * r + slant),
        "as_cylinder": 2 * r * (r + slant),
    }
    given, term = Say("slanted", r=u(r), side=u(slant)), f"{pi} * {u(r)} * ({u(r)} + {u(slant)})"
    return pi.calculated(
        draw,
        "surface.cone",
        given,
        term,
        r * (r + slant),
        u**2,
        mistakes,
        solid("cone", u, radius=r, slant=slant),
    )


def missing_height(draw: Draw) -> Problem:
    u, base, h = everyday(draw, "cm"), draw.integer(3, 15) * 3, draw.integer(4, 12)
    volume, area, triple = (u**3)(base * h // 3), (u**2)(base), (u**3)(base * h)
    steps, check = (
        [f"3 * {volume} = {triple}", f"{triple} : {area} = {u(h)}"],
        derived(f"3 * {volume} : ({area})", 3),
    )
    return replace(
        asked(Say("missing", volume=volume, base=area), u(h), check, steps), instruction=Say("find.height")
    )


def from_slant(draw: Draw) -> Problem:
    pi, u, (r, h, slant) = Pi.of(draw), everyday(draw, "cm"), draw.choice(RIGHT_TRIANGLES)
    r, h = draw.shuffled((r, h))
    result, root = pi.times(Fraction(r * r * h, 3), u**3), f"sqrt(({u(slant)})^2 - ({u(r)})^2)"
    steps: Steps = [
        f"{root} = {u(h)}",
        *applied(draw, "volume.cone", f"1/3 * {pi} * ({u(r)})^2 * {u(h)}", result, pi.signs),
    ]
    mistakes = pi.mistakes(u**3, slant=Fraction(r * r * slant, 3), no_third=r * r * h)
    check = derived(f"1/3 * {pi} * ({u(r)})^2 * {root}", 3)
    return pi.explained(word_problem(Say("funnel", r=u(r), slant=u(slant)), result, check, steps, mistakes))


FORMS = [
    *only(
        *practice(cone),
        *applications(heap, from_slant),
        codes="8.G.C.9 HSG-GMD.A.3 BY-GYM-M10-5-7 EM13MAT309",
    ),
    *only(
        *practice(pyramid),
        drill(missing_height, levels=["medium"], bloom="Analyze"),
        codes="HSG-GMD.A.3 BY-GYM-M10-5-7 EM13MAT309",
    ),
    *only(*practice(cone_surface), codes="BY-GYM-M10-5-3 BY-GYM-M10-5-7 EM13MAT309"),
]
