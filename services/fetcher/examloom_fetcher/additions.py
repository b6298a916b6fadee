"""What a language model adds to a fetched curriculum on request. All of it is marked as machine-made."""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import Annotated

from pydantic import Field, create_model

from examloom_contracts.base import Language
from examloom_contracts.curriculum import Curriculum, CurriculumTopic, Section
from examloom_contracts.fetch import FetchCurriculum
from examloom_runtime.model.client import ModelClient, Shape, each_of
from examloom_runtime.model.failure import ModelFailure

_AT_ONCE = 12
_NAMES: dict[Language, str] = {"de": "German", "en": "English", "pt": "Brazilian Portuguese"}
_TRANSLATE = "You translate a school curriculum. Translate each of the texts faithfully, in their order."
_TERMS = "You read a topic of a school curriculum. List the technical terms that pupils must know for it."
_SAMPLES = (
    "You read a topic of a school curriculum. Write two short sample questions on it for this class, with "
    "their answers, in the given language. Use only facts that you are sure of."
)
Word = Annotated[str, Field(min_length=1, max_length=80)]


class Term(Shape):
    german: Word
    english: Word
    portuguese: Word


class Terms(Shape):
    terms: list[Term] = Field(min_length=1, max_length=10)


class Sample(Shape):
    question: str = Field(min_length=1, max_length=400)
    answer: str = Field(min_length=1, max_length=400)


class Samples(Shape):
    samples: list[Sample] = Field(min_length=1, max_length=2)


@cache
def _translations(count: int) -> type[Shape]:
    texts = list[Annotated[str, Field(min_length=1, max_length=1800)]]
    field = Field(min_length=count, max_length=count)
    return create_model("Translations", __base__=Shape, translations=(texts, field))


class Additions:
    def __init__(self, curriculum: Curriculum, client: ModelClient) -> None:
        self._curriculum, self._client = curriculum, client
        self._language = curriculum.curriculum_metadata.language
        self._mark = {"machine_made": f"Written by the language model {client.endpoint.name}; not checked."}
        self.warnings: list[str] = []

    async def add(self, job: FetchCurriculum, preferred: Language) -> Curriculum:
        """What the model fails at is left out with a warning, as the curriculum is of use without it."""
        topics, samples = list(self._curriculum.topics), list[Section]()
        if job.translation:
            other: Language = "de" if self._language == "en" else "en"
            target = preferred if preferred != self._language else other
            topics = await self._each(topics, "translation", lambda topic: self._translated(topic, target))
        if job.ai_enhancement:
            topics = await self._each(topics, "ai_enhancement", self._with_terms)
        if job.include_examples:
            results = await each_of(map(self._samples, topics))
            samples = [each for result in results if isinstance(result, list) for each in result]
            self._note("include_examples", [each for each in results if isinstance(each, ModelFailure)])
        return self._curriculum.model_copy(
            update={"topics": tuple(topics), "sample_questions": tuple(samples)}
        )

    async def _each(
        self,
        topics: list[CurriculumTopic],
        option: str,
        change: Callable[[CurriculumTopic], Awaitable[CurriculumTopic]],
    ) -> list[CurriculumTopic]:
        results = await each_of(map(change, topics))
        self._note(option, [each for each in results if isinstance(each, ModelFailure)])
        return [
            old if isinstance(new, ModelFailure) else new for old, new in zip(topics, results, strict=True)
        ]

    def _note(self, option: str, failures: list[ModelFailure]) -> None:
        if failures:
            self.warnings.append(f"{option} was left out for {len(failures)} topics. {failures[0]}")

    async def _translated(self, topic: CurriculumTopic, target: Language) -> CurriculumTopic:
        texts = [
            topic.name(self._language),
            *(each.text(self._language) for each in topic.learning_objectives),
        ]
        done: list[str] = []
        for start in range(0, len(texts), _AT_ONCE):
            batch = texts[start : start + _AT_ONCE]
            data = {"into": _NAMES[target], "texts": batch}
            done += (await self._client.ask(_TRANSLATE, data, _translations(len(batch)), dict))[
                "translations"
            ]
        marked = {"machine_translated": (target,)}
        objectives = tuple(
            each
            if getattr(each, f"text_{target}")
            else each.model_copy(update={f"text_{target}": text} | marked)
            for each, text in zip(topic.learning_objectives, done[1:], strict=True)
        )
        name = {} if getattr(topic, f"name_{target}") else {f"name_{target}": done[0]} | marked
        return topic.model_copy(update={"learning_objectives": objectives} | name)

    async def _with_terms(self, topic: CurriculumTopic) -> CurriculumTopic:
        terms = await self._client.ask(_TERMS, self._about(topic), Terms, Terms.model_dump)
        return topic.model_copy(update={"terminology": topic.terminology | {"suggested": self._mark | terms}})

    async def _samples(self, topic: CurriculumTopic) -> list[Section]:
        samples = await self._client.ask(_SAMPLES, self._about(topic), Samples, lambda each: each.samples)
        return [{"topic": topic.id} | each.model_dump() | self._mark for each in samples]

    def _about(self, topic: CurriculumTopic) -> dict[str, object]:
        about = self._curriculum.curriculum_metadata
        return {
            "class": f"{about.subject_en}, ages {about.age_range}, {about.country}",
            "language": _NAMES[self._language],
            "topic": topic.name(self._language),
            "objectives": [each.text(self._language)[:400] for each in topic.learning_objectives[:30]],
        }
