"""A quantity over time: values, changes and the steepest stretch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from examloom_contracts.checks import Drawing, Truth, Value
from examloom_contracts.figures import Chart
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    Task,
    Words,
    by_case,
    choice,
    figure,
    justify,
    story,
)


@dataclass(frozen=True)
class Series:
    about: Say
    values: list[int]
    step: int

    def day(self, place: int) -> Say:
        return Say(f"months.c{place + 1}")

    def chart(self, draw: Draw, added: Sequence[int] = ()) -> Chart:
        return Chart.model_validate(
            {
                "style": "line",
                "categories": [draw.text(self.day(place)) for place in range(len(self.values))],
                "values": self.values,
                "step": self.step,
                "y_title": draw.text(self.about / "axis"),
                "added": added,
            }
        )

    def reading(self, *places: int) -> Line:
        found = tuple(Say("entry", name=self.day(place), n=self.values[place]) for place in places)
        return Line(say=Say("read_off", found=found), credit=Say("values_read"))


def _series(draw: Draw) -> Series:
    step = draw.choice((2, 10) if draw.pupils.grade < 5 else (4, 10, 20))
    halves = draw.sample(range(2, 17, 2 if draw.easy else 1), 5)
    return Series(Say(draw.variant("series")), [half * step // 2 for half in halves], step)


def _value(data: Series, place: int) -> Problem:
    return Problem(
        instruction=Say(f"{data.about.key}.one", a=data.day(place)),
        answer=data.values[place],
        check=Value(expression=f"@value{place + 1}"),
        steps=[data.reading(place)],
        mistakes=[Mistake("other_category", other) for other in data.values],
    )


def read(draw: Draw) -> Task:
    data = _series(draw)
    first, second = draw.sample(range(5), 2)
    when = Problem(
        instruction=Say("when", n=data.values[second]),
        answer=data.day(second),
        check=by_case(constants=(), **{data.day(at).key: f"@value{at + 1} = @n" for at in range(5)}),
        steps=[data.reading(second)],
    )
    return Task(stem=data.about / "intro", figure=data.chart(draw), parts=[_value(data, first), when])


def one_value(draw: Draw) -> Problem:
    data = _series(draw)
    return replace(_value(data, draw.integer(0, 4)), prompt=data.about / "intro", figure=data.chart(draw))


def changes(draw: Draw) -> Task:
    data = _series(draw)
    first, last = sorted(draw.sample(range(5), 2))
    before, after = data.values[first], data.values[last]
    high, low = max(data.values), min(data.values)
    draw.require(abs(after - before) != high - low)
    change = Problem(
        instruction=Say("change", a=data.day(first), b=data.day(last), up=after > before),
        answer=abs(after - before),
        check=Value(expression=f"abs(@value{last + 1} - @value{first + 1})"),
        steps=[
            data.reading(first, last),
            f"{max(before, after)} - {min(before, after)} = {abs(after - before)}",
        ],
    )
    widest = Problem(
        instruction=Say("widest"),
        answer=high - low,
        check=Value(expression="range(@values)"),
        steps=[
            data.reading(data.values.index(high), data.values.index(low)),
            f"{high} - {low} = {high - low}",
        ],
    )
    return Task(stem=data.about / "intro", figure=data.chart(draw), parts=[change, widest], bloom="Analyze")


def plotted(draw: Draw) -> Problem:
    data = _series(draw)
    key = data.chart(draw, added=range(5))
    entries = Words("; ".join(f"{draw.text(data.day(at))}: {n}" for at, n in enumerate(data.values)))
    return Problem(
        prompt=data.about / "intro",
        instruction=Say("plot", entries=entries),
        answer=Say("see_drawing"),
        check=Drawing(statements=tuple(f"@value{at} = {n}" for at, n in enumerate(data.values, 1))),
        steps=[
            Line(say=Say("mark"), credit=Say("marked_right")),
            Line(say=Say("join"), credit=Say("joined")),
        ],
        figure=key.blank(),
        answer_figure=key,
        bloom="Apply" if draw.easy else "Analyze",
    )


def steepest(draw: Draw) -> Problem:
    data = _series(draw)
    rises = {at: b - a for at, (a, b) in enumerate(pairwise(data.values)) if b > a}
    draw.require(len(set(rises.values())) == len(rises) > (2 if draw.hard and draw.pupils.grade > 4 else 1))
    place = draw.choice(list(rises))
    best = max(rises.values())
    return Problem(
        instruction=data.about / "intro",
        prompt=Say("steepest", a=data.day(place), b=data.day(place + 1)),
        figure=data.chart(draw),
        answer=rises[place] == best,
        check=Truth(statement=f"@value{place + 2} - @value{place + 1} = max(differences(@values))"),
        steps=[
            *(f"{data.values[at + 1]} - {data.values[at]} = {rise}" for at, rise in rises.items()),
            f"{best} > {rises[place] if rises[place] < best else sorted(rises.values())[-2]}",
        ],
    )


def next_month(draw: Draw) -> Problem:
    data = _series(draw)
    before, last = data.values[-2:]
    change = abs(last - before)
    draw.require(2 * last > before)
    return Problem(
        prompt=data.about / "intro",
        instruction=Say("next_month", up=last > before),
        answer=2 * last - before,
        check=Value(expression="@value5 + @value5 - @value4"),
        steps=[
            data.reading(3, 4),
            f"{max(before, last)} - {min(before, last)} = {change}",
            f"{last} {'+' if last > before else '-'} {change} = {2 * last - before}",
        ],
        figure=data.chart(draw),
    )


_EVERY_FORM = [
    "EF05MA24",
    "EF06MA32",
    "BY-GYM-M6-3-4",
    "ENG-Y4-ST-1",
    "ENG-Y5-ST-1",
    "ENG-Y6-ST-1",
    "ENG-KS3-S-2",
]
FORMS = [
    figure(read, levels=["easy"], codes=[*_EVERY_FORM, "EF06MA31"]),
    choice(one_value, levels=["easy"], codes=[*_EVERY_FORM, "EF06MA31"]),
    figure(plotted, levels=["easy", "medium"], codes=[*_EVERY_FORM, "EF09MA22"]),
    story(changes, levels=["medium"], codes=_EVERY_FORM),
    justify(steepest, codes=_EVERY_FORM),
    story(next_month, levels=["medium"], codes=_EVERY_FORM),
]
