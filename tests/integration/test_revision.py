"""A draft is corrupted between the designer and the gates."""

import json
import re

from examloom.agents import load_service
from examloom_contracts.agents import Agent
from examloom_contracts.draft import Draft
from examloom_contracts.jobs import DesignDraft
from examloom_runtime.service import Service
from tests.support.hosting import all_but, running
from tests.support.processes import BAYERN


def with_wrong_key(draft):
    """Adds 1 to a number in the first open answer. Returns the draft and that question."""
    document = draft.model_dump(mode="json")
    question, part = next(
        (question, part)
        for question in document["questions"]
        for part in question["parts"]
        if part["response"] == "work" and re.search(r"\d", part["answer"])
    )
    part["answer"] = re.sub(r"\d+", lambda number: str(int(number[0]) + 1), part["answer"], count=1)
    return Draft.model_validate(document), question


def saboteur(drafts_to_spoil, spoiled):
    _, design = load_service(Agent.DESIGNER).jobs[DesignDraft.message_type]
    service = Service(Agent.DESIGNER)

    @service.job(DesignDraft)
    async def design_and_spoil(job, context):
        result = await design(job, context)
        if job.draft_version > drafts_to_spoil:
            return result
        draft, question = with_wrong_key(await context.files.load(result.draft, Draft))
        # A job may be delivered twice.
        spoiled[job.draft_version] = draft, question
        return result.model_copy(update={"draft": await context.files.save("draft.json", draft)})

    return service


def tasks(questions):
    return [(question["stem"], [part["prompt"] for part in question["parts"]]) for question in questions]


async def test_a_wrong_key_is_rejected_and_only_that_question_is_replaced(settings, client):
    spoiled, steps = {}, []
    async with running(settings, *all_but(Agent.DESIGNER), saboteur(1, spoiled)):
        created = await client.create(**BAYERN, seed=3, on_progress=steps.append)
    [(first_draft, victim)] = spoiled.values()
    assert created.status == "completed"
    rejected = next(step for step in steps if step.agent is Agent.VALIDATOR)
    assert f"Q{victim['number']} wrong_answer" in rejected.finding_codes

    final = json.loads(created.paths["json"].read_text())["questions"]
    before = tasks(first_draft.model_dump(mode="json")["questions"])
    assert [task for task in before if task not in tasks(final)] == tasks([victim])
    assert len(final) == len(before)
    assert {question["verification"] for question in final} == {"proved"}
    assert len(list(settings.workspace.glob(".agent_workspace/test_drafts/*_draft_v?.md"))) == 2


async def test_five_wrong_drafts_end_as_needs_review_and_never_as_verified(settings, client):
    spoiled = {}
    async with running(settings, *all_but(Agent.DESIGNER), saboteur(99, spoiled)):
        created = await client.create(**BAYERN, seed=3)
    assert (created.status, sorted(spoiled)) == ("needs_review", [1, 2, 3, 4, 5])
    faulty = {finding.question_id for finding in created.open_findings if finding.code == "wrong_answer"}
    questions = json.loads(created.paths["json"].read_text())["questions"]
    assert {question["verification"] for question in questions if f"Q{question['number']}" in faulty} == {
        "unverified"
    }
