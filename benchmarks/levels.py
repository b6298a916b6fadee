"""Finds the topics on which a class gets no question of some level, although a form was written for it.

`python benchmarks/levels.py` exits with 1 if `examloom topics` does not know of one; `--write` tells it.
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from examloom_contracts.base import Level
from examloom_contracts.brief import Classroom
from examloom_contracts.errors import Refusal
from examloom_contracts.items import Question
from examloom_contracts.request import ClassFields
from examloom_curricula import builtin
from examloom_curricula.registry import registry
from examloom_curricula.topics import named_topics
from examloom_designer import shortfalls
from examloom_designer.assembly.offers import fitting_forms, fitting_skills
from examloom_designer.authoring.draw import LEVELS, Exhausted
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.forms.form import Form
from examloom_designer.skill import Skill
from examloom_designer.topics import syllabus_of, usual_locale
from examloom_school.countries import countries
from examloom_school.difficulty import assess

DRAWS, ENOUGH, SURE_START, HOPELESS = 12, 4, 2, 5


def kinds_of_class() -> list[Classroom]:
    """One for each set of pupils and objectives, over all school types of the listed regions."""
    kinds: dict[object, Classroom] = {}
    for country in countries():
        for region in registry().listed_regions.get(country.code, ()):
            for school in country.school_types_in(region):
                fields = ClassFields(country=country.name, region=region, school_type=school)
                with suppress(Refusal):
                    for each in builtin.classrooms(fields):
                        objectives = tuple(objective.id for objective in builtin.best(each).objectives())
                        pupils = Pupils.of(each, usual_locale(each))
                        kinds.setdefault((pupils, each.subject_code, objectives), each)
    return sorted(kinds.values(), key=lambda each: (each.country_code, each.level))


@lru_cache(maxsize=8192)
def drawn(skill: Skill, form: Form, level: Level, pupils: Pupils, seed: int) -> Question | None:
    try:
        return skill.question(form, level, pupils, str(seed))
    except Exhausted:
        return None


def reaches(skill: Skill, form: Form, written: Level, level: Level, classroom: Classroom) -> bool:
    """Often enough for assembly to come upon it."""
    pupils, hits = Pupils.of(classroom, usual_locale(classroom)), 0
    if pupils.country != "de":
        # Only German school types get different tasks, so the others can share their draws.
        pupils = replace(pupils, band="academic")
    for draws in range(1, DRAWS + 1):
        question = drawn(skill, form, written, pupils, draws)
        hits += bool(question and assess(question, classroom).level == level)
        if hits == ENOUGH or hits == draws == SURE_START:
            return True
        if draws == HOPELESS and not hits:
            break
    return False


def shortfalls_of(classroom: Classroom) -> Iterator[shortfalls.Shortfall]:
    curriculum, locale = builtin.best(classroom), usual_locale(classroom)
    pupils, sound = Pupils.of(classroom, locale), set()
    for topic in named_topics(curriculum, classroom, locale):
        syllabus = syllabus_of(curriculum, [topic])
        skills = [each for each in fitting_skills(syllabus, classroom, locale[:2]) if each.source == "skill"]
        forms = [(skill, form) for skill in skills for form, _, _ in fitting_forms(skill, syllabus, pupils)]
        for level in LEVELS:
            written = [(skill, form, level, level) for skill, form in forms if level in form.levels]
            # A form that misses its own level may supply a neighbouring one.
            others = [(s, form, each, level) for s, form in forms for each in form.levels if each != level]
            others = [each for each in others if "medium" in each[2:]]
            if not written or not sound.isdisjoint(written + others):
                continue
            if found := next((each for each in written + others if reaches(*each, classroom)), None):
                sound.add(found)
            else:
                kind = shortfalls.kind_of(pupils)
                yield from ((skill.id, form.name, level, kind) for skill, form, *_ in written)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help=f"rewrite {shortfalls.FILE.name}")
    write, classes = parser.parse_args().write, kinds_of_class()
    found = {each for classroom in classes for each in shortfalls_of(classroom)}
    unknown, mended = found - shortfalls.recorded(), shortfalls.recorded() - found
    print(shortfalls.as_file(unknown).partition("\n")[2], end="")
    print(f"{len(classes)} kinds of class, {len(found)} shortfalls: {len(unknown)} new, {len(mended)} gone")
    if write:
        shortfalls.FILE.write_text(shortfalls.as_file(found), "utf-8")
    return 1 if unknown and not write else 0


if __name__ == "__main__":
    sys.exit(main())
