"""`examloom dead-letters`."""

from pathlib import Path
from typing import Annotated

import typer

from examloom.client import Client
from examloom.console import JsonOption, WorkspaceOption, print_json, run, say
from examloom.progress import show_step
from examloom_contracts.dead_letters import DeadLetter
from examloom_contracts.errors import Refusal
from examloom_gateway import dead_letters as letters

app = typer.Typer(help="List, replay and discard the messages that no agent could handle.")

Numbers = Annotated[list[int] | None, typer.Argument(metavar="NUMBER...", help="As `list` shows them.")]
Everything = Annotated[bool, typer.Option("--all", help="Every dead letter.")]


@app.command("list")
def list_letters(workspace: WorkspaceOption = None, as_json: JsonOption = False) -> None:
    """Each dead letter, with its cause. The JSON also holds the message."""

    async def read() -> dict[int, DeadLetter]:
        async with Client(workspace) as client:
            return await _chosen(client, [], everything=True)

    found = run(read(), as_json)
    if as_json:
        print_json([{"number": number, **letter.model_dump(mode="json")} for number, letter in found.items()])
        return
    for number, letter in found.items():
        whose = f"{letter.owner or '?'}/{letter.session_id or '?'}"
        when = f"{letter.died:%Y-%m-%d %H:%M:%S}"
        print(f"{number:>4}  {when}  {letter.agent:<10}  {whose}  {letter.cause.message}")
    if not found:
        say("There are no dead letters.")


@app.command()
def replay(
    numbers: Numbers = None,
    everything: Everything = False,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Send the request behind a dead letter again, as a new session of the same owner."""
    replayed = run(_replay(workspace, numbers or [], everything), as_json)
    if as_json:
        print_json(replayed)
    else:
        for one in replayed:
            print(f"Dead letter {one['number']}: session {one['session_id']} is {one['status']}.")


async def _replay(workspace: Path | None, numbers: list[int], everything: bool) -> list[dict[str, object]]:
    replayed: list[dict[str, object]] = []
    async with Client(workspace) as client:
        for number, letter in (await _chosen(client, numbers, everything)).items():
            try:
                request = await letters.request_behind(client.link.js, number, letter)
            except Refusal as refusal:
                if not everything:
                    raise
                say(f"Dead letter {number} stays: {refusal}")
                continue
            # The embedded agents stop with this command, so it must see the session through.
            if client.link.embedded and letter.owner == client.settings.owner:
                status: str = (await client.send(request, show_step)).status
            else:
                await client.link.submit(request, owner=letter.owner)
                status = "accepted"
            await letters.discard(client.link.js, number)
            replayed.append({"number": number, "session_id": request.message_id, "status": status})
    return replayed


@app.command()
def discard(
    numbers: Numbers = None, everything: Everything = False, workspace: WorkspaceOption = None
) -> None:
    """Remove dead letters without replaying them."""

    async def remove() -> int:
        async with Client(workspace) as client:
            chosen = await _chosen(client, numbers or [], everything)
            for number in chosen:
                await letters.discard(client.link.js, number)
            return len(chosen)

    print(f"Discarded {run(remove())}.")


async def _chosen(client: Client, numbers: list[int], everything: bool) -> dict[int, DeadLetter]:
    await client.open()
    found = await letters.dead_letters(client.link.js)
    if everything:
        return found
    if not numbers or not found.keys() >= set(numbers):
        raise Refusal(
            "unknown_dead_letter",
            "Give numbers from `examloom dead-letters list`, or --all.",
            map(str, found),
        )
    return {number: found[number] for number in numbers}
