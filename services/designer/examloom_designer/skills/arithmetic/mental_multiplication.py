"""Multiplying beyond the tables by splitting a factor, and comparing by multiplying."""

from dataclasses import replace

from examloom_contracts.checks import Value
from examloom_designer.kit import Draw, Mistake, Problem, Say, choice, drill, find_error, gap, story
from examloom_designer.skills.arithmetic import stories
from examloom_designer.skills.arithmetic.facts import fact, product
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import reach, tables


def _factors(draw: Draw) -> tuple[int, int]:
    most = (
        19 if draw.pupils.country == "us" and draw.pupils.grade == 3 else 49 if draw.pupils.grade <= 3 else 98
    )
    large = draw.integer(12, 19 if draw.easy else most)
    draw.require(large % 10 > 1)
    return draw.choice([n for n in tables(draw.pupils) if 2 < n < 10]), large


def quick(draw: Draw) -> Problem:
    n, large = _factors(draw)
    problem = product(n, large)
    return replace(
        problem,
        mistakes=[Mistake("part_forgotten", n * (large - large % 10) + large % 10), *problem.mistakes[:2]],
    )


def by_parts(draw: Draw) -> Problem:
    n, large = _factors(draw)
    tens, ones = large - large % 10, large % 10
    first, short = f"{n}*{tens} = {n * tens}", n * tens // 10
    mistakes = [
        Mistake(
            "part_forgotten",
            n * tens + ones,
            [first, f"{n}*{large} = {n * tens} + {ones}", f"= {n * tens + ones}"],
        ),
        Mistake(
            "zero_lost",
            short + n * ones,
            [
                f"{n}*{tens} = {short}",
                f"{n}*{ones} = {n * ones}",
                f"{short} + {n * ones} = {short + n * ones}",
            ],
        ),
    ]
    steps = [first, f"{n}*{ones} = {n * ones}", f"{n * tens} + {n * ones} = {n * large}"]
    return replace(product(n, large), instruction=Say("in_steps"), steps=steps, mistakes=mistakes)


def times_as_many(draw: Draw) -> Problem:
    n, size = fact(draw)
    if draw.part % 2:
        return Problem(
            instruction=Say("complete"),
            prompt=Say("how_many_times", total=n * size, size=size),
            answer=n,
            check=Value(expression="@total/@size"),
            steps=[f"{n}*{size} = {n * size}"],
        )
    return Problem(
        instruction=Say("complete"),
        prompt=Say("times_as_many", n=n, size=size),
        answer=n * size,
        check=Value(expression="@n*@size"),
        steps=[f"{n}*{size} = {n * size}"],
    )


def packs(draw: Draw) -> Problem:
    return replace(stories.grouped(draw, *_factors(draw)), bloom="Analyze")


def two_lots(draw: Draw) -> Problem:
    (n, size), (m, each) = _factors(draw), _factors(draw)
    draw.require(size > each + 4 and n * size + m * each <= reach(draw.pupils))
    return stories.two_lots(draw, n, size, m, each)


FORMS = tagged(
    __name__,
    [
        gap(quick, (3, 4), levels=["easy"]),
        choice(quick, levels=["easy"]),
        drill(by_parts, (2, 2), levels=["medium"]),
        find_error(by_parts, levels=["hard"]),
        gap(times_as_many, (2, 4), levels=["easy"]),
        gap(times_as_many, (2, 4), levels=["medium"], bloom="Analyze", name="comparing.gap"),
        story(packs, levels=["medium"]),
        story(two_lots, levels=["hard"]),
    ],
    {
        "quick by_parts": "3.OA.B.5 ENG-Y3-MD-2 ENG-Y4-MD-2",
        "quick by_parts packs two_lots": "4.NBT.B.5 BY-GS-M34-1.2-3 EF03MA07 ENG-Y5-MD-5 ENG-Y6-ASMD-4",
        "times_as_many comparing": "4.OA.A.1",
        "times_as_many comparing packs two_lots": "ENG-Y3-MD-3",
    },
)
