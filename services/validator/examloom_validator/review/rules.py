"""The thresholds and word lists of the rules, from the school data."""

import re
from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator

from examloom_contracts.base import Language
from examloom_contracts.brief import Gate
from examloom_school.reference import DataFile, Facts, load
from examloom_school.spelling import fold


class Thresholds(DataFile):
    gates: dict[Gate, float]
    longest_sentence: dict[int, int]
    readable_from_words: int
    reading_years_ahead: float
    longest_option_ratio: float
    longest_option_letters: int
    pattern_chance: float
    one_sided_names: int
    studies_sensitive_matters: frozenset[str]
    exact_wording: frozenset[str]


class Formula(Facts):
    """A school year from the words in a sentence, the syllables in a word and the share of long words."""

    name: str
    sentence: float
    syllables: float = 0
    long_words: float = 0
    constant: float


def _compiles(pattern: str) -> str:
    # Plain words, which most entries are, need no trial.
    if not pattern.replace(" ", "").isalpha():
        try:
            re.compile(pattern)
        except re.error as error:
            raise ValueError(f"'{pattern}' is no regular expression: {error}") from None
    return pattern


class Wording(DataFile):
    readability: Formula
    silent_endings: re.Pattern[str] | None = None
    patterns: dict[str, tuple[Annotated[str, AfterValidator(_compiles)], ...]]

    @cached_property
    def compiled(self) -> dict[str, re.Pattern[str]]:
        return {
            kind: re.compile(rf"\b(?:{'|'.join(entries)})\b")
            for kind, entries in self.patterns.items()
            if entries
        }

    def find(self, kind: str, text: str) -> list[str]:
        """The words of that kind in a text, folded, each once."""
        pattern = self.compiled.get(kind)
        return list(dict.fromkeys(found[0] for found in pattern.finditer(fold(text)))) if pattern else []

    def is_all(self, kind: str, text: str) -> bool:
        pattern = self.compiled.get(kind)
        return bool(pattern and pattern.fullmatch(" ".join(re.findall(r"\w+", fold(text)))))


def thresholds() -> Thresholds:
    return load("review", Thresholds)


def wording(language: Language) -> Wording:
    return load(f"wording/{language}", Wording)
