"""The volume and the surface of a sphere."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Number, Problem, Say, drill
from examloom_designer.skills.measures.amounts import COUNT, everyday
from examloom_designer.skills.measures.posing import asked, derived, only, word_problem
from examloom_designer.skills.mensuration.boxes import solid
from examloom_designer.skills.mensuration.calculating import Pi, applications, practice


def _radius(draw: Draw) -> int:
    """Without a calculator, a third of its cube is whole."""
    return draw.integer(2, 15) if draw.pupils.calculator and not draw.easy else draw.choice((3, 6, 9, 12, 15))


def volume(draw: Draw) -> Problem:
    pi, u, r, across = (
        Pi.of(draw, may_stay=True),
        everyday(draw, draw.choice(("cm", "m"))),
        _radius(draw),
        draw.chance(),
    )
    factor, size = Fraction(4 * r**3, 3), r * (1 + across)
    term = f"4/3 * {pi} * ({u(size)}{' : 2' * across})^3"
    mistakes: dict[str, Number] = {
        "no_third": 3 * factor,
        "squared": factor / r,
        "diameter_as_radius": 8 * factor,
        "surface_for_volume": 4 * r * r,
    }
    picture = solid("sphere", u, diameter=size) if across else solid("sphere", u, radius=size)
    return pi.calculated(
        draw,
        "volume.sphere",
        Say("sphere", size=u(size), across=across),
        term,
        factor,
        u**3,
        mistakes,
        picture,
        [2, 3, 4],
    )


def surface(draw: Draw) -> Problem:
    pi, u, r = Pi.of(draw, may_stay=True), everyday(draw, draw.choice(("cm", "m"))), draw.integer(2, 12)
    mistakes: dict[str, Number] = {
        "one_part": r * r,
        "not_squared": 4 * r,
        "diameter_as_radius": 16 * r * r,
        "volume_for_surface": Fraction(4 * r**3, 3),
    }
    given, term = Say("sphere", size=u(r), across=False), f"4 * {pi} * ({u(r)})^2"
    return pi.calculated(
        draw, "surface.sphere", given, term, 4 * r * r, u**2, mistakes, solid("sphere", u, radius=r), [4]
    )


def radius(draw: Draw) -> Problem:
    u, r = everyday(draw, draw.choice(("cm", "m"))), draw.choice((3, 6, 9, 12, 15))
    factor = 4 * r**3 // 3
    steps = [f"4/3 * pi * r^3 = {factor} pi", f"r^3 = {r**3}", f"r = {r}"]
    given, check = (
        Say("known", volume=f"{factor} pi {(u**3).symbol}"),
        derived("root(3 * @volume : (4 * pi), 3)", 3, 4),
    )
    return replace(asked(given, u(r), check, steps), instruction=Say("find.radius"))


def bowl(draw: Draw) -> Problem:
    pi, u, r = Pi.of(draw), everyday(draw, "cm"), _radius(draw)
    factor, term = Fraction(2 * r**3, 3), f"2/3 * {pi} * ({u(2 * r)} : 2)^3"
    mistakes: dict[str, Number] = {
        "not_halved": 2 * factor,
        "diameter_as_radius": 8 * factor,
        "squared": factor / r,
    }
    given = Say(draw.variant("bowls"), who=draw.person(), d=u(2 * r))
    return pi.calculated(draw, "volume.hemisphere", given, term, factor, u**3, mistakes, constants=[2, 3])


def melted(draw: Draw) -> Problem:
    u, r, times = everyday(draw, "cm"), draw.integer(1, 3), draw.integer(2, 5)
    large = r * times
    return word_problem(
        Say("melted", large=u(large), small=u(r)),
        times**3,
        derived(f"(4/3 * pi * ({u(large)})^3) : (4/3 * pi * ({u(r)})^3)", 3, 4),
        [
            f"4/3 * pi * {large}^3 = {Fraction(4 * large**3, 3)} * pi",
            f"4/3 * pi * {r}^3 = {Fraction(4 * r**3, 3)} * pi",
            f"({Fraction(4 * large**3, 3)} * pi) : ({Fraction(4 * r**3, 3)} * pi) = {times**3}",
        ],
        COUNT.mistakes(same_factor=times, squared=times**2),
    )


FORMS = [
    *practice(volume),
    drill(radius, levels=["medium"]),
    *applications(bowl, melted),
    *only(*practice(surface), codes="BY-GYM-M10-5-6 BY-GYM-M10-5-7 EM13MAT309"),
]
