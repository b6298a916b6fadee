import pytest

from examloom_contracts.errors import Refusal
from examloom_designer.catalog import all_skills
from tests.support.designer import draft_for

GERMANY = {"country": "Germany", "region": "Niedersachsen", "school_type": "Gymnasium", "subject": "Englisch"}
CONCEPTS = {skill.id: set(skill.concepts) for skill in all_skills()}


def concepts_in(**request):
    drafts = (draft_for(GERMANY | request | {"seed": seed}) for seed in range(4))
    return {concept for draft in drafts for each in draft.questions for concept in CONCEPTS[each.skill]}


def test_a_contrast_of_two_tenses_asks_for_no_third():
    asked = concepts_in(grade=6, topic="Present Simple vs. Past Progressive")
    assert asked == {"simple_present", "past_progressive"}


@pytest.mark.parametrize(("grade", "later"), [(5, "present_perfect"), (6, "past_perfect")])
def test_mixed_tenses_stay_inside_the_grade(grade, later):
    assert later not in concepts_in(grade=grade, topic="Tenses")


def test_german_source_texts_are_only_for_classes_in_germany():
    assert concepts_in(grade=7, topic="Mediation") == {"mediation"}
    with pytest.raises(Refusal, match="no questions"):
        draft_for({"country": "Brazil", "subject": "Inglês", "grade": 7, "topic": "Mediation"})
