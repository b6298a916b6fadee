"""Increase and decrease: the new value, the rate, the original value, and changes in a row."""

from dataclasses import replace
from fractions import Fraction

from examloom_designer.kit import Draw, Problem, Say, choice, drill, gap, justify, match, story
from examloom_designer.skills.measures.amounts import COUNT, PERCENT, Unit, everyday, money, number
from examloom_designer.skills.measures.posing import derived, only, situation, word_problem
from examloom_designer.skills.percent.percentages import has_met_change, rate_for, share
from examloom_designer.skills.tagging import tagged


def _change(draw: Draw) -> tuple[int, int, int]:
    """The signed rate, the old value and the new one."""
    rate, old = rate_for(draw) * draw.in_turn((1, -1)), draw.integer(40, 480, step=20, without=(100,))
    draw.require(rate * old % 100 == 0 and abs(rate) <= 50)
    return rate, old, old + rate * old // 100


def _factor(rate: int) -> str:
    return f"100 % {'+' if rate > 0 else '-'} {abs(rate)} %"


def _factor_step(rate: int) -> str:
    return f"{_factor(rate)} = {100 + rate} % = {number(share(100 + rate, 1))}"


def _new_value(draw: Draw, key: str, unit: Unit) -> Problem:
    rate, old, new = _change(draw)
    return word_problem(
        Say(key, old=unit(old), rate=PERCENT(abs(rate)), up=rate > 0),
        unit(new),
        derived(f"({_factor(rate)}) * {unit(old)}", 100),
        [_factor_step(rate), f"{number(share(100 + rate, 1))} * {unit(old)} = {unit(new)}"],
        unit.mistakes(change_only=abs(new - old), wrong_way=2 * old - new, as_amount=old + rate),
    )


def _rate(draw: Draw, key: str, unit: Unit) -> Problem:
    rate, old, new = _change(draw)
    change, larger, smaller = abs(new - old), unit(max(old, new)), unit(min(old, new))
    return word_problem(
        Say(key, old=unit(old), new=unit(new), up=rate > 0),
        PERCENT(abs(rate)),
        derived(f"abs({new} - {old}) / {old} * 100", 100),
        [
            f"{larger} - {smaller} = {unit(change)}",
            f"{change}/{old} = {number(share(abs(rate), 1))} = {abs(rate)} %",
        ],
        PERCENT.mistakes(
            1, wrong_base=Fraction(100 * change, new), count_as_rate=change, new_share=100 + rate
        ),
    )


def new_value(draw: Draw) -> Problem:
    problem = _new_value(draw, "new", draw.choice((money(draw), everyday(draw, "kg"), everyday(draw, "m"))))
    return replace(problem, conclusion=None)


def rate(draw: Draw) -> Problem:
    return replace(_rate(draw, "rate", draw.choice((money(draw), everyday(draw, "kg")))), conclusion=None)


def multiplier(draw: Draw) -> Problem:
    rate = draw.choice((draw.integer(2, 9), draw.integer(11, 45))) * draw.in_turn((1, -1))
    return Problem(
        instruction=Say("factor"),
        prompt=Say("change", rate=PERCENT(abs(rate)), up=rate > 0),
        answer=number(share(100 + rate, 1)),
        check=derived(_factor(rate), 100),
        steps=[_factor_step(rate)],
        mistakes=COUNT.mistakes(
            change_only=share(abs(rate), 1), wrong_way=share(100 - rate, 1), tenths=1 + Fraction(rate, 10)
        ),
    )


def new_story(draw: Draw) -> Problem:
    key = draw.variant("news")
    return _new_value(draw, key, money(draw) if key.endswith("fee") else COUNT)


def rate_story(draw: Draw) -> Problem:
    key = draw.variant("rates")
    return _rate(draw, key, money(draw) if key.endswith("price") else COUNT)


def original(draw: Draw) -> Problem:
    (rate, old, new), cash = _change(draw), money(draw)
    factor = number(share(100 + rate, 1))
    return word_problem(
        situation(draw, "originals", new=cash(new), rate=PERCENT(abs(rate)), up=rate > 0),
        cash(old),
        derived(f"{cash(new)} : ({_factor(rate)})", 100),
        [_factor_step(rate), f"{factor} * x = {new}", f"x = {new} : {factor} = {old}"],
        cash.mistakes(wrong_base=share(100 - rate, new), as_amount=new - rate),
    )


