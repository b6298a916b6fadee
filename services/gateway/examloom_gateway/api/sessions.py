"""Sessions: starting, reading, following and cancelling them."""

import contextlib
from datetime import datetime

from aiohttp import web
from pydantic import ConfigDict, Field

from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Refusal
from examloom_contracts.payload import Payload
from examloom_contracts.request import TestRequest
from examloom_contracts.sessions import SessionList, SessionsQuery, SessionSummary, SessionView
from examloom_gateway import views
from examloom_gateway.api.routing import PREFIX, Routes
from examloom_gateway.http.desk import Desk
from examloom_gateway.http.downloads import attachment
from examloom_gateway.state import Session
from examloom_runtime.topology import Bucket
from examloom_school.resolve import resolve_request

routes = Routes()

IDEMPOTENT = {"Idempotency-Key": "Sending the same request with the same key again gives the same session."}


class NewSession(TestRequest):
    # A misspelt field would silently make another test than the one asked for.
    model_config = ConfigDict(extra="forbid")

    target_completion: datetime | None = None
    response_timeout: float = Field(Envelope.model_fields["response_timeout"].default, gt=0, le=86_400)


class Accepted(SessionSummary):
    location: str


def accepted(session: Session) -> Accepted:
    return Accepted(**dict(views.summary(session)), location=f"{PREFIX}/sessions/{session.session_id}")


@routes.on("POST", "/sessions", {202: Accepted}, body=NewSession, headers=IDEMPOTENT, takes_request=True)
async def create_session(desk: Desk, request: web.Request, body: NewSession) -> Accepted:
    """Request a test."""
    resolve_request(body)
    key = request.headers.get("Idempotency-Key")
    return accepted(await desk.start(body, key, response_timeout=body.response_timeout))


@routes.on("GET", "/sessions", {200: SessionList}, query=SessionsQuery)
async def list_sessions(desk: Desk, query: SessionsQuery) -> SessionList:
    """The newest sessions."""
    records = await desk.bus.stores.records(Bucket.SESSIONS)
    return SessionList(sessions=await views.latest(records, desk.owner, query))


@routes.on("GET", "/sessions/{session_id}", {200: SessionView})
async def read_session(desk: Desk, session_id: str) -> SessionView:
    """A session's status, steps, outcome and workflow report."""
    return views.view(await desk.session(session_id))


@routes.on("POST", "/sessions/{session_id}/cancel", {200: SessionSummary})
async def cancel_session(desk: Desk, session_id: str) -> SessionSummary:
    """Cancel a running session."""
    return views.summary(await desk.cancel(session_id))


@routes.on("GET", "/sessions/{session_id}/files/{role}", {200: "*/*"})
async def download_session_file(desk: Desk, session_id: str, role: str) -> web.Response:
    """A file of the outcome, such as a check's `validation` report."""
    outcome = (await desk.session(session_id)).outcome
    if not outcome or role not in outcome.files:
        raise Refusal("file_not_found", "The session has no such file.", outcome.files if outcome else ())
    return attachment(outcome.files[role].file_name, await desk.files.read(outcome.files[role]))


@routes.on(
    "GET",
    "/sessions/{session_id}/events",
    {200: "text/event-stream", 204: None},
    headers={"Last-Event-ID": "Resume after this event."},
    takes_request=True,
)
async def follow_session(desk: Desk, request: web.Request, session_id: str) -> web.StreamResponse | None:
    """Server-sent events: `progress` for each step, then the outcome under its status. 204 after that."""
    given, session = request.headers.get("Last-Event-ID", ""), await desk.session(session_id)
    sent = int(given) if given.isascii() and given.isdigit() and len(given) < 10 else 0
    if session.outcome and sent > len(session.steps):
        return None
    stream = web.StreamResponse(headers={"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"})
    await stream.prepare(request)
    # Once the stream has begun, an error can only end it; the reader then resumes.
    with contextlib.suppress(Exception):
        async with contextlib.aclosing(desk.watch(session_id)) as states:
            async for state in states:
                events = _events(state) if state else []
                fresh = [
                    f"id: {number}\nevent: {name}\ndata: {payload.model_dump_json()}\n\n"
                    for number, (name, payload) in enumerate(events[sent:], sent + 1)
                ]
                sent = max(sent, len(events))
                await stream.write(("".join(fresh) or ": waiting\n\n").encode())
                if state is None or state.outcome:
                    break
    return stream


def _events(session: Session) -> list[tuple[str, Payload]]:
    events: list[tuple[str, Payload]] = [("progress", step) for step in session.steps]
    return [*events, (session.outcome.status, session.outcome)] if session.outcome else events
