"""One decision in the making: the next state, and the commands that go with it."""

from datetime import datetime
from typing import Any

from examloom_contracts.agents import Agent
from examloom_contracts.errors import Problem
from examloom_contracts.events import Ending, Outcome, Progress, WorkingFile
from examloom_contracts.jobs import Job
from examloom_gateway.state import Command, Session


class Turn:
    def __init__(self, session: Session, at: datetime) -> None:
        self.session, self.at = session, at
        self.commands: list[Command] = []

    def change(self, **fields: Any) -> None:
        self.session = self.session.model_copy(update=fields)

    def send(
        self, job: Job, version_label: str = "", draft_version: int | None = None, role: str = ""
    ) -> None:
        counter = self.session.counter + 1
        command = Command(
            id=f"{self.session.session_id}.{counter}",
            agent=job.agent,
            message_type=job.message_type,
            payload=job.model_dump(mode="json"),
            issued=self.at,
            version_label=version_label,
            draft_version=draft_version,
            role=role,
        )
        self.commands.append(command)
        self.change(counter=counter, pending=self.session.pending | {command.id: command})

    def settle(self, command: Command) -> None:
        self.change(pending={key: value for key, value in self.session.pending.items() if key != command.id})

    def warn(self, *warnings: str) -> None:
        self.change(warnings=tuple(dict.fromkeys((*self.session.warnings, *warnings))))

    def keep(self, *files: WorkingFile) -> None:
        self.change(working_files=(*self.session.working_files, *files))

    def record(self, agent: Agent, summary: str, started: datetime | None = None, **fields: Any) -> None:
        waiting = {command.agent for command in self.session.pending.values()}
        step = Progress(
            agent=agent,
            started=started or self.at,
            finished=self.at,
            summary=summary,
            next=tuple(agent for agent in Agent if agent in waiting),
            **fields,
        )
        self.change(steps=(*self.session.steps, step))

    def end(self, status: Ending, **fields: Any) -> None:
        session = self.session
        outcome = Outcome(
            status=status,
            session_id=session.session_id,
            kind=session.kind,
            test_id=session.test_id,
            working_files=session.working_files,
            workspace_files=session.workspace_files,
            result=session.result,
            warnings=session.warnings,
            **fields,
        )
        self.commands.clear()
        self.change(outcome=outcome, ended=self.at, pending={}, working_files=(), result={})

    def fail(self, problem: Problem) -> None:
        self.end("failed", error=problem)
