"""Uniform acceleration and free fall."""

from dataclasses import replace

from examloom_designer.kit import Draw, Problem, Say, choice, justify, story
from examloom_designer.skills.physics.laws import Law
from examloom_designer.skills.physics.measures import ACCELERATION, DISTANCE, SPEED, TIME
from examloom_designer.skills.physics.quantities import asked, one_of, over, times, written

LAW = Law(
    SPEED,
    ACCELERATION,
    TIME,
    {
        "car": ("1.5 2 2.5 3", "4 5 6 8 10"),
        "train": ("0.2 0.3 0.4", "30 40 50 90 120"),
        "plane": ("1.5 2 2.5", "12 16 20 24 30"),
        "ship": ("0.02 0.03 0.04", "120 150 180 240"),
    },
    series=("0.5 1.5 2 2.5 3", "0.5 1"),
)


def speeding_up(draw: Draw) -> Problem:
    start, rate, time = draw.integer(5, 15), one_of(draw, "0.5 1.5 2 2.5"), draw.integer(4, 8, step=2)
    before, after = SPEED.of(start), SPEED.of(start + rate * time)
    change = f"{written(after)} - {written(before)}"
    gain = SPEED.of(rate * time)
    steps = [f"{change} = {written(gain)}", f"a = {over(gain, TIME.of(time))}"]
    told = Say("faster", before=before, after=after, time=TIME.of(time))
    wrong = {"final_only": (start + rate * time) / time, "multiplied": rate * time**2, "inverted": 1 / rate}
    return asked(draw, ACCELERATION, rate, f"({change})/({time} s)", steps, told=told, constants=(), **wrong)


def braking(draw: Draw) -> Problem:
    rate, time = draw.choice((4, 5, 6, 8)), one_of(draw, "2 2.5 3 4")
    speed, slowing, lasts = SPEED.of(rate * time), ACCELERATION.of(rate), TIME.of(time)
    way = DISTANCE.letter(draw)
    steps = [
        f"t = v/a = {over(speed, slowing)} = {written(lasts)}",
        f"{way} = 1/2*a*t^2",
        f"{way} = 1/2 * {written(slowing)} * ({written(lasts)})^2",
    ]
    check, length = f"({written(speed)})^2/(2 * {written(slowing)})", rate * time**2 / 2
    told, measure = Say("brakes", speed=speed, rate=slowing), replace(DISTANCE, name="braking")
    return asked(draw, measure, length, check, steps, told=told, constants=["2"], no_half=2 * length)


def falling(draw: Draw) -> Problem:
    time, gravity = TIME.of(tenths := one_of(draw, "0.8 1.2 1.4 1.5 2 2.5 3")), ACCELERATION.of(10)
    formula = f"1/2 * {written(gravity)} * ({written(time)})^2"
    steps = ["h = 1/2*g*t^2", f"h = {formula}"]
    told, depth = Say("falls", time=time, gravity=gravity), replace(DISTANCE, name="depth")
    if draw.easy:
        return asked(
            draw, SPEED, 10 * tenths, times(gravity, time), [f"v = {times(gravity, time)}"], told=told
        )
    return asked(
        draw, depth, 5 * tenths**2, formula, steps, told=told, constants=["2"], no_half=10 * tenths**2
    )


FORMS = [
    *LAW.forms(),
    choice(speeding_up, levels=["easy"]),
    story(speeding_up, levels=["medium"]),
    story(falling, levels=["easy", "medium"], grades=(9, 12)),
    story(braking, levels=["hard"], grades=(9, 12)),
    justify(braking, levels=["hard"], grades=(9, 12)),
]
