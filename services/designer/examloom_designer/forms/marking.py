"""Points and rubrics: one point for each step that takes thought."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from examloom_contracts.items import Criterion
from examloom_designer.authoring.cents import with_cents
from examloom_designer.authoring.problem import Line, Problem
from examloom_designer.authoring.values import Printable, Say, Words
from examloom_designer.authoring.voice import Voice

MOST_STEPS = 4


def scoring_lines(problem: Problem) -> list[Line]:
    """Copying the task earns nothing, and a sentence earns a point only where nothing is calculated."""
    task = problem.values.get("prompt", problem.prompt)
    lines = [line for line in problem.lines() if line.scores and line.maths != task]
    lines = [line for line in lines if line.maths or line.credit] or lines
    while len(lines) > MOST_STEPS:
        plain = [line for line in lines[:-1] if not line.credit] or lines[:-1]
        lines.remove(plain[len(plain) // 2])
    return lines


def criterion(voice: Voice, key: str, points: int | str = 1, **values: Printable) -> Criterion:
    return Criterion(
        text=voice.text(Say(f"rubric.{key}", **values)), points=Decimal(f"{Decimal(points).normalize():f}")
    )


def working_rubric(problem: Problem, voice: Voice, scope: Mapping[str, Printable]) -> list[Criterion]:
    lines = scoring_lines(problem) or [Line()]
    rubric = []
    for position, line in enumerate(lines, 1):
        if line.credit:
            rubric.append(Criterion(text=voice.text(line.credit, scope), points=Decimal(1)))
        elif position == len(lines):
            key = "result" if position == 1 else "follow_through"
            if problem.response == "text" and position == 1:
                key = "in_substance"
            rubric.append(criterion(voice, key, result=Words(voice.text(problem.answer, scope))))
        else:
            shown = voice.text(with_cents(line.maths, scope) or line.say or "", scope)
            rubric.append(criterion(voice, "step", step=Words(shown)))
    if problem.conclusion:
        rubric.append(criterion(voice, "conclusion"))
    return rubric


def total(rubric: Sequence[Criterion]) -> Decimal:
    return sum((line.points for line in rubric), Decimal(0))


def each_assigned(voice: Voice, entries: int, each: Decimal) -> Criterion:
    """It names no number of points, so that it stays true when they are scaled."""
    return criterion(voice, "assigned", str(entries * each), count=entries)
