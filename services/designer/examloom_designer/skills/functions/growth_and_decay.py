"""Populations, values and doses that change by the same factor in equal times."""

from fractions import Fraction

from examloom_contracts.checks import Truth, Value
from examloom_designer.kit import (
    Draw,
    Fixed,
    Problem,
    Quantity,
    Say,
    Task,
    choice,
    decimal,
    justify,
    plain,
    rounded,
    story,
)
from examloom_designer.skills.functions.graphs import wrong

_STOCKS = {"town": (1, 1000), "fish": (-1, 100), "users": (1, 100), "birds": (-1, 1000)}
"""Whether it grows, and its order of size."""


def _stock(draw: Draw) -> tuple[Say, int, int]:
    name = draw.choice(tuple(_STOCKS))
    sign, size = _STOCKS[name]
    rate = draw.choice((3, 4, 6, 8, 12, 15) if draw.pupils.calculator or draw.easy else (5, 10, 20))
    start = draw.choice((4, 8, 12, 16, 20)) * size
    return Say(name, start=start, rate=Quantity(rate, "%")), start, sign * rate


def _factor(rate: int) -> str:
    return plain(decimal(1 + Fraction(rate, 100)))


def _printed_factor(rate: int) -> str:
    return f"(1 {'+' if rate > 0 else '-'} @rate/100)"


def _equation(start: int, rate: int, prompt: Say) -> Problem:
    share, rule = decimal(Fraction(abs(rate), 100)), f"y = {start}*{_factor(rate)}^x"
    return Problem(
        prompt=prompt,
        answer=rule,
        check=Value(expression=f"@start * {_printed_factor(rate)}^x", constants=("100",)),
        steps=[f"1 {'+' if rate > 0 else '-'} {share} = {_factor(rate)}", rule],
        mistakes=wrong(
            rate_as_factor=f"y = {start}*{share}^x",
            other_way=f"y = {start}*{_factor(-rate)}^x",
            steady=f"y = {start} + {start * rate // 100}*x",
        ),
    )


def equation(draw: Draw) -> Problem:
    told, start, rate = _stock(draw)
    return _equation(start, rate, Say("which_equation", text=told, **told.values))


def forecast(draw: Draw) -> Task:
    told, start, rate = _stock(draw)
    years = draw.integer(5, 9) if draw.pupils.calculator else 2
    exact = start * (1 + Fraction(rate, 100)) ** years
    whole = exact.denominator == 1
    later = Problem(
        prompt=Say("later", years=years, whole=whole),
        answer=Fixed(rounded(exact), 0),
        check=Value(expression=f"@start * {_printed_factor(rate)}^@years", constants=("100",)),
        steps=[f"{start} * {_factor(rate)}^{years} {'=' if whole else '~'} {rounded(exact)}"],
        mistakes=wrong(steady=start + start * rate * years // 100),
    )
    return Task(stem=told, parts=[_equation(start, rate, Say("write_equation")), later])


def doubling(draw: Draw) -> Problem:
    start, span, times = draw.choice((50, 150, 200, 300, 500)), draw.choice((20, 30, 40)), draw.integer(3, 5)
    return Problem(
        prompt=Say("bacteria.text", start=start, span=span, time=span * times),
        answer=start * 2**times,
        check=Value(expression="@start * 2^(@time/@span)", constants=("2",)),
        steps=[f"{span * times} : {span} = {times}", f"{start} * 2^{times} = {start * 2**times}"],
        conclusion=Say("bacteria.answer"),
        mistakes=wrong(power_as_product=start * 2 * times, steady=start * (times + 1)),
    )


def half_life(draw: Draw) -> Problem:
    span, times, left = draw.choice((3, 4, 5, 6, 8)), draw.integer(3, 5), draw.choice((5, 10, 15, 25))
    start = left * 2**times
    return Problem(
        prompt=Say("sample.text", start=Quantity(start, "mg"), left=Quantity(left, "mg"), span=span),
        answer=Quantity(span * times, "h"),
        check=Value(expression="@span * log((@start mg)/(@left mg), 2)", constants=("2",)),
        steps=[
            f"{start} * (1/2)^n = {left}",
            f"(1/2)^n = {Fraction(left, start)}",
            f"n = {times}",
            f"{times} * {span} = {span * times}",
        ],
        conclusion=Say("sample.answer"),
        mistakes=wrong(halvings=Quantity(times, "h")),
    )


def yearly_rate(draw: Draw) -> Problem:
    rate, start = draw.choice((10, 20, 30, 50)), draw.choice((2, 3, 4, 5, 6)) * 100
    factor = 1 + Fraction(rate, 100)
    end = int(start * factor**2)
    return Problem(
        prompt=Say("club.text", start=start, end=end, years=2),
        answer=Quantity(rate, "%"),
        check=Value(expression="(root(@end/@start, @years) - 1) * 100", constants=("100",)),
        steps=[
            f"{start} * b^2 = {end}",
            f"b^2 = {decimal(factor**2)}",
            f"b = {decimal(factor)}",
            f"{decimal(factor)} - 1 = {rate} %",
        ],
        conclusion=Say("club.answer"),
        mistakes=wrong(steady=Quantity(decimal((factor**2 - 1) * 50), "%")),
    )


def twice_over(draw: Draw) -> Problem:
    rate = draw.choice((10, 20, 30, 40))
    left = decimal((1 - Fraction(rate, 100)) ** 2)
    claimed = draw.choice((2 * rate, 2 * rate, int(100 - 100 * left)))
    return Problem(
        instruction=Say("laptop", rate=Quantity(rate, "%")),
        prompt=Say("lost", years=2, total=Quantity(claimed, "%")),
        answer=claimed != 2 * rate,
        check=Truth(statement="1 - (1 - @rate/100)^@years = @total/100", constants=("100",)),
        steps=[
            f"1 - {decimal(Fraction(rate, 100))} = {_factor(-rate)}",
            f"{_factor(-rate)}^2 = {left}",
            f"1 - {left} = {int(100 - 100 * left)} %",
        ],
    )


MODELLING = ["BY-GYM-M10-1-5", "HSF-LE.A.1c", "HSF-LE.A.2", "HSF-BF.A.1a", "EM13MAT304"]
SOLVING = ["BY-GYM-M10-1-5", "HSF-LE.A.1c", "EM13MAT304"]
FORMS = [
    choice(equation, codes=MODELLING),
    story(forecast, levels=["medium"], codes=MODELLING),
    story(doubling, levels=["easy", "medium"], codes=SOLVING),
    story(half_life, levels=["medium", "hard"], codes=SOLVING),
    story(yearly_rate, levels=["hard"], codes=SOLVING),
    justify(twice_over, codes=[*SOLVING, "BY-GYM-M10-1-1"]),
]
