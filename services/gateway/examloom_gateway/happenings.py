"""What can happen to a session. Each carries all that deciding needs from outside, the time included."""

from dataclasses import dataclass, field
from datetime import datetime

from examloom_contracts.agents import Agent
from examloom_contracts.errors import Problem
from examloom_contracts.jobs import Job, Result
from examloom_gateway.state import Making


@dataclass(frozen=True)
class Opened:
    at: datetime
    task: Making | Job | Problem


@dataclass(frozen=True)
class Answered:
    at: datetime
    command_id: str
    result: Result
    test_id: str | None = None
    """Reserved when the research arrives, as the id names the topic's field. Confirmed with the last PDF."""


@dataclass(frozen=True)
class Pulse:
    """What the sweeper has seen of an agent."""

    last_progress: datetime
    running: bool


@dataclass(frozen=True)
class Ticked:
    at: datetime
    pulses: dict[Agent, Pulse] = field(default_factory=dict)


@dataclass(frozen=True)
class Cancelled:
    at: datetime


Happening = Opened | Answered | Ticked | Cancelled
