"""Working through a queue: bounded tries, dead letters, and a stop that finishes the work in hand."""

import asyncio
import time
import traceback
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import structlog

from examloom_contracts import subjects
from examloom_contracts.agents import Agent
from examloom_contracts.base import now
from examloom_contracts.dead_letters import DeadLetter
from examloom_contracts.envelope import Envelope, loose_fields
from examloom_contracts.errors import Problem, Refusal
from examloom_runtime import metrics, telemetry
from examloom_runtime.bus import ID_HEADERS, Bus, patiently
from examloom_runtime.lanes import Delivery, Lane, Scheduler
from examloom_runtime.topology import REQUESTS, Queue, Stream

log = structlog.get_logger()

_KEPT_BYTES = 128 * 1024


class Later(Exception):
    """Puts a message back for a while. It is no failure."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


@dataclass(frozen=True)
class Duty:
    """What an agent does with the messages of its queues."""

    queues: Sequence[Queue]
    handle: Callable[[Delivery], Awaitable[None]]
    """A Refusal marks the message as unreadable, which no further try would change."""
    give_up: Callable[[Delivery, Problem], Awaitable[None]] | None
    """Tells the sender of a dead letter. Without it, a message is tried for ever."""
    concurrency: int = 1


class Worker:
    def __init__(self, bus: Bus, agent: Agent, duty: Duty) -> None:
        self._bus, self._agent, self._duty = bus, agent, duty
        self._in_hand: set[asyncio.Task[None]] = set()
        self._redeliveries = metrics.REDELIVERIES.labels(agent)
        self._dead_letters = metrics.DEAD_LETTERS.labels(agent)
        self._seconds = metrics.JOB_SECONDS.labels(agent)

    async def start(self) -> None:
        lanes = [Lane(self._bus, queue, await self._bus.open_queue(queue)) for queue in self._duty.queues]
        self._scheduler = Scheduler(lanes)
        self._intake = asyncio.create_task(self._take_in())

    @property
    def is_alive(self) -> bool:
        return not self._intake.done() or self._intake.cancelled()

    async def stop(self) -> None:
        self._intake.cancel()
        await self._scheduler.close()
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=self._bus.settings.stop_seconds)
        for task in self._in_hand:
            task.cancel()

    async def _take_in(self) -> None:
        while True:
            if len(self._in_hand) >= self._duty.concurrency:
                await asyncio.wait(self._in_hand, return_when=asyncio.FIRST_COMPLETED)
                continue
            task = asyncio.create_task(self._settle(await self._scheduler.next()))
            self._in_hand.add(task)
            task.add_done_callback(self._in_hand.discard)

    async def _settle(self, delivery: Delivery) -> None:
        try:
            started = time.monotonic()
            with telemetry.continued(delivery.headers, **_ids_in(delivery)):
                delay = await self._attempt(delivery)
            # The clock's reminders come back by design, and are no work.
            if self._duty.give_up:
                self._seconds.observe(time.monotonic() - started)
                self._redeliveries.inc(delivery.tries > 1)
            await (delivery.done() if delay is None else delivery.again(delay))
        except Exception as error:
            log.error("left_for_redelivery", agent=self._agent, **describe(error))
        finally:
            delivery.abandon()

    async def _attempt(self, delivery: Delivery) -> float | None:
        """Returns the delay before the next try, or None when the message is finished with."""
        settings, bounded = self._bus.settings, self._duty.give_up is not None
        if bounded and delivery.tries > settings.max_tries:
            await self._bury(delivery, self._crashed("its worker died or fell silent"))
            return None
        try:
            await patiently(lambda: self._duty.handle(delivery), self._bus.note_outage)
        except Later as later:
            return later.seconds
        except Refusal as refusal:
            await self._bury(delivery, refusal.problem)
        except Exception as error:
            log.error("handler_crashed", agent=self._agent, tries=delivery.tries, **describe(error))
            if not bounded or delivery.tries < settings.max_tries:
                return float(settings.retry_seconds * 2 ** min(delivery.tries - 1, 6))
            await self._bury(delivery, self._crashed(type(error).__name__))
        return None

    def _crashed(self, cause: str) -> Problem:
        return Problem(
            code="agent_crashed",
            message=f"The {self._agent} failed {self._bus.settings.max_tries} times on this job ({cause}). "
            "See its log, then `examloom dead-letters list`.",
            bad_request=False,
        )

    async def _bury(self, delivery: Delivery, cause: Problem) -> None:
        fields = loose_fields(delivery.body)
        owner, session_id = fields.get("owner"), fields.get("session_id")
        if REQUESTS in self._duty.queues:
            owner, session_id = subjects.owner_of(delivery.subject), fields.get("message_id")
        letter = DeadLetter(
            agent=self._agent,
            subject=delivery.subject,
            owner=owner if subjects.is_token(owner) else None,
            session_id=session_id if subjects.is_token(session_id) else None,
            cause=cause,
            tries=delivery.tries,
            died=now(),
            body=delivery.body[:_KEPT_BYTES].decode(errors="replace"),
            truncated=len(delivery.body) > _KEPT_BYTES,
        )
        envelope = Envelope.around(
            letter,
            message_id=f"{self._duty.queues[0].stream}-{delivery.sequence}",
            from_agent=self._agent.role,
            session_id=letter.session_id,
        )
        self._dead_letters.inc()
        log.error("dead_letter", agent=self._agent, code=cause.code, session_id=letter.session_id)
        await patiently(lambda: self._bus.publish(subjects.dead(self._agent), envelope, Stream.DEAD))
        if give_up := self._duty.give_up:
            await patiently(lambda: give_up(delivery, cause))


def _ids_in(delivery: Delivery) -> dict[str, str]:
    return {
        name: delivery.headers[header] for name, header in ID_HEADERS.items() if header in delivery.headers
    }


def describe(error: BaseException) -> dict[str, object]:
    """Where an exception came from, without its text, which may quote a question or an answer."""
    frames = traceback.extract_tb(error.__traceback__)[-8:]
    places = [f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno} {frame.name}" for frame in frames]
    detail = {"detail": str(error)} if log.is_enabled_for(10) else {}
    return {"error": type(error).__name__, "frames": places, **detail}
