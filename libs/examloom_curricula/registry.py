"""Which built-in curricula exist, and for whom."""

from functools import cache
from pathlib import Path

import yaml

from examloom_contracts.base import Language, Model
from examloom_contracts.brief import Classroom
from examloom_contracts.standards import System

DATA = Path(__file__).parent / "data"


class Outline(Model):
    file: str
    subjects: tuple[str, ...]
    countries: tuple[str, ...]
    regions: tuple[str, ...] = ()
    schools: tuple[str, ...] = ()
    source: dict[Language, str]
    """Its name in each language of the file, in the order of the file's columns."""
    url: str = ""
    version: str = ""
    credit: str = "Model-written."
    customary: bool = False
    """It holds what schools commonly teach in another grade than the official curriculum names."""

    def serves(self, classroom: Classroom) -> bool:
        return (
            classroom.subject_code in self.subjects
            and classroom.country_code in self.countries
            and (not self.regions or classroom.region in self.regions)
            and (not self.schools or classroom.school_type in self.schools)
        )


class Registry(Model):
    format_version: int
    official: tuple[Outline, ...]
    general: tuple[Outline, ...]
    systems: dict[str, tuple[System, ...]]
    from_grade_10: frozenset[str]
    in_passing: dict[str, dict[str, tuple[int, int]]]
    listed_regions: dict[str, tuple[str, ...]]
    listed_subjects: dict[str, dict[str, tuple[int, int]]]


@cache
def registry() -> Registry:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return Registry.model_validate(yaml.load((DATA / "outlines.yaml").read_bytes(), Loader=loader))
