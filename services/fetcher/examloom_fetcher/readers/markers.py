"""The signs that open a list item: bullets, numbers, letters and official codes."""

import re
from typing import Literal, NamedTuple

Kind = Literal["bullet", "dash", "number", "letter", "capital", "roman", "code", "section"]

_PATTERNS: tuple[tuple[Kind, str], ...] = (
    ("bullet", r"([•●▪■◦○□❑◆♦►▶➢➤→✓·‣∙]|[o§](?= [^\d]|$))"),
    ("dash", r"([-–—−])(?= |$)"),
    ("number", r"\((\d{1,2}(?:\.[GME])?)\)"),
    ("number", r"(\d{1,2})[.)](?= |$)"),
    ("roman", r"\((i{1,3}|iv|vi{0,3}|ix|x{1,3}(?:i{0,3}|iv|vi{0,3}|ix))\)"),
    ("letter", r"\(([a-z])\)"),
    ("letter", r"([a-y])[.)](?= |$)"),
    ("capital", r"\(([A-Z])\)"),
    ("capital", r"([A-Z])[.)](?= |$)"),
    ("section", r"(\d{1,2}(?:\.\d{1,2}){1,4})\.?(?= |$)"),
    # K.1, BIO.8, 1-PS4-1, 8.EE.C.7b, S12, (EF07MA18): a capital and a digit, and no long lower-case word.
    (
        "code",
        r"\(?((?=[\w.-]*\d)(?=[\w.-]*[A-Z])(?:CCSS\.[A-Za-z.-]+)?[A-Z0-9]+(?:[.-][A-Z0-9]+)*"
        r"(?:\.?[a-z])?(?: [A-Z]{2}(?=\**(?:$| [A-Z][a-z])))?)(?:\([A-Z]{2}\))?\)?[.:*]{0,2}(?= |$)",
    ),
)
_COMPILED = tuple((kind, re.compile(pattern)) for kind, pattern in _PATTERNS)
_NOT_CODES = re.compile(r"\d-?D|KS\d|CO2|H2O|O2|K-\d+|\d+[A-Z]")


class Marker(NamedTuple):
    kind: Kind
    label: str
    rest: str


def split_marker(text: str) -> Marker | None:
    for kind, pattern in _COMPILED:
        found = pattern.match(text[:60])
        if found and not (kind == "code" and _NOT_CODES.fullmatch(found[1])):
            return Marker(kind, found[1], text[found.end() :].strip())
    return None


def is_marker(text: str) -> bool:
    """Whether this is all that stands before the gap of a hanging indent."""
    marker = split_marker(text)
    return (len(text) == 1 and not text.isalpha()) or (marker is not None and not marker.rest)
