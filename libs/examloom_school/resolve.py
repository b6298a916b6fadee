"""From a request as people type it to a brief: canonical names, defaults filled in, limits checked."""

import math
import unicodedata
from decimal import Decimal
from typing import cast

from examloom_contracts.base import Language, Locale, Priority
from examloom_contracts.brief import Brief, Classroom
from examloom_contracts.errors import Refusal
from examloom_contracts.request import ClassFields, TestRequest
from examloom_school.choices import limits, missing_fields, valid_choices
from examloom_school.classrooms import classroom_of
from examloom_school.countries import country_of
from examloom_school.fields import (
    allows_calculator,
    read_amount,
    read_choice,
    read_choices,
    read_list,
    request_rules,
)
from examloom_school.grading import resolve_grading
from examloom_school.pace import concentration_span, default_duration, pace
from examloom_school.spelling import fold, name_key
from examloom_school.subjects import find_subject

_ENGLISH: dict[str, Locale] = {"enus": "en-US", "engb": "en-GB", "enuk": "en-GB"}
_SMALLEST_POINTS = Decimal("0.5")


def resolve_classroom(fields: ClassFields) -> Classroom:
    found = classroom_of(fields)
    if isinstance(found, list):
        raise _incomplete(found, fields)
    return found


def resolve_priority(request: TestRequest) -> Priority:
    return cast(Priority, read_choice("priority", request.priority) or "normal")


def resolve_language(typed: str | None, classroom: Classroom) -> tuple[Language, Locale]:
    """The language asked for; else the one that the subject teaches; else the country's."""
    country = country_of(classroom)
    subject = find_subject(classroom.subject_code, country)
    taught = subject.language if subject else None
    language = cast(Language, read_choice("language", typed) or taught or country.language)
    return language, _ENGLISH.get(name_key(typed or ""), country.locales[language])


def resolve_request(request: TestRequest) -> Brief:
    if missing := missing_fields(request):
        raise _incomplete(missing, request)
    classroom = resolve_classroom(request)
    resolve_priority(request)
    language, locale = resolve_language(request.language, classroom)
    questions = _whole("questions", request.questions)
    duration = _whole("duration", request.duration) or _usual_duration(classroom, questions)
    points = read_amount("points", request.points, step="0.5")
    _check_room(questions, duration, points)
    skills, without = read_list(request.skills), read_list(request.without)
    if both := [skill for skill in skills if skill in without]:
        message = f"'{both[0]}' is both asked for and left out. Remove it from skills or from without."
        raise Refusal("conflicting_request", message, field="without")
    variant = read_choice("variant", request.variant) or "exam"
    grading = resolve_grading(request.grading, classroom)
    chosen = {
        field: value
        for field in ("difficulty", "theme", "student_skill_level")
        if (value := read_choice(field, getattr(request, field)))
    }
    return Brief.model_validate(
        {
            **chosen,
            "classroom": classroom,
            "topics": _topics(request),
            "language": language,
            "locale": locale,
            "duration": duration,
            "questions": questions,
            "points": points,
            "variant": variant,
            "types": read_choices("types", request.types),
            "versions": _whole("versions", request.versions) or 1,
            "seed": request.seed or 0,
            "exports": read_choices("export", request.export),
            "title": _one_line(request.title),
            "school_name": _one_line(request.school_name),
            "logo": request.logo,
            "grading": grading,
            "print_grade_table": grading is not None and (any(request.grading) or variant == "practice"),
            "aids": _one_line(request.aids),
            "calculator": allows_calculator(request.aids or ""),
            "skills": skills,
            "without": without,
            "instructions": _one_line(request.instructions),
            "material": request.material,
            "like": request.like or None,
            "avoid": read_list(request.avoid),
            "validation_requirements": read_choices(
                "validation_requirements", request.validation_requirements
            ),
            "warnings": _warnings(classroom, duration),
        }
    )


def _incomplete(missing: list[str], fields: ClassFields) -> Refusal:
    names = ", ".join(name.replace("_", " ") for name in missing)
    flags = ", ".join(f"--{name.replace('_', '-')}" for name in missing)
    message = f"The request lacks: {names}. Add {flags}."
    return Refusal("missing_field", message, valid_choices(missing[0], fields), field=missing[0])


def _whole(field: str, typed: float | str | None) -> int | None:
    amount = read_amount(field, typed)
    return None if amount is None else int(amount)


def _one_line(text: str | None) -> str | None:
    printable = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text or "")
    return " ".join(unicodedata.normalize("NFC", "".join(printable)).split()) or None


def _topics(request: TestRequest) -> tuple[str, ...]:
    topics: dict[str, str] = {}
    for typed in request.topic:
        if topic := _one_line(typed):
            topics.setdefault(fold(topic), topic)
    most = request_rules().most_topics
    if len(topics) > most:
        message = f"One test can cover up to {most} topics, not {len(topics)}. Split it in two."
        raise Refusal("too_many_topics", message, field="topic")
    return tuple(topics.values())


def _usual_duration(classroom: Classroom, questions: int | None) -> int:
    """The default for the age, unless the number of questions clearly calls for another."""
    usual = default_duration(classroom.level)
    if questions is None:
        return usual
    ample = 5 * math.ceil(questions * pace().usual_question / 5)
    tight = 5 * math.ceil(questions * pace().usual_question / 2 / 5)
    return ample if 3 * ample < 2 * usual else min(max(usual, tight), limits("duration")[1])


def _check_room(questions: int | None, duration: int, points: Decimal | None) -> None:
    if questions is None:
        return
    most = int(duration / pace().quickest_question)
    if questions > most:
        raise Refusal(
            "too_many_questions",
            f"{questions} questions do not fit in {duration} minutes: even the quickest kind allows only "
            f"{most}. Ask for fewer questions or more time.",
            [
                f"--questions {max(1, round(duration / pace().usual_question))}",
                f"--duration {min(math.ceil(questions * pace().usual_question / 2), limits('duration')[1])}",
            ],
            field="questions",
        )
    if points is not None and points < questions * _SMALLEST_POINTS:
        raise Refusal(
            "too_few_points",
            f"{points} points cannot be spread over {questions} questions, as each needs at least half a "
            "point. Ask for more points or fewer questions.",
            [f"--points {questions}", f"--questions {int(points)}"],
            field="points",
        )


def _warnings(classroom: Classroom, duration: int) -> tuple[str, ...]:
    span = concentration_span(classroom.level)
    if duration <= span:
        return ()
    return (
        f"Pupils aged {classroom.age_range} concentrate for about {span} minutes; "
        f"plan a break in these {duration} minutes.",
    )
