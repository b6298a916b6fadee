"""One problem as one part of a question, with its key."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from examloom_contracts.items import CommonError, Criterion, Option, Part, Response, Step
from examloom_designer.authoring.claims import bind
from examloom_designer.authoring.draw import Draw
from examloom_designer.authoring.problem import Problem
from examloom_designer.authoring.values import Printable, Words, decimal, terminates
from examloom_designer.authoring.worth import has_box, size_of
from examloom_designer.forms.marking import criterion, scoring_lines, total, working_rubric
from examloom_designer.forms.options import choice_options, explanation, real_mistakes, select_options

GAP = "___"


def pose(problem: Problem, draw: Draw, stem: str, prompt: str, response: Response | None = None) -> Part:
    """`stem` and `prompt` are the texts that the pupil will see above this part."""
    voice, scope = draw.voice, problem.scope()
    response = response or problem.response or _natural_response(problem, prompt)
    options: Sequence[Option] = ()
    if response == "choice":
        options = choice_options(problem, draw)
    elif response == "select":
        options = select_options(problem, draw)
    answer = "; ".join(option.text for option in options if option.correct)
    answer = answer or voice.text(problem.answer, scope)
    rubric = _rubric(problem, draw, response, answer, options)
    return Part(
        prompt=prompt,
        points=total(rubric),
        response=response,
        answer=answer,
        alternatives=() if options else _alternatives(problem, draw, scope),
        tolerance=problem.tolerance,
        options=tuple(options),
        lines=problem.room,
        figure=problem.figure,
        answer_figure=problem.answer_figure,
        steps=worked(problem, draw),
        rubric=tuple(rubric),
        common_errors=() if options else _common_errors(problem, draw, scope),
        check=bind(problem, voice, f"{stem}\n{prompt}"),
    )


def worked(problem: Problem, draw: Draw) -> tuple[Step, ...]:
    scope = problem.scope()
    steps = [draw.voice.step(line, scope) for line in problem.lines()]
    if problem.conclusion:
        steps.append(Step(text=draw.voice.text(problem.conclusion, scope)))
    return tuple(steps)


def texts(problem: Problem, draw: Draw, parts: int = 1) -> tuple[str, str]:
    """The instruction and the prompt."""
    scope = problem.scope() | {"parts": parts}
    instruction = draw.voice.text(problem.instruction, scope) if problem.instruction else ""
    return instruction, "" if problem.prompt is None else draw.voice.text(problem.prompt, scope)


def _natural_response(problem: Problem, prompt: str) -> Response:
    if problem.answer_figure:
        return "draw"
    if GAP in prompt or (has_box(problem.prompt) and len(scoring_lines(problem)) < 3):
        return "gap"
    return "work" if len(scoring_lines(problem)) > 1 or problem.conclusion else "short"


def _rubric(
    problem: Problem, draw: Draw, response: Response, answer: str, options: Sequence[Option]
) -> list[Criterion]:
    voice = draw.voice
    if response == "select":
        ticks = [
            criterion(voice, "ticked", option=Words(option.text)) for option in options if option.correct
        ]
        return [*ticks, criterion(voice, "nothing_else")]
    worded = response == "short" and any(line.credit for line in problem.lines())
    if response in ("choice", "gap", "short") and not worded:
        gaps = len(problem.answer) if response == "gap" and isinstance(problem.answer, tuple) else 1
        points = max(min(gaps, 4), 2 if len(scoring_lines(problem)) > 2 else 1)
        key = "option" if options else "each_gap" if gaps > 1 else "result"
        return [criterion(voice, key, points, result=Words(answer))]
    return working_rubric(problem, voice, problem.scope())


def _alternatives(problem: Problem, draw: Draw, scope: Mapping[str, Printable]) -> tuple[str, ...]:
    others = list(problem.also_right)
    form_is_free = getattr(problem.check, "form", None) is None and draw.pupils.decimals
    if isinstance(problem.answer, Fraction) and form_is_free and terminates(problem.answer, 3):
        others.append(decimal(problem.answer))
    printed = dict.fromkeys(draw.voice.text(other, scope) for other in (problem.answer, *others))
    return tuple(printed)[1:]


def _common_errors(problem: Problem, draw: Draw, scope: Mapping[str, Printable]) -> tuple[CommonError, ...]:
    mistakes = [m for m in real_mistakes(problem, draw) if not _within_tolerance(problem, m.answer)]
    return tuple(
        CommonError(text=explanation(mistake, draw, scope), answer=draw.voice.text(mistake.answer, scope))
        for mistake in list({mistake.name: mistake for mistake in mistakes}.values())[:2]
    )


def _within_tolerance(problem: Problem, wrong: Printable) -> bool:
    right, other = size_of(problem.answer), size_of(wrong)
    if problem.tolerance is None or right is None or other is None:
        return False
    return abs(right - other) <= problem.tolerance
