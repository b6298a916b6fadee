"""What a skill draws: plain problems, from which the task forms build questions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from examloom_contracts.base import Bloom
from examloom_contracts.checks import Check
from examloom_contracts.figures import Figure
from examloom_designer.authoring.values import Printable, Say, Verbatim


@dataclass(frozen=True)
class Line:
    """A step of the working, where a formula or a sentence alone is not enough."""

    maths: str | Verbatim = ""
    do: str = ""
    """What is done to both sides to reach the next line: `- 7`, `/ 3`, `* (-2)`."""
    say: Say | None = None
    credit: Say | None = None
    """The rubric's line for this step, in place of the shared one."""
    scores: bool = True


Steps = Sequence[str | Verbatim | Say | Line]


@dataclass(frozen=True)
class Mistake:
    name: str
    """Its explanation is the wording `mistakes.<name>`."""
    answer: Printable
    steps: Steps = ()
    """The whole faulty working, for "find the error". Up to the faulty line it equals the problem's own."""


@dataclass(frozen=True, kw_only=True)
class Problem:
    instruction: Say | None = None
    """What to do. The parts of a drill share it; `{parts:…|…}` gives its plural."""
    prompt: Printable | None = None
    """What to do it with: a formula, or the sentences of a story."""
    answer: Printable
    check: Check | None
    """`@prompt` and `@<name of a value>` refer to what is printed. None leaves the answer unverified."""
    steps: Steps = ()
    mistakes: Sequence[Mistake] = ()
    also_right: Sequence[Printable] = ()
    """Other accepted answers; in a multiple select, the other right options."""
    conclusion: Say | None = None
    """The answer as a sentence, which ends the working."""
    statement: Say | None = None
    """For true or false and for a claim: the problem as a sentence around `{claimed}`, a proposed answer."""
    facts_first: bool = False
    """For a claim about a story: the prompt stands before it, and only the conclusion is claimed."""
    values: Mapping[str, Printable] = field(default_factory=dict)
    """For the check and all of this problem's wording, beside the values of the instruction and prompt."""
    figure: Figure | None = None
    answer_figure: Figure | None = None
    tolerance: Decimal | None = None
    response: Literal["work", "short", "gap", "choice", "select", "draw", "text"] | None = None
    """In a drill or a task; by default it follows from the steps, the gaps and the figures."""
    room: int | None = None
    """Lines for working, where a drawing needs a calculation first."""
    bloom: Bloom | None = None
    """Where this problem takes other thinking than its form usually does."""

    def scope(self) -> dict[str, Printable]:
        """Every value that the wording and the check may name."""
        named: dict[str, Printable] = {"answer": self.answer}
        for source in (self.instruction, self.prompt):
            if isinstance(source, Say):
                named |= source.values
        if self.prompt is not None:
            named["prompt"] = self.prompt
        return named | dict(self.values)

    def lines(self) -> list[Line]:
        return as_lines(self.steps)


@dataclass(frozen=True, kw_only=True)
class Task:
    """Parts a), b), c) that share a situation or a figure. Each part sees the values of the stem."""

    stem: Say | None = None
    figure: Figure | None = None
    parts: Sequence[Problem]
    bloom: Bloom | None = None


def as_lines(steps: Steps) -> list[Line]:
    return [
        step if isinstance(step, Line) else Line(say=step) if isinstance(step, Say) else Line(step)
        for step in steps
    ]
