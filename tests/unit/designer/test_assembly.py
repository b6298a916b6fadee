import os
import subprocess
import sys
from collections import Counter
from decimal import Decimal

import pytest

from examloom_analyzer.analysis import analyze
from examloom_contracts.errors import Refusal
from examloom_contracts.findings import Finding
from examloom_contracts.jobs import Edit
from examloom_designer.assembly.candidates import Candidate, formulas_of, tasks_of
from examloom_designer.design import design
from examloom_designer.metadata import describe
from examloom_estimator.estimation import estimate_time
from examloom_validator.review.report import review
from tests.support.designer import BAYERN, BRAZIL, ENGLAND, USA, commission, draft_for

LEVELS = ["easy", "medium", "hard"]


def errors(draft):
    findings = [*review(draft, None).findings, *analyze(draft).issues, *estimate_time(draft).issues]
    return [finding for finding in findings if finding.is_error]


def tasks(draft):
    return tasks_of(draft.questions, draft.brief.locale)


def blueprint(draft):
    return [(q.skill, q.form, q.difficulty, [part.points for part in q.parts]) for q in draft.questions]


def refusal(request, **more):
    with pytest.raises(Refusal) as raised:
        draft_for(request, **more)
    return raised.value.problem


@pytest.fixture(scope="module")
def usual():
    return draft_for(BAYERN)


@pytest.mark.parametrize(
    ("request_fields", "code"),
    [(BAYERN, "BY-GYM-M7-3-2"), (USA, "8.EE.C.7"), (BRAZIL, "EF07MA18"), (ENGLAND, "ENG-KS3-A-7")],
)
def test_a_first_draft_passes_the_gates_and_climbs(request_fields, code):
    draft = draft_for(request_fields)
    levels = [LEVELS.index(question.difficulty) for question in draft.questions]
    assert errors(draft) == []
    assert levels == sorted(levels)
    assert code in {objective.id for objective in draft.objectives}
    assert len({question.type for question in draft.questions}) >= 4
    assert max(Counter((q.skill, q.form) for q in draft.questions).values()) <= 2


@pytest.mark.parametrize(
    "wish",
    [
        {"duration": 5},
        {"duration": 120},
        {"difficulty": "easy"},
        {"difficulty": "hard"},
        {"aids": "calculator"},
    ],
    ids=str,
)
def test_other_lengths_and_difficulties_pass_too(wish):
    assert errors(draft_for(BAYERN | wish)) == []


@pytest.mark.parametrize(("questions", "points"), [(10, "50"), (8, "10"), (5, "17.5"), (20, "100"), (1, "3")])
def test_questions_and_points_are_exact_and_rubrics_add_up(questions, points):
    draft = draft_for(BAYERN | {"questions": questions, "points": points, "duration": 45})
    assert (len(draft.questions), draft.total_points) == (questions, Decimal(points))
    for part in (part for question in draft.questions for part in question.parts):
        assert sum(line.points for line in part.rubric) == part.points
        assert all(line.points > 0 and line.points * 2 % 1 == 0 for line in part.rubric)


def test_types_and_skills_are_obeyed():
    assert {q.type for q in draft_for(USA | {"types": "word_problem", "duration": 20}).questions} == {
        "word_problem"
    }
    chosen = draft_for(USA | {"skills": ["Two-step equations", "bracket-equations"], "duration": 20})
    assert {q.skill for q in chosen.questions} == {"two_step_equations", "bracket_equations"}
    left_out = {q.skill for q in chosen.questions}
    assert not left_out & {q.skill for q in draft_for(USA | {"without": list(left_out)}).questions}


def test_objectives_that_no_question_assesses_are_declared():
    draft = draft_for(BAYERN | {"skills": "two_step_equations", "duration": 15})
    assert [objective.id for objective in draft.objectives] == ["BY-GYM-M7-3-2"]
    assert "BY-GYM-M7-3-1" in [objective.id for objective in draft.not_assessed]


def test_each_of_several_topics_gets_questions():
    draft = draft_for(USA | {"topic": ["8.EE.C.7a", "8.EE.C.7b"], "duration": 20})
    assert {"8.EE.C.7a", "8.EE.C.7b"} <= {
        code for question in draft.questions for code in question.objectives
    }


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"questions": 8, "duration": 10, "types": "word_problem"}, "too_many_questions"),
        ({"points": 1, "duration": 45}, "too_few_points"),
        ({"types": "essay"}, "no_such_type"),
        ({"skills": "two_step_equation_z"}, "unknown_skill"),
        ({"without": "no such skill"}, "unknown_skill"),
        ({"skills": "number_riddles", "without": "Zahlenrätsel"}, "no_skill_left"),
    ],
)
def test_a_conflict_is_refused_by_name_with_a_way_out(wish, code):
    problem = refusal(BAYERN | wish)
    assert problem.code == code
    assert problem.suggestions


def test_a_topic_without_questions_is_refused_with_topics_that_can_be_made():
    problem = refusal(USA | {"grade": 12, "topic": "Vectors"})
    assert problem.code == "topic_not_available"
    assert draft_for(USA | {"grade": 12, "topic": problem.suggestions[0], "duration": 10}).questions


def test_a_parallel_version_has_the_same_blueprint_and_other_tasks(usual):
    versions = [draft_for(BAYERN, like=usual, label=label) for label in "BC"]
    for version in versions:
        assert blueprint(version) == blueprint(usual)
        assert not tasks(version) & tasks(usual)
        assert errors(version) == []
    assert tasks(versions[0]) != tasks(versions[1])


