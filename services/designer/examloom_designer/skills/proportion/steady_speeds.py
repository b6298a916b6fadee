"""Speed, distance and time."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Problem, Say, choice, drill, gap, justify, story
from examloom_designer.skills.measures.amounts import Unit, everyday
from examloom_designer.skills.measures.posing import asked, derived, word_problem
from examloom_designer.skills.tagging import tagged

HOURS, MINUTES = Unit("h"), Unit("min")


def _trip(draw: Draw) -> tuple[Unit, Unit, int, Fraction]:
    """The units of distance and speed, the speed and the hours."""
    hours = Fraction(draw.integer(2, 6)) if draw.easy else Fraction(draw.integer(3, 9, step=2), 2)
    return (
        everyday(draw, "km"),
        everyday(draw, "km/h"),
        draw.integer(3, 7 if draw.pupils.customary else 9) * 10,
        hours,
    )


def speed(draw: Draw) -> Problem:
    km, pace, rate, hours = _trip(draw)
    way, term = rate * hours, f"{km(rate * hours)} : ({HOURS(hours)})"
    mistakes = pace.mistakes(opposite=way * hours, additive=way - hours, inverted=hours / way)
    problem = asked(
        Say("covered", way=km(way), time=HOURS(hours)),
        pace(rate),
        derived(term),
        [f"{term} = {pace(rate)}"],
        mistakes,
    )
    return replace(problem, instruction=Say("find_speed"))


def distance(draw: Draw) -> Problem:
    km, pace, rate, hours = _trip(draw)
    term = f"{pace(rate)} * {HOURS(hours)}"
    problem = asked(
        Say("driven", rate=pace(rate), time=HOURS(hours)),
        km(rate * hours),
        derived(term),
        [f"{term} = {km(rate * hours)}"],
    )
    return replace(problem, instruction=Say("find_distance"))


def time(draw: Draw) -> Problem:
    km, pace, rate, hours = _trip(draw)
    term = f"{km(rate * hours)} : ({pace(rate)})"
    problem = asked(
        Say("planned", way=km(rate * hours), rate=pace(rate)),
        HOURS(hours),
        derived(term),
        [f"{term} = {HOURS(hours)}"],
    )
    return replace(problem, instruction=Say("find_time"))


def cycling(draw: Draw) -> Problem:
    km, pace, rate = (
        everyday(draw, "km"),
        everyday(draw, "km/h"),
        draw.integer(8, 14 if draw.pupils.customary else 24),
    )
    minutes = draw.choice((15, 20, 30, 40, 45))
    hours = Fraction(minutes, 60)
    way = rate * hours
    draw.require(way.denominator == 1)
    return word_problem(
        Say("cycling", who=draw.person(), way=km(way), time=MINUTES(minutes)),
        pace(rate),
        derived(f"{km(way)} : ({MINUTES(minutes)})"),
        [f"{MINUTES(minutes)} = {hours} h", f"{way} : {hours} = {rate}"],
        pace.mistakes(unit_factor=100 * way / minutes, opposite=way * hours, inverted=minutes / way),
    )


def average(draw: Draw) -> Problem:
    km, pace = everyday(draw, "km"), everyday(draw, "km/h")
    (slow, fast), (long, short) = sorted(draw.sample(range(30, 80, 10), 2)), draw.sample((1, 2, 3), 2)
    way, hours = slow * long + fast * short, long + short
    draw.require(way % hours == 0)
    term = f"{pace(slow)} * {HOURS(long)} + {pace(fast)} * {HOURS(short)}"
    return word_problem(
        Say("average", slow=pace(slow), fast=pace(fast), long=HOURS(long), short=HOURS(short)),
        pace(way // hours),
        derived(f"({term}) : ({HOURS(long)} + {HOURS(short)})"),
        [
            f"{pace(slow)} * {HOURS(long)} = {km(slow * long)}",
            f"{pace(fast)} * {HOURS(short)} = {km(fast * short)}",
            f"{km(slow * long)} + {km(fast * short)} = {km(way)}",
            f"{HOURS(long)} + {HOURS(short)} = {HOURS(hours)}",
            f"{km(way)} : ({HOURS(hours)}) = {pace(way // hours)}",
        ],
        pace.mistakes(mean=Fraction(slow + fast, 2)),
    )


FORMS = tagged(
    __name__,
    [
        drill(speed, levels=["easy", "medium"]),
        choice(speed),
        gap(distance),
        drill(time, levels=["easy", "medium"]),
        story(cycling, levels=["medium"]),
        choice(cycling, levels=["medium"]),
        justify(cycling),
        story(average, levels=["medium", "hard"]),
        justify(average, levels=["hard"]),
    ],
    {
        "speed cycling": "7.RP.A.1",
    },
)
