"""The counting principle, arrangements and selections."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import comb, factorial, prod

from examloom_contracts.checks import Truth, Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    choice,
    justify,
    story,
    task,
)
from examloom_designer.skills.statistics.summaries import listed
from examloom_designer.skills.tagging import tagged


def _sizes(draw: Draw, stages: int) -> list[int]:
    grade = draw.pupils.grade
    return [
        draw.integer(2, 3 if grade < 2 else 4 if grade < 4 else 6 if stages > 2 else 9) for _ in range(stages)
    ]


def _multiplied(draw: Draw, factors: Sequence[int]) -> list[str]:
    """Stage by stage, and by adding for a class that does not multiply yet."""
    lines, so_far = [], factors[0]
    for factor in factors[1:]:
        term = " + ".join([str(factor)] * so_far) if draw.pupils.grade < 2 else f"{so_far} * {factor}"
        so_far *= factor
        lines.append(f"{term} = {so_far}")
    return lines


def pairs(draw: Draw) -> Problem:
    a, b = _sizes(draw, 2)
    about = Say(draw.variant("choices"), who=draw.person(), a=a, b=b)
    return Problem(
        prompt=about / "two",
        instruction=Say("how_many"),
        answer=a * b,
        check=Value(expression="count(pairs(integers(1, @a), integers(1, @b)))"),
        steps=_multiplied(draw, (a, b)),
        mistakes=[Mistake("added", a + b), Mistake("one_stage", max(a, b)), Mistake("twice", 2 * a * b)],
    )


def pairs_claim(draw: Draw) -> Problem:
    return replace(pairs(draw), conclusion=Say("there_are"), facts_first=True)


def triples(draw: Draw) -> Problem:
    a, b, c = _sizes(draw, 3)
    return Problem(
        prompt=Say(draw.variant("choices"), who=draw.person(), a=a, b=b, c=c) / "three",
        instruction=Say("how_many"),
        answer=a * b * c,
        check=Value(expression="@a * @b * @c"),
        steps=_multiplied(draw, (a, b, c)),
        conclusion=Say("there_are"),
        mistakes=[Mistake("added", a + b + c), Mistake("one_stage", a * b)],
    )


def from_digits(draw: Draw) -> Problem:
    grade = draw.pupils.grade
    size, places = (draw.integer(3, 4), 2) if grade < 4 else (draw.integer(4, 6), 2 if draw.easy else 3)
    again = grade > 1 and draw.chance(0.4)
    factors = [size if again else size - place for place in range(places)]
    return Problem(
        prompt=Say(
            "digits", digits=listed(draw, sorted(draw.sample(range(1, 10), size))), k=places, again=again
        ),
        answer=prod(factors),
        check=Value(expression="count(@digits)^@k" if again else "permutations(count(@digits), @k)"),
        steps=[Say("by_place", factors=listed(draw, factors)), *_multiplied(draw, factors)],
        mistakes=[
            Mistake("repeats", prod(range(size - places + 1, size + 1)) if again else size**places),
            Mistake("added", sum(factors)),
            Mistake("one_stage", size),
        ],
    )


def in_a_row(draw: Draw) -> Problem:
    size = draw.integer(3, 4) if draw.pupils.grade < 5 else draw.integer(4, 6)
    factors = list(range(size, 0, -1))
    return Problem(
        prompt=Say(draw.variant("rows"), n=size),
        answer=factorial(size),
        check=Value(expression="factorial(@n)"),
        steps=[
            Say("by_place", factors=listed(draw, factors)),
            f"{' * '.join(map(str, factors))} = {factorial(size)}",
        ],
        mistakes=[Mistake("repeats", size**size), Mistake("added", sum(factors)), Mistake("one_stage", size)],
    )


def meetings(draw: Draw) -> Problem:
    size = draw.integer(4, 5) if draw.pupils.grade < 4 else draw.integer(5, 9)
    sums = [comb(size, 2) - comb(left, 2) for left in range(size - 1, 0, -1)]
    steps = [f"{a} + {b - a} = {b}" for a, b in pairwise(sums)]
    if draw.pupils.grade > 3:
        steps = [
            f"{size} - 1 = {size - 1}",
            f"{size} * {size - 1} = {size * (size - 1)}",
            f"{size * (size - 1)} : 2 = {comb(size, 2)}",
        ]
    return Problem(
        prompt=Say(draw.variant("meetings"), n=size),
        answer=comb(size, 2),
        check=Value(expression="binomial(@n, 2)", constants=("2",)),
        steps=[Say("pairs_once"), *steps],
        mistakes=[Mistake("twice", size * (size - 1))],
    )


def one_more(draw: Draw) -> Problem:
    a, b = _sizes(draw, 2)
    draw.require(a != b)
    lines = [*_multiplied(draw, (a + 1, b)), *_multiplied(draw, (a, b + 1))]
    first, second = (a + 1) * b, a * (b + 1)
    return Problem(
        instruction=Say("choices.clothes.two", who=draw.person(), a=a, b=b),
        prompt=Say("shirt_better"),
        answer=first > second,
        check=Truth(statement="(@a + 1) * @b > @a * (@b + 1)"),
        steps=[*lines, f"{first} {'>' if first > second else '<'} {second}"],
    )


def committee(draw: Draw) -> Problem:
    size, chosen = draw.integer(6, 12), draw.integer(3, 4)
    factors = range(size, size - chosen, -1)
    return Problem(
        prompt=Say("committee", n=size, k=chosen),
        answer=comb(size, chosen),
        check=Value(expression="binomial(@n, @k)"),
        steps=[
            f"{' * '.join(map(str, factors))} = {prod(factors)}",
            Line(f"{' * '.join(map(str, range(chosen, 0, -1)))} = {factorial(chosen)}", say=Say("orders")),
            f"{prod(factors)} : {factorial(chosen)} = {comb(size, chosen)}",
        ],
        conclusion=Say("there_are"),
        mistakes=[Mistake("twice", prod(factors))],
    )


def mixed_team(draw: Draw) -> Problem:
    adults, teenagers = draw.integer(4, 7), draw.integer(6, 10)
    pairs_of, triples_of = comb(adults, 2), comb(teenagers, 3)
    ordered = teenagers * (teenagers - 1) * (teenagers - 2)
    return Problem(
        prompt=Say("mixed_team", m=adults, n=teenagers, j=2, k=3),
        answer=pairs_of * triples_of,
        check=Value(expression="binomial(@m, @j) * binomial(@n, @k)"),
        steps=[
            f"{adults} * {adults - 1} : 2 = {pairs_of}",
            f"{teenagers} * {teenagers - 1} * {teenagers - 2} = {ordered}",
            f"{ordered} : (3 * 2 * 1) = {triples_of}",
            f"{pairs_of} * {triples_of} = {pairs_of * triples_of}",
        ],
        conclusion=Say("there_are"),
        mistakes=[Mistake("added", pairs_of + triples_of)],
    )


def with_a_repeat(draw: Draw) -> Problem:
    size, places = draw.integer(4, 9), 3 if draw.pupils.grade < 7 else draw.integer(3, 4)
    factors = range(size, size - places, -1)
    every, unlike = size**places, prod(factors)
    return Problem(
        prompt=Say("lock", n=size, k=places),
        answer=every - unlike,
        check=Value(expression="@n^@k - permutations(@n, @k)"),
        steps=[
            Line(f"{' * '.join([str(size)] * places)} = {every}", say=Say("all_codes")),
            Line(f"{' * '.join(map(str, factors))} = {unlike}", say=Say("no_repeat")),
            f"{every} - {unlike} = {every - unlike}",
        ],
        conclusion=Say("there_are"),
        mistakes=[Mistake("repeats", unlike)],
    )


FORMS = tagged(
    __name__,
    [
        task(pairs, levels=["easy"]),
        choice(pairs, levels=["easy"]),
        choice(in_a_row, levels=["easy"], grades=(3, 12)),
        justify(pairs_claim, levels=["medium"], grades=(1, 6)),
        story(triples, levels=["medium"], grades=(2, 12)),
        task(from_digits, levels=["medium"], bloom="Analyze"),
        story(meetings, levels=["medium", "hard"]),
        justify(one_more, levels=["hard"], grades=(1, 8)),
        story(with_a_repeat, levels=["hard"], grades=(5, 12)),
        story(committee, levels=["medium"], grades=(9, 12)),
        story(mixed_team, levels=["hard"], grades=(9, 12)),
    ],
    {
        "pairs triples one_more with_a_repeat": "7.SP.C.8b",
        "in_a_row from_digits meetings with_a_repeat committee mixed_team": "HSS-CP.B.9",
        "pairs pairs_claim one_more": "ENG-Y6-AL-5",
    },
)
