"""The mean: finding it, working back from it, and weighting it."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Value
from examloom_contracts.figures import Table
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    Task,
    choice,
    decimal,
    drill,
    figure,
    justify,
    plain,
    story,
    task,
    terminates,
)
from examloom_designer.skills.statistics.summaries import as_part, listed, mean_problem, told, with_whole_mean
from examloom_designer.skills.statistics.surveys import added_up


def mean(draw: Draw) -> Problem:
    return mean_problem(draw, with_whole_mean(draw, draw.integer(3, 5) if draw.easy else draw.integer(5, 6)))


def in_context(draw: Draw) -> Problem:
    numbers = with_whole_mean(draw, draw.integer(5, 7), 8, 30)
    problem = mean_problem(draw, numbers)
    return replace(problem, prompt=told(draw, numbers) / "intro", conclusion=Say("is.mean"), facts_first=True)


def one_more(draw: Draw) -> Task:
    numbers = with_whole_mean(draw, draw.integer(4, 6), 8, 25)
    size, total = len(numbers) + 1, sum(numbers)
    aim = total // len(numbers) + draw.choice((1, 2))
    needed = Problem(
        prompt=Say("one_more", aim=aim),
        answer=aim * size - total,
        check=Value(expression="@aim * (count(@data) + 1) - sum(@data)"),
        steps=[
            f"{size - 1} + 1 = {size}",
            f"{size} * {aim} = {aim * size}",
            f"{aim * size} - {total} = {aim * size - total}",
        ],
        mistakes=[Mistake("mean_for_value", aim)],
    )
    return Task(stem=told(draw, numbers) / "intro", parts=[as_part(mean_problem(draw, numbers)), needed])


def missing_value(draw: Draw) -> Problem:
    *known, lost = with_whole_mean(draw, draw.integer(4, 6))
    size, total = len(known) + 1, sum(known) + lost
    return Problem(
        prompt=Say("missing_value", n=size, mean=total // size, data=listed(draw, known)),
        answer=lost,
        check=Value(expression="@n * @mean - sum(@data)"),
        steps=[
            f"{size} * {total // size} = {total}",
            f"{added_up(known)} = {sum(known)}",
            f"{total} - {sum(known)} = {lost}",
        ],
        mistakes=[Mistake("mean_for_value", total // size)],
    )


def from_table(draw: Draw) -> Problem:
    size = draw.choice((10, 20, 25))
    counts = [draw.integer(1, size // 3) for _ in range(3)]
    counts.insert(1, size - sum(counts))
    total = sum(goals * count for goals, count in enumerate(counts, 1))
    result = decimal(Fraction(total, size))
    story_of = Say(draw.variant("tables"))
    return Problem(
        prompt=story_of / "text",
        figure=Table(
            header=(draw.text(story_of / "value"), "1", "2", "3", "4"),
            rows=((draw.text(story_of / "count"), *map(str, counts)),),
        ),
        answer=result,
        check=Value(expression="weighted_mean(@row0, @row1)"),
        steps=[
            f"{added_up(counts)} = {size}",
            f"{counts[0]} + 2 * {counts[1]} + 3 * {counts[2]} + 4 * {counts[3]} = {total}",
            f"{total} : {size} = {plain(result)}",
        ],
        mistakes=[Mistake("wrong_count", decimal(Fraction(total, 4))), Mistake("not_divided", total)],
    )


def two_groups(draw: Draw) -> Problem:
    m, n = draw.choice(((10, 15), (8, 12), (5, 15), (4, 6), (12, 18), (6, 18)))
    a, b = draw.sample(range(10, 31), 2)
    total = m * a + n * b
    draw.require(terminates(Fraction(total, m + n), 1))
    result = decimal(Fraction(total, m + n))
    return Problem(
        prompt=Say("two_groups", m=m, n=n, a=a, b=b),
        answer=result,
        check=Value(expression="(@m * @a + @n * @b) / (@m + @n)"),
        steps=[
            f"{m} * {a} + {n} * {b} = {total}",
            f"{m} + {n} = {m + n}",
            f"{total} : {m + n} = {plain(result)}",
        ],
        conclusion=Say("overall"),
        facts_first=True,
        mistakes=[Mistake("mean_of_means", decimal(Fraction(a + b, 2)))],
    )


FORMS = [
    drill(mean, parts=(2, 3), levels=["easy"]),
    choice(mean, levels=["easy"]),
    story(in_context, levels=["medium"]),
    figure(from_table, levels=["medium"], grades=(6, 12)),
    task(missing_value, levels=["medium", "hard"]),
    story(one_more, levels=["medium", "hard"]),
    justify(in_context, levels=["medium"]),
    justify(two_groups, levels=["hard"], grades=(6, 12)),
]
