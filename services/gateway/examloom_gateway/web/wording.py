"""The web app's words, in the reader's language."""

from functools import cache
from importlib.resources import files
from typing import Any, cast

import yaml
from aiohttp import web

from examloom_contracts.base import Language

COOKIE = "examloom_language"
LANGUAGES: dict[Language, str] = {"en": "English", "de": "Deutsch", "pt": "Português"}


@cache
def _table() -> dict[str, list[str]]:
    text = files(__package__).joinpath("wording.yaml").read_text(encoding="utf-8")
    return {key: texts.split(" | ") for key, texts in yaml.load(text, Loader=yaml.CSafeLoader).items()}


def language_of(request: web.Request) -> Language:
    accepted = (part.strip()[:2].lower() for part in request.headers.get("Accept-Language", "").split(","))
    wishes = (request.query.get("lang"), request.cookies.get(COOKIE), *accepted)
    return cast(Language, next((wish for wish in wishes if wish in LANGUAGES), "en"))


class Wording:
    def __init__(self, language: Language) -> None:
        self._column = list(LANGUAGES).index(language)

    def __call__(self, key: str, /, **values: Any) -> str:
        return _table()[key][self._column].format(**values)

    def either(self, key: str, otherwise: str) -> str:
        return self(key) if key in _table() else otherwise
