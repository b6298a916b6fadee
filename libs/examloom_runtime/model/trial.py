"""Tries the configured models with one small question."""

import time
from collections.abc import AsyncIterator

from pydantic import Field

from examloom_contracts.errors import Refusal
from examloom_runtime.model.client import ModelClient, Shape


class Greeting(Shape):
    greeting: str = Field(max_length=60)


async def trials(*, offline: bool) -> AsyncIterator[tuple[str, bool, str]]:
    """For each different model: what it is called, whether it works, and the details."""
    try:
        writer, reviewer = ModelClient("writer", offline=offline), ModelClient("reviewer", offline=offline)
    except Refusal as refusal:
        yield "model", False, refusal.problem.message
        return
    yield "model", *await _tried(writer)
    if reviewer.endpoint != writer.endpoint:
        yield "review model", *await _tried(reviewer)


async def _tried(client: ModelClient) -> tuple[bool, str]:
    client.settings = client.settings.model_copy(update={"model_tries": 1})
    started = time.monotonic()
    try:
        await client.ask("Greet the person in a few words.", {"person": "a teacher"}, Greeting, str)
    except Refusal as refusal:
        return False, refusal.problem.message
    return True, f"{client.endpoint.name} at {client.endpoint.host}, {time.monotonic() - started:.1f} s"
