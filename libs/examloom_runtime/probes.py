"""`/metrics`, `/healthz` and `/readyz` for the agents of one process."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from aiohttp import web
from prometheus_client import generate_latest

from examloom_contracts.agents import Agent
from examloom_contracts.errors import Refusal
from examloom_runtime import metrics
from examloom_runtime.host import Host
from examloom_runtime.queues import depths
from examloom_runtime.topology import queues_of

_BROKER_SECONDS = 2


async def _obstacle(host: Host, agent: Agent) -> str | None:
    if agent not in host.agents:
        return f"the {agent} is starting or stopping"
    if not host.bus.nats.is_connected:
        return "the broker is not connected"
    for queue in queues_of(agent):
        try:
            await asyncio.wait_for(host.bus.js.consumer_info(queue.stream, queue.consumer), _BROKER_SECONDS)
        except Exception:
            return f"the consumer {queue.consumer} is gone"
    return None


async def _measure_queues(host: Host) -> None:
    metrics.QUEUE_DEPTH.clear()
    with contextlib.suppress(Exception):
        async with asyncio.timeout(_BROKER_SECONDS):
            for agent in Agent:
                for depth in await depths(host.bus.js, agent):
                    metrics.QUEUE_DEPTH.labels(agent, depth.consumer).set(depth.waiting)


def _app(host: Host, agents: list[Agent]) -> web.Application:
    async def alive(_: web.Request) -> web.Response:
        # A restart would not bring a broker back, so only a worker that has died counts.
        return (
            web.Response(text="ok\n") if host.is_alive else web.Response(status=503, text="a worker died\n")
        )

    async def obstacles() -> list[str]:
        found = {agent: await _obstacle(host, agent) for agent in agents}
        for agent, obstacle in found.items():
            metrics.READY.labels(agent).set(obstacle is None)
        return list(dict.fromkeys(filter(None, found.values())))

    async def ready(_: web.Request) -> web.Response:
        found = await obstacles()
        return web.Response(status=503 if found else 200, text=f"{'; '.join(found) or 'ok'}\n")

    async def measured(_: web.Request) -> web.Response:
        await obstacles()
        if Agent.GATEWAY in host.agents:
            await _measure_queues(host)
        return web.Response(body=generate_latest(), headers={"Content-Type": "text/plain; version=0.0.4"})

    app = web.Application()
    app.add_routes([web.get("/healthz", alive), web.get("/readyz", ready), web.get("/metrics", measured)])
    return app


@contextlib.asynccontextmanager
async def serving_probes(host: Host, agents: list[Agent], address: str, port: int) -> AsyncIterator[None]:
    runner = web.AppRunner(_app(host, agents), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address, port).start()
        except OSError as error:
            message = f"Can't listen on {address}:{port} ({error.strerror}). Change EXAMLOOM_METRICS_PORT."
            raise Refusal("port_unavailable", message, bad_request=False) from None
        yield
    finally:
        await runner.cleanup()
