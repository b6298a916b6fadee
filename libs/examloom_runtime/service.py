"""What a service declares: its jobs, its queries and its hooks."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, ParamSpec, TypeVar

from pydantic import BaseModel

from examloom_contracts.agents import Agent
from examloom_contracts.jobs import Job, Result
from examloom_contracts.payload import Payload
from examloom_runtime.bus import Bus
from examloom_runtime.files import SHARED, Files
from examloom_runtime.records import Records
from examloom_runtime.settings import Settings
from examloom_runtime.topology import Bucket
from examloom_runtime.worker import Duty

P = ParamSpec("P")
T = TypeVar("T")
J = TypeVar("J", bound=Job)
Q = TypeVar("Q", bound=Payload)


@dataclass(frozen=True)
class Context:
    """The stores and settings, as seen from one job or query."""

    bus: Bus
    owner: str
    session_id: str = ""

    @property
    def settings(self) -> Settings:
        return self.bus.settings

    @property
    def files(self) -> Files:
        return Files(self.bus.stores, self.owner)

    @property
    def shared(self) -> Files:
        return Files(self.bus.stores, SHARED)

    async def records(self, bucket: Bucket) -> Records:
        return await self.bus.stores.records(bucket)

    async def compute(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs CPU work in a thread, so that heartbeats and queries go on."""
        return await asyncio.to_thread(work, *args, **kwargs)


JobHandler = Callable[[J, Context], Awaitable[Result]]
QueryHandler = Callable[[Q, Context], Awaitable[BaseModel]]
Hook = Callable[[Settings], Awaitable[None]]
Duties = Callable[[Bus], Awaitable[list[Duty]]]
Door = Callable[[Bus], AbstractAsyncContextManager[object]]


class Service:
    def __init__(self, agent: Agent, concurrency: int | Callable[[Settings], int] = 2) -> None:
        self.agent = agent
        self._concurrency = concurrency
        self.jobs: dict[str, tuple[type[Job], JobHandler[Any]]] = {}
        self.queries: dict[str, tuple[type[Payload], QueryHandler[Any]]] = {}
        self.start_hooks: list[Hook] = []
        self.stop_hooks: list[Hook] = []
        self.doors: list[Door] = []
        self.own_duties: Duties | None = None

    def concurrency(self, settings: Settings) -> int:
        return self._concurrency if isinstance(self._concurrency, int) else self._concurrency(settings)

    def job(self, model: type[J]) -> Callable[[JobHandler[J]], JobHandler[J]]:
        """A Refusal from the handler fails the session. Any other exception is tried again."""

        def register(handler: JobHandler[J]) -> JobHandler[J]:
            self.jobs[model.message_type] = model, handler
            return handler

        return register

    def query(self, model: type[Q]) -> Callable[[QueryHandler[Q]], QueryHandler[Q]]:
        def register(handler: QueryHandler[Q]) -> QueryHandler[Q]:
            self.queries[model.message_type] = model, handler
            return handler

        return register

    def on_start(self, hook: Hook) -> Hook:
        """Runs before the broker is reached. It should start slow things, not wait for them."""
        self.start_hooks.append(hook)
        return hook

    def on_stop(self, hook: Hook) -> Hook:
        """Runs after the work in hand is finished."""
        self.stop_hooks.append(hook)
        return hook

    def door(self, opened: Door) -> Door:
        """Something that stays open while the agent runs, such as an HTTP server."""
        self.doors.append(opened)
        return opened

    def duties(self, make: Duties) -> Duties:
        """For the gateway, which reads other queues than the lanes of work."""
        self.own_duties = make
        return make
