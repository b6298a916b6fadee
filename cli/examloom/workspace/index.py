"""The four index files. Entries that are already there stay as they are, with any edits."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from examloom.workspace.folder import Writer, replace_file
from examloom_contracts.base import now
from examloom_contracts.index import IndexEntry, IndexMetadata

_MASTER = "index/test_index.json"
_GROUPS = {"subject": "subject", "grade": "grade_level", "topic": "topic"}


def _entries(root: Path) -> list[dict[str, Any]] | None:
    """None where the master index is missing or damaged."""
    try:
        tests = from_json((root / _MASTER).read_bytes().removeprefix(b"\xef\xbb\xbf"))["tests"]
        whole = all(test["test_id"] and isinstance(test["educational_context"], dict) for test in tests)
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return None
    return list(tests) if whole else None


def known_test_ids(root: Path) -> list[str]:
    return [str(entry["test_id"]) for entry in _entries(root) or []]


def add_to_index(writer: Writer, entry: IndexEntry) -> None:
    writer.ledger.execute(
        "UPDATE tests SET entry = ? WHERE session_id = ?", [entry.model_dump_json(), entry.session_id]
    )
    tests = _entries(writer.workspace.root)
    if tests is None:
        tests = _rebuild(writer)
    if all(test.get("session_id") != entry.session_id for test in tests):
        tests.append(entry.model_dump(mode="json"))
    _write(writer, tests)


def _rebuild(writer: Writer) -> list[dict[str, Any]]:
    master = writer.workspace.path(_MASTER)
    if master.exists():
        master.rename(master.with_name(f"test_index.unreadable-{now():%Y%m%dT%H%M%S}.json"))
    rows = writer.ledger.execute("SELECT entry FROM tests WHERE entry IS NOT NULL ORDER BY rowid")
    return [from_json(entry) for (entry,) in rows]


def _write(writer: Writer, tests: list[dict[str, Any]]) -> None:
    metadata = IndexMetadata(last_updated=now().replace(microsecond=0), total_tests=len(tests))
    documents: dict[str, dict[str, Any]] = {_MASTER: {"tests": tests}}
    for name, field in _GROUPS.items():
        groups = defaultdict(list)
        for test in tests:
            groups[str(test["educational_context"].get(field))].append(test["test_id"])
        documents[f"index/by_{name}.json"] = {f"{name}s": groups}
    for relative, body in documents.items():
        replace_file(
            writer.workspace.path(relative), to_json({"metadata": metadata, **body}, indent=2) + b"\n"
        )
