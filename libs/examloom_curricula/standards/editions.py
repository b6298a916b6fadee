"""Adding files to the official text, and what the catalogue then looks like as a whole."""

from collections.abc import Iterable

from examloom_contracts.standards import (
    Coverage,
    CurriculumObjective,
    OfficialFile,
    OfficialTexts,
    StandardsSource,
    System,
)
from examloom_curricula.standards import catalogue, volumes
from examloom_curricula.standards.filters import read_filters


def with_files(official: OfficialTexts, files: Iterable[OfficialFile]) -> OfficialTexts:
    """The owners' files outrank transcriptions, and new ones old ones. A file left with no say is dropped."""
    kept: list[OfficialFile] = []
    covered: set[str] = set()
    newest_first = reversed((*official.files, *files))
    for file in sorted(newest_first, key=lambda file: file.secondhand):
        if texts := {code: text for code, text in file.texts.items() if code not in covered}:
            kept.insert(0, file.model_copy(update={"texts": texts}))
            covered.update(texts)
    return OfficialTexts(files=tuple(kept))


def coverage(official: OfficialTexts) -> tuple[Coverage, ...]:
    return tuple(
        Coverage(
            title=f"{volume.system.upper()} {volume.name}",
            official=sum(objective.code in official.texts for objective in catalogue.contents(volume)),
            total=len(catalogue.contents(volume)),
        )
        for volume in read_filters("us").volumes
    )


def whole_system(system: System, official: OfficialTexts) -> tuple[CurriculumObjective, ...]:
    """Sorted by code."""
    return catalogue.reworded(sorted(read_filters(system).objectives(), key=lambda each: each.code), official)


def sources(system: System, official: OfficialTexts) -> tuple[StandardsSource, ...]:
    return volumes.source(system), *(file.source for file in official.files if file.system == system)
