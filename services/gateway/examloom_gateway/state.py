"""A session as it is stored: everything that any replica needs to continue it."""

from datetime import datetime
from typing import Any, Literal

from examloom_contracts.agents import Agent
from examloom_contracts.bank import BankRead
from examloom_contracts.base import Model
from examloom_contracts.brief import Brief
from examloom_contracts.draft import Topic
from examloom_contracts.envelope import Envelope
from examloom_contracts.events import Kind, Outcome, Progress, WorkingFile
from examloom_contracts.files import FileRef
from examloom_contracts.findings import Finding
from examloom_contracts.jobs import Edit, TestFormatted, Verdict

GATES = (Agent.VALIDATOR, Agent.ANALYZER, Agent.ESTIMATOR)


class Command(Model):
    """A job that was decided on. It stays in the state until its result arrives."""

    id: str
    agent: Agent
    message_type: str
    payload: dict[str, Any]
    issued: datetime
    version_label: str = ""
    draft_version: int | None = None
    role: str = ""
    """For a PDF, its role among the files."""


class Attempt(Model):
    """One draft, and what the gates said of it."""

    number: int
    draft: FileRef
    verdicts: dict[Agent, Verdict] = {}

    @property
    def judged(self) -> bool:
        return all(gate in self.verdicts for gate in GATES)

    @property
    def passed(self) -> bool:
        return self.judged and all(verdict.passed for verdict in self.verdicts.values()) and not self.errors

    @property
    def errors(self) -> tuple[Finding, ...]:
        verdicts = (self.verdicts[gate] for gate in GATES if gate in self.verdicts)
        return tuple(finding for verdict in verdicts for finding in verdict.findings if finding.is_error)


class Version(Model):
    """One of a test's parallel versions."""

    label: str
    current: Attempt | None = None
    best: Attempt | None = None
    settled: bool = False
    """No further draft follows; `best` is the one to print."""
    files: dict[str, FileRef] = {}


class Revision(Model):
    """A teacher's change to one question of a finished test."""

    of: str
    draft: FileRef
    edit: Edit


class Making(Model):
    """The progress of a session that makes a test."""

    brief: Brief
    like: FileRef | None = None
    avoid: tuple[FileRef, ...] = ()
    revision: Revision | None = None
    research: FileRef | None = None
    topic: Topic | None = None
    versions: dict[str, Version] = {}
    formatted: TestFormatted | None = None
    """The first version's, for the index."""
    class_files: dict[str, FileRef] = {}
    assets: dict[str, FileRef] = {}


class Session(Model):
    format_version: Literal[1] = 1
    owner: str
    session_id: str
    kind: Kind
    request: Envelope
    fingerprint: str
    """Of the request's type and payload, to tell a repeat from another request under the same id."""
    created: datetime
    deadline: datetime | None = None
    trace_id: str | None = None

    counter: int = 0
    pending: dict[str, Command] = {}
    steps: tuple[Progress, ...] = ()
    warnings: tuple[str, ...] = ()
    working_files: tuple[WorkingFile, ...] = ()
    workspace_files: dict[str, FileRef] = {}

    test_id: str | None = None
    making: Making | None = None
    bank: BankRead | None = None
    result: dict[str, Any] = {}
    outcome: Outcome | None = None
    ended: datetime | None = None
    ended_by_clock: bool = False

    @property
    def key(self) -> str:
        return session_key(self.owner, self.session_id)


def session_key(owner: str, session_id: str) -> str:
    return f"{owner}.{session_id}"
