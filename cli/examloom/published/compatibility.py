"""Whether a program written against one edition of a document would break on the next."""

from collections.abc import Iterator
from typing import Any

_PROSE = frozenset({"description", "title", "summary", "default"})
_UPPER_BOUNDS = frozenset({"maximum", "exclusiveMaximum", "maxLength", "maxItems"})
_LOWER_BOUNDS = frozenset({"minimum", "exclusiveMinimum", "minLength", "minItems"})
_CONSTRAINTS = _UPPER_BOUNDS | _LOWER_BOUNDS | {"pattern", "enum", "const", "multipleOf"}
_ANY_ORDER = frozenset({"anyOf", "oneOf", "enum", "parameters", "messages"})


def breaks(old: Any, new: Any, path: str = "") -> Iterator[str]:
    """Anything may be added but a demand; nothing may be taken away, retyped or narrowed."""
    key = path.rpartition("/")[2]
    if isinstance(old, dict) and isinstance(new, dict):
        yield from _in_mapping(old, new, path, names=key == "properties")
    elif isinstance(old, list) and isinstance(new, list):
        yield from _in_list(old, new, path, key)
    elif key in _UPPER_BOUNDS | _LOWER_BOUNDS:
        if new < old if key in _UPPER_BOUNDS else new > old:
            yield f"{path} is narrowed from {old} to {new}"
    elif old != new:
        yield f"{path} is changed"


def _in_mapping(old: dict[str, Any], new: dict[str, Any], path: str, *, names: bool) -> Iterator[str]:
    for key, value in old.items():
        if not names and (key in _PROSE or (key in _CONSTRAINTS and key not in new)):
            continue
        yield from breaks(value, new[key], f"{path}/{key}") if key in new else [f"{path}/{key} is removed"]
    demands = set() if names else (new.keys() - old.keys()) & (_CONSTRAINTS | {"required"})
    yield from (f"{path}/{key} is a new demand" for key in sorted(demands))


def _in_list(old: list[Any], new: list[Any], path: str, key: str) -> Iterator[str]:
    if key == "required":
        # One schema describes what is sent and what is received, so neither direction is safe.
        yield from (f"{path} differs in {name}" for name in sorted(set(old) ^ set(new)))
    elif key in _ANY_ORDER:
        lost = (item for item in old if all(any(breaks(item, other, f"{path}/*")) for other in new))
        yield from (f"{path} lacks {str(item)[:80]}" for item in lost)
        added = new[len(old) :] if key == "parameters" else []
        yield from (f"{path} demands {item['name']}" for item in added if item.get("required"))
    elif len(old) != len(new):
        yield f"{path} is changed"
    else:
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from breaks(*pair, f"{path}/{index}")
