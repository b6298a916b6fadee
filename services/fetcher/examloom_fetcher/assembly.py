"""Makes one class's curriculum from the statements that were read."""

import re
from collections import Counter
from datetime import date, timedelta
from typing import Any

from examloom_contracts.base import Language
from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import (
    ContentScope,
    Curriculum,
    CurriculumMetadata,
    CurriculumTopic,
    LearningObjective,
    Provenance,
    Standard,
)
from examloom_fetcher.bloom import bloom_level
from examloom_fetcher.classes import slug
from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.readers import grades
from examloom_fetcher.readers.reading import Reading, Statement
from examloom_school.glossary import matching
from examloom_school.subjects import find_subject

MOST_OBJECTIVES = 2000


def assemble(
    reading: Reading, classroom: Classroom, source: str, language: Language, today: date
) -> Curriculum:
    statements, warnings = _for_class(reading, classroom)
    groups: dict[tuple[str, ...], list[Statement]] = {}
    for statement in statements:
        groups.setdefault(statement.headings, []).append(statement)
    codes = Counter(statement.code for statement in statements)
    prefix = f"{classroom.region_code}-{classroom.subject_code}-{classroom.grade}".upper()
    taken: Counter[str] = Counter()
    topics = []
    for number, (headings, group) in enumerate(groups.items(), 1):
        name = headings[-1] if headings else classroom.subject
        section = group[0].section
        inherited = matching.mentioned(name, language, classroom.subject_code)
        objectives = []
        for place, statement in enumerate(group, 1):
            code = statement.code
            found = matching.mentioned(statement.text, language, classroom.subject_code)
            objectives.append(
                LearningObjective.model_validate(
                    {
                        "id": _fresh(
                            code if code and codes[code] == 1 else f"{prefix}-{number}-{place}", taken
                        ),
                        f"text_{language}": statement.text,
                        "bloom_level": bloom_level(statement.text, language),
                        "curriculum_ref": code or _reference(statement, name),
                        "wording": "official",
                        "concepts": found or inherited,
                        "provenance": Provenance(
                            source=source, location=statement.location, method=reading.method
                        ),
                    }
                )
            )
        topics.append(
            CurriculumTopic.model_validate(
                {
                    "id": _fresh(slug(name) or f"topic_{number}", taken),
                    f"name_{language}": name,
                    "category": headings[-2]
                    if len(headings) > 1 and not grades.of_heading(headings[-2])
                    else "",
                    "curriculum_ref": section,
                    "learning_objectives": objectives,
                    "content_scope": ContentScope(include=group[-1].content),
                    "time_estimates": {"total_topic_hours": group[0].hours} if group[0].hours else {},
                }
            )
        )
    band = tuple(sorted({grade for statement in statements for grade in statement.grades}))
    metadata = CurriculumMetadata(
        **class_fields(classroom),
        grade_range=grades.label(band) if len(band) > 1 else "",
        source=reading.title or f"{classroom.region}: {classroom.subject}",
        source_url=source if "://" in source else "",
        document_version=reading.version,
        last_updated=today,
        next_review=today + timedelta(days=365),
        language=language,
        origin="fetched",
        credit=reading.credit,
        warnings=(*reading.warnings, *warnings),
    )
    sections = {
        topic.curriculum_ref: topic.name(language) for topic in reversed(topics) if topic.curriculum_ref
    }
    standards = tuple(Standard(standard_id=ref, name=name) for ref, name in reversed(sections.items()))
    return Curriculum(curriculum_metadata=metadata, topics=tuple(topics), standards=standards)


def class_fields(classroom: Classroom) -> dict[str, Any]:
    names = {"country", "region", "school_type", "subject", "subject_en", "grade", "age_range"}
    german = {"klassenstufe": classroom.grade} if classroom.country_code == "de" else {}
    return classroom.model_dump(include=names) | german


def _fresh(name: str, taken: Counter[str]) -> str:
    taken[name] += 1
    return name if taken[name] == 1 else f"{name}_{taken[name]}"


def _reference(statement: Statement, topic: str) -> str:
    """Without a code, what a teacher would look for in the document."""
    stage = next((heading for heading in reversed(statement.headings) if grades.of_heading(heading)), "")
    if statement.section:
        return statement.section if " " in statement.section else f"{statement.section} {topic}"
    return f"{stage.removesuffix(' programme of study')}: {topic}" if stage and stage != topic else topic


def _for_class(reading: Reading, classroom: Classroom) -> tuple[list[Statement], list[str]]:
    everything = [
        one for one in reading.statements if classroom.subject_code in one.subjects or not one.subjects
    ]
    if not everything:
        raise SourceFailure(
            "subject_not_covered", f"The document has nothing for {classroom.subject}. Check the source."
        )
    warnings = []
    graded = [at for at, statement in enumerate(everything) if statement.grades]
    chosen = [statement for statement in everything if classroom.grade in statement.grades]
    # Statements without grades are general if they open the document, and separate courses if they follow.
    general = list(everything[: graded[0]]) if graded else []
    courses = [statement for statement in everything[len(general) :] if not statement.grades]
    if chosen:
        chosen = general + chosen
    elif courses and (not graded or classroom.grade > max(max(everything[at].grades) for at in graded)):
        chosen = courses
        warnings.append(f"The source does not say which of its objectives are for grade {classroom.grade}.")
    else:
        covered = grades.label(tuple(sorted({grade for one in everything for grade in one.grades})))
        message = f"The document has objectives for grade {covered}, but none for grade {classroom.grade}."
        raise SourceFailure("grade_not_covered", f"{message} Check the grade and the source.")
    if classroom.subject_code in ("biology", "chemistry", "physics"):
        chosen = [
            one for one in chosen if classroom.subject_code in map(_subject_code, one.headings)
        ] or chosen
    if len(chosen) > MOST_OBJECTIVES:
        raise SourceFailure(
            "too_large", f"The document has more than {MOST_OBJECTIVES} objectives for one grade."
        )
    if _is_for_another_subject(reading.title, classroom):
        warnings.append(
            f'The source "{reading.title}" seems to be for another subject than {classroom.subject}.'
        )
    if reading.doubtful and not reading.warnings:
        warnings.append("The source does not mark its objectives, so they were recognised by their wording.")
    if re.search(r"\b(?:entwurf|draft)\b", reading.title, re.I):
        warnings.append("The source calls itself a draft.")
    return chosen, warnings


def _subject_code(text: str) -> str | None:
    subject = find_subject(text) if len(text) < 40 else None
    return subject.code if subject else None


def _is_for_another_subject(title: str, classroom: Classroom) -> bool:
    named = [subject for word in re.findall(r"\w{5,}", title) if (subject := find_subject(word))]
    own = find_subject(classroom.subject_code)
    return bool(named and own) and not any(
        own and (one.code == own.code or one.area == own.area) for one in named
    )
