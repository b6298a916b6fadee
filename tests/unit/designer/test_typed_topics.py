"""A test follows the words in which the teacher named its topic."""

from decimal import Decimal

import pytest

from examloom_designer.assembly.candidates import largest_in, tasks_of
from examloom_designer.authoring.cents import with_cents
from examloom_designer.design import design
from examloom_designer.kit import Price, Quantity, Say
from tests.support.designer import BAYERN, BRAZIL, USA, commission, draft_for

PRIMARY = BAYERN | {"school_type": "Grundschule", "grade": 2}


def test_a_range_in_the_topic_limits_the_numbers():
    def largest(topic):
        return max(largest_in(each, "de-DE") for each in draft_for(PRIMARY | {"topic": topic}).questions)

    assert largest("Addition bis 20") <= 20 < largest("Addition")


def test_questions_beyond_the_range_are_named_in_a_warning():
    draft = draft_for(USA | {"grade": 4, "topic": "Long division within 20"})
    beyond = [each.number for each in draft.questions if largest_in(each, "en-US") > 20]
    assert beyond
    assert beyond == [int(each.split()[1]) for each in draft.warnings if "numbers above 20" in each]


def test_a_short_primary_test_is_not_thin():
    draft = draft_for(PRIMARY | {"topic": "Addition"})
    assert draft.brief.duration == 25
    assert sum(len(question.parts) for question in draft.questions) >= 11


def test_the_concept_in_a_sections_name_gets_most_points():
    draft = draft_for(BAYERN | {"grade": 8, "topic": "Lineare Funktionen"})
    aside = [each for each in draft.questions if "inequalities" in each.skill or "proportion" in each.skill]
    assert 0 < sum(each.points for each in aside) < draft.total_points / 3


def test_a_mental_topic_has_no_written_method():
    draft = draft_for(PRIMARY | {"grade": 3, "topic": "Halbschriftliche Addition"})
    assert not [each for each in draft.questions if each.skill.startswith("written")]


@pytest.mark.parametrize(
    "request_",
    [
        USA | {"subject": "Biology", "grade": 10, "topic": "Cells"},
        USA | {"subject": "Science", "grade": 7, "topic": "Speed"},
        BRAZIL | {"grade": 6, "topic": "MMC e MDC"},
    ],
)
def test_a_usual_topic_that_the_standards_pass_over_follows_the_general_outline(request_):
    job = commission(request_)
    draft = design(job).draft
    assert {each.id[:3] for each in draft.objectives} <= {"SCI", "BR-"}
    assert any("so the test follows the built-in" in each for each in job.research.research_quality.warnings)


def test_later_versions_share_no_task_with_one_another():
    request = BAYERN | {"topic": "Lineare Gleichungen"}
    first = draft_for(request)
    tasks = [tasks_of(draft_for(request, like=first, label=label).questions, "de-DE") for label in "BCD"]
    assert len(frozenset().union(*tasks)) == sum(map(len, tasks))


def test_money_keeps_its_cents_in_a_working_and_a_factor_does_not_gain_any():
    scope = {"prompt": Say("story", total=Price(Decimal("13.9")), fee=Price(Decimal("4.5")))}
    assert with_cents("2*x = 13.9 - 4.5 = 9.4", scope) == "2*x = 13.90 - 4.50 = 9.40"
    assert with_cents("0.2 * 13.9", scope | {"rate": Quantity(20, "%")}) == "0.2 * 13.90"
    assert with_cents("0.2 * 13.9", {}) == "0.2 * 13.9"
