"""`examloom restore`."""

from pathlib import Path
from typing import Annotated

import typer

from examloom.client import Client
from examloom.console import JsonOption, WorkspaceOption, print_json, run

app = typer.Typer()


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file from `examloom backup`.", exists=True, dir_okay=False)],
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Load a backup into an empty installation. Sessions that were running go on."""
    counts = run(_restore(workspace, file), as_json)
    if as_json:
        print_json({"counts": counts})
    else:
        print(f"Restored {sum(counts.values())} records and files from {file}.")


async def _restore(workspace: Path | None, file: Path) -> dict[str, int]:
    from examloom import archive

    async with Client(workspace) as client:
        return await archive.restore(client, file)
