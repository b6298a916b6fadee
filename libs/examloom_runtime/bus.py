"""The one wrapper over FastStream."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple, TypeVar

import structlog
from faststream import AckPolicy
from faststream.nats import JStream, NatsBroker, PullSub
from faststream.nats.annotations import NatsMessage
from faststream.nats.security import NatsCredentials, NatsToken
from faststream.security import BaseSecurity, SASLPlaintext
from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.js import JetStreamContext

from examloom_contracts.envelope import Envelope
from examloom_runtime import connection, telemetry, topology
from examloom_runtime.settings import Settings
from examloom_runtime.stores import Stores
from examloom_runtime.topology import Queue, Stream

log = structlog.get_logger()

T = TypeVar("T")

ID_HEADERS = {"session_id": "Examloom-Session", "test_id": "Examloom-Test", "draft_version": "Examloom-Draft"}
"""For spans and logs, which need the ids even where the body can't be read."""
_FULL_SECONDS = 3


class Puller(NamedTuple):
    pull: Callable[[float], Awaitable[Msg | None]]
    """Waits up to that many seconds for one message."""
    stop: Callable[[], Awaitable[None]]


class Bus:
    nats: Client
    js: JetStreamContext
    stores: Stores

    def __init__(self, settings: Settings, name: str) -> None:
        self.settings = settings
        self._last_fault = ""
        self._full_until = 0.0
        self._broker = NatsBroker(
            connection.servers(settings),
            name=name,
            logger=None,
            error_cb=self._report,
            security=_security(connection.credentials(settings)),
            **connection.PATIENCE,
        )

    async def connect(self) -> None:
        """Waits for the broker, however long it takes, and provisions what is missing."""
        self.nats = await self._broker.connect()
        await self._broker.start()
        self.js = self.nats.jetstream()
        self.stores = Stores(self.js)
        await patiently(lambda: topology.provision(self.js, self.settings))

    async def close(self) -> None:
        try:
            await asyncio.wait_for(self.nats.flush(), 2)
        except Exception:
            log.warning("closed_without_broker")
        await self.nats.close()

    async def publish(
        self,
        subject: str,
        envelope: Envelope,
        stream: Stream,
        *,
        once: bool = True,
        sending: str = "",
        ids: Mapping[str, object] | None = None,
    ) -> None:
        """Returns when the stream has stored the message.

        With `once`, a prompt repeat is dropped, unless it names another `sending`.
        """
        known = {"session_id": envelope.session_id, **(ids or {})}
        headers = telemetry.trace_headers() | {
            ID_HEADERS[name]: str(id_) for name, id_ in known.items() if id_
        }
        if once:
            headers["Nats-Msg-Id"] = f"{envelope.owner}/{envelope.message_id}/{sending}"
        # Without `stream`, FastStream would not wait for the acknowledgement.
        await self._broker.publish(
            envelope.encode(), subject, headers=headers, stream=stream.value, timeout=5
        )

    async def open_queue(self, queue: Queue) -> Puller:
        await patiently(lambda: topology.provide_consumer(self.js, queue, self.settings))
        # No handler: FastStream's own loop holds messages without heartbeats and knows no priorities.
        subscriber = self._broker.subscriber(
            queue.subject,
            # A bare name would redeclare the stream and reset its configuration.
            stream=JStream(queue.stream.value, declare=False),
            durable=queue.consumer,
            pull_sub=PullSub(batch_size=1),
            # The default policy deletes a job on any exception.
            ack_policy=AckPolicy.MANUAL,
        )
        await subscriber.start()

        async def pull(timeout: float) -> Msg | None:
            message = await subscriber.get_one(timeout=timeout)
            return message.raw_message if message else None

        return Puller(pull, subscriber.stop)

    async def answer(self, subject: str, group: str, handler: Callable[[Msg], None]) -> None:
        """Hands each request on the subject to one replica of the group. The handler replies by itself."""

        async def keep_bytes(message: Any) -> bytes:
            return bytes(message.body)

        subscriber = self._broker.subscriber(subject, queue=group, no_reply=True, decoder=keep_bytes)

        @subscriber
        async def receive(message: NatsMessage) -> None:
            handler(message.raw_message)

        await subscriber.start()

    def note_outage(self, error: Exception) -> None:
        if connection.is_storage_full(error):
            self._full_until = time.monotonic() + _FULL_SECONDS

    @property
    def storage_is_full(self) -> bool:
        return time.monotonic() < self._full_until

    async def _report(self, error: Exception) -> None:
        fault = str(error) or type(error).__name__
        if fault != self._last_fault:
            self._last_fault = fault
            log.warning("broker_fault", broker=connection.addresses(self.settings), fault=fault)


def _security(given: dict[str, Any]) -> BaseSecurity:
    tls = given.get("tls")
    if "user_credentials" in given:
        return NatsCredentials(given["user_credentials"], ssl_context=tls)
    if "user" in given:
        return SASLPlaintext(given["user"], given.get("password", ""), ssl_context=tls)
    return NatsToken(given["token"], ssl_context=tls) if "token" in given else BaseSecurity(tls)


async def patiently(
    action: Callable[[], Awaitable[T]], on_outage: Callable[[Exception], None] | None = None
) -> T:
    """Repeats an action for as long as the broker's outage lasts."""
    attempt = 0
    while True:
        try:
            return await action()
        except Exception as error:
            if not connection.is_outage(error):
                raise
            if on_outage:
                on_outage(error)
            if not attempt:
                log.warning("waiting_for_broker", fault=str(error) or type(error).__name__)
            await connection.pause(attempt)
            attempt += 1
