"""Forms in which the pupil ticks."""

from dataclasses import replace
from typing import Unpack

from examloom_contracts.items import Option, Part
from examloom_designer.authoring.draw import Draw
from examloom_designer.authoring.values import Say
from examloom_designer.forms.assertions import Assertion, assertion
from examloom_designer.forms.exercises import alone
from examloom_designer.forms.form import RISING, Body, Form, Limits, Source, define, joined, several
from examloom_designer.forms.marking import criterion
from examloom_designer.forms.parts import worked


def choice(source: Source, **limits: Unpack[Limits]) -> Form:
    """One right option among the answers that the problem's mistakes lead to."""

    def build(draw: Draw) -> Body:
        return _with_hint(alone(source(draw), draw, "choice"), draw, "tick_one")

    return define("choice", source, build, "multiple_choice", RISING, ("easy", "medium"), **limits)


def select(source: Source, **limits: Unpack[Limits]) -> Form:
    """Several right options: the problem's `answer` and `also_right`, among its mistakes."""

    def build(draw: Draw) -> Body:
        return _with_hint(alone(source(draw), draw, "select"), draw, "tick_all")

    return define("select", source, build, "multiple_select", ("Apply", "Analyze", "Analyze"), **limits)


def true_false(source: Source, **limits: Unpack[Limits]) -> Form:
    """Statements to judge: problems whose answer is a `bool`, or any others with a right or wrong answer."""

    def build(draw: Draw) -> Body:
        problems = several(draw, source, min(draw.size or draw.integer(3, 4), 5))
        # More figures than this would fill a page, and a question is never split.
        problems = problems[:3] if problems[0].figure else problems
        assertions = [assertion(problem, draw) for problem in problems]
        draw.require(len({each.holds for each in assertions}) == min(2, len(assertions)))
        own = {each.instruction for each in assertions}
        shared = own.pop() if len(own) == 1 else ""
        stem = shared or draw.voice.text(Say("true_or_false", parts=len(problems)))
        return Body(stem, [_judged(each, draw, stem, shared) for each in assertions], bloom=problems[0].bloom)

    return define("true_false", source, build, "true_false", RISING, ("easy", "medium"), **limits)


def _judged(claim: Assertion, draw: Draw, stem: str, shared_instruction: str) -> Part:
    voice = draw.voice
    prompt = claim.statement if shared_instruction else f"{claim.instruction} {claim.statement}".strip()
    answer = voice.text(claim.holds)
    return Part(
        prompt=prompt,
        points=1,
        response="choice",
        answer=answer,
        options=tuple(
            Option(text=voice.text(truth), correct=truth == claim.holds) for truth in (True, False)
        ),
        figure=claim.problem.figure,
        steps=worked(claim.problem, draw),
        rubric=(criterion(voice, "judged"),),
        common_errors=claim.common_errors(voice.text(not claim.holds)),
        check=claim.check(draw, f"{stem}\n{prompt}"),
    )


def _with_hint(body: Body, draw: Draw, key: str) -> Body:
    """The hint joins the sentences, so that a formula keeps its own line."""
    (part,), hint = body.parts, draw.voice.text(Say(key))
    if not part.prompt.endswith((".", "?", "!")):
        return replace(body, stem=joined(body.stem, hint, by=" "))
    return replace(body, parts=[part.model_copy(update={"prompt": f"{part.prompt} {hint}"})])
