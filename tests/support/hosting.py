"""Agents inside the test's own process, on a real broker."""

import asyncio
import json
from contextlib import asynccontextmanager

from examloom.agents import load_service
from examloom_contracts import subjects
from examloom_contracts.agents import Agent
from examloom_contracts.events import ENDINGS
from examloom_runtime.host import Host
from examloom_runtime.service import Service


@asynccontextmanager
async def running(settings, *agents):
    """Each is an Agent, or a Service that stands in for one. With none, all nine run."""
    async with Host(settings, "test") as host:
        await host.start(one if isinstance(one, Service) else load_service(one) for one in agents or Agent)
        yield host


def all_but(*left_out):
    return [agent for agent in Agent if agent not in left_out]


class Publisher:
    """Sends raw requests as an outside system would, and hears the events."""

    def __init__(self, connection, owner="local"):
        self.connection, self.owner, self.events, self._awaited = connection, owner, [], {}

    async def listen(self):
        async def hear(message):
            event = json.loads(message.data)
            self.events.append(event)
            if event["message_type"] in ENDINGS and (waiter := self._awaited.pop(event["session_id"], None)):
                waiter.set_result(event["payload"])

        self._subscription = await self.connection.subscribe(subjects.events(self.owner, "*", "*"), cb=hear)
        return self

    async def stop(self):
        await self._subscription.unsubscribe()

    async def outcome_of(self, message_id, payload):
        waiter = self._awaited[message_id] = asyncio.get_running_loop().create_future()
        await self.send(message_id, payload)
        return await waiter

    async def send(self, message_id, payload, message_type="request_test", headers=None, **fields):
        body = {"message_id": message_id, "message_type": message_type, "payload": payload} | fields
        await self.send_bytes(json.dumps(body).encode(), headers)

    async def send_bytes(self, body, headers=None):
        await self.connection.jetstream().publish(subjects.requests(self.owner), body, headers=headers)

    def heard(self, session_id, kinds=ENDINGS):
        return [
            e for e in self.events if session_id in (None, e["session_id"]) and e["message_type"] in kinds
        ]

    async def endings(self, count):
        """How each of that many sessions ended, in their order. An event may be heard twice."""

        def ended():
            return {event["session_id"]: event["message_type"] for event in self.heard(None)}

        await eventually(lambda: len(ended()) >= count, seconds=240)
        return ended()

    async def wait(self, session_id, kinds=ENDINGS, count=1):
        """The payload of the count-th such event."""
        await eventually(lambda: len(self.heard(session_id, kinds)) >= count)
        return self.heard(session_id, kinds)[count - 1]["payload"]


async def eventually(condition, seconds=120):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110  # the condition is arbitrary, so there is no event to await
            await asyncio.sleep(0.01)
