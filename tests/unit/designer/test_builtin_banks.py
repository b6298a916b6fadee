import pytest

from examloom_designer.assembly.candidates import tasks_of
from examloom_estimator.estimation import estimate_time
from tests.support.designer import draft_for

GERMAN = {"country": "Germany", "region": "Bayern", "subject": "Deutsch"}
REQUESTS = [
    GERMAN | {"school_type": "Grundschule", "grade": 3, "topic": "Wortarten"},
    GERMAN | {"school_type": "Gymnasium", "grade": 6, "topic": "Satzglieder"},
    GERMAN | {"school_type": "Realschule", "grade": 5, "topic": "Die vier Fälle"},
]


@pytest.mark.parametrize("asked", REQUESTS, ids=lambda asked: asked["topic"])
def test_three_versions_from_a_bank_ask_different_things(asked):
    first = draft_for(asked, label="A")
    versions = [first, *(draft_for(asked, label=label, like=first) for label in "BC")]
    tasks = [tasks_of(version.questions, first.brief.locale) for version in versions]
    assert len(frozenset().union(*tasks)) >= 0.95 * sum(map(len, tasks))


@pytest.mark.parametrize("asked", REQUESTS, ids=lambda asked: asked["topic"])
def test_no_item_of_a_bank_comes_twice_in_a_test(asked):
    forms = [(question.skill, question.form) for question in draft_for(asked).questions]
    assert len(set(forms)) == len(forms)


def test_a_version_still_fills_the_time_when_the_bank_runs_short():
    asked = {"country": "Germany", "region": "Niedersachsen", "school_type": "Gymnasium", "seed": 0}
    asked |= {"subject": "Biologie", "grade": 9, "topic": "Fotosynthese"}
    first = draft_for(asked, label="A")
    for label in "CD":
        issues = estimate_time(draft_for(asked, label=label, like=first)).issues
        assert not [issue for issue in issues if issue.is_error]
