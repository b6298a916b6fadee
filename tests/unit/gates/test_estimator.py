import pytest

from examloom_contracts.timing import TimingReport
from examloom_estimator.estimation import estimate_time
from tests.support.school import balanced_questions, brief_for, draft_of


def report_for(origin="skill", **fields):
    questions = [question.model_copy(update={"origin": origin}) for question in balanced_questions()]
    return estimate_time(draft_of(*questions, brief=brief_for(**fields)))


def test_a_fitting_draft_is_approved_and_its_times_add_up():
    report = report_for()
    totals = report.total_time_estimates
    assert report.validation_results.overall_status == "APPROVED"
    assert totals.advanced.recommended < totals.average.recommended < totals.below_average.recommended
    each = [times.estimated_times["average"] for times in report.base_time_calculations.values()]
    assert sum(each) == pytest.approx(totals.average.pure_work_time, abs=0.4)
    stored = TimingReport.model_validate_json(report.model_dump_json()).model_dump()
    assert "shorten" in stored["adjustments_needed"]["if_target_was_30_minutes"]["action"]


@pytest.mark.parametrize(
    ("duration", "code", "question"), [(25, "question_too_long", "Q7"), (60, "question_too_short", "Q3")]
)
def test_a_draft_outside_the_window_names_the_question_to_replace(duration, code, question):
    report = report_for(duration=duration)
    assert report.adjustments_needed.required
    assert (code, question) in [(finding.code, finding.question_id) for finding in report.issues]


@pytest.mark.parametrize("fields", [{"origin": "document", "duration": 10}, {"questions": 7, "duration": 90}])
def test_a_document_or_a_chosen_number_of_questions_gets_warnings_only(fields):
    assert report_for(**fields).validation_results.overall_status == "APPROVED_WITH_WARNINGS"


def test_a_weaker_class_is_judged_by_its_own_pace():
    assert not report_for(duration=35).adjustments_needed.required
    assert report_for(duration=35, student_skill_level="below_average").adjustments_needed.required


def test_a_long_sitting_calls_for_a_break():
    assert report_for(duration=90).concentration_span_check.breaks_needed


def test_a_draft_without_questions_is_too_short():
    assert [finding.code for finding in estimate_time(draft_of()).issues] == ["test_too_short"]
