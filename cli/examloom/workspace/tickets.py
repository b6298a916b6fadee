"""A ticket for each session that a command is waiting for. One that nobody holds is an orphan."""

import os
from dataclasses import dataclass
from pathlib import Path

from examloom.locks import open_lock, try_lock
from examloom.workspace.folder import Workspace
from examloom_contracts.envelope import Envelope, new_id
from examloom_contracts.errors import Refusal


@dataclass(frozen=True)
class Ticket:
    request: Envelope
    path: Path
    descriptor: int

    def redeem(self) -> None:
        self.path.unlink(missing_ok=True)

    def let_go(self) -> None:
        os.close(self.descriptor)


def issue_ticket(workspace: Workspace, request: Envelope) -> Ticket:
    folder = workspace.private / "awaited"
    folder.mkdir(exist_ok=True)
    # Locked and filled under another name first, so that nobody takes a half-written ticket for an orphan.
    scratch = folder / f"{new_id()}.new"
    descriptor = open_lock(scratch)
    try:
        try_lock(descriptor)
        scratch.write_bytes(request.encode())
        return Ticket(request, scratch.replace(scratch.with_suffix(".json")), descriptor)
    except OSError:
        os.close(descriptor)
        scratch.unlink(missing_ok=True)
        raise


def claim_orphans(workspace: Workspace) -> list[Ticket]:
    orphans = []
    for path in sorted((workspace.private / "awaited").glob("*.json")):
        try:
            descriptor = os.open(path, os.O_RDWR)
        except FileNotFoundError:
            continue
        try:
            if try_lock(descriptor):
                orphans.append(Ticket(Envelope.decode(path.read_bytes()), path, descriptor))
                continue
        except (FileNotFoundError, Refusal):
            path.unlink(missing_ok=True)
        os.close(descriptor)
    return orphans
