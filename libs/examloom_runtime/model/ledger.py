"""What a session's models have answered and cost, so that a job that comes again does not pay twice."""

import asyncio
from typing import Literal

from examloom_contracts.agents import Agent
from examloom_contracts.base import Model
from examloom_contracts.jobs import Tokens
from examloom_runtime.records import Conflict, Records


class Answer(Model):
    format_version: Literal[1] = 1
    text: str
    ending: Literal["whole", "cut_off", "refused"] = "whole"
    tokens: Tokens = Tokens()


class Spending(Model):
    format_version: Literal[1] = 1
    by_job: dict[str, Tokens] = {}


class Waiting(Model):
    """Written again and again while an agent waits for a model. The gateway takes that as progress."""

    format_version: Literal[1] = 1


def waiting_key(agent: Agent) -> str:
    return f"waiting.{agent}"


class Ledger:
    def __init__(self, records: Records, owner: str, session_id: str, job: str) -> None:
        self._records, self._session, self._job = records, f"{owner}.{session_id}", job
        self._counting = asyncio.Lock()

    async def answer(self, digest: str) -> Answer | None:
        found = await self._records.get(f"{self._session}.{digest}", Answer)
        return found.value if found else None

    async def keep(self, digest: str, answer: Answer) -> None:
        await self._records.put(f"{self._session}.{digest}", answer)
        key = f"{self._session}.spending"
        async with self._counting:
            while True:
                known = await self._records.get(key, Spending)
                by_job = known.value.by_job if known else {}
                more = Spending(by_job=by_job | {self._job: by_job.get(self._job, Tokens()) + answer.tokens})
                try:
                    await self._records.update(key, more, known.revision if known else 0)
                except Conflict:
                    continue
                return

    async def session_tokens(self) -> Tokens:
        return sum((await self._spending()).values(), Tokens())

    async def job_tokens(self) -> Tokens | None:
        """Over all its deliveries."""
        return (await self._spending()).get(self._job)

    async def _spending(self) -> dict[str, Tokens]:
        known = await self._records.get(f"{self._session}.spending", Spending)
        return known.value.by_job if known else {}
