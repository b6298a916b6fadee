"""Solves ax + b = cx + d line by line, rightly and with each of the usual mistakes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from examloom_contracts.checks import Solutions
from examloom_designer.kit import Line, Mistake, Number, Problem, Say, decimal, plain, substituted, terminates

Coefficient = int | Decimal


@dataclass(frozen=True)
class Linear:
    """ax + b = cx + d"""

    a: Coefficient
    b: Coefficient
    c: Coefficient
    d: Coefficient

    def __str__(self) -> str:
        if self.a < 0 < self.b:
            return f"{plain(self.b)} + {plain(self.a)}*x = {self._right}"
        return f"{plain(self.a)}*x + {plain(self.b)} = {self._right}"

    @property
    def _right(self) -> str:
        if self.c < 0 < self.d:
            return f"{plain(self.d)} + {plain(self.c)}*x"
        return f"{plain(self.c)}*x + {plain(self.d)}"

    @property
    def solution(self) -> Number:
        """A decimal only where the equation has decimals."""
        x = Fraction(self.d - self.b) / Fraction(self.a - self.c)
        if x.denominator == 1:
            return x.numerator
        has_decimals = any(isinstance(each, Decimal) for each in (self.a, self.b, self.c, self.d))
        return decimal(x) if has_decimals and terminates(x, 3) else x

    def stages(self) -> Iterator[tuple["Linear", str]]:
        """Each equation on the way, with what is done to it next."""
        a, b, c, d = self.a, self.b, self.c, self.d
        if c:
            yield self, f"{undo(c)}*x"
        if b:
            yield Linear(a - c, b, 0, d), undo(b)
        if a - c != 1:
            yield Linear(a - c, 0, 0, d - b), f"/ ({plain(a - c)})"

    def lines(self) -> list[Line]:
        return [*(Line(str(stage), do) for stage, do in self.stages()), Line(f"x = {plain(self.solution)}")]

    def mistakes(self, before: Sequence[Line] = ()) -> list[Mistake]:
        found, lines = [], list(before)
        for stage, do in self.stages():
            lines.append(Line(str(stage), do))
            found += [astray(name, lines, wrong) for name, wrong in stage.missteps() if wrong.a != wrong.c]
        return found

    def missteps(self) -> Iterator[tuple[str, "Linear"]]:
        """Where the next move may go wrong."""
        a, b, c, d = self.a, self.b, self.c, self.d
        if c:
            yield "term_sign", Linear(a + c, b, 0, d)
            yield "term_one_side", Linear(a, b, 0, d)
        elif b:
            yield "number_sign", Linear(a, 0, 0, d + b)
            yield "number_one_side", Linear(a, 0, 0, d)
            if a != 1 and d % a == 0:
                yield "divides_partly", Linear(1, b, 0, d // a)
        elif a < 0:
            yield "sign_lost", Linear(-a, 0, 0, d)
        else:
            yield "subtracts_factor", Linear(1, 0, 0, d - a)
            yield "multiplies", Linear(1, 0, 0, d * a)


def undo(number: Coefficient) -> str:
    return f"- {plain(number)}" if number > 0 else f"+ {plain(-number)}"


def astray(name: str, before: Sequence[Line], wrong: Linear) -> Mistake:
    """Right up to the end of `before`, then one false move to `wrong`, then right again."""
    # A lost sign shows only in the result, as the pupil writes no line in between.
    after = wrong.lines()[-1:] if name == "sign_lost" else wrong.lines()
    return Mistake(name, f"x = {plain(wrong.solution)}", [*before, *after])


def solve(linear: Linear, before: Sequence[Line] = (), mistakes: Sequence[Mistake] = ()) -> Problem:
    """`before` leads from the printed equation to `linear`."""
    steps = [*before, *linear.lines()]
    return Problem(
        instruction=Say("solve"),
        prompt=steps[0].maths,
        answer=f"x = {plain(linear.solution)}",
        check=Solutions(statements=("@prompt",)),
        steps=steps,
        mistakes=[*mistakes, *linear.mistakes(before)],
        values={"solution": linear.solution},
    )


def with_proof(problem: Problem) -> Problem:
    """The same problem, ending with the check by substitution."""
    solution = problem.values["solution"]
    assert isinstance(problem.prompt, str)
    assert isinstance(solution, Number)
    proof = Line(substituted(problem.prompt, x=solution), say=Say("proof.step"), credit=Say("proof.credit"))
    return replace(problem, instruction=Say("proof.ask"), steps=[*problem.steps, proof])
