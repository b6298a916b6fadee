"""Conditional probability and independence, from tables and trees."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Truth, Value
from examloom_designer.kit import (
    Draw,
    Fixed,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    Steps,
    Task,
    choice,
    decimal,
    figure,
    justify,
    rounded,
    story,
    task,
    terminates,
)
from examloom_designer.skills.probability.devices import share
from examloom_designer.skills.statistics.crossed import Crossed, crossed


def _given(data: Crossed, by_row: bool) -> Problem:
    whole, other = (data.a, data.b) if by_row else (data.b, data.a)
    return Problem(
        instruction=data.say("given_a" if by_row else "given_b"),
        answer=Fraction(data.both, whole),
        check=Value(expression=f"@r1c2 / {'@r1c4' if by_row else '@r3c2'}"),
        steps=[share(data.both, whole)],
        mistakes=[
            Mistake("reversed", Fraction(data.both, other)),
            Mistake("wrong_whole", Fraction(data.both, data.size)),
            Mistake("unconditional", Fraction(other, data.size)),
            Mistake("opposite", Fraction(whole - data.both, whole)),
        ],
    )


def from_table(draw: Draw) -> Problem:
    data = crossed(draw)
    return replace(_given(data, draw.chance()), prompt=Say("surveyed"), figure=data.table(draw))


def both_ways(draw: Draw) -> Task:
    data = crossed(draw)
    draw.require(data.a != data.b)
    return Task(
        stem=Say("surveyed"),
        figure=data.table(draw),
        parts=[_given(data, True), _given(data, False)],
        bloom="Analyze",
    )


def independent(draw: Draw) -> Problem:
    data, holds = crossed(draw), draw.chance(0.4)
    if holds:
        rest = data.size - data.a
        only_b = data.both * rest // data.a
        data = replace(data, only_b=only_b, neither=rest - only_b)
    one, other = Fraction(data.both, data.a), Fraction(data.b, data.size)
    draw.require(terminates(other, 3) and data.only_b and data.neither)
    return Problem(
        instruction=Say("surveyed"),
        prompt=data.say("independent"),
        figure=data.table(draw),
        answer=one == other,
        check=Truth(statement="@r1c2 * @r3c4 = @r1c4 * @r3c2"),
        steps=[
            Line(f"{data.both}/{data.a} = {decimal(one)}", say=data.say("among")),
            Line(f"{data.b}/{data.size} = {decimal(other)}", say=Say("overall")),
            Line(say=Say("agree", same=one == other), credit=Say("rubric.verdict")),
        ],
    )


def _machines(draw: Draw) -> tuple[Say, Steps, Fraction, Fraction]:
    part, (p, q) = draw.choice((20, 25, 30, 40, 60, 70, 75)), draw.sample((2, 4, 5, 8, 10), 2)
    first, second = Fraction(part * p, 10000), Fraction((100 - part) * q, 10000)
    about = Say(draw.variant("sources"), part=Quantity(part, "%"), p=Quantity(p, "%"), q=Quantity(q, "%"))
    steps = [
        f"{decimal(Fraction(part, 100))} * {decimal(Fraction(p, 100))} = {decimal(first)}",
        f"{decimal(Fraction(100 - part, 100))} * {decimal(Fraction(q, 100))} = {decimal(second)}",
        f"{decimal(first)} + {decimal(second)} = {decimal(first + second)}",
    ]
    return about, steps, first, first + second


def total_probability(draw: Draw) -> Problem:
    about, steps, _, total = _machines(draw)
    return Problem(
        prompt=about / "text",
        instruction=about / "total",
        answer=decimal(total),
        also_right=[Quantity(decimal(total * 100), "%")],
        check=Value(expression="(@part * @p + (100 - @part) * @q) / 100^2"),
        steps=steps,
    )


def traced_back(draw: Draw) -> Problem:
    about, steps, first, total = _machines(draw)
    result = rounded(first / total, 2)
    return Problem(
        prompt=about / "text",
        instruction=Say("rounded", question=about / "back"),
        answer=Fixed(result, 2),
        check=Value(expression="@part * @p / (@part * @p + (100 - @part) * @q)"),
        steps=[
            *steps,
            f"{decimal(first)} / {decimal(total)} {'=' if result == first / total else '~'} {result:.2f}",
        ],
    )


_EVERY_FORM = ["HSS-CP.A.3", "HSS-CP.B.6", "EF09MA20", "EM13MAT312"]
FORMS = [
    choice(from_table, levels=["easy"], codes=[*_EVERY_FORM, "HSS-CP.A.4"]),
    task(from_table, levels=["easy"], codes=[*_EVERY_FORM, "HSS-CP.A.4"]),
    figure(both_ways, levels=["medium"], codes=[*_EVERY_FORM, "HSS-CP.A.4"]),
    justify(independent),
    story(total_probability, levels=["medium"], codes=_EVERY_FORM),
    story(traced_back, levels=["hard"], codes=_EVERY_FORM),
]
