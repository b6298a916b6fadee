"""The files through which commands and the supervisor find each other."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

START_SUBJECT = "examloom.embedded.start"
"""A request with agents' names; the supervisor replies when they run."""

_SHARED_SETTINGS = (
    "EXAMLOOM_MODEL",
    "EXAMLOOM_MODEL_BASE_URL",
    "EXAMLOOM_REVIEW_MODEL",
    "EXAMLOOM_SCHOOL_DATA",
)


def shared_settings(offline: bool) -> dict[str, str]:
    """Those that the supervisor applies to every command that joins it."""
    return {"EXAMLOOM_OFFLINE": "1" if offline else ""} | {
        name: os.environ.get(name, "") for name in _SHARED_SETTINGS
    }


@dataclass(frozen=True)
class Address:
    url: str
    token: str
    pid: int
    settings: dict[str, str]


class Home:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lease = folder / "lease.lock"
        """Shared by the commands. The supervisor stops when it gets this lock to itself."""
        self.presence = folder / "supervisor.lock"
        """Held by the supervisor and its broker, so that no second one opens the store."""
        self.log = folder / "supervisor.log"
        self.store = folder / "store"
        self._address = folder / "supervisor.json"

    def address(self) -> Address | None:
        try:
            return Address(**json.loads(self._address.read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            return None

    def announce(self, address: Address) -> None:
        scratch = self._address.with_suffix(".new")
        scratch.write_text(json.dumps(asdict(address)))
        scratch.replace(self._address)

    def withdraw(self) -> None:
        self._address.unlink(missing_ok=True)
