"""Curricula, fetch results and comparisons, for a terminal."""

from collections import Counter
from pathlib import Path
from typing import Any

from examloom.console import say
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.fetch import Comparison, Diff, FetchResult, State, StoredCurriculum

_HEADLINES = {
    "fetched": "Stored",
    "current": "Already current",
    "revalidated": "Unchanged at the source",
    "stale": "Not refreshed",
}


def _out(line: str = "") -> None:
    """A source's text must not act as a terminal command."""
    print("".join(char if char.isprintable() else " " for char in line))


def show_result(data: dict[str, Any], *, quiet: bool) -> None:
    result = FetchResult.model_validate(data)
    for warning in result.warnings:
        say(f"Warning: {warning}")
    if result.metadata is None:
        say(f"Error: {result.error_message}")
        for option in result.fallback_options or ():
            if option.available:
                say(f"  {option.instructions or option.reason} {option.template or ''}".rstrip())
    elif not quiet:
        found = result.metadata
        _out(f"{_HEADLINES[found.cache]}: {result.curriculum_file}")
        _out(f"  Source: {found.source}")
        counts = f"{found.topics_extracted} topics, {found.learning_objectives_count} objectives"
        _out(f"  Grade {result.grade}: {counts}, {found.completeness_score} % complete")
        if result.changes is not None:
            kinds = Counter(change.kind for change in result.changes)
            _out(f"  Changes: {', '.join(f'{count} {kind}' for kind, count in kinds.items()) or 'none'}")
        if result.backup_path:
            _out(f"  Backup: {result.backup_path}")
        if result.status == "partial":
            for line in (*(result.validation.warnings if result.validation else ()), *result.recommendations):
                _out(f"  {line}")


def row(stored: StoredCurriculum, workspace: Path) -> dict[str, Any]:
    names = stored.classroom.model_dump(include={"country", "region", "school_type", "subject", "grade"})
    rest = stored.model_dump(mode="json", exclude={"classroom"})
    return names | rest | {"curriculum_file": str(workspace / stored.curriculum_file)}


def show_rows(rows: list[dict[str, Any]]) -> None:
    if not rows:
        _out("No curriculum has been fetched or imported. `examloom topics` lists the built-in ones.")
    for one in rows:
        name = f"{one['region']}, {one['school_type']}, {one['subject']} {one['grade']}"
        _out(f"{name:<52} {one['state']:<9}{one['objectives']:>4} objectives  {one['source'][:60]}")


def show_curriculum(curriculum: Curriculum, state: State) -> None:
    metadata = curriculum.curriculum_metadata
    _out(f"{metadata.source} ({'built in' if state == 'missing' else state})")
    for warning in metadata.warnings:
        say(f"Warning: {warning}")
    for topic in curriculum.topics:
        _out()
        _out(f"{topic.curriculum_ref} {topic.name(metadata.language)}".strip())
        for objective in topic.learning_objectives:
            _out(f"  {objective.id}  {objective.text(metadata.language)}")


def show_diff(diff: Diff) -> None:
    if not diff.changes:
        _out("No objective changed." if diff.has_earlier_version else "There is no earlier version.")
    for change in diff.changes:
        _out(f"{change.kind} {change.objective} ({change.topic})")
        for sign, text in (("-", change.before), ("+", change.after)):
            if text:
                _out(f"  {sign} {text}")


def show_comparison(comparison: Comparison) -> None:
    first, second = (f"{one['region']} {one['grade']}" for one in (comparison.first, comparison.second))
    for warning in comparison.warnings:
        say(f"Warning: {warning}")
    for title, rows in (
        (f"In both {first} and {second}", comparison.overlaps),
        (f"Only in {first}", comparison.only_first),
        (f"Only in {second}", comparison.only_second),
    ):
        _out(f"{title}: {len(rows)}")
        for concept in rows:
            places = " | ".join(", ".join(refs[:2]) for refs in (concept.first, concept.second) if refs)
            _out(f"  {concept.name:<40} {places}")
