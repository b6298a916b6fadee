"""The Python client: what the command does, from a program."""

import asyncio
import contextlib
import sys
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from types import TracebackType
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ValidationError

from examloom import collecting
from examloom.created import Created
from examloom.curriculum_edits import pick_up_edits
from examloom.following import OnProgress, follow
from examloom.link import Link
from examloom.request_fields import envelope_fields, read_fields, take_material_paths
from examloom.workspace.folder import Workspace
from examloom.workspace.records import write_report
from examloom.workspace.tickets import Ticket, claim_orphans, issue_ticket
from examloom_contracts import subjects
from examloom_contracts.agents import Agent
from examloom_contracts.bank import AddBank
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Refusal, explain
from examloom_contracts.events import Outcome
from examloom_contracts.files import FileRef, Upload
from examloom_contracts.jobs import CheckTest, Job
from examloom_contracts.payload import Payload, Query
from examloom_contracts.request import TestRequest
from examloom_contracts.sessions import Cancel, SessionList, SessionQuery, SessionsQuery, SessionView
from examloom_contracts.standards import CurriculumLookup, LookupResult
from examloom_runtime import connection
from examloom_runtime.settings import Settings
from examloom_school.resolve import resolve_request

M = TypeVar("M", bound=BaseModel)

MAX_UPLOAD_BYTES = 50 * 1024 * 1024
_ORPHAN_SECONDS = 60
_CANCEL_SECONDS = 5


def _to_stderr(notice: str) -> None:
    print(notice, file=sys.stderr)


class Client:
    """Use it with `async with`. It connects on first use, and starts the agents if no broker is set."""

    def __init__(
        self,
        workspace: str | PathLike[str] | None = None,
        *,
        settings: Settings | None = None,
        notify: Callable[[str], None] = _to_stderr,
    ) -> None:
        self.settings = settings or Settings.load()
        self.workspace = Workspace(Path(workspace or self.settings.workspace))
        self.notify = notify
        self.link = Link(self.workspace, self.settings, notify)
        self._orphans: list[asyncio.Task[None]] | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        await self.close(finish_orphans=error is None or isinstance(error, Refusal))

    async def close(self, *, finish_orphans: bool = True) -> None:
        orphans, self._orphans = self._orphans or [], None
        try:
            if orphans and finish_orphans:
                await asyncio.wait(orphans, timeout=_ORPHAN_SECONDS)
        finally:
            for orphan in orphans:
                orphan.cancel()
            await self.link.close()

    async def create(
        self, request: TestRequest | None = None, /, *, on_progress: OnProgress | None = None, **fields: Any
    ) -> Created:
        """Makes a test and writes it to the workspace. The fields are the flags of `examloom create`.

        A request that fails is returned with its `error`; only an unusable broker or workspace raises.
        """
        try:
            extras, fields = envelope_fields(
                (request.model_dump(exclude_unset=True) if request else {}) | fields
            )
            logo = fields.pop("logo") if isinstance(fields.get("logo"), str | PathLike) else None
            material = take_material_paths(fields)
            wanted = read_fields(fields)
            if self.link.embedded:
                # The gateway would say the same, a second later.
                resolve_request(wanted)
            if logo:
                wanted = wanted.model_copy(update={"logo": await self.upload(logo)})
            if material:
                uploads = [await self.upload(path) for path in material]
                wanted = read_fields(dict(wanted) | {"material": [*wanted.material, *uploads]})
            envelope = _envelope(wanted, **extras)
        except Refusal as refusal:
            if not refusal.problem.bad_request:
                raise
            return Created(status="failed", error=refusal.problem)
        unused_edits = await pick_up_edits(self)
        created = await self.send(envelope, on_progress)
        return created.model_copy(update={"warnings": (*unused_edits, *created.warnings)})

    async def send(self, request: Envelope, on_progress: OnProgress | None = None) -> Created:
        """Like `create`, for a request that is already in its envelope."""
        return (await self._submit(request, on_progress))[1]

    async def run(
        self, payload: Payload, /, *, on_progress: OnProgress | None = None, **envelope: Any
    ) -> Outcome:
        """Runs a session of any kind. What it adds to the workspace is written before this returns."""
        outcome, written = await self._submit(
            _envelope(payload, **envelope), on_progress, _agents_for(payload)
        )
        return outcome.model_copy(update={"warnings": written.warnings})

    async def query(self, payload: Query, reply: type[M]) -> M:
        await self.open(payload.agent)
        return await self.link.query(payload, reply)

    async def curriculum_lookup(self, query: str | None = None, /, **arguments: Any) -> LookupResult:
        """Searches the standards. Arguments: `grade_level`, `subject`, `curriculum_system`, `max_results`."""
        given = arguments if query is None else {"query": query, **arguments}
        return await self.query(CurriculumLookup.model_validate(given), LookupResult)

    async def session(self, session_id: str) -> SessionView:
        return await self.query(SessionQuery(session_id=session_id), SessionView)

    async def sessions(self, /, **filters: Any) -> SessionList:
        return await self.query(SessionsQuery(**filters), SessionList)

    async def cancel(self, session_id: str) -> Outcome:
        """Returns the session's outcome, which is another than `cancelled` if it ended first."""
        await self.open(Agent.GATEWAY)
        return await follow(self.link, _envelope(Cancel(session_id=session_id)), session_id)

    async def retry(self, session_id: str, *, on_progress: OnProgress | None = None) -> Created:
        """Sends a session's request again, as a new session and without its deadline."""
        earlier = await self.session(session_id)
        if earlier.status == "running":
            raise Refusal(
                "still_running", f"Session {session_id} is still running. Wait for it, or cancel it."
            )
        return await self.send(earlier.request.again(session_id), on_progress)

    async def upload(self, path: str | PathLike[str]) -> Upload:
        source = Path(path).expanduser()  # noqa: ASYNC240  # no file is touched
        data = await asyncio.to_thread(_read_upload, source)
        await self.open()
        try:
            return Upload(name=source.name[-255:], file=await self.link.files.write(source.name, data))
        except Exception as error:
            if connection.is_storage_full(error):
                raise connection.storage_full() from None
            if connection.is_outage(error):
                raise self.link.unreachable("it did not take the file") from None
            raise

    async def download(self, file: FileRef) -> bytes:
        await self.open()
        return await collecting.read(self.link, file)

    async def open(self, *agents: Agent) -> None:
        """Connects, and goes on with any session that an earlier command left unfinished."""
        await self.link.open(agents)
        if self._orphans is None:
            self._orphans = [
                asyncio.create_task(self._adopt(ticket)) for ticket in claim_orphans(self.workspace)
            ]

    async def _submit(
        self, request: Envelope, on_progress: OnProgress | None, agents: tuple[Agent, ...] = tuple(Agent)
    ) -> tuple[Outcome, Created]:
        self.workspace.prepare()
        await self.open(*agents)
        ticket = issue_ticket(self.workspace, request)
        try:
            return await self._see_through(ticket, on_progress)
        except asyncio.CancelledError:
            ticket.redeem()
            with contextlib.suppress(Exception):
                await asyncio.wait_for(self.cancel(request.message_id), _CANCEL_SECONDS)
            raise
        finally:
            ticket.let_go()

    async def _see_through(self, ticket: Ticket, on_progress: OnProgress | None) -> tuple[Outcome, Created]:
        try:
            outcome = await follow(
                self.link, ticket.request, ticket.request.message_id, on_progress, self._keep_report
            )
            written = await collecting.collect(self.link, outcome)
        except Refusal as refusal:
            if refusal.problem.bad_request:
                ticket.redeem()
            raise
        ticket.redeem()
        return outcome, written

    async def _keep_report(self, view: SessionView) -> None:
        def write() -> None:
            with self.workspace.writing() as writer:
                write_report(writer, view)

        if view.test_id:
            await asyncio.to_thread(write)

    async def _adopt(self, ticket: Ticket) -> None:
        try:
            await self.link.open(tuple(Agent))
            _, written = await self._see_through(ticket, None)
            where = written.paths.get("pdf_student") or written.status
            self.notify(f"Finished session {written.session_id} of an interrupted command: {where}")
        except (Refusal, OSError) as error:
            self.notify(
                f"Session {ticket.request.message_id} of an interrupted command is still open: {error}"
            )
        finally:
            ticket.let_go()


