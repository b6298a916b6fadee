"""Asks the reviewing model about each question that a model wrote."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from pydantic import Field

from examloom_contracts.brief import Gate
from examloom_contracts.draft import Draft
from examloom_contracts.findings import NOT_REVIEWED, Severity
from examloom_contracts.items import Question
from examloom_contracts.research import Research
from examloom_runtime.model.client import ModelClient, Shape, each_of
from examloom_runtime.model.failure import ModelFailure
from examloom_school.excerpts import excerpt_with, excerpts
from examloom_validator.proof import prove
from examloom_validator.review.opinions import REVIEWED, Opinion, Opinions
from examloom_validator.review.sheet import finding
from examloom_validator.second_opinion import blind
from examloom_validator.second_opinion.formal import quote_findings, with_inferred_checks

_POINTS: dict[str, tuple[Gate, str, Severity]] = {
    "agreement": ("factual_accuracy", "answer_disputed", "critical"),
    "facts": ("factual_accuracy", "fact_disputed", "critical"),
    "clarity": ("clarity", "unclear", "major"),
    "age": ("age_appropriateness", "unsuited_to_age", "major"),
    "bias": ("bias_check", "biased", "major"),
    "alignment": ("curriculum_alignment", "off_objective", "major"),
}
_OF_THE_KEY = {"prompt", "answer", "options", "entries", "steps"}


class Point(Shape):
    reason: str = Field(max_length=240)
    is_fine: bool


class Review(Shape):
    facts: Point
    clarity: Point
    age: Point
    bias: Point
    alignment: Point


class ComparingReview(Review):
    agreement: Point


@cache
def _prompts() -> Mapping[str, str]:
    text = files(__package__).joinpath("prompts.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, Loader=yaml.CSafeLoader))


async def second_opinions(
    draft: Draft, research: Research | None, client: ModelClient | None
) -> tuple[Draft, Opinions]:
    """Returns the draft with the checks that its printed mathematics implies."""
    material = excerpts(each.text for each in research.material) if research else []
    panel = _Panel(draft, material, client)
    written = [question for question in draft.questions if question.origin == "model"]
    checked = await asyncio.to_thread(
        lambda: {each.id: with_inferred_checks(each, draft.brief.locale) for each in written}
    )
    opinions = {}
    for question, result in zip(written, await each_of(map(panel.hear, checked.values())), strict=True):
        if isinstance(result, ModelFailure):
            issue = f"This question was not reviewed. {result.problem.message}"
            remedy = "Check it yourself, or make the test again."
            gate = next(each for each in draft.brief.validation_requirements or REVIEWED if each in REVIEWED)
            result = Opinion([(gate, finding(NOT_REVIEWED, "major", issue, remedy, question))])
        opinions[question.id] = result
    questions = tuple(checked.get(each.id, each) for each in draft.questions)
    return draft.model_copy(update={"questions": questions}), Opinions(opinions)


@dataclass(frozen=True)
class _Panel:
    draft: Draft
    material: Sequence[str]
    client: ModelClient | None

    async def hear(self, question: Question) -> Opinion:
        """Stops at the first stage that finds a fault, as the question is then replaced anyway."""
        brief = self.draft.brief
        wanted = set(brief.validation_requirements or REVIEWED) & set(REVIEWED)
        accuracy = "factual_accuracy" in wanted
        proof = await asyncio.to_thread(prove, question, brief.locale)
        unfounded = list(quote_findings(question, self.material))
        if not wanted or (accuracy and (unfounded or any(found.is_error for found in proof.findings))):
            return Opinion([("factual_accuracy", found) for found in unfounded])
        if self.client is None:
            raise ModelFailure("no_model", "The validator has no language model. Set EXAMLOOM_MODEL for it.")
        setting: dict[str, object] = {"material": excerpt_with(question.quote, self.material)}
        solvable = accuracy and question.type != "essay" and not all(proof.proved)
        second: list[str] = []
        if solvable:
            data = setting | {"subject": brief.classroom.subject_en, "topic": question.title}
            data |= blind.without_key(question)
            solution = await self.client.ask(
                _prompts()["solving"], data, blind.solution_shape(question), _same
            )
            if disputed := list(blind.disagreements(question, solution)):
                return Opinion([("factual_accuracy", found) for found in disputed])
            second = blind.answers_in_words(question, solution)
        instructions = _prompts()["reviewing"] + (_prompts()["comparing"] if second else "")
        data = setting | self._with_key(question) | {"second_answer": second}
        review = await self.client.ask(instructions, data, ComparingReview if second else Review, _same)
        findings = []
        for name, point in review:
            gate, code, severity = _POINTS[name]
            if not point.is_fine and gate in wanted:
                issue = f"The reviewing model objects ({name}): {point.reason}"
                remedy = "Judge it yourself, or replace the question."
                findings.append((gate, finding(code, severity, issue, remedy, question)))
        return Opinion(findings, agreed=solvable, reviewed=True)

    def _with_key(self, question: Question) -> dict[str, Any]:
        brief, room = self.draft.brief, self.draft.brief.classroom
        # Points are left out: they may change between drafts, and the stored review should still serve.
        parts = [
            part.model_dump(include=_OF_THE_KEY, exclude_defaults=True)
            | ({"marking_criteria": [line.text for line in part.rubric]} if part.response == "text" else {})
            for part in question.parts
        ]
        return {
            "class": f"{room.subject_en}, ages {room.age_range}, {room.school_type}, {room.country}",
            "language": brief.locale,
            "objective": [each.text for each in self.draft.objectives if each.id in question.objectives],
            "instruction": question.stem,
            "question_with_key": parts,
            "quote": question.quote,
        }


def _same(answer: Shape) -> Shape:
    return answer
