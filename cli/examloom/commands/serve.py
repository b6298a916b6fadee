"""`examloom serve`."""

import asyncio
import contextlib
from pathlib import Path
from typing import Annotated

import typer

from examloom.agents import load_service
from examloom.client import Client
from examloom.console import WorkspaceOption, run, say
from examloom_contracts.agents import Agent
from examloom_gateway.http.settings import HttpSettings

app = typer.Typer()

_DEFAULT_PORT = 8000


@app.command()
def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Default 8000; 0 picks a free one.")
    ] = None,
    host: Annotated[str | None, typer.Option(help="Default 127.0.0.1. Any other needs tokens.")] = None,
    workspace: WorkspaceOption = None,
) -> None:
    """Run all agents, the HTTP API and the web app, until Ctrl-C."""
    run(_serve(workspace, host, port))


async def _serve(workspace: Path | None, host: str | None, port: int | None) -> None:
    from examloom_gateway.server import listening
    from examloom_runtime import telemetry
    from examloom_runtime.host import Host, stop_signal

    given, stop = HttpSettings.load(), stop_signal()
    chosen = next(one for one in (port, given.port, _DEFAULT_PORT) if one is not None)
    http = given.model_copy(update={"host": host or given.host, "port": chosen})
    async with Client(workspace, notify=say) as client:
        telemetry.configure("examloom", client.settings)
        # The embedded agents run in the supervisor, where other commands on the workspace share them.
        await client.open(*Agent)
        async with Host(client.link.reached, "examloom-serve", doors=False) as here:
            await here.start([] if client.link.embedded else map(load_service, Agent))
            async with listening(here.bus, http) as address:
                print(
                    f"Examloom is at {address}/ and its API at {address}/api/v1. Ctrl-C stops it.", flush=True
                )
                while not stop.is_set():
                    client.link.ensure_served()
                    with contextlib.suppress(TimeoutError):
                        await asyncio.wait_for(stop.wait(), 2)
