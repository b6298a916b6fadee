"""Rows of shapes that repeat, and figures that grow."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Counters, Row, Table
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say, Words, choice, drill, figure, task
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import reach
from examloom_designer.skills.whole_numbers.sums import step_from

_SHAPES = "●▲■○△◆"


def _row(draw: Draw) -> tuple[str, list[str]]:
    """The part that repeats, and a row that shows it more than twice."""
    form = draw.choice(("ab", "abc", "aab", "abb") if draw.easy else ("abc", "aabb", "abac", "abbc"))
    shapes = dict(zip("abc", draw.sample(_SHAPES, 3), strict=True))
    unit = "".join(shapes[letter] for letter in form)
    return unit, list((unit * 6)[: max(8, 2 * len(unit) + 3)])


def _shown(row: list[str], hidden: list[int]) -> tuple[Table, str]:
    cells = ", ".join(f"@r1c{at}" for at in range(1, len(row) + 1))
    return Table(rows=[row], added=[(0, at) for at in hidden]), f"({cells})"


def _repeats(unit: str) -> Say:
    return Say("unit", unit=Words(" ".join(unit)))


def repeating(draw: Draw) -> Problem:
    unit, row = _row(draw)
    hidden = (
        [len(row) - 2, len(row) - 1] if draw.easy else [draw.integer(len(unit), len(unit) + 2), len(row) - 2]
    )
    key, cells = _shown(row, hidden)
    return Problem(
        instruction=Say("draw_missing"),
        figure=key.blank(),
        answer_figure=key,
        answer=tuple(Words(row[at]) for at in hidden),
        response="gap",
        check=Value(expression=f"missing_terms({cells})"),
        steps=[_repeats(unit)],
    )


def next_shape(draw: Draw) -> Problem:
    unit, row = _row(draw)
    key, cells = _shown(row, [len(row) - 1])
    others = sorted(set(unit) | set(draw.sample(_SHAPES, 2)))
    return Problem(
        prompt=Say("next_shape"),
        figure=key.blank(),
        answer=Words(row[-1]),
        check=Value(expression=f"missing_terms({cells})"),
        steps=[_repeats(unit)],
        mistakes=[Mistake("out_of_turn", Words(shape)) for shape in others if shape != row[-1]],
    )


def far_shape(draw: Draw) -> Problem:
    unit, row = _row(draw)
    place = draw.integer(14, 19) if draw.pupils.grade < 3 else draw.integer(22, 39)
    table, cells = _shown(row, [])
    size, rest = len(unit), (place - 1) % len(unit) + 1
    ends = ", ".join(map(str, range(size, place, size)))
    return Problem(
        prompt=Say("far_shape", place=place),
        figure=table,
        answer=Words(unit[rest - 1]),
        check=Value(expression=f"pattern_term({cells}, @place)"),
        steps=[
            Line(str(size), say=Say("unit_size"), credit=_repeats(unit)),
            Line(ends, say=Say("unit_ends")),
            Line(f"{place - rest} + {rest} = {place}", say=Say("place_in_unit", rest=rest)),
        ],
    )


def growing(draw: Draw) -> Problem:
    width, extra = draw.integer(2, 3 if reach(draw.pupils) == 20 else 5), draw.integer(0, 4)
    place = 4 if not draw.hard else 5 if draw.pupils.grade < 3 else draw.integer(7, 12)
    counts = [width * at + extra for at in range(1, place + 1)]
    shown = Row(figures=[Counters(count=count, columns=width) for count in counts[:3]], lettered=False)
    more = counts[-1] - counts[2]
    onward = (
        [step_from(count, width) for count in counts[2:-1]]
        if place < 6
        else [f"{place - 3}*{width} = {more}", step_from(counts[2], more)]
    )
    return Problem(
        prompt=Say("growing", place=place),
        figure=shown,
        answer=counts[-1],
        check=Value(expression="pattern_term((@A_total, @B_total, @C_total), @place)"),
        steps=[f"{counts[1]} - {counts[0]} = {width}", *onward],
        mistakes=[Mistake("one_short", counts[-2]), Mistake("by_ones", counts[2] + place - 3)],
    )


FORMS = tagged(
    __name__,
    [
        drill(repeating, (2, 2), type="figure", levels=["easy"], grades=(1, 3)),
        drill(
            repeating, (2, 2), type="figure", levels=["medium"], bloom="Analyze", name="inner_shapes.drill"
        ),
        choice(next_shape, levels=["easy"]),
        task(far_shape, levels=["hard"]),
        figure(growing, levels=["medium"], bloom="Analyze"),
        figure(growing, levels=["hard"], name="far_figure.figure"),
    ],
    {
        "growing far_figure": "3.OA.D.9 BY-GS-M12-1.2-7 BY-GS-M34-1.2-9 EF03MA10",
        "repeating inner_shapes next_shape far_shape": "BY-GS-M34-2.4-2 EF02MA10",
    },
)
