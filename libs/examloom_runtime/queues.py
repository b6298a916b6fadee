"""How much is waiting in a queue."""

from nats.js import JetStreamContext
from nats.js.errors import NotFoundError

from examloom_contracts.agents import Agent
from examloom_contracts.base import Model
from examloom_runtime.topology import Queue, queues_of


class Depth(Model):
    consumer: str
    waiting: int
    in_hand: int


async def depths(js: JetStreamContext, agent: Agent) -> tuple[Depth, ...]:
    # The gateway's further queues are its clock.
    return tuple([await _depth(js, queue) for queue in queues_of(agent)[:2]])


async def _depth(js: JetStreamContext, queue: Queue) -> Depth:
    try:
        info = await js.consumer_info(queue.stream, queue.consumer)
    except NotFoundError:
        # No such agent has ever run, and its jobs are waiting all the same.
        counts = (await js.stream_info(queue.stream, subjects_filter=queue.subject)).state.subjects or {}
        return Depth(consumer=queue.consumer, waiting=sum(counts.values()), in_hand=0)
    return Depth(consumer=queue.consumer, waiting=info.num_pending or 0, in_hand=info.num_ack_pending or 0)
