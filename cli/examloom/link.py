"""The client's connection: to the configured broker, or to the workspace's embedded system."""

import asyncio
import contextlib
import os
import sys
from collections.abc import Callable, Collection
from typing import Any, TypeVar

import nats
from nats.aio.client import Client as Nats
from nats.js import JetStreamContext
from pydantic import BaseModel, SecretStr

from examloom import system
from examloom.embedded.home import START_SUBJECT, Home, shared_settings
from examloom.embedded.lease import Lease
from examloom.workspace.folder import Workspace
from examloom_contracts import subjects
from examloom_contracts.agents import Agent
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Refusal
from examloom_contracts.payload import Query
from examloom_runtime import connection, topology
from examloom_runtime.asking import ask
from examloom_runtime.files import Files
from examloom_runtime.settings import Settings
from examloom_runtime.stores import Stores

M = TypeVar("M", bound=BaseModel)

_CONNECT_SECONDS = 10
_CONNECT_TRIES = 4
_PUBLISH_TRIES = 20


class Link:
    nats: Nats
    js: JetStreamContext
    files: Files
    reached: Settings
    """The settings with the address and the credentials that were used."""

    def __init__(self, workspace: Workspace, settings: Settings, notify: Callable[[str], None]) -> None:
        self.workspace, self.settings, self._notify = workspace, settings, notify
        self._lease = None if settings.nats_url else Lease(Home(workspace.private), settings.offline)
        self._running: set[Agent] = set()
        self._connected = False
        self._opening = asyncio.Lock()

    @property
    def embedded(self) -> bool:
        return self._lease is not None

    async def open(self, agents: Collection[Agent] = ()) -> None:
        """Connects, and in the embedded system starts those agents."""
        async with self._opening:
            new = [agent for agent in agents if agent not in self._running]
            if self._lease and Agent.RENDERER in new:
                system.require(system.TYPESETTING)
            if not self._connected:
                await self._connect(await self._join(self._lease, new) if self._lease else self.settings)
            if self._lease and new:
                try:
                    await self.nats.request(START_SUBJECT, " ".join(new).encode(), timeout=120)
                except nats.errors.Error:
                    raise self._lease.lost() from None
            self._running.update(new)

    async def close(self) -> None:
        try:
            if self._connected:
                self._connected = False
                with contextlib.suppress(Exception):
                    await self.nats.close()
        finally:
            self._running.clear()
            if self._lease:
                await self._lease.release()

    def ensure_served(self) -> None:
        if self._lease:
            self.workspace.require_room()
            if not self._lease.is_served():
                raise self._lease.lost()

    async def submit(self, request: Envelope, tries: int = _PUBLISH_TRIES, owner: str | None = None) -> None:
        """Returns once the request is accepted. Sending it twice is safe."""
        for attempt in range(tries):
            try:
                await self.js.publish(
                    subjects.requests(owner or self.settings.owner),
                    request.encode(),
                    headers=_callers_trace(),
                )
            except nats.errors.MaxPayloadError:
                raise Refusal("message_too_large", "The request is over 1 MiB. Send a shorter one.") from None
            except nats.errors.Error as error:
                if connection.is_storage_full(error):
                    raise connection.storage_full() from None
                self.ensure_served()
                await connection.pause(attempt)
            else:
                return
        raise self.unreachable("it did not accept the request")

    async def query(self, payload: Query, reply: type[M], timeout: float = 60) -> M:
        try:
            return await ask(self.nats, self.settings.owner, payload, reply, timeout)
        except Refusal:
            self.ensure_served()
            raise

    def unreachable(self, cause: str) -> Refusal:
        if self._lease:
            return self._lease.lost()
        return Refusal(
            "broker_unreachable",
            f"The broker at {connection.addresses(self.settings)} can't be used: {cause}. Check "
            "EXAMLOOM_NATS_URL and the credentials, or unset it to use the embedded system.",
            bad_request=False,
        )

    async def _join(self, lease: Lease, agents: list[Agent]) -> Settings:
        self.workspace.prepare()
        self.workspace.require_room()
        await lease.take(agents)
        address = await lease.address(agents)
        for name, value in shared_settings(self.settings.offline).items():
            if address.settings.get(name, "") != value:
                self._notify(
                    f"Another command started this workspace's agents with a different {name}, and theirs "
                    "applies. Let it end, or use another workspace."
                )
        own = {"nats_url": address.url, "nats_token": SecretStr(address.token)}
        return self.settings.without_broker().model_copy(update=own)

    async def _connect(self, settings: Settings) -> None:
        faults: list[Exception] = []
        limit = asyncio.timeout(_CONNECT_SECONDS)

        async def note(error: Exception) -> None:
            faults.append(error)
            if len(faults) == _CONNECT_TRIES * len(connection.servers(settings)) and not self._connected:
                limit.reschedule(0)
            del faults[100:]

        self.nats = Nats()
        try:
            options: dict[str, Any] = {
                **connection.credentials(settings),
                **connection.PATIENCE,
                "name": "examloom-client",
                "error_cb": note,
            }
            async with limit:
                await self.nats.connect(connection.servers(settings), **options)
            self._connected = True
            self.js = self.nats.jetstream()
            if not self._lease:
                await topology.provision(self.js, settings)
        except (TimeoutError, ValueError, nats.errors.Error) as error:
            raise self.unreachable(str(faults[0] if faults else error) or "it does not answer") from None
        self.reached = settings
        self.files = Files(Stores(self.js), settings.owner)


def _callers_trace() -> dict[str, str] | None:
    """The current span of a program that uses OpenTelemetry, else the TRACEPARENT of a shell."""
    headers = {"traceparent": parent} if (parent := os.environ.get("TRACEPARENT", "").strip()) else {}
    if "opentelemetry.trace" in sys.modules:
        from opentelemetry import propagate

        propagate.inject(headers)
    return headers or None
