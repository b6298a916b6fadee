"""Growth and loss by the same percentage each year."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Problem, Say, choice, drill, gap, justify, story, terminates
from examloom_designer.skills.measures.amounts import COUNT, PERCENT, money, number
from examloom_designer.skills.measures.posing import derived, word_problem
from examloom_designer.skills.percent.percentages import share


def _terms(draw: Draw) -> tuple[int, int, int]:
    """Capital, rate and years. Without a calculator they can be worked out on paper."""
    if draw.pupils.calculator and not draw.easy:
        return draw.integer(2, 16) * 500, draw.integer(2, 6), draw.integer(3, 8)
    rate = draw.choice((2, 3, 4, 5, 10))
    return draw.integer(1, 9) * 1000, rate, 3 if rate == 10 and not draw.easy else 2


def _factor(rate: int) -> Fraction:
    return share(100 + rate, 1)


def _factor_step(rate: int) -> str:
    return f"1 {'+' if rate > 0 else '-'} {abs(rate)}/100 = {number(_factor(rate))}"


def _grown(draw: Draw, key: str, start: int, rate: int, years: int) -> Problem:
    cash, end = money(draw), start * _factor(rate) ** years
    exact = terminates(end, 2)
    answer = cash(end) if exact else cash.about(end, 2)
    return word_problem(
        Say(key, who=draw.person(), start=cash(start), rate=PERCENT(abs(rate)), years=years, cent=not exact),
        answer,
        derived(f"{cash(start)} * (1 {'+' if rate > 0 else '-'} {abs(rate)} %)^{years}"),
        [
            _factor_step(rate),
            f"{cash(start)} * {number(_factor(rate))}^{years} {'=' if exact else '~'} {answer}",
        ],
        cash.mistakes(
            simple=share(100 + rate * years, start),
            one_period=share(100 + rate, start),
            change_only=round(abs(end - start), 2),
            extra_year=round(end * _factor(rate), 2),
        ),
    )


def factor(draw: Draw) -> Problem:
    rate = Fraction(draw.integer(2, 16), 2)
    return Problem(
        instruction=Say("factor"),
        prompt=Say("yearly", rate=PERCENT(rate)),
        answer=number(1 + rate / 100),
        check=derived(f"1 + {PERCENT(rate)}"),
        steps=[f"1 + {number(rate)}/100 = {number(1 + rate / 100)}"],
        mistakes=COUNT.mistakes(4, tenths=1 + rate / 10, change_only=rate / 100, wrong_way=1 - rate / 100),
    )


def balance(draw: Draw) -> Problem:
    return replace(_grown(draw, "balance", *_terms(draw)), conclusion=None)


def savings(draw: Draw) -> Problem:
    return _grown(draw, "savings", *_terms(draw))


def depreciation(draw: Draw) -> Problem:
    years = draw.integer(2, 5 if draw.pupils.calculator else 3)
    return _grown(draw, "machine", draw.integer(8, 30) * 1000, -draw.choice((10, 20, 30)), years)


def advantage(draw: Draw) -> Problem:
    start, rate, years = _terms(draw)
    cash, end, simple = money(draw), start * _factor(rate) ** years, share(100 + rate * years, start)
    draw.require(terminates(end, 2))
    return word_problem(
        Say("advantage", start=cash(start), rate=PERCENT(rate), years=years),
        cash(end - simple),
        derived(f"{cash(start)} * ((1 + {rate} %)^{years} - 1 - {years} * {rate} %)"),
        [
            f"{cash(start)} * {number(_factor(rate))}^{years} = {cash(end)}",
            f"{cash(start)} + {years} * {cash(share(rate, start))} = {cash(simple)}",
            f"{cash(end)} - {cash(simple)} = {cash(end - simple)}",
        ],
        cash.mistakes(change_only=end - start),
    )


def principal(draw: Draw) -> Problem:
    start, rate, years = _terms(draw)
    cash, growth = money(draw), _factor(rate) ** years
    draw.require(terminates(start * growth, 2))
    end = cash(start * growth)
    return word_problem(
        Say("principal", who=draw.person(), end=end, rate=PERCENT(rate), years=years),
        cash(start),
        derived(f"{end} : (1 + {rate} %)^{years}"),
        [
            _factor_step(rate),
            f"{number(_factor(rate))}^{years} = {number(growth)}",
            f"{end} : {number(growth)} = {cash(start)}",
        ],
        cash.mistakes(wrong_base=round(share(100 - rate * years, start * growth), 2)),
    )


FORMS = [
    gap(factor, levels=["easy"]),
    choice(factor, levels=["easy"]),
    drill(balance, levels=["easy", "medium"]),
    choice(balance),
    story(savings, levels=["medium"]),
    justify(savings),
    story(depreciation, levels=["medium"]),
    justify(depreciation, levels=["hard"]),
    story(advantage, levels=["medium", "hard"]),
    story(principal, levels=["hard"]),
]
