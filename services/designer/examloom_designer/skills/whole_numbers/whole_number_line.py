"""Whole numbers on a number line."""

from examloom_contracts.checks import Drawing, Value
from examloom_contracts.figures import Jump, Marker, NumberLine
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say, choice, figure, task
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import reach
from examloom_designer.skills.whole_numbers.sums import step_from


def _scale(draw: Draw, steps: tuple[int, ...] = (1,)) -> tuple[int, int]:
    """The start and the step of a line of ten steps."""
    top = reach(draw.pupils)
    if top == 10:
        return 0, 1
    if top == 20 or draw.pupils.grade == 0:
        return (draw.integer(0, 10), 1) if 1 in steps else (0, 2)
    step = draw.choice(steps) * 10 ** draw.integer(max(0, len(str(top)) - 5), len(str(top)) - 3)
    return 10 * step * draw.integer(0, min(9, top // (10 * step) - 1)), step


def _line(start: int, step: int, markers: list[Marker], numbered: tuple[int, ...] = (0, 5, 10)) -> NumberLine:
    return NumberLine(
        start=start,
        end=start + 10 * step,
        step=step,
        markers=markers,
        numbered=[start + at * step for at in numbered],
    )


def _marked(draw: Draw) -> tuple[int, int, list[int]]:
    start, step = _scale(draw, (1,) if draw.easy else (1, 2, 5))
    return start, step, [start + at * step for at in sorted(draw.sample((1, 2, 3, 4, 6, 7, 8, 9), 3))]


def read_off(draw: Draw) -> Problem:
    start, step, numbers = _marked(draw)
    markers = [Marker(at=n, label=letter) for n, letter in zip(numbers, "ABC", strict=True)]
    return Problem(
        instruction=Say("read_off"),
        prompt=Say("letters"),
        answer=tuple(numbers),
        check=Value(expression="@A, @B, @C"),
        figure=_line(start, step, markers, (0, 5, 10) if draw.easy else (0, 10)),
        steps=[Say("tick", step=step)],
    )


def which_number(draw: Draw) -> Problem:
    start, step, numbers = _marked(draw)
    n = draw.choice(numbers)
    ticks = (n - start) // step
    return Problem(
        prompt=Say("which_number"),
        figure=_line(start, step, [Marker(at=n, label="A")]),
        answer=n,
        check=Value(expression="@A"),
        steps=[Say("tick", step=step)],
        mistakes=[
            Mistake("by_ones", start + ticks),
            Mistake("one_over", n + step),
            Mistake("one_short", n - step),
            Mistake("wrong_way", start + (10 - ticks) * step),
        ],
    )


def mark(draw: Draw) -> Problem:
    start, step, numbers = _marked(draw)
    a, b, c = draw.shuffled(numbers)
    key = _line(start, step, [Marker(at=n, label=str(n), added=True) for n in (a, b, c)])
    return Problem(
        instruction=Say("mark", a=a, b=b, c=c),
        figure=key.blank(),
        answer_figure=key,
        answer=(a, b, c),
        check=Drawing(statements=("@marker1 = @a", "@marker2 = @b", "@marker3 = @c")),
        steps=[Line(say=Say("placed", n=n), credit=Say("placed", n=n)) for n in (a, b, c)],
    )


def halfway(draw: Draw) -> Problem:
    start, step = _scale(draw)
    half, low = draw.integer(2, 4) * step, start + draw.integer(1, 2) * step
    line = NumberLine(
        start=low,
        end=low + 2 * half,
        step=half,
        numbered=[low, low + 2 * half],
        markers=[Marker(at=low + half, label="A")],
    )
    return Problem(
        instruction=Say("halfway"),
        figure=line,
        answer=low + half,
        check=Value(expression="(@start + @end)/2", constants=("2",)),
        steps=[
            f"{low + 2 * half} - {low} = {2 * half}",
            f"{half} + {half} = {2 * half}",
            step_from(low, half),
        ],
    )


def unknown_scale(draw: Draw) -> Problem:
    start, step = _scale(draw, (2, 5))
    first = draw.integer(1, 2)
    at, known = first + draw.integer(5, 8), start + (first + 2) * step
    return Problem(
        instruction=Say("unknown_scale"),
        figure=_line(start, step, [Marker(at=start + at * step, label="A")], (first, first + 2)),
        answer=start + at * step,
        check=Value(expression="@A"),
        steps=[
            f"{known} - {known - 2 * step} = {2 * step}",
            Line(f"{step} + {step} = {2 * step}", say=Say("tick", step=step)),
            step_from(known, (at - first - 2) * step),
        ],
    )


def jumps(draw: Draw) -> Problem:
    start, step = _scale(draw)
    a, b = (start + at * step for at in draw.sample(range(1, 10), 2))
    draw.require(abs(a - b) > step and max(a, b) <= (100 if draw.pupils.country == "us" else 10**4))
    line = NumberLine(start=start, end=start + 10 * step, step=step, every=1, jumps=[Jump(start=a, end=b)])
    return Problem(
        instruction=Say("jumps"),
        prompt=Say("jump_sum", rising=b > a),
        figure=line,
        answer=(a, abs(b - a), b),
        check=Value(expression="@from, abs(@jump), @to"),
        steps=[step_from(a, b - a)],
    )


FORMS = tagged(
    __name__,
    [
        figure(read_off, levels=["easy"], type="fill_blank"),
        figure(read_off, levels=["medium"], bloom="Analyze", name="few_numbers.figure"),
        choice(which_number, levels=["easy"]),
        figure(mark, levels=["medium"]),
        task(halfway, levels=["medium"]),
        task(unknown_scale, levels=["hard"]),
        figure(jumps, levels=["easy"], grades=(0, 3), type="calculation"),
    ],
    {
        "read_off few_numbers which_number mark halfway unknown_scale": (
            "BY-GS-M34-1.1-1 BY-GYM-M5-1.1-3 EF01MA05 EF06MA01 ENG-Y3-NPV-4 ENG-Y4-NPV-6"
        ),
    },
)
