"""The clock: a reminder for each session comes back until the session has ended, and another retires it."""

import time
from datetime import datetime, timedelta

from nats.js.errors import NotFoundError

from examloom_contracts.agents import Agent
from examloom_contracts.base import now
from examloom_contracts.envelope import Envelope
from examloom_gateway.happenings import Pulse, Ticked
from examloom_gateway.losses import Losses
from examloom_gateway.sessions import Sessions
from examloom_gateway.state import Session
from examloom_runtime.bus import Bus
from examloom_runtime.lanes import Delivery
from examloom_runtime.model.ledger import Waiting, waiting_key
from examloom_runtime.topology import Bucket, queues_of
from examloom_runtime.worker import Later


class Pulses:
    """Reads from an agent's consumers whether it is getting anywhere."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._seen: dict[Agent, tuple[float, object, Pulse]] = {}

    async def of(self, agent: Agent) -> Pulse:
        tick, clock = self._bus.settings.tick_seconds, time.monotonic()
        looked, mark, pulse = self._seen.get(agent, (0.0, None, None))
        if pulse and clock - looked < tick / 2:
            return pulse
        new_mark, running = await self._look(agent)
        # Time in which this replica was not watching, as in a broker's outage, is not held against the agent.
        stalled = pulse is not None and new_mark == mark and clock - looked < 4 * tick + 5
        fresh = Pulse(pulse.last_progress if pulse and stalled else now(), running)
        self._seen[agent] = clock, new_mark, fresh
        return fresh

    async def _look(self, agent: Agent) -> tuple[object, bool]:
        try:
            infos = [
                await self._bus.js.consumer_info(queue.stream, queue.consumer) for queue in queues_of(agent)
            ]
        except NotFoundError:
            return None, False
        mark = [(info.delivered and info.delivered.consumer_seq, info.num_ack_pending) for info in infos]
        # A job that waits for a slow model holds its message for long, but is not stuck.
        waiting = await (await self._bus.stores.records(Bucket.ANSWERS)).get(waiting_key(agent), Waiting)
        return (mark, waiting and waiting.revision), any(
            info.num_waiting or info.num_ack_pending for info in infos
        )


class Sweeper:
    def __init__(self, bus: Bus, sessions: Sessions) -> None:
        self._settings, self._sessions, self._pulses = bus.settings, sessions, Pulses(bus)
        self._losses = Losses(bus)

    async def tick(self, delivery: Delivery) -> None:
        if delivery.tries == 1:
            raise Later(self._settings.tick_seconds)
        reminder = Envelope.decode(delivery.body)

        async def ticked(session: Session) -> Ticked:
            agents = {command.agent for command in session.pending.values()}
            return Ticked(now(), {agent: await self._pulses.of(agent) for agent in agents})

        session = await self._sessions.apply(str(reminder.owner), str(reminder.session_id), ticked)
        if session and not session.outcome:
            await self._sessions.send_again(session, await self._losses.of(session))
            raise Later(self._settings.tick_seconds)

    async def retire(self, delivery: Delivery) -> None:
        reminder = Envelope.decode(delivery.body)
        session = await self._sessions.load(str(reminder.owner), str(reminder.session_id))
        if session and session.ended:
            if (left := self._time_left(session.ended)) > 0:
                # Looking again within the hour lets a shortened retention take effect.
                raise Later(min(left, 3600))
            await self._sessions.records.erase(session.key)

    def _time_left(self, ended: datetime) -> float:
        return (ended + timedelta(seconds=self._settings.retention_seconds) - now()).total_seconds()
