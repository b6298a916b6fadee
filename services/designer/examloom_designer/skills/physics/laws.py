"""The tasks that every law of the shape product = rate · extent allows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import TypeVar

from examloom_contracts.checks import Value
from examloom_contracts.figures import Axes, Plane, Polyline, Table
from examloom_designer.forms.form import Form
from examloom_designer.kit import (
    Draw,
    Problem,
    Quantity,
    Say,
    Task,
    Words,
    choice,
    drill,
    figure,
    justify,
    plain,
    story,
    terminates,
)
from examloom_designer.skills.physics.quantities import Measure, as_part, asked, one_of, over, times, written

T = TypeVar("T")
_TRIES_FOR_A_CONVERSION = 4
_GRID_STEPS = [Decimal(digit) * Decimal(10) ** power for power in range(-1, 6) for digit in (1, 2, 5)]


@dataclass(frozen=True)
class Law:
    """The skill words `given.<unknown measure>`, `things.<situation>` and, for measurements, `series`."""

    product: Measure
    rate: Measure
    extent: Measure
    situations: Mapping[str, tuple[str, str]]
    """Plausible rates and extents."""
    series: tuple[str, str] | None = None
    """For tables and graphs: the rates, and the steps in which the extent is measured."""
    rate_first: bool = True
    """Textbooks write s = v · t, but F = m · g."""

    def _factors(self, rate: T, extent: T) -> tuple[T, T]:
        return (rate, extent) if self.rate_first else (extent, rate)

    def _formula(self, draw: Draw) -> str:
        first, second = self._factors(self.rate.letter(draw), self.extent.letter(draw))
        return f"{self.product.letter(draw)} = {first}*{second}"

    def forms(self) -> list[Form]:
        forms = [
            drill(self.bare, levels=["easy", "medium"], parts=(2, 2)),
            choice(self.told, levels=["easy"]),
            story(self.told, levels=["medium"]),
            justify(self.told, levels=["hard"]),
        ]
        if self.series:
            forms += [figure(self.table, levels=["medium", "hard"]), figure(self.graph)]
        return forms

    def told(self, draw: Draw) -> Problem:
        problem, _ = self._situation(draw, draw.choice((self.product, self.rate, self.extent)))
        return problem

    def bare(self, draw: Draw) -> Problem:
        problem, given = self._situation(draw, draw.in_turn((self.product, self.rate, self.extent)))
        first, second = (f"{each.letter(draw)} = {written(value)}" for each, value in given.items())
        return as_part(replace(problem, prompt=Say("bare", first=first, second=second)), Say("use_formula"))

    def in_one_step(self, draw: Draw) -> Problem:
        """For young classes, to whom quoting the formula is a step of its own."""
        problem, given = self._situation(draw, self.product)
        first, second = (f"{each.letter(draw)} = {written(value)}" for each, value in given.items())
        prompt = Say("bare", first=first, second=second)
        return replace(problem, prompt=prompt, steps=problem.steps[-1:], conclusion=None)

    def _situation(self, draw: Draw, unknown: Measure) -> tuple[Problem, dict[Measure, Quantity]]:
        for _ in range(1 if draw.easy else _TRIES_FOR_A_CONVERSION):
            thing = draw.choice(list(self.situations))
            rate, extent = (one_of(draw, amounts) for amounts in self.situations[thing])
            amounts = {
                self.product: rate * extent,
                **dict(self._factors((self.rate, rate), (self.extent, extent))),
            }
            result = amounts.pop(unknown)
            if converted := {} if draw.easy else _in_another_unit(draw, amounts):
                break
        draw.require(1 not in (rate, extent) and rate != extent)
        given = {measure: measure.of(amount) for measure, amount in amounts.items()}
        shown = given | converted
        steps = [f"{written(shown[m])} = {written(given[m])}" for m in given if shown[m] != given[m]]
        (first, second), (left, right) = amounts.values(), (each.letter(draw) for each in given)
        raw_first, raw_second = (Decimal(plain(each.amount)) for each in shown.values())
        if unknown == self.product:
            formula = f"{left}*{right}"
            wrong = {"unconverted": raw_first * raw_second, "divided": first / second}
            wrong["added"] = first + second
        else:
            formula = f"{left}/{right}"
            wrong = {"unconverted": raw_first / raw_second, "multiplied": first * second}
            wrong["inverted"] = second / first
            if not draw.easy:
                steps.append(self._formula(draw))
        letter = unknown.letter(draw)
        join: Callable[[Quantity, Quantity], str] = times if unknown == self.product else over
        steps += [f"{letter} = {formula}", f"{letter} = {join(*given.values())}"]
        values = {measure.name: value for measure, value in shown.items()}
        told = Say(f"given.{unknown.name}", thing=Say(f"things.{thing}"), **values)
        wrong["place"] = result * 10 if unknown == self.product else result / 10
        check = join(*shown.values())
        return asked(draw, unknown, result, check, steps, told=told, constants=(), **wrong), shown

    def _measured(self, draw: Draw) -> tuple[Decimal, Decimal]:
        assert self.series
        return one_of(draw, self.series[0]), one_of(draw, self.series[1])

    def _rate_from(self, draw: Draw, rate: Decimal, extent: Decimal, check: str) -> Problem:
        letter, quotient = (
            self.rate.letter(draw),
            over(self.product.of(rate * extent), self.extent.of(extent)),
        )
        steps = [
            f"{letter} = {self.product.letter(draw)}/{self.extent.letter(draw)}",
            f"{letter} = {quotient}",
        ]
        return asked(draw, self.rate, rate, check, steps, inverted=1 / rate, multiplied=rate * extent**2)

    def _prediction(self, draw: Draw, rate: Decimal, extent: Decimal, slope: str) -> Problem:
        """Of the product, or at the hard level backwards, of the extent."""
        product, slant, size = self.product.of(rate * extent), self.rate.of(rate), self.extent.of(extent)
        p, r, e = (measure.letter(draw) for measure in (self.product, self.rate, self.extent))
        if draw.hard:
            steps = [self._formula(draw), f"{e} = {p}/{r}", f"{e} = {over(product, slant)}"]
            problem = asked(draw, self.extent, extent, f"{_counted(self.product)} / ({slope})", steps)
            known = f"{p} = {written(product)}"
        else:
            steps = [self._formula(draw), f"{p} = {times(*self._factors(slant, size))}"]
            problem = asked(draw, self.product, rate * extent, f"{slope} * {_counted(self.extent)}", steps)
            known = f"{e} = {written(size)}"
        return replace(problem, instruction=Say("predict", known=known, ask=problem.instruction or ""))

    def table(self, draw: Draw) -> Task:
        rate, step = self._measured(draw)
        *extents, beyond = (step * count for count in sorted(draw.sample(range(2, 11), 5)))
        table = Table(
            header=[self.extent.heading(draw), *(draw.text(each) for each in extents)],
            rows=[[self.product.heading(draw), *(draw.text(rate * each) for each in extents)]],
        )
        slope = "provided(@row1 = @r1c2 / @r0c2 * @row0, @r1c2 / @r0c2)"
        parts = [self._rate_from(draw, rate, extents[0], slope), self._prediction(draw, rate, beyond, slope)]
        return Task(stem=Say("in_table", series=Say("series")), figure=table, parts=parts)

    def graph(self, draw: Draw) -> Task:
        rate, step = self._measured(draw)
        extent = step * draw.integer(2, 5)
        top = rate * step * 6
        rise = next(each for each in _GRID_STEPS if top / each <= 10)
        draw.require(rate * extent % rise == 0)
        plane = Plane(
            axes=axes(draw, self.extent, step, self.product, rise),
            shapes=[Polyline(of=[(0, 0), (step * 6, top)])],
        )
        reading = self.product.of(rate * extent)
        at = f"{self.extent.letter(draw)} = {written(self.extent.of(extent))}"
        parts = [
            Problem(
                prompt=Say("read_off", name=Say(f"measures.{self.product.name}"), at=at),
                answer=reading,
                check=Value(expression=f"@y2 / @x2 * {_counted(self.extent, 'at')}"),
                steps=[Say("read_at")],
            ),
            self._rate_from(draw, rate, extent, "@y2 / @x2"),
        ]
        if not draw.easy:
            parts.append(self._prediction(draw, rate, step * draw.integer(7, 10), "@y2 / @x2"))
        return Task(stem=Say("in_graph", series=Say("series")), figure=plane, parts=parts[draw.hard :])


def _counted(measure: Measure, printed: str = "known") -> str:
    """A printed quantity in the unit of the table or axis, whose numbers are bare."""
    return f"(@{printed} / (1 {measure.unit}))"


def axes(draw: Draw, across: Measure, step: Decimal | int, up: Measure, rise: Decimal | int) -> Axes:
    x_title, y_title = (
        draw.text(Say("heading", name=Words(m.letter(draw)), unit=Words(draw.voice.unit(m.unit))))
        for m in (across, up)
    )
    return Axes(x_step=step, y_step=rise, x_title=x_title, y_title=y_title)


def _in_another_unit(draw: Draw, amounts: Mapping[Measure, Decimal]) -> dict[Measure, Quantity]:
    """One of the amounts, if there is one that people would give in its other unit."""
    for measure in draw.shuffled(list(amounts)):
        if measure.other:
            unit, worth = measure.other
            amount = amounts[measure] / Decimal(worth)
            if 1 < amount < 1000 and terminates(amount, 1):
                return {measure: replace(measure, unit=unit).of(amount)}
    return {}
