"""Reads a bank's YAML file as editors save it."""

import re
from typing import Any

import yaml
from pydantic import ValidationError

from examloom_contracts.bank import Bank
from examloom_contracts.errors import Refusal
from examloom_document.source import MAX_BYTES, decode

MOST_VALUES = 100_000
DEEPEST = 16
_INDENT = re.compile(r"^[ \t\u00a0]+", re.MULTILINE)
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_PASTED_SPACE = re.compile(r"(?<=[:-])\u00a0|\u00a0(?=:)")


def invalid(name: str, cause: str) -> Refusal:
    return Refusal("invalid_bank", f"{name}: {cause} docs/banks.md describes the format.", field="file")


def read_bank(data: bytes, name: str) -> Bank:
    if len(data) > MAX_BYTES:
        raise invalid(name, "A bank may have 1 MB at most. Split it into several.")
    try:
        text = decode(data)
    except Refusal:
        raise invalid(name, "This is not a text file. Give the bank's YAML file.") from None
    text = _INDENT.sub(lambda indent: indent[0].replace("\u00a0", " ").expandtabs(2), text)
    text = _PASTED_SPACE.sub(" ", _FENCE.sub("", text))
    try:
        documents = [each for each in _documents(text, name) if each]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"Line {mark.line + 1}" if mark else "This"
        advice = "Check the indentation, and put texts with a colon or a leading bracket in 'single quotes'."
        raise invalid(name, f"{place} is not valid YAML. {advice}") from None
    if not documents or not all(isinstance(document, dict) for document in documents):
        raise invalid(name, "A bank starts with title, subject, languages and grades, followed by items.")
    try:
        return Bank.model_validate({key: value for each in documents for key, value in each.items()})
    except ValidationError as error:
        raise invalid(name, " ".join(_explained(fault) for fault in error.errors()[:5])) from None


def _explained(fault: Any) -> str:
    place = [step + 1 if isinstance(step, int) else step for step in fault["loc"] if step != "all"]
    where = " ".join(str(step)[:40] for step in place).replace("items ", "item ").replace("parts ", "part ")
    said = {
        "missing": "is missing",
        "extra_forbidden": "is not a known field",
        "literal_error": "is not allowed (if it is a text with a colon, put it in quotes): " + fault["msg"],
    }
    return f"'{where}' {said.get(fault['type'], 'is wrong: ' + fault['msg'])}."


def _documents(text: str, name: str) -> list[Any]:
    """Built from the parser's events: every scalar stays text, and neither depth nor aliases can run away."""
    documents: list[Any] = []
    nest: list[tuple[Any, list[Any], int]] = [(None, documents, 0)]
    anchors: dict[str, tuple[Any, int]] = {}
    count = 0
    for event in yaml.parse(text, Loader=yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            nest.append((event, [], count))
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise invalid(name, f"Line {_line(event)} starts a text with *. Put it in quotes.")
            value, size = anchors[event.anchor]
            nest[-1][1].append(value)
            count += size
        elif isinstance(event, yaml.ScalarEvent | yaml.CollectionEndEvent):
            start, members, before = (event, [], count) if isinstance(event, yaml.ScalarEvent) else nest.pop()
            value = _value(start, members, name)
            count += 1 + len(getattr(start, "value", "")) // 50
            nest[-1][1].append(value)
            if start.anchor:
                anchors[start.anchor] = value, count - before
        if count > MOST_VALUES or len(nest) > DEEPEST:
            raise invalid(name, "It is too large or too deeply nested. Split it into several banks.")
    return documents


def _value(start: Any, members: list[Any], name: str) -> Any:
    if isinstance(start, yaml.ScalarEvent):
        return start.value
    if isinstance(start, yaml.SequenceStartEvent):
        return members
    keys, line = members[::2], _line(start)
    if not all(isinstance(key, str) for key in keys):
        raise invalid(name, f"Line {line} has a text that starts with a bracket. Put it in quotes.")
    if len(set(keys)) < len(keys):
        raise invalid(name, f"The entry at line {line} has a field twice. Is the dash of a new item missing?")
    return {key: value for key, value in zip(keys, members[1::2], strict=True) if value != ""}


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
