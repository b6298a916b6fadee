"""Telling even numbers from odd ones."""

from dataclasses import replace

from examloom_contracts.checks import Condition, Truth, Value
from examloom_contracts.figures import Counters
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Pupils,
    Say,
    Steps,
    by_case,
    categorize,
    figure,
    gap,
    justify,
    select,
    task,
)
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import reach


def _top(pupils: Pupils) -> int:
    return 20 if pupils.country == "us" and pupils.grade <= 2 else min(reach(pupils), 1000)


def _parity(n: int, subject: str, steps: Steps) -> Problem:
    right, wrong = ("odd", "even") if n % 2 else ("even", "odd")
    return Problem(
        answer=Say(right),
        check=by_case(even=f"is_even({subject})", odd=f"is_odd({subject})"),
        steps=steps,
        mistakes=[Mistake("mixed_up", Say(wrong))],
    )


def _halved(n: int) -> str:
    return f"{n} = {n // 2} + {n // 2}" + " + 1" * (n % 2)


def parity(draw: Draw) -> Problem:
    n = draw.integer(3, _top(draw.pupils))
    return replace(_parity(n, "@prompt", [_halved(n)]), prompt=str(n))


def pairing(draw: Draw) -> Problem:
    n = draw.integer(7, 18)
    return replace(
        _parity(n, "@total", [_halved(n)]),
        instruction=Say("pairing"),
        figure=Counters(count=n, columns=draw.choice((5, 7))),
        response="choice",
    )


def find_all(draw: Draw) -> Problem:
    even, top = draw.chance(), _top(draw.pupils)
    rights, wrongs = (draw.sample(range(start, top, 2), 3) for start in ((2, 3) if even else (3, 2)))
    return Problem(
        prompt=Say("find_all", even=even),
        answer=rights[0],
        also_right=rights[1:],
        check=Condition(statements=(f"is_{'even' if even else 'odd'}(@answer)",)),
        steps=[Say("last_digit")],
        mistakes=[Mistake("mixed_up", n) for n in wrongs],
    )


def next_one(draw: Draw) -> Problem:
    n, even = draw.integer(3, _top(draw.pupils) - 2), draw.in_turn((True, False))
    result = n + 1 if (n % 2 == 1) == even else n + 2
    return Problem(
        instruction=Say("complete"),
        prompt=Say("next_one", n=n, even=even),
        answer=result,
        check=Value(
            expression=f"choose(is_{'even' if even else 'odd'}(@n + 1), @n + 1, @n + 2)", constants=("2",)
        ),
        steps=[_halved(result)],
    )


def equal_parts(draw: Draw) -> Problem:
    half = draw.integer(2, min(_top(draw.pupils), 100) // 2)
    return Problem(
        instruction=Say("equal_parts"),
        prompt=Say("two_gaps", n=2 * half),
        answer=(half, half),
        check=Value(expression="@n/2, @n/2", constants=("2",)),
        steps=[_halved(2 * half)],
    )


def sum_parity(draw: Draw) -> Problem:
    a, b = (draw.integer(3, _top(draw.pupils) // 2) for _ in range(2))
    return replace(
        _parity(a + b, "@prompt", [Say("different_kind" if (a + b) % 2 else "same_kind")]),
        prompt=f"{a} + {b}",
    )


def partners(draw: Draw) -> Problem:
    top = min(_top(draw.pupils), 30) // 2
    a, b = draw.sample(range(top // 3, top), 2)
    return Problem(
        prompt=Say("partners", a=a, b=b),
        answer=(a + b) % 2 == 0,
        check=Truth(statement="is_even(@a + @b)"),
        steps=[f"{a} + {b} = {a + b}", _halved(a + b)],
    )


def riddle(draw: Draw) -> Problem:
    even = draw.chance()
    n = 2 * draw.integer(4, _top(draw.pupils) // 2 - 3) + (not even)
    other = n + draw.choice((-2, 2))
    low, high = min(n, other) - 2, max(n, other) + 2
    kind = "is_even" if even else "is_odd"
    return Problem(
        prompt=Say("riddle", low=low, high=high, other=other, even=even),
        answer=n,
        check=Value(expression=f"sum(those(n, integers(@low + 1, @high - 1), {kind}(n) and n != @other))"),
        steps=[
            ", ".join(map(str, range(low + 1, high))),
            f"{min(n, other)}, {max(n, other)}",
            Line(f"{other} != {n}", credit=Say("number_is")),
        ],
    )


_KINDS = [Say("even"), Say("odd")]
FORMS = tagged(
    __name__,
    [
        categorize(parity, _KINDS, say="even_or_odd", levels=["easy"]),
        figure(pairing, levels=["easy"], grades=(1, 2)),
        select(find_all, levels=["medium"]),
        gap(next_one, (2, 3), levels=["medium"], bloom="Analyze"),
        gap(equal_parts, (2, 3), levels=["easy"]),
        task(riddle, levels=["hard"]),
        categorize(sum_parity, _KINDS, say="result_even_or_odd", levels=["medium"], bloom="Analyze"),
        justify(partners, levels=["hard"], grades=(2, 3)),
    ],
    {
        "sum_parity partners": "3.OA.D.9",
    },
)
