"""The data files, with a school's own values laid over the built-in ones."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import yaml
from pydantic import ConfigDict, ValidationError

from examloom_contracts.base import Model
from examloom_contracts.errors import Refusal

OVERRIDE_VARIABLE = "EXAMLOOM_SCHOOL_DATA"
_BUILT_IN = Path(__file__).parent / "data"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Facts(Model):
    """Part of a data file. A misspelt key is an error, as it would otherwise change nothing in silence."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class DataFile(Facts):
    format_version: int = 1


F = TypeVar("F", bound=DataFile)
V = TypeVar("V")


def load(name: str, model: type[F]) -> F:
    """The file `<name>.yaml`, read once."""
    return cast(F, _load(name, model, os.environ.get(OVERRIDE_VARIABLE, "")))


def names_in(folder: str) -> tuple[str, ...]:
    """The names, for `load`, of the built-in and the school's files in a folder."""
    return _names_in(folder, os.environ.get(OVERRIDE_VARIABLE, ""))


@cache
def _names_in(folder: str, override: str) -> tuple[str, ...]:
    found = {path.stem for root in _roots(override) for path in (root / folder).glob("[!.]*.yaml")}
    return tuple(f"{folder}/{stem}" for stem in sorted(found))


@cache
def _load(name: str, model: type[DataFile], override: str) -> DataFile:
    paths = [path for root in _roots(override) if (path := root / f"{name}.yaml").is_file()]
    merged: Any = {}
    for path in paths:
        merged = _merge(merged, _read(path))
    try:
        return model.model_validate(merged)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(part) for part in first["loc"])
        raise _unusable(paths[-1] if paths else name, f"{place}: {first['msg']}") from None


def _roots(override: str) -> list[Path]:
    if not override:
        return [_BUILT_IN]
    folder = Path(override).expanduser()
    if not folder.is_dir():
        raise _unusable(folder, "it is not a folder")
    return [_BUILT_IN, folder]


def _read(path: Path) -> dict[str, Any]:
    try:
        raw = path.read_bytes()
        try:
            text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("cp1252")
        content = yaml.load(text, Loader=_LOADER) or {}
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise _unusable(path, " ".join(str(error).split())) from None
    if not isinstance(content, dict):
        raise _unusable(path, "it must hold 'key: value' lines")
    return content


def _merge(base: Any, own: Any) -> Any:
    if isinstance(base, dict) and isinstance(own, dict):
        return base | {key: _merge(base.get(key), value) for key, value in own.items()}
    return own


def _unusable(path: Path | str, cause: str) -> Refusal:
    return Refusal(
        "school_data",
        f"The school data in {path} cannot be used ({cause}). Correct it, or unset {OVERRIDE_VARIABLE}.",
        bad_request=False,
    )


def at_level(table: Mapping[int, V], level: int) -> V:
    """From a table that gives a value from each level on."""
    return table[max((start for start in table if start <= level), default=min(table))]
