"""Rounding whole numbers to a given place."""

from dataclasses import replace

from examloom_contracts.checks import Condition, Value
from examloom_contracts.figures import Table
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Pupils,
    Say,
    Steps,
    choice,
    figure,
    gap,
    justify,
    select,
    story,
    task,
    true_false,
)
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import numeral, reach, rounded_to


def _places(pupils: Pupils) -> tuple[int, ...]:
    top = reach(pupils)
    return (10, 100) if top <= 1000 else (10, 100, 1000) if top == 10_000 else (100, 1000, 10_000)


def _number(draw: Draw) -> int:
    return numeral(draw, min(reach(draw.pupils), 10**6))


def _reason(n: int, step: int, credit: Say | None = None) -> Steps:
    below, digit = n // step * step, n // (step // 10) % 10
    decided = Line(say=Say("decides", digit=digit, up=digit >= 5), credit=credit)
    return [Line(f"{below} < {n} < {below + step}", scores=False), decided]


def _rounding(n: int, step: int) -> Problem:
    result, below = rounded_to(n, step), n // step * step
    return Problem(
        prompt=Say("round_it", n=n, place=Say(f"places.{step}")),
        statement=Say("claim_rounded"),
        answer=result,
        check=Value(expression=f"round_to(@n, {step})", constants=(str(step),)),
        steps=_reason(n, step),
        mistakes=[
            Mistake("wrong_direction", 2 * below + step - result),
            Mistake("wrong_place", rounded_to(n, step * 10) or result),
            Mistake("wrong_place", rounded_to(n, step // 10)),
            Mistake("rest_kept", result + n % (step // 10)),
        ],
    )


def one_number(draw: Draw) -> Problem:
    return _rounding(_number(draw), draw.in_turn(_places(draw.pupils)))


def to_a_place(draw: Draw) -> Problem:
    n, step = _number(draw), draw.in_turn(_places(draw.pupils))
    if not draw.easy:
        # Rounding up from a nine changes the next place too.
        n += (9 - n // step % 10) * step
    return replace(
        _rounding(n, step),
        instruction=Say("round_as_told"),
        prompt=Say("rounded_gap", n=n, place=Say(f"places.{step}")),
    )


def several_places(draw: Draw) -> Problem:
    numbers, steps = (_number(draw), _number(draw)), _places(draw.pupils)[-2:]
    draw.require(rounded_to(numbers[0], steps[-1]) != rounded_to(numbers[1], steps[-1]))
    key = Table(
        header=[draw.text(Say("number")), *(draw.text(Say(f"places.{step}")) for step in steps)],
        rows=[[draw.text(n), *(draw.text(rounded_to(n, step)) for step in steps)] for n in numbers],
        added=[(0, 1), (0, 2), (1, 1), (1, 2)],
    )
    model = ", ".join(f"round_to(@r{row}c1, {step})" for row in (1, 2) for step in steps)
    return Problem(
        instruction=Say("round_as_told"),
        figure=key.blank(),
        answer_figure=key,
        response="gap",
        answer=tuple(rounded_to(n, step) for n in numbers for step in steps),
        check=Value(expression=model, constants=tuple(map(str, steps))),
        steps=[Say("rule")],
    )


def _target(draw: Draw) -> tuple[int, int]:
    step = draw.choice(_places(draw.pupils))
    return _number(draw) // step * step, step


def rounds_to(draw: Draw) -> Problem:
    target, step = _target(draw)
    half = step // 2
    inside = [target - half, target + draw.integer(1, half - 1), target - draw.integer(1, half - 1)]
    outside = [
        target + half,
        target - half - draw.integer(1, half - 1),
        target + half + draw.integer(1, half - 1),
    ]
    return Problem(
        prompt=Say("rounds_to", target=target, place=Say(f"places.{step}")),
        answer=inside[0],
        also_right=inside[1:],
        check=Condition(statements=(f"round_to(@answer, {step}) = @target",), constants=(str(step),)),
        steps=[Say("from_to", low=target - half, high=target + half - 1)],
        mistakes=[Mistake("other_neighbour", n) for n in outside],
    )


def bounds(draw: Draw) -> Problem:
    target, step = _target(draw)
    half = step // 2
    return Problem(
        prompt=Say("bounds", who=draw.person(), target=target, place=Say(f"places.{step}")),
        answer=(target - half, target + half - 1),
        check=Value(expression=f"@target - {step}/2, @target + {step}/2 - 1", constants=(str(step), "2")),
        steps=[
            Line(f"{step} : 2 = {half}", credit=Say("rubric.approach")),
            Line(f"{target} - {half} = {target - half}", credit=Say("least", n=target - half)),
            Line(f"{target} + {half} = {target + half}", scores=False),
            Line(f"{target + half} - 1 = {target + half - 1}", credit=Say("most", n=target + half - 1)),
        ],
        mistakes=[Mistake("half_goes_up", (target - half, target + half))],
    )


def report(draw: Draw) -> Problem:
    top = min(reach(draw.pupils), 10**5)
    a, b = numeral(draw, top) // 2, numeral(draw, top) // 2
    step = max(100, top // 100)
    draw.require((a + b) % step)
    result = rounded_to(a + b, step)
    return Problem(
        prompt=Say(draw.variant("reports"), a=a, b=b),
        instruction=Say("round_result", place=Say(f"places.{step}")),
        answer=result,
        check=Value(expression=f"round_to(@a + @b, {step})", constants=(str(step),)),
        steps=[f"{a} + {b} = {a + b}", *_reason(a + b, step, Say("rubric.follow_through", result=result))],
        conclusion=Say("about"),
    )


FORMS = tagged(
    __name__,
    [
        gap(to_a_place, (3, 4), levels=["easy"]),
        gap(to_a_place, (2, 3), levels=["medium"], bloom="Analyze", name="past_a_nine.gap"),
        choice(one_number, levels=["easy"]),
        true_false(one_number, levels=["easy"]),
        justify(one_number, levels=["medium"]),
        figure(several_places, levels=["medium"], bloom="Analyze"),
        select(rounds_to, levels=["medium"]),
        story(report, levels=["medium"]),
        task(bounds, levels=["hard"]),
    ],
    {
        "rounds_to report bounds": "ENG-Y4-NPV-8 ENG-Y5-NPV-5 ENG-Y6-NPV-4",
    },
)
