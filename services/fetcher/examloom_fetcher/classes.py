"""The classes that a request names, and where their curricula lie in a workspace."""

import re

from examloom_contracts.brief import Classroom
from examloom_contracts.errors import Refusal
from examloom_contracts.fetch import FetchCurriculum
from examloom_contracts.request import ClassFields
from examloom_school.resolve import resolve_classroom
from examloom_school.spelling import words

FOLDER = "data/curriculum"
_MOST_GRADES = 14
_GERMAN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def slug(text: str) -> str:
    return "_".join(words(text.lower().translate(_GERMAN)))[:60].strip("_")


def file_stem(classroom: Classroom) -> str:
    names = (classroom.country, classroom.region, classroom.school_type, classroom.subject)
    return "/".join((FOLDER, *(slug(name) or "other" for name in names), f"grade_{classroom.grade}"))


def template_file(classroom: Classroom) -> str:
    return f"{FOLDER}/templates/{slug(classroom.country)}_template.yaml"


def classrooms(job: FetchCurriculum) -> list[Classroom]:
    typed = [str(one) for one in (job.grade, *job.grades) if one is not None]
    grades: list[str | None] = []
    for part in (part.strip() for one in typed for part in one.split(",")):
        span = re.fullmatch(r"(\d{1,2}) ?[-–/] ?(\d{1,2})", part)
        grades += (
            map(str, range(int(span[1]), int(span[2]) + 1))
            if span and int(span[1]) < int(span[2])
            else [part]
        )
    if len(grades) > _MOST_GRADES:
        raise Refusal("too_many_grades", f"Ask for at most {_MOST_GRADES} grades at once.", field="grade")
    fields = job.model_dump(include=set(ClassFields.model_fields))
    found = (resolve_classroom(ClassFields(**fields | {"grade": grade})) for grade in grades or [None])
    return list(dict.fromkeys(found))
