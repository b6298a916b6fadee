"""Reading and setting a clock face."""

from dataclasses import replace
from itertools import pairwise

from examloom_contracts.checks import Drawing
from examloom_contracts.figures import Clock
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say, choice, drill, figure, justify
from examloom_designer.skills.measures.amounts import Unit
from examloom_designer.skills.measures.posing import asked, derived
from examloom_designer.skills.measures.times_of_day import finest_step, on_dial
from examloom_designer.skills.tagging import tagged


def _time(draw: Draw) -> int:
    return draw.integer(60, 11 * 60 + 59, step=finest_step(draw))


def _face(time: int) -> Clock:
    return Clock(hour=time // 60, minute=time % 60)


def _shift(draw: Draw) -> tuple[int, object]:
    if finest_step(draw) >= 30:
        hours = draw.integer(2, 3)
        return 60 * hours, Unit("h")(hours)
    minutes = draw.integer(15, 50, step=5)
    if draw.hard and draw.pupils.grade > 2:
        return 60 + minutes, f"1 h {minutes} min"
    return minutes, Unit("min")(minutes)


def _hands(time: int) -> Say:
    return Say("hands", hour=time // 60, minutes=time % 60, past=time % 60 > 0)


def read(draw: Draw) -> Problem:
    time = _time(draw)
    hour, minute = divmod(time, 60)
    mistakes = [
        Mistake("hour_off", on_dial(time + 60)),
        Mistake("hour_off", on_dial(time - 60)),
        Mistake("hands_swapped", on_dial(minute // 5 * 60 + hour * 5)),
        Mistake("numeral", on_dial(hour * 60 + minute // 5)),
    ]
    problem = asked(Say("read"), on_dial(time), derived("@time"), [_hands(time)], mistakes, _face(time))
    return replace(problem, statement=Say("shows"))


def afternoon(draw: Draw) -> Problem:
    time = _time(draw)
    answer = f"clock({time // 60 + 12}, {time % 60})"
    return asked(
        Say("afternoon"),
        answer,
        derived("@time + 12 h", "12 h"),
        [f"{on_dial(time)} + 12 h = {answer}"],
        figure=_face(time),
    )


def set_hands(draw: Draw) -> Problem:
    time = _time(draw)
    key = _face(time).model_copy(update={"added": True})
    return Problem(
        instruction=Say("set"),
        prompt=on_dial(time),
        answer=on_dial(time),
        check=Drawing(statements=("@time = @prompt",)),
        steps=[_hands(time)],
        figure=key.blank(),
        answer_figure=key,
    )


def _moved(draw: Draw, sign: int) -> Problem:
    time, (minutes, span) = _time(draw), _shift(draw)
    end, op = time + sign * minutes, "+" if sign > 0 else "-"
    draw.require(60 <= end < 12 * 60)
    mistakes = [
        Mistake("direction", on_dial(time - sign * minutes)),
        Mistake("hour_off", on_dial(end - sign * 60)),
        Mistake("last_step", on_dial(time)),
    ]
    # Young pupils count hour by hour, older ones by way of the full hour.
    full = [
        stop for stop in range(time + sign, end, sign) if stop % 60 == (time % 60 if minutes >= 120 else 0)
    ]
    draw.require(len(full) > (60 < minutes < 120))
    unit, size = (Unit("h"), 60) if minutes >= 120 else (Unit("min"), 1)
    steps = [
        f"{on_dial(a)} {op} {unit(abs(b - a) // size)} = {on_dial(b)}"
        for a, b in pairwise([time, *full, end])
    ]
    if minutes < 120:
        question = Say("moved", span=str(span), later=sign > 0)
        problem = asked(question, on_dial(end), derived(f"@time {op} @span"), steps, mistakes, _face(time))
        return replace(problem, statement=Say("moved_claim"))
    # Beginners know no symbol for an hour, and count on without writing each hour down.
    question = Say("moved_hours", hours=minutes // 60, later=sign > 0)
    counted: list[str | Line] = [
        Line(steps[0], credit=Say("start_read", start=on_dial(time))),
        *(Line(step, scores=False) for step in steps[1:-1]),
        steps[-1],
    ]
    check = derived(f"@time {op} @hours * 1 h", "1 h")
    problem = asked(question, on_dial(end), check, counted, mistakes, _face(time))
    return replace(problem, statement=Say("moved_hours_claim"))


def later(draw: Draw) -> Problem:
    return _moved(draw, 1)


def earlier(draw: Draw) -> Problem:
    return _moved(draw, -1)


FORMS = tagged(
    __name__,
    [
        drill(read, parts=(3, 4), levels=["easy", "medium"], type="short_answer"),
        choice(read),
        drill(set_hands, parts=(2, 3), levels=["easy", "medium"], type="figure"),
        justify(read, levels=["medium"]),
        drill(
            afternoon,
            parts=(2, 3),
            levels=["easy", "medium"],
            grades=(2, 4),
            when=lambda pupils: pupils.country != "us",
        ),
        figure(later, levels=["medium"]),
        choice(later, levels=["medium"]),
        figure(earlier, levels=["medium", "hard"], type="word_problem"),
        justify(earlier, levels=["hard"]),
    ],
    {
        "afternoon later earlier": "BY-GS-M34-3.1-4",
        "read.drill later earlier": "EF02MA19",
    },
)
