"""What the API and the pages do for one caller. It keeps nothing, so any replica serves anyone."""

import asyncio
import contextlib
import hashlib
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from aiohttp import web
from nats.aio.msg import Msg
from pydantic import BaseModel

from examloom_contracts import subjects
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Refusal
from examloom_contracts.files import Upload
from examloom_contracts.payload import Payload, Query
from examloom_contracts.sessions import Cancel
from examloom_gateway import admission
from examloom_gateway.http.access import Access
from examloom_gateway.http.limits import Rate
from examloom_gateway.http.problems import Busy
from examloom_gateway.http.settings import HttpSettings
from examloom_gateway.library import Library
from examloom_gateway.state import Session, session_key
from examloom_gateway.tokens import Holder
from examloom_runtime import telemetry
from examloom_runtime.asking import ask
from examloom_runtime.bus import Bus
from examloom_runtime.files import Files
from examloom_runtime.topology import Bucket, Stream

M = TypeVar("M", bound=BaseModel)

_LOOK_AGAIN_SECONDS = 5


@dataclass(frozen=True)
class Office:
    """What all callers of one server share."""

    bus: Bus
    settings: HttpSettings
    access: Access
    library: Library
    session_rate: Rate


OFFICE = web.AppKey("office", Office)


class Desk:
    def __init__(self, office: Office, holder: Holder, owner: str | None = None) -> None:
        self.office, self.holder, self.owner = office, holder, owner or holder.owner
        if self.owner != holder.owner:
            self.require_operator()
        if not subjects.is_token(self.owner):
            raise Refusal("bad_owner", f"An owner must match {subjects.TOKEN_PATTERN}.", field="owner")
        self.bus, self.library = office.bus, office.library
        self.files = Files(self.bus.stores, self.owner)

    def require_operator(self) -> None:
        if self.holder.role != "operator":
            raise Refusal("forbidden", "Only an operator may see this. Use an operator's token.")

    async def ask(self, query: Query, reply: type[M]) -> M:
        return await ask(self.bus.nats, self.owner, query, reply, timeout=30)

    async def upload(self, name: str, data: bytes) -> Upload:
        return Upload(name=name[-255:], file=await self.files.write(name, data))

    async def start(self, payload: Payload, key: str | None = None, **fields: Any) -> Session:
        """With a key, the same request gives the same session however often it is sent."""
        if key:
            fields["message_id"] = key if subjects.is_token(key) else _digest(key)
        return await self.submit(Envelope.around(payload, from_agent="HTTP", **fields))

    async def submit(self, request: Envelope) -> Session:
        fingerprint = admission.fingerprint(request.message_type, request.payload)
        session = await self._load(request.message_id)
        if session is None:
            self.office.session_rate.spend(self.holder.id)
            await self._require_room()
            await self._publish(request)
            session = await self.wait(request.message_id, lambda _: True, seconds=10)
        if session is None:
            # Accepted, and no gateway has opened it yet.
            return admission.blank_session(self.owner, request, admission.kind_of(request))
        if session.fingerprint != fingerprint:
            message = "This Idempotency-Key was used for another request. Use a new key."
            raise Refusal("id_in_use", message, field="Idempotency-Key")
        return session

    async def finish(self, session: Session, seconds: float = 20) -> Session:
        """The session once it has ended, or as it stands after that time. A failure is raised."""
        session = await self.wait(session.session_id, lambda one: bool(one.outcome), seconds) or session
        if session.outcome and session.outcome.error:
            raise Refusal.of(session.outcome.error)
        return session

    async def cancel(self, session_id: str) -> Session:
        session = await self.session(session_id)
        if not session.outcome:
            await self._publish(Envelope.around(Cancel(session_id=session_id), from_agent="HTTP"))
            session = await self.wait(session_id, lambda one: bool(one.outcome), seconds=10) or session
        if session.outcome and session.outcome.status != "cancelled":
            raise Refusal("already_ended", f"The session has already ended as {session.outcome.status}.")
        return session

    async def session(self, session_id: str) -> Session:
        if session := await self._load(session_id):
            return session
        raise Refusal("unknown_session", "There is no such session, or it has expired.")

    async def watch(self, session_id: str) -> AsyncGenerator[Session | None]:
        """The state now, after each event, and every few seconds in case an event was missed."""
        changed = asyncio.Event()

        async def hear(_: Msg) -> None:
            changed.set()

        events = await self.bus.nats.subscribe(subjects.events(self.owner, session_id, "*"), cb=hear)
        try:
            while True:
                changed.clear()
                yield await self._load(session_id)
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _LOOK_AGAIN_SECONDS)
        finally:
            with contextlib.suppress(Exception):
                await events.unsubscribe()

    async def wait(self, session_id: str, until: Callable[[Session], bool], seconds: float) -> Session | None:
        session = None
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds), contextlib.aclosing(self.watch(session_id)) as states:
                async for session in states:
                    if session and until(session):
                        break
        return session

    async def _load(self, session_id: str) -> Session | None:
        if not subjects.is_token(session_id):
            return None
        records = await self.bus.stores.records(Bucket.SESSIONS)
        record = await records.get(session_key(self.owner, session_id), Session)
        if record:
            # An outcome is stored a moment before its test is entered, and whoever sees it asks for the test.
            await self.library.add(record.value)
        return record.value if record else None

    async def _require_room(self) -> None:
        infos = await asyncio.gather(*map(self.bus.js.stream_info, (Stream.REQUESTS, Stream.WORK)))
        if sum(info.state.messages for info in infos) >= self.office.settings.max_queued:
            raise Busy("queue_full", "The queue is full.", retry_after=10)

    async def _publish(self, request: Envelope) -> None:
        body = request.encode()
        if len(body) > admission.MAX_REQUEST_BYTES:
            raise Refusal("body_too_large", f"A request may have {admission.MAX_REQUEST_BYTES >> 10} KiB.")
        await self.bus.js.publish(subjects.requests(self.owner), body, headers=telemetry.trace_headers())


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]


DESK = web.RequestKey("desk", Desk)
