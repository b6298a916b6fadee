"""Subtracting in columns."""

from dataclasses import replace

from examloom_designer.kit import Draw, Mistake, Problem, choice, drill, figure, story, task
from examloom_designer.skills.arithmetic import stories
from examloom_designer.skills.arithmetic.in_columns import InColumns, column_numbers
from examloom_designer.skills.measures.posing import only
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import places_of, sums_to


def _operands(draw: Draw) -> tuple[int, int]:
    a, b = column_numbers(draw)
    return a + b, b


def _working(a: int, b: int) -> list[str]:
    lines = []
    for _, place in reversed(places_of(a)):
        taken = [b // place % 10, *[1] * (a % place < b % place)]
        digit = (a - b) // place % 10
        lines.append(f"{' - '.join(map(str, (digit + sum(taken), *taken)))} = {digit}")
    return lines


def _mistakes(a: int, b: int) -> list[Mistake]:
    flipped = sum(abs(digit - b // place % 10) * place for digit, place in places_of(a))
    borrowed = [place for _, place in places_of(a) if a % place < b % place]
    return [
        Mistake("smaller_from_larger", flipped),
        Mistake("carry_lost", a - b + borrowed[-1]),
        Mistake("taken_twice", a - b - borrowed[-1]),
    ]


_METHOD = InColumns("-", _operands, _working, _mistakes)


def everyday(draw: Draw) -> Problem:
    a, b = _operands(draw)
    told = stories.difference(draw, a, b) if draw.chance() else stories.changed(draw, a, -b)
    return _METHOD.written_out(told, a, b)


def two_steps(draw: Draw) -> Problem:
    a, b = column_numbers(draw)
    loss = draw.integer(a // 2, a)
    draw.require(any((a + b) % place < loss % place for _, place in places_of(a + b)))
    told = replace(
        stories.changed_twice(draw, a, b, loss, backwards=draw.hard), bloom="Analyze" if draw.hard else None
    )
    return _METHOD.written_out(told, a + b, b if draw.hard else loss, before=told.steps[:1])


FORMS = tagged(
    __name__,
    only(
        drill(_METHOD.on_squares, (2, 4), levels=["easy"]),
        choice(_METHOD.result, levels=["easy"]),
        task(_METHOD.estimated, levels=["medium"], type="calculation"),
        task(_METHOD.checked, levels=["medium"], type="calculation"),
        story(everyday, levels=["medium"]),
        figure(_METHOD.missing_digits, levels=["hard"]),
        task(_METHOD.flawed, levels=["hard"], type="error_analysis"),
        story(two_steps, levels=["medium", "hard"]),
        when=lambda pupils: sums_to(pupils) >= 1000,
    ),
    {
        "on_squares everyday missing_digits two_steps": "ENG-Y6-ASMD-7",
    },
)
