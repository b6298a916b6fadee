"""Whole sessions with a scripted language model."""

import asyncio
import json

import aiohttp
import pytest

from examloom.agents import load_service
from examloom_contracts.agents import Agent
from examloom_contracts.base import Model
from examloom_contracts.items import Question
from examloom_contracts.jobs import DesignDraft, MergePdfs, PdfRendered, RenderPdf
from examloom_contracts.library import ReviseTest
from examloom_contracts.validation import ValidationReport
from examloom_runtime.service import Service
from examloom_validator.checking.documents import Submission, check_documents
from tests.support.hosting import all_but, eventually, running
from tests.support.model_server import HISTORY, KEY, Reply, configured, first
from tests.support.processes import QUICK
from tests.support.serving import http_client

BOTH = pytest.mark.parametrize("model", ["openai", "anthropic"], indirect=True)
CHOICES = HISTORY | {"types": "multiple_choice", "questions": 3}
STORY = "The crowd took the Bastille on a Tuesday in July. Seven prisoners were freed."


def no_printing():
    service = Service(Agent.RENDERER)

    async def render(job, context):
        return PdfRendered(pdf=await context.files.write("a.pdf", b""), pages=1)

    service.job(RenderPdf)(render)
    service.job(MergePdfs)(render)
    return service


@pytest.fixture
async def model(request, monkeypatch):
    async with configured(monkeypatch, getattr(request, "param", "openai")) as server:
        yield server


@pytest.fixture
async def agents(model, settings):
    async with running(settings, *all_but(Agent.RENDERER), no_printing()):
        yield


class Printed(Model):
    metadata: dict
    questions: list[Question]


def draft_in(created, version=0):
    return Printed.model_validate_json(created.versions[version]["json"].read_text())


async def reports(client, created):
    outcome = (await client.session(created.session_id)).outcome
    files = [each.file for each in outcome.working_files if each.role == "validation"]
    return [ValidationReport.model_validate_json(await client.download(file)) for file in files]


def errors(report):
    return [found.code for found in report.findings if found.is_error]


def checked(created, edit=lambda key: key):
    test, key = created.paths["markdown"], created.paths["markdown_key"]
    edited = edit(key.read_text()).encode()
    return check_documents(Submission(test=(test.name, test.read_bytes()), key=(key.name, edited)))[1]


@BOTH
async def test_a_history_test_is_written_cross_checked_and_marked_as_unconfirmed(model, agents, client):
    created = await client.create(**HISTORY | {"duration": 45, "points": 40})
    assert created.status == "completed", created.open_findings
    draft, key = draft_in(created), created.paths["markdown_key"].read_text()
    assert draft.metadata["total_points"] == 40
    assert len({each.type for each in draft.questions}) >= 4
    for each in draft.questions:
        assert each.verification == ("unverified" if each.type == "essay" else "cross_checked")
    assert "The alignment is unconfirmed" in key
    assert (draft.metadata["curriculum_alignment"], draft.metadata["standards"]) == ([], [])
    report = (await reports(client, created))[-1]
    assert report.validation_results.curriculum_alignment.status == "NOT_CHECKED"
    assert errors(checked(created)) == []
    assert f"| model tokens (input) | {100 * len(model.calls)} |" in created.paths["report"].read_text()
    stored = client.workspace.root.parent.rglob("*")  # The broker's store lies beside the workspace.
    assert not any(KEY.encode() in path.read_bytes() for path in stored if path.is_file())
    for call in model.of_kind("solve"):
        assert not any(
            word in json.dumps(call.data) for word in ('"correct"', "That was in", "took place in")
        )


def swapped(call, honest):
    wrong = honest["wrong_options"]
    others = [wrong[0] | {"text": honest["right_option"]}, *wrong[1:]]
    return honest | {"right_option": wrong[0]["text"], "wrong_options": others}


@BOTH
async def test_a_wrong_key_goes_back_with_the_reason_and_the_rest_is_not_paid_twice(model, agents, client):
    model.script = first(1, "write", swapped)
    created = await client.create(**CHOICES)
    assert (created.status, created.verification) == ("completed", {"cross_checked": 3})
    assert [errors(each) for each in await reports(client, created)] == [["answer_disputed"], []]
    assert "A blind solution rejects" in model.of_kind("write")[-1].data["reasons"][0]
    assert (len(model.of_kind("write")), len(model.of_kind("solve"))) == (4, 4)
    for each in draft_in(created).questions:
        assert [each.parts[0].answer] == model.truths[each.parts[0].prompt]


@BOTH
async def test_a_second_right_option_is_found(model, agents, client):
    def two_right(call, honest):
        model.truths[honest["question"]].append(honest["wrong_options"][0]["text"])
        return honest

    model.script = first(1, "write", two_right)
    created = await client.create(**CHOICES)
    assert [errors(each) for each in await reports(client, created)] == [["several_correct_options"], []]


