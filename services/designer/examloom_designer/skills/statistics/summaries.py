"""Lists of data, and the problems of finding their centre and range."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Number,
    Printable,
    Problem,
    Say,
    Words,
    decimal,
    plain,
    terminates,
)
from examloom_designer.skills.statistics.surveys import added_up


def listed(draw: Draw, numbers: Sequence[int]) -> Printable:
    """With commas where a comma cannot be taken for a decimal mark."""
    return Words(", ".join(map(str, numbers))) if draw.pupils.locale.startswith("en") else tuple(numbers)


def told(draw: Draw, numbers: Sequence[int]) -> Say:
    return Say(draw.variant("lists"), who=draw.person(), data=listed(draw, numbers))


def mean_of(numbers: Sequence[int]) -> Fraction:
    return Fraction(sum(numbers), len(numbers))


def median_of(numbers: Sequence[int]) -> Number:
    ordered = sorted(numbers)
    return decimal(Fraction(ordered[len(numbers) // 2] + ordered[(len(numbers) - 1) // 2], 2))


def with_whole_mean(draw: Draw, size: int, low: int = 3, high: int = 24) -> list[int]:
    numbers = [draw.integer(low, high) for _ in range(size)]
    numbers[-1] += -sum(numbers) % size
    draw.require(len(set(numbers)) > 2)
    return numbers


def ordering(draw: Draw, numbers: Sequence[int]) -> Line:
    return Line(say=Say("in_order", ordered=listed(draw, sorted(numbers))), credit=Say("ordered_right"))


def median_line(numbers: Sequence[int]) -> Line:
    ordered, half = sorted(numbers), len(numbers) // 2
    if len(numbers) % 2:
        return Line(say=Say("middle", n=ordered[half]), credit=Say("middle_found"))
    halfway = f"({ordered[half - 1]} + {ordered[half]}) : 2 = {plain(median_of(numbers))}"
    return Line(halfway, say=Say("label.median"))


def mean_problem(draw: Draw, numbers: Sequence[int]) -> Problem:
    total, size, mean = sum(numbers), len(numbers), decimal(mean_of(numbers))
    summed = f"{added_up(numbers)} = {total}"
    return Problem(
        instruction=Say("find.mean"),
        prompt=Say("bare", data=listed(draw, numbers)),
        answer=mean,
        check=Value(expression="mean(@data)"),
        steps=[summed, f"{total} : {size} = {plain(mean)}"],
        mistakes=[
            Mistake("not_divided", total),
            Mistake("took_median", median_of(numbers)),
            Mistake("took_range", max(numbers) - min(numbers)),
            *(
                Mistake("wrong_count", decimal(Fraction(total, count)))
                for count in (size - 1, size + 1)
                if terminates(Fraction(total, count), 1)
            ),
        ],
    )


def median_problem(draw: Draw, numbers: Sequence[int]) -> Problem:
    ordered, half = sorted(numbers), len(numbers) // 2
    draw.require(numbers[half] != median_of(numbers))
    return Problem(
        instruction=Say("find.median"),
        prompt=Say("bare", data=listed(draw, numbers)),
        answer=median_of(numbers),
        check=Value(expression="median(@data)"),
        steps=[ordering(draw, numbers), median_line(numbers)],
        mistakes=[
            Mistake("unordered", numbers[half]),
            Mistake("took_range", ordered[-1] - ordered[0]),
            Mistake("beside_middle", ordered[half - 1]),
            Mistake("beside_middle", ordered[half + len(numbers) % 2]),
        ],
    )


def range_problem(draw: Draw, numbers: Sequence[int]) -> Problem:
    low, high = min(numbers), max(numbers)
    return Problem(
        instruction=Say("find.range"),
        prompt=Say("bare", data=listed(draw, numbers)),
        answer=high - low,
        check=Value(expression="range(@data)"),
        steps=[f"{high} - {low} = {high - low}"],
        mistakes=[
            Mistake("larger_only", high),
            Mistake("unordered", abs(numbers[-1] - numbers[0])),
            Mistake("added", high + low),
            Mistake("took_median", median_of(numbers)),
        ],
    )


def as_part(problem: Problem) -> Problem:
    """For a task whose stem lists the data."""
    return replace(problem, prompt=None)
