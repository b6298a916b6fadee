"""The distance around a circle."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.figures import Circle
from examloom_designer.kit import Draw, Problem, Say, Steps, drill, figure
from examloom_designer.skills.measures.amounts import Unit, everyday
from examloom_designer.skills.measures.posing import asked, derived, situation, word_problem
from examloom_designer.skills.mensuration import sketches
from examloom_designer.skills.mensuration.calculating import Pi, applications, practice


def _around(draw: Draw, pi: Pi, u: Unit, given: Say, r: int, across: bool) -> Problem:
    name, term = ("diameter", f"{pi} * {u(2 * r)}") if across else ("radius", f"2 * {pi} * {u(r)}")
    mistakes = {"area_for_perimeter": r * r, "sides_left_out": r, "diameter_as_radius": 4 * r}
    picture = sketches.circle(u, r, across)
    return pi.calculated(draw, f"circumference.{name}", given, term, 2 * r, u, {**mistakes}, picture, [2])


def circle(draw: Draw) -> Problem:
    u, r, across = everyday(draw, "cm"), draw.integer(3, 15), draw.in_turn((True, False))
    given = Say("given.circle", size=u(r * (1 + across)), across=across)
    pi = Pi.of(draw, may_stay=True)
    problem = _around(draw, pi, u, given, r, across)
    more = [*pi.mistakes(u, formulas_mixed=2 * r * r), *u.mistakes(pi_forgotten=2 * r)]
    return replace(problem, mistakes=[*problem.mistakes, *more])


def rim(draw: Draw) -> Problem:
    u, r, across = everyday(draw, "m"), draw.integer(2, 9), draw.chance()
    return _around(
        draw, Pi.of(draw), u, situation(draw, "rims", size=u(r * (1 + across)), across=across), r, across
    )


def radius(draw: Draw) -> Problem:
    pi, u, r = Pi("school"), everyday(draw, "cm"), draw.choice((15, 20, 25, 30, 35, 40, 50, 100))
    around = pi.times(2 * r, u)
    steps = [f"{around} : {pi} = {u(2 * r)}", f"{u(2 * r)} : 2 = {u(r)}"]
    problem = asked(
        Say("known", around=around),
        u(r),
        derived(f"{around} : (2 * {pi})", 2),
        steps,
        u.mistakes(not_halved=2 * r),
    )
    return pi.explained(replace(problem, instruction=Say("find.radius")))


def semicircle(draw: Draw) -> Problem:
    pi, u, r = Pi.of(draw), everyday(draw, "cm"), draw.integer(2, 12)
    half = Circle(
        centre=sketches.spot((0, 0)),
        radius=Fraction(r),
        arc=sketches.spot((0, 180)),
        sector=True,
        fill="shaded",
    )
    picture, result = sketches.drawing(u, half, sketches.line((-r, 0), (r, 0), 2 * r)), pi.times(r, u, 2 * r)
    steps: Steps = [
        f"{u(2 * r)} : 2 = {u(r)}",
        pi.line(f"{pi} * {u(r)}", pi.times(r, u)),
        f"{pi.times(r, u)} + {u(2 * r)} = {result}",
    ]
    check = derived(f"{pi} * {u(2 * r)} : 2 + {u(2 * r)}", 2)
    return pi.explained(asked(Say("semicircle"), result, check, steps, pi.mistakes(u, one_part=r), picture))


def track(draw: Draw) -> Problem:
    pi, u, straight, d = Pi.of(draw), everyday(draw, "m"), draw.integer(5, 10) * 10, draw.integer(3, 7) * 10
    bends, result = pi.times(d, u), pi.times(d, u, 2 * straight)
    steps: Steps = [
        pi.line(f"{pi} * {u(d)}", bends),
        f"2 * {u(straight)} = {u(2 * straight)}",
        f"{bends} + {u(2 * straight)} = {result}",
    ]
    check = derived(f"{pi} * {u(d)} + 2 * {u(straight)}", 2)
    return pi.explained(
        word_problem(
            Say("track", straight=u(straight), d=u(d)), result, check, steps, pi.mistakes(u, one_part=d)
        )
    )


FORMS = [
    *practice(circle),
    drill(radius, levels=["medium"], bloom="Analyze"),
    figure(semicircle, levels=["medium", "hard"]),
    *applications(rim, track),
]