@pytest.mark.parametrize("kind", ["true_false", "matching", "ordering", "fill_blank"])
async def test_a_wrong_key_of_any_closed_type_never_counts_as_checked(model, agents, client, kind):
    def spoiled(call, honest):
        if "statements" in honest:
            return {"statements": [row | {"is_true": not row["is_true"]} for row in honest["statements"]]}
        if pairs := honest.get("pairs"):
            pairs[0]["right"], pairs[1]["right"] = pairs[1]["right"], pairs[0]["right"]
        honest.get("entries_in_right_order", []).reverse()
        return honest | {"answer": "1066"}

    model.script = first(99, "write", spoiled)
    created = await client.create(**HISTORY, types=kind, questions=1)
    assert (created.status, created.verification) == ("needs_review", {"unverified": 1})
    assert {found.code for found in created.open_findings} == {"answer_disputed"}


async def test_the_reviewers_objections_send_a_question_back(model, agents, client, monkeypatch):
    monkeypatch.setenv("EXAMLOOM_REVIEW_MODEL", "critic")
    objection = {"reason": "It does not.", "is_fine": False}
    model.script = first(1, "review", lambda call, honest: dict.fromkeys(honest, objection))
    created = await client.create(**HISTORY, types="short_answer", questions=1)
    before, after = await reports(client, created)
    expected = {"answer_disputed", "fact_disputed", "unclear", "unsuited_to_age", "biased", "off_objective"}
    assert (set(errors(before)), errors(after)) == (expected, [])
    assert {call.kind for call in model.calls if call.model == "critic"} == {"solve", "review"}


@BOTH
async def test_malformed_json_a_rate_limit_and_a_time_out_are_overcome(model, agents, client, monkeypatch):
    monkeypatch.setenv("EXAMLOOM_MODEL_TIMEOUT", "5")
    mishaps = [Reply("{'oops"), Reply(status=429), Reply(delay=60)]
    model.script = first(3, "write", lambda *_: mishaps.pop())
    created = await client.create(**CHOICES)
    assert (created.status, created.verification, mishaps) == ("completed", {"cross_checked": 3}, [])


@BOTH
async def test_an_outage_fails_the_writing_and_leaves_a_review_not_checked(model, agents, client):
    model.script = lambda *_: Reply(status=503)
    failed = await client.create(**CHOICES)
    assert (failed.status, failed.error.code, failed.error.bad_request) == (
        "failed",
        "model_unreachable",
        False,
    )

    model.script = lambda call, honest: Reply(status=503) if call.kind == "review" else honest
    created = await client.create(**CHOICES)
    assert (created.status, created.verification) == ("needs_review", {"unverified": 3})
    results = (await reports(client, created))[-1].validation_results
    for check in (results.accuracy_check, results.bias_check, results.age_appropriateness):
        assert (check.status, check.score) == ("NOT_CHECKED", None)


async def test_too_few_questions_are_not_padded(model, agents, client):
    usable = [True, True]
    model.script = first(99, "write", lambda call, honest: honest if usable and usable.pop() else Reply("?"))
    created = await client.create(**CHOICES)
    assert (created.status, len(draft_in(created).questions)) == ("needs_review", 2)
    assert [found.code for found in created.open_findings] == ["question_count"]


async def test_a_session_stops_at_its_budget(model, agents, client, monkeypatch):
    monkeypatch.setenv("EXAMLOOM_MODEL_TOKEN_BUDGET", "300")
    monkeypatch.setenv("EXAMLOOM_MODEL_CONCURRENCY", "1")
    created = await client.create(**CHOICES)
    assert (created.status, len(model.calls)) == ("needs_review", 3)
    assert any("EXAMLOOM_MODEL_TOKEN_BUDGET" in warning for warning in created.warnings)


async def test_a_redelivered_job_pays_nothing_again(model, settings, client):
    _, design = load_service(Agent.DESIGNER).jobs[DesignDraft.message_type]
    designer, deliveries = Service(Agent.DESIGNER), []

    @designer.job(DesignDraft)
    async def crash_once(job, context):
        deliveries.append(await design(job, context))
        return deliveries[1]

    async with running(settings, *all_but(Agent.RENDERER, Agent.DESIGNER), no_printing(), designer):
        created = await client.create(**CHOICES)
    assert (created.status, len(model.of_kind("write"))) == ("completed", 3)
    assert [each.tokens.total for each in deliveries] == [440, 440]


async def test_a_slow_model_neither_times_out_nor_holds_up_other_tests(model, agents, client):
    request = CHOICES | {"questions": 1, "seed": 1}
    # An agent's first job loads its modules, which may take longer than the time-out below.
    await client.create(**request)
    model.script = lambda call, honest: Reply(json.dumps(honest), delay=20 * (call.kind == "write"))
    slow = [asyncio.create_task(client.create(**request, response_timeout=15)) for _ in range(3)]
    await eventually(lambda: model.at_once == 3)
    assert [each.status for each in await asyncio.gather(*slow)] == ["completed"] * 3


