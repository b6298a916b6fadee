"""Splitting an amount into unequal shares."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Mistake, Problem, Pupils, Say, choice, drill, justify, story
from examloom_designer.skills.measures.amounts import COUNT, money
from examloom_designer.skills.measures.posing import asked, derived, only, word_problem
from examloom_designer.skills.proportion.writing_ratios import terms

FIRST, SECOND = "item(terms(@ratio), 1)", "item(terms(@ratio), 2)"


def _writes_ratios(pupils: Pupils) -> bool:
    return pupils.country != "br" or pupils.grade > 5


def split(draw: Draw) -> Problem:
    (a, b), one, cash = terms(draw, 5), draw.integer(3, 12), money(draw)
    draw.require((a < b) == draw.in_turn((True, False)))
    total = (a + b) * one
    return Problem(
        instruction=Say("split"),
        prompt=Say("in_ratio", total=cash(total), ratio=f"ratio({a}, {b})"),
        answer=(cash(a * one), cash(b * one)),
        check=derived(
            f"{cash(total)} : sum(terms(@ratio)) * {FIRST}, {cash(total)} : sum(terms(@ratio)) * {SECOND}", 2
        ),
        steps=[
            f"{cash(total)} : ({a} + {b}) = {cash(one)}",
            f"{a} * {one} = {a * one}, {b} * {one} = {b * one}",
        ],
        mistakes=[
            Mistake("other_share", (cash(b * one), cash(a * one))),
            Mistake("halved", (cash(Fraction(total, 2)), cash(Fraction(total, 2)))),
            Mistake("additive", (cash(Fraction(total + a - b, 2)), cash(Fraction(total - a + b, 2)))),
        ],
    )


def times_as_many(draw: Draw) -> Problem:
    times, one = draw.in_turn((2, 4, 3, 5)), draw.integer(3, 12)
    total = (times + 1) * one
    mistakes = COUNT.mistakes(
        0,
        other_share=times * one,
        halved=Fraction(total, 2),
        part_whole=Fraction(total, times),
        additive=total - times,
    )
    problem = asked(
        Say("parts", total=total, times=times),
        one,
        derived("@total : (@times + 1)"),
        [f"{total} : ({times} + 1) = {one}"],
        mistakes,
    )
    return replace(problem, instruction=Say("smaller"))


def stickers(draw: Draw) -> Problem:
    times, one = draw.integer(2, 4), draw.integer(6, 25)
    total = (times + 1) * one
    return word_problem(
        Say("stickers", who=draw.person(), other=draw.person(), total=total, times=times),
        times * one,
        derived("@total : (@times + 1) * @times"),
        [f"{times} + 1 = {times + 1}", f"{total} : {times + 1} = {one}", f"{times} * {one} = {times * one}"],
        COUNT.mistakes(0, other_share=one, part_whole=Fraction(total, times)),
    )


def earnings(draw: Draw) -> Problem:
    (a, b), one, cash = terms(draw), draw.integer(6, 15), money(draw)
    draw.require(min(a, b) > 1)
    total, key = (a + b) * one, draw.choice(("earnings", "stall", "pizzas"))
    return word_problem(
        Say(key, who=draw.person(), other=draw.person(), total=cash(total), a=a, b=b),
        cash(a * one),
        derived(f"{cash(total)} : (@a + @b) * @a"),
        [
            f"{a} + {b} = {a + b}",
            f"{cash(total)} : {a + b} = {cash(one)}",
            f"{a} * {cash(one)} = {cash(a * one)}",
        ],
        cash.mistakes(other_share=b * one, halved=Fraction(total, 2), last_step=one),
    )


def from_difference(draw: Draw) -> Problem:
    (a, b), one = sorted(terms(draw)), draw.integer(3, 12)
    draw.require(b - a > 1)
    return word_problem(
        Say("orchard", ratio=f"ratio({a}, {b})", more=(b - a) * one),
        (a + b) * one,
        derived(f"@more : ({SECOND} - {FIRST}) * sum(terms(@ratio))", 2),
        [
            f"{b} - {a} = {b - a}",
            f"{(b - a) * one} : {b - a} = {one}",
            f"{a} + {b} = {a + b}",
            f"{a + b} * {one} = {(a + b) * one}",
        ],
        COUNT.mistakes(part_whole=b * one, not_divided=(a + b) * (b - a) * one),
    )


FORMS = [
    drill(times_as_many, levels=["easy"]),
    choice(times_as_many, levels=["easy"]),
    story(stickers, levels=["medium", "hard"]),
    justify(stickers),
    story(earnings, levels=["medium"]),
    choice(earnings, levels=["medium"]),
    *only(
        drill(split, levels=["easy", "medium"]),
        choice(split),
        story(from_difference, levels=["hard"]),
        justify(from_difference, levels=["hard"]),
        when=_writes_ratios,
    ),
]
