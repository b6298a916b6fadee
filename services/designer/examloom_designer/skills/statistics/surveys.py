"""Counts by category, and the questions that suit any way of showing them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from examloom_contracts.checks import Drawing, Truth, Value
from examloom_contracts.figures import Chart, Table
from examloom_designer.forms.form import Form
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Number,
    Printable,
    Problem,
    Say,
    Steps,
    Task,
    Words,
    by_case,
    choice,
    figure,
    justify,
    plain,
    story,
    task,
)

Style = Literal["bar", "pictogram", "tally", "table"]


@dataclass(frozen=True)
class Survey:
    style: Style
    topic: str
    """The wording's key for the introduction and the categories."""
    asking: str
    """The wording's key for the questions."""
    counts: list[int]
    step: int

    def name(self, place: int) -> Say:
        return Say(f"{self.topic}.c{place + 1}")

    def fact(self, place: int) -> str:
        return f"@r{place + 1}c2" if self.style == "table" else f"@value{place + 1}"

    @property
    def facts(self) -> str:
        return "@column2" if self.style == "table" else "@values"

    @property
    def intro(self) -> Say:
        return Say(f"{self.topic}.intro")

    def ask(self, what: str, *places: int, **values: Printable) -> Say:
        names = dict(zip("abc", map(self.name, places), strict=False))
        return Say(f"{self.asking}.{what}", **names, **values)

    def listed(self, draw: Draw) -> Words:
        return Words("; ".join(f"{draw.text(self.name(at))}: {n}" for at, n in enumerate(self.counts)))

    def shown(self, draw: Draw, added: Sequence[int] = ()) -> Chart | Table:
        names = [draw.text(self.name(place)) for place in range(len(self.counts))]
        counted = draw.text(self.ask("counted"))
        if self.style == "table":
            rows = [(name, draw.text(count)) for name, count in zip(names, self.counts, strict=True)]
            header = (draw.text(Say(f"{self.topic}.heading")), counted)
            return Table(header=header, rows=tuple(rows), added=tuple((place, 1) for place in added))
        in_legend = counted if draw.pupils.locale == "de-DE" else counted.lower()
        return Chart.model_validate(
            {
                "style": self.style,
                "categories": names,
                "values": self.counts,
                "step": self.step,
                "added": added,
                "y_title": counted if self.style == "bar" else "",
                "series": [in_legend] if self.style == "pictogram" and self.step > 1 else [],
            }
        )

    def reading(self, *places: int) -> Line:
        found = (Say("entry", name=self.name(place), n=self.counts[place]) for place in places)
        return Line(say=Say("read_off", found=tuple(found)), credit=Say("values_read"))


