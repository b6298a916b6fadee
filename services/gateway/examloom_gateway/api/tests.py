"""The library of finished tests, and checking one's own."""

from aiohttp import web
from pydantic import Field

from examloom_contracts.base import Model
from examloom_contracts.index import IndexEntry, Ratings
from examloom_contracts.jobs import CheckTest, Edit
from examloom_contracts.library import Rating, ReviseTest, TestPage, TestsQuery
from examloom_contracts.validation import ValidationReport
from examloom_gateway.api.routing import PREFIX, Routes
from examloom_gateway.api.sessions import IDEMPOTENT, Accepted, accepted
from examloom_gateway.catalogue import catalogue_of
from examloom_gateway.http import downloads
from examloom_gateway.http.desk import Desk

routes = Routes()


class TestView(IndexEntry):
    files: dict[str, str]
    """The address of each file, by role."""
    versions: tuple[str, ...]
    figures: tuple[str, ...]


class WhichVersion(Model):
    version: str | None = Field(None, max_length=2, description="A, B, … in a class set.")


@routes.on("GET", "/tests", {200: TestPage}, query=TestsQuery)
async def list_tests(desk: Desk, query: TestsQuery) -> TestPage:
    """Search, filter and page the tests, newest first."""
    return await catalogue_of(desk.bus).search(desk.owner, query)


@routes.on("GET", "/tests/{test_id}", {200: TestView})
async def read_test(desk: Desk, test_id: str) -> TestView:
    """A test's index entry, with the addresses of its files."""
    test = await desk.library.find(desk.owner, test_id)
    address = f"{PREFIX}/tests/{test.entry.test_id}/files"
    return TestView(
        **dict(test.entry),
        files={role: f"{address}/{role}" for role in test.files},
        versions=tuple(version.label for version in test.versions if version.label),
        figures=tuple(f"{address}/{path.removeprefix('figures/')}" for path in test.assets),
    )


@routes.on("DELETE", "/tests/{test_id}", {204: None})
async def delete_test(desk: Desk, test_id: str) -> None:
    """Delete a test with its files."""
    await desk.library.delete(desk.owner, test_id)


@routes.on("GET", "/tests/{test_id}/files/{role}", {200: "*/*"}, query=WhichVersion)
async def download_file(desk: Desk, test_id: str, role: str, query: WhichVersion) -> web.Response:
    """One file, such as `pdf_student` or `pdf_key`. It counts as a download."""
    return await downloads.one_file(desk, test_id, role, query.version)


@routes.on("GET", "/tests/{test_id}/zip", {200: "application/zip"})
async def download_zip(desk: Desk, test_id: str) -> web.Response:
    """Every file of every version, with the figures."""
    return await downloads.all_files(desk, test_id)


@routes.on("PUT", "/tests/{test_id}/rating", {200: Ratings}, body=Rating)
async def rate_test(desk: Desk, test_id: str, body: Rating) -> Ratings:
    """Give one to five stars. Each token has one rating of a test."""
    return (await desk.library.rate(desk.owner, test_id, desk.holder.id, body.stars)).entry.metadata.ratings


@routes.on(
    "POST", "/tests/{test_id}/revisions", {202: Accepted}, body=Edit, headers=IDEMPOTENT, takes_request=True
)
async def revise_test(desk: Desk, request: web.Request, test_id: str, body: Edit) -> Accepted:
    """Replace or remove one question. The session makes a new test, and the old one stays."""
    entry = (await desk.library.find(desk.owner, test_id)).entry
    wanted, key = ReviseTest(test_id=entry.test_id, **dict(body)), request.headers.get("Idempotency-Key")
    return accepted(await desk.start(wanted, key, parent_session_id=entry.session_id))


@routes.on("POST", "/checks", {200: ValidationReport, 202: Accepted}, body=CheckTest)
async def check_test(desk: Desk, body: CheckTest) -> ValidationReport | Accepted:
    """Check a Markdown test and its key. After 20 s the answer is the session instead of the report."""
    stored = {
        name: await desk.upload(upload.name, upload.text.encode())
        for name, upload in {"test": body.test, "key": body.key}.items()
        if upload and upload.text is not None
    }
    session = await desk.finish(await desk.start(body.model_copy(update=stored)))
    if session.outcome and (report := session.outcome.files.get("validation")):
        return await desk.files.load(report, ValidationReport)
    return accepted(session)
