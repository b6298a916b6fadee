"""Kinetic and potential energy, and one turning into the other."""

from dataclasses import replace
from decimal import Decimal

from examloom_designer.kit import Draw, Printable, Problem, Say, choice, drill, justify, story
from examloom_designer.skills.physics.measures import DISTANCE, MASS, SPEED
from examloom_designer.skills.physics.quantities import Measure, as_part, asked, one_of, written

KINETIC = Measure("kinetic", "E_kin E_k E_c", "J")
POTENTIAL = Measure("potential", "E_pot E_p E_p", "J")
HEIGHT = replace(DISTANCE, name="height")
GRAVITY = "g = 10 N/kg"
MOVING = {
    "ball": ("0.4 0.5 0.6", "6 8 10 12"),
    "dog": ("12 20 30", "3 4 5 6"),
    "car": ("800 1000 1200", "5 10 20"),
}
RAISED = {
    "pot": ("2 3 4 5", "3 6 8 9"),
    "bucket": ("8 12 15", "4 5 7"),
    "climber": ("50 60 70", "8 12 15 20"),
}


def moving(draw: Draw) -> Problem:
    thing = draw.choice(list(MOVING))
    mass, speed = (one_of(draw, amounts) for amounts in MOVING[thing])
    energy, letter = mass * speed**2 / 2, KINETIC.letter(draw)
    values: dict[str, Printable] = {"thing": Say(f"things.{thing}"), "mass": MASS.of(mass)}
    if draw.hard:
        stored = written(KINETIC.of(energy))
        root, told = (
            f"sqrt(2 * {stored} / ({mass} kg))",
            Say("has_energy", stored=KINETIC.of(energy), **values),
        )
        steps = [f"{letter} = 1/2*m*v^2", f"v = sqrt(2*{letter}/m)", f"v = {root}"]
        return asked(draw, SPEED, speed, root, steps, told=told, constants=["2"], no_root=speed**2)
    formula, told = f"1/2 * {mass} kg * ({speed} m/s)^2", Say("moves", speed=SPEED.of(speed), **values)
    steps = [f"{letter} = 1/2*m*v^2", f"{letter} = {formula}"]
    wrong = {"no_half": 2 * energy, "no_square": mass * speed / 2, "all_squared": mass * energy}
    return asked(draw, KINETIC, energy, formula, steps, told=told, constants=["2"], **wrong)


def raised(draw: Draw) -> Problem:
    thing = draw.choice(list(RAISED))
    mass, height = (one_of(draw, amounts) for amounts in RAISED[thing])
    energy, letter, weight = mass * 10 * height, POTENTIAL.letter(draw), f"{mass} kg * 10 N/kg"
    values: dict[str, Printable] = {"thing": Say(f"things.{thing}"), "mass": MASS.of(mass)}
    if not draw.easy:
        told = Say("has_gained", stored=POTENTIAL.of(energy), gravity=GRAVITY, **values)
        quotient = f"({energy} J)/({weight})"
        steps = [f"{letter} = m*g*h", f"h = {letter}/(m*g)", f"h = {quotient}"]
        return asked(
            draw, HEIGHT, height, quotient, steps, told=told, no_gravity=height * 10, inverted=1 / height
        )
    told, formula = (
        Say("is_high", height=HEIGHT.of(height), gravity=GRAVITY, **values),
        f"{weight} * {height} m",
    )
    wrong = {"no_gravity": mass * height, "added": mass + 10 + height, "place": energy * 10}
    steps = [f"{letter} = m*g*h", f"{letter} = {formula}"]
    return asked(draw, POTENTIAL, energy, formula, steps, told=told, constants=(), **wrong)


def either(draw: Draw) -> Problem:
    return as_part(draw.in_turn((moving, raised))(draw), Say("use_formula"))


def downhill(draw: Draw) -> Problem:
    mass, speed = draw.integer(200, 600, step=50), draw.choice((8, 10, 12, 14, 16, 18, 20))
    height, energy = Decimal(speed**2) / 20, mass * speed**2 // 2
    told = Say("coaster", mass=MASS.of(mass), height=HEIGHT.of(height), gravity=GRAVITY)
    stored, kinetic = f"{mass} kg * 10 N/kg * {height} m", KINETIC.letter(draw)
    steps = [
        f"{POTENTIAL.letter(draw)} = {stored} = {energy} J",
        f"{kinetic} = {energy} J",
        f"v = sqrt(2*{kinetic}/m)",
        f"v = sqrt(2 * {energy} J / ({mass} kg))",
    ]
    check, measure = f"sqrt(2 * {stored} / ({mass} kg))", replace(SPEED, name="bottom")
    return asked(draw, measure, speed, check, steps, told=told, constants=["2"], no_root=speed**2)


def with_friction(draw: Draw) -> Problem:
    mass, height, speed = draw.integer(20, 40, step=2), draw.choice((2, 3, 4)), draw.choice((3, 4, 5))
    top, bottom = mass * 10 * height, mass * speed**2 // 2
    told = Say("slide", mass=MASS.of(mass), height=HEIGHT.of(height), speed=SPEED.of(speed), gravity=GRAVITY)
    stored, kept = f"{mass} kg * 10 N/kg * {height} m", f"1/2 * {mass} kg * ({speed} m/s)^2"
    steps = [
        f"{POTENTIAL.letter(draw)} = {stored} = {top} J",
        f"{KINETIC.letter(draw)} = {kept} = {bottom} J",
    ]
    steps.append(f"{top} J - {bottom} J")
    measure, wrong = replace(KINETIC, name="lost"), {"added": top + bottom, "no_half": top - 2 * bottom}
    return asked(
        draw, measure, top - bottom, f"{stored} - {kept}", steps, told=told, constants=["2"], **wrong
    )


FORMS = [
    drill(either, levels=["easy"], parts=(2, 2)),
    choice(moving, levels=["easy"]),
    choice(raised, levels=["easy"]),
    story(moving, levels=["medium"]),
    story(raised, levels=["medium"]),
    justify(moving, levels=["medium"]),
    justify(raised, levels=["hard"]),
    story(moving, levels=["hard"], grades=(9, 12), name="speed_from_energy"),
    story(downhill, levels=["hard"], grades=(9, 12)),
    story(with_friction, levels=["medium", "hard"]),
]
