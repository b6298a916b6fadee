"""A test request's fields, from keyword arguments or from a YAML or JSON file."""

import difflib
import json
import os
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

import yaml
from pydantic import AliasChoices, ValidationError

from examloom_contracts.errors import Refusal, explain
from examloom_contracts.request import TestRequest
from examloom_document.source import text_of, unpasted

_MAX_FILE_BYTES = 256 * 1024
_ENVELOPE_FIELDS = ("session_id", "response_timeout", "target_completion")


def _names() -> dict[str, str]:
    """Each accepted spelling, with the field that it stands for."""
    names = {name: name for name in (*TestRequest.model_fields, *_ENVELOPE_FIELDS)}
    for name, field in TestRequest.model_fields.items():
        if isinstance(field.validation_alias, AliasChoices):
            names |= dict.fromkeys(map(str, field.validation_alias.choices), name)
    return names


def canonical(fields: dict[Any, Any]) -> dict[str, Any]:
    """A misspelt field is refused, as ignoring it would make another test than the one asked for."""
    names, known = _names(), {}
    for typed, value in fields.items():
        name = "_".join(str(typed).lower().replace("-", " ").split())
        if name not in names:
            nearest = difflib.get_close_matches(name, names, 3, 0.5) or list(TestRequest.model_fields)
            message = f"A request has no field {str(typed)[:80]!r}. Correct its name or remove it."
            raise Refusal("unknown_field", message, nearest, field=name[:80])
        if value not in (None, "", [], ()):
            known[names[name]] = value
    return known


def envelope_fields(fields: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Splits what concerns the session from what concerns the test."""
    rest = canonical(fields)
    return {name: rest.pop(name) for name in _ENVELOPE_FIELDS if name in rest}, rest


def read_fields(fields: dict[str, Any]) -> TestRequest:
    try:
        return TestRequest.model_validate(fields)
    except ValidationError as error:
        raise explain(error, "invalid_request", "The request") from None


def read_request_file(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal("unreadable_file", f"{path} can't be read: {error.strerror}. Check the path.") from None
    if len(data) > _MAX_FILE_BYTES:
        raise Refusal("file_too_large", f"{path} is over 256 KiB. A request needs only a few lines.")
    if (text := text_of(data)) is None:
        raise Refusal(
            "invalid_request", f"{path} is not a text file. Save it as plain text, in YAML or JSON."
        )
    document = _parse(unpasted(text), path)
    for wrapper in ("message", "payload", "request"):
        if isinstance(document, dict) and isinstance(document.get(wrapper), dict):
            document = document[wrapper]
    if not isinstance(document, dict):
        raise Refusal("invalid_request", f"{path} holds no fields. Write one on each line: `grade: 7`.")
    fields = canonical(document)
    if isinstance(fields.get("logo"), str):
        fields["logo"] = _beside(path, fields["logo"])
    if material := fields.get("material"):
        listed = material if isinstance(material, list) else [material]
        fields["material"] = [_beside(path, each) if isinstance(each, str) else each for each in listed]
    return fields


def take_material_paths(fields: dict[str, Any]) -> list[str | PathLike[str]]:
    """Leaves in the fields only the material that needs no upload."""
    given = fields.get("material", [])
    listed = list(given) if isinstance(given, list | tuple) else [given]
    if paths := [each for each in listed if isinstance(each, str | PathLike)]:
        fields["material"] = [each for each in listed if each not in paths]
    return paths


def _beside(request: Path, named: str) -> Path:
    return request.parent / os.path.expanduser(named)  # noqa: PTH111  # Path's raises for an unknown ~name


def _mapping(pairs: Iterable[tuple[Any, Any]]) -> dict[str, Any]:
    """Both parsers would silently keep the last of two values."""
    mapping: dict[str, Any] = {}
    for name, value in pairs:
        if str(name) in mapping:
            name = str(name)[:80]
            message = f"The request gives {name!r} twice. Keep one, or write a list: `topic: [A, B]`."
            raise Refusal("invalid_request", message, field=name)
        mapping[str(name)] = value
    return mapping


class _TextLoader(yaml.BaseLoader):
    """Every value stays text, or YAML would read `aids: no` as false and `title: 1:30` as 90."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        pairs = self.construct_pairs(node, deep)
        return _mapping((name, None if value in ("null", "~") else value) for name, value in pairs)


def _parse(text: str, path: Path) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_mapping)
    except (ValueError, RecursionError):
        pass
    try:
        return yaml.load(text.replace("\t", " "), Loader=_TextLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f" in line {mark.line + 1}" if mark else ""
        message = (
            f"{path} is neither JSON nor YAML{place}. Write `name: value` on each line, "
            "and put values that hold a colon or a backslash in 'single quotes'."
        )
        raise Refusal("invalid_request", message) from None
