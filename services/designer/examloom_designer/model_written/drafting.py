"""A draft from what skills and banks have, and from a model's questions for the rest."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import replace

from examloom_contracts.errors import Refusal
from examloom_contracts.findings import NOT_REVIEWED
from examloom_contracts.items import Question
from examloom_designer.assembly.candidates import Candidate
from examloom_designer.assembly.goal import Goal, Selection
from examloom_designer.assembly.offers import Offer, Syllabus
from examloom_designer.assembly.search import Pool, assemble
from examloom_designer.assembly.wishes import conflict, require_half_points
from examloom_designer.authoring.draw import LEVELS
from examloom_designer.design import Commission, Design, arranged, design_from, drafted
from examloom_designer.model_written.blueprint import Blueprint, Slot
from examloom_designer.model_written.weighing import reweighed
from examloom_designer.model_written.writer import Writer
from examloom_designer.supply import partial_supply
from examloom_runtime.model.client import ModelClient

ROUNDS = 3
FURTHER = 3
"""How many questions a later round adds at least, to give the search a choice."""
WISHED_SHARE = 0.5
"""The model's part of a test that skills could fill alone, when the teacher has wishes."""
_OF_FIT = ("question_too_easy", "question_too_hard", "question_too_long", "question_too_short")


class Drafting:
    def __init__(self, commission: Commission, client: ModelClient) -> None:
        job, research, previous = commission.job, commission.research, commission.previous
        require_half_points(job.brief)
        self._reasons: dict[str | None, list[str]] = {}
        if not commission.like:
            # A sound question that only upsets the shares or the time is the search's to keep or drop.
            job = job.model_copy(update={"findings": [f for f in job.findings if f.code not in _OF_FIT]})
        job = job.model_copy(update={"findings": [f for f in job.findings if f.code != NOT_REVIEWED]})
        for found in job.findings:
            self._reasons.setdefault(found.question_id, []).append(found.issue)
        self._commission, self._brief = replace(commission, job=job), job.brief
        self._skilled = partial_supply(Syllabus.of(research), job.brief, commission.banks)
        self._wished = bool(job.brief.instructions or job.brief.material)
        served, topics = {at for offer in self._skilled for at in offer.topics}, range(len(research.topics))
        self._unserved = [at for at in topics if at not in served]
        mine = self._unserved if self._unserved and not self._wished else topics
        self._blueprint = Blueprint(job.brief, research, mine, commission.seed)
        drafts = filter(None, (*commission.avoid, commission.like, previous))
        self._writer = Writer(client, commission, (each for draft in drafts for each in draft.questions))

    @property
    def summary(self) -> str:
        asked, unusable = self._writer.asked, self._writer.unusable
        return f"; the model wrote {asked - unusable} of {asked} asked for" if asked else ""

    async def design(self) -> Design:
        commission = self._commission
        if commission.job.edit and commission.previous:
            return await self._edited(commission.previous.questions)
        if commission.like:
            return await self._parallel(commission.like.questions)
        return await self._assembled()

    async def _assembled(self) -> Design:
        commission, plan = self._commission, self._blueprint
        earlier = [self._candidate(each) for each in commission.kept()]
        written: list[Candidate] = []
        if commission.previous:
            slots = [self._in_place_of(each) for each in commission.rejected() if each.origin == "model"]
        elif self._skilled and not self._wished and not self._unserved:
            slots = plan.lacking((await self._selected([], []))[0].members, least=FURTHER)
        else:
            share = len(self._unserved) / len(commission.research.topics)
            slots = plan.lacking([], max(share, WISHED_SHARE * self._wished), least=len(self._unserved))
        for _ in range(ROUNDS):
            written += map(self._candidate, filter(None, await self._writer.write(slots)))
            if not (written or earlier or self._skilled):
                if not self._writer.can_go_on:
                    break
                continue
            selection, pool = await self._selected(earlier, written)
            if not selection.faults() or not self._writer.can_go_on:
                break
            slots = plan.lacking(selection.members, least=FURTHER)
        if not written and self._writer.asked:
            raise self._nothing_written()
        # Too few questions are no reason to refuse: the gates see that, and the teacher gets what there is.
        if {"too_long", "points"} & selection.faults().keys() and (refusal := conflict(selection)):
            raise refusal
        questions, alternatives = arranged(selection, pool, earlier, commission.seed)
        return drafted(commission, questions, alternatives, self._warnings(questions), self._owed(questions))

    async def _selected(self, earlier: list[Candidate], written: list[Candidate]) -> tuple[Selection, Pool]:
        given = [*earlier, *written]
        offers = [*self._skilled, *self._offers(each.question for each in given)]
        # What is in the pool from the start must not be drawn into it again.
        barred = self._commission.barred().union(*(each.tasks for each in given))
        pool = Pool(Goal(self._brief, offers), self._commission.seed, barred)
        selection = reweighed(await asyncio.to_thread(assemble, pool, kept=given), written)
        if selection.faults():
            selection = reweighed(await asyncio.to_thread(assemble, pool, start=given), written)
        return selection, pool

    async def _edited(self, questions: Sequence[Question]) -> Design:
        edit, written = self._commission.job.edit, list[Question]()
        assert edit is not None
        old = questions[edit.question - 1] if edit.question <= len(questions) else None
        if old is None or old.origin != "model" or edit.action == "remove":
            return await asyncio.to_thread(design_from, self._commission, self._skilled, [])
        step = {"easier": -1, "harder": 1}.get(edit.action, 0)
        level = LEVELS[max(0, min(len(LEVELS) - 1, LEVELS.index(old.difficulty) + step))]
        slot, rounds = self._blueprint.like(old, level if step else None), 0
        while True:
            written += filter(None, await self._writer.write([slot]))
            rounds += 1
            try:
                return await asyncio.to_thread(design_from, self._commission, self._offers(written), [])
            except Refusal:
                if rounds == ROUNDS or not self._writer.can_go_on:
                    if written:
                        raise
                    raise self._nothing_written() from None

    async def _parallel(self, originals: Sequence[Question]) -> Design:
        kept = {each.number for each in self._commission.kept()} if self._commission.rejected() else set()
        mine = [each for each in originals if each.origin == "model"]
        lacking, written = [each for each in mine if each.number not in kept], list[Question]()
        for _ in range(ROUNDS):
            slots = [
                replace(self._blueprint.like(each), parallel_to=each, reasons=self._reasons_for(each))
                for each in lacking
            ]
            twins = await self._writer.write(slots)
            written += filter(None, twins)
            lacking = [
                original
                for original, twin in zip(lacking, twins, strict=True)
                if twin is None or self._candidate(twin).level != self._candidate(original).level
            ]
        if lacking and not (written and self._writer.can_go_on):
            raise self._nothing_written()
        offers = [*self._skilled, *self._offers([*written, *mine])]
        return await asyncio.to_thread(design_from, self._commission, offers, [])

    def _in_place_of(self, question: Question) -> Slot:
        return replace(self._blueprint.like(question), rejected=question, reasons=self._reasons_for(question))

    def _reasons_for(self, question: Question) -> tuple[str, ...]:
        return tuple(self._reasons.get(question.id, ()))

    def _offers(self, questions: Iterable[Question]) -> list[Offer]:
        return [self._offer(each) for each in questions if each.origin == "model"]

    def _offer(self, question: Question) -> Offer:
        topics = enumerate(self._commission.research.topics)
        return Offer(
            skill=question.skill,
            form=question.form,
            type=question.type,
            level=question.difficulty,
            objectives=question.objectives,
            topics=frozenset(at for at, topic in topics if set(topic.objectives) & set(question.objectives)),
            draw=lambda seed, size: question,
            fixed=True,
            own=self._wished and question.origin == "model",
            since=self._brief.classroom.level,
        )

    def _candidate(self, question: Question) -> Candidate:
        return Candidate.of(question, self._brief, self._offer(question))

    def _nothing_written(self) -> Refusal:
        message = "The model only repeated questions that were already asked. Try another seed or model."
        return self._writer.failure or Refusal("model_answer_unusable", message, bad_request=False)

    def _owed(self, questions: Sequence[Question]) -> set[str]:
        """A topic that was left without a question is claimed all the same, so that the validator objects."""
        cited = {objective for question in questions for objective in question.objectives}
        topics = self._commission.research.topics
        return {topic.objectives[0] for topic in topics if cited.isdisjoint(topic.objectives)}

    def _warnings(self, questions: Sequence[Question]) -> list[str]:
        warnings = []
        if self._wished and any(each.origin != "model" for each in questions):
            warnings.append("Only the questions that the model wrote follow your instructions and material.")
        if self._writer.failure and not self._writer.can_go_on:
            warnings.append(self._writer.failure.problem.message)
        return warnings
