"""Comparing and ordering whole numbers."""

from examloom_contracts.checks import Condition, Value
from examloom_contracts.figures import Counters, Row
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Steps,
    by_case,
    drill,
    figure,
    gap,
    order,
    select,
    task,
)
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import numeral, places_of, reach, sums_to


def _sign(left: int, right: int) -> str:
    return "<" if left < right else ">" if left > right else "="


def _alike(draw: Draw, count: int) -> list[int]:
    """Different numbers that must be read with care: they share digits."""
    top = reach(draw.pupils)
    if top == 20:
        return draw.sample(range(1, 11 if draw.pupils.grade == 0 else 21), count)
    digits = str(numeral(draw))
    if top == 100:
        near = {int(digits[::-1]), *(int(digits) + step for step in (0, -9, -2, 1, 8, -10))}
    else:
        near = {int(digits[:-4] + "".join(draw.shuffled(digits[-4:]))) for _ in range(4 * count)}
    found = [n for n in sorted(near) if n < top]
    draw.require(len(found) >= count)
    return draw.sample(found, count)


def _comparison(left: str, right: str, sign: str, steps: Steps) -> Problem:
    return Problem(
        instruction=Say("signs"),
        prompt=f"{left} ? {right}",
        answer=sign,
        check=Value(expression="@prompt"),
        steps=steps,
    )


def signs(draw: Draw) -> Problem:
    a, b = _alike(draw, 2)
    b = a if draw.chance(0.12) else b
    return _comparison(str(a), str(b), _sign(a, b), [f"{a} {_sign(a, b)} {b}"])


def split_signs(draw: Draw) -> Problem:
    a, b = _alike(draw, 2)
    b = a if draw.chance(0.25) else b
    part = a % 10 ** (len(str(a)) // 2) if a > 10 else a // 2
    draw.require(part)
    return _comparison(
        f"{a - part} + {part}", str(b), _sign(a, b), [f"{a - part} + {part} = {a}", f"{a} {_sign(a, b)} {b}"]
    )


def both_sides(draw: Draw) -> Problem:
    top = sums_to(draw.pupils)
    unit = 1 if top <= 20 else top // 10
    a = draw.integer(4, top // unit - 4) * unit + draw.integer(1, 9) * (unit // 10)
    b = a + draw.integer(-1, 1) * max(1, unit // 10)
    up, down = draw.integer(1, 3) * unit, draw.integer(1, 3) * unit
    left, right = f"{a - up} + {up}", f"{b + down} - {down}"
    return _comparison(
        left, right, _sign(a, b), [f"{left} = {a}", f"{right} = {b}", f"{a} {_sign(a, b)} {b}"]
    )


def number(draw: Draw) -> Problem:
    top = reach(draw.pupils)
    n = draw.integer(1, 10 if draw.pupils.grade == 0 and top == 20 else top - 1)
    if top > 100:
        n = int("".join(draw.choice("4570" if at else "45") for at in range(len(str(top - 1)))))
    return Problem(prompt=str(n), answer=n, check=Value(expression="@prompt"))


def sort_out(draw: Draw) -> Problem:
    numbers = _alike(draw, 4)
    rising = sorted(numbers)
    draw.require(numbers not in (rising, rising[::-1]))
    return Problem(
        instruction=Say("sort_out"),
        prompt=Say("to_sort", numbers=", ".join(map(str, numbers))),
        answer=tuple(rising),
        check=Value(expression="sorted(@numbers)"),
        steps=[" < ".join(map(str, rising))],
    )


def more_counters(draw: Draw) -> Problem:
    a = draw.integer(4, 8) if draw.pupils.grade == 0 else draw.integer(11, 18)
    b, more = a + draw.choice((-2, -1, 1, 2)), draw.chance()
    sign = ">" if more else "<"
    answer, other = ("first", "second") if (a > b) == more else ("second", "first")
    return Problem(
        instruction=Say("more_counters", more=more),
        answer=Say(answer),
        figure=Row(figures=[Counters(count=a, columns=5), Counters(count=b, columns=draw.choice((3, 4, 6)))]),
        check=by_case(first=f"@A_total {sign} @B_total", second=f"@B_total {sign} @A_total"),
        steps=[f"{a} {_sign(a, b)} {b}"],
        mistakes=[Mistake("by_look", Say(other))],
    )


def in_between(draw: Draw) -> Problem:
    below, low, *inside, high, above = sorted(_alike(draw, 6))
    return Problem(
        prompt=Say("in_between", low=low, high=high),
        answer=inside[0],
        also_right=inside[1:],
        check=Condition(statements=("@low < @answer < @high",)),
        steps=[" < ".join(map(str, (low, *inside, high)))],
        mistakes=[Mistake("too_small", below), Mistake("too_large", above)],
    )


def digit_cards(draw: Draw) -> Problem:
    cards = [digit for digit, _ in places_of(numeral(draw, min(reach(draw.pupils), 10**5)))]
    low = int("".join(map(str, sorted(cards))))
    high = int(str(low)[::-1])
    places = [place for _, place in places_of(low)]
    worth = [
        f"item(reversed(sorted(@cards)) - sorted(@cards), {at})*{place}" for at, place in enumerate(places, 1)
    ]
    constants = tuple(map(str, (*places, *range(len(places) + 1))))
    return Problem(
        prompt=Say("digit_cards", cards=", ".join(map(str, cards))),
        answer=high - low,
        check=Value(expression=" + ".join(worth), constants=constants),
        steps=[
            Line(" > ".join(str(high)), say=Say("largest")),
            Line(f"{high} > {low}", say=Say("smallest")),
            f"{high} - {low} = {high - low}",
            Line(f"{low} + {high - low} = {high}", say=Say("proof"), scores=False),
        ],
    )


FORMS = tagged(
    __name__,
    [
        gap(signs, (3, 4), levels=["easy"]),
        gap(split_signs, (3, 4), levels=["medium"], bloom="Analyze"),
        order(number, levels=["easy"], grades=(3, 8)),
        gap(sort_out, (1, 2), levels=["easy"], grades=(0, 2), type="short_answer", name="first_order.gap"),
        gap(sort_out, (1, 2), levels=["medium"], bloom="Analyze"),
        select(in_between, levels=["medium"]),
        drill(both_sides, (1, 2), levels=["hard"], bloom="Evaluate"),
        task(digit_cards, levels=["hard"], grades=(2, 8)),
        figure(more_counters, levels=["easy"], grades=(0, 2)),
    ],
    {
        "signs split_signs number first_order sort_out in_between both_sides digit_cards": (
            "1.NBT.B.3 2.NBT.A.4 4.NBT.A.2 BY-GS-M12-1.1-2 BY-GS-M34-1.1-1 "
            "EF01MA05 EF02MA01 EF03MA01 EF04MA01 "
            "EF05MA01 EF06MA01 ENG-KS3-N-2 ENG-Y2-NPV-4 ENG-Y3-NPV-3 ENG-Y4-NPV-5 ENG-Y5-NPV-1 ENG-Y6-NPV-1 "
            "K.CC.C.7"
        ),
        "more_counters": "EF01MA03 EF02MA03 K.CC.C.6",
    },
)
