"""Estimating a result with rounded numbers, and judging a result by its estimate."""

from dataclasses import dataclass

from examloom_contracts.checks import Value
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Printable,
    Problem,
    Say,
    choice,
    drill,
    justify,
    story,
    task,
)
from examloom_designer.skills.measures.posing import only
from examloom_designer.skills.whole_numbers.ranges import reach, rounded_to

_NAMES = {"+": "plus", "-": "minus", "*": "times"}


@dataclass(frozen=True)
class _Estimate:
    a: int
    sign: str
    b: int
    step: int

    def of(self, a: int, b: int) -> int:
        return {"+": a + b, "-": a - b, "*": a * b}[self.sign]

    @property
    def rounded(self) -> tuple[int, int]:
        return rounded_to(self.a, self.step), rounded_to(self.b, self.step)

    @property
    def result(self) -> int:
        return self.of(*self.rounded)

    @property
    def working(self) -> str:
        return f"{self.rounded[0]} {self.sign} {self.rounded[1]} = {self.result}"

    @property
    def steps(self) -> list[str]:
        return [f"{self.a} ~ {self.rounded[0]}", f"{self.b} ~ {self.rounded[1]}", self.working]

    @property
    def model(self) -> str:
        return f"round_to(@a, {self.step}) {self.sign} round_to(@b, {self.step})"

    def told(self, key: str, **values: Printable) -> Say:
        return Say(
            key,
            a=self.a,
            b=self.b,
            sign=Say(f"signs.{_NAMES[self.sign]}"),
            place=Say(f"places.{self.step}"),
            **values,
        )


def _drawn(draw: Draw, sign: str = "") -> _Estimate:
    sign = sign or draw.in_turn("+-*" if draw.pupils.grade > 3 else "+-")
    step = 10 if sign == "*" else 100 if reach(draw.pupils) <= 10_000 else 1000
    high, low = draw.integer(4, 9 if sign != "+" else 6), draw.integer(2, 3 if sign != "*" else 8)
    a, b = (
        n * step + draw.choice((1, -1)) * draw.integer(max(1, step // 30), step * 3 // 10)
        for n in (high, low)
    )
    return _Estimate(a, sign, b, step)


def estimate(draw: Draw) -> Problem:
    e = _drawn(draw)
    cut, far = (
        e.of(e.a // e.step * e.step, e.b // e.step * e.step),
        e.of(-(-e.a // e.step) * e.step, -(-e.b // e.step) * e.step),
    )
    return Problem(
        instruction=Say("round_first", place=Say(f"places.{e.step}")),
        prompt=e.told("term"),
        answer=e.result,
        check=Value(expression=e.model, constants=(str(e.step),)),
        steps=e.steps[2 * draw.easy :],
        mistakes=[
            Mistake("all_down", cut),
            Mistake("all_up", far),
            Mistake("zero_lost", e.result // 10),
            Mistake("zero_added", e.result * 10),
        ],
    )


def which_result(draw: Draw) -> Problem:
    e = _drawn(draw)
    exact, off = e.of(e.a, e.b), e.step * (100 if e.sign == "*" else 1)
    return Problem(
        instruction=Say("which_result"),
        prompt=f"{e.a} {e.sign} {e.b}",
        answer=exact,
        check=Value(expression="@prompt"),
        steps=[Line(e.working, say=Say("estimate"), scores=False), f"{e.a} {e.sign} {e.b} = {exact}"],
        mistakes=[
            Mistake("far_off", exact + times * off)
            for times in (-3, -2, -1, 1, 2, 3)
            if exact + times * off > 0
        ],
    )


def plausible(draw: Draw) -> Problem:
    e = _drawn(draw)
    exact = e.of(e.a, e.b)
    wrong = exact * 10 if e.sign == "*" else exact + 2 * e.step
    return Problem(
        prompt=f"{e.a} {e.sign} {e.b}",
        answer=exact,
        check=Value(expression="@prompt"),
        steps=[*e.steps, Line(f"{e.a} {e.sign} {e.b} = {exact}", scores=False)],
        mistakes=[Mistake("far_off", wrong)],
    )


def about(draw: Draw) -> Problem:
    e = _drawn(draw)
    return Problem(
        prompt=e.told(f"stories.{_NAMES[e.sign]}"),
        instruction=Say("round_first"),
        answer=e.result,
        check=Value(expression=e.model, constants=(str(e.step),)),
        steps=e.steps,
        conclusion=Say("about"),
    )


def how_far_off(draw: Draw) -> Problem:
    e = _drawn(draw, draw.choice("+-"))
    exact = e.of(e.a, e.b)
    low, high = sorted((exact, e.result))
    draw.require(low < high)
    return Problem(
        prompt=e.told("how_far_off"),
        answer=high - low,
        check=Value(expression=f"abs({e.model} - (@a {e.sign} @b))", constants=(str(e.step),)),
        steps=[
            Line(e.working, say=Say("estimate")),
            f"{e.a} {e.sign} {e.b} = {exact}",
            f"{high} - {low} = {high - low}",
        ],
    )


FORMS = only(
    drill(estimate, (2, 3), levels=["easy", "medium"]),
    choice(estimate, levels=["easy"]),
    choice(which_result, levels=["medium"], bloom="Analyze"),
    story(about, levels=["medium"]),
    justify(plausible, levels=["hard"]),
    task(how_far_off, levels=["hard"]),
    when=lambda pupils: reach(pupils) >= 1000,
)
