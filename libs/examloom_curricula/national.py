"""US and Brazilian curricula, derived from the catalogue of standards."""

from collections import defaultdict
from functools import cache

from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import CurriculumTopic, LearningObjective, Provenance
from examloom_contracts.standards import CurriculumObjective, System
from examloom_curricula.registry import registry
from examloom_curricula.standards import catalogue
from examloom_curricula.tags import category_of, suits
from examloom_school.countries import region_of
from examloom_school.glossary import concepts as glossary
from examloom_school.glossary.matching import mentioned
from examloom_school.spelling import words

_FIRST_HIGH_SCHOOL_GRADE = 9


def records(classroom: Classroom) -> tuple[CurriculumObjective, ...]:
    """The standards that a written test for this class can assess."""
    for system in registry().systems.get(classroom.country_code, ()):
        found = catalogue.objectives(system, classroom.subject_code, classroom.grade)
        if kept := tuple(record for record in found if _is_due(record, classroom)):
            return kept
    return ()


def _is_due(record: CurriculumObjective, classroom: Classroom) -> bool:
    # Practices, anchor standards and literacy in other subjects are no content of this subject and grade.
    if record.short_code.startswith(("MP", "CCRA", "RH.", "RST.", "WHST.")):
        return False
    if record.system == "ccss" and classroom.grade == _FIRST_HIGH_SCHOOL_GRADE:
        return not record.advanced and registry().from_grade_10.isdisjoint(record.concepts[:1])
    return suits(record.concepts, classroom)


@cache
def _objective(record: CurriculumObjective, subject_code: str) -> LearningObjective:
    text = f"{record.cluster}. {record.description}"
    return LearningObjective.model_validate(
        {
            "id": record.short_code,
            f"text_{record.language}": record.description,
            "curriculum_ref": record.code,
            "wording": record.wording,
            "concepts": record.concepts or mentioned(text, record.language, subject_code),
            "provenance": Provenance(source=record.system, location=record.code, method="built_in"),
        }
    )


def _field_of_study(record: CurriculumObjective) -> str:
    if not record.concepts:
        return record.domain
    return glossary.get(glossary.root(record.concepts[0])).name(record.language)


def topics(found: tuple[CurriculumObjective, ...], classroom: Classroom) -> tuple[CurriculumTopic, ...]:
    """By domain; by the glossary's fields where the system has a single domain, as in Ensino Médio."""
    undivided = len({record.domain for record in found}) == 1 and found[0].system == "bncc"
    sections = defaultdict(list)
    for record in found:
        name = _field_of_study(record) if undivided else record.domain
        sections[name].append(_objective(record, classroom.subject_code))
    return tuple(
        CurriculumTopic.model_validate(
            {
                "id": "_".join(words(name)),
                f"name_{found[0].language}": name,
                "category": category_of(objectives),
                "learning_objectives": objectives,
            }
        )
        for name, objectives in sections.items()
    )


def stand_in_warnings(system: System, classroom: Classroom) -> tuple[str, ...]:
    """Where the state has not adopted the system that serves."""
    state, remedy = classroom.region, "Run 'examloom curriculum fetch' to use the state's own."
    region = region_of(classroom)
    if system == "ccss" and region.common_core in ("own", "disputed"):
        has = "has" if region.common_core == "own" else "is reported to have"
        return (f"{state} {has} its own standards; the Common Core (CCSS) stands in for them. {remedy}",)
    if system == "ngss" and region.ngss is False:
        return (f"{state} has not adopted the NGSS, which stand in for its science standards. {remedy}",)
    return ()
