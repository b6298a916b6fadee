r"""The marks of item text: `$…$` for mathematics, `\$` for a dollar sign, `**…**` and `___`."""

import re
from typing import Literal, NamedTuple

_MARK = re.compile(r"\\\$|\$(?P<math>(?:\\.|[^$\\])+)\$|(?P<bold>\*\*)|(?P<gap>_{3,})", re.DOTALL)


class Segment(NamedTuple):
    kind: Literal["plain", "math", "emphasis", "gap"]
    text: str
    """Without its marks. A dollar sign in plain or emphasised text is no longer escaped."""
    emphasised: bool = False
    """Also true of mathematics and gaps inside `**…**`."""


def split(text: str) -> tuple[Segment, ...]:
    """A mark that is never closed stays text."""
    if not (marks := list(_MARK.finditer(text))):
        return (Segment("plain", text),) if text else ()
    bold_marks = [mark for mark in marks if mark["bold"]]
    if len(bold_marks) % 2:
        marks.remove(bold_marks[-1])
    segments: list[Segment] = []
    words, position, bold = "", 0, False
    for mark in marks:
        words += text[position : mark.start()]
        position = mark.end()
        if not mark.lastgroup:
            words += "$"
            continue
        if words:
            segments.append(Segment("emphasis" if bold else "plain", words, bold))
            words = ""
        if mark["bold"]:
            bold = not bold
        else:
            segments.append(Segment("math", mark["math"], bold) if mark["math"] else Segment("gap", "", bold))
    if words := words + text[position:]:
        segments.append(Segment("plain", words))
    return tuple(segments)


def spans(text: str) -> list[str]:
    """The mathematics of a text, in order; a check's `@1` is the first."""
    return [mark["math"] for mark in _MARK.finditer(text) if mark["math"]]


def prose(text: str) -> str:
    """The text without its mathematics and marks."""
    return "".join(" " if segment.kind in ("math", "gap") else segment.text for segment in split(text))
