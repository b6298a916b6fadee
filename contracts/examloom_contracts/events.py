"""What the gateway tells a session's owner: progress, then one outcome."""

from datetime import datetime
from typing import Any, ClassVar, Literal, get_args

from examloom_contracts.agents import Agent
from examloom_contracts.base import Model
from examloom_contracts.errors import Problem
from examloom_contracts.files import FileRef
from examloom_contracts.findings import Finding
from examloom_contracts.index import IndexEntry
from examloom_contracts.items import Verification
from examloom_contracts.jobs import Tokens
from examloom_contracts.payload import Payload

Kind = Literal["create", "revise", "check", "render", "fetch"]
Ending = Literal["completed", "needs_review", "failed", "cancelled"]
ENDINGS: tuple[Ending, ...] = get_args(Ending)


class Progress(Payload):
    """One finished step. A session's steps, in order, are its timeline."""

    message_type: ClassVar[str] = "progress"
    agent: Agent
    started: datetime
    finished: datetime
    ok: bool = True
    summary: str
    version_label: str = ""
    draft_version: int | None = None
    scores: dict[str, float | None] = {}
    finding_codes: tuple[str, ...] = ()
    """The errors, as `Q3 wrong_answer`."""
    tokens: Tokens | None = None
    next: tuple[Agent, ...] = ()
    """The agents that the session now waits for."""


class Refused(Payload):
    """A message that changed no session: a used id with another body, or a cancel for an unknown session."""

    message_type: ClassVar[str] = "refused"
    error: Problem


class WorkingFile(Model):
    """An agent's document, as JSON. It expires."""

    role: Literal["research", "draft", "draft_metadata", "validation", "difficulty", "timing"]
    version_label: str = ""
    draft_version: int | None = None
    file: FileRef


class VersionFiles(Model):
    label: str
    files: dict[str, FileRef]


class Outcome(Payload):
    """Its event and its `message_type` are its status."""

    message_type: ClassVar[str] = "outcome"
    status: Ending
    session_id: str
    kind: Kind
    test_id: str | None = None
    files: dict[str, FileRef] = {}
    """By role: the first version's files, and those of the whole class set."""
    versions: tuple[VersionFiles, ...] = ()
    assets: dict[str, FileRef] = {}
    """Figures, by the relative path that the Markdown uses."""
    verification: dict[Verification, int] = {}
    """How many questions have each label, over all versions."""
    open_findings: tuple[Finding, ...] = ()
    entry: IndexEntry | None = None
    working_files: tuple[WorkingFile, ...] = ()
    workspace_files: dict[str, FileRef] = {}
    result: dict[str, Any] = {}
    """What a session other than a test's has to show."""
    warnings: tuple[str, ...] = ()
    error: Problem | None = None
