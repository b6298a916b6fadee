"""Quartiles, and reading, drawing and comparing box plots."""

from collections.abc import Sequence
from dataclasses import replace

from examloom_contracts.checks import Drawing, Truth, Value
from examloom_contracts.figures import Box, BoxPlot
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Number,
    Problem,
    Say,
    Steps,
    Task,
    Words,
    choice,
    figure,
    justify,
    story,
    task,
    terminates,
)
from examloom_designer.skills.statistics.summaries import median_line, median_of, ordering, told

_NAMES = ("minimum", "lower", "median", "upper", "maximum")


def _five(draw: Draw) -> list[int]:
    return sorted(draw.sample(range(2, 30), 5))


def _plot(title: str, *boxes: Box) -> BoxPlot:
    return BoxPlot.model_validate({"end": 30, "every": 5, "boxes": boxes, "title": title})


def _box(five: Sequence[Number], name: str = "", added: bool = False) -> Box:
    return Box.model_validate({"summary": five, "name": name, "added": added})


def _shown(draw: Draw, *summaries: list[int]) -> tuple[Say, BoxPlot]:
    about, several = Say(draw.variant("plots"), several=len(summaries) > 1), len(summaries) > 1
    names = [draw.text(Say(f"groups.c{n}")) if several else "" for n in (1, 2)]
    boxes = [_box(five, name) for five, name in zip(summaries, names, strict=False)]
    return about / "intro", _plot(draw.text(about / "axis"), *boxes)


def _width(five: list[int], inner: bool) -> Problem:
    low, high = (1, 3) if inner else (0, 4)
    return Problem(
        instruction=Say("find.iqr" if inner else "find.range"),
        answer=five[high] - five[low],
        check=Value(expression=f"@{_NAMES[high]} - @{_NAMES[low]}"),
        steps=[f"{five[high]} - {five[low]} = {five[high] - five[low]}"],
        mistakes=[
            Mistake("box_and_whiskers", five[4] - five[0] if inner else five[3] - five[1]),
            Mistake("took_median", five[2]),
            Mistake("larger_only", five[high]),
            Mistake("half_box", five[3] - five[2]),
        ],
    )


def read(draw: Draw) -> Task:
    five = _five(draw)
    stem, plot = _shown(draw, five)
    parts = [
        Problem(
            instruction=Say(f"read.{_NAMES[at]}"),
            answer=five[at],
            check=Value(expression=f"@{_NAMES[at]}"),
            steps=[Say(f"where.{_NAMES[at]}")],
        )
        for at in (2, draw.choice((1, 3)))
    ]
    return Task(stem=stem, figure=plot, parts=[*parts, _width(five, False)])


def box_width(draw: Draw) -> Problem:
    five = _five(draw)
    stem, plot = _shown(draw, five)
    return replace(_width(five, True), prompt=stem, figure=plot)


def _sample(draw: Draw) -> tuple[list[int], list[Number], Steps]:
    """An even number of values, so that it does not matter whether a half includes the median."""
    numbers = draw.sample(range(2, 30), draw.choice((8, 10)))
    ordered, half = sorted(numbers), len(numbers) // 2
    lower, upper = median_of(ordered[:half]), median_of(ordered[half:])
    draw.require(terminates(lower, 0) and terminates(upper, 0) and terminates(median_of(numbers), 0))
    halves = Line(say=Say("halves", low=lower, high=upper), credit=Say("quartiles_found"))
    five = [ordered[0], lower, median_of(numbers), upper, ordered[-1]]
    return numbers, five, [ordering(draw, numbers), median_line(numbers), halves]


def quartiles(draw: Draw) -> Problem:
    numbers, five, steps = _sample(draw)
    return Problem(
        prompt=told(draw, numbers) / "intro",
        instruction=Say("find_quartiles"),
        answer=tuple(five[1:4]),
        check=Value(expression="quartiles(@data)"),
        steps=steps,
    )


def drawn(draw: Draw) -> Problem:
    numbers, five, steps = _sample(draw)
    about = told(draw, numbers)
    key = _plot(draw.text(about / "axis"), _box(five, added=True))
    measures = ("min", "lower_quartile", "median", "upper_quartile", "max")
    return Problem(
        prompt=about / "intro",
        instruction=Say("draw_plot"),
        answer=Say("see_drawing"),
        check=Drawing(statements=tuple(f"@{n} = {m}(@data)" for n, m in zip(_NAMES, measures, strict=True))),
        steps=[*steps, Line(say=Say("box_rule"), credit=Say("box_drawn"))],
        figure=key.blank(),
        answer_figure=key,
        room=3,
    )


def how_many(draw: Draw) -> Problem:
    five, size = _five(draw), draw.integer(6, 30) * 4
    low, high = draw.choice(((1, 3), (1, 4), (0, 3), (3, 4), (0, 1)))
    stem, plot = _shown(draw, five)
    marks = "(@minimum, @lower, @median, @upper, @maximum)"
    result = size * (high - low) // 4
    return Problem(
        prompt=stem,
        instruction=Say("how_many", n=size, a=five[low], b=five[high]),
        figure=plot,
        answer=result,
        check=Value(expression=f"(position({marks}, @b) - position({marks}, @a)) / 4 * @n", constants=("4",)),
        steps=[
            Line(say=Say("quarters", sections=high - low), credit=Say("share_found")),
            f"{high - low}/4 * {size} = {result}",
        ],
        bloom="Analyze",
    )


def compared(draw: Draw) -> Problem:
    first, second = _five(draw), _five(draw)
    a, b = first[3] - first[1], second[3] - second[1]
    draw.require(abs(a - b) > 1 and first[2] != second[2])
    draw.prefer((a < b) == (first[2] > second[2]))
    stem, plot = _shown(draw, first, second)
    higher = draw.chance(0.8) == (first[2] > second[2])
    closer = draw.chance(0.6) == (a < b)
    return Problem(
        instruction=stem,
        prompt=Say("compared", higher=higher, closer=closer),
        figure=plot,
        answer=higher == (first[2] > second[2]) and closer == (a < b),
        check=Truth(
            statement=f"@median1 {'>' if higher else '<'} @median2 and "
            f"@upper1 - @lower1 {'<' if closer else '>'} @upper2 - @lower2"
        ),
        steps=[
            Line(f"{first[2]} {'>' if first[2] > second[2] else '<'} {second[2]}", say=Say("medians")),
            Line(f"{first[3]} - {first[1]} = {a}", say=Say("box_of", group=Words("A"))),
            Line(f"{second[3]} - {second[1]} = {b}", say=Say("box_of", group=Words("B"))),
            f"{a} {'<' if a < b else '>'} {b}",
        ],
    )


_ONE_SET = ["6.SP.B.4", "6.SP.B.5c", "HSS-ID.A.1", "EM13MAT407", "BY-GYM-M7-4-2"]
FORMS = [
    figure(read, levels=["easy"], codes=_ONE_SET),
    choice(box_width, levels=["easy"], codes=_ONE_SET),
    story(quartiles, levels=["medium"], codes=_ONE_SET),
    figure(drawn, levels=["medium", "hard"], codes=_ONE_SET),
    task(how_many, levels=["medium"], codes=_ONE_SET),
    justify(compared, levels=["hard"]),
]
