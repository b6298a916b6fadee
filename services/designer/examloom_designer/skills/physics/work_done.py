"""Mechanical work."""

from examloom_designer.kit import Draw, Problem, Say, choice, justify, story
from examloom_designer.skills.physics.laws import Law
from examloom_designer.skills.physics.measures import DISTANCE, FORCE, MASS, WORK
from examloom_designer.skills.physics.quantities import asked

LAW = Law(
    WORK,
    FORCE,
    DISTANCE,
    {
        "crate": ("80 120 150 200", "3 4 5 8 12"),
        "cart": ("20 25 30 40", "15 50 60 200"),
        "trailer": ("1500 2000 2500", "4 8 20 50"),
    },
)


def lifting(draw: Draw) -> Problem:
    mass, height = draw.integer(20, 90, step=10), draw.integer(3, 12)
    told = Say("lifts", mass=MASS.of(mass), height=DISTANCE.of(height), gravity="g = 10 N/kg")
    steps = [f"F = {mass} kg * 10 N/kg = {mass * 10} N", f"W = {mass * 10} N * {height} m"]
    check, wrong = (
        f"{mass} kg * 10 N/kg * {height} m",
        {"no_gravity": mass * height, "only_weight": mass * 10},
    )
    return asked(draw, WORK, mass * 10 * height, check, steps, told=told, constants=(), **wrong)


FORMS = [
    *LAW.forms(),
    choice(lifting, levels=["easy"]),
    story(lifting, levels=["medium"]),
    justify(lifting, levels=["medium"]),
]
