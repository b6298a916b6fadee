"""The asking side of queries."""

import asyncio
import contextlib
from typing import TypeVar

import nats.errors
from nats.aio.client import Client
from pydantic import BaseModel

from examloom_contracts import subjects
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Problem, Refusal
from examloom_contracts.payload import Query
from examloom_contracts.replicas import Replica

M = TypeVar("M", bound=BaseModel)


async def ask(connection: Client, owner: str, query: Query, reply: type[M], timeout: float = 60) -> M:
    subject, body = subjects.query(owner, query.message_type), Envelope.around(query).encode()
    try:
        message = await connection.request(subject, body, timeout=timeout)
    except nats.errors.Error:
        raise Refusal(
            "agent_missing",
            f"No {query.agent} answered. Start one with `examloom agent {query.agent}`.",
            bad_request=False,
        ) from None
    answer = Envelope.model_validate_json(message.data)
    if answer.message_type == "error":
        raise Refusal.of(answer.open(Problem))
    return reply.model_validate(answer.payload)


async def roll_call(connection: Client, seconds: float = 0.5) -> list[Replica]:
    """Every running agent that answers in that time."""
    found = []
    replies = await connection.subscribe(inbox := connection.new_inbox())
    await connection.publish(subjects.ROLL_CALL, b"", reply=inbox)
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            async for message in replies.messages:
                # With nobody listening, the server answers with an empty status.
                if message.data:
                    found.append(Envelope.decode(message.data).open(Replica))
    await replies.unsubscribe()
    return found
