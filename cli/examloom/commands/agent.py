"""`examloom agent`."""

from typing import Annotated

import typer

from examloom.agents import load_service
from examloom.console import WorkspaceOption, run
from examloom_contracts.agents import Agent

app = typer.Typer()


@app.command()
def agent(name: Annotated[Agent, typer.Argument(metavar="NAME")], workspace: WorkspaceOption = None) -> None:
    """Run one agent against EXAMLOOM_NATS_URL until SIGTERM or Ctrl-C. It uses no workspace.

    NAME: gateway, fetcher, researcher, designer, validator, analyzer, estimator, formatter or renderer.
    """
    run(_serve(name))


async def _serve(name: Agent) -> None:
    from examloom_runtime.serving import serve
    from examloom_runtime.settings import Settings

    await serve(load_service(name), Settings.load())
