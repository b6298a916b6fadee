"""The word lists of vocabulary.yaml as patterns."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def _lists() -> dict[str, Any]:
    text = files("examloom_document.reading").joinpath("vocabulary.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, Loader=yaml.CSafeLoader))


def any_of(kind: str) -> str:
    """A group for use in a larger pattern. `header.grade` names a list within a list."""
    outer, _, inner = kind.partition(".")
    return f"(?:{'|'.join(_lists()[outer][inner] if inner else _lists()[outer])})"


@cache
def word(kind: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){any_of(kind)}(?!\w)", re.I)


def says(kind: str, text: str) -> bool:
    return bool(word(kind).search(text))


def is_word(kind: str, text: str) -> bool:
    return len(text) < 60 and bool(word(kind).fullmatch(text.strip(" :")))
