"""Loading an agent's service. Each is imported only when it is to run."""

from importlib import import_module
from typing import TYPE_CHECKING

from examloom_contracts.agents import Agent

if TYPE_CHECKING:
    from examloom_runtime.service import Service


def load_service(agent: Agent) -> "Service":
    service: Service = import_module(f"examloom_{agent}.app").service
    return service
