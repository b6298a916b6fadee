from random import Random

import pytest

from benchmarks.topics import Tally, attempt
from examloom_contracts.request import TestRequest
from examloom_contracts.topics import ListSkills, ListTopics
from examloom_designer import shortfalls, topics
from examloom_designer.catalog import all_skills
from examloom_designer.showcase import list_skills
from examloom_school.resolve import resolve_request
from tests.support.designer import BAYERN, draft_for


def test_listed_topics_pass_the_gates():
    rows = topics.list_topics(ListTopics(country="Deutschland", region="Bayern", grade="Klasse 7")).topics
    assert BAYERN in [row.model_dump() for row in rows]
    tally = Tally()
    for row in Random(0).sample(rows, 8):
        account = list(attempt(TestRequest(**row.model_dump(), seed=0), tally, show=False))
        assert not tally.failed, (row, account)


def test_a_topic_is_not_listed_for_a_class_that_gets_no_hard_question_on_it(monkeypatch):
    classroom = resolve_request(TestRequest(**BAYERN | {"grade": 8})).classroom
    skill = next(each for each in all_skills() if each.id == "fractions_with_letters")
    missed = {(skill.id, form.name, "hard", "de-8-academic") for form in skill.forms}
    assert "Bruchterme" in [topic.typed for topic in topics.makeable.__wrapped__(classroom)]
    monkeypatch.setattr(shortfalls, "recorded", lambda: missed)
    assert "Bruchterme" not in [topic.typed for topic in topics.makeable.__wrapped__(classroom)]


def test_pages_add_up_to_the_whole_list(monkeypatch):
    query = ListTopics(country="UK", subject="Maths")
    whole = topics.list_topics(query)
    monkeypatch.setattr(topics, "PAGE", 3)
    pages = [topics.list_topics(query)]
    while pages[-1].next_offset is not None:
        pages.append(topics.list_topics(query.model_copy(update={"offset": pages[-1].next_offset})))
    assert len(pages) > 1
    assert tuple(row for page in pages for row in page.topics) == whole.topics


def test_listed_skills_have_an_example_and_can_be_asked_for():
    rows = {row.id: row for row in list_skills(ListSkills(**BAYERN), []).skills}
    assert "Löse die Gleichung" in rows["two_step_equations"].example
    assert "one_step_stories" not in rows
    assert draft_for(BAYERN | {"skills": list(rows), "duration": 10}).questions


@pytest.mark.parametrize(
    ("country", "subject", "grade", "topic"),
    [
        ("USA", "Science", 7, "Speed and velocity"),
        ("USA", "Physics", 9, "Ohm's law"),
        ("Brazil", "Física", 10, "Leis de Newton"),
        ("Brazil", "Matemática", 8, "Produtos notáveis"),
    ],
)
def test_topics_that_follow_the_general_outline_are_listed(country, subject, grade, topic):
    rows = topics.list_topics(ListTopics(country=country, subject=subject, grade=grade)).topics
    (row,) = (each for each in rows if each.topic == topic)
    tally = Tally()
    account = list(attempt(TestRequest(**row.model_dump(), seed=0), tally, show=False))
    assert not tally.failed, account
