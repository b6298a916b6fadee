"""Doubles and halves."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Counters, Table
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say, figure, gap, story, true_false
from examloom_designer.skills.arithmetic.stories import cast
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import sums_to
from examloom_designer.skills.whole_numbers.sums import step_from


def _half(draw: Draw) -> int:
    top = min(sums_to(draw.pupils), 10**4) if draw.pupils.country != "us" else 20
    if top <= 20:
        return draw.integer(2, 10)
    return (draw.integer(1, 4) * 10 + (draw.integer(0, 4) if draw.easy else draw.integer(5, 9))) * (
        top // 100
    )


def double(draw: Draw) -> Problem:
    n = _half(draw)
    return Problem(
        instruction=Say("complete"),
        prompt=Say("double", n=n),
        answer=2 * n,
        check=Value(expression="2*@n"),
        steps=[step_from(n, n)],
        mistakes=[Mistake("two_more", n + 2), Mistake("other_operation", n // 2 if n % 2 == 0 else n + 2)],
    )


def halve(draw: Draw) -> Problem:
    n = _half(draw)
    return Problem(
        instruction=Say("complete"),
        prompt=Say("halve", n=2 * n),
        answer=n,
        check=Value(expression="@n/2"),
        steps=[step_from(n, n)],
        mistakes=[Mistake("two_more", 2 * n - 2), Mistake("other_operation", 4 * n)],
    )


def either(draw: Draw) -> Problem:
    problem = draw.in_turn((double, halve))(draw)
    # A number and its double must not meet in one drill.
    half = min(value for value in (problem.answer, problem.scope()["n"]) if isinstance(value, int))
    draw.require(int(str(half).rstrip("0")) % 2 == draw.part % 2)
    return problem


def picture(draw: Draw) -> Problem:
    n = draw.integer(3, 10)
    return Problem(
        prompt=Say("draw_again"),
        figure=Counters(count=n, columns=5),
        answer=2 * n,
        check=Value(expression="2*@total", constants=("2",)),
        steps=[step_from(n, n)],
    )


def table(draw: Draw) -> Problem:
    halves = [_half(draw) for _ in range(4)]
    draw.require(len(set(halves)) == 4)
    rows = [[draw.text(Say(f"rows.{factor}")), *(draw.text(factor * n) for n in halves)] for factor in (1, 2)]
    key = Table(rows=rows, added=[(0, 3), (0, 4), (1, 1), (1, 2)])
    return Problem(
        instruction=Say("table"),
        figure=key.blank(),
        answer_figure=key,
        response="gap",
        answer=(*halves[2:], 2 * halves[0], 2 * halves[1]),
        check=Value(expression="@r2c4/2, @r2c5/2, 2*@r1c2, 2*@r1c3", constants=("2",)),
    )


def other_parts(draw: Draw) -> Problem:
    n, word = (
        draw.integer(2, 9),
        draw.in_turn(
            ("triple", "third") if draw.pupils.grade == 2 else ("third", "quarter", "fifth", "tenth")
        ),
    )
    factor = {"quarter": 4, "fifth": 5, "tenth": 10}.get(word, 3)
    given, answer, model = (n, 3 * n, "3*@n") if word == "triple" else (factor * n, n, f"@n/{factor}")
    return Problem(
        instruction=Say("complete"),
        prompt=Say(f"parts_of.{word}", n=given),
        answer=answer,
        check=Value(expression=model, constants=(str(factor),)),
        steps=[f"{factor}*{n} = {factor * n}"],
    )


def twice_as_many(draw: Draw) -> Problem:
    n, doubled = _half(draw), draw.chance()
    draw.require(not draw.hard or 3 * n <= max(20, sums_to(draw.pupils)))
    n = n if n < 100 else draw.integer(35, 99)
    known, other = (n, 2 * n) if doubled else (2 * n, n)
    told = Say(
        "twice",
        **cast(draw),
        a=known,
        doubled=doubled,
        ask=Say(f"pairs.friends.ask_{'total' if draw.hard else 'second'}"),
    )
    model = "2*@a" if doubled else "@a/2"
    if draw.hard:
        return Problem(
            prompt=told,
            answer=3 * n,
            check=Value(expression=f"@a + {model}"),
            steps=[
                step_from(n, n),
                step_from(known, other),
                Line(step_from(3 * n, -other), say=Say("proof"), scores=False),
            ],
            conclusion=Say("pairs.friends.say_total"),
        )
    return Problem(
        prompt=told,
        answer=other,
        check=Value(expression=model),
        steps=[step_from(n, n)],
        conclusion=Say("pairs.friends.say_second"),
        bloom="Analyze",
    )


FORMS = tagged(
    __name__,
    [
        gap(either, (2, 4), levels=["easy"]),
        true_false(either, levels=["easy"]),
        figure(table, levels=["medium"], bloom="Analyze"),
        gap(halve, (2, 3), levels=["medium"], bloom="Analyze"),
        story(twice_as_many, levels=["medium", "hard"]),
        figure(picture, levels=["easy"], grades=(0, 2), type="short_answer"),
        gap(
            other_parts,
            (2, 4),
            levels=["medium"],
            bloom="Analyze",
            grades=(2, 3),
            when=lambda pupils: pupils.country == "br",
        ),
    ],
    {
        "either table halve twice_as_many picture": "1.OA.C.6 BY-GS-M12-1.2-5 ENG-Y1-MD-1",
        "either table halve twice_as_many": "BY-GS-M34-1.2-2 ENG-Y1-FR-1 ENG-Y2-MD-1",
        "either table halve twice_as_many other_parts": "EF03MA09",
    },
)
