"""A YAML file of wording: nested keys that end in one template a language."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from examloom_contracts.base import Locale

DATA = Path(__file__).parent.parent / "data"
LANGUAGES = ("de", "en", "pt")
_TONGUES = frozenset({*LANGUAGES, "en-GB", "en-US", "all"})

Translations = Mapping[str, str]
Wording = Mapping[str, Translations]
"""By dotted key."""


def read_yaml(text: str) -> Any:
    """Every scalar stays a string, so that `no`, `on` and `1.10` mean what they say."""
    return yaml.load(text, Loader=yaml.CBaseLoader)


def flatten(tree: Mapping[str, Any]) -> Wording:
    return dict(_leaves(tree, ""))


def _leaves(tree: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Translations]]:
    for key, branch in tree.items():
        if not isinstance(branch, dict):
            raise ValueError(f"The wording '{prefix}{key}' needs a text for each of de, en and pt")
        if branch.keys() <= _TONGUES:
            if not all(isinstance(text, str) for text in branch.values()):
                raise ValueError(f"The wording '{prefix}{key}' needs quotes around its texts")
            yield prefix + key, branch
        else:
            yield from _leaves(branch, f"{prefix}{key}.")


def translated(texts: Translations, locale: Locale) -> str | None:
    for tongue in (locale, locale[:2], "all"):
        if tongue in texts:
            return texts[tongue]
    return None


@cache
def wording_file(path: Path) -> Wording:
    return flatten(read_yaml(path.read_text(encoding="utf-8")) or {}) if path.exists() else {}


def shared_wording() -> Wording:
    return wording_file(DATA / "wording.yaml")
