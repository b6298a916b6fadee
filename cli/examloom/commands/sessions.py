"""`examloom sessions`."""

from pathlib import Path
from typing import Annotated

import typer

from examloom.client import Client
from examloom.console import JsonOption, WorkspaceOption, print_json, run, say
from examloom.created import Created
from examloom.progress import show_created, show_step
from examloom_contracts.errors import Refusal
from examloom_contracts.sessions import SessionList, SessionView

app = typer.Typer(help="List, show, cancel and retry sessions.")

SessionId = Annotated[str, typer.Argument(metavar="SESSION_ID")]


@app.command("list")
def list_sessions(
    status: Annotated[
        str | None, typer.Option(help="running, completed, needs_review, failed or cancelled.")
    ] = None,
    limit: int = 20,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """The newest sessions of EXAMLOOM_OWNER."""

    async def ask() -> SessionList:
        async with Client(workspace) as client:
            return await client.sessions(status=status, limit=limit)

    sessions = run(ask(), as_json).sessions
    if as_json:
        print_json(sessions)
    elif not sessions:
        say("There are no such sessions.")
    else:
        for one in sessions:
            waiting = f"waiting for {', '.join(one.waiting_for)}" if one.waiting_for else ""
            columns = f"{one.created:%Y-%m-%d %H:%M:%S}  {one.kind:<6}  {one.status:<12}  {one.test_id or ''}"
            print(f"{one.session_id:<32}  {columns}  {waiting}".rstrip())


@app.command()
def show(session_id: SessionId, workspace: WorkspaceOption = None, as_json: JsonOption = False) -> None:
    """A session's workflow report."""

    async def ask() -> SessionView:
        async with Client(workspace) as client:
            return await client.session(session_id)

    view = run(ask(), as_json)
    if as_json:
        print_json(view)
    else:
        print(view.report)


@app.command()
def cancel(session_id: SessionId, workspace: WorkspaceOption = None, as_json: JsonOption = False) -> None:
    """End a running session."""
    run(_cancel(workspace, session_id), as_json)
    if as_json:
        print_json({"session_id": session_id, "status": "cancelled"})
    else:
        print(f"Session {session_id} is cancelled.")


async def _cancel(workspace: Path | None, session_id: str) -> None:
    async with Client(workspace) as client:
        outcome = (await client.session(session_id)).outcome or await client.cancel(session_id)
    if outcome.status != "cancelled":
        message = f"Session {session_id} has already ended as {outcome.status}."
        raise Refusal("already_ended", message, bad_request=False)


@app.command()
def retry(session_id: SessionId, workspace: WorkspaceOption = None, as_json: JsonOption = False) -> None:
    """Send an ended session's request again, as a new session."""

    async def again() -> Created:
        async with Client(workspace) as client:
            return await client.retry(session_id, on_progress=show_step)

    raise typer.Exit(show_created(run(again(), as_json), as_json))
