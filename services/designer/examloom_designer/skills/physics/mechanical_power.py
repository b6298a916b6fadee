"""Power as work per time."""

from decimal import Decimal

from examloom_designer.kit import Draw, Problem, Say, justify, story, terminates
from examloom_designer.skills.physics.laws import Law
from examloom_designer.skills.physics.measures import DISTANCE, MASS, POWER, TIME, WORK
from examloom_designer.skills.physics.quantities import asked

LAW = Law(
    WORK,
    POWER,
    TIME,
    {
        "winch": ("200 300 400 600", "8 12 15 20 30"),
        "pump": ("50 80 150 250", "40 90 120 300"),
        "crane": ("1500 2000 4000 5000", "6 8 12 20"),
    },
    series=("20 25 40 50 80 150", "2 5 10"),
)


def stairs(draw: Draw) -> Problem:
    mass, height, time = draw.integer(40, 70, step=5), draw.choice((6, 8, 9, 12)), draw.integer(10, 30)
    work = mass * 10 * height
    power = Decimal(work) / time
    draw.require(terminates(power, 0))
    given = {"mass": MASS.of(mass), "height": DISTANCE.of(height), "time": TIME.of(time)}
    steps = [
        f"F = {mass} kg * 10 N/kg = {mass * 10} N",
        f"W = {mass * 10} N * {height} m = {work} J",
        "P = W/t",
        f"P = ({work} J)/({time} s)",
    ]
    told = Say("stairs", who=draw.person(), gravity="g = 10 N/kg", **given)
    check = f"{mass} kg * 10 N/kg * {height} m / ({time} s)"
    return asked(draw, POWER, power, check, steps, told=told, no_gravity=power / 10, multiplied=work * time)


FORMS = [*LAW.forms(), story(stairs, levels=["medium", "hard"]), justify(stairs, levels=["hard"])]
