"""Searching the finished tests, in a cache that is rebuilt from the bucket and follows it."""

import asyncio
import re
import sqlite3
from collections.abc import Mapping
from weakref import WeakKeyDictionary

from nats.js import JetStreamContext

from examloom_contracts.index import IndexEntry
from examloom_contracts.library import TestPage, TestsQuery
from examloom_gateway.library import StoredTest
from examloom_runtime.bus import Bus
from examloom_runtime.records import decode
from examloom_runtime.stream_reading import messages
from examloom_runtime.topology import Bucket
from examloom_school.spelling import fold
from examloom_school.subjects import find_subject

# A row's id is its time of creation, so the index yields the newest page without sorting the rest.
_SCHEMA = """
CREATE TABLE tests (id INTEGER PRIMARY KEY, key TEXT UNIQUE, entry TEXT);
CREATE VIRTUAL TABLE words USING fts5(facets, text, prefix='2 3 4 5 6 7 8 9 10', columnsize=0, detail=column);
"""
_MOST_WORDS = 12


class Catalogue:
    def __init__(self, js: JetStreamContext) -> None:
        self._js, self._seen, self._reading = js, 0, asyncio.Lock()
        # With no name, SQLite keeps a small cache in memory and the rest in a file that it deletes itself.
        self._db = sqlite3.connect("")
        self._db.executescript(_SCHEMA)

    async def search(self, owner: str, query: TestsQuery) -> TestPage:
        await self.catch_up()
        subject = find_subject(query.subject) if query.subject else None
        wanted = {
            "country": query.country,
            "subject": subject.name_en if subject else query.subject,
            "grade": query.grade,
            "language": query.language,
            "variant": query.variant,
        }
        terms = [f"facets:{facet}" for facet in _facets(owner, wanted)]
        terms += [f'text:"{word}"{_star(word)}' for word in _words(query.q)[:_MOST_WORDS]]
        rows = self._db.execute(
            "SELECT id, entry FROM tests WHERE id IN"
            " (SELECT rowid FROM words WHERE words MATCH ? AND rowid < ? ORDER BY rowid DESC LIMIT ?)"
            " ORDER BY id DESC",
            [" AND ".join(terms), 2**62 if query.cursor is None else query.cursor, query.limit + 1],
        ).fetchall()
        page = rows[: query.limit]
        return TestPage(
            tests=tuple(IndexEntry.model_validate_json(entry) for _, entry in page),
            next_cursor=page[-1][0] if len(rows) > len(page) else None,
        )

    async def catch_up(self) -> None:
        """Before each search, so that any replica knows a test as soon as its session has ended."""
        async with self._reading:
            async for message in messages(self._js, f"KV_{Bucket.TESTS}", after=self._seen):
                key = str(message.subject).split(".", 2)[2]
                self._enter(key, decode(message.data, StoredTest) if message.data else None)
                self._seen = message.seq or self._seen
            self._db.commit()

    def _enter(self, key: str, test: StoredTest | None) -> None:
        for (row,) in self._db.execute("DELETE FROM tests WHERE key = ? RETURNING id", [key]).fetchall():
            self._db.execute("DELETE FROM words WHERE rowid = ?", [row])
        if test is None or test.deleted:
            return
        row, entry, context = int(test.created.timestamp() * 1e6), test.entry, test.entry.educational_context
        while self._db.execute("SELECT 1 FROM tests WHERE id = ?", [row]).fetchone():
            row += 1
        facets = {
            "country": context.country,
            "subject": context.subject_en,
            "grade": context.grade_level,
            "language": context.language,
            "variant": entry.test_properties.variant,
        }
        texts = [entry.test_id, entry.title, entry.title_en, *map(str, dict(context).values())]
        texts += [*entry.metadata.tags, *entry.curriculum.learning_objectives]
        self._db.execute("INSERT INTO tests VALUES (?, ?, ?)", [row, key, entry.model_dump_json()])
        self._db.execute(
            "INSERT INTO words (rowid, facets, text) VALUES (?, ?, ?)",
            [row, " ".join(_facets(key.partition(".")[0], facets)), " ".join(_words(" ".join(texts)))],
        )


_CATALOGUES: WeakKeyDictionary[Bus, Catalogue] = WeakKeyDictionary()


def catalogue_of(bus: Bus) -> Catalogue:
    """Built on first use, so a gateway that is never asked keeps no cache."""
    if bus not in _CATALOGUES:
        _CATALOGUES[bus] = Catalogue(bus.js)
    return _CATALOGUES[bus]


def _facets(owner: str, values: Mapping[str, object]) -> list[str]:
    """One word for each, in hexadecimal, so that no value can be read as search syntax or as another."""
    folded = {name: fold(str(value)) for name, value in values.items() if value not in (None, "")}
    return [name + value.encode().hex() for name, value in ({"owner": owner} | folded).items()]


def _words(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"[a-z0-9]+", fold(text))))


def _star(word: str) -> str:
    """A word may be the start of one; a number or a single letter must be whole."""
    return "*" if len(word) > 1 and not word.isdigit() else ""
