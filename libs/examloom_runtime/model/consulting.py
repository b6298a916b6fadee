"""A job that consults a model: its ledger, its sign of life, and the tokens on its result."""

import asyncio
import contextlib
import hashlib
from collections.abc import Awaitable, Callable

from examloom_contracts.errors import Refusal
from examloom_contracts.jobs import Job, JobFailed, Result
from examloom_runtime.model.client import ModelClient
from examloom_runtime.model.ledger import Ledger, Waiting, waiting_key
from examloom_runtime.model.settings import Role, has_model
from examloom_runtime.service import Context
from examloom_runtime.topology import Bucket


async def with_any_model(
    job: Job, context: Context, work: Callable[[ModelClient | None], Awaitable[Result]], role: Role = "writer"
) -> Result:
    """For work that can do without a model."""
    return await (consulting(role, job, context, work) if has_model() else work(None))


async def consulting(
    role: Role, job: Job, context: Context, work: Callable[[ModelClient], Awaitable[Result]]
) -> Result:
    records = await context.records(Bucket.ANSWERS)
    name = hashlib.sha256(job.model_dump_json().encode()).hexdigest()[:16]
    ledger = Ledger(records, context.owner, context.session_id, name)
    client = ModelClient(role, offline=context.settings.offline, ledger=ledger)

    async def show_life() -> None:
        while True:
            await asyncio.sleep(context.settings.tick_seconds / 2)
            # Only then, so that a job that hangs elsewhere still runs into the gateway's time-out.
            if client.waiting:
                with contextlib.suppress(Exception):
                    await records.put(waiting_key(job.agent), Waiting())

    pulse = asyncio.create_task(show_life())
    try:
        result = await work(client)
    except Refusal as refusal:
        result = JobFailed(error=refusal.problem)
    finally:
        pulse.cancel()
    return result.model_copy(update={"tokens": await ledger.job_tokens()})
