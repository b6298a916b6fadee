"""Asking the gateway about sessions and their files."""

from datetime import datetime
from typing import ClassVar, Literal

from pydantic import Field

from examloom_contracts.agents import Agent
from examloom_contracts.base import Model
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Problem
from examloom_contracts.events import Ending, Kind, Outcome, Progress
from examloom_contracts.files import Shelf
from examloom_contracts.payload import Payload, Query
from examloom_contracts.subjects import TOKEN_PATTERN

CHUNK_BYTES = 512 * 1024


class Cancel(Payload):
    message_type: ClassVar[str] = "cancel"
    session_id: str = Field(pattern=f"^{TOKEN_PATTERN}$")


class SessionQuery(Query):
    message_type: ClassVar[str] = "session"
    agent: ClassVar[Agent] = Agent.GATEWAY
    session_id: str = Field(pattern=f"^{TOKEN_PATTERN}$")


class SessionSummary(Model):
    owner: str
    session_id: str
    parent_session_id: str | None = None
    kind: Kind
    status: Ending | Literal["running"]
    created: datetime
    test_id: str | None = None
    waiting_for: tuple[Agent, ...] = ()


class SessionView(SessionSummary):
    request: Envelope
    trace_id: str | None = None
    steps: tuple[Progress, ...] = ()
    outcome: Outcome | None = None
    obstacle: Problem | None = None
    """Why a running session can't go on for now, such as a full disk."""
    report: str = ""
    """The workflow report as Markdown, up to the last step."""


class SessionsQuery(Query):
    """The owner's sessions, newest first."""

    message_type: ClassVar[str] = "sessions"
    agent: ClassVar[Agent] = Agent.GATEWAY
    status: Ending | Literal["running"] | None = None
    limit: int = Field(20, ge=1, le=1000)


class SessionList(Model):
    sessions: tuple[SessionSummary, ...]


class FileQuery(Query):
    """A file reference from an outcome, with the offset to read from."""

    message_type: ClassVar[str] = "file"
    agent: ClassVar[Agent] = Agent.GATEWAY
    name: str = Field(max_length=500)
    shelf: Shelf = "finished"
    offset: int = Field(0, ge=0)


class FileChunk(Model):
    data: str
    """Base64 of at most 512 KiB."""
    size: int
    """Of the whole file."""
    next_offset: int | None
    """None after the last chunk."""
