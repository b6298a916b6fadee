"""Range, mean absolute deviation and standard deviation, and comparing two groups by them."""

from collections.abc import Sequence
from fractions import Fraction
from math import sqrt

from examloom_contracts.checks import Truth, Value
from examloom_designer.kit import (
    Draw,
    Fixed,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    Words,
    choice,
    decimal,
    drill,
    justify,
    plain,
    rounded,
    story,
    task,
)
from examloom_designer.skills.statistics.summaries import (
    as_part,
    listed,
    mean_problem,
    range_problem,
    told,
    with_whole_mean,
)
from examloom_designer.skills.statistics.surveys import added_up

_DEVIATION = ["6.SP.A.3", "6.SP.B.5c"]
_STANDARD = ["HSS-ID.A.2", "EM13MAT316"]


def spread(draw: Draw) -> Problem:
    return range_problem(draw, draw.sample(range(3, 60), draw.integer(5, 7)))


def mean_and_range(draw: Draw) -> Task:
    numbers = with_whole_mean(draw, 6, 5, 30)
    parts = [as_part(range_problem(draw, numbers)), as_part(mean_problem(draw, numbers))]
    return Task(stem=told(draw, numbers) / "intro", parts=parts, bloom="Analyze")


def widened(draw: Draw) -> Problem:
    numbers = draw.sample(range(15, 40), 5)
    low, high = min(numbers), max(numbers)
    width = high - low + draw.integer(2, 9)
    return Problem(
        prompt=Say("widened", data=listed(draw, numbers), width=width),
        answer=(high - width, low + width),
        check=Value(expression="max(@data) - @width, min(@data) + @width"),
        steps=[
            Line(f"{high} - {low} = {high - low}", say=Say("so_far")),
            f"{high} - {width} = {high - width}",
            f"{low} + {width} = {low + width}",
        ],
    )


def steadier(draw: Draw) -> Problem:
    first, second = (with_whole_mean(draw, 5, 14 - reach, 16 + reach) for reach in draw.shuffled((3, 10)))
    a, b = (max(numbers) - min(numbers) for numbers in (first, second))
    draw.require(abs(a - b) > 5)
    return Problem(
        instruction=Say("two_teams", one=listed(draw, first), other=listed(draw, second)),
        prompt=Say("steadier"),
        answer=a < b,
        check=Truth(statement="range(@one) < range(@other)"),
        steps=[
            Line(f"{max(first)} - {min(first)} = {a}", say=Say("range_of", team=Words("A"))),
            Line(f"{max(second)} - {min(second)} = {b}", say=Say("range_of", team=Words("B"))),
            Line(f"{a} {'<' if a < b else '>'} {b}", say=Say("smaller_steadier")),
        ],
    )


def _distances(numbers: Sequence[int]) -> tuple[Line, list[int]]:
    mean = sum(numbers) // len(numbers)
    line = Line(f"({added_up(numbers)}) : {len(numbers)} = {mean}", say=Say("label.mean"))
    return line, [abs(number - mean) for number in numbers]


def absolute_deviation(draw: Draw) -> Problem:
    numbers = with_whole_mean(draw, draw.choice((4, 5)))
    mean, distances = _distances(numbers)
    result = decimal(Fraction(sum(distances), len(numbers)))
    return Problem(
        prompt=told(draw, numbers) / "intro",
        instruction=Say("find_mad"),
        answer=result,
        check=Value(expression="mad(@data)"),
        steps=[
            mean,
            Line(f"{added_up(distances)} = {sum(distances)}", say=Say("distances")),
            f"{sum(distances)} : {len(numbers)} = {plain(result)}",
        ],
        mistakes=[Mistake("not_divided", sum(distances))],
    )


def standard_deviation(draw: Draw) -> Problem:
    numbers = with_whole_mean(draw, 5, 6, 18)
    mean, distances = _distances(numbers)
    squares = sum(distance**2 for distance in distances)
    variance = decimal(Fraction(squares, 5))
    result = rounded(sqrt(variance), 1)
    sign = "=" if result**2 == variance else "~"
    return Problem(
        prompt=told(draw, numbers) / "intro",
        instruction=Say("find_deviation"),
        answer=Fixed(result, 1),
        check=Value(expression="standard_deviation(@data)"),
        steps=[
            mean,
            Line(f"{added_up([distance**2 for distance in distances])} = {squares}", say=Say("squares")),
            f"{squares} : 5 = {plain(variance)}",
            f"sqrt({plain(variance)}) {sign} {result:.1f}",
        ],
        mistakes=[Mistake("no_root", Fixed(variance, 1))],
    )


def both_ranges(draw: Draw) -> Problem:
    samples = [draw.sample(range(6, 30), 5) for _ in range(2)]
    a, b = (max(numbers) - min(numbers) for numbers in samples)
    return Problem(
        instruction=Say("both_ranges", one=listed(draw, samples[0]), other=listed(draw, samples[1])),
        answer=(a, b),
        check=Value(expression="range(@one), range(@other)"),
        steps=[
            f"{max(numbers)} - {min(numbers)} = {width}"
            for numbers, width in zip(samples, (a, b), strict=True)
        ],
    )


def further_apart(draw: Draw) -> Problem:
    spread, times, low = draw.integer(2, 6), draw.integer(2, 4), draw.integer(20, 45)
    high = low + times * spread
    return Problem(
        prompt=Say("further_apart", low=low, high=high, spread=spread),
        answer=times,
        check=Value(expression="(@high - @low) / @spread"),
        steps=[f"{high} - {low} = {high - low}", f"{high - low} : {spread} = {times}"],
        mistakes=[Mistake("gap_only", high - low)],
    )


def other_end(draw: Draw) -> Problem:
    low, width, upwards = draw.integer(8, 30), draw.integer(12, 35), draw.chance()
    known, result = (low, low + width) if upwards else (low + width, low)
    sign = "+" if upwards else "-"
    return Problem(
        prompt=Say("other_end", known=known, width=width, upwards=upwards),
        answer=result,
        check=Value(expression=f"@known {sign} @width"),
        steps=[f"{known} {sign} {width} = {result}"],
        bloom="Analyze",
    )


_EVERY_FORM = [
    "6.SP.A.2",
    "6.SP.A.3",
    "6.SP.B.5c",
    "HSS-ID.A.2",
    "EF07MA35",
    "EF08MA25",
    "EM13MAT316",
    "ENG-KS3-S-1",
]
FORMS = [
    drill(spread, parts=(2, 3), levels=["easy"], codes=_EVERY_FORM),
    choice(spread, levels=["easy"], codes=_EVERY_FORM),
    story(mean_and_range, levels=["medium"], codes=_EVERY_FORM),
    task(widened, levels=["medium", "hard"], codes=_EVERY_FORM),
    justify(steadier),
    story(absolute_deviation, levels=["medium"], codes=_DEVIATION, when=lambda pupils: pupils.customary),
    story(standard_deviation, levels=["medium", "hard"], codes=_STANDARD, grades=(9, 12)),
    task(both_ranges, levels=["easy"], bloom="Understand", codes=[*_EVERY_FORM, "7.SP.B.4", "BY-GYM-M7-4-3"]),
    task(other_end, levels=["medium"], codes=_EVERY_FORM),
    story(
        further_apart,
        levels=["medium"],
        codes=["7.SP.B.3", "7.SP.B.4"],
        grades=(7, 8),
        when=lambda pupils: pupils.customary,
    ),
]
