"""Adding in columns."""

from examloom_designer.kit import Draw, Mistake, Problem, choice, drill, figure, story, task
from examloom_designer.skills.arithmetic import stories
from examloom_designer.skills.arithmetic.in_columns import InColumns, column_numbers
from examloom_designer.skills.measures.posing import only
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import places_of, sums_to


def _working(a: int, b: int) -> list[str]:
    lines = []
    for _, place in reversed(places_of(max(a, b))):
        digits = [a // place % 10, b // place % 10, *[1] * (a % place + b % place >= place)]
        lines.append(f"{' + '.join(map(str, digits))} = {sum(digits)}")
    return lines


def _mistakes(a: int, b: int) -> list[Mistake]:
    carried = [place for _, place in places_of(a + b) if a % place + b % place >= place]
    return [
        Mistake("carry_lost", a + b - sum(carried)),
        Mistake("carry_misplaced", a + b + 9 * carried[-1]),
        Mistake("other_operation", abs(a - b)),
    ]


_METHOD = InColumns("+", column_numbers, _working, _mistakes)


def everyday(draw: Draw) -> Problem:
    a, b = column_numbers(draw)
    told = draw.choice(
        (stories.changed(draw, a, b), stories.together(draw, a, b), stories.compared(draw, a, b))
    )
    return _METHOD.written_out(told, a, b)


def two_steps(draw: Draw) -> Problem:
    a, b = column_numbers(draw)
    known, more = a // 2, b // 5
    told = stories.compared_total(draw, known, more)
    return _METHOD.written_out(told, known, known + more, before=told.steps[:1])


FORMS = tagged(
    __name__,
    only(
        drill(_METHOD.on_squares, (2, 4), levels=["easy"]),
        choice(_METHOD.result, levels=["easy"]),
        task(_METHOD.estimated, levels=["medium"], type="calculation"),
        story(everyday, levels=["medium"]),
        figure(_METHOD.missing_digits, levels=["hard"]),
        task(_METHOD.flawed, levels=["hard"], type="error_analysis"),
        story(two_steps, levels=["medium"]),
        when=lambda pupils: sums_to(pupils) >= 1000,
    ),
    {
        "on_squares everyday missing_digits two_steps": "ENG-Y6-ASMD-7",
    },
)
