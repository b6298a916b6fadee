"""Taking messages from one or two queues, the fast one first."""

import asyncio
import contextlib
from collections.abc import Sequence

import structlog
from nats.aio.msg import Msg
from nats.js.errors import NotFoundError

from examloom_runtime import connection, topology
from examloom_runtime.bus import Bus, Puller
from examloom_runtime.strays import Strays
from examloom_runtime.topology import Queue

log = structlog.get_logger()

_POLL_SECONDS = 3
_POLLS_PER_LOOK = 4
"""An idle lane's consumer is looked at this often, unless something seems amiss."""
_FAST_IN_A_ROW = 4
_TURN_SECONDS = 0.25
"""How long a lane with a backlog may take to deliver before it loses its turn."""


class Delivery:
    """A message in hand. It sends heartbeats from the moment it arrives until it is settled."""

    def __init__(self, message: Msg, ack_seconds: float) -> None:
        self._message = message
        self.subject, self.body, self.headers = message.subject, message.data, message.headers or {}
        metadata = message.metadata
        self.tries, self.sequence, self.backlog = (
            metadata.num_delivered,
            metadata.sequence.stream,
            metadata.num_pending,
        )
        self._heartbeat = asyncio.create_task(self._beat(ack_seconds / 4))

    async def done(self) -> None:
        self._heartbeat.cancel()
        await self._message.ack()

    async def again(self, after: float = 0) -> None:
        self._heartbeat.cancel()
        await self._message.nak(delay=after or None)

    def abandon(self) -> None:
        self._heartbeat.cancel()

    async def _beat(self, interval: float) -> None:
        while True:
            await asyncio.sleep(interval)
            # A missed heartbeat only risks a second delivery, which every handler tolerates.
            with contextlib.suppress(Exception):
                await self._message.in_progress()


class Lane:
    def __init__(self, bus: Bus, queue: Queue, puller: Puller) -> None:
        self._bus, self._queue, self._puller = bus, queue, puller
        self._poll: asyncio.Task[Delivery | None] | None = None
        self._strays = Strays(bus.js, queue)
        self.backlog = self._polls_until_look = 0

    def poll(self) -> asyncio.Task[Delivery | None]:
        if self._poll is None:
            self._poll = asyncio.create_task(self._receive())
        return self._poll

    def take(self) -> Delivery | None:
        if self._poll is None or not self._poll.done():
            return None
        delivery, self._poll = self._poll.result(), None
        self.backlog = delivery.backlog if delivery else 0
        return delivery

    async def close(self) -> None:
        with contextlib.suppress(Exception):
            # Otherwise the server would answer the open pull, and that message would wait out its ack time.
            await self._puller.stop()
            if delivery := self.take():
                await delivery.again()
        if self._poll:
            self._poll.cancel()

    async def _receive(self) -> Delivery | None:
        try:
            if message := await self._puller.pull(_POLL_SECONDS):
                return Delivery(message, self._bus.settings.ack_seconds)
        except Exception as error:
            log.debug("pull_failed", consumer=self._queue.consumer, fault=str(error))
            self._polls_until_look = 0
            await connection.pause(3)
        self._polls_until_look -= 1
        if self._polls_until_look <= 0 and self._bus.nats.is_connected:
            with contextlib.suppress(Exception):
                await self._mend()
        return None

    async def _mend(self) -> None:
        """A deleted consumer looks just like an empty queue."""
        try:
            info = await asyncio.wait_for(
                self._bus.js.consumer_info(self._queue.stream, self._queue.consumer), 1
            )
        except NotFoundError:
            log.warning("consumer_recreated", consumer=self._queue.consumer)
            await topology.provision(self._bus.js, self._bus.settings)
            await topology.provide_consumer(self._bus.js, self._queue, self._bus.settings)
        else:
            await asyncio.wait_for(self._strays.requeue(info), 1)
            self._polls_until_look = 0 if self._strays.has_suspect else _POLLS_PER_LOOK


class Scheduler:
    """Pulls only while someone asks, so a busy replica leaves the backlog to the others."""

    def __init__(self, lanes: Sequence[Lane]) -> None:
        self._lanes = lanes
        self._fast_streak = 0

    async def next(self) -> Delivery:
        while True:
            slow_turn = self._fast_streak >= _FAST_IN_A_ROW
            order = self._lanes[::-1] if slow_turn else self._lanes
            polls = [lane.poll() for lane in order]
            if order[0].backlog and len(order) > 1:
                await asyncio.wait(polls[:1], timeout=_TURN_SECONDS)
            await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
            for lane in order:
                if delivery := lane.take():
                    self._fast_streak = self._fast_streak + 1 if lane is self._lanes[0] else 0
                    return delivery

    async def close(self) -> None:
        for lane in self._lanes:
            await lane.close()
