"""Bringing an ended session's files from the stores into the workspace."""

import asyncio
from collections.abc import Iterable

from examloom.created import Created
from examloom.link import Link
from examloom.workspace import finished, records
from examloom_contracts.errors import Refusal
from examloom_contracts.events import Outcome
from examloom_contracts.files import FileRef
from examloom_contracts.sessions import SessionQuery, SessionView
from examloom_runtime import connection

_READ_TRIES = 12


async def collect(link: Link, outcome: Outcome) -> Created:
    makes_test = outcome.kind in ("create", "revise")
    papers = [paper.file for paper in outcome.working_files if makes_test]
    contents = await _download(link, [*papers, *outcome.workspace_files.values()], may_have_expired=True)
    if outcome.entry:
        contents |= await _download(link, finished.files_of(outcome), may_have_expired=False)
    view = await _view(link, outcome.session_id) if makes_test else None
    return await asyncio.to_thread(_write, link, outcome, view, contents)


def _write(link: Link, outcome: Outcome, view: SessionView | None, contents: dict[str, bytes]) -> Created:
    warnings = list(outcome.warnings)
    with link.workspace.writing() as writer:
        paths, versions = finished.write_test(writer, outcome, contents) if outcome.entry else ({}, [])
        for relative, file in outcome.workspace_files.items():
            if file.name in contents and not writer.write(relative, contents[file.name]):
                warnings.append(f"{relative} holds your edits, so it was left as it is.")
        records.write_working_files(writer, outcome, contents)
        report = {"report": records.write_report(writer, view)} if view else {}
    return Created(
        status=outcome.status,
        session_id=outcome.session_id,
        test_id=outcome.test_id,
        paths=paths | report,
        versions=tuple(version | report for version in versions),
        warnings=tuple(warnings),
        error=outcome.error,
        verification=outcome.verification,
        open_findings=outcome.open_findings,
    )


async def _view(link: Link, session_id: str) -> SessionView | None:
    for attempt in range(_READ_TRIES):
        try:
            return await link.query(SessionQuery(session_id=session_id), SessionView, timeout=5)
        except Refusal as refusal:
            if refusal.problem.bad_request:
                break
            await connection.pause(attempt)
    return None


async def _download(link: Link, files: Iterable[FileRef], *, may_have_expired: bool) -> dict[str, bytes]:
    contents = {}
    for file in {file.name: file for file in files}.values():
        try:
            contents[file.name] = await read(link, file)
        except Refusal as refusal:
            if not (may_have_expired and refusal.problem.code == "file_not_found"):
                raise
    return contents


async def read(link: Link, file: FileRef) -> bytes:
    for attempt in range(_READ_TRIES):
        try:
            return await link.files.read(file)
        except Exception as error:
            if not connection.is_outage(error):
                raise
            link.ensure_served()
            await connection.pause(attempt)
    raise link.unreachable("it does not answer")
