"""Knowing the times tables, and deriving one fact from others."""

from dataclasses import replace

from examloom_contracts.checks import Condition, Value
from examloom_contracts.figures import Table
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    drill,
    figure,
    find_error,
    gap,
    match,
    select,
    story,
)
from examloom_designer.skills.arithmetic import stories
from examloom_designer.skills.arithmetic.facts import fact, product
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import multiplies, tables
from examloom_designer.skills.whole_numbers.sums import boxed


def recall(draw: Draw) -> Problem:
    return product(*fact(draw))


def missing_factor(draw: Draw) -> Problem:
    n, size = fact(draw)
    return boxed(draw.in_turn((f"?*{size} = {n * size}", f"{size}*? = {n * size}")), n)


def derived(draw: Draw) -> Problem:
    # Products with 2, 5 and 10 are the known facts, so they need no deriving unless the topic names them.
    sizes = [size for size in tables(draw.pupils) if size != 10]
    n, size = draw.integer(6, 9), draw.choice([size for size in sizes if size not in (2, 5)] or sizes)
    known, rest, sign = (10, 1, "-") if n == 9 else (5, n - 5, "+")
    first = f"{known}*{size} = {known * size}"
    wrong = known * size + (rest if sign == "+" else -rest)
    steps = [first, f"{rest}*{size} = {rest * size}", f"{known * size} {sign} {rest * size} = {n * size}"]
    return replace(
        product(n, size),
        instruction=Say("derive"),
        steps=steps,
        mistakes=[
            Mistake(
                "added_singly", wrong, [first, f"{n}*{size} = {known * size} {sign} {rest}", f"= {wrong}"]
            )
        ],
    )


def grid(draw: Draw) -> Problem:
    rows, columns = draw.sample(range(3, 10), 2), draw.sample(tables(draw.pupils), 2)
    key = Table(
        header=[draw.text(Say("times")), *map(draw.text, columns)],
        rows=[[draw.text(n) for n in (row, *(row * column for column in columns))] for row in rows],
        added=[(row, column) for row in (0, 1) for column in (1, 2)],
    )
    return Problem(
        instruction=Say("grid"),
        figure=key.blank(),
        answer_figure=key,
        response="gap",
        answer=tuple(row * column for row in rows for column in columns),
        check=Value(expression=", ".join(f"@r{row}c1*@r0c{column}" for row in (1, 2) for column in (2, 3))),
    )


def in_the_table(draw: Draw) -> Problem:
    size = draw.choice(tables(draw.pupils))
    a, b, c, *others = (size * n for n in draw.sample(range(3, 10), 6))
    return Problem(
        prompt=Say("in_the_table", size=size),
        answer=a,
        also_right=[b, c],
        check=Condition(statements=("divides(@size, @answer)",)),
        steps=[", ".join(str(size * n) for n in range(1, 11))],
        mistakes=[Mistake("not_in_table", n + draw.integer(1, size - 1)) for n in others],
    )


def packs(draw: Draw) -> Problem:
    return stories.grouped(draw, *fact(draw))


def two_lots(draw: Draw) -> Problem:
    first, second = fact(draw), fact(draw)
    draw.require(first[1] != second[1] and first[0] * first[1] + second[0] * second[1] <= 100)
    return stories.two_lots(draw, *first, *second)


FORMS = tagged(
    __name__,
    [
        gap(recall, (4, 6), levels=["easy"], when=multiplies),
        match(recall, levels=["easy"], when=multiplies),
        figure(grid, levels=["easy"], when=multiplies),
        gap(missing_factor, (3, 4), levels=["medium"], bloom="Analyze", when=multiplies),
        select(in_the_table, levels=["medium"], when=multiplies),
        drill(derived, (1, 2), levels=["medium"], when=multiplies),
        find_error(derived, levels=["hard"], grades=(3, 5)),
        story(packs, levels=["medium"], bloom="Analyze", when=multiplies),
        story(two_lots, levels=["hard"], when=multiplies),
    ],
    {
        "derived": "BY-GS-M12-1.2-4",
    },
)
