"""What a running agent says of itself."""

from datetime import datetime
from typing import ClassVar

from examloom_contracts.agents import Agent
from examloom_contracts.payload import Payload


class Replica(Payload):
    message_type: ClassVar[str] = "replica"
    agent: Agent
    host: str
    pid: int
    started: datetime
