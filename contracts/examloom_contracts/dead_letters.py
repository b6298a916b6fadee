"""Messages that no agent could handle."""

from datetime import datetime
from typing import ClassVar

from examloom_contracts.agents import Agent
from examloom_contracts.errors import Problem
from examloom_contracts.payload import Payload


class DeadLetter(Payload):
    message_type: ClassVar[str] = "dead_letter"
    agent: Agent
    subject: str
    owner: str | None = None
    session_id: str | None = None
    cause: Problem
    tries: int
    died: datetime
    body: str
    truncated: bool = False
