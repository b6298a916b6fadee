"""The gateway's wiring."""

import base64
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from examloom_contracts.agents import Agent
from examloom_contracts.errors import Refusal
from examloom_contracts.library import TestPage, TestsQuery
from examloom_contracts.sessions import (
    CHUNK_BYTES,
    FileChunk,
    FileQuery,
    SessionList,
    SessionQuery,
    SessionsQuery,
    SessionView,
)
from examloom_gateway import measures, views
from examloom_gateway.catalogue import catalogue_of
from examloom_gateway.http.settings import HttpSettings
from examloom_gateway.intake import Intake
from examloom_gateway.library import Library
from examloom_gateway.results import Results
from examloom_gateway.sessions import Sessions
from examloom_gateway.state import Session, session_key
from examloom_gateway.sweeper import Sweeper
from examloom_runtime import connection, topology
from examloom_runtime.bus import Bus, patiently
from examloom_runtime.service import Context, Service
from examloom_runtime.topology import Bucket
from examloom_runtime.worker import Duty

service = Service(Agent.GATEWAY)


@service.duties
async def orchestrate(bus: Bus) -> list[Duty]:
    await patiently(lambda: topology.apply_settings(bus.js, bus.settings))
    measures.start_at_zero()
    library = Library(bus.stores)
    sessions = Sessions(bus, await patiently(lambda: bus.stores.records(Bucket.SESSIONS)), library)
    intake, results, sweeper = Intake(sessions, library), Results(sessions, library), Sweeper(bus, sessions)
    return [
        Duty([topology.REQUESTS], intake.receive, intake.reject, concurrency=8),
        Duty([topology.RESULTS], results.receive, results.reject, concurrency=8),
        Duty([topology.TICKS], sweeper.tick, None, concurrency=2),
        Duty([topology.RETIREMENTS], sweeper.retire, None),
    ]


@service.door
@asynccontextmanager
async def http_server(bus: Bus) -> AsyncIterator[None]:
    settings = HttpSettings.load()
    if settings.port is None:
        yield
        return
    from examloom_gateway.server import listening

    async with listening(bus, settings):
        yield


@service.query(SessionQuery)
async def show_session(query: SessionQuery, context: Context) -> SessionView:
    records = await context.records(Bucket.SESSIONS)
    record = await records.get(session_key(context.owner, query.session_id), Session)
    if record is None:
        raise Refusal(
            "unknown_session", f"There is no session {query.session_id}. `examloom sessions list` shows them."
        )
    await Library(context.bus.stores).add(record.value)
    blocked = context.bus.storage_is_full and not record.value.outcome
    return views.view(record.value, connection.storage_full().problem if blocked else None)


@service.query(SessionsQuery)
async def list_sessions(query: SessionsQuery, context: Context) -> SessionList:
    records = await context.records(Bucket.SESSIONS)
    return SessionList(sessions=await views.latest(records, context.owner, query))


@service.query(TestsQuery)
async def list_tests(query: TestsQuery, context: Context) -> TestPage:
    return await catalogue_of(context.bus).search(context.owner, query)


@service.query(FileQuery)
async def read_file(query: FileQuery, context: Context) -> FileChunk:
    data, end = await context.files.read_named(query.shelf, query.name), query.offset + CHUNK_BYTES
    chunk = base64.b64encode(data[query.offset : end]).decode()
    return FileChunk(data=chunk, size=len(data), next_offset=end if end < len(data) else None)
