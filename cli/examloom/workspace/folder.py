"""Writing into a workspace: atomically, under a lock, and never over a file that the user edited."""

import hashlib
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePosixPath

from examloom.locks import locked
from examloom_contracts.errors import Refusal

_ROOM_BYTES = 10 * 1024 * 1024
_LEDGER_VERSION = 1
_LEDGER = f"""
CREATE TABLE files (path TEXT PRIMARY KEY, sha256 TEXT NOT NULL);
CREATE TABLE tests (session_id TEXT PRIMARY KEY, stem TEXT UNIQUE NOT NULL, entry TEXT);
PRAGMA user_version = {_LEDGER_VERSION};
"""


class Workspace:
    def __init__(self, root: Path) -> None:
        self.root = root.expanduser().resolve()
        self.private = self.root / ".examloom"

    def prepare(self) -> None:
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            # It holds the broker's token and every answer key.
            self.private.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise Refusal(
                "bad_workspace",
                f"The workspace {self.root} can't be used: {error.strerror}. "
                "Name a folder that you can write to with --workspace.",
                field="workspace",
            ) from None

    def require_room(self) -> None:
        """The embedded broker turns its storage off when a write fails, so we stop before that."""
        if (free := shutil.disk_usage(self.root).free) < _ROOM_BYTES:
            raise Refusal(
                "disk_full",
                f"The disk of {self.root} is full ({free >> 20} MiB free, {_ROOM_BYTES >> 20} needed). "
                "Free some space; the next command goes on from there.",
                bad_request=False,
            )

    def path(self, relative: str | PurePosixPath) -> Path:
        inside = PurePosixPath(relative)
        if inside.is_absolute() or ".." in inside.parts or inside.parts[:1] in ((), (self.private.name,)):
            raise Refusal("bad_path", f"{relative} is not a place in the workspace.", bad_request=False)
        return self.root / inside

    @contextmanager
    def writing(self) -> Iterator["Writer"]:
        self.prepare()
        try:
            with locked(self.private / "write.lock"), closing(self._ledger()) as ledger:
                try:
                    yield Writer(self, ledger)
                finally:
                    ledger.commit()
        except sqlite3.Error as error:
            raise Refusal(
                "workspace_unwritable",
                f"The workspace's ledger in {self.private} can't be written ({error}). Free some disk space "
                "and run the command again.",
                bad_request=False,
            ) from None

    def _ledger(self) -> sqlite3.Connection:
        ledger = sqlite3.connect(self.private / "ledger.sqlite")
        version = ledger.execute("PRAGMA user_version").fetchone()[0]
        if version == 0:
            ledger.executescript(f"BEGIN; {_LEDGER} COMMIT;")
        elif version > _LEDGER_VERSION:
            ledger.close()
            message = f"A newer Examloom wrote the workspace {self.root}. Upgrade to use it."
            raise Refusal("newer_version", message, bad_request=False)
        return ledger


class Writer:
    """The workspace while its lock is held."""

    def __init__(self, workspace: Workspace, ledger: sqlite3.Connection) -> None:
        self.workspace, self.ledger = workspace, ledger

    def write(self, relative: str | PurePosixPath, data: bytes) -> bool:
        """False if the file holds something that we did not write, which is then left alone."""
        path = self.workspace.path(relative)
        if path.exists() and self.is_edited(relative) and path.read_bytes() != data:
            return False
        replace_file(path, data)
        self.adopt(relative, data)
        return True

    def is_edited(self, relative: str | PurePosixPath) -> bool:
        known = self.ledger.execute("SELECT sha256 FROM files WHERE path = ?", [str(relative)]).fetchone()
        return not known or known[0] != hashlib.sha256(self.workspace.path(relative).read_bytes()).hexdigest()

    def adopt(self, relative: str | PurePosixPath, data: bytes) -> None:
        """Notes that the stores hold this content, so that a later write may replace it."""
        digest = hashlib.sha256(data).hexdigest()
        self.ledger.execute("INSERT OR REPLACE INTO files VALUES (?, ?)", [str(relative), digest])


def replace_file(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{os.getpid()}.{os.urandom(4).hex()}.part")
    try:
        scratch.write_bytes(data)
        scratch.replace(path)
    except OSError as error:
        scratch.unlink(missing_ok=True)
        raise OSError(error.errno, error.strerror, str(path)) from None
