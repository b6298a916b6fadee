"""One share as a percentage, a fraction, a decimal and a picture."""

from dataclasses import replace
from fractions import Fraction

from examloom_contracts.checks import Drawing, Value
from examloom_contracts.figures import FractionModel
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    by_case,
    choice,
    drill,
    figure,
    gap,
    justify,
    match,
    order,
    story,
)
from examloom_designer.skills.measures.amounts import COUNT, PERCENT, number
from examloom_designer.skills.measures.posing import asked, derived, only, situation, word_problem
from examloom_designer.skills.percent.percentages import knows_only_benchmarks, past_benchmarks
from examloom_designer.skills.tagging import tagged


def _share(draw: Draw) -> Fraction:
    if knows_only_benchmarks(draw.pupils):
        return Fraction(draw.choice((10, 25, 50, 75, 20, 30, 70, 90)), 100)
    return draw.fraction((2, 4, 5, 10) if draw.easy else (5, 20, 25, 50))


def from_fraction(draw: Draw) -> Problem:
    part = _share(draw)
    top, bottom, rate = part.numerator, part.denominator, 100 * part
    in_a_row = {"digits": int(f"{top}{bottom}")} if bottom < 10 else {}
    return Problem(
        instruction=Say("to_percent"),
        prompt=str(part),
        answer=PERCENT(rate),
        check=derived("@prompt * 100", 100),
        steps=[f"{part} = {rate}/100", f"= {rate} %"],
        mistakes=PERCENT.mistakes(count_as_rate=top, rest=100 - rate, denominator=bottom, **in_a_row),
    )


def from_decimal(draw: Draw) -> Problem:
    rate = Fraction(draw.in_turn((draw.integer(11, 99), draw.integer(1, 9), draw.integer(1, 9) * 10)))
    if draw.medium and draw.pupils.grade > 5:
        rate = draw.choice((rate + 100, rate + Fraction(1, 2)))
    return Problem(
        instruction=Say("to_percent"),
        prompt=str(number(rate / 100)),
        answer=PERCENT(rate),
        check=derived("@prompt * 100", 100),
        steps=[f"{number(rate / 100)} = {number(rate)}/100 = {PERCENT(rate)}"],
        mistakes=PERCENT.mistakes(tenths=rate / 10, thousandths=rate * 10, sign_added=rate / 100),
    )


def to_decimal(draw: Draw) -> Problem:
    rate = draw.in_turn((draw.integer(11, 99), draw.integer(2, 9), draw.integer(2, 9) * 10))
    part = Fraction(rate, 100)
    return Problem(
        instruction=Say("to_decimal"),
        prompt=f"{rate} %",
        answer=number(part),
        check=Value(expression="@prompt", form="decimal"),
        steps=[f"{rate} % = {rate}/100 = {number(part)}"],
        mistakes=COUNT.mistakes(3, tenths=part * 10, thousandths=part / 10, sign_dropped=rate),
    )


def to_fraction(draw: Draw) -> Problem:
    part = _share(draw)
    rate = int(100 * part)
    return Problem(
        instruction=Say("to_fraction"),
        prompt=f"{rate} %",
        answer=str(part),
        check=Value(expression="@prompt", form="lowest_terms"),
        steps=[f"{rate} % = {rate}/100", f"= {part}"],
        mistakes=[Mistake("denominator", f"1/{rate}"), Mistake("rest", str(1 - part))],
    )


def _grid(draw: Draw) -> FractionModel:
    parts = draw.choice((10, 100) if draw.easy else (20, 25, 50))
    shaded = draw.integer(2, parts - 1)
    if knows_only_benchmarks(draw.pupils):
        parts = draw.choice((20, 40, 100))
        shaded = parts * draw.choice((10, 25, 50, 75)) // 100
    return FractionModel(shape="grid", parts=parts, shaded=shaded, columns=5 if parts <= 25 else 10)


def shaded(draw: Draw) -> Problem:
    grid = _grid(draw)
    rate = Fraction(100 * grid.shaded, grid.parts)
    steps = [f"{grid.shaded}/{grid.parts}", *[f"= {rate}/100"] * (grid.parts != 100), f"= {rate} %"]
    mistakes = PERCENT.mistakes(count_as_rate=grid.shaded, rest=100 - rate)
    return asked(Say("shaded"), PERCENT(rate), derived("@fraction * 100", 100), steps, mistakes, grid)


def shade(draw: Draw) -> Problem:
    key = _grid(draw).model_copy(update={"added": True})
    rate = PERCENT(Fraction(100 * key.shaded, key.parts))
    return Problem(
        instruction=Say("shade", rate=rate),
        answer=Say("cells", cells=key.shaded),
        check=Drawing(statements=(f"@fraction = {rate}",)),
        steps=[f"{rate} = {key.shaded}/{key.parts}"],
        figure=key.blank(),
        answer_figure=key,
    )


def mixed(draw: Draw) -> Problem:
    problem = draw.in_turn((from_fraction, to_decimal, from_decimal))(draw)
    return replace(problem, answer=str(problem.prompt))


def survey(draw: Draw) -> Problem:
    part = _share(draw)
    times = draw.integer(2, 6)
    count, total, rate = part.numerator * times, part.denominator * times, 100 * part
    draw.require(count > 1 and 10 <= total <= 150)
    return word_problem(
        situation(draw, "surveys", count=count, total=total),
        PERCENT(rate),
        derived("@count / @total * 100", 100),
        [f"{count}/{total} = {part}", f"= {rate}/100 = {rate} %"],
        PERCENT.mistakes(count_as_rate=count, rest=100 - rate),
    )


def better_shot(draw: Draw) -> Task:
    totals = draw.sample((4, 10, 20) if knows_only_benchmarks(draw.pupils) else (10, 20, 25, 50), 2)
    hits = [draw.integer(total // 2, total - 1) for total in totals]
    rates = [100 * hit // total for hit, total in zip(hits, totals, strict=True)]
    draw.require(0 < abs(rates[0] - rates[1]) <= 15 and (hits[0] - hits[1]) * (rates[0] - rates[1]) < 0)
    one, other = draw.person(), draw.person()
    stem = Say("shots.text", one=one, other=other, a=hits[0], m=totals[0], b=hits[1], n=totals[1])
    verdict = Problem(
        prompt=Say("shots.ask"),
        answer=Say("first" if rates[0] > rates[1] else "second"),
        check=by_case(first="@a/@m > @b/@n", second="@a/@m < @b/@n"),
        steps=[
            *(
                line
                for hit, total, rate in zip(hits, totals, rates, strict=True)
                for line in (f"{hit}/{total} = {rate}/100", f"= {rate} %")
            ),
            Line(f"{max(rates)} % > {min(rates)} %"),
        ],
    )
    return Task(stem=stem, parts=[verdict])


FORMS = tagged(
    __name__,
    [
        drill(from_fraction, levels=["easy", "medium"]),
        choice(from_fraction),
        drill(to_fraction, levels=["easy", "medium"]),
        match(from_fraction, say="same_share"),
        drill(shaded, parts=(2, 2), levels=["easy", "medium"], type="figure"),
        figure(shade, levels=["easy", "medium"]),
        story(survey, levels=["medium"]),
        justify(survey),
        story(better_shot, levels=["hard"]),
        *only(
            gap(from_decimal),
            drill(to_decimal, levels=["easy"]),
            choice(to_decimal, levels=["easy"]),
            order(mixed, levels=["medium"], bloom="Analyze"),
            when=past_benchmarks,
        ),
    ],
    {
        "survey better_shot": "BY-GYM-M6-3-2",
    },
)