async def test_skills_keep_their_topics_unless_the_teacher_has_wishes(model, agents, client):
    assert (set((await client.create(**QUICK)).verification), model.calls) == ({"proved"}, [])
    created = await client.create(**QUICK, types="calculation", instructions="Mit der Zahl 7.")
    draft = draft_in(created)
    assert {each.origin for each in draft.questions} == {"skill", "model"}
    written = ", ".join(str(each.number) for each in draft.questions if each.origin == "model")
    assert f"Read over the questions that a language model wrote: {written}." in created.warnings
    assert model.of_kind("write")[0].data["teacher_wishes"] == "Mit der Zahl 7."
    assert (set(created.verification), model.of_kind("solve")) == ({"proved"}, [])


async def test_printed_mathematics_is_proved_whatever_the_models_agree_on(model, agents, client):
    model.script = first(
        1, "write", lambda call, honest: honest | {"result": "$55$", "working": ["Multiply."]}
    )
    created = await client.create(**HISTORY, types="calculation", questions=1)
    assert [errors(each) for each in await reports(client, created)] == [["wrong_answer"], []]
    assert created.verification == {"proved": 1}
    answer = draft_in(created).questions[0].parts[0].answer
    assert "wrong_answer" in errors(checked(created, lambda key: key.replace(f"** {answer}", "** 56")))


async def test_a_story_is_at_best_cross_checked(model, agents, client):
    created = await client.create(**HISTORY, types="word_problem", questions=1)
    assert (created.verification, len(model.of_kind("solve"))) == ({"cross_checked": 1}, 1)


async def test_an_answer_on_material_quotes_a_passage_that_stands_in_it(model, agents, client, tmp_path):
    (tmp_path / "story.md").write_text(STORY, encoding="utf-16")
    model.script = first(1, "write", lambda call, honest: honest | {"quote": "Eight prisoners were freed."})
    created = await client.create(**CHOICES, material=tmp_path / "story.md")
    assert {each.quote for each in draft_in(created).questions} == {STORY.split(". ")[0]}
    assert "In the material: “The crowd took" in created.paths["markdown_key"].read_text()
    assert "The crowd took" not in created.paths["markdown"].read_text()
    assert all(call.data["material"] == STORY and STORY not in call.instructions for call in model.calls)
    assert errors(checked(created)) == []


async def test_versions_make_up_tests_and_edits_get_new_questions(model, agents, client):
    created = await client.create(**HISTORY, versions=2)
    like = await client.create(**HISTORY, like=created.test_id)
    a, b, c = draft_in(created), draft_in(created, 1), draft_in(like)
    assert (created.status, like.status) == ("completed", "completed")
    for trio in zip(a.questions, b.questions, c.questions, strict=True):
        assert len({(each.type, each.points) for each in trio}) == 1
        assert trio[0].form not in (trio[1].form, trio[2].form)
    for action, count in (("harder", len(c.questions)), ("remove", len(c.questions) - 1)):
        outcome = await client.run(ReviseTest(test_id=like.test_id, question=1, action=action))
        edited = Printed.model_validate_json(await client.download(outcome.files["json"]))
        assert (outcome.status, len(edited.questions)) == ("completed", count)
        assert edited.questions[0].form != c.questions[0].form
        assert edited.questions[-1].parts == c.questions[-1].parts


async def test_without_a_model_wishes_and_unknown_topics_are_refused(model, agents, client, monkeypatch):
    created = await client.create(**CHOICES)
    monkeypatch.delenv("EXAMLOOM_MODEL")
    assert (await client.create(**HISTORY)).error.code == "no_curriculum"
    assert (await client.create(**QUICK, instructions="Fußball")).error.code == "no_model"
    assert (await client.run(ReviseTest(test_id=created.test_id, question=1))).error.code == "no_model"


async def test_the_web_form_takes_wishes_and_material_only_with_a_model(model, settings, monkeypatch):
    async with running(settings, *all_but(Agent.RENDERER), no_printing()) as host, http_client(host) as http:
        form = aiohttp.FormData(
            {name: str(value) for name, value in HISTORY.items()} | {"instructions": "Dates"}
        )
        form.add_field("material", STORY.encode(), filename="story.txt")
        assert 'name="material"' in await (await http.get("/")).text()
        assert (await http.post("/", data=form)).status == 200
        await eventually(lambda: model.of_kind("review"))
        assert (model.calls[0].data["material"], model.calls[0].data["teacher_wishes"]) == (STORY, "Dates")
        monkeypatch.delenv("EXAMLOOM_MODEL")
        assert 'name="material"' not in await (await http.get("/")).text()
