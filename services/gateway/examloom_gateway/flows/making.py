"""Reading and changing the progress of a session that makes a test."""

from string import ascii_uppercase
from typing import Any

from examloom_gateway.state import Making, Version
from examloom_gateway.turn import Turn


def version_labels(count: int) -> list[str]:
    """A to Z, then AA, AB, …; a test in one version has no letter."""
    if count == 1:
        return [""]
    prefixes = ["", *ascii_uppercase]
    return [prefixes[index // 26] + ascii_uppercase[index % 26] for index in range(count)]


def making_of(turn: Turn) -> Making:
    assert turn.session.making is not None
    return turn.session.making


def change_making(turn: Turn, **fields: Any) -> Making:
    turn.change(making=making_of(turn).model_copy(update=fields))
    return making_of(turn)


def change_version(turn: Turn, label: str, **fields: Any) -> Version:
    versions = making_of(turn).versions
    version = versions[label].model_copy(update=fields)
    change_making(turn, versions=versions | {label: version})
    return version


def first_version(making: Making) -> Version:
    return next(iter(making.versions.values()))
