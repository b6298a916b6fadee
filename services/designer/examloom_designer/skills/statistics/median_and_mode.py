"""Median and mode, and when the median says more than the mean."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Condition, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    choice,
    decimal,
    drill,
    justify,
    plain,
    story,
    task,
)
from examloom_designer.skills.statistics.summaries import (
    as_part,
    listed,
    mean_problem,
    median_line,
    median_of,
    median_problem,
    ordering,
    range_problem,
    told,
    with_whole_mean,
)
from examloom_designer.skills.statistics.surveys import added_up


def median(draw: Draw) -> Problem:
    return median_problem(draw, draw.sample(range(2, 40), draw.choice((5, 7) if draw.easy else (6, 8))))


def _with_mode(draw: Draw) -> list[int]:
    common, *others = draw.sample(range(4, 25), draw.choice((5, 6)))
    return draw.shuffled([common] * 3 + others)


def _mode(draw: Draw, numbers: Sequence[int]) -> Problem:
    ((common, times),) = Counter(numbers).most_common(1)
    return Problem(
        instruction=Say("find.mode"),
        prompt=Say("bare", data=listed(draw, numbers)),
        answer=common,
        check=Value(expression="mode(@data)"),
        steps=[Say("most_often", n=common)],
        mistakes=[
            Mistake("count_for_value", times),
            Mistake("larger_only", max(numbers)),
            Mistake("took_median", median_of(numbers)),
        ],
    )


def mode(draw: Draw) -> Problem:
    return _mode(draw, _with_mode(draw))


def summary(draw: Draw) -> Task:
    numbers = _with_mode(draw)
    parts = [_mode(draw, numbers), median_problem(draw, numbers), range_problem(draw, numbers)]
    return Task(stem=told(draw, numbers) / "intro", parts=[as_part(part) for part in parts])


def in_context(draw: Draw) -> Problem:
    numbers = draw.sample(range(5, 36), draw.choice((6, 7, 8)))
    problem = median_problem(draw, numbers)
    return replace(
        problem, prompt=told(draw, numbers) / "intro", conclusion=Say("is.median"), facts_first=True
    )


def _with_outlier(draw: Draw) -> list[int]:
    numbers = with_whole_mean(draw, draw.choice((5, 6)), 6, 15)
    numbers[draw.integer(0, 3)] += len(numbers) * draw.integer(9, 13)
    return numbers


def better_average(draw: Draw) -> Task:
    numbers = _with_outlier(draw)
    judged = Problem(
        prompt=Say("which_better"),
        answer=Say("median_better", outlier=max(numbers)),
        check=None,
        steps=[Line(say=Say("outlier", outlier=max(numbers)), credit=Say("outlier_named"))],
        response="text",
    )
    parts = [as_part(mean_problem(draw, numbers)), as_part(median_problem(draw, numbers)), judged]
    return Task(stem=told(draw, numbers) / "intro", parts=parts, bloom="Evaluate")


def outlier_dropped(draw: Draw) -> Problem:
    numbers = _with_outlier(draw)
    rest = [number for number in numbers if number != max(numbers)]
    draw.require(sum(rest) % len(rest) == 0)
    before, after = sum(numbers) // len(numbers), sum(rest) // len(rest)
    return Problem(
        prompt=told(draw, numbers) / "intro",
        instruction=Say("dropped"),
        answer=before - after,
        check=Value(expression="mean(@data) - (sum(@data) - max(@data)) / (count(@data) - 1)"),
        steps=[
            f"{added_up(numbers)} = {sum(numbers)}",
            f"{sum(numbers)} : {len(numbers)} = {before}",
            f"({sum(numbers)} - {max(numbers)}) : {len(rest)} = {after}",
            f"{before} - {after} = {before - after}",
        ],
    )


def hidden_value(draw: Draw) -> Problem:
    numbers = sorted(draw.sample(range(3, 40), 6))
    middle, lost = median_of(numbers), numbers.pop(3)
    return Problem(
        prompt=Say("hidden", data=listed(draw, draw.shuffled(numbers)), centre=middle),
        answer=lost,
        check=Condition(statements=("median(@data, @answer) = @centre",)),
        steps=[
            ordering(draw, numbers),
            Line(f"2 * {plain(middle)} = {numbers[2] + lost}", say=Say("middle_pair")),
            f"{numbers[2] + lost} - {numbers[2]} = {lost}",
        ],
    )


def far_out(draw: Draw) -> Problem:
    numbers = _with_outlier(draw)
    return Problem(
        prompt=told(draw, numbers) / "intro",
        instruction=Say("which_outlier"),
        answer=max(numbers),
        check=Value(expression="max(@data)"),
        steps=[Say("outlier", outlier=max(numbers))],
    )


def higher_median(draw: Draw) -> Problem:
    first, second = (draw.sample(range(4, 40), 5) for _ in range(2))
    a, b = median_of(first), median_of(second)
    draw.require(a != b)
    return Problem(
        instruction=Say("higher_median"),
        prompt=Say("two_lists", first=listed(draw, first), second=listed(draw, second)),
        answer=max(a, b),
        check=Value(expression="max(median(@first), median(@second))"),
        steps=[
            Line(say=Say("both_medians", a=a, b=b), credit=Say("middle_found")),
            f"{max(a, b)} > {min(a, b)}",
        ],
        mistakes=[
            Mistake("unordered", max(first[2], second[2])),
            Mistake("larger_only", max(*first, *second)),
            Mistake("other_median", min(a, b)),
        ],
    )


def two_medians(draw: Draw) -> Problem:
    first, second = draw.sample(range(12, 45), 5), draw.sample(range(8, 36), 6)
    high, low = median_of(first), median_of(second)
    lead = decimal(Fraction(high) - Fraction(low))
    draw.require(lead > 0)
    return Problem(
        prompt=Say("two_teams.text", first=listed(draw, first), second=listed(draw, second)),
        instruction=Say("two_teams.ask"),
        conclusion=Say("two_teams.answer"),
        facts_first=True,
        answer=lead,
        check=Value(expression="median(@first) - median(@second)"),
        steps=[
            replace(ordering(draw, first), scores=False),
            median_line(first),
            replace(ordering(draw, second), scores=False),
            median_line(second),
            f"{plain(high)} - {plain(low)} = {plain(lead)}",
        ],
        mistakes=[Mistake("unordered", abs(decimal(first[2] - Fraction(second[2] + second[3], 2))))],
    )


_EVERY_FORM = ["6.SP.A.2", "6.SP.A.3", "6.SP.B.5c", "EF08MA25", "EM13MAT316", "BY-GYM-M7-4-1", "ENG-KS3-S-1"]
FORMS = [
    drill(median, parts=(2, 3), levels=["easy"], codes=_EVERY_FORM),
    choice(median, levels=["easy"], codes=_EVERY_FORM),
    choice(mode, levels=["easy"], codes=_EVERY_FORM),
    story(summary, levels=["medium"], bloom="Analyze", codes=_EVERY_FORM),
    justify(in_context, levels=["medium"], codes=_EVERY_FORM),
    story(better_average, levels=["medium"]),
    story(outlier_dropped, levels=["medium", "hard"]),
    task(hidden_value, levels=["hard"], codes=_EVERY_FORM),
    task(far_out, levels=["easy"], bloom="Understand", codes=["6.SP.B.5c", "HSS-ID.A.3", "ENG-KS3-S-1"]),
    drill(higher_median, (2, 2), levels=["easy"], bloom="Understand", codes=["HSS-ID.A.2"], grades=(9, 12)),
    choice(higher_median, levels=["easy"], codes=["HSS-ID.A.2"], grades=(9, 12)),
    story(two_medians, levels=["medium"], codes=[*_EVERY_FORM, "HSS-ID.A.2"]),
    justify(two_medians, levels=["hard"], codes=[*_EVERY_FORM, "HSS-ID.A.2"]),
]
