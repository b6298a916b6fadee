"""Reading a request: what kind of session it asks for, and its first task."""

import hashlib
import json
import secrets
from datetime import UTC, datetime
from typing import Any

from pydantic import TypeAdapter, ValidationError

from examloom_contracts.bank import AddBank
from examloom_contracts.base import now
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Problem, Refusal
from examloom_contracts.events import Kind
from examloom_contracts.fetch import FetchCurriculum, ImportCurriculum, RemoveCurriculum
from examloom_contracts.jobs import CheckTest, Edit, Job, RenderPdf
from examloom_contracts.library import ReviseTest
from examloom_contracts.request import TestRequest
from examloom_contracts.standards import ImportStandards, SyncStandards
from examloom_gateway.library import Library
from examloom_gateway.state import Making, Revision, Session
from examloom_runtime import telemetry
from examloom_school.resolve import resolve_priority, resolve_request

MAX_REQUEST_BYTES = 256 * 1024

_JOBS: dict[Kind, tuple[type[Job], ...]] = {
    "check": (CheckTest, AddBank),
    "render": (RenderPdf,),
    "fetch": (FetchCurriculum, ImportCurriculum, RemoveCurriculum, SyncStandards, ImportStandards),
}
ERRANDS = {job.message_type: (kind, job) for kind, jobs in _JOBS.items() for job in jobs}
"""The requests that go to an agent as they are."""


def kind_of(request: Envelope) -> Kind:
    if request.message_type == TestRequest.message_type:
        return "create"
    if request.message_type == ReviseTest.message_type:
        return "revise"
    if request.message_type in ERRANDS:
        return ERRANDS[request.message_type][0]
    raise Refusal(
        "unknown_message_type",
        f"The gateway knows no message_type {request.message_type!r}. Use one of the suggested ones.",
        [TestRequest.message_type, ReviseTest.message_type, *ERRANDS, "cancel"],
    )


def blank_session(owner: str, request: Envelope, kind: Kind) -> Session:
    return Session(
        owner=owner,
        session_id=request.message_id,
        kind=kind,
        request=request,
        fingerprint=fingerprint(request.message_type, request.payload),
        created=now(),
        trace_id=telemetry.trace_id(),
    )


def fingerprint(message_type: object, payload: object) -> str:
    return hashlib.sha256(json.dumps([message_type, payload], sort_keys=True).encode()).hexdigest()


def deadline_of(payload: dict[str, Any]) -> datetime | None:
    context = payload.get("context")
    given = (context if isinstance(context, dict) else {}).get("target_completion")
    if (given := payload.get("target_completion") or given) is None:
        return None
    try:
        moment = TypeAdapter(datetime).validate_python(given)
    except ValidationError:
        raise Refusal(
            "invalid_request",
            "target_completion is not a time. Write it like 2030-01-31T12:00:00Z.",
            field="target_completion",
        ) from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def with_priority(request: Envelope) -> Envelope:
    """A priority among a test request's fields outranks the envelope's."""
    wanted = request.open(TestRequest)
    return request.model_copy(update={"priority": resolve_priority(wanted)}) if wanted.priority else request


async def first_task(owner: str, request: Envelope, library: Library) -> Making | Job | Problem:
    try:
        if request.message_type in ERRANDS:
            return request.open(ERRANDS[request.message_type][1])
        if request.message_type == ReviseTest.message_type:
            return await _plan_revision(owner, request.open(ReviseTest), library)
        return await _plan(owner, request.open(TestRequest), library)
    except Refusal as refusal:
        return refusal.problem


async def _plan(owner: str, wanted: TestRequest, library: Library) -> Making:
    if wanted.seed is None:
        wanted = wanted.model_copy(update={"seed": _any_seed()})
    brief = resolve_request(wanted)
    like = await library.find(owner, brief.like, "like") if brief.like else None
    avoid = [await library.find(owner, test_id, "avoid") for test_id in brief.avoid]
    return Making(brief=brief, like=like.draft if like else None, avoid=tuple(test.draft for test in avoid))


async def _plan_revision(owner: str, wanted: ReviseTest, library: Library) -> Making:
    test = await library.find(owner, wanted.test_id, "test_id")
    draft = await library.plan(owner, test)
    free = {"questions": None, "points": None, "like": None, "avoid": (), "seed": _any_seed()}
    edit = Edit(question=wanted.question, action=wanted.action)
    return Making(
        brief=draft.brief.model_copy(update=free | {"warnings": draft.warnings}),
        research=test.research,
        topic=draft.topic,
        revision=Revision(of=draft.test_id, draft=test.draft, edit=edit),
    )


def _any_seed() -> int:
    return secrets.randbelow(10**9)
