"""Situations with a starting value and a steady rate."""

from dataclasses import dataclass

from examloom_contracts.checks import Solutions, Truth, Value
from examloom_contracts.figures import Graph
from examloom_designer.kit import (
    Draw,
    Price,
    Problem,
    Quantity,
    Say,
    Task,
    by_case,
    choice,
    figure,
    justify,
    story,
)
from examloom_designer.skills.functions.graphs import plane, polynomial, symbol, table, titled, wrong

_SITUATIONS = {
    # The unit (none for money), the starting values, the rates
    "repair": ("", range(30, 65, 5), range(40, 75, 5)),
    "kayak": ("", range(8, 21, 2), range(5, 10)),
    "pool": ("l", range(100, 350, 50), range(10, 35, 5)),
    "tank": ("l", range(240, 721, 120), (-10, -15, -20, -30)),
    "balloon": ("m", range(600, 1201, 200), (-20, -25, -40, -50)),
}


@dataclass(frozen=True)
class Model:
    told: Say
    unit: str
    start: int
    rate: int

    def amount(self, number: int) -> Price | Quantity:
        return Quantity(number, self.unit) if self.unit else Price(number)

    @property
    def term(self) -> str:
        return polynomial(self.rate, self.start)

    @property
    def printed(self) -> str:
        """The term, from the numbers of the story."""
        return f"@start {'+' if self.rate > 0 else '-'} @rate * x"


def _model(draw: Draw, *names: str) -> Model:
    name = draw.choice(names or tuple(_SITUATIONS))
    metric, starts, rates = _SITUATIONS[name]
    start, rate, unit = draw.choice(starts), draw.choice(rates), metric and draw.pupils.unit(metric)
    draw.require(start != rate)
    sizes = Model(Say(name), unit, start, rate)
    label = symbol(draw, unit or draw.pupils.currency)
    return Model(
        Say(name, start=sizes.amount(start), rate=sizes.amount(abs(rate)), unit=label), unit, start, rate
    )


def _equation(model: Model, prompt: Say) -> Problem:
    start, rate = model.start, model.rate
    return Problem(
        prompt=prompt,
        answer=f"y = {model.term}",
        check=Value(expression=model.printed),
        steps=[Say("roles", rising=rate > 0), f"y = {model.term}"],
        mistakes=wrong(
            roles_swapped=f"y = {polynomial(start, rate)}",
            slope_sign=f"y = {polynomial(-rate, start)}",
            start_forgotten=f"y = {rate}*x",
            lumped=f"y = {start + rate}*x",
        ),
        values={"letters": model.told / "letters", "text": model.told / "text", **model.told.values},
    )


def equation(draw: Draw) -> Problem:
    return _equation(_model(draw), Say("which_equation"))


def situation(draw: Draw) -> Task:
    model = _model(draw)
    soon, late = draw.integer(2, 4), draw.integer(5, 8)
    reached, goal = (model.start + model.rate * x for x in (soon, late))
    forward = Problem(
        prompt=model.told / "forward",
        answer=model.amount(reached),
        check=Value(expression=model.printed.replace("* x", "* @time")),
        steps=[f"{model.rate} * {soon} + {model.start} = {reached}"],
        mistakes=wrong(start_forgotten=model.amount(abs(model.rate) * soon)),
        values={"time": soon},
    )
    backward = Problem(
        prompt=model.told / "backward",
        answer=late,
        check=Solutions(statements=(f"{model.printed} = @goal",)),
        steps=[f"{model.term} = {goal}", f"{model.rate}*x = {goal - model.start}", f"x = {late}"],
        conclusion=model.told / "reached",
        values={"goal": model.amount(goal)},
    )
    parts = [_equation(model, Say("write_equation")), forward, backward]
    return Task(stem=model.told / "text", parts=parts[:2] if draw.easy else parts)


def meaning(draw: Draw) -> Problem:
    model, of_rate = _model(draw), draw.chance()
    key, other = ("per_step", "at_first") if of_rate else ("at_first", "per_step")
    told = model.told.key
    return Problem(
        prompt=Say("meaning", rule=f"y = {model.term}", number=model.rate if of_rate else model.start),
        answer=Say(f"{told}.{key}"),
        check=by_case(
            constants=(),
            **{
                f"{told}.per_step": "slope(@rule) = @number",
                f"{told}.at_first": "intercept(@rule) = @number",
            },
        ),
        steps=[Say("meant", of_rate=of_rate)],
        mistakes=wrong(
            roles_swapped=Say(f"{told}.{other}"), total=Say(f"{told}.total"), variable=Say(f"{told}.span")
        ),
        values={"letters": model.told / "letters", "about": model.told / "about", **model.told.values},
    )


