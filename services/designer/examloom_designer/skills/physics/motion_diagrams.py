"""Distance-time and velocity-time graphs in three sections."""

from dataclasses import dataclass, replace
from decimal import Decimal

from examloom_contracts.checks import Value
from examloom_contracts.figures import Plane, Polyline
from examloom_designer.kit import Draw, Problem, Say, Steps, Task, choice, figure, justify, task, terminates
from examloom_designer.skills.physics.laws import axes
from examloom_designer.skills.physics.measures import ACCELERATION, DISTANCE, SPEED, TIME
from examloom_designer.skills.physics.quantities import Measure, asked


@dataclass(frozen=True)
class Trip:
    """It rises until the first time, stays level until the second, and moves on until the third."""

    times: tuple[int, int, int]
    level: int
    end: int
    plane: Plane


def _level(check: str) -> str:
    return f"provided(@y2 = @y3, {check})"


def _trip(draw: Draw, measure: Measure, step: int, rise: int, *, stops: bool, least: float = 0) -> Trip:
    first, second, third = (step * each for each in sorted(draw.sample(range(1, 11), 3)))
    level = rise * draw.integer(2, 6)
    end = 0 if stops else level + rise * draw.integer(1, 4)
    slopes = (Decimal(level) / first, Decimal(abs(end - level)) / (third - second))
    draw.require(all(terminates(slope, 2) and slope <= 8 for slope in slopes) and slopes[0] != slopes[1])
    draw.prefer(min(slopes) >= least)
    line = Polyline(of=[(0, 0), (first, level), (second, level), (third, end)])
    plane = Plane(axes=axes(draw, TIME, step, measure, rise), shapes=[line])
    return Trip((first, second, third), level, end, plane)


def _ride(draw: Draw) -> Trip:
    return _trip(draw, DISTANCE, 10, draw.choice((20, 50)), stops=False, least=2)


def _pause(trip: Trip) -> Problem:
    first, second, _ = trip.times
    return Problem(
        prompt=Say("pause"),
        answer=TIME.of(second - first),
        check=Value(expression=_level("@x3 - @x2")),
        steps=[Say("level_line"), f"{second} s - {first} s = {second - first} s"],
    )


def _last_speed(draw: Draw, trip: Trip, told: Say | None = None) -> Problem:
    _, second, third = trip.times
    way, time = trip.end - trip.level, third - second
    steps = [f"{trip.end} m - {trip.level} m = {way} m", f"{third} s - {second} s = {time} s"]
    steps.append(f"v = ({way} m)/({time} s)")
    wrong = {"from_origin": Decimal(trip.end) / third, "inverted": Decimal(time) / way}
    wrong["height"] = Decimal(trip.end) / time
    measure, check = replace(SPEED, name="last_speed"), _level("(@y4 - @y3)/(@x4 - @x3)")
    return asked(draw, measure, Decimal(way) / time, check, steps, told=told, constants=(), **wrong)


def _first_slope(draw: Draw, trip: Trip, measure: Measure, unit: str, told: Say | None = None) -> Problem:
    time, level = trip.times[0], Decimal(trip.level)
    steps = [f"{measure.letters} = ({level} {unit})/({time} s)"]
    wrong = {"inverted": time / level, "multiplied": time * level, "height": level}
    return asked(draw, measure, level / time, _level("@y2 / @x2"), steps, told=told, constants=(), **wrong)


def ride(draw: Draw) -> Task:
    trip = _ride(draw)
    first = _first_slope(draw, trip, replace(SPEED, name="first_speed"), "m")
    parts = [_pause(trip), first if draw.easy else _last_speed(draw, trip)]
    return Task(stem=Say("ride"), figure=trip.plane, parts=parts)


def setting_off(draw: Draw) -> Problem:
    trip = _ride(draw)
    problem = _first_slope(draw, trip, replace(SPEED, name="first_speed"), "m", Say("ride"))
    return replace(problem, figure=trip.plane)


