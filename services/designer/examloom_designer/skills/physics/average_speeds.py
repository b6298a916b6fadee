"""Speed, distance and time."""

from dataclasses import replace
from decimal import Decimal

from examloom_designer.kit import Draw, Problem, Say, drill, justify, plain, story, terminates
from examloom_designer.skills.physics.laws import Law
from examloom_designer.skills.physics.measures import DISTANCE, SPEED, TIME
from examloom_designer.skills.physics.quantities import Measure, asked, over, written

LAW = Law(
    DISTANCE,
    SPEED,
    TIME,
    {
        "cyclist": ("4 5 6 7 8", "20 30 45 90 120 180 300 600"),
        "runner": ("2.5 3 3.5 4", "20 40 50 120 240 300 600"),
        "train": ("20 25 30 35 40 50", "8 12 15 40 120 180 240"),
        "ferry": ("5 6 8 9", "30 50 300 600 900 1200"),
    },
    series=("2 3 4 5 6 8", "2 5 10"),
)
ROAD_SPEED = replace(SPEED, unit="km/h")


def converted(draw: Draw) -> Problem:
    slow = draw.choice((5, 10, 15, 20, 25, 30, 35, 40))
    fast = slow * Decimal("3.6")
    if draw.in_turn((True, False)):
        given, step = SPEED.of(slow), f"{slow} * 3.6"
        problem = asked(draw, ROAD_SPEED, fast, written(given), [step], divided=slow / Decimal("3.6"))
    else:
        given, step = ROAD_SPEED.of(fast), f"{plain(fast)} : 3.6"
        problem = asked(draw, SPEED, slow, written(given), [step], multiplied=fast * Decimal("3.6"))
    unit = problem.scope()["unit"]
    return replace(problem, instruction=Say("convert"), prompt=Say("into", given=given, unit=unit))


def two_stages(draw: Draw) -> Problem:
    first, second = draw.sample((12, 14, 15, 16, 18, 20, 24), 2)
    early, late = draw.sample((1, 2, 3, 4), 2)
    way, hours = replace(DISTANCE, unit="km"), replace(TIME, unit="h")
    total, duration = first * early + second * late, early + late
    draw.require(terminates(Decimal(total) / duration, 1))
    speeds = {"first": ROAD_SPEED.of(first), "second": ROAD_SPEED.of(second)}
    told = Say("stages", who=draw.person(), early=hours.of(early), late=hours.of(late), **speeds)
    covered = f"{first} km/h * {early} h + {second} km/h * {late} h"
    steps = [
        f"{way.letter(draw)} = {covered} = {total} km",
        f"t = {early} h + {late} h = {duration} h",
        f"v = {over(way.of(total), hours.of(duration))}",
    ]
    check, average = f"({covered})/({early} h + {late} h)", Measure("average_speed", "v", "km/h")
    mean = Decimal(first + second) / 2
    return asked(draw, average, Decimal(total) / duration, check, steps, told=told, mean_of_speeds=mean)


FORMS = [
    *LAW.forms(),
    drill(converted, levels=["easy"]),
    story(two_stages, levels=["medium", "hard"]),
    justify(two_stages, levels=["hard"]),
]
