"""The fault harness: real agent processes on real servers, and a ledger of what was accepted."""

import asyncio
import hashlib
import io
import json
import random
import signal
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field

import pypdf

from examloom import Client
from examloom_contracts.agents import Agent
from examloom_contracts.envelope import Envelope
from examloom_contracts.events import ENDINGS, Outcome
from examloom_contracts.request import TestRequest
from examloom_gateway.library import StoredTest
from examloom_runtime.bus import patiently
from examloom_runtime.settings import Settings
from examloom_runtime.stores import Stores
from examloom_runtime.stream_reading import messages
from examloom_runtime.topology import Bucket, Stream
from tests.support.processes import QUICK, Fleet
from tests.support.servers import NatsServer, cluster_of_three

ACK_SECONDS = 4


@dataclass
class Ledger:
    accepted: list = field(default_factory=list)
    faults: list = field(default_factory=list)
    """Each fault, with how many accepted requests were without an outcome when it struck."""
    statuses: Counter = field(default_factory=Counter)
    violations: list = field(default_factory=list)
    seconds: float = 0


class Trial:
    """Keeps `in_flight` requests open while the faults strike, one after another."""

    def __init__(self, servers, fleet, client, in_flight, seed):
        self.servers, self.fleet, self.client, self.in_flight = servers, fleet, client, in_flight
        self.random, self.ledger, self.ended = random.Random(seed), Ledger(), set()

    async def run(self, patience, only=None):
        started = time.monotonic()

        async def hear(message):
            if message.subject.rpartition(".")[2] in ENDINGS:
                self.ended.add(message.subject.split(".")[4])

        await self.client.link.nats.subscribe("examloom.v1.events.local.*.*", cb=hear)
        faults = [(f"SIGKILL {agent}", lambda agent=agent: self.kill(agent)) for agent in Agent]
        faults += [("pause a worker", self.pause), ("restart the broker", self.restart_brokers)]
        if len(self.servers) > 1:
            faults.append(("take the leader", self.take_leader))
        faults = [fault for fault in faults if only is None or fault[0] in only]
        self.random.shuffle(faults)
        for name, strike in faults:
            await self.top_up()
            self.ledger.faults.append((name, len(self.ledger.accepted) - len(self.ended)))
            await strike()
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            outcomes = await patiently(self.outcomes)
            if outcomes.keys() >= set(self.ledger.accepted):
                break
            await asyncio.sleep(max(1, self.in_flight / 25))
        await self.audit(outcomes)
        self.ledger.seconds = time.monotonic() - started
        return self.ledger

    async def top_up(self, extra=0):
        for _ in range(max(extra, self.in_flight - len(self.ledger.accepted) + len(self.ended))):
            request = TestRequest(**QUICK, seed=self.random.randrange(10**9))
            envelope = Envelope.around(
                request, priority=self.random.choice(["low", "normal", "normal", "high"])
            )
            await self.client.link.submit(envelope, tries=100)
            self.ledger.accepted.append(envelope.message_id)

    async def busy(self, agent):
        """Returns as the agent is being sent something, so that the fault finds it at work."""
        subject = "examloom.v1.results" if agent is Agent.GATEWAY else f"examloom.v1.work.{agent}.*"
        watch = await self.client.link.nats.subscribe(subject)
        await self.top_up(extra=1)
        await watch.next_msg(timeout=240)
        await watch.unsubscribe()
        await asyncio.sleep(self.random.uniform(0, 0.005))

    async def kill(self, agent):
        await self.busy(agent)
        self.fleet[agent].kill()
        await asyncio.to_thread(self.fleet[agent].start().wait_ready)

    async def pause(self):
        """The second designer takes the job over, and then the first wakes up and finishes it too."""
        await self.busy(Agent.DESIGNER)
        self.fleet[Agent.DESIGNER].process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(ACK_SECONDS * 1.5)
        self.fleet[Agent.DESIGNER].process.send_signal(signal.SIGCONT)

    async def restart_brokers(self):
        await self.busy(Agent.GATEWAY)
        for server in self.servers:
            server.kill()
        for server in self.servers:
            await asyncio.to_thread(server.start)
        await patiently(lambda: self.client.link.js.stream_info(Stream.REQUESTS))

    async def take_leader(self):
        info = await patiently(lambda: self.client.link.js.stream_info(f"KV_{Bucket.SESSIONS}"))
        await self.busy(Agent.GATEWAY)
        leader = next(
            (server for server in self.servers if server.name == info.cluster.leader), self.servers[0]
        )
        leader.kill()
        await self.busy(Agent.FORMATTER)
        await asyncio.to_thread(leader.start)

    async def outcomes(self):
        """From the stream, which also has those that were sent while we were disconnected."""
        found = defaultdict(set)
        for ending in ENDINGS:
            async for message in messages(
                self.client.link.js, Stream.EVENTS, f"examloom.v1.events.*.*.{ending}"
            ):
                event = json.loads(message.data)
                found[event["session_id"]].add(json.dumps(event["payload"], sort_keys=True))
        return found

    async def audit(self, outcomes):
        ledger, stores = self.ledger, Stores(self.client.link.js)
        index = await (await stores.records(Bucket.TESTS)).values("local.*", StoredTest)
        entries = Counter(test.entry.session_id for test in index.values())
        for session_id in ledger.accepted:
            if len(outcomes[session_id]) != 1:
                ledger.violations.append(f"{session_id}: {len(outcomes[session_id])} outcomes")
                continue
            outcome = Outcome.model_validate_json(*outcomes[session_id])
            ledger.statuses[outcome.status] += 1
            if outcome.status != "completed":
                ledger.violations.append(f"{session_id}: {outcome.status}, {outcome.error}")
            elif entries[session_id] != 1:
                ledger.violations.append(f"{session_id}: {entries[session_id]} index entries")
            for role, file in outcome.files.items():
                data = await patiently(lambda file=file: stores.get(file.shelf, file.name)) or b""
                whole = hashlib.sha256(data).hexdigest() == file.sha256
                if not whole or (role.startswith("pdf") and not pypdf.PdfReader(io.BytesIO(data)).pages):
                    ledger.violations.append(f"{session_id}: {role} is not whole")


async def run_trial(folder, in_flight, nodes, seed, patience, only=None):
    servers = cluster_of_three(folder) if nodes == 3 else [NatsServer(folder)]
    url = ",".join(server.url for server in servers)
    env = {"EXAMLOOM_REPLICAS": str(nodes), "EXAMLOOM_ACK_SECONDS": str(ACK_SECONDS), "EXAMLOOM_OFFLINE": "1"}
    with ExitStack() as stack:
        for server in servers:
            stack.enter_context(server)
        fleet = stack.enter_context(Fleet(folder, url, env, [*Agent, Agent.DESIGNER, Agent.GATEWAY]))
        async with Client(folder / "workspace", settings=Settings(nats_url=url, replicas=nodes)) as client:
            await client.open()
            return await Trial(servers, fleet, client, in_flight, seed).run(patience, only)
