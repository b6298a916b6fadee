"""The instruction words of cues.yaml."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def _lists() -> dict[str, Any]:
    text = files("examloom_validator.checking").joinpath("cues.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, Loader=yaml.CSafeLoader))


def _words(entries: list[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(entries)})(?!\w)", re.I)


@cache
def cue(kind: str) -> re.Pattern[str]:
    return _words(_lists()[kind])


def forms_asked(text: str) -> list[str]:
    return [form for form, entries in _lists()["forms"].items() if _words(entries).search(text)]


def places_named(text: str) -> tuple[set[int], str]:
    """The decimal places that words such as "nearest hundred" stand for, and the text without those."""
    named = set()
    for places, entries in _lists()["places"].items():
        text, count = _words(entries).subn(" ", text)
        named |= {places} if count else set()
    return named, text
