"""The topics of the built-in curricula on which a whole test can be made."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from examloom_contracts.base import Level, Locale
from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum, Origin
from examloom_contracts.research import Matching, ResolvedTopic
from examloom_contracts.topics import ListTopics, TopicList, TopicRow
from examloom_curricula import builtin
from examloom_curricula.tags import carried_by, with_descendants
from examloom_curricula.topics import offered_topics
from examloom_designer import shortfalls
from examloom_designer.assembly.offers import Syllabus, fitting_forms, fitting_skills
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.forms.form import Form
from examloom_designer.skill import Skill
from examloom_school.difficulty import assess
from examloom_school.glossary.concepts import ancestors
from examloom_school.resolve import resolve_language

PAGE = 2000
SUGGESTIONS = 5
LEAST_FORMS = 3
LEAST_ITEMS: dict[Level, int] = {"easy": 5, "medium": 5, "hard": 2}
"""Of a bank's fixed items, to fill a lesson. A form that generates counts for any number."""


def list_topics(query: ListTopics) -> TopicList:
    """A page ends with a class, and `offset` counts classes."""
    rows: list[TopicRow] = []
    for position, classroom in enumerate(builtin.classrooms(query)):
        if len(rows) >= PAGE:
            return TopicList(topics=tuple(rows), next_offset=position)
        if position >= query.offset:
            fields = classroom.model_dump(include={"country", "region", "school_type", "subject", "grade"})
            rows += (TopicRow(**fields, topic=topic.typed) for topic in makeable(classroom))
    return TopicList(topics=tuple(rows))


def nearest_topics(asked: ResolvedTopic, classroom: Classroom, language: str) -> list[str]:
    """By shared objectives, then by kinship in the glossary."""

    def family(topic: ResolvedTopic) -> set[str]:
        return {kin for concept in topic.concepts for kin in (concept, *ancestors(concept))}

    def nearness(topic: ResolvedTopic) -> float:
        shared = len(set(topic.objectives) & set(asked.objectives)) / len(topic.objectives)
        return shared + len(family(topic) & family(asked)) / (len(family(topic) | family(asked)) or 1)

    return [topic.typed for topic in sorted(makeable(classroom, language), key=nearness, reverse=True)][
        :SUGGESTIONS
    ]


def syllabus_of(curriculum: Curriculum, topics: Sequence[ResolvedTopic]) -> Syllabus:
    """As the researcher would describe these topics of a built-in curriculum."""
    matching: Matching = "code" if curriculum.curriculum_metadata.origin == "official" else "concept"
    return Syllabus(topics, matching, {each.id: each.concepts for each in curriculum.objectives()})


def whole_curriculum(curriculum: Curriculum) -> ResolvedTopic:
    objectives = list(curriculum.objectives())
    concepts = with_descendants(carried_by(objectives))
    return ResolvedTopic(
        typed="", name="", concepts=concepts, objectives=tuple(each.id for each in objectives)
    )


def usual_locale(classroom: Classroom, language: str | None = None) -> Locale:
    return resolve_language(language, classroom)[1]


@lru_cache(maxsize=1024)
def makeable(classroom: Classroom, language: str | None = None) -> tuple[ResolvedTopic, ...]:
    locale = usual_locale(classroom, language)
    pupils = Pupils.of(classroom, locale)
    wholes: dict[Origin, Syllabus] = {}
    enough: dict[object, bool] = {}
    topics = []
    for curriculum, topic in offered_topics(classroom, locale):
        if (origin := curriculum.curriculum_metadata.origin) not in wholes:
            wholes[origin] = syllabus_of(curriculum, ())
        if (scope := (topic.concepts, topic.objectives)) not in enough:
            enough[scope] = _fills_a_test(replace(wholes[origin], topics=[topic]), classroom, pupils)
        if enough[scope]:
            topics.append(topic)
    return tuple(topics)


def _fills_a_test(syllabus: Syllabus, classroom: Classroom, pupils: Pupils) -> bool:
    lacking, forms = Counter(LEAST_ITEMS), 0
    missed, kind = shortfalls.recorded(), shortfalls.kind_of(pupils)
    for skill in fitting_skills(syllabus, classroom, pupils.locale[:2]):
        for form, _, _ in fitting_forms(skill, syllabus, pupils):
            forms += 1
            for level in form.levels:
                if skill.source != "skill":
                    reached = _assessed(skill, form, level, classroom, pupils)
                    lacking[reached] -= 1 if form.fixed else LEAST_ITEMS[reached]
                elif (skill.id, form.name, level, kind) not in missed:
                    lacking[level] = 0
            if forms >= LEAST_FORMS and max(lacking.values()) <= 0:
                return True
    return False


@lru_cache(maxsize=16384)
def _assessed(skill: Skill, form: Form, level: Level, classroom: Classroom, pupils: Pupils) -> Level:
    """A bank's items are as hard as they turn out to be."""
    return assess(skill.question(form, level, pupils, ""), classroom).level
