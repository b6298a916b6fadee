"""The names under which a curriculum's topics are offered."""

from collections import defaultdict

from examloom_contracts.base import Language, Locale
from examloom_contracts.curriculum import Curriculum, CurriculumTopic
from examloom_curricula.tags import carried_by
from examloom_school.glossary import concepts as glossary
from examloom_school.spelling import name_key
from examloom_school.subjects import find_subject


def sections(curriculum: Curriculum) -> dict[str, list[CurriculumTopic]]:
    """By title, the curriculum's own sections, and the headings that group them."""
    language = curriculum.curriculum_metadata.language
    found = defaultdict(list)
    for topic in curriculum.topics:
        above = (
            heading.name
            for heading in curriculum.standards
            if heading.name and topic.curriculum_ref.startswith(f"{heading.standard_id}.")
        )
        for name in dict.fromkeys((*above, topic.name(language))):
            if topic.learning_objectives:
                found[name].append(topic)
    return dict(found)


def concept_names(curriculum: Curriculum) -> dict[str, str]:
    """By id, the concepts that the objectives carry, and those of which they carry several parts."""
    metadata = curriculum.curriculum_metadata
    locale: Language | Locale = "en-GB" if metadata.country == "UK" else metadata.language
    carried = set(carried_by(curriculum.objectives()))
    subject = find_subject(metadata.subject)
    return {
        concept.id: concept.name(locale)
        for concept in glossary.all_concepts(subject.code if subject else None)
        if concept.id in carried or len(carried.intersection(glossary.descendants(concept.id))) > 1
    }


def topic_names(curriculum: Curriculum) -> list[str]:
    """In the curriculum's language: its sections, then its concepts."""
    names: dict[str, str] = {}
    for name in (*sections(curriculum), *concept_names(curriculum).values()):
        names.setdefault(name_key(name), name)
    return list(names.values())
