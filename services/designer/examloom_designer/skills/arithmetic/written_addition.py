"""Adding in columns."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Written
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say, choice, drill, figure, story, task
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


def three_addends(draw: Draw) -> Problem:
    """One addend is shorter, so that the places must be lined up."""
    a, b = column_numbers(draw)
    c = draw.integer(b // 20, b // 10) + 11
    total, addends = a + b + c, draw.shuffled((a, b, c))
    draw.require(total < sums_to(draw.pupils) and c % 10 and len(str(c)) < len(str(b)))
    term = " + ".join(map(str, addends))
    return Problem(
        instruction=Say("line_up"),
        prompt=term,
        answer=total,
        check=Value(expression="@prompt"),
        steps=[Line(say=Say("columns.by_place"), credit=Say("columns.method")), f"{term} = {total}"],
        mistakes=[Mistake("not_lined_up", a + b + 10 * c)],
        answer_figure=Written.worked("+", *addends),
        response="work",
    )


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
        drill(three_addends, (2, 2), levels=["medium"], bloom="Analyze"),
        when=lambda pupils: sums_to(pupils) >= 1000,
    ),
    {
        "on_squares everyday missing_digits two_steps": "ENG-Y6-ASMD-7",
    },
)
