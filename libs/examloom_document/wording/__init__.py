"""The words that sheets and keys print around the questions, in each locale."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@dataclass(frozen=True)
class Wording:
    phrases: dict[str, str]
    roles: dict[str, str]
    """The name of each label, by its text in lower case."""

    def __call__(self, name: str, /, **values: object) -> str:
        return self.phrases[name].format(**values)

    def role(self, label: str) -> str:
        """`Häufige Fehler` gives `common_errors`; an unknown label gives ""."""
        return self.roles.get(label.lower(), "")

    def number(self, value: Decimal | float) -> str:
        return f"{Decimal(str(value)).normalize():f}".replace(".", self.phrases["decimal_mark"])

    def count(self, value: Decimal | float, thing: str) -> str:
        """`1 Punkt`, `2,5 Punkte`."""
        return self(f"{thing}_one" if value == 1 else f"{thing}_many", count=self.number(value))

    def joined(self, words: list[str]) -> str:
        return f"{', '.join(words[:-1])} {self('and')} {words[-1]}" if words[1:] else "".join(words)


@cache
def _language(code: str) -> dict[str, Any]:
    text = files(__name__).joinpath(f"{code}.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, Loader=yaml.CSafeLoader))


@cache
def wording(locale: str, formal: bool = False) -> Wording:
    data = _language(locale[:2])
    labels = data["labels"] | data.get(locale, {}).get("labels", {})
    phrases = data["phrases"] | labels | data.get(locale, {}).get("phrases", {})
    roles = {text.lower(): name for name, text in [*data["labels"].items(), *labels.items()]}
    return Wording(phrases | (data.get("formal", {}) if formal else {}), roles)
