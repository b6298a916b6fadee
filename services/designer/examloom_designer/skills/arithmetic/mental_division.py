"""Sharing and grouping, division facts, and dividing by splitting the dividend."""

from dataclasses import replace

from examloom_contracts.checks import Value
from examloom_contracts.figures import Counters
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Pupils,
    Say,
    choice,
    drill,
    figure,
    find_error,
    gap,
    match,
    story,
)
from examloom_designer.skills.arithmetic import stories
from examloom_designer.skills.arithmetic.facts import fact, quotient
from examloom_designer.skills.tagging import tagged
from examloom_designer.skills.whole_numbers.ranges import divides, tables
from examloom_designer.skills.whole_numbers.sums import boxed


def recall(draw: Draw) -> Problem:
    return quotient(*fact(draw))


def ring_groups(draw: Draw) -> Problem:
    n, size = fact(draw)
    draw.require(n * size <= 30)
    return Problem(
        prompt=Say("ring_groups", size=size),
        figure=Counters(count=n * size, columns=10),
        answer=n,
        check=Value(expression="@total/@size"),
        steps=[f"{n * size} : {size} = {n}" if divides(draw.pupils) else Say("groups_found")],
    )


def picture(draw: Draw) -> Problem:
    n, size = fact(draw)
    draw.require(n <= 6 and size <= 8)
    return Problem(
        instruction=Say("picture"),
        prompt=Say("sentence", n=n),
        figure=Counters(layout="groups", count=n * size, columns=size),
        answer=(n * size, size),
        check=Value(expression="@total, @total/@n"),
        steps=[f"{n * size} : {n} = {size}"],
    )


def missing(draw: Draw) -> Problem:
    n, size = fact(draw)
    if draw.part % 2:
        return boxed(f"? : {size} = {n}", n * size, [f"{n}*{size} = {n * size}"])
    return boxed(f"{n * size} : ? = {n}", size, [f"{n}*{size} = {n * size}"])


def by_parts(draw: Draw) -> Problem:
    size = draw.choice([n for n in tables(draw.pupils) if n < 10])
    tens, ones = 10 * draw.integer(1, 1 if draw.pupils.grade <= 3 else 7), draw.integer(2, 9)
    steps = [
        f"{tens * size} : {size} = {tens}",
        f"{ones * size} : {size} = {ones}",
        f"{tens} + {ones} = {tens + ones}",
    ]
    short = tens // 10
    mistake = Mistake(
        "zero_lost",
        short + ones,
        [f"{tens * size} : {size} = {short}", steps[1], f"{short} + {ones} = {short + ones}"],
    )
    return replace(quotient(tens + ones, size), instruction=Say("in_steps"), steps=steps, mistakes=[mistake])


def sharing(draw: Draw) -> Problem:
    n, size = fact(draw)
    return stories.grouped(draw, n, size, "n") if draw.chance() else stories.grouped(draw, size, n, "size")


def pooled(draw: Draw) -> Problem:
    each, n = fact(draw)
    return stories.pooled(draw, n, each)


def _shares(pupils: Pupils) -> bool:
    return divides(pupils) or pupils.country == "uk"


FORMS = tagged(
    __name__,
    [
        gap(recall, (4, 6), levels=["easy"], when=divides),
        match(recall, levels=["easy"], when=divides),
        choice(recall, levels=["easy"], when=divides),
        gap(missing, (2, 4), levels=["medium"], bloom="Analyze", when=divides),
        figure(ring_groups, levels=["easy"], grades=(0, 3), when=_shares),
        gap(picture, (1, 2), levels=["medium"], bloom="Analyze", type="figure", grades=(1, 3), when=divides),
        drill(by_parts, (2, 2), levels=["medium"], grades=(3, 5)),
        find_error(by_parts, levels=["hard"], grades=(3, 5)),
        story(sharing, levels=["medium"], bloom="Analyze", when=_shares),
        story(pooled, levels=["hard"], when=_shares),
    ],
    {
        "ring_groups picture sharing pooled": "3.OA.A.2 BY-GS-M12-1.2-1 ENG-Y1-MD-1 ENG-Y2-MD-4",
        "sharing pooled": "3.OA.A.3 ENG-Y3-MD-3",
        "missing": "3.OA.B.6 3.OA.A.4",
        "recall missing": "3.OA.C.7 BY-GS-M12-1.2-3 BY-GS-M34-1.2-1 ENG-Y2-MD-1 ENG-Y3-MD-1 ENG-Y4-MD-1",
        "by_parts": "4.NBT.B.6 ENG-Y3-MD-2",
        "by_parts sharing pooled": "BY-GS-M34-1.2-3 ENG-Y4-MD-2",
        "recall missing by_parts sharing pooled": "EF04MA07 ENG-Y5-MD-5",
        "recall missing ring_groups picture": "ENG-Y2-MD-2",
        "recall missing by_parts": "ENG-Y6-ASMD-4",
    },
)
