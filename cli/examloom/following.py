"""Sending a request and following its session to the outcome."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable

from nats.aio.msg import Msg

from examloom.link import Link
from examloom_contracts import subjects
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Refusal
from examloom_contracts.events import ENDINGS, Outcome, Progress, Refused
from examloom_contracts.sessions import SessionQuery, SessionView

OnProgress = Callable[[Progress], None]
OnView = Callable[[SessionView], Awaitable[None]]

_QUIET_SECONDS = 2


async def follow(
    link: Link,
    request: Envelope,
    session_id: str,
    on_progress: OnProgress | None = None,
    on_view: OnView | None = None,
) -> Outcome:
    """`on_view` gets the session's state whenever the events pause."""
    events: asyncio.Queue[Msg] = asyncio.Queue()
    subject = subjects.events(link.settings.owner, session_id, "*")
    subscription = await link.nats.subscribe(subject, cb=events.put)
    try:
        await link.submit(request)
        return await _listen(link, session_id, request.response_timeout, events, on_progress, on_view)
    finally:
        with contextlib.suppress(Exception):
            await subscription.unsubscribe()


async def _listen(
    link: Link,
    session_id: str,
    patience: float,
    events: asyncio.Queue[Msg],
    on_progress: OnProgress | None,
    on_view: OnView | None,
) -> Outcome:
    seen: set[str] = set()
    heard = time.monotonic()
    while True:
        try:
            async with asyncio.timeout(_QUIET_SECONDS):
                event = Envelope.model_validate_json((await events.get()).data)
        except TimeoutError:
            # An event that was sent while we were reconnecting never arrives, so ask.
            if view := await _look(link, session_id):
                if view.outcome:
                    return view.outcome
                if view.obstacle:
                    raise Refusal.of(view.obstacle) from None
                heard = time.monotonic()
                if on_view:
                    await on_view(view)
            elif time.monotonic() - heard > patience:
                raise _no_gateway(session_id, patience) from None
            continue
        heard = time.monotonic()
        if event.message_type in ENDINGS:
            return event.open(Outcome)
        if event.message_type == Refused.message_type:
            raise Refusal.of(event.open(Refused).error)
        if on_progress and event.message_type == Progress.message_type and event.message_id not in seen:
            seen.add(event.message_id)
            on_progress(event.open(Progress))


async def _look(link: Link, session_id: str) -> SessionView | None:
    link.ensure_served()
    try:
        return await link.query(SessionQuery(session_id=session_id), SessionView, timeout=5)
    except Refusal:
        return None


def _no_gateway(session_id: str, waited: float) -> Refusal:
    return Refusal(
        "agent_missing",
        f"No gateway answered for {waited:g} s. Start one with `examloom agent gateway`. "
        f"Session {session_id} stays queued, and the next command collects it.",
        bad_request=False,
    )
