"""The streams, consumers and buckets of an installation."""

import asyncio
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass
from enum import StrEnum

from nats.js import JetStreamContext, api
from nats.js.errors import APIError

from examloom_contracts import subjects
from examloom_contracts.agents import Agent
from examloom_contracts.files import Shelf
from examloom_runtime.settings import Settings

_NAME_IN_USE = 10058
# Deduplication by header spans the stream, so one owner's Nats-Msg-Id could swallow another's request.
# It can't be turned off.
_SHORTEST_WINDOW = 0.1


class Stream(StrEnum):
    REQUESTS = "EXAMLOOM_REQUESTS"
    WORK = "EXAMLOOM_WORK"
    RESULTS = "EXAMLOOM_RESULTS"
    CLOCK = "EXAMLOOM_CLOCK"
    EVENTS = "EXAMLOOM_EVENTS"
    DEAD = "EXAMLOOM_DEAD"


class Bucket(StrEnum):
    SESSIONS = "examloom_sessions"
    TESTS = "examloom_tests"
    SERIALS = "examloom_serials"
    CURRICULA = "examloom_curricula"
    STANDARDS = "examloom_standards"
    BANKS = "examloom_banks"
    TOKENS = "examloom_tokens"
    ANSWERS = "examloom_answers"


SHELVES: dict[Shelf, str] = {"working": "examloom_working", "finished": "examloom_finished"}


@dataclass(frozen=True)
class Queue:
    """A durable pull consumer."""

    stream: Stream
    consumer: str
    subject: str
    max_in_hand: int = -1


REQUESTS = Queue(Stream.REQUESTS, "gateway-requests", subjects.requests("*"))
RESULTS = Queue(Stream.RESULTS, "gateway-results", subjects.RESULTS)
TICKS = Queue(Stream.CLOCK, "gateway-ticks", subjects.TICKS)
# Sessions retire in the order in which they ended, so only the oldest needs watching.
RETIREMENTS = Queue(Stream.CLOCK, "gateway-retirements", subjects.RETIREMENTS, max_in_hand=1)


def work_queue(agent: Agent, lane: subjects.Lane) -> Queue:
    return Queue(Stream.WORK, f"{agent}-{lane}", subjects.work(agent, lane))


def queues_of(agent: Agent) -> tuple[Queue, ...]:
    """For a worker, its fast lane and then its normal one."""
    if agent is Agent.GATEWAY:
        return REQUESTS, RESULTS, TICKS, RETIREMENTS
    return work_queue(agent, "fast"), work_queue(agent, "normal")


def stream_names() -> list[str]:
    """Every stream, those behind the buckets included."""
    return [*Stream, *(f"KV_{name}" for name in Bucket), *(f"OBJ_{name}" for name in SHELVES.values())]


async def provision(js: JetStreamContext, settings: Settings) -> None:
    """Creates what is missing and leaves the rest as it is."""
    replicas, retention = settings.replicas, settings.retention_seconds

    def stream(name: Stream, subject: str, *, queue: bool, max_age: float = 0) -> Awaitable[object]:
        return js.add_stream(
            name=name.value,
            subjects=[subject],
            retention=api.RetentionPolicy.WORK_QUEUE if queue else api.RetentionPolicy.LIMITS,
            # The default policy makes room by dropping messages that were already acknowledged to a sender.
            discard=api.DiscardPolicy.NEW,
            max_age=max_age,
            duplicate_window=_SHORTEST_WINDOW if name is Stream.REQUESTS else min(120, max_age or 120),
            num_replicas=replicas,
        )

    await _unless_present(
        [
            stream(Stream.REQUESTS, subjects.requests("*"), queue=True),
            stream(Stream.WORK, subjects.work("*", "*"), queue=True),
            stream(Stream.RESULTS, subjects.RESULTS, queue=True),
            stream(Stream.CLOCK, f"{subjects.ROOT}.clock.*", queue=True),
            stream(Stream.EVENTS, subjects.events("*", "*", "*"), queue=False, max_age=retention),
            stream(Stream.DEAD, subjects.dead("*"), queue=False),
            *(
                js.create_key_value(
                    bucket=bucket.value,
                    replicas=replicas,
                    ttl=retention if bucket is Bucket.ANSWERS else None,
                )
                for bucket in Bucket
            ),
            js.create_object_store(SHELVES["working"], replicas=replicas, ttl=retention),
            js.create_object_store(SHELVES["finished"], replicas=replicas),
        ]
    )


async def _unless_present(creations: Iterable[Awaitable[object]]) -> None:
    for result in await asyncio.gather(*creations, return_exceptions=True):
        present = isinstance(result, APIError) and result.err_code == _NAME_IN_USE
        if isinstance(result, BaseException) and not present:
            raise result


async def apply_settings(js: JetStreamContext, settings: Settings) -> None:
    """Carries the replica count and the retention to the streams that already exist.

    Only where they are set: one gateway that lacks a variable must not shrink a cluster's streams.
    """
    given = settings.model_fields_set
    expiring = (Stream.EVENTS, f"OBJ_{SHELVES['working']}", f"KV_{Bucket.ANSWERS}")
    for name in stream_names() if given & {"replicas", "retention_days"} else ():
        wanted = config = (await js.stream_info(name)).config
        if "replicas" in given:
            wanted = wanted.evolve(num_replicas=settings.replicas)
        if "retention_days" in given and name in expiring:
            age = settings.retention_seconds
            wanted = wanted.evolve(max_age=age, duplicate_window=min(config.duplicate_window, age))
        if wanted != config:
            await js.update_stream(wanted)


async def provide_consumer(js: JetStreamContext, queue: Queue, settings: Settings) -> None:
    """Creates the consumer, or updates it: subscribing alone would leave an existing one unchanged."""
    await js.add_consumer(
        queue.stream.value,
        durable_name=queue.consumer,
        filter_subject=queue.subject,
        ack_policy=api.AckPolicy.EXPLICIT,
        ack_wait=settings.ack_seconds,
        # Workers count the tries. Past a server's limit a message would stay queued, unreported.
        max_deliver=-1,
        max_ack_pending=queue.max_in_hand,
    )
