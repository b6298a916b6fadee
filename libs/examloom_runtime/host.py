"""Running one or more services in a process, over one connection."""

import asyncio
import os
import signal
import socket
from collections.abc import Iterable
from contextlib import AsyncExitStack
from types import TracebackType
from typing import Self

import structlog
from nats.aio.msg import Msg

from examloom_contracts import subjects
from examloom_contracts.agents import Agent
from examloom_contracts.base import now
from examloom_contracts.envelope import Envelope
from examloom_contracts.replicas import Replica
from examloom_runtime.bus import Bus
from examloom_runtime.jobs import job_duty
from examloom_runtime.queries import QueryDesk
from examloom_runtime.service import Service
from examloom_runtime.settings import Settings
from examloom_runtime.worker import Worker

log = structlog.get_logger()


class Host:
    def __init__(self, settings: Settings, name: str, *, doors: bool = True) -> None:
        """Without `doors`, the services open no ports of their own."""
        self._settings, self._opens_doors = settings, doors
        self.bus = Bus(settings, name)
        self._connected = False
        self._prepared: list[Service] = []
        self._started: list[Service] = []
        self._running: list[Worker | QueryDesk] = []
        self._starting = asyncio.Lock()
        self._doors = AsyncExitStack()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._started.clear()
        await self._doors.aclose()
        await asyncio.gather(*(part.stop() for part in self._running))
        for service in self._prepared:
            for hook in service.stop_hooks:
                await hook(self._settings)
        if self._connected:
            await self.bus.close()

    @property
    def agents(self) -> list[Agent]:
        """Those that are taking work."""
        return [service.agent for service in self._started]

    @property
    def is_alive(self) -> bool:
        return all(part.is_alive for part in self._running if isinstance(part, Worker))

    async def prepare(self, service: Service) -> None:
        """Runs the start hooks, which need no broker."""
        if service not in self._prepared:
            self._prepared.append(service)
            for hook in service.start_hooks:
                await hook(self._settings)

    async def connect(self) -> None:
        if not self._connected:
            await self.bus.connect()
            self._connected = True

    async def start(self, services: Iterable[Service]) -> None:
        """Starts those that are not running yet."""
        async with self._starting:
            new = [service for service in services if service not in self._started]
            for service in new:
                await self.prepare(service)
            await self.connect()
            await asyncio.gather(*map(self._start, new))
            await self.bus.nats.flush()

    async def _start(self, service: Service) -> None:
        duties = await service.own_duties(self.bus) if service.own_duties else [job_duty(self.bus, service)]
        parts: list[Worker | QueryDesk] = [Worker(self.bus, service.agent, duty) for duty in duties]
        for part in [*parts, QueryDesk(self.bus, service)]:
            await part.start()
            self._running.append(part)
        for door in service.doors if self._opens_doors else ():
            await self._doors.enter_async_context(door(self.bus))
        await self._answer_roll_call(service.agent)
        self._started.append(service)
        log.info("agent_ready", agent=service.agent)

    async def _answer_roll_call(self, agent: Agent) -> None:
        replica = Replica(agent=agent, host=socket.gethostname(), pid=os.getpid(), started=now())

        async def present(call: Msg) -> None:
            await self.bus.nats.publish(call.reply, Envelope.around(replica, from_agent=agent.role).encode())

        await self.bus.nats.subscribe(subjects.ROLL_CALL, cb=present)


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or SIGINT."""
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop
