"""Finding commands whose job or result the broker has lost, as a 2.9 cluster can when its leader dies."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from nats.js.errors import NotFoundError

from examloom_contracts import subjects
from examloom_contracts.base import now
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Refusal
from examloom_gateway.state import Command, Session
from examloom_runtime.bus import Bus
from examloom_runtime.topology import RESULTS, Queue, work_queue


@dataclass
class _Look:
    at: datetime
    oldest: datetime
    settled: datetime | None
    """Every job that was sent before this has left the queue, and its result has been taken."""


class Losses:
    def __init__(self, bus: Bus) -> None:
        self._js, self._tick = bus.js, timedelta(seconds=bus.settings.tick_seconds)
        self._looks: dict[Queue, _Look] = {}

    async def of(self, session: Session) -> list[Command]:
        """The commands of which neither job nor result is left. The session may have moved on meanwhile."""
        lane, lost = subjects.lane_of(session.request.priority), []
        for command in session.pending.values():
            queue, latest = work_queue(command.agent, lane), command.issued + self._tick
            settled = await self._settled(queue)
            # A job that was slow to be sent may have arrived since.
            if settled and settled > latest and await self._oldest(queue) > latest:
                lost.append(command)
        return lost

    async def _settled(self, queue: Queue) -> datetime | None:
        """An agent sends its result before it gives up the job, so a look counts once the results pass it."""
        last = self._looks.get(queue)
        if last and (now() - last.at < self._tick / 2 or await self._oldest(RESULTS) < last.at):
            return last.settled
        oldest = await self._oldest(queue)
        self._looks[queue] = _Look(now(), oldest, last.oldest if last else None)
        return self._looks[queue].settled

    async def _oldest(self, queue: Queue) -> datetime:
        """When the first message that is not finished with was sent; with none, when we looked."""
        looked = now()
        try:
            # The stream may still hold a message that its consumer has skipped and will never deliver.
            info = await self._js.consumer_info(queue.stream, queue.consumer)
            passed = info.ack_floor if info.num_ack_pending else info.delivered
            first = passed.stream_seq + 1 if passed else 1
        except NotFoundError:
            first = 1
        try:
            message = await self._js.get_msg(queue.stream, seq=first, subject=queue.subject, next=True)
            return Envelope.decode(message.data or b"").timestamp.astimezone()
        except (NotFoundError, Refusal):
            return looked
