"""The shell around `decide`: compare and set, then publish. The caller acknowledges last."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar
from weakref import WeakValueDictionary

import structlog

from examloom_contracts import subjects
from examloom_contracts.agents import Agent
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Problem
from examloom_contracts.events import Refused
from examloom_contracts.payload import Payload
from examloom_gateway import measures
from examloom_gateway.decide import decide
from examloom_gateway.happenings import Happening, Ticked
from examloom_gateway.library import Library
from examloom_gateway.state import Command, Session, session_key
from examloom_runtime import telemetry
from examloom_runtime.bus import Bus
from examloom_runtime.records import Conflict, Record, Records
from examloom_runtime.topology import Stream

log = structlog.get_logger()

_REMEMBERED = 64


class Reminder(Payload):
    """A message that the gateway sends itself, to look at a session again later."""

    message_type: ClassVar[str] = "reminder"


class Sessions:
    def __init__(self, bus: Bus, records: Records, library: Library) -> None:
        self._bus, self.records, self._library = bus, records, library
        # Not needed for safety: it spares the three gates' results from conflicting within one replica.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._written: dict[str, Record[Session]] = {}
        """What this replica last stored of a running session. Compare-and-set tells if it still holds."""

    async def load(self, owner: str, session_id: str) -> Session | None:
        record = await self.records.get(session_key(owner, session_id), Session)
        return record.value if record else None

    async def open(self, blank: Session, opened: Happening) -> None:
        """Creating the key is what deduplicates requests."""
        state, commands = decide(blank, opened)
        async with self._locks.setdefault(state.key, asyncio.Lock()):
            try:
                self._remember(state, await self.records.create(state.key, state))
            except Conflict:
                earlier = await self.load(state.owner, state.session_id)
                await self.repeat(earlier or state, blank.fingerprint)
            else:
                measures.count(blank, opened, state)
                await self._publish(state, commands, from_step=0)

    async def repeat(self, session: Session, fingerprint: str) -> None:
        if fingerprint == session.fingerprint:
            await self.resend(session, even_if_sent=True)
            return
        problem = Problem(
            code="id_in_use",
            message=f"The message_id {session.session_id} was used for another request. Use a new id.",
            field="message_id",
        )
        await self.refuse(session.owner, session.session_id, problem)

    async def apply(
        self, owner: str, session_id: str, happen: Callable[[Session], Awaitable[Happening]]
    ) -> Session | None:
        """Returns the new state, or None if there is no such session."""
        key = session_key(owner, session_id)
        async with self._locks.setdefault(key, asyncio.Lock()):
            remembered = self._written.get(key)
            while record := remembered or await self.records.get(key, Session):
                happening = await happen(record.value)
                state, commands = decide(record.value, happening)
                unconfirmed, remembered = remembered, None
                if state is record.value and unconfirmed:
                    continue
                if state is record.value:
                    # The replica that stored this message's effect may have died before publishing it.
                    if not isinstance(happening, Ticked) or state.ended_by_clock:
                        await self.resend(state)
                    return state
                try:
                    self._remember(state, await self.records.update(key, state, record.revision))
                except Conflict:
                    continue
                measures.count(record.value, happening, state)
                telemetry.annotate(test_id=state.test_id, draft_version=state.steps[-1].draft_version)
                await self._publish(state, commands, from_step=len(record.value.steps))
                return state
        return None

    def _remember(self, state: Session, revision: int) -> None:
        self._written.pop(state.key, None)
        if not state.outcome:
            self._written[state.key] = Record(state, revision)
        if len(self._written) > _REMEMBERED:
            del self._written[next(iter(self._written))]

    async def resend(self, session: Session, *, even_if_sent: bool = False) -> None:
        commands = list(session.pending.values())
        from_step = len(session.steps) if session.outcome else 0
        await self._publish(session, commands, from_step, repeat_outcome=even_if_sent)

    async def send_again(self, session: Session, lost: Sequence[Command]) -> None:
        """At most once a minute for each, since a job that was sent again may wait behind a backlog."""
        current = await self.load(session.owner, session.session_id) if lost else None
        for command in (command for command in lost if current and command.id in current.pending):
            log.warning("command_lost", agent=command.agent)
            await self._command(session, command, sending=f"again{int(time.time() // 60)}")

    async def refuse(self, owner: str, session_id: str, problem: Problem) -> None:
        event = Envelope.around(Refused(error=problem), from_agent=Agent.GATEWAY.role, session_id=session_id)
        await self._bus.publish(subjects.events(owner, session_id, "refused"), event, Stream.EVENTS)

    async def _publish(
        self, session: Session, commands: Sequence[Command], from_step: int, *, repeat_outcome: bool = False
    ) -> None:
        sending = (self._command(session, command) for command in commands)
        await asyncio.gather(*sending, self._progress(session, from_step))
        if session.outcome:
            await self._library.add(session)
            await self._remind(session, subjects.RETIREMENTS)
            await self._event(
                session, session.outcome.status, session.outcome, "outcome", once=not repeat_outcome
            )
            log.info("session_ended", status=session.outcome.status, test_id=session.test_id)
        elif from_step == 0:
            await self._remind(session, subjects.TICKS)

    async def _progress(self, session: Session, from_step: int) -> None:
        for number, step in enumerate(session.steps[from_step:], from_step + 1):
            await self._event(session, "progress", step, f"step{number}")

    def _envelope(self, session: Session, message_id: str, message_type: str, **fields: object) -> Envelope:
        return Envelope.model_validate(
            {
                "message_id": message_id,
                "message_type": message_type,
                "from_agent": Agent.GATEWAY.role,
                "priority": session.request.priority,
                "response_timeout": session.request.response_timeout,
                "owner": session.owner,
                "session_id": session.session_id,
                "parent_session_id": session.request.parent_session_id,
                **fields,
            }
        )

    async def _command(self, session: Session, command: Command, sending: str = "") -> None:
        envelope = self._envelope(
            session, command.id, command.message_type, to_agent=command.agent.role, payload=command.payload
        )
        await self._bus.publish(
            subjects.work(command.agent, subjects.lane_of(session.request.priority)),
            envelope,
            Stream.WORK,
            sending=sending,
            ids={"test_id": session.test_id, "draft_version": command.draft_version},
        )

    async def _event(
        self, session: Session, event: str, payload: Payload, name: str, *, once: bool = True
    ) -> None:
        envelope = self._envelope(
            session,
            f"{session.session_id}.{name}",
            event,
            to_agent=session.request.from_agent,
            response_expected=False,
            payload=payload.model_dump(mode="json"),
        )
        subject = subjects.events(session.owner, session.session_id, event)
        await self._bus.publish(subject, envelope, Stream.EVENTS, once=once)

    async def _remind(self, session: Session, subject: str) -> None:
        message_id = f"{session.session_id}.{subject.rpartition('.')[2]}"
        await self._bus.publish(
            subject, self._envelope(session, message_id, Reminder.message_type), Stream.CLOCK
        )
