"""Simple interest: the interest, the rate, the capital and the time."""

from dataclasses import dataclass, replace
from fractions import Fraction

from examloom_designer.kit import Draw, Problem, Say, choice, drill, gap, justify, story
from examloom_designer.skills.measures.amounts import COUNT, PERCENT, Unit, money, number
from examloom_designer.skills.measures.posing import derived, only, word_problem
from examloom_designer.skills.percent.percentages import has_met_change, share
from examloom_designer.skills.tagging import tagged


@dataclass(frozen=True)
class Account:
    cash: Unit
    capital: int
    rate: Fraction
    years: int

    @property
    def yearly(self) -> Fraction:
        return share(self.rate, self.capital)

    @property
    def first_year(self) -> str:
        return f"{number(self.rate / 100)} * {self.cash(self.capital)} = {self.cash(self.yearly)}"

    def say(self, draw: Draw, key: str) -> Say:
        cash, interest = self.cash, self.yearly * self.years
        return Say(
            key,
            who=draw.person(),
            capital=cash(self.capital),
            rate=PERCENT(self.rate),
            years=self.years,
            interest=cash(interest),
        )


def _account(draw: Draw, years: int = 1) -> Account:
    rate = (
        Fraction(draw.in_turn((2, 4, 3, 5)))
        if draw.easy or draw.chance()
        else Fraction(draw.integer(3, 9), 2)
    )
    return Account(money(draw), draw.integer(2, 30, without=(5,)) * 200, rate, years)


def _years(draw: Draw) -> int:
    """A German account pays simple interest only within a year."""
    return 1 if draw.pupils.country == "de" else draw.integer(2, 5)


def _interest(draw: Draw, key: str, years: int) -> Problem:
    account = _account(draw, years)
    cash, interest = account.cash, account.yearly * years
    later = [f"{years} * {cash(account.yearly)} = {cash(interest)}"] if years > 1 else []
    return word_problem(
        account.say(draw, key),
        cash(interest),
        derived(f"{cash(account.capital)} * {PERCENT(account.rate)} * {years}"),
        [f"{PERCENT(account.rate)} = {number(account.rate / 100)}", account.first_year, *later],
        cash.mistakes(
            one_period=account.yearly,
            with_capital=account.capital + interest,
            tenths=interest * 10,
            thousandths=interest / 10,
        ),
    )


def one_year(draw: Draw) -> Problem:
    problem = _interest(draw, "one_year", 1)
    return replace(problem, conclusion=None, steps=problem.steps[-1:] if draw.easy else problem.steps)


def earned(draw: Draw) -> Problem:
    return _interest(draw, "earned", _years(draw))


def part_of_a_year(draw: Draw) -> Problem:
    account, months = _account(draw), draw.choice((3, 4, 6, 8, 9, 10))
    cash, interest = account.cash, account.yearly * months / 12
    draw.require((2 * interest).denominator == 1)
    return word_problem(
        Say("months", capital=cash(account.capital), rate=PERCENT(account.rate), months=months),
        cash(interest),
        derived(f"{cash(account.capital)} * {PERCENT(account.rate)} * {months}/12", 12),
        [account.first_year, f"{months}/12 * {cash(account.yearly)} = {cash(interest)}"],
        cash.mistakes(one_period=account.yearly, months_as_years=account.yearly * months),
    )


def _per_year(account: Account) -> list[str]:
    cash, years = account.cash, account.years
    return [f"{cash(account.yearly * years)} : {years} = {cash(account.yearly)}"] if years > 1 else []


def rate(draw: Draw) -> Problem:
    account = _account(draw, _years(draw))
    cash, interest = account.cash, account.yearly * account.years
    return word_problem(
        account.say(draw, "rate"),
        PERCENT(account.rate),
        derived(f"{cash(interest)} : ({account.years} * {cash(account.capital)}) * 100", 100),
        [
            *_per_year(account),
            f"{number(account.yearly)} : {account.capital} = {number(account.rate / 100)}",
            f"= {PERCENT(account.rate)}",
        ],
        PERCENT.mistakes(
            one_period=account.rate * account.years, tenths=account.rate / 10, thousandths=account.rate * 10
        ),
    )


def capital(draw: Draw) -> Problem:
    account = _account(draw, _years(draw))
    cash, interest, factor = account.cash, account.yearly * account.years, number(account.rate / 100)
    return word_problem(
        account.say(draw, "capital"),
        cash(account.capital),
        derived(f"{cash(interest)} : ({account.years} * {PERCENT(account.rate)})"),
        [
            *_per_year(account),
            f"{PERCENT(account.rate)} = {factor}",
            f"{cash(account.yearly)} : {factor} = {cash(account.capital)}",
        ],
        cash.mistakes(
            one_period=account.capital * account.years,
            wrong_base=share(account.rate, interest),
            tenths=Fraction(account.capital, 10),
        ),
    )


def duration(draw: Draw) -> Problem:
    account, months = _account(draw), draw.integer(3, 10)
    cash, monthly = account.cash, account.yearly / 12
    draw.require((2 * monthly).denominator == 1)
    paid, total = cash(monthly * months), cash(account.capital + monthly * months)
    return word_problem(
        Say(
            "duration",
            who=draw.person(),
            capital=cash(account.capital),
            rate=PERCENT(account.rate),
            total=total,
        ),
        months,
        derived(
            f"({total} - {cash(account.capital)}) : ({cash(account.capital)} * {PERCENT(account.rate)}) * 12",
            12,
        ),
        [
            f"{total} - {cash(account.capital)} = {paid}",
            account.first_year,
            f"{cash(account.yearly)} : 12 = {cash(monthly)}",
            f"{paid} : {cash(monthly)} = {months}",
        ],
        COUNT.mistakes(rest=12 - months),
    )


FORMS = tagged(
    __name__,
    [
        drill(one_year, levels=["easy", "medium"]),
        choice(one_year),
        gap(one_year, levels=["easy"]),
        story(earned, levels=["medium"]),
        justify(earned),
        story(rate, levels=["medium"]),
        choice(rate, levels=["medium"]),
        story(capital, levels=["medium", "hard"]),
        *only(
            story(part_of_a_year, levels=["medium"]),
            justify(part_of_a_year),
            story(duration, levels=["hard"]),
            when=has_met_change,
        ),
    ],
    {
        "one_year.drill rate capital part_of_a_year duration": "BY-GYM-M7-3-4",
    },
)