def survey(draw: Draw, style: Style) -> Survey:
    grade = draw.pupils.grade
    size = 3 if grade < 2 else 4 if grade < 4 or draw.easy else 5
    step = 1
    if style != "tally" and grade > 2:
        step = draw.choice((2, 5, 10) if grade == 3 else (4, 10, 20) if grade == 4 else (10, 20, 50))
    if style == "tally":
        counts = draw.sample(range(2, 9 if grade < 2 else 14 if grade < 4 else 24), size)
    elif style == "table" and step > 1:
        counts = draw.sample(range(2 * step, 9 * step), size)
    elif step % 2 or draw.easy:
        counts = [n * step for n in draw.sample(range(2, 9), size)]
    else:
        counts = [n * step // 2 for n in draw.sample(range(2, 17), size)]
    draw.require(grade > 1 or sum(counts) <= 20)
    if step > 10 or (grade > 2 and draw.chance(0.3)):
        topic = draw.variant("days")
        return Survey(style, topic, topic, counts, step)
    return Survey(style, draw.variant("polls"), "votes", counts, step)


def added_up(numbers: Sequence[Number]) -> str:
    return " + ".join(map(plain, numbers))


def _count(data: Survey, place: int) -> Problem:
    count = data.counts[place]
    steps: Steps = [data.reading(place)]
    if data.style == "pictogram" and data.step > 1:
        whole, rest = divmod(count, data.step)
        steps = [f"{whole} * {data.step} + {rest} = {count}"]
    return Problem(
        prompt=data.ask("one", place),
        answer=count,
        check=Value(expression=data.fact(place)),
        steps=steps,
        mistakes=[
            *([Mistake("scale_ignored", count // data.step)] if data.style != "table" else []),
            *(Mistake("other_category", other) for other in data.counts),
        ],
    )


def _extreme(data: Survey, most: bool) -> Problem:
    place = data.counts.index(max(data.counts) if most else min(data.counts))
    places = range(len(data.counts))
    wanted = f"{'max' if most else 'min'}({data.facts})"
    return Problem(
        prompt=data.ask("extreme", most=most),
        answer=data.name(place),
        check=by_case(constants=(), **{data.name(at).key: f"{data.fact(at)} = {wanted}" for at in places}),
        steps=[data.reading(*places)],
    )


def _difference(draw: Draw, data: Survey) -> Problem:
    low, high = sorted(draw.sample(range(len(data.counts)), 2), key=data.counts.__getitem__)
    more, fewer = data.counts[high], data.counts[low]
    draw.require(more - fewer > 1)
    return Problem(
        prompt=data.ask("more", high, low),
        answer=more - fewer,
        check=Value(expression=f"{data.fact(high)} - {data.fact(low)}"),
        steps=[data.reading(high, low), f"{more} - {fewer} = {more - fewer}"],
        mistakes=[
            Mistake("added", more + fewer),
            Mistake("larger_only", more),
            Mistake("other_category", fewer),
        ],
    )


def _total(data: Survey) -> Problem:
    total = sum(data.counts)
    return Problem(
        prompt=data.ask("all"),
        answer=total,
        check=Value(expression=f"sum({data.facts})"),
        steps=[data.reading(*range(len(data.counts))), f"{added_up(data.counts)} = {total}"],
        mistakes=[Mistake("one_left_out", total - data.counts[-1])],
    )


@dataclass(frozen=True)
class Questions:
    style: Style

    def _alone(self, draw: Draw, data: Survey, problem: Problem) -> Problem:
        assert isinstance(problem.prompt, Say)
        return replace(problem, instruction=problem.prompt, prompt=data.intro, figure=data.shown(draw))

    def read(self, draw: Draw) -> Task:
        data, most = survey(draw, self.style), draw.chance()
        others = [at for at, n in enumerate(data.counts) if n != (max if most else min)(data.counts)]
        parts = [*(_count(data, place) for place in draw.sample(others, 2)), _extreme(data, most)]
        return Task(stem=data.intro, figure=data.shown(draw), parts=parts)

    def one_count(self, draw: Draw) -> Problem:
        data = survey(draw, self.style)
        return self._alone(draw, data, _count(data, draw.integer(0, len(data.counts) - 1)))

    def compare(self, draw: Draw) -> Task:
        data = survey(draw, self.style)
        parts = [_difference(draw, data), _total(data)]
        return Task(stem=data.intro, figure=data.shown(draw), parts=parts, bloom="Analyze")

    def how_many_more(self, draw: Draw) -> Problem:
        data = survey(draw, self.style)
        return self._alone(draw, data, _difference(draw, data))

    def represent(self, draw: Draw) -> Problem:
        data = survey(draw, self.style)
        places = range(len(data.counts))
        key = data.shown(draw, added=places[1:])
        return Problem(
            prompt=data.intro,
            instruction=Say(f"represent.{self.style}", counts=data.listed(draw)),
            answer=Say("see_drawing"),
            check=Drawing(statements=tuple(f"{data.fact(at)} = {data.counts[at]}" for at in places)),
            steps=[self._entered(data, place) for place in places[1:]],
            figure=key.blank(),
            answer_figure=key,
        )

    @staticmethod
    def _entered(data: Survey, place: int) -> Line:
        entry = Say("entry", name=data.name(place), n=data.counts[place])
        return Line(say=entry, credit=Say("entered", name=data.name(place)))

    def missing(self, draw: Draw) -> Problem:
        data = survey(draw, self.style)
        place, total = draw.integer(0, len(data.counts) - 1), sum(data.counts)
        others = [at for at in range(len(data.counts)) if at != place]
        known = [data.counts[at] for at in others]
        key = data.shown(draw, added=[place])
        return Problem(
            prompt=data.intro,
            instruction=data.ask("missing", place, n=total),
            answer=data.counts[place],
            check=Drawing(statements=(f"sum({data.facts}) = @n", f"@answer = {data.fact(place)}")),
            steps=[
                data.reading(*others),
                f"{added_up(known)} = {sum(known)}",
                f"{total} - {sum(known)} = {data.counts[place]}",
                self._entered(data, place),
            ],
            room=3,
            figure=key.blank(),
            answer_figure=key,
        )

    def together(self, draw: Draw) -> Problem:
        data = survey(draw, self.style)
        third = data.counts.index(max(data.counts))
        first, second = draw.sample([at for at in range(len(data.counts)) if at != third], 2)
        a, b, c = (data.counts[at] for at in (first, second, third))
        draw.require(a + b != c)
        return Problem(
            instruction=data.intro,
            prompt=data.ask("together", first, second, third),
            answer=a + b > c,
            check=Truth(statement=f"{data.fact(first)} + {data.fact(second)} > {data.fact(third)}"),
            steps=[
                data.reading(first, second, third),
                f"{a} + {b} = {a + b}",
                f"{a + b} {'>' if a + b > c else '<'} {c}",
            ],
            figure=data.shown(draw),
        )


def survey_forms(style: Style, reading: str) -> list[Form]:
    """`reading` has the codes that a finished chart assesses; the others need the pupil to complete one."""
    ask, codes = Questions(style), reading.split()
    forms = [
        figure(ask.read, levels=["easy"], name=f"{style}.read", codes=codes),
        story(ask.compare, levels=["medium"], name=f"{style}.compare", codes=codes),
        choice(
            ask.how_many_more, levels=["medium"], bloom="Analyze", name=f"{style}.difference", codes=codes
        ),
        task(ask.missing, levels=["hard"], name=f"{style}.missing"),
        justify(ask.together, levels=["hard"], name=f"{style}.together", codes=codes),
    ]
    if style == "table":
        return forms
    return [
        *forms,
        choice(ask.one_count, levels=["easy"], name=f"{style}.count", codes=codes),
        figure(ask.represent, levels=["medium"], name=f"{style}.represent"),
    ]
