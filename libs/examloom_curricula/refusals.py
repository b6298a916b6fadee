"""Why a topic cannot be tested in a class, and what to ask for in its place."""

import difflib
from collections.abc import Sequence

from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.errors import Refusal
from examloom_curricula import builtin, progression
from examloom_curricula.citations import objectives_cited
from examloom_curricula.names import concept_names, topic_names
from examloom_curricula.standards import catalogue
from examloom_curricula.tags import carried_by, with_descendants
from examloom_school.glossary import concepts as glossary
from examloom_school.glossary.matching import read
from examloom_school.spelling import fold

OTHER_GRADE = "topic_not_in_grade"
_SUGGESTIONS = 5
_FIELD_NAMES = {"math": "mathematics", "earth": "earth science", "literacy": "language arts"}


def _class_name(classroom: Classroom) -> str:
    return f"{classroom.subject}, {progression.label(classroom.grade, classroom)}"


def _other_grade(typed: str, grades: Sequence[int], classroom: Classroom, nearest: list[str]) -> Refusal:
    return Refusal(
        OTHER_GRADE,
        f"'{typed}' is taught in {progression.labels(grades, classroom)}, "
        f"not in {progression.label(classroom.grade, classroom)}. Change the grade or the topic.",
        nearest,
        field="topic",
    )


def for_concepts(
    typed: str, concepts: Sequence[str], curriculum: Curriculum, classroom: Classroom
) -> Refusal:
    """The topic was understood, but this curriculum has no objective on it."""
    grades = progression.grades_of(concepts, classroom)
    nearest = _nearest(typed, concepts, curriculum)
    if grades and classroom.grade not in grades:
        return _other_grade(typed, grades, classroom, nearest)
    message = (
        f"The curriculum for {_class_name(classroom)} ({curriculum.curriculum_metadata.source}) has no "
        f"objective on '{typed}'. Choose one of its topics; 'examloom topics' lists them."
    )
    return Refusal("topic_not_in_curriculum", message, nearest, field="topic")


def for_code(code: str, curriculum: Curriculum, classroom: Classroom) -> Refusal | None:
    """None if no curriculum that we know has such a code."""
    found = {
        each.grade: cited
        for each in progression.career(classroom)
        if (other := builtin.best(each)) and (cited := objectives_cited(code, other))
    }
    if found and classroom.grade not in found:
        concepts = carried_by(next(iter(found.values())))
        return _other_grade(code, list(found), classroom, _nearest(code, concepts, curriculum))
    if records := catalogue.under(code):
        message = (
            f"'{code}' is a code of the {catalogue.source(records[0]).title} ({records[0].subject_name}), "
            f"not an objective of {_class_name(classroom)} in {curriculum.curriculum_metadata.source}. "
            "Name the topic in words, or change the class."
        )
        return Refusal(
            "unknown_code", message, _nearest(code, records[0].concepts, curriculum), field="topic"
        )
    return None


def for_missing_code(code: str, curriculum: Curriculum, classroom: Classroom) -> Refusal:
    ids = {objective.id.upper(): objective.id for objective in curriculum.objectives()}
    close = difflib.get_close_matches(code.upper(), ids, _SUGGESTIONS, cutoff=0.3)
    message = (
        f"{_class_name(classroom)} has no objective '{code}'. Check the code, or name the topic in words."
    )
    return Refusal("unknown_code", message, (ids[each] for each in close), field="topic")


def for_unknown(typed: str, curriculum: Curriculum, classroom: Classroom) -> Refusal:
    elsewhere = read(typed)
    field = glossary.get(elsewhere.concepts[0]).subject if elsewhere.share == 1 else None
    if field and field not in glossary.fields_of(classroom.subject_code):
        name = _FIELD_NAMES.get(field, field.capitalize() if field in ("english", "german") else field)
        message = (
            f"'{typed}' is a topic of {name}, not of {classroom.subject}. Change the subject or the topic."
        )
    else:
        message = (
            f"'{typed}' is no topic that Examloom knows for {_class_name(classroom)}. "
            "Choose one of the curriculum's topics; 'examloom topics' lists them."
        )
    related = read(typed, classroom.subject_code).concepts
    return Refusal("unknown_topic", message, _nearest(typed, related, curriculum), field="topic")


def _nearest(typed: str, concepts: Sequence[str], curriculum: Curriculum) -> list[str]:
    """Relatives in the glossary first, then similar spellings, then the curriculum's sections."""
    offered = concept_names(curriculum)
    families = (*concepts, *(above for concept in concepts for above in glossary.ancestors(concept)))
    relatives = [offered[each] for each in with_descendants(families) if each in offered]
    names = {fold(name): name for name in topic_names(curriculum)}
    alike = [names[each] for each in difflib.get_close_matches(fold(typed), names, _SUGGESTIONS)]
    return list(dict.fromkeys([*relatives, *alike, *names.values()]))[:_SUGGESTIONS]
