"""A connection's buckets and shelves, opened once."""

import asyncio
import hashlib
import json
from base64 import urlsafe_b64encode
from collections import OrderedDict

from nats.js import JetStreamContext
from nats.js.api import ObjectInfo
from nats.js.errors import APIError, NotFoundError
from nats.js.object_store import ObjectStore

from examloom_contracts.files import Shelf
from examloom_runtime.records import Records
from examloom_runtime.topology import SHELVES, Bucket

_CHUNK_BYTES = 256 * 1024
_AT_ONCE = 2
"""Most objects are one chunk and a description, which then share a round trip."""
_CACHE_BYTES = 8 * 1024 * 1024


def _nuid(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:32]


def _messages(bucket: str, name: str, data: bytes) -> list[tuple[str, bytes]]:
    """An object's chunks, and then its description."""
    nuid, starts = _nuid(name), range(0, len(data), _CHUNK_BYTES)
    digest = f"SHA-256={urlsafe_b64encode(hashlib.sha256(data).digest()).decode()}"
    info = ObjectInfo(name=name, bucket=bucket, nuid=nuid, size=len(data), chunks=len(starts), digest=digest)
    return [
        *((f"$O.{bucket}.C.{nuid}", data[start : start + _CHUNK_BYTES]) for start in starts),
        (f"$O.{bucket}.M.{urlsafe_b64encode(name.encode()).decode()}", json.dumps(info.as_dict()).encode()),
    ]


class Stores:
    def __init__(self, js: JetStreamContext) -> None:
        self._js = js
        self._buckets: dict[Bucket, Records] = {}
        self._shelves: dict[Shelf, ObjectStore] = {}
        # Objects never change, so a copy is always current.
        self._recent: OrderedDict[tuple[Shelf, str], bytes] = OrderedDict()
        self._recent_bytes = 0

    async def records(self, bucket: Bucket) -> Records:
        if bucket not in self._buckets:
            self._buckets[bucket] = Records(self._js, bucket, await self._js.key_value(bucket.value))
        return self._buckets[bucket]

    async def put(self, shelf: Shelf, name: str, data: bytes) -> None:
        """A name is used only once."""
        # `ObjectStore.put` clears up after a failure with a purge, of which 2.9 never gives the space back.
        messages, stored = _messages(SHELVES[shelf], name, data), list[int]()
        for start in range(0, len(messages), _AT_ONCE):
            sending = (self._js.publish(*message) for message in messages[start : start + _AT_ONCE])
            acks = await asyncio.gather(*sending, return_exceptions=True)
            stored += [ack.seq for ack in acks if not isinstance(ack, BaseException)]
            if fault := next((ack for ack in acks if isinstance(ack, BaseException)), None):
                for sequence in stored if isinstance(fault, APIError) else ():
                    await self._js.delete_msg(f"OBJ_{SHELVES[shelf]}", sequence)
                raise fault
        self._remember(shelf, name, data)

    async def get(self, shelf: Shelf, name: str, size: int = 0) -> bytes | None:
        """Knowing the `size` spares a small object's reader the question of where it lies."""
        data = self._recent.get((shelf, name))
        if data is None:
            try:
                data = await self._only_chunk(shelf, name, size) or await self._download(shelf, name)
            except NotFoundError:
                return None
            self._remember(shelf, name, data)
        return data

    async def remove(self, shelf: Shelf, name: str) -> None:
        self._recent_bytes -= len(self._recent.pop((shelf, name), b""))
        try:
            await (await self._shelf(shelf)).delete(name)
        except NotFoundError:
            return

    async def _only_chunk(self, shelf: Shelf, name: str, size: int) -> bytes | None:
        if not 0 < size <= _CHUNK_BYTES:
            return None
        bucket = SHELVES[shelf]
        try:
            chunk = await self._js.get_last_msg(f"OBJ_{bucket}", f"$O.{bucket}.C.{_nuid(name)}")
        except NotFoundError:
            # Other writers, such as the NATS client, choose any id for the chunks.
            return None
        return chunk.data

    async def _download(self, shelf: Shelf, name: str) -> bytes:
        # `ObjectStore.get` makes a consumer for each read, which is slow in a cluster and has no time-out.
        info = await (await self._shelf(shelf)).get_info(name)
        bucket, chunks, sequence = SHELVES[shelf], [], 0
        for _ in range(info.chunks or 0):
            chunk = await self._js.get_msg(
                f"OBJ_{bucket}", seq=sequence + 1, subject=f"$O.{bucket}.C.{info.nuid}", next=True
            )
            chunks.append(chunk.data or b"")
            sequence = chunk.seq or 0
        return b"".join(chunks)

    async def _shelf(self, shelf: Shelf) -> ObjectStore:
        if shelf not in self._shelves:
            self._shelves[shelf] = await self._js.object_store(SHELVES[shelf])
        return self._shelves[shelf]

    def _remember(self, shelf: Shelf, name: str, data: bytes) -> None:
        if (shelf, name) in self._recent or len(data) > _CACHE_BYTES:
            return
        self._recent[shelf, name] = data
        self._recent_bytes += len(data)
        while self._recent_bytes > _CACHE_BYTES:
            self._recent_bytes -= len(self._recent.popitem(last=False)[1])
