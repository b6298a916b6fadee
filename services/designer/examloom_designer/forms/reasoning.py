"""Forms in which the pupil judges someone else's work."""

from decimal import Decimal
from typing import Unpack

from examloom_contracts.checks import FirstError
from examloom_contracts.items import Part, Step
from examloom_designer.authoring.draw import Draw
from examloom_designer.authoring.problem import Line, as_lines
from examloom_designer.authoring.values import Say, Words
from examloom_designer.forms.assertions import assertion
from examloom_designer.forms.form import JUDGING, Body, Form, Limits, Source, define, joined
from examloom_designer.forms.marking import criterion, scoring_lines, total
from examloom_designer.forms.options import explanation, real_mistakes
from examloom_designer.forms.parts import pose, texts, worked


def find_error(source: Source, **limits: Unpack[Limits]) -> Form:
    """Shows the working of a mistake that has `steps`. The pupil names the faulty line, then solves it."""

    def build(draw: Draw) -> Body:
        problem, voice = source(draw), draw.voice
        scope = problem.scope() | {"who": draw.person()}
        mistakes = [mistake for mistake in real_mistakes(problem, draw) if mistake.steps]
        draw.require(mistakes)
        mistake = draw.choice(mistakes)
        working = [voice.step(Line(line.maths), scope) for line in as_lines(mistake.steps) if line.maths]
        sound = {step.math for step in worked(problem, draw)}
        faulty = next(number for number, step in enumerate(working, 1) if step.math not in sound)
        instruction, prompt = texts(problem, draw)
        given = voice.text(Say("error.given", task=Words(instruction or prompt)), scope)
        stem = joined(given, prompt if instruction else "", voice.text(Say("error.made"), scope))
        why = Words(explanation(mistake, draw, scope))
        rubric = (criterion(voice, "line_found", line=faulty), criterion(voice, "error_named"))
        finding = Part(
            prompt=voice.text(Say("error.find"), scope),
            points=total(rubric),
            response="text",
            answer=voice.text(Say("error.answer", line=faulty, why=why)),
            rubric=rubric,
            check=FirstError(),
            lines=2,
        )
        mending = pose(problem, draw, stem, voice.text(Say("error.mend")), "work")
        bare = mending.model_copy(update={"figure": None, "common_errors": ()})
        return Body(stem, [finding, bare], problem.figure, working)

    return define("find_error", source, build, "error_analysis", JUDGING, ("medium", "hard"), **limits)


def justify(source: Source, **limits: Unpack[Limits]) -> Form:
    """Someone makes a claim, more often wrong than right. The problem's steps are the reasoning."""

    def build(draw: Draw) -> Body:
        problem, voice, who = source(draw), draw.voice, draw.person()
        claim = assertion(problem, draw, truth=0.35)
        stem = joined(claim.instruction, voice.text(Say("claim.made", who=who, claim=Words(claim.statement))))
        prompt = voice.text(Say("claim.judge", who=who))
        verdict, other = ("claim.right", "claim.wrong") if claim.holds else ("claim.wrong", "claim.right")
        rubric = [criterion(voice, "verdict"), criterion(voice, "argument")]
        if len(scoring_lines(problem)) > 2:
            rubric.insert(1, criterion(voice, "approach"))
        steps: tuple[Step, ...] = worked(problem, draw)
        part = Part(
            prompt=prompt,
            points=Decimal(len(rubric)),
            response="work" if any(step.math for step in steps) else "text",
            answer=voice.text(Say(verdict, who=who)),
            steps=steps,
            rubric=tuple(rubric),
            common_errors=claim.common_errors(voice.text(Say(other, who=who))),
            check=claim.check(draw, f"{stem}\n{prompt}"),
            lines=max(3, len(steps) + 1),
        )
        return Body(stem, [part], problem.figure, bloom=problem.bloom)

    return define("justify", source, build, "justify", JUDGING, ("medium", "hard"), **limits)
