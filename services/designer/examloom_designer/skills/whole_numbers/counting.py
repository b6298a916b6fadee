"""Counting things, counting on and back, and a number's neighbours."""

from dataclasses import replace

from examloom_contracts.checks import Value
from examloom_contracts.figures import Counters, Table
from examloom_designer.kit import Draw, Mistake, Problem, Pupils, Say, choice, drill, figure, gap, story
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import numeral, reach
from examloom_designer.skills.whole_numbers.sums import step_from, with_boxes

_PLACES = (10, 100, 1000, 10_000)


def _steps(pupils: Pupils) -> tuple[int, ...]:
    if reach(pupils) > 10_000:
        return (100, 1000, 10_000)
    if pupils.country == "uk":
        return ((2, 5, 10), (2, 3, 5, 10), (4, 8, 50, 100), (6, 7, 9, 25, 1000))[pupils.grade]
    if pupils.country == "us" and pupils.grade <= 1:
        return (1,)
    return (1, 2) if reach(pupils) == 20 else (2, 5, 10) if reach(pupils) == 100 else (5, 10, 100)


def _counted(draw: Draw, length: int, rising: bool, step: int = 0) -> list[int]:
    step, top = step or draw.in_turn(_steps(draw.pupils)), reach(draw.pupils)
    start = step * draw.integer(1, top // step - length if step in (1, 2, 5, *_PLACES) else 8)
    start += draw.integer(0, step - 1) if step in _PLACES and not draw.easy else 0
    terms = [start + step * at for at in range(length)]
    return terms if rising else terms[::-1]


def _rule(terms: list[int]) -> Say:
    return Say("each_time", step=abs(terms[1] - terms[0]), rising=terms[1] > terms[0])


def how_many(draw: Draw) -> Problem:
    few = reach(draw.pupils) == 20 or draw.pupils.grade == 0 or draw.part == 0
    count = draw.integer(6, 19, without=[10]) if few else draw.integer(23, 49, without=[30, 40])
    whole = 5 if count < 10 else count // 10 * 10
    return Problem(
        instruction=Say("how_many"),
        figure=Counters(layout="ten_frame", count=count),
        answer=count,
        check=Value(expression="@total"),
        steps=[f"{whole} + {count - whole} = {count}"],
        mistakes=[
            Mistake("one_short", count - 1),
            Mistake("one_over", count + 1),
            Mistake("row_missed", count - 5),
            Mistake("empty_counted", count + -count % 10),
        ],
    )


def neighbours(draw: Draw) -> Problem:
    top = reach(draw.pupils)
    n = draw.integer(2, top - 1)
    if top > 20 and draw.part % 2:
        n = 10 ** draw.integer(1, len(str(top)) - 2) * draw.integer(2, 9) - draw.integer(0, 1)
    return Problem(
        instruction=Say("neighbours"),
        prompt=Say("between", n=n),
        answer=(n - 1, n + 1),
        check=Value(expression="@n - 1, @n + 1"),
        steps=[f"{n - 1} < {n} < {n + 1}"],
    )


def round_neighbours(draw: Draw) -> Problem:
    n = numeral(draw)
    step = 10 if n < 100 else 100 if n < 10_000 else 1000
    below = n // step * step
    return Problem(
        instruction=Say(f"round_neighbours.{step}"),
        prompt=Say("between", n=n),
        answer=(below, below + step),
        check=Value(expression=f"floor(@n/{step})*{step}, ceil(@n/{step})*{step}", constants=(str(step),)),
        steps=[f"{below} < {n} < {below + step}"],
    )


def count_on(draw: Draw) -> Problem:
    terms = _counted(draw, 5, rising=draw.part != 1)
    return with_boxes(terms, (3, 4), Say("count_on"), [_rule(terms)])


def fill_in(draw: Draw) -> Problem:
    terms = _counted(draw, 5, rising=draw.part % 2 == 0)
    return with_boxes(terms, (0, draw.integer(3, 4)), Say("fill_in"), [_rule(terms)])


def next_number(draw: Draw) -> Problem:
    terms = _counted(draw, 5, rising=draw.easy)
    last, step = terms[3], terms[1] - terms[0]
    mistakes = [
        Mistake("by_ones", last + step // abs(step)),
        Mistake("one_over", last + 2 * step),
        Mistake("wrong_way", last - step),
        Mistake("one_short", last),
    ]
    return replace(with_boxes(terms, [4], Say("next_number"), [_rule(terms)]), mistakes=mistakes)


def hundred_square(draw: Draw) -> Problem:
    n = 10 * draw.integer(1, 8) + draw.integer(2, 9)
    around = (n - 10, n - 1, n + 1, n + 10)
    above, left, right, below = map(draw.text, around)
    rows = [["", above, ""], [left, draw.text(n), right], ["", below, ""]]
    key = Table(rows=rows, added=[(0, 1), (1, 0), (1, 2), (2, 1)])
    return Problem(
        instruction=Say("hundred_square"),
        figure=key.blank(),
        answer_figure=key,
        answer=around,
        response="gap",
        check=Value(expression="@r2c2 - 10, @r2c2 - 1, @r2c2 + 1, @r2c2 + 10", constants=("10",)),
        steps=[Say("square_rule")],
    )


def queue(draw: Draw) -> Problem:
    ahead, behind = (draw.integer(2, 4 if draw.pupils.grade == 0 else 9) for _ in range(2))
    return Problem(
        prompt=Say("queue", who=draw.person(), ahead=ahead, behind=behind),
        answer=ahead + 1 + behind,
        check=Value(expression="@ahead + 1 + @behind"),
        steps=[step_from(ahead, 1), step_from(ahead + 1, behind)],
        mistakes=[Mistake("self_missed", ahead + behind)],
        conclusion=Say("queue_answer"),
    )


def hops(draw: Draw) -> Problem:
    rising, times = draw.chance(), 3
    terms = _counted(draw, times + 1, rising, max(2, draw.choice(_steps(draw.pupils))))
    step = terms[1] - terms[0]
    return Problem(
        prompt=Say("hops", step=abs(step), times=times, end=terms[-1], rising=rising),
        answer=terms[0],
        check=Value(expression=f"@end {'-' if rising else '+'} @times*@step"),
        steps=[step_from(term, -step) for term in terms[:0:-1]],
        mistakes=[Mistake("wrong_way", terms[-1] + times * step), Mistake("one_short", terms[1])],
        conclusion=Say("hops_answer"),
    )


FORMS = tagged(
    __name__,
    [
        drill(how_many, (2, 2), levels=["easy"], grades=(0, 2), type="figure"),
        choice(how_many, levels=["easy"], grades=(0, 2)),
        gap(neighbours, (2, 3), levels=["easy"]),
        gap(round_neighbours, (2, 3), levels=["medium"], bloom="Analyze", grades=(2, 4)),
        gap(count_on, (2, 3), levels=["easy"]),
        gap(fill_in, (2, 3), levels=["medium"], bloom="Analyze"),
        choice(next_number, levels=["easy"]),
        choice(next_number, levels=["medium"], bloom="Analyze", name="counting_back.choice"),
        story(hops, levels=["hard"]),
        figure(hundred_square, levels=["medium"], bloom="Analyze", when=lambda pupils: reach(pupils) == 100),
        story(queue, levels=["medium", "hard"], grades=(0, 2)),
    ],
    {
        "how_many neighbours count_on fill_in next_number counting_back hops hundred_square": "1.NBT.A.1",
        "neighbours count_on fill_in next_number counting_back hops": "2.NBT.A.2 K.CC.A.2",
        "neighbours round_neighbours count_on fill_in next_number counting_back hops hundred_square queue": (
            "BY-GS-M12-1.1-2"
        ),
        "how_many": "BY-GS-M12-1.1-3 BY-GS-M12-1.1-5 EF01MA02 K.CC.A.3 K.CC.B.5",
        "neighbours round_neighbours count_on fill_in next_number counting_back hops": "BY-GS-M34-1.1-1",
        "queue": "EF01MA01",
        "how_many hundred_square": "EF01MA04",
        "count_on fill_in next_number counting_back hops": (
            "EF01MA10 EF02MA09 ENG-Y3-NPV-1 ENG-Y4-NPV-1 ENG-Y5-NPV-2 K.CC.A.1"
        ),
        "count_on fill_in next_number counting_back hops hundred_square queue": "ENG-Y1-NPV-1",
        "how_many count_on fill_in next_number counting_back hops": "ENG-Y1-NPV-2",
        "neighbours": "ENG-Y1-NPV-3 K.CC.B.4c",
        "count_on fill_in next_number counting_back hops hundred_square": "ENG-Y2-NPV-1",
        "how_many queue": "K.CC.B.4",
    },
)
