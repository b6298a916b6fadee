"""The records of the catalogue. A volume is read when it is first asked for."""

import difflib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from examloom_contracts.errors import Refusal
from examloom_contracts.standards import CurriculumObjective, OfficialTexts, StandardsSource, System
from examloom_curricula.standards import brazil, codes, summaries, volumes
from examloom_curricula.standards.volumes import Volume


@cache
def _concepts() -> dict[str, tuple[str, ...]]:
    tags = {}
    for line in volumes.data_lines("concepts.txt"):
        short_codes, concepts = line.split(": ")
        tags.update(dict.fromkeys(short_codes.split(), tuple(concepts.split())))
    return tags


@cache
def contents(volume: Volume) -> tuple[CurriculumObjective, ...]:
    read = brazil.read if volume.system == "bncc" else summaries.read
    return tuple(read(volume, _concepts()))


def objectives(
    system: System, subject_code: str, grade: int | None = None
) -> tuple[CurriculumObjective, ...]:
    """What a system sets for a school subject, in the order of its documents."""
    return tuple(
        objective
        for volume in volumes.volumes()
        if volume.system == system and subject_code in volume.serves
        for objective in contents(volume)
        if grade is None or grade in objective.grades
    )


@cache
def _by_key(volume: Volume) -> dict[str, CurriculumObjective]:
    return {key: objective for objective in contents(volume) for key in codes.keys(objective.short_code)}


@cache
def _by_heading(volume: Volume) -> dict[str, list[CurriculumObjective]]:
    headings = defaultdict(list)
    for objective in contents(volume):
        for key in codes.heading_keys(objective.short_code):
            headings[key].append(objective)
    return headings


def find(code: str) -> CurriculumObjective | None:
    """The standard with this code, in any usual spelling."""
    key = codes.key(code)
    volume = codes.volume_of(key)
    return _by_key(volume).get(key) if volume else None


def under(code: str) -> tuple[CurriculumObjective, ...]:
    """A standard with its lettered parts, or all of a cluster or domain such as `7.EE.B` or `MS-PS1`."""
    key = codes.key(code)
    volume = codes.volume_of(key)
    return tuple(_by_heading(volume).get(key, ())) if volume else ()


def source(objective: CurriculumObjective) -> StandardsSource:
    return volumes.source(objective.system)


def reworded(
    records: Iterable[CurriculumObjective], official: OfficialTexts
) -> tuple[CurriculumObjective, ...]:
    """The records with the owners' text in place of our summary, wherever it has been imported."""
    return tuple(
        record.model_copy(update={"description": official.texts[record.code], "wording": "official"})
        if record.code in official.texts
        else record
        for record in records
    )


def unknown_code(code: str) -> Refusal:
    """Suggests what lies under a heading, or else the standards nearest in spelling."""
    key = codes.key(code)
    volume = codes.volume_of(key)
    known = _by_key(volume) if volume else {}
    near = under(code) or [known[each] for each in difflib.get_close_matches(key, known, n=6, cutoff=0.7)]
    suggestions = list(dict.fromkeys(objective.short_code for objective in near))[:10]
    message = f"No standard has the code '{code}'. Codes look like EF06MA01, 6.RP.A.1, RL.6.1 or MS-PS1-1."
    return Refusal("unknown_standard", message, suggestions, field="code")
