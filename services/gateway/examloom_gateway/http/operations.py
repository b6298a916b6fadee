"""What an operator sees and does, across all owners."""

from examloom_contracts.agents import Agent
from examloom_contracts.base import Model
from examloom_contracts.dead_letters import DeadLetter
from examloom_contracts.errors import Refusal
from examloom_contracts.replicas import Replica
from examloom_gateway import dead_letters
from examloom_gateway.http.desk import Desk
from examloom_gateway.state import Session
from examloom_runtime.asking import roll_call
from examloom_runtime.queues import Depth, depths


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
            queues=await depths(desk.bus.js, agent),
        )
        for agent in Agent
    ]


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
