"""The parts of the catalogue, and who is credited for each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from examloom_contracts.base import Language
from examloom_contracts.standards import StandardsSource, System

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Volume:
    """One subject of one system."""

    id: str
    system: System
    subject: str
    name: str
    serves: tuple[str, ...]
    codes: str
    prefix: str = ""
    # The BNCC's own abbreviations, for Ensino Fundamental, Ensino Médio and Educação Infantil.
    components: tuple[str, ...] = ()
    areas: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()

    @property
    def language(self) -> Language:
        return "pt" if self.system == "bncc" else "en"


@cache
def _table() -> Any:
    return yaml.load((DATA / "volumes.yaml").read_bytes(), Loader=yaml.CSafeLoader)


@cache
def volumes() -> tuple[Volume, ...]:
    def frozen(entry: dict[str, Any]) -> dict[str, Any]:
        return {name: tuple(value) if isinstance(value, list) else value for name, value in entry.items()}

    return tuple(Volume(id=name, **frozen(entry)) for name, entry in _table()["volumes"].items())


@cache
def source(system: System) -> StandardsSource:
    return StandardsSource.model_validate(_table()["systems"][system])


def system_names() -> dict[System, list[str]]:
    return {system: [system, *entry["names"]] for system, entry in _table()["systems"].items()}


def data_lines(name: str) -> Iterator[str]:
    """The lines of a data file, without its comments."""
    for line in (DATA / name).read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            yield line


def band(grades: tuple[int, ...]) -> str:
    """6, K or 6-8. The years before kindergarten are PK, and those before that are nursery."""

    def name(grade: int) -> str:
        return str(grade) if grade > 0 else {0: "K", -1: "PK"}.get(grade, "nursery")

    return "-".join(dict.fromkeys((name(grades[0]), name(grades[-1]))))