def graphed(draw: Draw) -> Task:
    step, run, rise = draw.choice((10, 20, 50)), draw.choice((1, 2)), draw.choice((1, -1))
    start, rate = step * (draw.integer(1, 3) if rise > 0 else draw.integer(6, 8)), step * rise // run
    unit = draw.pupils.unit("l")
    told = Say("pool" if rise > 0 else "tank", unit=symbol(draw, unit))
    term, late = polynomial(rate, start), draw.integer(11, 15) if rise > 0 else start // -rate
    draw.require(late > 10)
    read = Problem(
        prompt=Say("read_equation"),
        answer=f"y = {term}",
        check=Value(expression="@graph"),
        steps=[f"({start + 2 * rate} - {start})/2 = {rate}", f"y = {term}"],
        mistakes=wrong(
            squares_counted=f"y = {rise}/{run}*x + {start}" if run > 1 else f"y = {rise}*x + {start}"
        ),
    )
    extended = Problem(
        prompt=Say("when_holds" if rise > 0 else "when_empty", goal=Quantity(start + rate * late, unit)),
        answer=Quantity(late, "min"),
        check=Solutions(statements=("@graph = @goal" if rise > 0 else "@graph = 0",)),
        steps=[f"{term} = {start + rate * late}", f"{rate}*x = {rate * late}", f"x = {late}"],
    )
    drawn = plane(Graph(term=term, start=0), axes=titled(draw, told, 1, step), window=(0, 8, 0, 9 * step))
    return Task(stem=told / "shown", figure=drawn, parts=[read, extended])


def two_readings(draw: Draw) -> Problem:
    model, soon = _model(draw, "repair", "kayak"), draw.integer(2, 3)
    late = soon + draw.integer(2, 3)
    low, high = (model.start + model.rate * x for x in (soon, late))
    return Problem(
        prompt=Say(f"{model.told.key}.readings", soon=soon, late=late, low=Price(low), high=Price(high)),
        answer=Price(model.start),
        check=Value(expression="@low - @soon * (@high - @low)/(@late - @soon)"),
        steps=[
            f"({high} - {low})/({late} - {soon}) = {model.rate}",
            f"{soon} * {model.rate} = {soon * model.rate}",
            f"{low} - {soon * model.rate} = {model.start}",
        ],
        conclusion=Say("fee"),
        mistakes=wrong(roles_swapped=Price(model.rate)),
    )


def faster(draw: Draw) -> Problem:
    """One function as an equation, the other as a table."""
    rate, run = draw.integer(2, 6), draw.integer(2, 4)
    other, start = rate + draw.choice((1, -1)), draw.integer(1, 9)
    xs = [run * n for n in range(4)]
    return Problem(
        instruction=Say("two_functions", rule=f"y = {polynomial(rate, draw.integer(1, 12))}"),
        prompt=Say("faster"),
        answer=other > rate,
        check=Truth(statement="slope(line_of(@row0, @row1)) > slope(@rule)"),
        figure=table(draw, xs, [other * x + start for x in xs]),
        steps=[
            f"{other * run + start} - {start} = {other * run}",
            f"{other * run} : {run} = {other}",
            f"{other} {'>' if other > rate else '<'} {rate}",
        ],
    )


MODELLING = [
    "BY-GYM-M8-2-3",
    "8.F.B.4",
    "HSF-LE.A.2",
    "HSF-LE.A.1b",
    "HSF-BF.A.1a",
    "HSA-CED.A.2",
    "ENG-KS3-A-10",
    "EF09MA06",
    "EM13MAT302",
]
FORMS = [
    choice(equation, codes=MODELLING),
    story(situation, codes=MODELLING),
    choice(meaning, codes=["BY-GYM-M8-2-3", "8.F.B.4", "HSF-LE.B.5", "EF09MA06", "EM13MAT302"]),
    figure(graphed, levels=["medium", "hard"], codes=[*MODELLING, "ENG-KS3-A-13"]),
    story(two_readings, levels=["hard"], codes=MODELLING),
    justify(faster, codes=["8.F.A.2", "HSF-IF.C.9", "EF09MA06", "EM13MAT101"]),
]
