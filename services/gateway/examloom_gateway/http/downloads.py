"""A test's files as downloads: one by one, or all in a zip."""

import asyncio
import io
import mimetypes
import zipfile
from pathlib import PurePosixPath

from aiohttp import web

from examloom_contracts.errors import Refusal
from examloom_contracts.files import FileRef
from examloom_gateway import naming
from examloom_gateway.http.desk import Desk
from examloom_gateway.library import StoredTest

_TYPES = {"pdf_student": "Student", "markdown": "Student", "docx": "Student", "json": "Data"}
_TYPES |= dict.fromkeys(("pdf_key", "markdown_key", "docx_key"), "AnswerKey")
_TYPES |= {"pdf_answers": "AllAnswers", "markdown_answers": "AllAnswers", "pdf_class_set": "ClassSet"}


def attachment(name: str, data: bytes) -> web.Response:
    kind = "text/markdown" if name.endswith(".md") else mimetypes.guess_type(name)[0]
    return web.Response(
        body=data,
        content_type=kind or "application/octet-stream",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _capitalised(text: str) -> str:
    return naming.slug(text, " ").title().replace(" ", "")


def _download_name(test: StoredTest, kind: str, label: str, suffix: str) -> str:
    """Like Mathematics_LinearEquations_Grade7_Student.pdf."""
    context = test.entry.educational_context
    parts = (_capitalised(context.subject_en), _capitalised(context.topic_en), f"Grade{context.grade_level}")
    return "_".join(filter(None, (*parts, label, kind))) + suffix


async def one_file(desk: Desk, test_id: str, role: str, label: str | None) -> web.Response:
    test = await desk.library.find(desk.owner, test_id)
    versions = {version.label: version.files for version in test.versions}
    files = versions.get(label.upper(), {}) if label else test.files
    if not (file := files.get(role) or test.assets.get(f"figures/{role}")):
        raise Refusal("file_not_found", "The test has no such file or version.", files or versions)
    data = await desk.files.read(file)
    if role not in files:
        return attachment(file.file_name, data)
    await desk.library.count_download(desk.owner, test_id)
    label = "" if role in naming.CLASS_ROLES else (label or test.versions[0].label).upper()
    kind = _TYPES.get(role, _capitalised(role))
    return attachment(_download_name(test, kind, label, PurePosixPath(file.name).suffix), data)


async def all_files(desk: Desk, test_id: str) -> web.Response:
    test = await desk.library.find(desk.owner, test_id)
    stem = PurePosixPath(naming.slug(test.entry.educational_context.topic))
    members: dict[str, FileRef] = dict(test.assets)
    for label, files in [(test.versions[0].label, test.files), *((v.label, v.files) for v in test.versions)]:
        members |= {str(naming.file_path(stem, label, role, file)): file for role, file in files.items()}
    contents = {name: await desk.files.read(file) for name, file in members.items()}
    await desk.library.count_download(desk.owner, test_id)
    return attachment(_download_name(test, "", "", ".zip"), await asyncio.to_thread(_zipped, contents))


def _zipped(contents: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    return buffer.getvalue()
