"""Models in a key-value bucket."""

import zlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from nats.js import JetStreamContext
from nats.js.api import Header
from nats.js.errors import APIError, KeyNotFoundError, KeyWrongLastSequenceError, NoKeysError
from nats.js.kv import KeyValue
from pydantic import BaseModel

from examloom_runtime.stream_reading import messages
from examloom_runtime.topology import Bucket

M = TypeVar("M", bound=BaseModel)

# A message holds 1 MiB, and a class set's state can outgrow that as plain JSON.
_COMPRESS_FROM = 128 * 1024
_WRONG_LAST_SEQUENCE = (10071, 10164)


class Conflict(Exception):
    """Someone else wrote the key first."""


@dataclass(frozen=True)
class Record(Generic[M]):
    value: M
    revision: int


class Records:
    """Keys are dot-separated tokens of letters, digits, `_`, `-`, `=` and `/`."""

    def __init__(self, js: JetStreamContext, bucket: Bucket, store: KeyValue) -> None:
        self._js, self._bucket, self._store = js, bucket, store

    async def get(self, key: str, model: type[M]) -> Record[M] | None:
        try:
            entry = await self._store.get(key)
        except KeyNotFoundError:
            return None
        return _record(entry, model)

    async def put(self, key: str, value: BaseModel) -> int:
        return await self._store.put(key, _encode(value))

    async def create(self, key: str, value: BaseModel) -> int:
        try:
            return await self._store.create(key, _encode(value))
        except KeyWrongLastSequenceError:
            raise Conflict(key) from None

    async def update(self, key: str, value: BaseModel, revision: int) -> int:
        """Compare and set. Revision 0 stands for a key that does not exist."""
        if not revision:
            return await self.create(key, value)
        # A 2.9 cluster compares before it replicates, so two writers at the same moment would both pass.
        # It drops a repeated message id afterwards, so only one write can succeed a revision.
        headers: dict[str, str] = {
            Header.EXPECTED_LAST_SUBJECT_SEQUENCE.value: str(revision),
            Header.MSG_ID.value: f"{key}@{revision}",
        }
        try:
            ack = await self._js.publish(f"$KV.{self._bucket}.{key}", _encode(value), headers=headers)
        except APIError as error:
            if error.err_code in _WRONG_LAST_SEQUENCE:
                raise Conflict(key) from None
            raise
        if ack.duplicate:
            raise Conflict(key)
        return ack.seq

    async def delete(self, key: str) -> None:
        await self._store.delete(key)

    async def erase(self, key: str) -> None:
        """Deletes without leaving the marker that watchers need."""
        # Only the marker is purged, as 2.9 goes on counting purged bytes as used.
        await self._store.delete(key)
        await self._js.purge_stream(f"KV_{self._bucket}", subject=f"$KV.{self._bucket}.{key}")

    async def keys(self, prefix: str = "") -> list[str]:
        try:
            return [key for key in await self._store.keys() if key.startswith(prefix)]
        except NoKeysError:
            return []

    async def values(self, pattern: str, model: type[M]) -> dict[str, M]:
        """Every value whose key matches a pattern such as `local.*`."""
        # Read directly: a watcher is a consumer, for which a cluster holds an election each time.
        prefix = f"$KV.{self._bucket}."
        stored = messages(self._js, f"KV_{self._bucket}", prefix + pattern)
        last = {str(message.subject).removeprefix(prefix): message.data async for message in stored}
        return {key: decode(data, model) for key, data in last.items() if data}

    async def latest(self, pattern: str, model: type[M]) -> AsyncIterator[M]:
        """The values whose keys match, the last written first. It reads little more than is taken."""
        stream, subject = f"KV_{self._bucket}", f"$KV.{self._bucket}.{pattern}"
        state = (await self._js.stream_info(stream)).state
        end, span = None, 256
        start = state.last_seq
        while end is None or end >= state.first_seq > 0:
            start, batch = max(start - span, state.first_seq - 1, 0), []
            async for message in messages(self._js, stream, subject, after=start):
                if end is not None and (message.seq or 0) > end:
                    break
                batch.append(message.data)
            for data in filter(None, reversed(batch)):
                yield decode(data, model)
            end, span = start, span * 2

    async def size(self) -> int:
        return (await self._js.stream_info(f"KV_{self._bucket}")).state.messages


def _encode(value: BaseModel) -> bytes:
    data = value.model_dump_json(by_alias=True).encode()
    return zlib.compress(data, 1) if len(data) >= _COMPRESS_FROM else data


def decode(data: bytes, model: type[M]) -> M:
    return model.model_validate_json(zlib.decompress(data) if data[:1] == b"x" else data)


def _record(entry: KeyValue.Entry, model: type[M]) -> Record[M]:
    return Record(decode(entry.value or b"", model), entry.revision or 0)
