"""The state machine alone: no broker, and results in any order."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from examloom_contracts import jobs
from examloom_contracts.agents import Agent
from examloom_contracts.draft import Topic
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Problem
from examloom_contracts.files import FileRef
from examloom_contracts.findings import Finding
from examloom_contracts.request import TestRequest
from examloom_gateway.decide import decide
from examloom_gateway.flows.making import version_labels
from examloom_gateway.happenings import Answered, Cancelled, Opened, Pulse, Ticked
from examloom_gateway.report import workflow_report
from examloom_gateway.state import Making, Session
from examloom_school.resolve import resolve_request
from tests.support.processes import BAYERN

START = datetime(2030, 1, 1, tzinfo=UTC)
FRONT_MATTER = {
    **dict.fromkeys(("title", "title_en", "difficulty", "created_by"), "text"),
    **dict.fromkeys(("question_count", "total_points", "estimated_time"), 5),
    **dict.fromkeys(("learning_objectives", "curriculum_alignment", "tags"), ()),
    "date_created": "2030-01-01",
}


def ref(name):
    return FileRef(shelf="working", name=f"local/x/{name}", sha256=name, size=1)


def opened(**fields):
    request = TestRequest(**BAYERN | fields)
    blank = Session(
        owner="local",
        session_id="s",
        kind="create",
        request=Envelope.around(request),
        fingerprint="",
        created=START,
    )
    return decide(blank, Opened(START, Making(brief=resolve_request(request))))[0]


def result_for(command, faults):
    """`faults` maps (version, draft) to the questions that the validator rejects."""
    label, number = command.version_label, command.draft_version
    match command.message_type:
        case "request_curriculum":
            return jobs.CurriculumProvided(curriculum=ref("curriculum"))
        case "request_research":
            return jobs.TopicResearched(
                research=ref("research"), topic=Topic(name="T", name_en="T", category="c")
            )
        case "request_draft":
            return jobs.DraftDesigned(
                draft=ref(f"{label}v{number}"), metadata=ref("m"), question_count=2, total_points=5
            )
        case "request_formatting":
            files = {"markdown": ref("t.md"), "markdown_key": ref("k.md"), "json": ref("t.json")}
            return jobs.TestFormatted(files=files, front_matter=FRONT_MATTER)
        case "request_answer_sheet":
            return jobs.TestFormatted(files={"markdown_answers": ref("a.md")}, front_matter={})
        case "request_pdf" | "request_class_set":
            return jobs.PdfRendered(pdf=ref(f"{label}{command.role}.pdf"), pages=1)
    wrong = faults.get((label, number), ()) if command.agent is Agent.VALIDATOR else ()
    return jobs.Verdict(
        draft_sha256=command.payload["draft"]["sha256"],
        passed=not wrong,
        findings=[
            Finding(code="wrong_answer", question_id=q, severity="critical", issue="", suggestion="")
            for q in wrong
        ],
        report=ref("report"),
        verification={"Q1": "proved", "Q2": "proved"},
    )


def play(state, faults=None, seed=0, until=None):
    """Answers pending commands in random order, each result twice, through the stored form of the state."""
    chance, sent = random.Random(seed), list(state.pending.values())
    while state.pending and not (until and any(c.message_type == until for c in state.pending.values())):
        command = chance.choice(list(state.pending.values()))
        answered = Answered(START, command.id, result_for(command, faults or {}), "id-001")
        state, commands = decide(Session.model_validate_json(state.model_dump_json()), answered)
        assert decide(state, answered) == (state, [])
        sent += commands
    return state, sent


def of_type(sent, message_type):
    return [command for command in sent if command.message_type == message_type]


def test_the_three_gates_are_asked_at_once():
    state, _ = play(opened(), until="request_validation")
    assert {c.agent for c in state.pending.values()} == {Agent.VALIDATOR, Agent.ANALYZER, Agent.ESTIMATOR}


def test_only_the_draft_that_passed_is_formatted():
    state, sent = play(opened(), {("", 1): ["Q2"]})
    revision = of_type(sent, "request_draft")[1].payload
    assert (revision["previous"]["sha256"], revision["findings"][0]["question_id"]) == ("v1", "Q2")
    assert [c.payload["draft"]["sha256"] for c in of_type(sent, "request_formatting")] == ["v2"]
    assert state.outcome.status == "completed"


def test_after_five_drafts_the_best_one_needs_review():
    faults = {("", number): ["Q1"] if number == 3 else ["Q1", "Q2"] for number in range(1, 9)}
    state, sent = play(opened(), faults)
    [formatting] = of_type(sent, "request_formatting")
    assert len(of_type(sent, "request_draft")) == 5
    assert formatting.payload["draft"]["sha256"] == "v3"
    assert formatting.payload["verification"] == {"Q1": "unverified", "Q2": "proved"}
    assert (state.outcome.status, len(state.outcome.open_findings)) == ("needs_review", 1)


def test_a_verdict_on_another_draft_fails_the_session():
    state, _ = play(opened(), until="request_validation")
    command = next(iter(state.pending.values()))
    verdict = result_for(command, {}).model_copy(update={"draft_sha256": "other"})
    assert decide(state, Answered(START, command.id, verdict))[0].outcome.error.code == "verdict_mismatch"


@pytest.mark.parametrize("seed", range(8))
def test_versions_follow_the_first_and_end_together_in_any_order(seed):
    state, sent = play(opened(versions=3), {("A", 1): ["Q1"], ("C", 1): ["Q1"]}, seed)
    later = [c for c in of_type(sent, "request_draft") if c.version_label != "A"]
    assert {c.payload["like"]["sha256"] for c in later} == {"Av2"}
    assert len({command.id for command in sent}) == len(sent)
    assert len(of_type(sent, "request_class_set")) == len(of_type(sent, "request_answer_sheet")) == 1
    assert [version.label for version in state.outcome.versions] == ["A", "B", "C"]
    assert state.outcome.files.keys() >= {"pdf_student", "pdf_key", "pdf_class_set", "pdf_answers"}
    assert state.outcome.verification == {"proved": 6}


def test_forty_versions_have_forty_letters():
    assert version_labels(40)[24:28] == ["Y", "Z", "AA", "AB"]


def test_an_ended_session_never_changes():
    state, _ = decide(opened(), Cancelled(START))
    late = Answered(START, "s.1", jobs.JobFailed(error=Problem(code="x", message="x")))
    for message in (late, Cancelled(START), Ticked(START + timedelta(days=9))):
        assert decide(state, message)[0] is state


@pytest.mark.parametrize(("quiet_for", "ended"), [(299, False), (301, True)])
def test_only_time_without_progress_counts_towards_the_timeout(quiet_for, ended):
    at = START + timedelta(hours=5)
    pulse = Pulse(last_progress=at - timedelta(seconds=quiet_for), running=True)
    assert (decide(opened(), Ticked(at, {Agent.FETCHER: pulse}))[0].outcome is not None) == ended


def test_the_report_is_current_after_each_step_and_keeps_markup_as_text():
    report = workflow_report(opened(topic="<b>a | b</b>"))
    assert r"\<b\>a \| b\</b\>" in report
    assert "## Step 2: Curriculum Fetcher\n\nIn progress." in report
    assert "## Step 9: PDF Generator\n\nNot started yet." in report
