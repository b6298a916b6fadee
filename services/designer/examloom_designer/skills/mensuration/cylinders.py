"""The volume and the surface of a cylinder."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Number, Problem, Say, drill, story, terminates
from examloom_designer.skills.measures.amounts import Unit, everyday
from examloom_designer.skills.measures.posing import asked, derived, only, situation, word_problem
from examloom_designer.skills.mensuration.boxes import solid
from examloom_designer.skills.mensuration.calculating import Pi, applications, practice


def _sizes(draw: Draw) -> tuple[int, int]:
    return draw.integer(3, 6), draw.integer(7, 12)


def _volume(draw: Draw, pi: Pi, u: Unit, given: Say, r: int, h: int) -> Problem:
    mistakes: dict[str, Number] = {
        "not_squared": r * h,
        "base_only": r * r,
        "diameter_as_radius": 4 * r * r * h,
        "surface_for_volume": 2 * r * (r + h),
    }
    picture = solid("cylinder", u, radius=r, height=h)
    return pi.calculated(
        draw, "volume.cylinder", given, f"{pi} * ({u(r)})^2 * {u(h)}", r * r * h, u**3, mistakes, picture
    )


def volume(draw: Draw) -> Problem:
    u, (r, h) = everyday(draw, "cm"), _sizes(draw)
    return _volume(draw, Pi.of(draw, may_stay=True), u, Say("cylinder", r=u(r), h=u(h)), r, h)


def _surface(draw: Draw, pi: Pi, told: Say) -> Problem:
    u, (r, h) = everyday(draw, "cm"), _sizes(draw)
    mistakes: dict[str, Number] = {
        "faces_left_out": 2 * r * h,
        "one_end": r * (r + 2 * h),
        "volume_for_surface": r * r * h,
        "diameter_as_radius": 4 * r * (2 * r + h),
    }
    given, term = Say(told.key, **told.values, r=u(r), h=u(h)), f"2 * {pi} * {u(r)} * ({u(r)} + {u(h)})"
    return pi.calculated(
        draw,
        "surface.cylinder",
        given,
        term,
        2 * r * (r + h),
        u**2,
        mistakes,
        solid("cylinder", u, radius=r, height=h),
        [2],
    )


def surface(draw: Draw) -> Problem:
    return _surface(draw, Pi.of(draw, may_stay=True), Say("cylinder"))


def tin(draw: Draw) -> Problem:
    return _surface(draw, Pi.of(draw), Say("tin", who=draw.person()))


def missing_height(draw: Draw) -> Problem:
    u, (r, h) = everyday(draw, "cm"), _sizes(draw)
    steps = [f"pi * {r}^2 * h = {r * r * h} pi", f"h = {r * r * h} : {r * r} = {h}"]
    given = Say("missing", volume=f"{r * r * h} pi {(u**3).symbol}", r=u(r))
    problem = asked(
        given, u(h), derived(f"@volume : (pi * ({u(r)})^2)"), steps, u.mistakes(not_squared=r * h)
    )
    return replace(problem, instruction=Say("find.height"))


def tank(draw: Draw) -> Problem:
    u, (r, h) = everyday(draw, "m"), _sizes(draw)
    return _volume(draw, Pi.of(draw), u, situation(draw, "tanks", r=u(r), h=u(h)), r, h)


def poured(draw: Draw) -> Problem:
    u, (r, wide), h = everyday(draw, "cm"), sorted(draw.sample((2, 3, 4, 5, 6), 2)), draw.integer(6, 18)
    level = Fraction(r * r * h, wide**2)
    draw.require(terminates(level, 1))
    return word_problem(
        Say("poured", r=u(r), h=u(h), wide=u(wide)),
        u(level),
        derived(f"pi * ({u(r)})^2 * {u(h)} : (pi * ({u(wide)})^2)"),
        [
            f"pi * {r}^2 * {h} = {r * r * h} pi",
            f"pi * {wide}^2 = {wide**2} pi",
            f"({r * r * h} pi)/({wide**2} pi) = {Unit()(level)}",
        ],
        u.mistakes(not_squared=Fraction(r * h, wide), level_kept=h),
    )


def from_base(draw: Draw) -> Problem:
    u, base, h = everyday(draw, "cm"), draw.integer(3, 12) * 5, draw.integer(3, 9)
    term = f"{(u**2)(base)} * {u(h)}"
    given, result = Say("on_base", base=(u**2)(base), h=u(h)), (u**3)(base * h)
    problem = asked(given, result, derived(term), [f"{term} = {result}"], (u**3).mistakes(added=base + h))
    return replace(problem, instruction=Say("find.volume"))


FORMS = [
    *only(
        drill(from_base, parts=(2, 3), levels=["easy"]),
        *practice(volume),
        drill(missing_height, levels=["medium"], bloom="Analyze"),
        *applications(tank, poured),
        codes="8.G.C.9 HSG-GMD.A.3 BY-GYM-M8-7-3 BY-GYM-M8-7-4 BY-GYM-M10-5-7 ENG-KS3-G-1 EF09MA19 "
        "EM13MAT309",
        concepts="cylinders",
    ),
    *only(
        *practice(surface),
        story(tin, levels=["medium"]),
        codes="BY-GYM-M8-7-2 BY-GYM-M8-7-4 BY-GYM-M10-5-7 EM13MAT309",
        concepts="cylinders surface_area",
    ),
]
