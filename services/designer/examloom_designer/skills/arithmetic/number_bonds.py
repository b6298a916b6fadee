"""Splitting a number into two parts."""

from examloom_contracts.checks import Solutions, Value
from examloom_contracts.figures import Counters, Table
from examloom_designer.kit import Draw, Mistake, Problem, Say, choice, figure, gap, select, story, task
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import sums_to
from examloom_designer.skills.whole_numbers.sums import boxed, step_from


def _whole(draw: Draw) -> tuple[int, int]:
    """The whole, and the unit that its parts count."""
    top = sums_to(draw.pupils)
    if top > 20 and draw.chance(0.4):
        return 100, 10 if draw.easy else 5
    return (
        draw.integer(6, 10)
        if top == 10 or (draw.easy and top == 20)
        else draw.choice((10, 12, 13, 14, 15, 16, 20, 20))
    ), 1


def _split(draw: Draw) -> tuple[int, int]:
    whole, unit = _whole(draw)
    return whole, unit * draw.integer(1, whole // unit - 1)


def other_part(draw: Draw) -> Problem:
    whole, part = _split(draw)
    mistakes = [
        Mistake("other_operation", whole + part),
        Mistake("count_short", whole - part + 1),
        Mistake("part_repeated", part),
    ]
    return boxed(
        draw.in_turn((f"{part} + ? = {whole}", f"{whole} = {part} + ?")), whole - part, mistakes=mistakes
    )


def fill_frame(draw: Draw) -> Problem:
    whole = 10 if draw.part == 0 or sums_to(draw.pupils) == 10 else 20
    count = draw.integer(whole - 8, whole - 1)
    return Problem(
        instruction=Say("fill_frame"),
        prompt=Say("up_to", whole=whole),
        figure=Counters(layout="ten_frame", count=count),
        answer=(count, whole - count),
        check=Value(expression="@count, @whole - @count"),
        steps=[step_from(count, whole - count)],
    )


def house(draw: Draw) -> Problem:
    whole, unit = _whole(draw)
    parts = [unit * n for n in draw.sample(range(1, whole // unit), 4)]
    hidden = [1, 1, 0, 0] if not draw.easy else [1] * 4
    key = Table(
        rows=[[draw.text(n) for n in (part, whole - part)] for part in parts], added=list(enumerate(hidden))
    )
    return Problem(
        instruction=Say("house", whole=whole),
        figure=key.blank(),
        answer_figure=key,
        response="gap",
        answer=tuple(whole - part if side else part for part, side in zip(parts, hidden, strict=True)),
        check=Value(
            expression=", ".join(f"@whole - @r{row}c{2 - side}" for row, side in enumerate(hidden, 1))
        ),
        steps=[Say("each_row")],
    )


def pairs(draw: Draw) -> Problem:
    whole, unit = _whole(draw)
    a, b, c, d, e = (unit * n for n in draw.sample(range(1, whole // unit), 5))
    draw.require(whole - d > unit)
    return Problem(
        prompt=Say("pairs", whole=whole),
        answer=f"{a} + {whole - a}",
        also_right=[f"{b} + {whole - b}", f"{c} + {whole - c}"],
        check=Value(expression="@whole", form="term"),
        steps=[step_from(a, whole - a)],
        mistakes=[
            Mistake("too_little", f"{d} + {whole - d - unit}"),
            Mistake("too_much", f"{e} + {whole - e + unit}"),
        ],
    )


def hidden(draw: Draw) -> Problem:
    whole, part = _split(draw)
    draw.require(whole <= 20 and 1 < part < whole - 1)
    return Problem(
        prompt=Say("hidden", who=draw.person(), whole=whole),
        figure=Counters(count=part, columns=5),
        answer=whole - part,
        check=Value(expression="@whole - @total"),
        steps=[step_from(part, whole - part)],
        conclusion=Say("hidden_answer"),
    )


def riddle(draw: Draw) -> Problem:
    small, more = (
        draw.integer(2, 4 if sums_to(draw.pupils) == 10 else 8),
        draw.integer(1, 2 if sums_to(draw.pupils) == 10 else 4),
    )
    whole = 2 * small + more
    return Problem(
        prompt=Say("riddle", who=draw.person(), whole=whole, more=more),
        answer=(small + more, small),
        check=Solutions(statements=("x + y = @whole", "x = y + @more"), unknowns=("x", "y")),
        steps=[step_from(whole, -more), step_from(small, small), step_from(small, more)],
    )


FORMS = tagged(
    __name__,
    [
        gap(other_part, (3, 4), levels=["easy"]),
        choice(other_part, levels=["easy"]),
        gap(fill_frame, (2, 2), levels=["easy"], type="figure", grades=(0, 2)),
        figure(house, levels=["medium"], bloom="Analyze"),
        select(pairs, levels=["medium"]),
        story(hidden, levels=["medium"], bloom="Analyze"),
        task(riddle, levels=["hard"]),
    ],
    {
        "other_part house pairs hidden riddle": "EF03MA03",
        "fill_frame": "K.OA.A.4",
    },
)
