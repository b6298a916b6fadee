from examloom_analyzer.analysis import analyze
from examloom_contracts.difficulty import DifficultyReport
from tests.support.school import balanced_questions, brief_for, draft_of, drill, four_steps, story, two_steps


def errors(report):
    return [finding for finding in report.issues if finding.is_error]


def easy_questions(**fields):
    return [drill(two_steps(n), two_steps(n + 10), **fields) for n in range(1, 11)]


def test_a_balanced_draft_passes_with_an_expected_mark_for_each_kind_of_pupil():
    report = analyze(draft_of(*balanced_questions()))
    assert not errors(report)
    assert report.balance_assessment.progression == "appropriate"
    scores = [each.score for each in report.overall_analysis.expected_by_skill_level.values()]
    assert scores == sorted(set(scores))
    assert report.overall_analysis.expected_average_grade == "C"
    assert DifficultyReport.model_validate_json(report.model_dump_json()) == report


def test_following_the_findings_mends_the_shares():
    questions = easy_questions(difficulty="hard")
    named = [finding for finding in errors(analyze(draft_of(*questions))) if finding.question_id]
    assert {finding.code for finding in named} == {"question_too_easy"}
    for finding in named:
        wanted = story() if "(hard)" in finding.suggestion else drill(four_steps())
        questions[int(finding.question_id[1:]) - 1] = wanted
    assert not errors(analyze(draft_of(*questions)))


def test_a_document_or_a_narrow_request_gets_warnings_only():
    for draft in (
        draft_of(*easy_questions(origin="document")),
        draft_of(*easy_questions(), brief=brief_for(types="calculation")),
    ):
        report = analyze(draft)
        assert not errors(report)
        assert "difficulty_shares" in [finding.code for finding in report.issues]


def test_a_bonus_question_is_assessed_but_leaves_the_shares_alone():
    plain = analyze(draft_of(*balanced_questions()))
    extra = analyze(draft_of(*balanced_questions(), story().model_copy(update={"bonus": True})))
    assert extra.overall_analysis == plain.overall_analysis
    assert len(extra.per_question_analysis) == len(plain.per_question_analysis) + 1


def test_the_expected_score_is_that_of_the_class():
    weak, strong = (
        analyze(draft_of(*balanced_questions(), brief=brief_for(student_skill_level=level))).overall_analysis
        for level in ("below_average", "advanced")
    )
    assert weak.expected_average_score < strong.expected_average_score


def test_monotony_and_a_falling_order_are_pointed_out():
    monotonous = analyze(draft_of(*easy_questions(form="solve.drill")))
    assert {"few_question_types", "repeated_form"} <= {finding.code for finding in monotonous.issues}
    assert analyze(draft_of(*reversed(balanced_questions()))).balance_assessment.progression == "uneven"


def test_a_draft_without_questions_has_a_report():
    assert analyze(draft_of()).metadata.questions_analyzed == 0
