"""`examloom doctor`."""

from pathlib import Path

import typer

from examloom.console import FAILED, JsonOption, WorkspaceOption, print_json, run
from examloom.diagnosis import Diagnosis, diagnose

app = typer.Typer()


@app.command()
def doctor(workspace: WorkspaceOption = None, as_json: JsonOption = False) -> None:
    """Say what works on this machine, what is missing, and how to mend it."""
    found = run(_examine(workspace), as_json)
    healthy = all(diagnosis.ok for diagnosis in found)
    if as_json:
        print_json({"ok": healthy, "checks": found})
    else:
        for diagnosis in found:
            print(f"{'ok     ' if diagnosis.ok else 'MISSING'} {diagnosis.name:<16} {diagnosis.detail}")
    raise typer.Exit(0 if healthy else FAILED)


async def _examine(workspace: Path | None) -> list[Diagnosis]:
    return [diagnosis async for diagnosis in diagnose(workspace)]
