"""The agents' warnings and findings, which are English, as a key in another language prints them."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from examloom_contracts.base import Language
from examloom_contracts.findings import Finding

_ISO_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)")


@cache
def catalogue() -> dict[str, Any]:
    text = files(__package__).joinpath("notices.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, Loader=yaml.CSafeLoader))


def warnings_in(language: Language, warnings: Iterable[str]) -> list[str]:
    if language == "en":
        return list(warnings)
    return list(dict.fromkeys(_translated(warning, language) for warning in warnings))


def finding_in(language: Language, finding: Finding) -> str:
    if language == "en":
        return f"{finding.issue} {finding.suggestion}"
    kinds = (kind for kind in catalogue()["findings"] if finding.code in kind["codes"])
    return f"{next(kinds, catalogue()['other_finding'])[language]} {catalogue()['see_report'][language]}"


def _translated(warning: str, language: Language) -> str:
    for known in catalogue()["warnings"]:
        pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.*?)", re.escape(known["en"]))
        if found := re.fullmatch(pattern, warning, re.S):
            values = {name: _value(text, language) for name, text in found.groupdict().items()}
            return str(known[language].format(**values))
    return str(catalogue()["other_warning"][language])


def _value(text: str, language: Language) -> str:
    if date := _ISO_DATE.fullmatch(text):
        return date.expand(catalogue()["date"][language])
    return str(catalogue()["names"].get(text, {}).get(language, text))
