"""What holds for every skill and built-in bank."""

import subprocess
import sys
from collections import Counter

import pytest

from benchmarks.stress import Report, stress
from examloom_curricula import builtin
from examloom_designer.authoring.wording import flatten, read_yaml, shared_wording
from examloom_designer.catalog import all_skills
from examloom_designer.skill import Skill
from examloom_school.glossary import concepts
from examloom_school.spelling import name_key
from examloom_school.subjects import find_subject
from tests.support.designer import documented

SKILLS = all_skills()


@pytest.mark.parametrize("skill", SKILLS, ids=lambda skill: skill.id)
def test_every_form_and_level_gives_a_question_that_the_validator_accepts(skill):
    report = Report()
    stress(skill, 0, report)
    assert report.questions >= 3
    assert not report.errors


def test_ids_are_unique_however_they_are_typed():
    assert [key for key, count in Counter(name_key(skill.id) for skill in SKILLS).items() if count > 1] == []


def test_every_concept_and_subject_exists():
    named = {(s.id, c) for s in SKILLS for c in (*s.concepts, *(c for f in s.forms for c in f.concepts))}
    assert {each for each in named if not concepts.exists(each[1])} == set()
    assert {
        code for s in SKILLS for code in s.subjects if getattr(find_subject(code), "code", "") != code
    } == set()


def test_every_code_is_an_objective_of_an_official_curriculum():
    curricula = filter(None, map(builtin.find, builtin.classrooms()))
    known = {objective.id for curriculum in curricula for objective in curriculum.objectives()}
    assert {(skill.id, code) for skill in SKILLS for code in skill.codes if code not in known} == set()


def test_a_request_loads_only_the_skills_of_its_topic():
    script = (
        "import sys; from tests.support.designer import *; draft_for(USA | {'grade': 6, 'duration': 10});"
        "print(*(name for name in sys.modules if name.startswith('examloom_designer.skills.')))"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "one_step_equations" in loaded
    assert "number_of_solutions" not in loaded


def test_the_documented_example_is_a_sound_skill():
    module = {}
    exec(documented("skills.md", "python"), module)
    header, wording = map(read_yaml, documented("skills.md", "yaml").split("\n---\n"))
    skill = Skill(
        id="example",
        folder="",
        source="skill",
        titles=header["title"],
        subjects=(header["subject"],),
        concepts=tuple(header["concepts"]),
        codes=tuple(header["codes"]),
        grades=(6, 8),
        languages=("de", "en", "pt"),
        load_forms=lambda: module["FORMS"],
        load_wordings=lambda: (flatten(wording), shared_wording()),
    )
    report = Report()
    stress(skill, 2, report)
    assert not report.errors
