"""Which task forms may appear in a test, and which of its objectives each one assesses."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from examloom_contracts.base import Level
from examloom_contracts.brief import Classroom
from examloom_contracts.items import Question, QuestionType
from examloom_contracts.research import Matching, Research, ResolvedTopic
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.catalog import Skill, skills_naming
from examloom_school.glossary.concepts import descendants, exists


@dataclass(frozen=True, eq=False)
class Offer:
    """One task form at one level, ready to be drawn."""

    skill: str
    form: str
    type: QuestionType
    level: Level
    objectives: tuple[str, ...]
    topics: frozenset[int]
    """Positions among the request's topics."""
    draw: Callable[[str, int | None], Question]
    """From a seed and the number of parts that would suit."""
    fixed: bool = False
    """A bank's item: every draw gives the same task."""


@dataclass(frozen=True)
class Syllabus:
    """The part of the research that decides what may be asked."""

    topics: Sequence[ResolvedTopic]
    matching: Matching
    concepts: Mapping[str, Sequence[str]]
    """Of each objective."""

    @classmethod
    def of(cls, research: Research) -> "Syllabus":
        concepts = {each.id: each.concepts for each in research.curriculum_data.learning_objectives}
        return cls(research.topics, research.matching, concepts)

    def words(self) -> set[str]:
        """A skill that fits names at least one of these."""
        words: set[str] = set()
        for topic in self.topics:
            words.update(topic.concepts or topic.objectives, *map(self._below, topic.objectives))
        return words

    def assessed(
        self, concepts: Iterable[str], codes: Iterable[str], in_grade: bool
    ) -> tuple[tuple[str, ...], frozenset[int]]:
        """The objectives that a task with these concepts and codes assesses, and its topics."""
        own = set(concepts)
        # A lettered part of a standard, such as 8.EE.C.7b, also counts for the standard.
        named = {whole for code in codes for whole in (code, code.rstrip("abcdefgh"))}
        objectives: dict[str, None] = {}
        topics = set()
        for position, topic in enumerate(self.topics):
            if topic.concepts and own.isdisjoint(topic.concepts):
                continue
            if self.matching == "code":
                found = [objective for objective in topic.objectives if objective in named]
            else:
                found = [each for each in topic.objectives if in_grade and own & self._below(each)]
            if found:
                objectives.update(dict.fromkeys(found))
                topics.add(position)
        return tuple(objectives), frozenset(topics)

    def _below(self, objective: str) -> set[str]:
        concepts = self.concepts.get(objective, ())
        return {below for concept in concepts if exists(concept) for below in descendants(concept)}


def fitting_skills(syllabus: Syllabus, classroom: Classroom, language: str) -> list[Skill]:
    """Decided from the headers alone."""
    return [
        skill
        for skill in skills_naming(syllabus.words())
        if classroom.subject_code in skill.subjects
        and language in skill.languages
        and syllabus.assessed(skill.concepts, skill.codes, skill.suits(classroom.level))[0]
    ]


def skill_offers(skill: Skill, syllabus: Syllabus, pupils: Pupils) -> Iterator[Offer]:
    for form in skill.forms:
        codes = skill.codes if form.codes is None else form.codes
        objectives, topics = syllabus.assessed(skill.concepts, codes, skill.suits(pupils.grade))
        if objectives and form.suits(pupils):
            for level in form.levels:
                draw = partial(skill.question, form, level, pupils)
                yield Offer(skill.id, form.name, form.type, level, objectives, topics, draw)
