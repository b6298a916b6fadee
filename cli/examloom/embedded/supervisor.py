"""The process that runs a workspace's broker and agents for as long as a command holds a lease."""

import asyncio
import fcntl
import gc
import os
import sys
import threading
from pathlib import Path

from nats.aio.msg import Msg
from pydantic import SecretStr

from examloom.agents import load_service
from examloom.embedded.broker import Broker
from examloom.embedded.home import START_SUBJECT, Address, Home, shared_settings
from examloom.locks import open_lock
from examloom.workspace.index import known_test_ids
from examloom_contracts.agents import Agent
from examloom_contracts.errors import Refusal
from examloom_gateway.library import Library
from examloom_runtime import telemetry
from examloom_runtime.host import Host, stop_signal
from examloom_runtime.settings import Settings

# One machine and short-lived: a job that a stop cut short should come back soon at the next start.
_DEFAULTS = {"render_processes": 2, "ack_seconds": 6, "stop_seconds": 3}


def _stop_with_last_lease(home: Home, stop: asyncio.Event) -> None:
    loop = asyncio.get_running_loop()

    def wait() -> None:
        # The lock is kept until we exit, which holds a new command back until the store is free.
        fcntl.flock(open_lock(home.lease), fcntl.LOCK_EX)
        loop.call_soon_threadsafe(stop.set)

    threading.Thread(target=wait, daemon=True).start()


async def _serve(home: Home, broker: Broker, host: Host, agents: list[Agent], fresh: bool) -> None:
    # The renderer's children take longest to get ready, so they start before anything else is imported.
    for agent in sorted(agents, key=lambda agent: agent is not Agent.RENDERER):
        await host.prepare(load_service(agent))
        await asyncio.sleep(0)
    await host.connect()
    if fresh:
        await Library(host.bus.stores).count_on_from(known_test_ids(home.folder.parent))

    async def start(request: Msg) -> None:
        await host.start(load_service(Agent(name)) for name in request.data.decode().split())
        await request.respond(b"")

    await host.start(map(load_service, agents))
    await host.bus.nats.subscribe(START_SUBJECT, cb=start)
    await host.bus.nats.flush()
    # What is loaded by now lives for good, and the collector need not walk it again and again.
    gc.freeze()
    settings = host.bus.settings
    home.announce(
        Address(str(settings.nats_url), broker.token, os.getpid(), shared_settings(settings.offline))
    )
    while broker.running:  # noqa: ASYNC110  # a Popen has nothing to await
        await asyncio.sleep(0.5)
    raise Refusal("broker_failed", "nats-server stopped; the lines above say why.", bad_request=False)


async def supervise(home: Home, presence: int, agents: list[Agent]) -> None:
    stop, given = stop_signal(), Settings.load()
    _stop_with_last_lease(home, stop)
    fresh = not home.store.exists()
    broker = Broker(home, presence)
    try:
        own = {name: value for name, value in _DEFAULTS.items() if name not in given.model_fields_set}
        own_broker = {"nats_url": await broker.url(), "nats_token": SecretStr(broker.token), "replicas": 1}
        settings = given.without_broker().model_copy(update=own | own_broker)
        telemetry.configure("examloom", settings)
        async with Host(settings, "examloom-embedded", doors=False) as host:
            serving = asyncio.create_task(_serve(home, broker, host, agents, fresh))
            await asyncio.wait(
                [serving, asyncio.create_task(stop.wait())], return_when=asyncio.FIRST_COMPLETED
            )
            home.withdraw()
            if not serving.cancel():
                serving.result()
    finally:
        broker.stop()


def main() -> None:
    folder, presence, *names = sys.argv[1:]
    os.set_inheritable(int(presence), False)
    status = 0
    try:
        # Not `asyncio.run`, which would wait for a job's thread that is no longer wanted.
        work = supervise(Home(Path(folder)), int(presence), [Agent(name) for name in names])
        asyncio.new_event_loop().run_until_complete(work)
    except (Refusal, OSError) as error:
        print(error, file=sys.stderr)
        status = 1
    telemetry.flush()
    sys.stderr.flush()
    os._exit(status)
