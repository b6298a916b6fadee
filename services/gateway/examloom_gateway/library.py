"""The finished tests: one record for each, with its files."""

import asyncio
import re
from collections.abc import Callable, Iterable
from datetime import datetime
from statistics import fmean
from typing import Any, Literal

from examloom_contracts.base import Model
from examloom_contracts.draft import Draft
from examloom_contracts.errors import Refusal
from examloom_contracts.events import VersionFiles
from examloom_contracts.files import FileRef
from examloom_contracts.index import IndexEntry, Ratings
from examloom_gateway.flows.making import first_version
from examloom_gateway.state import Making, Session
from examloom_runtime.files import Files
from examloom_runtime.records import Conflict, Record
from examloom_runtime.stores import Stores
from examloom_runtime.topology import Bucket


class Serial(Model):
    format_version: Literal[1] = 1
    last: int


class Claim(Model):
    format_version: Literal[1] = 1
    session: str


class StoredTest(Model):
    format_version: Literal[1] = 1
    created: datetime
    entry: IndexEntry
    files: dict[str, FileRef]
    versions: tuple[VersionFiles, ...]
    assets: dict[str, FileRef]
    draft: FileRef
    """The first version's. With the research, it is kept for make-up tests and revisions."""
    research: FileRef
    logo: FileRef | None = None
    stars: dict[str, int] = {}
    """By the token that gave them."""
    deleted: bool = False
    """The record stays, or a repeat of its request would enter the test again."""

    def every_file(self) -> list[FileRef]:
        in_versions = [file for version in self.versions for file in version.files.values()]
        kept = [self.draft, self.research, *filter(None, [self.logo])]
        files = [*self.files.values(), *in_versions, *self.assets.values(), *kept]
        return list({file.name: file for file in files}.values())

    def with_metadata(self, **fields: Any) -> "StoredTest":
        metadata = self.entry.metadata.model_copy(update=fields)
        return self.model_copy(update={"entry": self.entry.model_copy(update={"metadata": metadata})})


class Library:
    def __init__(self, stores: Stores) -> None:
        self._stores = stores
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

    async def claim_id(self, test_id: str, session: str) -> str:
        """That id, or a new one if it was given twice, as happens when a broker loses the last count."""
        serials = await self._stores.records(Bucket.SERIALS)
        while True:
            try:
                await serials.create(f"claims.{test_id}", Claim(session=session))
            except Conflict:
                claim = await serials.get(f"claims.{test_id}", Claim)
                if claim and claim.value.session != session:
                    test_id = await self.reserve_id(test_id.rpartition("-")[0])
                    continue
            return test_id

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
        if not (outcome and outcome.entry and making and session.ended):
            return
        tests, key = await self._stores.records(Bucket.TESTS), f"{session.owner}.{outcome.entry.test_id}"
        if await tests.get(key, StoredTest):
            return
        files = Files(self._stores, session.owner)
        kept = await _keep_for_good(making, files)
        fields = {"entry": outcome.entry, "files": outcome.files, "versions": outcome.versions}
        stored = StoredTest.model_validate(
            {"created": session.ended, "assets": outcome.assets} | fields | kept
        )
        try:
            await tests.create(key, stored)
        except Conflict:
            await asyncio.gather(*map(files.remove, kept.values()))

    async def find(self, owner: str, test_id: str, field: str | None = None) -> StoredTest:
        return (await self._record(owner, test_id, field)).value

    async def plan(self, owner: str, test: StoredTest) -> Draft:
        """A test's draft, with the logo that was kept in place of its upload."""
        draft = await Files(self._stores, owner).load(test.draft, Draft)
        logo = draft.brief.logo and draft.brief.logo.model_copy(update={"file": test.logo})
        return draft.model_copy(update={"brief": draft.brief.model_copy(update={"logo": logo})})

    async def count_download(self, owner: str, test_id: str) -> None:
        await self._change(
            owner, test_id, lambda test: test.with_metadata(downloads=test.entry.metadata.downloads + 1)
        )

    async def rate(self, owner: str, test_id: str, rater: str, stars: int) -> StoredTest:
        def rated(test: StoredTest) -> StoredTest:
            given = test.stars | {rater: stars}
            ratings = Ratings(average=round(fmean(given.values()), 2), count=len(given))
            return test.with_metadata(ratings=ratings).model_copy(update={"stars": given})

        return await self._change(owner, test_id, rated)

    async def delete(self, owner: str, test_id: str) -> None:
        gone = await self._change(owner, test_id, lambda test: test.model_copy(update={"deleted": True}))
        for file in gone.every_file():
            await Files(self._stores, owner).remove(file)

    async def _change(
        self, owner: str, test_id: str, change: Callable[[StoredTest], StoredTest]
    ) -> StoredTest:
        tests = await self._stores.records(Bucket.TESTS)
        while True:
            record = await self._record(owner, test_id)
            changed = change(record.value)
            try:
                await tests.update(f"{owner}.{changed.entry.test_id}", changed, record.revision)
            except Conflict:
                continue
            return changed

    async def _record(self, owner: str, test_id: str, field: str | None = None) -> Record[StoredTest]:
        tests, wanted = await self._stores.records(Bucket.TESTS), test_id.strip().lower()
        known = re.fullmatch(r"[a-z0-9-]{1,200}", wanted) and await tests.get(f"{owner}.{wanted}", StoredTest)
        if not known or known.value.deleted:
            raise Refusal(
                "unknown_test",
                f"There is no test with the id {test_id[:200]!r}. A test's id is the `test_id` in its front "
                "matter and in the index.",
                field=field,
            )
        return known


async def _keep_for_good(making: Making, files: Files) -> dict[str, FileRef]:
    best, logo = first_version(making).best, making.brief.logo
    working = {"draft": best and best.draft, "research": making.research, "logo": logo and logo.file}
    return {
        name: await files.write(file.file_name, await files.read(file), "finished")
        for name, file in working.items()
        if file
    }
