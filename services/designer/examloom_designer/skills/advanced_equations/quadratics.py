"""The quadratic formula, and equations with no, one or two solutions as each country writes them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import isqrt

from examloom_contracts.checks import Solutions
from examloom_designer.kit import Draw, Mistake, Number, Printable, Problem, Say, Steps, Verbatim, bracket
from examloom_designer.skills.expressions.sums import poly

Outcome = tuple[Sequence[Number | str], Steps]
"""The solutions, and the lines that come before they are stated."""


def roots_text(draw: Draw, roots: Sequence[Number | str]) -> str:
    if len(roots) == 1:
        return f"x = {roots[0]}"
    low, high = roots if isinstance(roots[0], str) else sorted(roots)
    return f"x = {low} or x = {high}" if draw.pupils.locale.startswith("en") else f"x_1 = {low}, x_2 = {high}"


def solving(
    draw: Draw, equation: str, right: Outcome, wrong: Mapping[str, Outcome], ask: str = "solve"
) -> Problem:
    def ended(outcome: Outcome) -> tuple[Printable, Steps]:
        roots, lines = outcome
        if not roots:
            return Say("no_solution"), lines
        return roots_text(draw, roots), [*lines, roots_text(draw, roots)]

    answer, steps = ended(right)
    mistakes = [
        Mistake(name, ended(outcome)[0], ended(outcome)[1] if outcome[1] else ())
        for name, outcome in wrong.items()
    ]
    return Problem(
        instruction=Say(ask),
        prompt=equation,
        statement=Say("solved_by"),
        answer=answer,
        check=Solutions(statements=("@prompt",)),
        steps=steps,
        mistakes=mistakes,
    )


@dataclass(frozen=True)
class Quadratic:
    """ax² + bx + c = 0"""

    a: int
    b: int
    c: int

    def __str__(self) -> str:
        return f"{poly(self.a, self.b, self.c)} = 0"

    @property
    def discriminant(self) -> int:
        return self.b**2 - 4 * self.a * self.c

    def discriminant_line(self, draw: Draw) -> Verbatim:
        name = "Delta" if draw.pupils.locale == "pt-BR" else "D"
        return Verbatim(
            f"{name} = {bracket(self.b)}^2 - 4 * {self.a} * {bracket(self.c)} = {self.discriminant}"
        )

    def by_formula(self, draw: Draw, lead: int | None = None, below: int | None = None) -> Outcome:
        """For a square discriminant. `lead` and `below` replace −b and 2a, to make a mistake."""
        lead, below, root = -self.b if lead is None else lead, below or 2 * self.a, isqrt(self.discriminant)
        lines: Steps = [
            self.discriminant_line(draw),
            f"x = ({lead} ± sqrt({self.discriminant}))/{below}",
            f"x = ({lead} ± {root})/{below}",
        ]
        return [Fraction(lead - root, below), Fraction(lead + root, below)], lines
