"""Start, duration and end."""

from dataclasses import replace
from itertools import pairwise

from examloom_designer.kit import Draw, Mistake, Problem, Say, choice, drill, gap, justify, story
from examloom_designer.skills.measures.amounts import Amount, Unit
from examloom_designer.skills.measures.posing import derived, word_problem
from examloom_designer.skills.measures.times_of_day import finest_step, written
from examloom_designer.skills.tagging import tagged

MINUTES, HOURS = Unit("min"), Unit("h")


def _span(draw: Draw, minutes: int) -> Amount:
    return HOURS(minutes // 60) if finest_step(draw) >= 30 else MINUTES(minutes)


def _event(draw: Draw) -> tuple[int, int]:
    """Its start and its end. Only an easy one stays within the hour."""
    step, hour = finest_step(draw), draw.choice((8, 9, 10, 13, 14, 15, 16))
    if step >= 30:
        return 60 * hour, 60 * (hour + draw.integer(2, 4))
    start = draw.integer(5, 55, step=step)
    length = draw.integer(15, 55 if draw.pupils.grade < 4 else 115, step=step)
    draw.require((start + length <= 60) == draw.easy)
    return 60 * hour + start, 60 * hour + start + length


def _hops(draw: Draw, start: int, end: int) -> list[str]:
    """By way of the full hour, forwards or backwards."""
    low, high = sorted((start, end))
    hours = [] if finest_step(draw) >= 30 else [time for time in range(low + 1, high) if time % 60 == 0]
    stops = [start, *(hours[:1] if start < end else hours[-1:]), end]
    op = "+" if start < end else "-"
    return [
        f"{written(draw, a)} {op} {_span(draw, abs(b - a))} = {written(draw, b)}" for a, b in pairwise(stops)
    ]


def _duration(draw: Draw, key: str) -> Problem:
    start, end = _event(draw)
    steps, first = _hops(draw, start, end), 60 - start % 60
    if len(steps) > 1:
        steps.append(f"{MINUTES(first)} + {MINUTES(end - start - first)} = {MINUTES(end - start)}")
    mistakes = [Mistake("hour_off", _span(draw, end - start + 60))]
    if finest_step(draw) < 30:
        mistakes += MINUTES.mistakes(
            hundred_minutes=end - start + 40 * (end // 60 - start // 60), end_minutes=end % 60
        )
    told = Say(
        key,
        who=draw.person(),
        start=written(draw, start),
        end=written(draw, end),
        hours=finest_step(draw) >= 30,
    )
    return word_problem(told, _span(draw, end - start), derived("elapsed(@start, @end)"), steps, mistakes)


def _other_end(draw: Draw, key: str, sign: int) -> Problem:
    known, wanted = _event(draw)[::sign]
    span = _span(draw, abs(wanted - known))
    wrong = [("hour_off", wanted - 60), ("hour_off", wanted + 60), ("opposite", 2 * known - wanted)]
    return word_problem(
        Say(key, who=draw.person(), known=written(draw, known), span=span),
        written(draw, wanted),
        derived(f"@known {'+' if sign > 0 else '-'} {span}"),
        _hops(draw, known, wanted),
        [Mistake(name, written(draw, time)) for name, time in wrong],
    )


def duration(draw: Draw) -> Problem:
    return replace(_duration(draw, "duration"), conclusion=None)


def end(draw: Draw) -> Problem:
    return replace(_other_end(draw, "end", 1), conclusion=None)


def outing(draw: Draw) -> Problem:
    return _duration(draw, draw.variant("outings"))


def finish(draw: Draw) -> Problem:
    return _other_end(draw, "finish", 1)


def beginning(draw: Draw) -> Problem:
    return _other_end(draw, "beginning", -1)


def journey(draw: Draw) -> Problem:
    start, arrival = _event(draw)
    step = 60 if finest_step(draw) >= 30 else 5
    walk = step * (1 if step == 60 else draw.integer(1, 3))
    ride = arrival - start - walk
    draw.require(ride > walk)
    total = _span(draw, walk + ride)
    return word_problem(
        Say(
            "journey",
            who=draw.person(),
            arrival=written(draw, arrival),
            walk=_span(draw, walk),
            ride=_span(draw, ride),
        ),
        written(draw, start),
        derived(f"@arrival - {_span(draw, walk)} - {_span(draw, ride)}"),
        [f"{_span(draw, walk)} + {_span(draw, ride)} = {total}", *_hops(draw, arrival, start)],
        [Mistake("last_step", written(draw, start + walk)), Mistake("hour_off", written(draw, start + 60))],
    )


FORMS = tagged(
    __name__,
    [
        drill(duration, levels=["easy", "medium"]),
        choice(duration),
        gap(end),
        choice(end),
        story(outing, levels=["medium"]),
        justify(outing),
        story(finish, levels=["medium"]),
        story(beginning, levels=["medium", "hard"]),
        story(journey, levels=["hard"]),
        justify(journey, levels=["hard"]),
    ],
    {
        "outing finish beginning journey": "BY-GS-M12-3.3-2 BY-GS-M34-3.3-2",
    },
)
