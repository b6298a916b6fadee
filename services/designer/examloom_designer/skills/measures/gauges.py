"""Reading and marking an upright scale."""

from fractions import Fraction

from examloom_contracts.checks import Drawing
from examloom_contracts.figures import Gauge
from examloom_designer.kit import Problem, Say
from examloom_designer.skills.measures.amounts import Unit
from examloom_designer.skills.measures.posing import asked, derived


def gauge(style: str, unit: Unit, end: int, step: int, value: int) -> Gauge:
    fields = {"style": style, "title": unit.symbol, "end": end, "step": step, "value": value}
    return Gauge.model_validate(fields | {"every": 5 if end // step > 10 else 2})


def reading(shown: Gauge) -> Problem:
    unit, value, step = Unit(shown.title), shown.value or Fraction(0), shown.step
    below = value // (step * (shown.every or 1)) * step * (shown.every or 1)
    steps: list[str | Say] = [
        f"{unit(below)} + {unit(value - below)} = {unit(value)}" if 0 < below < value else Say("level")
    ]
    mistakes = unit.mistakes(scale=value + step, numbered=below, downwards=2 * below - value)
    return asked(Say("read"), unit(value), derived("@value"), steps, mistakes, shown)


def marking(shown: Gauge) -> Problem:
    key, amount = shown.model_copy(update={"added": True}), Unit(shown.title)(shown.value or 0)
    return Problem(
        instruction=Say("mark", amount=amount),
        answer=amount,
        check=Drawing(statements=(f"@value = {amount}",)),
        steps=[Say("level")],
        figure=key.blank(),
        answer_figure=key,
    )
