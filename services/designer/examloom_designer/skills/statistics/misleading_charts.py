"""Axes that do not start at zero, and pictures that grow in two directions."""

from dataclasses import dataclass, replace

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_contracts.figures import Chart
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    Task,
    choice,
    figure,
    justify,
    story,
    task,
)


@dataclass(frozen=True)
class Cut:
    about: Say
    start: int
    step: int
    times: int
    """How many times as tall the second bar looks."""

    @property
    def low(self) -> int:
        return self.start + self.step

    @property
    def high(self) -> int:
        return self.start + self.times * self.step

    def chart(self, draw: Draw) -> Chart:
        return Chart.model_validate(
            {
                "categories": ("A", "B"),
                "values": (self.low, self.high),
                "step": self.step,
                "span": (self.start, self.high + self.step),
                "y_title": draw.text(self.about / "axis"),
            }
        )


def _cut(draw: Draw) -> Cut:
    step = draw.choice((2, 5, 10, 20))
    return Cut(Say(draw.variant("adverts")), step * (draw.choice((10, 20, 25)) - 1), step, draw.integer(2, 5))


def difference(draw: Draw) -> Problem:
    cut = _cut(draw)
    return Problem(
        prompt=cut.about / "intro",
        instruction=Say("difference"),
        figure=cut.chart(draw),
        answer=cut.high - cut.low,
        check=Value(expression="@value2 - @value1"),
        steps=[f"{cut.high} - {cut.low} = {cut.high - cut.low}"],
        mistakes=[
            Mistake("scale_ignored", cut.times - 1),
            Mistake("larger_only", cut.high),
            Mistake("by_height", cut.low * (cut.times - 1)),
        ],
    )


def _percent_more(cut: Cut) -> Problem:
    rise = cut.high - cut.low
    rate = rise * 100 // cut.low
    return Problem(
        instruction=Say("percent_more"),
        answer=Quantity(rate, "%"),
        check=Value(expression="(@value2 / @value1 - 1) * 100", constants=("100",)),
        steps=[
            Line(say=Say("read_off", found=(cut.low, cut.high)), credit=Say("values_read")),
            f"{cut.high} - {cut.low} = {rise}",
            f"{rise}/{cut.low} = {rate} %",
        ],
    )


def exposed(draw: Draw) -> Task:
    cut = _cut(draw)
    why = Problem(
        instruction=Say("why"),
        answer=Say("axis_cut", start=cut.start),
        check=None,
        steps=[Line(say=Say("from_zero"), credit=Say("rubric.in_substance"))],
        response="text",
    )
    return Task(
        stem=cut.about / "intro", figure=cut.chart(draw), parts=[_percent_more(cut), why], bloom="Analyze"
    )


def real_rise(draw: Draw) -> Problem:
    cut = _cut(draw)
    return replace(_percent_more(cut), prompt=cut.about / "intro", figure=cut.chart(draw))


def times_as_many(draw: Draw) -> Problem:
    cut = _cut(draw)
    return Problem(
        instruction=cut.about / "intro",
        prompt=Say("times_as_many", k=cut.times),
        figure=cut.chart(draw),
        answer=False,
        check=Truth(statement="@value2 = @k * @value1"),
        steps=[
            Line(say=Say("read_off", found=(cut.low, cut.high)), credit=Say("values_read")),
            f"{cut.times} * {cut.low} = {cut.times * cut.low}",
            f"{cut.times * cut.low} > {cut.high}",
            Say("axis_cut", start=cut.start),
        ],
        mistakes=[Mistake("by_height", True)],
    )


def axis_start(draw: Draw) -> Problem:
    cut = _cut(draw)
    draw.require(cut.times > 2)
    rise = cut.high - cut.low
    return Problem(
        prompt=Say("axis_start", a=cut.low, b=cut.high, k=cut.times),
        answer=cut.start,
        check=Solutions(statements=("@b - x = @k * (@a - x)",)),
        steps=[
            f"{cut.high} - {cut.low} = {rise}",
            f"{cut.times} - 1 = {cut.times - 1}",
            Line(f"{rise} : {cut.times - 1} = {cut.step}", say=Say("short_bar")),
            f"{cut.low} - {cut.step} = {cut.start}",
        ],
    )


def blown_up(draw: Draw) -> Problem:
    times = draw.integer(2, 5)
    return Problem(
        prompt=Say(draw.variant("pictures"), k=times),
        instruction=Say("area_times"),
        answer=times**2,
        check=Value(expression="@k^2"),
        steps=[Line(f"{times} * {times} = {times**2}", say=Say("both_grow"))],
    )


FORMS = [
    choice(difference, levels=["easy"]),
    figure(difference, levels=["easy"]),
    figure(exposed, levels=["medium"]),
    story(real_rise, levels=["medium"]),
    story(blown_up, levels=["easy"]),
    justify(times_as_many),
    task(axis_start, levels=["medium", "hard"]),
]
