"""Putting a shape's measures into its formula, from a picture, from words or from a story."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import wraps

from examloom_contracts.checks import Value
from examloom_contracts.figures import Figure, Solid
from examloom_designer.forms.form import Form, Source
from examloom_designer.kit import (
    Draw,
    Mistake,
    Number,
    Printable,
    Problem,
    Say,
    Verbatim,
    choice,
    drill,
    justify,
    story,
    terminates,
)
from examloom_designer.skills.measures.amounts import Unit, everyday, number
from examloom_designer.skills.measures.posing import derived

FIRST_GRADE_WITH_LETTERS = 5
SCHOOL_PI = Decimal("3.14")


def length_unit(draw: Draw) -> Unit:
    return everyday(draw, draw.choice(("cm", "cm", "m")))


def formula(draw: Draw, name: str) -> list[Verbatim]:
    """In the letters of the class's own textbooks; young pupils calculate without it."""
    known = draw.pupils.grade >= FIRST_GRADE_WITH_LETTERS
    return [Verbatim(draw.text(Say(f"formulas.{name}")))] if known else []


def applied(draw: Draw, name: str, term: str, result: object, signs: str = "==") -> list[Verbatim]:
    quoted = formula(draw, name)
    return [*quoted, Verbatim(f"{signs[0] if quoted else ''} {term} {signs[1]} {result}".strip())]


def calculated(
    draw: Draw,
    name: str,
    given: Say,
    term: str,
    result: Printable,
    mistakes: Sequence[Mistake],
    figure: Figure | None = None,
    constants: Sequence[int] = (),
) -> Problem:
    """`name` is that of the formula, such as `area.triangle`."""
    return Problem(
        instruction=Say(f"find.{name.partition('.')[0]}"),
        prompt=given,
        answer=result,
        check=derived(term, *constants),
        steps=applied(draw, name, term, result),
        mistakes=mistakes,
        figure=figure,
    )


def retold(problem: Problem, told: Say) -> Problem:
    """As a story, which also sees the values of the problem's description."""
    if isinstance(problem.prompt, Say):
        told = Say(told.key, **problem.prompt.values | told.values)
    return replace(
        problem,
        prompt=told / "text",
        instruction=told / "ask",
        conclusion=told / "answer",
        facts_first=True,
        figure=None,
    )


@dataclass(frozen=True)
class Pi:
    """How the class deals with π: it stays in the result, comes from the calculator, or is 3.14."""

    manner: str

    @classmethod
    def of(cls, draw: Draw, may_stay: bool = False) -> "Pi":
        if may_stay and draw.easy and draw.pupils.grade >= 8:
            return cls("exact")
        return cls("rounded" if draw.pupils.calculator else "school")

    def __str__(self) -> str:
        return str(SCHOOL_PI) if self.manner == "school" else "pi"

    @property
    def signs(self) -> str:
        return {"exact": "==", "rounded": "=~", "school": "~="}[self.manner]

    def suits(self, factor: Number) -> bool:
        return self.manner == "rounded" or terminates(factor, 0)

    def times(self, factor: Number, unit: Unit, plus: Number = 0) -> Printable:
        if self.manner == "exact":
            return f"{number(factor) if factor != 1 else ''} pi {unit.symbol}".strip()
        if self.manner == "rounded":
            return unit.about(float(factor) * math.pi + float(plus))
        return unit(Fraction(factor) * Fraction(SCHOOL_PI) + Fraction(plus))

    def mistakes(self, unit: Unit, **factors: Number) -> list[Mistake]:
        return [
            Mistake(name, self.times(factor, unit)) for name, factor in factors.items() if self.suits(factor)
        ]

    def line(self, term: str, result: object) -> Verbatim:
        return Verbatim(f"{term} {self.signs[1]} {result}")

    def explained(self, problem: Problem) -> Problem:
        """A story names the value of π among its facts, where a claim about the story can see it too."""
        hint, values = Say(f"pi.{self.manner}", approx=SCHOOL_PI), problem.scope()
        if problem.conclusion and self.manner == "school":
            return replace(
                problem, prompt=Say("both", **values | {"first": values["prompt"], "second": hint})
            )
        assert problem.instruction
        return replace(
            problem, instruction=Say("both", **values | {"first": problem.instruction, "second": hint})
        )

    def calculated(
        self,
        draw: Draw,
        name: str,
        given: Say,
        term: str,
        factor: Number,
        unit: Unit,
        mistakes: dict[str, Number],
        figure: Figure | None = None,
        constants: Sequence[int] = (),
    ) -> Problem:
        """`factor` and the mistakes are multiples of π. A `given` with a `who` is a story."""
        draw.require(self.suits(factor))
        result = self.times(factor, unit)
        problem = calculated(
            draw, name, given, term, result, self.mistakes(unit, **mistakes), figure, constants
        )
        problem = replace(problem, steps=applied(draw, name, term, result, self.signs))
        return self.explained(retold(problem, given) if "who" in given.values else problem)


def _changed(source: Source, change: Callable[[Problem], Problem]) -> Source:
    @wraps(source)
    def changed(draw: Draw) -> Problem:
        return change(source(draw))

    return changed


def _from_the_picture(problem: Problem) -> Problem:
    """The check of a solid reads each measure from the figure, so that it notices a changed one."""
    check, solid = problem.check, problem.figure
    if isinstance(solid, Solid) and isinstance(check, Value):
        term = check.expression
        for name, size in solid.measures.items():
            term = re.sub(rf"(?<![\d.]){re.escape(str(Unit(solid.unit)(size)))}\b", f"@{name}", term)
        check = check.model_copy(update={"expression": term})
    return replace(problem, prompt=None, check=check)


def practice(source: Source) -> list[Form]:
    """For a problem that has both a figure and a description: each form shows one of them."""
    pictured = _changed(source, _from_the_picture)
    worded = _changed(source, lambda problem: replace(problem, figure=None))
    return [
        drill(
            pictured, parts=(2, 2), levels=["easy", "medium"], type="figure", name=f"{source.__name__}.figure"
        ),
        drill(worded, levels=["easy", "medium"]),
        choice(pictured),
    ]


def applications(usual: Source, demanding: Source) -> list[Form]:
    return [
        story(usual, levels=["medium"]),
        justify(usual),
        story(demanding, levels=["medium", "hard"]),
        justify(demanding, levels=["hard"]),
    ]
