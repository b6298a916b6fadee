"""Messages that a queue holds but its consumer has skipped, as a 2.9 cluster can after a crash."""

import structlog
from nats.js import JetStreamContext
from nats.js.api import ConsumerInfo
from nats.js.errors import NotFoundError

from examloom_runtime.topology import Queue

log = structlog.get_logger()


class Strays:
    def __init__(self, js: JetStreamContext, queue: Queue) -> None:
        self._js, self._queue = js, queue
        self._suspect: int | None = None

    @property
    def has_suspect(self) -> bool:
        return self._suspect is not None

    async def requeue(self, consumer: ConsumerInfo) -> None:
        """Moves the first one to the end of the queue, the second time that it is seen."""
        # A message that was acknowledged a moment ago may just not be deleted yet.
        suspect, self._suspect = self._suspect, None
        if consumer.num_ack_pending or not consumer.delivered:
            return
        stream = self._queue.stream
        try:
            first = await self._js.get_msg(stream, seq=1, subject=self._queue.subject, next=True)
        except NotFoundError:
            return
        if not first.seq or first.seq > consumer.delivered.stream_seq:
            return
        self._suspect = first.seq
        if first.seq == suspect:
            log.warning("message_skipped", consumer=self._queue.consumer)
            headers = {name: value for name, value in (first.headers or {}).items() if name[:5] != "Nats-"}
            await self._js.publish(str(first.subject), first.data or b"", stream=stream, headers=headers)
            await self._js.delete_msg(stream, first.seq)
