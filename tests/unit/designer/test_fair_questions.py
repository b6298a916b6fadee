import re

from examloom_designer.catalog import all_skills
from examloom_designer.samples import suited_classes
from tests.support.designer import draft_for


def drawn(skill_id, form_name, grade, size=None):
    skill = next(each for each in all_skills() if each.id == skill_id)
    form = next(each for each in skill.forms if each.name == form_name)
    pupils = next(each for _, each in suited_classes(skill, form, ["en-US"]) if each.grade == grade)
    return [skill.question(form, form.levels[0], pupils, str(seed), size) for seed in range(40)]


def text_of(question):
    return " ".join((question.stem, *(part.prompt for part in question.parts)))


def test_first_graders_read_hours_as_a_word():
    assert all(" hours" in text_of(each) for each in drawn("reading_clocks", "later.figure", 1))


def test_the_parts_of_an_interest_drill_have_different_rates():
    for question in drawn("simple_interest", "one_year.drill", 7, size=3):
        assert len(set(re.findall(r"\d+%", text_of(question)))) == len(question.parts)


def test_no_option_shows_the_equation_that_a_story_asks_for():
    shown = {each.parts[0].answer.strip("$") for each in drawn("quadratic_stories", "fitting.choice", 9)}
    asked = {each.parts[0].steps[0].math for each in drawn("quadratic_stories", "rectangle.story", 9)}
    assert shown.isdisjoint(asked)


def test_only_facts_beyond_the_known_tables_are_derived():
    for question in drawn("times_tables", "derived.drill", 3):
        assert not re.search(r"\b(2|5|10)\b", text_of(question))


def test_written_methods_in_grade_3_hold_no_division():
    request = {"country": "Germany", "region": "Bayern", "subject": "Mathematik", "grade": 3}
    draft = draft_for(request | {"topic": "Schriftliche Rechenverfahren"})
    assert {each.skill for each in draft.questions} <= {"written_addition", "written_subtraction"}
