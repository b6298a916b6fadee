"""A whole installation in one zip file: the broker's streams and buckets, and the workspace."""

import json
import os
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from nats.js import JetStreamContext

from examloom.client import Client
from examloom.workspace.folder import Workspace, replace_file
from examloom_contracts.base import now
from examloom_contracts.errors import Refusal
from examloom_gateway.library import Library
from examloom_gateway.sessions import Sessions
from examloom_gateway.state import Session
from examloom_runtime.bus import Bus
from examloom_runtime.stream_reading import messages
from examloom_runtime.topology import Bucket, Stream, stream_names

FORMAT_VERSION = 1

_FOLDERS = ("tests", "index", "data", ".agent_workspace", ".cache")
_LEDGER = ".examloom/ledger.sqlite"
_KEPT_HEADERS = ("KV-Operation", "Nats-Rollup", "traceparent")


def _streams() -> list[str]:
    """In an order that is safe on a running system: whatever one refers to is read after it.

    Jobs, results and reminders are left out, because each session's state says what is to be sent again.
    """
    return [name for name in stream_names() if name not in (Stream.WORK, Stream.RESULTS, Stream.CLOCK)]


async def back_up(client: Client, target: Path) -> dict[str, int]:
    await client.open()
    scratch, counts = target.with_name(f".{target.name}.{os.getpid()}.part"), {}
    try:
        # It holds every answer key.
        scratch.touch(mode=0o600)
        with zipfile.ZipFile(
            scratch, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            # The workspace comes first, so that the stores know every test id in it.
            counts["workspace"] = _add_workspace(archive, client.workspace)
            for stream in _streams():
                with archive.open(f"streams/{stream}", "w", force_zip64=True) as member:
                    counts[stream] = await _dump(client.link.js, stream, member)
            manifest = {"format_version": FORMAT_VERSION, "created": now().isoformat(), "counts": counts}
            archive.writestr("manifest.json", json.dumps(manifest, indent=2))
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)
    return counts


def _add_workspace(archive: zipfile.ZipFile, workspace: Workspace) -> int:
    with workspace.writing():
        paths = [path for name in _FOLDERS for path in (workspace.root / name).rglob("*") if path.is_file()]
        for path in [*paths, workspace.root / _LEDGER]:
            archive.write(path, f"workspace/{path.relative_to(workspace.root)}")
    return len(paths)


async def _dump(js: JetStreamContext, stream: str, member: IO[bytes]) -> int:
    count = 0
    async for message in messages(js, stream):
        data = message.data or b""
        headers = {name: value for name, value in (message.headers or {}).items() if name in _KEPT_HEADERS}
        member.write(json.dumps([message.subject, headers, len(data)]).encode() + b"\n" + data)
        count += 1
    return count


async def restore(client: Client, source: Path) -> dict[str, int]:
    with _verified(source) as archive:
        await client.open()
        await _require_empty(client)
        # Requests come last: a running gateway takes them at once, and must find their sessions.
        for stream in reversed(_streams()):
            for subject, headers, data in _load(archive, stream):
                await client.link.js.publish(subject, data, headers=headers or None, stream=stream)
        _extract_workspace(archive, client.workspace)
        await _resume_sessions(client)
        return dict(json.loads(archive.read("manifest.json"))["counts"])


def _verified(source: Path) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(source)
        version = json.loads(archive.read("manifest.json"))["format_version"]
        if archive.testzip() is not None:
            raise zipfile.BadZipFile
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, TypeError, EOFError):
        raise Refusal("bad_backup", f"{source} is not a whole Examloom backup. Use another copy.") from None
    if version != FORMAT_VERSION:
        raise Refusal("newer_version", f"A newer Examloom wrote {source}. Upgrade to restore it.")
    return archive


async def _require_empty(client: Client) -> None:
    used = [name for name in _streams() if (await client.link.js.stream_info(name)).state.messages]
    used += [name for name in _FOLDERS if any((client.workspace.root / name).glob("*"))]
    if used:
        raise Refusal(
            "not_empty",
            f"This installation already holds data ({', '.join(used[:3])}), which a restore would mix up. "
            "Restore into a new workspace and, if you run your own broker, an empty one.",
        )


def _load(archive: zipfile.ZipFile, stream: str) -> Iterator[tuple[str, dict[str, str], bytes]]:
    if f"streams/{stream}" not in archive.namelist():
        return
    with archive.open(f"streams/{stream}") as member:
        while line := member.readline():
            subject, headers, size = json.loads(line)
            yield subject, headers, member.read(size)


def _extract_workspace(archive: zipfile.ZipFile, workspace: Workspace) -> None:
    workspace.prepare()
    for name in archive.namelist():
        if (relative := name.removeprefix("workspace/")) != name:
            path = workspace.root / relative if relative == _LEDGER else workspace.path(relative)
            replace_file(path, archive.read(name))


async def _resume_sessions(client: Client) -> None:
    bus = Bus(client.link.reached, "examloom-restore")
    await bus.connect()
    try:
        records = await bus.stores.records(Bucket.SESSIONS)
        sessions = Sessions(bus, records, Library(bus.stores))
        for key in await records.keys():
            if record := await records.get(key, Session):
                await sessions.resend(record.value)
    finally:
        await bus.close()
