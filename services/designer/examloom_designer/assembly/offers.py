"""Which task forms may appear in a test, and which of its objectives each one assesses."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from examloom_contracts.base import Level
from examloom_contracts.brief import Classroom
from examloom_contracts.items import Question, QuestionType
from examloom_contracts.research import Matching, Research, ResolvedTopic
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.catalog import skills_naming
from examloom_designer.forms.form import Form
from examloom_designer.skill import Skill
from examloom_school.glossary.concepts import descendants, exists
from examloom_school.glossary.limits import range_in, tables_in
from examloom_school.spelling import name_key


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
    reveals: frozenset[str] = frozenset()
    own: bool = False
    """From the teacher's own bank."""
    since: int = 0
    """The grade in which its skill is first taught."""
    aside: bool = False
    """It belongs to the topic, but is not what the topic's name says."""
    largest: int | None = None
    """The range that the topic names."""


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
            words.update(topic.concepts or topic.objectives)
        return words

    def assessed(
        self, skill: Skill, grade: int, form: Form | None = None
    ) -> tuple[tuple[str, ...], frozenset[int]]:
        """The objectives that a skill, or one of its forms, assesses, and the topics that it serves."""
        concepts = set(form.concepts if form and form.concepts else skill.concepts)
        named = _with_wholes(tuple(skill.codes if form is None or form.codes is None else form.codes))
        # A teacher need not look codes up.
        own, in_grade = skill.source == "own bank", skill.suits(grade)
        by_concept = in_grade and (self.matching == "concept" or own)
        objectives: dict[str, None] = {}
        topics = set()
        for position, topic in enumerate(self.topics):
            called = in_grade and own and _is_called(topic, skill)
            if topic.concepts and concepts and concepts.isdisjoint(topic.concepts) and not called:
                continue
            found = [objective for objective in topic.objectives if objective in named]
            if by_concept and not found:
                found = [each for each in topic.objectives if not concepts.isdisjoint(self._below(each))]
            if found := found or list(topic.objectives if called else ()):
                objectives.update(dict.fromkeys(found))
                topics.add(position)
        return tuple(objectives), frozenset(topics)

    def limits(self, skill: Skill, grade: int) -> tuple[int | None, tuple[int, ...]]:
        """The range and the times tables, where all the topics that the skill serves name them."""
        if "math" not in skill.subjects or skill.source != "skill":
            return None, ()
        typed = [self.topics[position].typed for position in self.assessed(skill, grade)[1]]
        ranges, tables = [range_in(each) or 0 for each in typed], [tables_in(each) for each in typed]
        return (
            max(ranges, default=None) if all(ranges) else None,
            tuple(sorted(set().union(*tables))) if all(tables) else (),
        )

    def includes(self, concept: str) -> bool:
        """Whether it is both asked for and taught in this grade."""
        return any(
            concept in self._below(objective)
            for topic in self.topics
            if concept in topic.concepts or not topic.concepts
            for objective in topic.objectives
        )

    def _below(self, objective: str) -> frozenset[str]:
        return _with_descendants(tuple(self.concepts.get(objective, ())))


@lru_cache(maxsize=4096)
def _with_descendants(concepts: tuple[str, ...]) -> frozenset[str]:
    return frozenset(below for concept in concepts if exists(concept) for below in descendants(concept))


@lru_cache(maxsize=4096)
def _with_wholes(codes: tuple[str, ...]) -> frozenset[str]:
    """A lettered part of a standard, such as 8.EE.C.7b, also counts for the standard."""
    return frozenset(whole for code in codes for whole in (code, code.rstrip("abcdefgh")))


def _is_called(topic: ResolvedTopic, skill: Skill) -> bool:
    return not {name_key(topic.typed), name_key(topic.name)}.isdisjoint(map(name_key, skill.topics))


def fitting_skills(
    syllabus: Syllabus, classroom: Classroom, language: str, own: Sequence[Skill] = ()
) -> list[Skill]:
    """Decided from the headers alone."""
    return [
        skill
        for skill in (*skills_naming(syllabus.words()), *own)
        if classroom.subject_code in skill.subjects
        and language in skill.languages
        and syllabus.assessed(skill, classroom.level)[0]
    ]


def fitting_forms(
    skill: Skill, syllabus: Syllabus, pupils: Pupils
) -> Iterator[tuple[Form, tuple[str, ...], frozenset[int]]]:
    """Each with its objectives and topics."""
    usual = syllabus.assessed(skill, pupils.grade)
    for form in skill.forms:
        limited = form.concepts or form.codes is not None
        objectives, topics = syllabus.assessed(skill, pupils.grade, form) if limited else usual
        if objectives and form.suits(pupils) and all(map(syllabus.includes, form.needs)):
            yield form, objectives, topics


def skill_offers(skill: Skill, syllabus: Syllabus, pupils: Pupils, aside: bool = False) -> Iterator[Offer]:
    largest, tables = syllabus.limits(skill, pupils.grade)
    pupils = pupils.limited(largest, tables)
    for form, objectives, topics in fitting_forms(skill, syllabus, pupils):
        for level in form.levels:
            yield Offer(
                skill=skill.id,
                form=form.name,
                type=form.type,
                level=level,
                objectives=objectives,
                topics=topics,
                draw=partial(skill.question, form, level, pupils),
                fixed=form.fixed,
                reveals=form.reveals,
                own=skill.source == "own bank",
                since=skill.grades[0],
                aside=aside,
                largest=largest,
            )
