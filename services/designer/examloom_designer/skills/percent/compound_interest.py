"""Growth and loss by the same percentage each year."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.figures import Table
from examloom_designer.kit import Draw, Problem, Say, choice, drill, figure, gap, justify, story, terminates
from examloom_designer.skills.measures.amounts import COUNT, PERCENT, money, number
from examloom_designer.skills.measures.posing import asked, derived, word_problem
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


def side_by_side(draw: Draw) -> Problem:
    """Simple and compound interest, year by year."""
    cash, start, rate = money(draw), draw.integer(1, 9) * 1000, draw.choice((5, 10, 20))
    interest, factor = share(rate, start), _factor(rate)
    first, simple, compound = (
        cash(each) for each in (start + interest, start + 2 * interest, start * factor**2)
    )
    table = Table(
        header=tuple(draw.text(Say(f"growth.{column}")) for column in ("after", "simple", "compound")),
        rows=(
            (draw.text(Say("growth.one")), draw.text(first), draw.text(first)),
            (draw.text(Say("growth.two")), "___", "___"),
        ),
    )
    return asked(
        Say("growth.ask", start=cash(start), rate=PERCENT(rate)),
        (simple, compound),
        derived(f"@r1c2 + {rate} % * {cash(start)}, @r1c3 * (1 + {rate} %)"),
        [f"{first} + {cash(interest)} = {simple}", f"{first} * {number(factor)} = {compound}"],
        figure=table,
    )


def yearly_rate(draw: Draw) -> Problem:
    cash, start, rate = money(draw), draw.integer(2, 9) * 1000, draw.choice((10, 20, 30))
    growth = _factor(rate) ** 2
    end = cash(start * growth)
    return word_problem(
        Say("painting", start=cash(start), end=end, years=2),
        PERCENT(rate),
        derived(f"100 * (root({end} : {cash(start)}, @years) - 1)", 100),
        [
            f"{start} * q^2 = {number(start * growth)}",
            f"q^2 = {number(growth)}",
            f"q = {number(_factor(rate))}",
            f"{number(_factor(rate))} - 1 = {rate} %",
        ],
        PERCENT.mistakes(halved=50 * (growth - 1), one_period=100 * (growth - 1)),
    )


FORMS = [
    gap(factor, levels=["easy"]),
    choice(factor, levels=["easy"]),
    drill(balance, levels=["easy"]),
    choice(balance),
    story(savings, levels=["medium"]),
    figure(side_by_side, levels=["medium"], bloom="Analyze"),
    story(yearly_rate, levels=["hard"], grades=(9, 11)),
    justify(savings, levels=["hard"]),
    story(depreciation, levels=["medium"]),
    justify(depreciation, levels=["hard"]),
    story(advantage, levels=["medium", "hard"]),
    story(principal, levels=["hard"]),
]
