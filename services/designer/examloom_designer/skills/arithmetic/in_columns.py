"""The forms that the four written methods share. Each method brings its numbers and its own working."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from examloom_contracts.checks import Drawing, Value
from examloom_contracts.figures import Written
from examloom_contracts.figures.written import Operation
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say, Steps
from examloom_designer.skills.whole_numbers.ranges import places_of, rounded_to, sums_to
from examloom_designer.skills.whole_numbers.sums import calculation, step_from


def leading(number: int) -> int:
    """Rounded to its first digit."""
    return rounded_to(number, places_of(number)[0][1])


def column_numbers(draw: Draw) -> tuple[int, int]:
    """Two addends with a carry, and with several from the medium level on."""
    digits = max(3, min(len(str(sums_to(draw.pupils))) - 1, 6) - (draw.pupils.grade > 3 and draw.chance()))
    low = 10 ** (digits - 1)
    a, b = draw.integer(low + low // 10, 6 * low), draw.integer(low + low // 10, 4 * low - 1)
    carries = sum(a % 10**at + b % 10**at >= 10**at for at in range(1, digits))
    draw.require(carries >= (1 if draw.easy else 2) and a % 10 and b % 10)
    return a, b


@dataclass(frozen=True)
class InColumns:
    operation: Operation
    operands: Callable[[Draw], tuple[int, int]]
    working: Callable[[int, int], Sequence[str]]
    """A line for each column or partial result."""
    mistakes: Callable[[int, int], Sequence[Mistake]]

    def _result(self, a: int, b: int) -> int:
        return {"+": a + b, "-": a - b, "*": a * b, "/": a // b}[self.operation]

    def _term(self, a: object, b: object) -> str:
        return f"{a} {self.operation.replace('/', ':')} {b}"

    def _exact(self, a: int, b: int) -> Problem:
        return calculation(self._term(a, b), self._result(a, b), mistakes=self.mistakes(a, b))

    def _lines(self, a: int, b: int) -> list[Line]:
        by_column = self.operation in "+-"
        return [
            Line(line, say=Say(f"columns.places.{at}") if by_column else None)
            for at, line in enumerate(self.working(a, b))
        ]

    def written_out(self, problem: Problem, a: int, b: int, before: Steps = (), after: Steps = ()) -> Problem:
        """With room for the method, which the key shows."""
        lines = [replace(line, scores=False) for line in self._lines(a, b)]
        lines[0] = replace(lines[0], scores=True, credit=Say("columns.method"))
        steps = [*before, *lines, f"{self._term(a, b)} = {self._result(a, b)}", *after]
        return replace(
            problem,
            steps=steps,
            answer_figure=Written.worked(self.operation, a, b),
            response="work",
            bloom=problem.bloom or "Apply",
        )

    def result(self, draw: Draw) -> Problem:
        return self._exact(*self.operands(draw))

    def on_squares(self, draw: Draw) -> Problem:
        a, b = self.operands(draw)
        key = Written.worked(self.operation, a, b)
        check = Drawing(statements=(f"@result = {self._term('@operand1', '@operand2')}", "@answer = @result"))
        return replace(
            self._exact(a, b),
            instruction=Say("columns.calculate"),
            prompt=None,
            figure=key.blank(),
            answer_figure=key,
            check=check,
            steps=[
                Line(say=Say("columns.by_place"), credit=Say("columns.by_place")),
                f"{self._term(a, b)} = {self._result(a, b)}",
            ],
        )

    def estimated(self, draw: Draw) -> Problem:
        a, b = self.operands(draw)
        if self.operation == "/":
            near = rounded_to(a // leading(b), 100) * leading(b), leading(b)
        else:
            step = places_of(b)[0][1]
            near = leading(a) if self.operation == "*" else rounded_to(a, step), leading(b)
        estimate = Line(
            f"{self._term(*near)} = {self._result(*near)}",
            say=Say("estimate"),
            credit=Say("columns.estimate_made"),
        )
        return self.written_out(
            replace(self._exact(a, b), instruction=Say("columns.estimated")), a, b, before=[estimate]
        )

    def checked(self, draw: Draw) -> Problem:
        a, b = self.operands(draw)
        result = self._result(a, b)
        inverse = f"{result}*{b} = {a}" if self.operation == "/" else step_from(result, a - result)
        proof = Line(inverse, say=Say("proof"), credit=Say("columns.proof_made"))
        problem = self.written_out(replace(self._exact(a, b), instruction=Say("columns.checked")), a, b)
        *steps, last = problem.steps
        return replace(
            problem, steps=[*steps, Line(str(last), credit=Say("rubric.result", result=result)), proof]
        )

    def missing_digits(self, draw: Draw) -> Problem:
        a, b = self.operands(draw)
        if self.operation == "*":
            b, gaps = max(3, b % 10), [(0, 2 % len(str(a)) or 1), (0, 0)]
        else:
            gaps = sorted(zip(draw.shuffled((0, 1, 2)), (2, 1, 0), strict=True))
        numbers = (a, b, self._result(a, b))
        draw.require(all(at < len(str(numbers[row])) for row, at in gaps))
        key = Written.worked(self.operation, a, b, gaps=gaps)
        digits = tuple(numbers[row] // 10**at % 10 for row, at in gaps)
        return Problem(
            instruction=Say("columns.digits"),
            figure=key.blank(),
            answer_figure=key,
            answer=digits,
            response="draw",
            check=Drawing(
                statements=(f"@result = {self._term('@operand1', '@operand2')}", "@answer = @gaps")
            ),
            steps=[*self._lines(a, b), f"{self._term(a, b)} = {numbers[2]}"],
        )

    def flawed(self, draw: Draw) -> Problem:
        a, b = self.operands(draw)
        mistake = self.mistakes(a, b)[0]
        assert isinstance(mistake.answer, int)
        draw.require(mistake.answer != self._result(a, b))
        shown = Written(operation=self.operation, operands=(a, b), result=mistake.answer, flawed=True)
        problem = Problem(
            instruction=Say("columns.flawed", who=draw.person()),
            figure=shown,
            answer=self._result(a, b),
            check=Value(expression=self._term("@operand1", "@operand2")),
            bloom="Evaluate",
        )
        why = Line(say=Say(f"mistakes.{mistake.name}"), credit=Say("columns.error_named"))
        return replace(self.written_out(problem, a, b, before=[why]), answer_figure=None)