def moving_on(draw: Draw) -> Problem:
    trip = _ride(draw)
    return replace(_last_speed(draw, trip, Say("ride")), figure=trip.plane)


def on_average(draw: Draw) -> Problem:
    trip = _ride(draw)
    first, second, third = trip.times
    speed, moving = Decimal(trip.end) / third, Decimal(trip.end) / (third - second + first)
    draw.require(terminates(speed, 2))
    steps = [f"{DISTANCE.letter(draw)} = {trip.end} m", f"t = {third} s", f"v = ({trip.end} m)/({third} s)"]
    measure, told = replace(SPEED, name="whole_speed"), Say("ride")
    problem = asked(
        draw, measure, speed, _level("@y4 / @x4"), steps, told=told, no_pause=moving, inverted=1 / speed
    )
    return replace(problem, figure=trip.plane)


def tram(draw: Draw) -> Task:
    trip = _trip(draw, SPEED, 5, 2, stops=True)
    (first, second, third), top = trip.times, trip.level
    draw.require(top <= 1.5 * min(first, third - second))
    rate = _first_slope(draw, trip, replace(ACCELERATION, name="first_acceleration"), "m/s")
    steady = f"{top} m/s * {second - first} s"
    if not draw.hard:
        steps = [f"{second} s - {first} s = {second - first} s", steady]
        way = asked(draw, replace(DISTANCE, name="steady"), top * (second - first), "@y2*(@x3 - @x2)", steps)
        return Task(stem=Say("tram"), figure=trip.plane, parts=[rate, way])
    areas = (top * first // 2, top * (second - first), top * (third - second) // 2)
    steps = [
        f"1/2 * {top} m/s * {first} s = {areas[0]} m",
        f"{steady} = {areas[1]} m",
        f"1/2 * {top} m/s * {third - second} s = {areas[2]} m",
        " + ".join(f"{area} m" for area in areas),
    ]
    check, measure = "@y2 * (@x4 + @x3 - @x2)/2", replace(DISTANCE, name="whole")
    way = asked(draw, measure, sum(areas), check, [Say("area"), *steps], constants=["2"], no_half=top * third)
    return Task(stem=Say("tram"), figure=trip.plane, parts=[rate, way])


def bus_on_average(draw: Draw) -> Problem:
    """The mean of a speed that changes, from the area under its graph."""
    trip = _trip(draw, SPEED, 5, 2, stops=True)
    (first, second, third), top = trip.times, trip.level
    areas = (top * first // 2, top * (second - first), top * (third - second) // 2)
    speed = Decimal(sum(areas)) / third
    draw.require(top <= 1.5 * min(first, third - second) and terminates(speed, 2))
    steps: Steps = [
        Say("area"),
        f"1/2 * {top} m/s * {first} s = {areas[0]} m",
        f"{top} m/s * {second - first} s = {areas[1]} m",
        f"1/2 * {top} m/s * {third - second} s = {areas[2]} m",
        f"{' + '.join(f'{area} m' for area in areas)} = {sum(areas)} m",
        f"v = ({sum(areas)} m)/({third} s)",
    ]
    check, measure = _level("@y2 * (@x4 + @x3 - @x2)/2 / @x4"), replace(SPEED, name="whole_speed")
    wrong = {"top_speed": Decimal(top), "half_the_top": Decimal(top) / 2}
    problem = asked(draw, measure, speed, check, steps, told=Say("tram"), constants=["2"], **wrong)
    return replace(problem, figure=trip.plane)


FORMS = [
    figure(ride, levels=["easy", "medium"]),
    choice(setting_off, levels=["easy"]),
    task(setting_off, levels=["easy"]),
    choice(moving_on, levels=["medium"]),
    justify(moving_on, levels=["hard"]),
    task(on_average, levels=["medium", "hard"]),
    figure(tram, levels=["medium", "hard"], grades=(9, 12)),
    justify(bus_on_average, levels=["hard"], grades=(9, 12)),
]
