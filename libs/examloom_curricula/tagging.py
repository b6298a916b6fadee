"""Gives the objectives of a fetched or a user's curriculum the concepts that skills are found by."""

from collections import Counter
from itertools import count

from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum, CurriculumTopic, LearningObjective
from examloom_curricula.progression import grades_by_concept
from examloom_curricula.tags import carried_by, with_descendants
from examloom_school.glossary import concepts as glossary
from examloom_school.glossary.matching import mentioned, resolve

_WIDEST = 14
"""An objective on "fractions" covers that family; one on "geometry" does not cover all of geometry."""


def tagged(curriculum: Curriculum, classroom: Classroom) -> Curriculum:
    built_in = curriculum.curriculum_metadata.origin in ("official", "general")
    if built_in and all(map(glossary.exists, carried_by(curriculum.objectives()))):
        return curriculum
    uses = Counter(objective.id for objective in curriculum.objectives())
    topics = tuple(_topic(topic, curriculum, classroom, uses) for topic in curriculum.topics)
    return curriculum.model_copy(update={"topics": topics})


def _topic(
    topic: CurriculumTopic, curriculum: Curriculum, classroom: Classroom, uses: Counter[str]
) -> CurriculumTopic:
    language, subject = curriculum.curriculum_metadata.language, classroom.subject_code
    heading = resolve(topic.name(language)[:300], subject)

    def tag(number: int, objective: LearningObjective) -> LearningObjective:
        concepts = (
            tuple(filter(glossary.exists, objective.concepts))
            or mentioned(f"{objective.text(language)}\n{objective.description}", language, subject)
            or heading
        )
        # Files written by hand often count from LO1 in every topic.
        unique = objective.id if uses[objective.id] == 1 else f"{topic.id}-{number}"
        return objective.model_copy(update={"id": unique, "concepts": _widened(concepts, heading, classroom)})

    return topic.model_copy(
        update={"learning_objectives": tuple(map(tag, count(1), topic.learning_objectives))}
    )


def _widened(concepts: tuple[str, ...], heading: tuple[str, ...], classroom: Classroom) -> tuple[str, ...]:
    """Adds the parts of a broad concept that the heading names, or else those usual in this grade."""
    taught, named = grades_by_concept(classroom), with_descendants(heading)
    widened = list(concepts)
    for concept in concepts:
        parts = glossary.descendants(concept)[1:]
        if not set(parts).isdisjoint(heading):
            widened += [part for part in parts if part in named]
        elif len(parts) <= _WIDEST:
            widened += [part for part in parts if not taught or classroom.grade in taught.get(part, ())]
    return tuple(dict.fromkeys(widened))
