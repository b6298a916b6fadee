"""Growth and loss by the same percentage each year."""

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
    Verbatim,
    choice,
    drill,
    figure,
    find_error,
    gap,
    justify,
    story,
    task,
    terminates,
)
from examloom_designer.skills.measures.amounts import COUNT, PERCENT, money, number
from examloom_designer.skills.measures.posing import asked, derived, word_problem
from examloom_designer.skills.percent.percentages import share


def _terms(draw: Draw) -> tuple[int, int, int]:
    """Capital, rate and years. Without a calculator they can be worked out on paper."""
    if draw.pupils.calculator and not draw.easy:
        return draw.integer(2, 16) * 500, draw.integer(2, 6), draw.integer(3, 8)
    rate = draw.in_turn((2, 5, 3, 10, 4))
    return draw.integer(1, 9) * 1000, rate, 3 if rate == 10 and not draw.easy else 2


def _factor(rate: int | Fraction) -> Fraction:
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
            year_short=round(end / _factor(rate), 2),
            times_years=start * _factor(rate) * years,
            **(
                {"tenths": round(start * _factor(10 * rate) ** years, 2)}
                if 0 < rate < 10
                else {"wrong_way": round(start * _factor(-rate) ** years, 2)}
            ),
        ),
    )


def factor(draw: Draw) -> Problem:
    rate = Fraction(draw.integer(2, 16), 2)
    return Problem(
        instruction=Say("factor"),
        prompt=Say("yearly", rate=PERCENT(rate)),
        answer=number(_factor(rate)),
        check=derived(f"1 + {PERCENT(rate)}"),
        steps=[f"1 + {number(rate)}/100 = {number(_factor(rate))}"],
        mistakes=COUNT.mistakes(4, tenths=1 + rate / 10, change_only=rate / 100, wrong_way=1 - rate / 100),
    )


def _yearly_rate(rate: Fraction, prompt: Say, factor: str) -> Problem:
    """`factor` is how the check finds the growth factor in what is printed."""
    return Problem(
        prompt=prompt,
        answer=PERCENT(rate),
        check=derived(f"100 * ({factor} - 1)", 100),
        steps=[f"{number(_factor(rate))} - 1 = {PERCENT(rate)}"],
        mistakes=PERCENT.mistakes(factor_as_rate=100 + rate, tenths=rate / 10),
    )


def rate_of_factor(draw: Draw) -> Problem:
    rate = Fraction(draw.integer(3, 24), 2)
    prompt = Say("multiplied_by", factor=number(_factor(rate)))
    return replace(_yearly_rate(rate, prompt, "@factor"), instruction=Say("rate_of_factor"))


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


def which_term(draw: Draw) -> Problem:
    cash, start = money(draw), draw.integer(2, 16) * 500
    rate, years = draw.sample(range(2, 9), 2)
    growth = number(_factor(rate))
    wrong = {
        "simple": f"{start} * (1 + {years} * {number(share(rate, 1))})",
        "tenths": f"{start} * {number(_factor(10 * rate))}^{years}",
        "times_years": f"{start} * {growth} * {years}",
        "rate_as_factor": f"{start} * {number(share(rate, 1))}^{years}",
    }
    return Problem(
        prompt=Say("savings.text", who=draw.person(), start=cash(start), rate=PERCENT(rate), years=years),
        instruction=Say("which_term"),
        answer=Verbatim(f"{start} * {growth}^{years}"),
        check=Value(expression=f"{start} * (1 + {rate} %)^{years}", form="term"),
        steps=[_factor_step(rate)],
        mistakes=[Mistake(name, Verbatim(term)) for name, term in wrong.items()],
    )


def from_formula(draw: Draw) -> Task:
    cash, start, rate = money(draw), draw.integer(2, 16) * 500, Fraction(draw.integer(3, 16), 2)
    growth = number(_factor(rate))
    capital = Problem(
        prompt=Say("formula.start"),
        answer=cash(start),
        check=derived("value_at(@rule, 0)"),
        steps=[Verbatim(f"{start} * {growth}^0 = {start}")],
    )
    yearly = _yearly_rate(rate, Say("formula.rate"), "value_at(@rule, 1)/value_at(@rule, 0)")
    return Task(stem=Say("formula.text", rule=f"y = {start} * {growth}^x"), parts=[capital, yearly])


