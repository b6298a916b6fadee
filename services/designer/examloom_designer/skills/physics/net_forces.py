"""Resultant forces and Newton's second law."""

from dataclasses import replace

from examloom_contracts.figures import Plane, Polygon, Segment
from examloom_designer.kit import Draw, Problem, Say, choice, figure, justify, story
from examloom_designer.skills.physics.laws import Law
from examloom_designer.skills.physics.measures import ACCELERATION, FORCE, MASS
from examloom_designer.skills.physics.quantities import asked, one_of, over, written

RESULTANT = replace(FORCE, name="resultant")
LAW = Law(
    RESULTANT,
    MASS,
    ACCELERATION,
    {
        "car": ("800 1000 1200 1500", "1.5 2 2.5 3"),
        "sledge": ("20 30 40 60", "0.5 0.8 1.5 2"),
        "model": ("0.2 0.4 0.5 0.8", "1.5 2 3 4"),
        "boat": ("400 600 800 2000", "0.5 1.5 2"),
    },
    series=("0.5 1.5 2 2.5 3 4", "0.5 1"),
)


def arrows(draw: Draw) -> Problem:
    """A box with arrows to scale: one to each side, and past the easy level a second to the right."""
    left, *rights = draw.sample(range(20, 100, 10), 2 if draw.easy else 3)
    pull = sum(rights)
    draw.require(pull != left)
    heights = (12,) if draw.easy else (22, 2)
    shapes = [
        Polygon(of=[(0, 0), (30, 0), (30, 24), (0, 24)], fill="shaded"),
        Segment(of=[(0, 12), (-left, 12)], style="arrow", length=left),
        *(
            Segment(of=[(30, y), (30 + force, y)], style="arrow", length=force)
            for y, force in zip(heights, rights, strict=True)
        ),
    ]
    steps = [f"{rights[0]} N + {rights[1]} N = {pull} N"] if len(rights) > 1 else []
    steps.append(f"F = {max(pull, left)} N - {min(pull, left)} N")
    check = f"abs(@segment2{' + @segment3' * (len(rights) > 1)} - @segment1)"
    wrong = {"direction": pull + left, "largest": max(left, *rights), "smallest": min(left, *rights)}
    problem = asked(draw, RESULTANT, abs(pull - left), check, steps, told=Say("box"), constants=(), **wrong)
    return replace(problem, figure=Plane(unit="N", shapes=shapes, size="medium"))


def against_friction(draw: Draw) -> Problem:
    mass, rate, drag = (
        draw.integer(800, 1600, step=200),
        one_of(draw, "0.5 1.5 2 2.5"),
        draw.integer(3, 9) * 100,
    )
    net, drive = FORCE.of(mass * rate), FORCE.of(mass * rate + drag)
    told = Say("drives", mass=MASS.of(mass), drive=drive, drag=FORCE.of(drag))
    rest = f"{written(drive)} - {drag} N"
    steps = [f"F = {rest} = {written(net)}", "a = F/m", f"a = {over(net, MASS.of(mass))}"]
    wrong = {"no_friction": (mass * rate + drag) / mass, "direction": (mass * rate + 2 * drag) / mass}
    return asked(draw, ACCELERATION, rate, f"({rest})/({mass} kg)", steps, told=told, constants=(), **wrong)


FORMS = [
    *LAW.forms(),
    figure(arrows, levels=["easy", "medium"]),
    choice(arrows, levels=["easy"]),
    justify(arrows, levels=["medium"]),
    story(against_friction, levels=["medium", "hard"]),
    justify(against_friction, levels=["hard"]),
]
