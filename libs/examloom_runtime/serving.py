"""Running one agent as a process, until it is told to stop."""

import asyncio
from contextlib import AsyncExitStack

from examloom_runtime import telemetry
from examloom_runtime.host import Host, stop_signal
from examloom_runtime.service import Service
from examloom_runtime.settings import Settings


async def serve(service: Service, settings: Settings) -> None:
    name = f"examloom-{service.agent}"
    telemetry.configure(name, settings)
    stop, host = asyncio.create_task(stop_signal().wait()), Host(settings, name)
    async with AsyncExitStack() as stack:
        # First up and last down, so that the probes answer while the broker is awaited and work is finished.
        if settings.metrics_port is not None:
            from examloom_runtime.probes import serving_probes

            probes = serving_probes(host, [service.agent], settings.metrics_host, settings.metrics_port)
            await stack.enter_async_context(probes)
        await stack.enter_async_context(host)
        start = asyncio.create_task(host.start([service]))
        await asyncio.wait([start, stop], return_when=asyncio.FIRST_COMPLETED)
        if start.done():
            start.result()
        await stop
        start.cancel()