def in_a_row(draw: Draw) -> Problem:
    rise, fall = draw.choice((10, 20, 25, 30)), draw.choice((10, 20, 25, 30))
    old, cash = draw.integer(2, 9) * 100, money(draw)
    high = share(100 + rise, old)
    new = share(100 - fall, high)
    return word_problem(
        Say("twice", old=cash(old), rise=PERCENT(rise), fall=PERCENT(fall)),
        cash(new),
        derived(f"{cash(old)} * ({_factor(rise)}) * ({_factor(-fall)})", 100),
        [
            f"{number(share(100 + rise, 1))} * {cash(old)} = {cash(high)}",
            _factor_step(-fall),
            f"{number(share(100 - fall, 1))} * {cash(high)} = {cash(new)}",
        ],
        cash.mistakes(rates_added=share(100 + rise - fall, old)),
    )


def overall_rate(draw: Draw) -> Problem:
    first, second = draw.sample((5, 10, 20, 30, 40), 2)
    factors = [number(share(100 - rate, 1)) for rate in (first, second)]
    left = share(100 - first, 100 - second)
    return word_problem(
        Say("overall", first=PERCENT(first), second=PERCENT(second)),
        PERCENT(100 - left),
        derived(f"100 - 100 * ({_factor(-first)}) * ({_factor(-second)})", 100),
        [
            _factor_step(-first),
            f"{factors[0]} * {factors[1]} = {number(left / 100)}",
            f"100 % - {PERCENT(left)} = {PERCENT(100 - left)}",
        ],
        PERCENT.mistakes(rates_added=first + second, new_share=left),
    )


_SURCHARGES = {"tax": (4, 5, 6, 8), "tip": (15, 20), "markup": (20, 25, 30, 40, 60)}


def surcharge(draw: Draw) -> Problem:
    """Only in the USA is a tax added at the till, and a tip more than a tenth."""
    in_usa, cash = draw.pupils.country == "us", money(draw)
    kind = draw.choice(("tax", "tip", "markup")[not in_usa :])
    rate = 10 if kind == "tip" and not in_usa else draw.choice(_SURCHARGES[kind])
    price = draw.integer(24, 96, step=2)
    extra = share(rate, price)
    return word_problem(
        Say(f"surcharges.{kind}", who=draw.person(), price=cash(price), rate=PERCENT(rate)),
        cash(price + extra),
        derived(f"{cash(price)} + {rate} % * {cash(price)}"),
        [
            f"{number(share(rate, 1))} * {cash(price)} = {cash(extra)}",
            f"{cash(price)} + {cash(extra)} = {cash(price + extra)}",
        ],
        cash.mistakes(change_only=extra, wrong_way=price - extra, as_amount=price + rate),
    )


def sale_with_tax(draw: Draw) -> Problem:
    cash, price = money(draw), draw.integer(40, 180, step=20, without=(100,))
    off, tax = draw.choice((10, 15, 20, 25, 30, 40)), draw.choice(_SURCHARGES["tax"])
    reduced = share(100 - off, price)
    total = share(100 + tax, reduced)
    return word_problem(
        Say("taxed_sale", price=cash(price), off=PERCENT(off), tax=PERCENT(tax)),
        cash(total),
        derived(f"{cash(price)} * ({_factor(-off)}) * ({_factor(tax)})", 100),
        [
            f"{number(share(100 - off, 1))} * {cash(price)} = {cash(reduced)}",
            f"{number(share(tax, 1))} * {cash(reduced)} = {cash(total - reduced)}",
            f"{cash(reduced)} + {cash(total - reduced)} = {cash(total)}",
        ],
        cash.mistakes(rates_added=share(100 - off + tax, price), tax_left_out=reduced),
    )


FORMS = tagged(
    __name__,
    only(
        drill(new_value, levels=["easy", "medium"]),
        choice(new_value),
        drill(rate, levels=["easy", "medium"]),
        gap(multiplier, levels=["easy"]),
        match(multiplier, say="factors"),
        story(new_story, levels=["medium"]),
        story(rate_story, levels=["medium"]),
        justify(rate_story),
        story(original, levels=["hard"]),
        justify(original, levels=["hard"]),
        story(in_a_row, levels=["medium", "hard"]),
        justify(in_a_row, levels=["hard"]),
        story(overall_rate, levels=["hard"], grades=(8, 11)),
        story(surcharge, levels=["medium"]),
        story(
            sale_with_tax,
            levels=["medium", "hard"],
            when=lambda pupils: pupils.country == "us" and has_met_change(pupils),
        ),
        when=has_met_change,
    ),
    {
        "rate multiplier rate_story in_a_row overall_rate": "EF09MA05",
    },
)
