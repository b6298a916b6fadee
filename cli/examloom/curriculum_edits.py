"""Hands the curricula that a teacher edited or wrote in the workspace to the fetcher."""

import asyncio
import re
from typing import TYPE_CHECKING

from examloom.workspace.folder import Workspace
from examloom_contracts.errors import Refusal
from examloom_contracts.fetch import ImportCurriculum

if TYPE_CHECKING:
    from examloom.client import Client

_PLACES = "data/curriculum/*/*/*/*/*"
_NAME = re.compile(r"(?:grade|klasse|year|ano)_(?:\d+|k)\.ya?ml", re.I)


async def pick_up_edits(client: "Client") -> list[str]:
    """Returns a warning for each file that could not be used; the stored curriculum then stays."""
    warnings = []
    for relative in await asyncio.to_thread(_edited, client.workspace):
        path = client.workspace.path(relative)
        try:
            upload = await client.upload(path)
        except Refusal as refusal:
            if not refusal.problem.bad_request:
                raise
            warnings.append(refusal.problem.message)
            continue
        outcome = await client.run(ImportCurriculum(file=upload, edited=True))
        if outcome.error:
            warnings.append(f"Your edits to {path} were not used. {outcome.error.message}")
        else:
            assert upload.file is not None
            await asyncio.to_thread(_adopt, client.workspace, relative, await client.download(upload.file))
            client.notify(f"Picked up your edits to {path}")
    return warnings


def _edited(workspace: Workspace) -> list[str]:
    paths = [path for path in workspace.root.glob(_PLACES) if _NAME.fullmatch(path.name) and path.is_file()]
    if not paths:
        return []
    with workspace.writing() as writer:
        relative = (path.relative_to(workspace.root).as_posix() for path in sorted(paths))
        return [name for name in relative if writer.is_edited(name)]


def _adopt(workspace: Workspace, relative: str, data: bytes) -> None:
    with workspace.writing() as writer:
        writer.adopt(relative, data)
