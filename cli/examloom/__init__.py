"""The examloom command and the Python client."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from examloom.blocking import BlockingClient
    from examloom.client import Client
    from examloom.created import Created
    from examloom_contracts.errors import Refusal

__all__ = ["BlockingClient", "Client", "Created", "Refusal"]

_HOMES = {
    "BlockingClient": "examloom.blocking",
    "Client": "examloom.client",
    "Created": "examloom.created",
    "Refusal": "examloom_contracts.errors",
}


def __getattr__(name: str) -> Any:
    # Imported on demand, so that `examloom --help` does not pay for the client.
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(_HOMES[name]), name)
