"""In which grades the built-in curricula teach each concept."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum
from examloom_curricula import builtin
from examloom_curricula.registry import DATA
from examloom_curricula.tags import carried_by, with_descendants
from examloom_school.countries import country_of, holds
from examloom_school.grades import age_range, grade_of

_GRADES = range(15)


@lru_cache(256)
def career(classroom: Classroom) -> tuple[Classroom, ...]:
    """The classes that these pupils pass through, in their own school type wherever it has the grade."""
    country = country_of(classroom)
    if classroom.region not in country.regions:
        return (classroom,)
    schools = country.school_types_in(classroom.region)
    classes = []
    for grade in _GRADES:
        fitting = [name for name, school in schools.items() if holds(school.grades, grade)]
        if grade == classroom.grade:
            classes.append(classroom)
        elif fitting:
            name = classroom.school_type if classroom.school_type in fitting else fitting[0]
            level = classroom.level + grade - classroom.grade
            school = {
                "school_type": name,
                "school_code": schools[name].code,
                "school_band": schools[name].band,
            }
            moved = {"grade": grade, "level": level, "age_range": age_range(level)}
            classes.append(classroom.model_copy(update=school | moved))
    return tuple(classes)


@lru_cache(256)
def grades_by_concept(classroom: Classroom) -> dict[str, tuple[int, ...]]:
    """The general outline speaks only for concepts on which the official curriculum is silent."""
    return _taught(classroom, builtin.general) | _taught(classroom, builtin.best)


def grades_of(concepts: Iterable[str], classroom: Classroom) -> list[int]:
    """The grades that teach any part of the concepts."""
    taught = grades_by_concept(classroom)
    return sorted({grade for concept in with_descendants(concepts) for grade in taught.get(concept, ())})


def _taught(
    classroom: Classroom, source: Callable[[Classroom], Curriculum | None]
) -> dict[str, tuple[int, ...]]:
    grades = defaultdict(list)
    for each in career(classroom):
        curriculum = source(each)
        for concept in carried_by(curriculum.objectives()) if curriculum else ():
            grades[concept].append(each.grade)
    return {concept: tuple(found) for concept, found in grades.items()}


def label(grade: int, classroom: Classroom) -> str:
    """Klasse 9, Year 9 or 9º ano."""
    found = grade_of(next(each for each in career(classroom) if each.grade == grade))
    return found.label if found else f"grade {grade}"


def labels(grades: Iterable[int], classroom: Classroom) -> str:
    """With runs shortened: "Grade 3 to Grade 6, Grade 8"."""
    runs: list[list[int]] = []
    for grade in sorted(set(grades)):
        if runs and runs[-1][-1] == grade - 1:
            runs[-1].append(grade)
        else:
            runs.append([grade])
    return ", ".join(
        (" to " if len(run) > 2 else " and ").join(label(end, classroom) for end in sorted({run[0], run[-1]}))
        for run in runs
    )


@cache
def prerequisites() -> dict[str, tuple[str, ...]]:
    """For each concept, those that it builds on."""
    lines = (line.split(": ") for line in (DATA / "prerequisites.txt").read_text("utf-8").splitlines())
    return {concept: tuple(needed.split()) for concepts, needed in lines for concept in concepts.split()}
