"""Writes docs/coverage.md: the share of each official curriculum's objectives that is assessed."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum
from examloom_curricula import builtin
from examloom_designer.assembly.offers import fitting_forms, fitting_skills
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.catalog import all_skills
from examloom_designer.topics import syllabus_of, usual_locale, whole_curriculum

PAGE = Path(__file__).parent.parent / "docs" / "coverage.md"
INTRODUCTION = """# Coverage

The share of each built-in official curriculum's objectives that is assessed by one of {skills} skills and
{banks} banks. `python benchmarks/coverage_page.py` writes this page.

An objective counts if a task form assesses it, or a part of it, and suits the class. The tags are
model-labelled. The Common Core's lettered parts count as objectives of their own, and a standard counts
once one of its parts does.
Objectives that paper cannot test are in the totals too. Subjects with no skill are left out.
"""
TOTALS = {("USA", "math"): range(1, 9), ("Brazil", "math"): range(1, 10)}


def assessed(curriculum: Curriculum, classroom: Classroom) -> set[str]:
    syllabus, locale = syllabus_of(curriculum, [whole_curriculum(curriculum)]), usual_locale(classroom)
    pupils = Pupils.of(classroom, locale)
    skills = fitting_skills(syllabus, classroom, locale[:2])
    return {
        code for skill in skills for _, codes, _ in fitting_forms(skill, syllabus, pupils) for code in codes
    }


def table(classes: list[Classroom]) -> Iterator[str]:
    yield "| Grade | Objectives | Assessed | Share | Not assessed |\n|---|---|---|---|---|"
    span = TOTALS.get((classes[0].country, classes[0].subject_code), ())
    all_ids, all_reached = set(), set()
    for classroom in classes:
        curriculum = builtin.find(classroom)
        ids, reached = [each.id for each in curriculum.objectives()], assessed(curriculum, classroom)
        if classroom.grade in span:
            all_ids.update(ids)
            all_reached.update(reached)
        missing = ", ".join(code for code in ids if code not in reached) if reached else "all"
        yield _row(str(classroom.grade or "K"), len(ids), len(reached), missing)
    if span:
        yield _row(f"**{span[0]} to {span[-1]}**", len(all_ids), len(all_reached), "")


def _row(grade: str, objectives: int, reached: int, missing: str) -> str:
    return f"| {grade} | {objectives} | {reached} | {100 * reached // objectives} % | {missing} |"


def page() -> str:
    groups: dict[str, list[Classroom]] = defaultdict(list)
    for classroom in builtin.classrooms():
        if curriculum := builtin.find(classroom):
            groups[f"{curriculum.curriculum_metadata.source}: {classroom.subject_en}"].append(classroom)
    sources = [skill.source for skill in all_skills()]
    sections = [INTRODUCTION.format(skills=sources.count("skill"), banks=sources.count("bank"))]
    for title, classes in groups.items():
        if any(assessed(builtin.find(classroom), classroom) for classroom in classes):
            sections.append(f"## {title}\n\n" + "\n".join(table(classes)) + "\n")
    return "\n".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
    print(*(line for line in PAGE.read_text(encoding="utf-8").splitlines() if "**" in line), sep="\n")
