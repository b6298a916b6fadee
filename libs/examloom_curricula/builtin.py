"""The curricula that need no network."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum, CurriculumMetadata, Origin
from examloom_contracts.errors import Refusal
from examloom_contracts.request import ClassFields
from examloom_curricula import national, outlines
from examloom_curricula.registry import Outline, registry
from examloom_curricula.standards import catalogue
from examloom_school.classrooms import classroom_of, grade_in, place_of, schools_named
from examloom_school.countries import Country, SchoolType, countries, country_of, holds

_CLASSES_KEPT = 1024


@lru_cache(_CLASSES_KEPT)
def find(classroom: Classroom) -> Curriculum | None:
    """The built-in curriculum that follows the class's official one."""
    found = national.records(classroom)
    if not found:
        return _from_outlines(registry().official, classroom, "official")
    source = catalogue.source(found[0])
    metadata = _metadata(
        classroom,
        source=source.title,
        origin="official",
        credit=source.notice,
        warnings=national.stand_in_warnings(found[0].system, classroom),
    )
    return Curriculum(curriculum_metadata=metadata, topics=national.topics(found, classroom))


@lru_cache(_CLASSES_KEPT)
def general(classroom: Classroom) -> Curriculum | None:
    """What such classes usually learn in that country. It follows no region's curriculum, and says so."""
    return _from_outlines(registry().general, classroom, "general")


def best(classroom: Classroom) -> Curriculum | None:
    return find(classroom) or general(classroom)


def departs_by_custom(classroom: Classroom) -> bool:
    """Whether the class's general outline may overrule the official order of topics."""
    return any(outline.customary and outline.serves(classroom) for outline in registry().general)


def in_passing(classroom: Classroom) -> set[str]:
    """The concepts that the class's official standards name, but are not about."""
    spans = registry().in_passing.get(classroom.country_code, {})
    return {concept for concept, grades in spans.items() if holds(grades, classroom.grade)}


def _from_outlines(
    candidates: tuple[Outline, ...], classroom: Classroom, origin: Origin
) -> Curriculum | None:
    for outline in candidates:
        if outline.serves(classroom) and (topics := tuple(outlines.topics(outline, classroom))):
            metadata = _metadata(
                classroom,
                source=outline.source[country_of(classroom).language],
                source_url=outline.url.format(grade=classroom.grade),
                document_version=outline.version,
                origin=origin,
                credit=outline.credit,
                warnings=(_unconfirmed(classroom),) if origin == "general" else (),
            )
            headings = tuple(outlines.headings(outline, classroom))
            return Curriculum(curriculum_metadata=metadata, topics=topics, standards=headings)
    return None


def _unconfirmed(classroom: Classroom) -> str:
    national_only = classroom.region_code in ("cc", "nac")
    return (
        f"This test follows a general outline; its alignment with the curriculum of "
        f"{classroom.country if national_only else classroom.region} is unconfirmed. "
        "'examloom curriculum fetch' or 'import' adds your own."
    )


def _metadata(classroom: Classroom, **source: Any) -> CurriculumMetadata:
    return CurriculumMetadata(
        country=classroom.country,
        region=classroom.region,
        school_type=classroom.school_type,
        subject=classroom.subject,
        subject_en=classroom.subject_en,
        grade=classroom.grade,
        klassenstufe=classroom.grade,
        age_range=classroom.age_range,
        language=country_of(classroom).language,
        **source,
    )


def classrooms(fields: ClassFields | None = None) -> Iterator[Classroom]:
    """The classes that fit the given fields and have a built-in curriculum.

    Unless the fields name a region, classes of one age that share their objectives are shown by one of them.
    """
    fields = fields or ClassFields()
    named_country, region = place_of(fields)
    if named_country and region and (fields.region or region != named_country.default_region):
        yield from filter(best, _classes_in(named_country, region, fields))
        return
    shown = set()
    for country in [named_country] if named_country else countries():
        for region in registry().listed_regions.get(country.code, ()):
            for classroom in _classes_in(country, region, fields):
                if curriculum := best(classroom):
                    objectives = tuple(objective.id for objective in curriculum.objectives())
                    sameness = (country.code, classroom.level, classroom.subject_code, objectives)
                    if sameness not in shown:
                        shown.add(sameness)
                        yield classroom


def _classes_in(country: Country, region: str, fields: ClassFields) -> Iterator[Classroom]:
    try:
        schools = schools_named(fields.school_type, country, region)
        wanted = grade_in(fields, country, region)
    except Refusal:
        # With no region named, a school type or grade need only exist in one of them.
        if fields.region:
            raise
        return
    subjects = {fields.subject: None} if fields.subject else registry().listed_subjects.get(country.code, {})
    for subject, usual_grades in subjects.items():
        for school, grade in _grades_of(schools):
            if wanted in (None, grade) and (usual_grades is None or holds(usual_grades, grade)):
                found = classroom_of(
                    ClassFields(
                        country=country.name, region=region, school_type=school, subject=subject, grade=grade
                    )
                )
                if isinstance(found, Classroom):
                    yield found


def _grades_of(schools: dict[str, SchoolType]) -> Iterator[tuple[str, int]]:
    """A grade that implies a school type is shown under it alone. Among equals, academic schools lead."""
    implied = [school.implied_by for school in schools.values()]
    for name, school in sorted(
        schools.items(), key=lambda each: (each[1].grades[0], each[1].band != "academic")
    ):
        for grade in range(school.grades[0], school.grades[1] + 1):
            if holds(school.implied_by, grade) or not any(holds(span, grade) for span in implied):
                yield name, grade
