"""The class and the conditions of a test: from the request, else from the document, else assumed."""

import re
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from examloom_contracts.base import Language, Locale, now
from examloom_contracts.brief import Brief, Classroom
from examloom_contracts.draft import Draft, Topic
from examloom_contracts.errors import Refusal
from examloom_contracts.request import ClassFields
from examloom_document.reading.own import comment_data
from examloom_document.reading.paper import Paper
from examloom_school.classrooms import classroom_of, grade_in, place_of, schools_named
from examloom_school.countries import holds
from examloom_school.fields import read_amount
from examloom_school.resolve import resolve_classroom, resolve_language

_NAMES = {
    "country": ("country", "land", "pais"),
    "region": ("region", "bundesland", "state"),
    "grade": ("grade", "klassenstufe", "grade_level", "klasse", "year", "ano"),
    "school_type": ("school_type", "schulart"),
    "subject": ("subject", "fach", "disciplina", "subject_en"),
    "duration": ("duration", "estimated_time", "time", "dauer"),
}
_COUNTRIES: dict[Language, str] = {"de": "Germany", "en": "USA", "pt": "Brazil"}
_USUAL = {"region": "Bayern", "grade": "7", "subject": "Mathematics"}
_USUAL_MINUTES = 45
_BRITISH = re.compile(r"\bmarks?\b|\byear \d|£", re.I)


def _stated(test: Paper, field: str) -> str | None:
    values = (test.front_matter.get(name) for name in _NAMES[field])
    value = next((str(each)[:80] for each in values if isinstance(each, str | int) and each != ""), None)
    if value is None and field not in ("country", "region"):
        value = test.header(field)
    if field == "grade":
        titles = " ".join(line.text for line in test.outline.outside[:3])[:300]
        named = re.search(r"(?i)(?:klasse|grade|year) (\d\d?)|(\d\d?)(?:\. klasse|[º°] ano|th grade)", titles)
        digits = re.search(r"\d+", value or (named[0] if named else ""))
        return digits[0] if digits else None
    return value


def _is_valid(fields: dict[str, str]) -> bool:
    try:
        classroom_of(ClassFields.model_validate(fields))
    except Refusal:
        return False
    return True


def classroom_for(test: Paper, asked: ClassFields) -> tuple[Classroom, list[str]]:
    """The classroom, and the fields that had to be assumed. Only a wrong value in the request is refused."""
    fields = {name: str(value) for name in _NAMES if (value := getattr(asked, name, None)) not in (None, "")}
    british = test.language == "en" and any(_BRITISH.search(line.text) for line in test.lines[:200])
    usual = _USUAL | {"country": "UK" if british else _COUNTRIES[test.language]}
    assumed: list[str] = []
    for name in ("country", "region", "grade", "school_type", "subject"):
        if name in fields or (name == "country" and "region" in fields):
            continue
        stated = _stated(test, name) or (_stated(test, "region") if name == "country" else None)
        country, region = place_of(ClassFields.model_validate(fields))
        if stated and _is_valid(fields | {name: stated}):
            fields[name] = stated
        elif name in usual and not (name == "region" and region):
            fields[name] = usual[name]
            assumed.append(name)
    named = ClassFields.model_validate(fields)
    country, region = place_of(named)
    if country and region and classroom_of(named) == ["school_type"]:
        grade = grade_in(named, country, region) or 0
        schools = schools_named(named.school_type, country, region)
        fields["school_type"] = next(name for name, school in schools.items() if holds(school.grades, grade))
    return resolve_classroom(ClassFields.model_validate(fields)), assumed


def _locale(test: Paper, classroom: Classroom) -> tuple[Language, Locale]:
    for name in ("locale", "language"):
        if isinstance(typed := test.front_matter.get(name), str):
            with suppress(Refusal):
                return resolve_language(typed[:40], classroom)
    return resolve_language(test.language, classroom)


def _own_draft(key: Paper | None) -> Draft | None:
    data = next(filter(None, (comment_data(block, "draft") for block in (key.blocks if key else ()))), None)
    try:
        return Draft.model_validate(data | {"questions": ()}) if data else None
    except ValidationError:
        return None


def empty_draft(
    test: Paper, key: Paper | None, asked: ClassFields, wishes: dict[str, Any]
) -> tuple[Draft, list[str]]:
    """The draft without its questions, and the class fields that were assumed."""
    classroom, assumed = classroom_for(test, asked)
    language, locale = _locale(test, classroom)
    minutes = None
    with suppress(Refusal):
        minutes = read_amount("duration", test.header("duration") or _stated(test, "duration"))
    title = str(
        test.front_matter.get("topic")
        or next((line.text for line in test.lines if line.kind == "heading"), test.name)
    )[:120]
    brief = Brief(
        classroom=classroom,
        topics=(title,),
        language=language,
        locale=locale,
        duration=int(minutes or _USUAL_MINUTES),
        **wishes,
    )
    if own := _own_draft(key):
        brief = brief.model_copy(
            update={
                "calculator": own.brief.calculator,
                "variant": own.brief.variant,
                "difficulty": own.brief.difficulty,
                "grading": own.brief.grading,
            }
        )
        return own.model_copy(update={"brief": brief}), assumed
    test_id = str(test.front_matter.get("test_id") or test.name)[:120]
    topic = Topic(name=title, name_en=title, category="document")
    return Draft(test_id=test_id, created=now().date(), brief=brief, topic=topic, questions=()), assumed
