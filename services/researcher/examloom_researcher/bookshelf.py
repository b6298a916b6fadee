"""The official text and the search indexes that one researcher holds, kept current with the fetcher's."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import structlog
from nats.errors import Error as BrokerError

from examloom_contracts.base import Language, Model
from examloom_contracts.errors import Refusal
from examloom_contracts.files import FileRef
from examloom_contracts.standards import OfficialEdition, OfficialTexts
from examloom_curricula.standards.index import Index, build, recipe
from examloom_runtime.service import Context
from examloom_runtime.topology import Bucket

log = structlog.get_logger()


@dataclass(frozen=True)
class Edition:
    name: str
    official: OfficialTexts


class StoredIndex(Model):
    """Spares the next researcher the building. The file may expire; then the index is built again."""

    schema_version: Literal[1] = 1
    made_from: str
    file: FileRef


_BUILT_IN = Edition("built-in", OfficialTexts())


class Bookshelf:
    def __init__(self) -> None:
        self._edition = _BUILT_IN
        self._indexes: dict[Language, tuple[str, Index]] = {}
        self._building = asyncio.Lock()

    async def edition(self, context: Context) -> Edition:
        """Asks the store every time, so that an import shows in the very next answer."""
        records = await context.records(Bucket.STANDARDS)
        current = await records.get(OfficialEdition.key, OfficialEdition)
        if current is None:
            return _BUILT_IN
        texts = current.value.texts
        if texts.sha256 != self._edition.name:
            self._edition = Edition(texts.sha256, await context.shared.load(texts, OfficialTexts))
        return self._edition

    async def indexes(self, context: Context, languages: Iterable[Language]) -> list[Index]:
        indexes = []
        for language in sorted(languages):
            # The BNCC is official as it comes, so no import changes its index.
            edition = _BUILT_IN if language == "pt" else await self.edition(context)
            async with self._building:
                held = self._indexes.get(language)
                if held is None or held[0] != edition.name:
                    held = self._indexes[language] = edition.name, await _index(context, language, edition)
            indexes.append(held[1])
        return indexes


async def _index(context: Context, language: Language, edition: Edition) -> Index:
    records = await context.records(Bucket.STANDARDS)
    key, made_from = f"index.{language}", f"{recipe()}/{edition.name}"
    stored = await records.get(key, StoredIndex)
    if stored and stored.value.made_from == made_from:
        try:
            return await context.shared.load(stored.value.file, Index)
        except Refusal as refusal:
            log.info("stored_index_unusable", cause=refusal.problem.code)
    index = await context.compute(build, language, edition.official)
    try:
        file = await context.shared.save(f"index-{language}.json", index)
        await records.put(key, StoredIndex(made_from=made_from, file=file))
    except BrokerError as error:
        # A full store must not stop a search that is ready.
        log.warning("index_not_stored", cause=str(error))
    return index
