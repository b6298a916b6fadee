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

_QUIET_SECONDS = 2


async def follow(
    link: Link, request: Envelope, on_progress: OnProgress, on_quiet: Callable[[SessionView], Awaitable[None]]
) -> Outcome:
    events: asyncio.Queue[Msg] = asyncio.Queue()
    subject = subjects.events(link.settings.owner, request.message_id, "*")
    subscription = await link.nats.subscribe(subject, cb=events.put)
    try:
        await link.submit(request)
        return await _listen(link, request, events, on_progress, on_quiet)
    finally:
        with contextlib.suppress(Exception):
            await subscription.unsubscribe()


async def _listen(
    link: Link,
    request: Envelope,
    events: asyncio.Queue[Msg],
    on_progress: OnProgress,
    on_quiet: Callable[[SessionView], Awaitable[None]],
) -> Outcome:
    seen: set[str] = set()
    heard = time.monotonic()
    while True:
        try:
            async with asyncio.timeout(_QUIET_SECONDS):
                event = Envelope.model_validate_json((await events.get()).data)
        except TimeoutError:
            # An event that was sent while we were reconnecting never arrives, so ask.
            if view := await _look(link, request.message_id):
                if view.outcome:
                    return view.outcome
                heard = time.monotonic()
                await on_quiet(view)
            elif time.monotonic() - heard > request.response_timeout:
                raise _no_gateway(request) from None
            continue
        heard = time.monotonic()
        if event.message_type in ENDINGS:
            return event.open(Outcome)
        if event.message_type == Refused.message_type:
            raise Refusal.of(event.open(Refused).error)
        if event.message_type == Progress.message_type and event.message_id not in seen:
            seen.add(event.message_id)
            on_progress(event.open(Progress))


async def _look(link: Link, session_id: str) -> SessionView | None:
    link.ensure_served()
    try:
        return await link.query(SessionQuery(session_id=session_id), SessionView, timeout=5)
    except Refusal:
        return None


def _no_gateway(request: Envelope) -> Refusal:
    return Refusal(
        "agent_missing",
        f"No gateway answered for {request.response_timeout:g} s. Start one with `examloom agent gateway`. "
        f"Session {request.message_id} stays queued, and the next command collects it.",
        bad_request=False,
    )
