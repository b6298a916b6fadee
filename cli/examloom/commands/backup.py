"""`examloom backup`."""

from pathlib import Path
from typing import Annotated

import typer

from examloom.client import Client
from examloom.console import JsonOption, WorkspaceOption, print_json, run
from examloom_contracts.errors import Refusal

app = typer.Typer()


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The zip file to write.")],
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Save the stores and the workspace to one file. The agents may keep running."""
    counts = run(_back_up(workspace, file, file.exists()), as_json)
    if as_json:
        print_json({"file": file.resolve(), "counts": counts})
    else:
        print(
            f"Saved {sum(counts.values())} records and files to {file}. It holds answer keys: keep it safe."
        )


async def _back_up(workspace: Path | None, file: Path, exists: bool) -> dict[str, int]:
    from examloom.archive import back_up

    if exists:
        raise Refusal("file_exists", f"{file} already exists. Choose another name.")
    async with Client(workspace) as client:
        return await back_up(client, file)
