"""Finding commands whose job or result the broker has lost, as a 2.9 cluster can when its leader dies."""

import time
from datetime import datetime, timedelta

from nats.js.errors import NotFoundError

from examloom_contracts import subjects
from examloom_contracts.base import now
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Refusal
from examloom_gateway.state import Command, Session
from examloom_runtime.bus import Bus
from examloom_runtime.topology import Stream


class Losses:
    def __init__(self, bus: Bus) -> None:
        self._js, self._tick = bus.js, bus.settings.tick_seconds
        self._seen: dict[str, tuple[float, datetime]] = {}

    async def of(self, session: Session) -> list[Command]:
        """A command is lost if its queue holds only later jobs, and the results are not behind."""
        slack, lane = timedelta(seconds=self._tick), subjects.lane_of(session.request.priority)
        if now() - await self._oldest(Stream.RESULTS, subjects.RESULTS) > slack:
            return []
        return [
            command
            for command in session.pending.values()
            if await self._oldest(Stream.WORK, subjects.work(command.agent, lane)) > command.issued + slack
        ]

    async def _oldest(self, stream: Stream, subject: str) -> datetime:
        """When the first message that is not finished with was sent; with none, when we looked."""
        looked, sent = self._seen.get(subject, (0.0, None))
        if sent is None or time.monotonic() - looked > self._tick / 2:
            try:
                message = await self._js.get_msg(stream, seq=1, subject=subject, next=True)
                sent = Envelope.decode(message.data or b"").timestamp.astimezone()
            except (NotFoundError, Refusal):
                sent = now()
            self._seen[subject] = time.monotonic(), sent
        return sent
