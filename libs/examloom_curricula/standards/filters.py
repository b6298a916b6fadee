"""The system, subject and grade of a query, as people type them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from examloom_contracts.errors import Refusal
from examloom_contracts.standards import CurriculumObjective
from examloom_curricula.standards import catalogue
from examloom_curricula.standards.volumes import Volume, system_names, volumes
from examloom_school.grades import read_levels
from examloom_school.spelling import name_key
from examloom_school.subjects import FIRST_LANGUAGE, find_subject

_EVERYTHING = ("", "all", "any", "none")
# No country's grades reach this far down, but the BNCC does.
_NURSERY, _BEFORE_PRESCHOOL = ("creche", "nursery"), (-5, -4, -3, -2)


@dataclass(frozen=True)
class Filters:
    volumes: tuple[Volume, ...]
    levels: frozenset[int] | None = None

    def has_grade(self, objective: CurriculumObjective) -> bool:
        return self.levels is None or not self.levels.isdisjoint(objective.grades)

    def objectives(self) -> Iterator[CurriculumObjective]:
        for volume in self.volumes:
            yield from filter(self.has_grade, catalogue.contents(volume))


@lru_cache(maxsize=256)
def read_filters(system: str | None = None, subject: str | None = None, grade: str | None = None) -> Filters:
    """Refuses a name that it does not know, and says what it would have understood."""
    chosen = volumes()
    if system is not None and name_key(system) not in _EVERYTHING:
        chosen = _of_system(system)
    if subject is not None and name_key(subject) not in _EVERYTHING:
        of_subject = _of_subject(subject)
        chosen = tuple(volume for volume in chosen if volume in of_subject)
    if grade is None or name_key(grade) in _EVERYTHING:
        return Filters(chosen)
    if not (levels := _BEFORE_PRESCHOOL if name_key(grade) in _NURSERY else read_levels(grade)):
        message = f"Unknown grade '{grade}'. Write it like 6, K, 6th grade, 6º ano, Klasse 6, Year 7 or 6-8."
        raise Refusal("unknown_grade", message)
    return Filters(chosen, frozenset(levels))


def _of_system(typed: str) -> tuple[Volume, ...]:
    systems = [system for system, names in system_names().items() if name_key(typed) in map(name_key, names)]
    found = tuple(
        volume for volume in volumes() if volume.system in systems or name_key(volume.id) == name_key(typed)
    )
    if not found:
        message = (
            f"Unknown curriculum system '{typed}'. Use {', '.join(system_names())}, or us for the last two."
        )
        raise Refusal("unknown_system", message)
    return found


def _of_subject(typed: str) -> tuple[Volume, ...]:
    key = name_key(typed)
    area, code = key, None
    if subject := find_subject(typed):
        area = name_key(subject.area)
        # "ELA" and "Reading" mean the national language; "English" may also mean Brazil's foreign one.
        code = subject.code if subject.area != FIRST_LANGUAGE or key == "english" else None
    found = tuple(
        volume
        for volume in volumes()
        if name_key(volume.subject) == area or code in volume.serves or name_key(volume.name) == key
    )
    if not found:
        subjects = ", ".join(dict.fromkeys(volume.subject for volume in volumes()))
        raise Refusal("unknown_subject", f"The catalogue has no subject '{typed}'. It has {subjects}.")
    return found