def debt(draw: Draw) -> Problem:
    """Monthly periods, and the interest alone."""
    start, rate, months = _terms(draw)
    cash, end = money(draw), start * _factor(rate) ** months
    exact = terminates(end, 2)
    owed, interest = (cash(each) if exact else cash.about(each, 2) for each in (end, end - start))
    return word_problem(
        Say("debt", start=cash(start), rate=PERCENT(rate), months=months, cent=not exact),
        interest,
        derived(f"{cash(start)} * ((1 + {rate} %)^{months} - 1)"),
        [
            _factor_step(rate),
            f"{cash(start)} * {number(_factor(rate))}^{months} {'=' if exact else '~'} {owed}",
            f"{owed} - {cash(start)} = {interest}",
        ],
        cash.mistakes(
            simple=share(rate * months, start), with_capital=round(end, 2), one_period=share(rate, start)
        ),
    )


def overall_growth(draw: Draw) -> Problem:
    rate, years = draw.choice(((4, 2), (5, 2), (6, 2), (8, 2), (10, 2), (10, 3), (12, 2), (20, 2), (20, 3)))
    growth = _factor(rate) ** years
    return word_problem(
        Say("overall", rate=PERCENT(rate), years=years),
        PERCENT(100 * (growth - 1)),
        derived(f"100 * ((1 + {rate} %)^{years} - 1)", 100),
        [
            _factor_step(rate),
            f"{number(_factor(rate))}^{years} = {number(growth)}",
            f"{number(growth)} - 1 = {PERCENT(100 * (growth - 1))}",
        ],
        PERCENT.mistakes(simple=rate * years, factor_as_rate=100 * growth, one_period=rate),
    )


def second_deposit(draw: Draw) -> Problem:
    cash, rate = money(draw), draw.choice((2, 3, 4, 5, 10))
    start, more, growth = draw.integer(2, 9) * 1000, draw.integer(2, 9) * 100, _factor(rate)
    first = start * growth
    end = (first + more) * growth
    return word_problem(
        Say("deposit", who=draw.person(), start=cash(start), rate=PERCENT(rate), more=cash(more)),
        cash(end),
        derived(f"({cash(start)} * (1 + {rate} %) + {cash(more)}) * (1 + {rate} %)"),
        [
            f"{cash(start)} * {number(growth)} = {cash(first)}",
            f"{cash(first)} + {cash(more)} = {cash(first + more)}",
            f"{cash(first + more)} * {number(growth)} = {cash(end)}",
        ],
        cash.mistakes(both_from_start=(start + more) * growth**2, deposit_idle=first * growth + more),
    )


def waiting_time(draw: Draw) -> Problem:
    """Found by trying year after year, so that it needs no logarithm."""
    cash, start, rate = money(draw), draw.integer(1, 6) * 1000, draw.choice((10, 20))
    balances = [start * _factor(rate) ** year for year in range(draw.integer(4, 5))]
    years = len(balances) - 1
    target = draw.integer(int(balances[-2]) // 100 + 1, int(balances[-1] - 1) // 100) * 100
    return word_problem(
        Say("waiting", start=cash(start), rate=PERCENT(rate), target=cash(target)),
        years,
        derived(f"ceil(log({cash(target)} : {cash(start)}, 1 + {rate} %))"),
        [f"{cash(start)} * {number(_factor(rate))}^{n} = {cash(balances[n])}" for n in range(2, years + 1)],
        COUNT.mistakes(year_short=years - 1),
    )


def worked_balance(draw: Draw) -> Problem:
    cash, start, rate = money(draw), draw.integer(2, 9) * 1000, draw.integer(3, 6)
    setting = Verbatim(f"{start} * (1 + {rate}/100)^2")

    def working(name: str, base: Fraction, power: Fraction) -> Mistake:
        lines = (f"{start} * {number(base)}^2", f"{start} * {number(power)}", number(start * power))
        return Mistake(name, cash(start * power), [setting, *(Verbatim(f"= {line}") for line in lines)])

    growth = _factor(rate)
    right = working("", growth, growth**2)
    return Problem(
        instruction=Say("worked", start=cash(start), rate=PERCENT(rate), years=2, term=setting),
        answer=right.answer,
        check=derived("@term"),
        values={"prompt": setting},
        steps=right.steps,
        mistakes=[
            working("tenths", _factor(10 * rate), _factor(10 * rate) ** 2),
            working("times_years", growth, 2 * growth),
            working("simple", growth, _factor(2 * rate)),
        ],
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
    gap(rate_of_factor, (3, 4), levels=["easy"]),
    choice(which_term, levels=["easy"]),
    task(from_formula, levels=["medium"], bloom="Analyze", grades=(9, 11)),
    story(debt, levels=["medium"]),
    story(second_deposit, levels=["medium"]),
    justify(overall_growth, levels=["hard"]),
    story(waiting_time, levels=["hard"]),
    find_error(worked_balance, levels=["hard"]),
]
