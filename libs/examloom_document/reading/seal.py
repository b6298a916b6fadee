"""What a check was written for, so that a reader can tell whether a teacher has changed the task since."""

import hashlib
import re

from examloom_contracts.base import Locale, Model
from examloom_contracts.items import Part
from examloom_notation.numbers import numbers_in_prose
from examloom_notation.text import split

_NUMBER = re.compile(r"\d+(?:[.,\u00a0\u202f]\d+)*")
_NUMBER_STARTS, _NUMBER_ENDS = re.compile(r"(?<![\d-])(?<!\d[.,])"), re.compile(r"(?![.,]?\d)")


class Seal(Model):
    """Of the stem and the prompt, without the formulas that the check reads from the sheet."""

    words: str
    numbers: tuple[str, ...] = ()
    """In reading order, as fractions."""
    answer: str = ""
    quoted_in: tuple[int, ...] = ()
    """The lines of the rubric that repeat the answer, from 0."""


def _digest(text: str) -> str:
    return hashlib.sha256("".join(text.split()).encode()).hexdigest()[:12]


def seal(stem: str, part: Part, locale: Locale) -> Seal:
    checks = [check for check in (part.check, *(entry.check for entry in part.entries)) if check]
    formulas = " ".join(check.model_dump_json(exclude={"unused"}) for check in checks)
    referred = set(re.findall(r"@(\d+)", formulas))
    pieces, spans = [], 0
    for segment in split(f"{stem}\n{part.prompt}"):
        spans += segment.kind == "math"
        if segment.kind == "math":
            written = segment.text.replace("{,}", ",").replace("\\,", "\u202f")
            pieces.append("$" if str(spans) in referred else f" {written} ")
        else:
            pieces.append("_" if segment.kind == "gap" else segment.text)
    text = "".join(pieces)
    numbers = (value for typed in _NUMBER.findall(text) for value in numbers_in_prose(typed, locale))
    return Seal(
        words=_digest(_NUMBER.sub("#", text)),
        numbers=tuple(map(str, numbers)),
        answer=_digest(part.answer),
        quoted_in=tuple(at for at, line in enumerate(part.rubric) if _quotes(line.text, part.answer)),
    )


def _quotes(text: str, answer: str) -> bool:
    """Not as a piece of a longer number."""
    at = text.find(answer)
    while at >= 0 and not (_NUMBER_STARTS.match(text, at) and _NUMBER_ENDS.match(text, at + len(answer))):
        at = text.find(answer, at + 1)
    return at >= 0
