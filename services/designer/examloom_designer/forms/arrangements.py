"""Forms in which the pupil assigns or orders the prompts of several problems."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Unpack

from examloom_contracts.checks import Order
from examloom_contracts.items import Entry, Part, Response, Step
from examloom_designer.authoring.claims import bind
from examloom_designer.authoring.draw import Draw
from examloom_designer.authoring.problem import Problem
from examloom_designer.authoring.values import Printable, Say
from examloom_designer.authoring.worth import size_of
from examloom_designer.forms.form import RISING, Body, Form, Limits, Source, define, several
from examloom_designer.forms.marking import criterion, each_assigned, scoring_lines, total
from examloom_designer.forms.options import real_mistakes, worth_of
from examloom_designer.forms.parts import texts, worked


def match(source: Source, say: str = "match", **limits: Unpack[Limits]) -> Form:
    """Prompts to answers, with one answer left over so that the last pair is no gift."""

    def build(draw: Draw) -> Body:
        count = 3 if len(scoring_lines(draw.attempt(source))) > 2 else 4
        problems = several(draw, source, count, lambda each: worth_of(each.answer, draw, each.scope()))
        taken = {worth_of(each.answer, draw, each.scope()) for each in problems}
        targets = [_answer(each, draw) for each in problems]
        spare = [
            draw.voice.text(mistake.answer, each.scope())
            for each in problems
            for mistake in real_mistakes(each, draw)
            if worth_of(mistake.answer, draw, each.scope()) not in taken
        ]
        left_over = draw.voice.text(Say("one_left_over")) if spare else ""
        shuffled = draw.shuffled(targets + draw.shuffled(spare)[:1])
        draw.require(shuffled[:count] != targets)
        stem = f"{draw.voice.text(Say(say))} {left_over}".strip()
        at_a_glance = count == 4 and draw.easy and all(len(scoring_lines(each)) < 2 for each in problems)
        return _assigned(problems, draw, stem, "match", shuffled, Decimal("0.5" if at_a_glance else 1))

    return define("match", source, build, "matching", RISING, ("easy", "medium"), **limits)


def categorize(
    source: Source, into: Sequence[Printable], say: str = "categorize", **limits: Unpack[Limits]
) -> Form:
    """Prompts into the categories `into`; each problem's answer is one of them."""

    def build(draw: Draw) -> Body:
        problems = draw.shuffled(several(draw, source, 4 if len(into) < 3 or not draw.easy else 6))
        targets = [draw.voice.text(category) for category in into]
        draw.require(len({_answer(each, draw) for each in problems}) >= min(len(into), 3))
        points = Decimal(1) if len(problems) == 4 else Decimal("0.5")
        return _assigned(problems, draw, draw.voice.text(Say(say)), "categorize", targets, points)

    return define("categorize", source, build, "categorize", RISING, ("easy", "medium"), **limits)


def order(source: Source, by: str = "@entry", say: str = "order", **limits: Unpack[Limits]) -> Form:
    """Prompts by the size of their answers. `by` is how the validator gets that size from an entry."""

    def build(draw: Draw) -> Body:
        count = 4 if len(scoring_lines(draw.attempt(source))) > 1 or draw.easy else 5
        problems = several(draw, source, count, lambda each: size_of(each.answer))
        rising = draw.chance(0.7)
        ranked = sorted(problems, key=lambda each: size_of(each.answer) or 0, reverse=not rising)
        draw.require(problems not in (ranked, ranked[::-1]))
        entries = [Entry(text=texts(each, draw)[1], answer=str(ranked.index(each) + 1)) for each in problems]
        rubric = (criterion(draw.voice, "ends"), criterion(draw.voice, "sequence"))
        part = Part(
            points=total(rubric),
            response="order",
            entries=tuple(entries),
            steps=_outcomes(ranked, draw),
            rubric=rubric,
            check=Order(by=by, descending=not rising),
        )
        return Body(draw.voice.text(Say(say, rising=rising)), [_stated(part)], bloom=problems[0].bloom)

    return define("order", source, build, "ordering", RISING, ("easy", "medium"), **limits)


def _assigned(
    problems: Sequence[Problem],
    draw: Draw,
    stem: str,
    response: Response,
    targets: Sequence[str],
    points: Decimal,
) -> Body:
    entries: list[Entry] = []
    rubric = [each_assigned(draw.voice, len(problems), points)]
    for problem in problems:
        text = texts(problem, draw)[1]
        check = bind(problem, draw.voice, stem, entry=text)
        entries.append(Entry(text=text, answer=_answer(problem, draw), check=check))
    part = Part(
        points=total(rubric),
        response=response,
        entries=tuple(entries),
        targets=tuple(targets),
        steps=_outcomes(problems, draw),
        rubric=tuple(rubric),
        lines=4 if any(len(scoring_lines(problem)) > 1 for problem in problems) else None,
    )
    return Body(stem, [_stated(part)], bloom=problems[0].bloom)


def _outcomes(problems: Sequence[Problem], draw: Draw) -> tuple[Step, ...]:
    """One line a problem: its formulas in a row, or else its sentences."""
    rows = []
    for problem in problems:
        steps = worked(problem, draw)
        shown = [f"${step.math}$" for step in steps if step.math] or [step.text for step in steps]
        if shown:
            rows.append(Step(text=" → ".join(shown).replace("$ → $=", "$ $=")))
    return tuple(rows)


def _answer(problem: Problem, draw: Draw) -> str:
    return draw.voice.text(problem.answer, problem.scope())


def _stated(part: Part) -> Part:
    return part.model_copy(update={"answer": part.stated_answer()})
