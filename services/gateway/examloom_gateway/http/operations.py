"""What an operator sees and does, across all owners."""

import asyncio

from nats.js.errors import NotFoundError

from examloom_contracts.agents import Agent
from examloom_contracts.base import Model
from examloom_contracts.dead_letters import DeadLetter
from examloom_contracts.errors import Refusal
from examloom_contracts.replicas import Replica
from examloom_gateway import dead_letters
from examloom_gateway.http.desk import Desk
from examloom_gateway.state import Session
from examloom_runtime.asking import roll_call
from examloom_runtime.bus import Bus
from examloom_runtime.topology import Queue, queues_of


class Depth(Model):
    consumer: str
    waiting: int
    in_hand: int


class AgentStatus(Model):
    agent: Agent
    replicas: tuple[Replica, ...]
    queues: tuple[Depth, ...]


async def agents(desk: Desk) -> list[AgentStatus]:
    desk.require_operator()
    replicas = await roll_call(desk.bus.nats)
    return [
        AgentStatus(
            agent=agent,
            replicas=tuple(replica for replica in replicas if replica.agent is agent),
            # The gateway's further queues are its clock.
            queues=tuple(await asyncio.gather(*(_depth(desk.bus, queue) for queue in queues_of(agent)[:2]))),
        )
        for agent in Agent
    ]


async def _depth(bus: Bus, queue: Queue) -> Depth:
    try:
        info = await bus.js.consumer_info(queue.stream, queue.consumer)
    except NotFoundError:
        # No such agent has ever run, and its jobs are waiting all the same.
        counts = (await bus.js.stream_info(queue.stream, subjects_filter=queue.subject)).state.subjects or {}
        return Depth(consumer=queue.consumer, waiting=sum(counts.values()), in_hand=0)
    return Depth(consumer=queue.consumer, waiting=info.num_pending or 0, in_hand=info.num_ack_pending or 0)


async def replay(desk: Desk, number: int) -> Session:
    letter = await _letter(desk, number)
    request = await dead_letters.request_behind(desk.bus.js, number, letter)
    session = await Desk(desk.office, desk.holder, letter.owner).submit(request)
    await dead_letters.discard(desk.bus.js, number)
    return session


async def discard(desk: Desk, number: int) -> None:
    await _letter(desk, number)
    await dead_letters.discard(desk.bus.js, number)


async def _letter(desk: Desk, number: int) -> DeadLetter:
    desk.require_operator()
    if letter := (await dead_letters.dead_letters(desk.bus.js)).get(number):
        return letter
    raise Refusal("unknown_dead_letter", f"There is no dead letter {number}.")
