"""Has the model write the questions for slots, in parallel."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Annotated, Any

from pydantic import Field, create_model

from examloom_contracts.items import Question
from examloom_designer.design import Commission
from examloom_designer.model_written.blueprint import Slot
from examloom_designer.model_written.guide import guide
from examloom_designer.model_written.posing import asked_in, gist, posed
from examloom_designer.model_written.shapes import Written, shape_of
from examloom_runtime.model.client import ModelClient, Shape, each_of
from examloom_runtime.model.failure import ModelFailure, UnusableAnswer

_PLANNED_AT_ONCE = 20
_REMEMBERED = 30


@cache
def _plan_shape(size: int) -> type[Shape]:
    aspects = list[Annotated[str, Field(min_length=1, max_length=120)]]
    return create_model("Plan", __base__=Shape, aspects=(aspects, Field(min_length=size, max_length=size)))


class Writer:
    def __init__(self, client: ModelClient, commission: Commission, known: Iterable[Question]) -> None:
        """No question that is `known` is written again."""
        self._client, self._brief, self._seed = client, commission.job.brief, commission.seed
        self._research, self._known, self._turns = commission.research, list(known), count()
        self._texts = {each.id: each.text for each in self._research.objectives()}
        self.failure: ModelFailure | None = None
        """The gravest so far."""
        self.asked = self.unusable = 0

    @property
    def can_go_on(self) -> bool:
        return self.failure is None or isinstance(self.failure, UnusableAnswer)

    async def write(self, slots: Sequence[Slot]) -> list[Question | None]:
        """For each slot its question, or None where the model gave no usable one."""
        planned = await self._with_aspects(slots)
        questions: list[Question | None] = []
        for result in await each_of([self._one(slot, next(self._turns)) for slot in planned]):
            if isinstance(result, ModelFailure) and self.can_go_on:
                self.failure = result
            question = result if isinstance(result, Question) and self._is_new(result) else None
            self._known += filter(None, [question])
            questions.append(question)
        self.asked += len(questions)
        self.unusable += questions.count(None)
        return questions

    def _is_new(self, question: Question) -> bool:
        return gist(question) not in map(gist, self._known)

    async def _with_aspects(self, slots: Sequence[Slot]) -> list[Slot]:
        """Questions that are written at the same time would else all ask the most obvious thing."""
        planned, by_excerpt = list(slots), dict[str, list[int]]()
        for at, slot in enumerate(slots):
            by_excerpt.setdefault(slot.excerpt, []).append(at)
        for excerpt, places in by_excerpt.items():
            for start in range(0, len(places) - 1, _PLANNED_AT_ONCE):
                batch = places[start : start + _PLANNED_AT_ONCE]
                data = self._setting(next(self._turns), excerpt)
                data["objectives"] = [self._texts[slots[at].objective] for at in batch]
                data["already_asked"] += [planned[at].aspect for at in places[:start]]
                asked = self._client.ask(self._told(guide().planning), data, _plan_shape(len(batch)), dict)
                (plan,) = await each_of([asked])
                for at, aspect in zip(batch, plan["aspects"] if isinstance(plan, dict) else (), strict=False):
                    planned[at] = replace(slots[at], aspect=aspect)
        return planned

    async def _one(self, slot: Slot, turn: int) -> Question:
        kind, rules, earlier = slot.kind, guide(), slot.rejected or slot.parallel_to
        topic = next(each for each in self._research.topics if slot.objective in each.objectives)
        instructions = self._told(
            rules.writing,
            rules.material if slot.excerpt else "",
            rules.rejected if slot.rejected else "",
            rules.parallel if slot.parallel_to else "",
        )
        criteria = f" Give {kind.criteria} marking criteria, each one thing that a full answer contains."
        task = f"{rules.tasks[kind.type]} {rules.demands[kind.bloom]}{criteria if kind.criteria else ''}"
        data = self._setting(turn, slot.excerpt) | {
            "rejected" if slot.rejected else "parallel_to": earlier and asked_in(earlier),
            "reasons": slot.reasons,
            "topic": topic.name,
            "objective": self._texts[slot.objective],
            "aspect": slot.aspect,
        }

        def accept(written: Written) -> Question:
            question = posed(written, slot, topic.name, self._brief, self._seed)
            if not self._is_new(question):
                raise ValueError("that question was already asked")
            return question

        shape = shape_of(kind.type, quoting=bool(slot.excerpt))
        return await self._client.ask(f"{instructions}{task}", data, shape, accept)

    def _told(self, *rules: str) -> str:
        return "".join((*rules, guide().wishes if self._brief.instructions else ""))

    def _setting(self, turn: int, excerpt: str) -> dict[str, Any]:
        brief, room = self._brief, self._brief.classroom
        return {
            "class": f"{room.subject_en}, ages {room.age_range}, {room.school_type}, {room.country}",
            "language": guide().languages[brief.locale],
            "material": excerpt,
            "teacher_wishes": brief.instructions,
            "left_out": [*self._research.curriculum_data.content_scope.exclude, *brief.without],
            "already_asked": [asked_in(each)[:160] for each in self._known[-_REMEMBERED:]],
            # Equal requests get the stored answer, so each must differ from the others.
            "request": f"{self._seed}/{turn}",
        }