def _envelope(payload: Payload, target_completion: object = None, **fields: Any) -> Envelope:
    if "session_id" in fields:
        fields["message_id"] = fields.pop("session_id")
        if not subjects.is_token(fields["message_id"]):
            raise Refusal(
                "invalid_request", f"A session_id must match {subjects.TOKEN_PATTERN}.", field="session_id"
            )
    try:
        envelope = Envelope.around(payload, from_agent="Client", to_agent=Agent.GATEWAY.role, **fields)
    except ValidationError as error:
        raise explain(error, "invalid_request", "The request") from None
    if target_completion:
        envelope.payload["target_completion"] = str(target_completion)
    return envelope


def _agents_for(payload: Payload) -> tuple[Agent, ...]:
    if isinstance(payload, CheckTest):
        return Agent.GATEWAY, Agent.VALIDATOR, Agent.ANALYZER, Agent.ESTIMATOR
    if isinstance(payload, AddBank):
        return Agent.GATEWAY, Agent.DESIGNER, Agent.VALIDATOR
    return (Agent.GATEWAY, payload.agent) if isinstance(payload, Job) else tuple(Agent)


def _read_upload(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_UPLOAD_BYTES + 1)
    except OSError as error:
        raise Refusal("unreadable_file", f"{path} can't be read: {error.strerror}. Check the path.") from None
    if len(data) > MAX_UPLOAD_BYTES:
        raise Refusal(
            "file_too_large", f"{path} is over the limit of {MAX_UPLOAD_BYTES >> 20} MiB. Use a smaller file."
        )
    return data
