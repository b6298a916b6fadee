"""The area of circles, rings and what a circle leaves of a square."""

from dataclasses import replace

from examloom_designer.kit import Draw, Number, Problem, Say, Steps, drill, figure, match
from examloom_designer.skills.measures.amounts import Unit, everyday
from examloom_designer.skills.measures.posing import asked, derived, situation, word_problem
from examloom_designer.skills.mensuration import sketches
from examloom_designer.skills.mensuration.calculating import Pi, applications, practice


def _area(draw: Draw, pi: Pi, u: Unit, given: Say, r: int, across: bool) -> Problem:
    term = f"{pi} * ({u(2 * r)} : 2)^2" if across else f"{pi} * ({u(r)})^2"
    mistakes: dict[str, Number] = {
        "perimeter_for_area": 2 * r,
        "diameter_as_radius": 4 * r * r,
        "not_squared": r,
        "mixed_up": 2 * r * r,
    }
    return pi.calculated(
        draw, "area.circle", given, term, r * r, u**2, mistakes, sketches.circle(u, r, across), [2]
    )


def circle(draw: Draw) -> Problem:
    u, r, across = everyday(draw, "cm"), draw.integer(3, 12), not draw.easy and draw.in_turn((True, False))
    given = Say("given.circle", size=u(r * (1 + across)), across=across)
    return _area(draw, Pi.of(draw, may_stay=True), u, given, r, across)


def disc(draw: Draw) -> Problem:
    u, r, across = everyday(draw, "m"), draw.integer(3, 9), draw.chance()
    return _area(
        draw, Pi.of(draw), u, situation(draw, "discs", size=u(r * (1 + across)), across=across), r, across
    )


def radius(draw: Draw) -> Problem:
    """Its radii are not those of the other forms, whose answers the given area would show."""
    pi, u, r = Pi("school"), everyday(draw, "cm"), draw.choice((15, 20, 30, 40, 50, 60, 100))
    area = pi.times(r * r, u**2)
    steps = [f"{area} : {pi} = {(u**2)(r * r)}", f"{u(r)} * {u(r)} = {(u**2)(r * r)}"]
    problem = asked(
        Say("known", area=area), u(r), derived(f"sqrt({area} : {pi})"), steps, u.mistakes(last_step=r * r)
    )
    return pi.explained(replace(problem, instruction=Say("find.radius")))


def corners(draw: Draw) -> Problem:
    pi, u, r = Pi.of(draw), everyday(draw, "cm"), draw.integer(2, 10)
    side, square = 2 * r, u**2
    picture = sketches.inscribed(u, r)
    inner, result = pi.times(r * r, square), pi.times(-r * r, square, side**2)
    steps: Steps = [
        f"({u(side)})^2 = {square(side**2)}",
        pi.line(f"{pi} * ({u(r)})^2", inner),
        f"{square(side**2)} - {inner} = {result}",
    ]
    check = derived(f"({u(side)})^2 - {pi} * ({u(side)} : 2)^2", 2)
    return pi.explained(
        asked(Say("corners"), result, check, steps, pi.mistakes(square, last_step=r * r), picture)
    )


def ring(draw: Draw) -> Problem:
    pi, u, r, width = Pi.of(draw), everyday(draw, "m"), draw.integer(3, 9), draw.integer(1, 3)
    outer, square = r + width, u**2
    factor = outer**2 - r * r
    result = pi.times(factor, square)
    steps: Steps = [
        f"{u(r)} + {u(width)} = {u(outer)}",
        f"({u(outer)})^2 - ({u(r)})^2 = {square(factor)}",
        pi.line(f"{pi} * {square(factor)}", result),
    ]
    check = derived(f"{pi} * (({u(r)} + {u(width)})^2 - ({u(r)})^2)")
    mistakes = pi.mistakes(square, gap_included=outer**2, width_as_radius=width**2)
    return pi.explained(word_problem(Say("ring", r=u(r), width=u(width)), result, check, steps, mistakes))


def in_terms_of_pi(draw: Draw) -> Problem:
    pi, u, r = Pi("exact"), everyday(draw, "cm"), draw.choice((2, 13, 14, 16, 18, 25, 70, 80, 90))
    result = pi.times(r * r, u**2)
    given = Say("given.circle", size=u(r), across=False)
    mistakes = pi.mistakes(u**2, perimeter_for_area=2 * r, diameter_as_radius=4 * r * r, not_squared=r)
    problem = asked(
        given, result, derived(f"pi * ({u(r)})^2"), [pi.line(f"pi * ({u(r)})^2", result)], mistakes
    )
    return pi.explained(replace(problem, instruction=Say("find.area")))


FORMS = [
    *practice(circle),
    drill(radius, levels=["medium"], bloom="Analyze"),
    figure(corners, levels=["medium", "hard"]),
    *applications(disc, ring),
    drill(in_terms_of_pi, parts=(2, 3), levels=["easy"], bloom="Understand"),
    match(in_terms_of_pi, say="match_areas", levels=["easy"]),
]
