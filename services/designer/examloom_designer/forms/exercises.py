"""Forms in which the pupil works a problem out: drills, gaps, stories, figures and tasks in parts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Unpack

from examloom_contracts.items import Response
from examloom_designer.authoring.draw import Draw
from examloom_designer.authoring.problem import Problem, Task
from examloom_designer.authoring.values import Quantity, Say, Verbatim, Words
from examloom_designer.authoring.worth import has_box, solved_for
from examloom_designer.forms.form import Body, Form, Limits, Source, TaskSource, define, joined, several
from examloom_designer.forms.marking import scoring_lines
from examloom_designer.forms.options import worth_of
from examloom_designer.forms.parts import GAP, pose, texts

_SENTENCE_ENDS = (".", "?", "!", "“", "”")


def drill(source: Source, parts: tuple[int, int] | None = None, **limits: Unpack[Limits]) -> Form:
    """Parts a) b) c) under one instruction: the fewer steps each takes, the more there are."""

    def build(draw: Draw) -> Body:
        return side_by_side(drill_problems(draw, source, parts), draw)

    return define("drill", source, build, "calculation", ("Apply", "Apply", "Apply"), **limits)


def gap(source: Source, parts: tuple[int, int] | None = None, **limits: Unpack[Limits]) -> Form:
    """Only results are written. A prompt that has no `___` gets one at its end."""

    def build(draw: Draw) -> Body:
        problems = [_with_gap(problem, draw) for problem in drill_problems(draw, source, parts)]
        return side_by_side(problems, draw, "gap")

    return define("gap", source, build, "fill_blank", ("Apply",) * 3, ("easy", "medium"), **limits)


def story(source: TaskSource, **limits: Unpack[Limits]) -> Form:
    """A word problem, in one part or several."""
    return define("story", source, _whole(source), "word_problem", ("Apply", "Apply", "Analyze"), **limits)


def figure(source: TaskSource, **limits: Unpack[Limits]) -> Form:
    """Read a figure, or complete it where the problem has an `answer_figure`."""
    return define("figure", source, _whole(source), "figure", ("Understand", "Apply", "Analyze"), **limits)


def task(source: TaskSource, **limits: Unpack[Limits]) -> Form:
    """Any other question, as the skill words it: a reversed task, an investigation in parts."""
    return define("task", source, _whole(source), "short_answer", ("Apply", "Apply", "Analyze"), **limits)


def drill_problems(draw: Draw, source: Source, parts: tuple[int, int] | None) -> list[Problem]:
    if parts is None:
        sample = draw.attempt(source)
        effort = len(scoring_lines(sample)) + 2 * bool(sample.figure) + isinstance(sample.prompt, Say)
        usual = draw.integer(*((3, 4) if effort <= 1 else (2, 3) if effort == 2 else (2, 2)))
        count = min(draw.size or usual, usual + 2)
    else:
        count = min(draw.size or draw.integer(*parts), parts[1])
    problems = several(draw, source, count)
    # Equal answers invite guessing, but some problems have only two or three answers to give.
    answers = {worth_of(problem.answer, draw, problem.scope()) for problem in problems}
    few = isinstance(problems[0].answer, Say | bool) or problems[0].answer in ("<", ">", "=")
    draw.prefer(len(answers) == count or (few and len(answers) > 1 and draw.chance()))
    return problems


def side_by_side(problems: Sequence[Problem], draw: Draw, response: Response | None = None) -> Body:
    worded = [texts(problem, draw, len(problems)) for problem in problems]
    if len({instruction for instruction, _ in worded}) == 1:
        stem, prompts = worded[0][0], [prompt for _, prompt in worded]
    else:
        stem, prompts = "", [joined(*texts(problem, draw), by=" ") for problem in problems]
    parts = [pose(p, draw, stem, prompt, response) for p, prompt in zip(problems, prompts, strict=True)]
    return Body(stem, parts, bloom=problems[0].bloom)


def _with_gap(problem: Problem, draw: Draw) -> Problem:
    _, prompt = texts(problem, draw)
    if GAP in prompt or has_box(problem.prompt):
        return problem
    scope = problem.scope()
    blank = f"{GAP} {draw.voice.unit(problem.answer.unit)}" if isinstance(problem.answer, Quantity) else GAP
    if solved := solved_for(problem.answer):
        blank = f"⇒ {draw.voice.text(solved)} = {GAP}"
    elif isinstance(problem.prompt, str | Verbatim) and not isinstance(problem.answer, Say):
        blank = f"= {blank}"
    return replace(problem, prompt=Words(joined(prompt, blank, by=" ")), values=scope)


def _whole(source: TaskSource) -> Callable[[Draw], Body]:
    def build(draw: Draw) -> Body:
        drawn = source(draw)
        return _in_parts(drawn, draw) if isinstance(drawn, Task) else alone(drawn, draw)

    return build


def alone(problem: Problem, draw: Draw, response: Response | None = None, closing: str = "") -> Body:
    """A question of one part. A formula or a phrase comes after its instruction, a story before it."""
    instruction, prompt = texts(problem, draw)
    if isinstance(problem.prompt, Say) and GAP not in prompt and prompt.endswith(_SENTENCE_ENDS):
        instruction, prompt = prompt, instruction
    prompt = joined(prompt, closing)
    part = pose(problem, draw, instruction, prompt, response)
    return Body(instruction, [part], bloom=problem.bloom)


def _in_parts(drawn: Task, draw: Draw) -> Body:
    stem = draw.voice.text(drawn.stem) if drawn.stem else ""
    shared = drawn.stem.values if drawn.stem else {}
    parts = []
    for own in drawn.parts:
        problem = replace(own, values={**shared, **own.scope()})
        parts.append(pose(problem, draw, stem, joined(*texts(problem, draw), by=" ")))
    return Body(stem, parts, drawn.figure, bloom=drawn.bloom)
