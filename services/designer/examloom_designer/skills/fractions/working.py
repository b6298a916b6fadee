"""A calculation with its lines and its typical mistakes, to be set as a drill, a story or a puzzle."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Unpack

from examloom_contracts.checks import Solutions, Value
from examloom_designer.forms.form import Form, Limits, Source
from examloom_designer.kit import (
    Line,
    Mistake,
    Price,
    Printable,
    Problem,
    Pupils,
    Quantity,
    Say,
    Steps,
    choice,
    drill,
    match,
    true_false,
)


def result_of(line: str, unit: str = "") -> Printable:
    """Whole numbers and decimals become numbers, which print in prose; a fraction stays as written."""
    if not re.fullmatch(r"-?[\d.]+", line):
        return f"{line} {unit}".strip()
    amount = Decimal(line) if "." in line else int(line)
    return Price(amount) if unit == "money" else Quantity(amount, unit) if unit else amount


def row(*terms: str) -> str:
    return " = ".join(dict.fromkeys(terms))


@dataclass(frozen=True)
class Working:
    term: str
    lines: Sequence[str]
    """Each equals the term, and the last is the result. A line that repeats another is dropped."""
    wrong: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The lines that each misconception leads to."""
    also_right: Sequence[str] = ()
    aside: Steps = ()
    """What is thought or worked out on the side first."""
    simplified: bool = False

    @property
    def result(self) -> str:
        return self.lines[-1]

    def row(self) -> str:
        return row(self.term, *self.lines)

    def _column(self, lines: Sequence[str]) -> list[str]:
        return [self.term, *(f"= {line}" for line in dict.fromkeys(lines) if line != self.term)]

    def brief(self) -> Steps:
        """The working as part of a longer one."""
        if self.aside:
            return [*self.aside, self.row()]
        first, *rest = (line for line in dict.fromkeys(self.lines) if line != self.term)
        return [row(self.term, first), *([f"= {row(*rest)}"] if rest else [])]

    def problem(self, instruction: str = "") -> Problem:
        in_a_row = self.aside or len(self._column(self.lines)) < 3
        return Problem(
            instruction=Say(instruction or ("simplified" if self.simplified else "calculate")),
            prompt=self.term,
            answer=result_of(self.result),
            also_right=[result_of(other) for other in self.also_right],
            check=Value(expression="@prompt", form="lowest_terms" if self.simplified else None),
            steps=self.brief() if in_a_row else self._column(self.lines),
            mistakes=[
                Mistake(name, result_of(lines[-1]), self._column(lines) if len(set(lines)) > 1 else ())
                for name, lines in self.wrong.items()
            ],
            statement=Say("equals"),
        )

    def told(
        self, told: Say, model: str, unit: str = "", before: Steps = (), constants: tuple[str, ...] = ()
    ) -> Problem:
        """As the last calculation of a story, whose whole arithmetic is `model`."""
        return Problem(
            prompt=told / "text",
            answer=result_of(self.result, unit),
            also_right=[result_of(other, unit) for other in self.also_right],
            check=Value(expression=model, unit=None if unit in ("", "money") else unit, constants=constants),
            steps=[*before, *self.brief()],
            mistakes=[Mistake(name, result_of(lines[-1], unit)) for name, lines in self.wrong.items()],
            conclusion=told / "answer",
        )

    def filling(self, equation: str) -> Problem:
        """As the inverse operation that finds the number in the equation's box."""
        return Problem(
            instruction=Say("missing"),
            prompt=equation,
            answer=result_of(self.result),
            also_right=[result_of(other) for other in self.also_right],
            check=Solutions(statements=("@prompt",), unknowns=("?",)),
            steps=[Line(say=Say("inverse"), scores=False), *self.brief()],
            mistakes=[Mistake(name, result_of(lines[-1])) for name, lines in self.wrong.items()],
            response="work",
            bloom="Analyze",
        )


def practice(source: Source, **limits: Unpack[Limits]) -> list[Form]:
    """The forms in which any calculation is practised."""
    written, short = limits | {"levels": ("easy", "medium")}, limits | {"levels": ("easy",)}
    return [
        drill(source, **written),
        choice(source, **written),
        true_false(source, **short),
        match(source, **short),
    ]


def for_classes(taught: Callable[[Pupils], bool], forms: Sequence[Form]) -> list[Form]:
    """Countries start on a kind of number in different grades, so a skill's grades alone are too wide."""

    def limited(form: Form) -> Form:
        return replace(form, when=lambda pupils: taught(pupils) and form.suits(pupils))

    return [limited(form) for form in forms]
