"""Putting a finished test into the workspace, beside the earlier ones."""

from collections.abc import Mapping
from itertools import count
from pathlib import Path, PurePosixPath

from examloom.workspace.folder import Writer
from examloom.workspace.index import add_to_index
from examloom_contracts.events import Outcome
from examloom_contracts.files import FileRef
from examloom_gateway import naming

Paths = dict[str, Path]


def files_of(outcome: Outcome) -> list[FileRef]:
    in_versions = [file for version in outcome.versions for file in version.files.values()]
    return [*outcome.files.values(), *in_versions, *outcome.assets.values()]


def write_test(writer: Writer, outcome: Outcome, contents: Mapping[str, bytes]) -> tuple[Paths, list[Paths]]:
    """Returns the test's paths and each version's. Writing it again changes nothing."""
    assert outcome.entry is not None
    first = outcome.versions[0].label
    stem = _claim_stem(writer, outcome)

    def place(label: str, files: Mapping[str, FileRef]) -> dict[str, PurePosixPath]:
        paths = {role: naming.file_path(stem, label, role, file) for role, file in files.items()}
        for role, path in paths.items():
            writer.write(path, contents[files[role].name])
        return paths

    def absolute(paths: dict[str, PurePosixPath]) -> Paths:
        return {role: writer.workspace.path(path) for role, path in paths.items()}

    for relative, asset in outcome.assets.items():
        writer.write(stem.parent / relative, contents[asset.name])
    versions = [place(version.label, version.files) for version in outcome.versions]
    paths = versions[0] | place(first, {r: f for r, f in outcome.files.items() if r in naming.CLASS_ROLES})
    add_to_index(writer, outcome.entry.model_copy(update={"paths": {r: str(p) for r, p in paths.items()}}))
    return absolute(paths), [absolute(version) for version in versions]


def _claim_stem(writer: Writer, outcome: Outcome) -> PurePosixPath:
    """The topic's name, or with _2, _3, … the first that no file and no earlier test has."""
    assert outcome.entry is not None
    ledger = writer.ledger
    if row := ledger.execute("SELECT stem FROM tests WHERE session_id = ?", [outcome.session_id]).fetchone():
        return PurePosixPath(row[0])
    nominal, first = PurePosixPath(outcome.entry.paths["markdown"]), outcome.versions[0].label
    name = nominal.stem.removesuffix(f"_{first}") if first else nominal.stem
    taken = {
        row[0] for row in ledger.execute("SELECT stem FROM tests WHERE stem GLOB ?", [f"{nominal.parent}/*"])
    }
    wanted = [(version.label, *file) for version in outcome.versions for file in version.files.items()]
    wanted += [(first, *file) for file in outcome.files.items()]
    stems = (nominal.with_name(name if number == 1 else f"{name}_{number}") for number in count(1))
    stem = next(
        stem
        for stem in stems
        if str(stem) not in taken
        and not any(writer.workspace.path(naming.file_path(stem, *file)).exists() for file in wanted)
    )
    ledger.execute("INSERT INTO tests (session_id, stem) VALUES (?, ?)", [outcome.session_id, str(stem)])
    # Committed before any file exists, so that a command which dies here is continued under the same name.
    ledger.commit()
    return stem
