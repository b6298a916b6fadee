"""The many ways in which people write one code."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from examloom_curricula.standards.volumes import Volume, volumes

_LONGEST = 100
_PREFIX = re.compile(
    r"^\W*(?:CCSSM?|BNCC|NGSS|CC(?=\W))?\W*(?:MATH|ELA)?\W*(?:CONTENT|PRACTICE|LITERACY)?\W*"
)
_PIECE = re.compile(r"[A-Z]+|[0-9]+")
_CLUSTER = re.compile(r"\.[A-D](?=\.\d)")
_BAND = re.compile(r"(?<=\.)(\d+)-(\d+)(?=\.)")
_NUMBERING = r"[A-Z]?[\d.]*\d[A-Z]?"


def _pieces(code: str) -> list[str]:
    return [piece.lstrip("0") or "0" for piece in _PIECE.findall(code.upper())]


def _joined(pieces: Sequence[str]) -> str:
    key = ""
    for piece in pieces:
        key += f".{piece}" if key[-1:].isdigit() and piece.isdigit() else piece
    return key


def key(text: str) -> str:
    """What the spellings of a code share: `CCSS.Math.Content.6.RP.A.3.a` and `6.rp.a.3a` give `6RPA3A`."""
    if len(text) > _LONGEST:
        return ""
    return _joined(_pieces(_PREFIX.sub("", unicodedata.normalize("NFKC", text).upper())))


def _spellings(short_code: str) -> Iterator[list[str]]:
    forms = {short_code, _CLUSTER.sub("", short_code)}
    if re.match(r"HS[A-Z]-", short_code):
        forms |= {form[2:] for form in forms}
    if grades := _BAND.search(short_code):
        forms |= {_BAND.sub(str(grade), short_code) for grade in range(int(grades[1]), int(grades[2]) + 1)}
    return map(_pieces, forms)


def keys(short_code: str) -> set[str]:
    """With and without the cluster's letter and the HS, and with each single grade of a band."""
    return {_joined(pieces) for pieces in _spellings(short_code)}


def heading_keys(short_code: str) -> set[str]:
    """The keys of a code and of everything above it: its parent, its cluster and its domain."""
    return {_joined(pieces[:end]) for pieces in _spellings(short_code) for end in range(2, len(pieces) + 1)}


def volume_of(code_key: str) -> Volume | None:
    return next((volume for volume in volumes() if re.match(volume.codes, code_key)), None)


def looks_like_code(text: str) -> bool:
    """True also for a code that does not exist, such as `7.EE.B.9`, but not for `3 fractions`."""
    code_key = key(text)
    return any(re.fullmatch(f"(?:{volume.codes}){_NUMBERING}", code_key) for volume in volumes())
