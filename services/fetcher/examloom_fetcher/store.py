"""Stored curricula. Those from the registry's addresses are shared; all others belong to one owner."""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from examloom_contracts.base import Model, now
from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum, Origin
from examloom_contracts.fetch import Attempt, CacheMetadata, State
from examloom_contracts.files import FileRef
from examloom_runtime.files import Files
from examloom_runtime.records import Conflict, Records
from examloom_runtime.service import Context
from examloom_runtime.topology import Bucket

_SHARED = "=shared"
_EDITIONS_KEPT = 20
_LEASE = timedelta(seconds=15)
_REST_AFTER_FAILURE = timedelta(hours=1)


class Edition(Model):
    saved: datetime
    own: bool
    source: str
    curriculum: FileRef


class Held(Model):
    format_version: int = 1
    classroom: Classroom
    own: bool
    curriculum: FileRef
    fetched: FileRef | None
    """As the source gave it. It differs from `curriculum` by the teacher's edits."""
    previous: FileRef | None = None
    origin: Origin
    source: str
    objectives: int
    doubtful: bool = False
    cache: CacheMetadata
    editions: tuple[Edition, ...] = ()
    """Oldest first, ending with the current one."""

    @property
    def state(self) -> State:
        return "outdated" if self.cache.is_outdated() else "current"

    @property
    def address(self) -> str | None:
        return self.cache.source_url if "://" in self.cache.source_url else None


class Use(Model):
    access_count: int = 0
    last_accessed: datetime | None = None


class _Lease(Model):
    until: datetime


class _Failure(Model):
    until: datetime
    attempt: Attempt


def _token(text: str) -> str:
    return re.sub(r"[^\w-]", "_", text, flags=re.ASCII)


def class_id(classroom: Classroom) -> str:
    codes = (classroom.country_code, classroom.region_code, classroom.school_code, classroom.subject_code)
    return _token("-".join((*codes, str(classroom.grade))))


@dataclass(frozen=True)
class Store:
    context: Context
    records: Records

    @classmethod
    async def open(cls, context: Context) -> "Store":
        return cls(context, await context.records(Bucket.CURRICULA))

    def _key(self, kind: str, name: str, *, own: bool) -> str:
        return f"{kind}.{self.context.owner if own else _SHARED}.{name}"

    def files(self, *, own: bool) -> Files:
        return self.context.files if own else self.context.shared

    async def get(self, classroom: Classroom, *, own: bool) -> Held | None:
        record = await self.records.get(self._key("held", class_id(classroom), own=own), Held)
        return record.value if record else None

    async def find(self, classroom: Classroom) -> Held | None:
        return await self.get(classroom, own=True) or await self.get(classroom, own=False)

    async def load(self, ref: FileRef) -> Curriculum:
        return await self.context.files.load(ref, Curriculum)

    async def save(self, curriculum: Curriculum, *, own: bool) -> FileRef:
        return await self.files(own=own).save("curriculum.json", curriculum, "finished")

    async def put(self, held: Held) -> None:
        before = await (self.find(held.classroom) if held.own else self.get(held.classroom, own=False))
        editions = before.editions if before else ()
        if not editions or editions[-1].curriculum.sha256 != held.curriculum.sha256:
            editions += (Edition(saved=now(), own=held.own, source=held.source, curriculum=held.curriculum),)
        held = held.model_copy(update={"editions": editions[-_EDITIONS_KEPT:]})
        await self.records.put(self._key("held", class_id(held.classroom), own=held.own), held)

    async def forget(self, classroom: Classroom) -> None:
        await self.records.delete(self._key("held", class_id(classroom), own=True))

    async def everything(self) -> list[Held]:
        found: dict[str, Held] = {}
        for own in (False, True):
            for held in (await self.records.values(self._key("held", "*", own=own), Held)).values():
                found[class_id(held.classroom)] = held
        return [found[name] for name in sorted(found)]

    async def use(self, held: Held, *, count: bool = False) -> Use:
        """How often this owner's tests drew on it. Simultaneous uses may count as one."""
        key = self._key("use", class_id(held.classroom), own=True)
        record = await self.records.get(key, Use)
        use = record.value if record else Use()
        if count:
            use = Use(access_count=use.access_count + 1, last_accessed=now())
            await self.records.put(key, use)
        return use

    async def note_failure(self, name: str, attempt: Attempt, *, own: bool) -> None:
        failure = _Failure(until=now() + _REST_AFTER_FAILURE, attempt=attempt)
        await self.records.put(self._key("failed", _token(name), own=own), failure)

    async def recent_failure(self, name: str, *, own: bool) -> Attempt | None:
        record = await self.records.get(self._key("failed", _token(name), own=own), _Failure)
        return record.value.attempt if record and record.value.until > now() else None

    @contextlib.asynccontextmanager
    async def turn(self, classroom: Classroom, *, own: bool) -> AsyncIterator[None]:
        """Lets one job at a time, over all replicas, change a curriculum. A dead holder's lease runs out."""
        key = self._key("lease", class_id(classroom), own=own)
        while not await self._take(key):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        renewal = asyncio.create_task(self._renew(key))
        try:
            yield
        finally:
            renewal.cancel()
            await asyncio.wait([renewal])
            await self.records.put(key, _Lease(until=now()))

    async def _take(self, key: str) -> bool:
        record = await self.records.get(key, _Lease)
        if record and record.value.until > now():
            return False
        try:
            await self.records.update(key, _Lease(until=now() + _LEASE), record.revision if record else 0)
        except Conflict:
            return False
        return True

    async def _renew(self, key: str) -> None:
        while True:
            await asyncio.sleep(_LEASE.total_seconds() / 3)
            await self.records.put(key, _Lease(until=now() + _LEASE))
