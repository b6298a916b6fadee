"""Completing and reading two-way tables and Venn diagrams."""

from fractions import Fraction

from examloom_contracts.checks import Drawing, Solutions, Truth, Value
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say, Task, choice, figure, justify, story
from examloom_designer.skills.probability.devices import share
from examloom_designer.skills.statistics.crossed import crossed


def completed(draw: Draw) -> Problem:
    data = crossed(draw)
    steps = [
        f"{data.a} - {data.both} = {data.only_a}",
        f"{data.b} - {data.both} = {data.only_b}",
        f"{data.size} - {data.a} = {data.size - data.a}",
        f"{data.size - data.a} - {data.only_b} = {data.neither}",
    ]
    key = data.table(draw, [(0, 2), (1, 1), (1, 3), (1, 2)][: 2 if draw.easy else 4])
    rows = (f"@r{n}c2 + @r{n}c3 = @r{n}c4" for n in (1, 2, 3))
    columns = (f"@r1c{n} + @r2c{n} = @r3c{n}" for n in (2, 3, 4))
    return Problem(
        instruction=Say("fill_in"),
        answer=Say("see_table"),
        check=Drawing(statements=(*rows, *columns)),
        steps=[Line(step, credit=Say("rubric.step", step=step)) for step in steps[: 2 if draw.easy else 4]],
        figure=key.blank(),
        answer_figure=key,
    )


def joint(draw: Draw) -> Problem:
    data = crossed(draw)
    return Problem(
        prompt=Say("surveyed"),
        instruction=data.say("joint"),
        figure=data.table(draw),
        answer=Fraction(data.only_a, data.size),
        check=Value(expression="@r1c3 / @r3c4"),
        steps=[share(data.only_a, data.size)],
        mistakes=[
            Mistake("wrong_whole", Fraction(data.only_a, data.a)),
            Mistake("wrong_cell", Fraction(data.only_b, data.size)),
            Mistake("wrong_cell", Fraction(data.both, data.size)),
            Mistake("margin", Fraction(data.a, data.size)),
        ],
    )


def venn(draw: Draw) -> Task:
    data = crossed(draw)
    either = data.size - data.neither
    in_a = Problem(
        instruction=data.say("in_a"),
        answer=data.a,
        check=Value(expression="@note1 + @note2"),
        steps=[f"{data.only_a} + {data.both} = {data.a}"],
    )
    chance = Problem(
        instruction=data.say("either"),
        answer=Fraction(either, data.size),
        check=Value(expression="1 - @note4 / (@note1 + @note2 + @note3 + @note4)"),
        steps=[
            f"{data.a} + {data.only_b} = {either}",
            f"{either} + {data.neither} = {data.size}",
            share(either, data.size),
        ],
    )
    parts = [in_a] if draw.easy else [in_a, chance]
    return Task(
        stem=data.say("venn"), figure=data.venn(), parts=parts, bloom=None if draw.easy else "Analyze"
    )


def either(draw: Draw) -> Problem:
    data = crossed(draw)
    some = data.size - data.neither
    return Problem(
        prompt=Say("surveyed"),
        instruction=data.say("either"),
        figure=data.table(draw),
        answer=Fraction(some, data.size),
        check=Value(expression="1 - @r2c3 / @r3c4"),
        steps=[f"{data.a} + {data.b} - {data.both} = {some}", share(some, data.size)],
        mistakes=[Mistake("counted_twice", Fraction(data.a + data.b, data.size))],
    )


def overlap(draw: Draw) -> Problem:
    data = crossed(draw)
    some = data.size - data.neither
    return Problem(
        prompt=data.say("overlap", n=data.size, m=data.a, k=data.b, rest=data.neither),
        answer=data.both,
        check=Solutions(statements=("@m + @k - x + @rest = @n",)),
        steps=[
            f"{data.size} - {data.neither} = {some}",
            f"{data.a} + {data.b} = {data.a + data.b}",
            f"{data.a + data.b} - {some} = {data.both}",
        ],
        conclusion=Say("both_true"),
    )


def associated(draw: Draw) -> Problem:
    data = crossed(draw)
    rest = data.size - data.a
    one, other = data.both * 100 // data.a, data.only_b * 100 // rest
    draw.require(one != other)
    return Problem(
        instruction=Say("surveyed"),
        prompt=data.say("associated"),
        figure=data.table(draw),
        answer=one > other,
        check=Truth(statement="@r1c2 / @r1c4 > @r2c2 / @r2c4"),
        steps=[
            f"{data.both}/{data.a} = {one} %",
            f"{data.only_b}/{rest} = {other} %",
            f"{one} % {'>' if one > other else '<'} {other} %",
        ],
    )


_EVENTS = ["HSS-CP.A.1", "HSS-CP.B.7", "BY-GYM-M9-3-1", "BY-GYM-M9-3-2", "ENG-KS3-P-3"]
_TABLES = ["8.SP.A.4", "HSS-ID.B.5", "HSS-CP.A.4", "BY-GYM-M9-3-1", "BY-GYM-M9-3-2", "ENG-KS3-P-3"]
FORMS = [
    figure(completed, levels=["easy", "medium"], codes=_TABLES),
    choice(joint, levels=["easy"], codes=_TABLES),
    figure(venn, levels=["easy", "medium"], codes=_EVENTS),
    story(either, levels=["medium"], codes=_EVENTS),
    story(overlap, levels=["medium", "hard"], codes=[*_TABLES, "HSS-CP.B.7"]),
    justify(associated, codes=_TABLES),
]
