"""The finished tests: their ids, and one record for each."""

import asyncio
import re
from collections.abc import Iterable
from typing import Literal

from examloom_contracts.base import Model
from examloom_contracts.errors import Refusal
from examloom_contracts.events import VersionFiles
from examloom_contracts.files import FileRef
from examloom_contracts.index import IndexEntry
from examloom_gateway.flows.making import first_version
from examloom_gateway.state import Session
from examloom_runtime.bus import Bus
from examloom_runtime.files import Files
from examloom_runtime.records import Conflict
from examloom_runtime.topology import Bucket


class Serial(Model):
    format_version: Literal[1] = 1
    last: int


class StoredTest(Model):
    format_version: Literal[1] = 1
    entry: IndexEntry
    files: dict[str, FileRef]
    versions: tuple[VersionFiles, ...]
    assets: dict[str, FileRef]
    draft: FileRef
    """The first version's, kept for make-up tests."""


class Library:
    def __init__(self, bus: Bus) -> None:
        self._stores = bus.stores
        self._counting = asyncio.Lock()

    async def reserve_id(self, prefix: str) -> str:
        """Never gives an id twice. One that is reserved just before a crash stays unused."""
        serials = await self._stores.records(Bucket.SERIALS)
        async with self._counting:
            while True:
                known = await serials.get(prefix, Serial)
                number = known.value.last + 1 if known else 1
                try:
                    await serials.update(prefix, Serial(last=number), known.revision if known else 0)
                except Conflict:
                    continue
                return f"{prefix}-{number:03}"

    async def count_on_from(self, test_ids: Iterable[str]) -> None:
        """Keeps a new store from giving out the ids that a workspace already holds."""
        serials, highest = await self._stores.records(Bucket.SERIALS), dict[str, int]()
        for test_id in test_ids:
            if found := re.fullmatch(r"([a-z0-9-]+)-(\d{1,9})", test_id):
                highest[found[1]] = max(highest.get(found[1], 0), int(found[2]))
        for prefix, number in highest.items():
            await serials.put(prefix, Serial(last=number))

    async def add(self, session: Session) -> None:
        outcome, making = session.outcome, session.making
        if not (outcome and outcome.entry and making and (best := first_version(making).best)):
            return
        tests, key = await self._stores.records(Bucket.TESTS), f"{session.owner}.{outcome.entry.test_id}"
        if await tests.get(key, StoredTest):
            return
        files = Files(self._stores, session.owner)
        stored = StoredTest(
            entry=outcome.entry,
            files=outcome.files,
            versions=outcome.versions,
            assets=outcome.assets,
            draft=await files.write("draft.json", await files.read(best.draft), "finished"),
        )
        try:
            await tests.create(key, stored)
        except Conflict:
            await files.remove(stored.draft)

    async def find(self, owner: str, test_id: str, field: str) -> StoredTest:
        tests, wanted = await self._stores.records(Bucket.TESTS), test_id.strip().lower()
        known = re.fullmatch(r"[a-z0-9-]{1,200}", wanted) and await tests.get(f"{owner}.{wanted}", StoredTest)
        if not known:
            raise Refusal(
                "unknown_test",
                f"There is no test with the id {test_id!r}. A test's id is the `test_id` in its front matter "
                "and in index/test_index.json.",
                field=field,
            )
        return known.value
