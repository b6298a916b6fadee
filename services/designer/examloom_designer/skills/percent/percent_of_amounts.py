"""The three basic tasks: the part, the rate and the whole."""

from dataclasses import replace
from fractions import Fraction
from math import gcd

from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    Task,
    choice,
    drill,
    find_error,
    gap,
    justify,
    story,
    true_false,
)
from examloom_designer.skills.measures.amounts import COUNT, PERCENT, Unit, everyday, money, number
from examloom_designer.skills.measures.posing import asked, derived, only, situation, word_problem
from examloom_designer.skills.percent.percentages import past_benchmarks, rate_for, share, share_steps


def _numbers(draw: Draw) -> tuple[int, int, int]:
    rate = rate_for(draw)
    whole = draw.integer(40, 480, step=10, without=(100,))
    draw.require(rate * whole % 100 == 0)
    return rate, whole, rate * whole // 100


def _unit(draw: Draw) -> Unit:
    return draw.in_turn((money(draw), everyday(draw, "kg"), everyday(draw, "m"), everyday(draw, "l")))


def _part(draw: Draw, unit: Unit, key: str) -> Problem:
    rate, whole, part = _numbers(draw)
    return word_problem(
        Say(key, rate=PERCENT(rate), whole=unit(whole), who=draw.person()),
        unit(part),
        derived(f"{rate} % * {unit(whole)}"),
        share_steps(draw, rate, whole, unit),
        unit.mistakes(
            rest=whole - part, tenths=part * 10, divided=Fraction(whole, rate), as_amount=whole - rate
        ),
    )


def _rate(draw: Draw, unit: Unit, key: str) -> Problem:
    rate, whole, part = _numbers(draw)
    return word_problem(
        Say(key, part=unit(part), whole=unit(whole), who=draw.person()),
        PERCENT(rate),
        derived(f"{unit(part)} : {unit(whole)} * 100", 100),
        [f"{part}/{whole} = {Fraction(part, whole)}", f"= {rate}/100 = {rate} %"],
        PERCENT.mistakes(1, rest=100 - rate, count_as_rate=part, inverted=Fraction(whole, part)),
    )


def _whole(draw: Draw, unit: Unit, key: str) -> Problem:
    rate, whole, part = _numbers(draw)
    piece = gcd(rate, 100)
    worth = unit(share(piece, whole))
    steps = [f"{unit(part)} : {rate // piece} = {worth}", f"{100 // piece} * {worth} = {unit(whole)}"]
    if draw.pupils.country == "de":
        steps = [f"{rate} % ≙ {unit(part)}", f"{piece} % ≙ {worth}", f"100 % ≙ {unit(whole)}"]
    return word_problem(
        Say(key, part=unit(part), rate=PERCENT(rate), who=draw.person()),
        unit(whole),
        derived(f"{unit(part)} : ({rate} %)"),
        steps[piece == rate :],
        unit.mistakes(0, wrong_base=share(rate, part), rest=whole - part, times_rate=part * rate),
    )


def _bare(problem: Problem) -> Problem:
    """Without a story, the answering sentence serves only as a claim."""
    return replace(problem, conclusion=None, statement=problem.conclusion)


def part(draw: Draw) -> Problem:
    return _bare(_part(draw, _unit(draw), "part"))


def rate(draw: Draw) -> Problem:
    return _bare(_rate(draw, _unit(draw), "rate"))


def whole(draw: Draw) -> Problem:
    return _bare(_whole(draw, _unit(draw), "whole"))


def part_story(draw: Draw) -> Problem:
    key = draw.variant("parts")
    return _part(draw, money(draw) if key.endswith("saving") else COUNT, key)


def rate_story(draw: Draw) -> Problem:
    return _rate(draw, COUNT, draw.variant("rates"))


def whole_story(draw: Draw) -> Problem:
    key = draw.variant("wholes")
    return _whole(draw, money(draw) if key.endswith("deposit") else COUNT, key)


def sale(draw: Draw) -> Problem:
    rate, price, saved = _numbers(draw)
    cash = money(draw)
    return word_problem(
        situation(draw, "sales", rate=PERCENT(rate), price=cash(price)),
        cash(price - saved),
        derived(f"{cash(price)} - {rate} % * {cash(price)}"),
        [*share_steps(draw, rate, price, cash), f"{cash(price)} - {cash(saved)} = {cash(price - saved)}"],
        cash.mistakes(change_only=saved, as_amount=price - rate, wrong_way=price + saved),
    )


def share_of_rest(draw: Draw) -> Task:
    first, total, voters = _numbers(draw)
    second, rest = draw.choice((10, 25, 50, 75)), total - voters
    draw.require(second != first and rest * second % 100 == 0)
    question = asked(
        Say("vote.ask"),
        number(share(second, rest)),
        derived(f"{second} % * ({total} - {first} % * {total})"),
        [
            share_steps(draw, first, total, COUNT)[-1],
            f"{total} - {voters} = {rest}",
            f"{Fraction(second, 100)} * {rest} = {share(second, rest)}",
        ],
        COUNT.mistakes(0, wrong_base=share(second, total)),
    )
    stem = Say("vote.text", total=total, first=PERCENT(first), second=PERCENT(second))
    return Task(stem=stem, parts=[replace(question, conclusion=Say("vote.answer"))])


def misplaced_point(draw: Draw) -> Problem:
    rate, base = draw.integer(2, 9), draw.integer(2, 9) * 100

    def working(factor: Fraction) -> list[str]:
        return [f"{rate}/100 * {base}", f"= {number(factor)} * {base}", f"= {number(factor * base)}"]

    slips = {"tenths": Fraction(rate, 10), "thousandths": Fraction(rate, 1000)}
    return Problem(
        prompt=Say("find_part", rate=PERCENT(rate), base=base),
        answer=rate * base // 100,
        check=derived(f"{rate} % * {base}"),
        steps=working(Fraction(rate, 100)),
        mistakes=[Mistake(name, number(factor * base), working(factor)) for name, factor in slips.items()],
    )


FORMS = [
    *only(
        drill(part, levels=["easy", "medium"]),
        choice(part),
        true_false(part, levels=["easy"]),
        story(part_story, levels=["medium"]),
        story(sale, levels=["medium"]),
        justify(sale),
        story(share_of_rest, levels=["hard"]),
        find_error(misplaced_point, grades=(6, 10)),
        codes="6.RP.A.3c BY-GYM-M6-3-1 ENG-Y6-RP-2 ENG-KS3-N-11 EF05MA06 EF06MA13 EF07MA02 EF08MA04",
    ),
    *only(
        drill(rate, levels=["easy", "medium"]),
        story(rate_story, levels=["medium"]),
        codes="6.RP.A.3c BY-GYM-M6-3-1 ENG-KS3-N-10 EF06MA13 EF07MA02 EF08MA04 EF09MA05",
        grades=(6, 10),
    ),
    justify(rate_story, grades=(6, 10), codes=["6.RP.A.3c", "BY-GYM-M6-3-2", "ENG-KS3-N-10", "EF08MA04"]),
    *only(
        gap(whole),
        story(whole_story, levels=["medium", "hard"]),
        codes="6.RP.A.3c BY-GYM-M6-3-1 EF07MA02 EF08MA04",
        grades=(6, 10),
        when=past_benchmarks,
    ),
]
