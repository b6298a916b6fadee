"""What all task forms have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypedDict, Unpack

from examloom_contracts.base import Bloom, Level
from examloom_contracts.figures import Figure
from examloom_contracts.items import Demand, Part, QuestionType, Step
from examloom_designer.authoring.draw import LEVELS, Draw, Redraw
from examloom_designer.authoring.problem import Problem, Task
from examloom_designer.authoring.pupils import Pupils

Source = Callable[[Draw], Problem]
TaskSource = Callable[[Draw], Problem | Task]
Blooms = tuple[Bloom, Bloom, Bloom]
"""For the easy, the medium and the hard level."""
RISING: Blooms = ("Understand", "Apply", "Analyze")
JUDGING: Blooms = ("Analyze", "Analyze", "Evaluate")


class Limits(TypedDict, total=False):
    """What a skill may say about any of its forms."""

    name: str
    levels: Sequence[Level]
    codes: Sequence[str]
    grades: tuple[int, int]
    when: Callable[[Pupils], bool]
    bloom: Bloom
    type: QuestionType


@dataclass(frozen=True)
class Body:
    stem: str
    parts: Sequence[Part]
    figure: Figure | None = None
    working: Sequence[Step] = ()
    bloom: Bloom | None = None


@dataclass(frozen=True, eq=False)
class Form:
    name: str
    type: QuestionType
    build: Callable[[Draw], Body]
    blooms: Blooms
    levels: Sequence[Level]
    codes: Sequence[str] | None
    """Those of the skill's codes that this form assesses; None for all."""
    grades: tuple[int, int] | None
    when: Callable[[Pupils], bool] | None
    concepts: Sequence[str] = ()
    """Narrower than the skill's."""
    needs: Sequence[str] = ()
    """Concepts that must all be under test."""
    fixed: bool = False
    """Every draw gives the same task."""
    reveals: frozenset[str] = frozenset()

    def suits(self, pupils: Pupils) -> bool:
        in_grade = self.grades is None or self.grades[0] <= pupils.grade <= self.grades[1]
        return in_grade and (self.when is None or self.when(pupils))


def define(
    kind: str,
    source: TaskSource,
    build: Callable[[Draw], Body],
    usual_type: QuestionType,
    blooms: Blooms,
    usual_levels: Sequence[Level] = LEVELS,
    **limits: Unpack[Limits],
) -> Form:
    bloom = limits.get("bloom")
    return Form(
        name=limits.get("name") or f"{source.__name__}.{kind}",
        type=limits.get("type", usual_type),
        build=build,
        blooms=(bloom, bloom, bloom) if bloom else blooms,
        levels=limits.get("levels", usual_levels),
        codes=limits.get("codes"),
        grades=limits.get("grades"),
        when=limits.get("when"),
    )


def demand_of(bloom: Bloom, level: Level) -> Demand:
    if bloom in ("Evaluate", "Create") or (bloom == "Analyze" and level == "hard"):
        return "reflection"
    if bloom == "Remember" or (bloom != "Analyze" and level == "easy"):
        return "reproduction"
    return "connection"


def several(
    draw: Draw, source: Source, count: int, differs_by: Callable[[Problem], object] | None = None
) -> list[Problem]:
    """Problems of which no two are the same, nor alike in `differs_by`."""
    problems: list[Problem] = []
    seen: set[object] = set()

    def fresh(draw: Draw) -> Problem:
        problem = source(draw)
        scope = problem.scope()
        shown = [draw.voice.text(text, scope) for text in (problem.instruction, problem.prompt) if text]
        marks: set[object] = {(*shown, repr(problem.figure))}
        if differs_by:
            marks.add(differs_by(problem))
        if marks & seen:
            raise Redraw
        seen.update(marks)
        return problem

    fresh.__qualname__ = source.__qualname__
    for index in range(count):
        draw.part = index
        problems.append(draw.attempt(fresh))
    return problems


def joined(*texts: str, by: str = "\n\n") -> str:
    return by.join(text for text in texts if text)
