"""Questions on order and on the number line, for any kind of number."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from examloom_contracts.checks import Drawing, Truth, Value
from examloom_contracts.figures import Marker, NumberLine
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Number,
    Problem,
    Say,
    Steps,
    Words,
    by_case,
)
from examloom_designer.skills.fractions.working import result_of


def sign_between(first: Number, second: Number) -> str:
    return "<" if Fraction(first) < Fraction(second) else ">" if Fraction(first) > Fraction(second) else "="


@dataclass(frozen=True)
class Pair:
    left: str
    sign: str
    right: str
    reasons: Steps
    misconception: str

    def _steps(self) -> Steps:
        return [*self.reasons, f"{self.left} {self.sign} {self.right}"]

    def boxed(self) -> Problem:
        return Problem(
            instruction=Say("compare"),
            prompt=f"{self.left} ? {self.right}",
            answer=self.sign,
            check=Value(expression="@prompt"),
            steps=self._steps(),
            mistakes=[Mistake(self.misconception, ">" if self.sign == "<" else "<")],
            response="gap",
        )

    def claimed(self, draw: Draw) -> Problem:
        sign = draw.choice("<>")
        return Problem(
            prompt=f"{self.left} {sign} {self.right}",
            answer=sign == self.sign,
            check=Truth(statement="@prompt"),
            steps=self._steps(),
            mistakes=[Mistake(self.misconception, sign != self.sign)],
        )

    def contest(self, draw: Draw, group: str, unit: str = "") -> Problem:
        """A story about two people, which asks who has the larger number."""
        draw.require(self.sign != "=")
        first, second = draw.person(), draw.person()
        _winner, _loser = (first, second) if self.sign == ">" else (second, first)
        amounts = {"a": f"{self.left} {unit}".strip(), "b": f"{self.right} {unit}".strip()}
        return Problem(
            instruction=Say("give_reason"),
            prompt=Say(group, first=first, second=second, **amounts),
            answer=Say("first" if self.sign == ">" else "second"),
            check=by_case(first="@a > @b", second="@b > @a"),
            steps=self._steps(),
            mistakes=[Mistake(self.misconception, Say("second" if self.sign == ">" else "first"))],
            response="work",
        )


def ranked(number: str, steps: Steps = ()) -> Problem:
    """One entry of an ordering."""
    return Problem(prompt=number, answer=number, check=None, steps=steps or [number])


def read_off(line: NumberLine, numbers: Sequence[str], places: Sequence[Fraction], step: str) -> Problem:
    letters = "ABC"[: len(numbers)]
    markers = tuple(Marker(at=at, label=letter) for at, letter in zip(places, letters, strict=True))
    return Problem(
        instruction=Say("read_line"),
        prompt=Words("; ".join(f"{letter}: ___" for letter in letters)),
        figure=line.model_copy(update={"markers": markers}),
        answer=tuple(map(result_of, numbers)),
        check=Value(expression=", ".join(f"@{letter}" for letter in letters)),
        steps=[Say("one_step", step=step)],
    )


def mark_on(line: NumberLine, numbers: Sequence[str], places: Sequence[Fraction], step: str) -> Problem:
    markers = tuple(Marker(at=at, label=text, added=True) for at, text in zip(places, numbers, strict=True))
    key = line.model_copy(update={"markers": markers})
    return Problem(
        prompt=Say("mark_line", numbers=tuple(numbers)),
        figure=key.blank(),
        answer_figure=key,
        answer=Say("see_line"),
        check=Drawing(statements=tuple(f"@marker{n} = @{n}" for n in range(1, len(numbers) + 1))),
        steps=[
            Line(say=Say("one_step", step=step), scores=False),
            *(Line(say=Say("count_to", number=text), credit=Say("marked", number=text)) for text in numbers),
        ],
    )
