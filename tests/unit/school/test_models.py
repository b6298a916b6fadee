import pytest

from examloom_contracts.items import Criterion, Part, Question
from examloom_school.balance import share_rule, time_window, variety_rule
from examloom_school.difficulty import assess, success_rate
from examloom_school.number_range import numbers_known, numbers_met
from examloom_school.timing import estimate
from tests.support.school import (
    balanced_questions,
    brief_for,
    choice,
    drill,
    four_steps,
    story,
    two_steps,
    worked,
)


@pytest.mark.parametrize("grade", range(1, 13))
@pytest.mark.parametrize("place", [{}, {"country": "Thüringen", "school_type": "Gemeinschaftsschule"}])
def test_each_grade_reaches_each_level(grade, place):
    room = brief_for(grade, **place).classroom
    routine = drill(worked("$7 + 5$", "12"), stem="Add.")
    several_steps = drill(worked("$7 + 5 - 3 + 8 - 4$", "12 - 3 + 8 - 4", "9 + 8 - 4", "17 - 4", "13"))
    assert [assess(each, room).level for each in (routine, several_steps, story())] == [
        "easy",
        "medium",
        "hard",
    ]


def test_a_two_step_drill_is_easy_even_at_the_highest_school_factor():
    room = brief_for(7, "Bayern", school_type="Mittelschule").classroom
    assert assess(drill(two_steps()), room).level == "easy"


def test_a_reasoned_answer_can_be_hard_without_any_mathematics():
    prompt = "A plant stands in a dark cupboard for a week. Explain what happens to the starch in its leaves."
    part = Part(prompt=prompt, points=3, response="text", rubric=[Criterion(text="a reason", points=1)] * 3)
    question = Question(type="justify", bloom="Analyze", parts=[part])
    assert assess(question, brief_for(subject="Biology").classroom).level == "hard"


def test_the_same_question_is_harder_in_a_lower_grade():
    scores = [assess(drill(four_steps()), brief_for(grade).classroom).score for grade in (2, 7, 9)]
    assert scores[0] > scores[1] > scores[2]


def test_more_parts_take_longer_but_are_no_harder_and_the_label_is_not_read():
    brief = brief_for()
    one, six = drill(two_steps()), drill(*[two_steps()] * 6, difficulty="hard")
    assert assess(one, brief.classroom).score == assess(six, brief.classroom).score
    assert estimate(six, brief).minutes > 4 * estimate(one, brief).minutes


@pytest.mark.parametrize(("score", "rate"), [(0, 0.95), (3, 0.8), (7, 0.6), (10, 0.3)])
def test_expected_success_falls_with_the_score(score, rate):
    assert success_rate(score) == pytest.approx(rate)
    assert success_rate(score, "below_average") <= success_rate(score) <= success_rate(score, "advanced")


def test_times_are_those_that_a_teacher_expects():
    brief = brief_for()
    window = time_window(brief)
    assert window.least <= sum(estimate(each, brief).minutes for each in balanced_questions()) <= window.most
    assert 1 <= estimate(choice("Solve $2x = 14$.", "$7$", "$12$", "$16$", "$28$"), brief).minutes <= 2
    assert estimate(drill(*[worked("$27 + 8$", "35")] * 4, stem="Add."), brief_for(2)).minutes / 4 < 0.75


def test_a_calculator_saves_time_on_long_numbers():
    product = drill(worked(r"$4735 \times 286$", "1354210"))
    assert estimate(product, brief_for(aids="calculator")).minutes < estimate(product, brief_for()).minutes


def test_the_teachers_choices_outrank_the_defaults():
    usual, narrow = brief_for(), brief_for(types="mc")
    assert (share_rule(usual, 8).binding, share_rule(narrow, 8).binding) == (True, False)
    assert not share_rule(brief_for(duration=5), 3).binding
    assert (time_window(usual).binding, time_window(brief_for(questions=8)).binding) == (True, False)
    assert (variety_rule(usual, 8).least_types, variety_rule(narrow, 8).least_types) == (4, 1)
    assert time_window(brief_for(student_skill_level="below average")).most < time_window(usual).most


def test_the_tolerance_widens_for_few_questions():
    thirds = {"easy": 33.3, "medium": 33.3, "hard": 33.4}
    assert not share_rule(brief_for(), 3).misses(thirds)
    assert set(share_rule(brief_for(), 8).misses(thirds)) == {"medium", "hard"}


def test_numbers_follow_the_curriculum():
    assert numbers_known(brief_for(5, "Bayern", school_type="Gymnasium").classroom).negatives
    assert not numbers_known(brief_for(5).classroom).negatives
    third = brief_for(3).classroom
    assert (numbers_met(third).fractions, numbers_known(third).fractions) == (True, False)
    assert numbers_known(brief_for(2, "Hessen").classroom).largest == 100