def test_right_options_are_dealt_evenly_and_move_in_a_parallel_version():
    def positions(draft):
        parts = [part for question in draft.questions for part in question.parts if len(part.options) == 4]
        return [[option.correct for option in part.options].index(True) for part in parts]

    wish = BAYERN | {"types": "multiple_choice", "questions": 12, "duration": 30}
    first = draft_for(wish)
    counts = Counter(positions(first))
    assert len(counts) == 4
    assert max(counts.values()) - min(counts.values()) <= 1
    second = draft_for(wish, like=first, label="B")
    for one, other in zip(first.questions, second.questions, strict=True):
        assert [o.correct for o in one.parts[0].options] != [o.correct for o in other.parts[0].options]


def test_a_blueprint_that_contradicts_the_request_is_refused(usual):
    assert refusal(BAYERN | {"questions": 3}, like=usual).code == "like_conflict"
    assert refusal(BAYERN | {"duration": 15}, like=usual).code == "like_conflict"


def test_avoided_tasks_do_not_return_even_with_the_same_seed(usual):
    assert not tasks(draft_for(BAYERN, avoid=[usual])) & tasks(usual)


@pytest.mark.parametrize("wish", [{}, {"questions": 9, "points": 40}], ids=str)
def test_a_revision_replaces_just_the_question_that_was_rejected(wish):
    first = draft_for(BAYERN | wish)
    finding = Finding(code="wrong_answer", question_id="Q3", severity="critical", issue="", suggestion="")
    second = draft_for(BAYERN | wish, previous=first, findings=[finding])
    kept = [question.parts for question in second.questions]
    assert [q.id for q in first.questions if q.parts not in kept] == ["Q3"]
    assert errors(second) == []
    assert not wish or (len(second.questions), second.total_points) == (9, 40)


def test_a_revision_mends_a_test_that_is_too_short(usual):
    short = usual.model_copy(update={"questions": usual.questions[:3]})
    assert "test_too_short" in {finding.code for finding in errors(short)}
    assert errors(draft_for(BAYERN, previous=short, findings=errors(short))) == []


@pytest.mark.parametrize(("action", "level"), [("another", "medium"), ("easier", "easy"), ("harder", "hard")])
def test_an_edit_changes_one_question_in_its_place(usual, action, level):
    old = next(question for question in usual.questions if question.difficulty == "medium")
    draft = draft_for(BAYERN, previous=usual, edit=Edit(question=old.number, action=action))
    (new,) = [one for one, other in zip(draft.questions, usual.questions, strict=True) if one != other]
    assert (new.number, new.difficulty) == (old.number, level)
    assert not [finding for finding in review(draft, None).findings if finding.is_error]


def test_removing_a_question_renumbers_and_has_limits(usual):
    draft = draft_for(BAYERN, previous=usual, edit=Edit(question=1, action="remove"))
    assert [(q.number + 1, q.parts) for q in draft.questions] == [
        (q.number, q.parts) for q in usual.questions[1:]
    ]
    assert refusal(BAYERN, previous=usual, edit=Edit(question=99)).code == "unknown_question"
    single = usual.model_copy(update={"questions": usual.questions[:1]})
    assert refusal(BAYERN, previous=single, edit=Edit(question=1, action="remove")).code == "last_question"


def test_the_same_seed_gives_the_same_questions_in_another_process(usual):
    script = "from tests.support.designer import *; print(draft_for(BAYERN).questions)"
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONIOENCODING": "utf-8"}
    other = subprocess.run([sys.executable, "-c", script], capture_output=True, env=environment, check=True)
    assert other.stdout.decode().strip() == str(usual.questions)
    assert tasks(draft_for(BAYERN | {"seed": 2})) != tasks(usual)


def test_the_metadata_counts_what_the_draft_holds():
    order = commission(BAYERN | {"duration": 20})
    made = design(order)
    checks = describe(made, order).quality_checks
    assert (checks.question_count, checks.total_points) == (
        len(made.draft.questions),
        made.draft.total_points,
    )
    assert sum(checks.difficulty_distribution.values()) == pytest.approx(100, abs=0.2)
    assert all(checks.learning_objectives_coverage.values())


def test_the_same_working_under_other_words_counts_as_an_echo():
    draft = draft_for(BAYERN | {"types": "calculation"})
    question = draft.questions[-1]
    parts = tuple(part.model_copy(update={"prompt": "Other words"}) for part in question.parts)
    reworded = question.model_copy(update={"stem": "", "parts": parts})
    assert Candidate.of(question, draft.brief).echoes & Candidate.of(reworded, draft.brief).echoes


def test_a_sum_its_swap_and_its_reversals_are_one_fact(usual):
    def echoes(formula):
        part = usual.questions[0].parts[0].model_copy(update={"prompt": f"${formula}$", "options": ()})
        return formulas_of([usual.questions[0].model_copy(update={"stem": "", "parts": (part,)})])

    assert echoes("6 + 8") == echoes(r"8 + 6 = \square")
    assert echoes(r"3 \cdot 7") == echoes(r"7 \cdot 3 = 21")
    assert echoes("12 - 7") == echoes(r"12 - \square = 7") == echoes("5 + 7")
    assert echoes(r"\square \times 8 = 24") == echoes("24 : 3") != echoes("3 + 8")
    assert echoes("8 - 6") != echoes("6 - 8")
    assert echoes("6 + 8 + 1") != echoes("8 + 6")
