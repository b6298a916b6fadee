"""What the headings and labels of a test say, in any of its languages."""

import re
from dataclasses import dataclass
from decimal import Decimal

_UNIT = r"(?:Punkte?n?|Pkt\.?|P\.?|BE|points?|pts?\.?|marks?|pontos?)"
_POINTS = re.compile(
    rf"(?:\*\*)?[\[(](?P<before>[^\[\]()]{{0,40}}?)(?P<points>\d{{1,6}}(?:[.,]\d{{1,3}})?)\s?(?P<unit>{_UNIT})"
    r"(?P<after>(?:\s?[-–,·|]\s[^\[\]()]{0,40})?)[\])](?:\*\*)?\s*$",
    re.I,
)
_QUESTION = re.compile(
    r"[\W_]{0,12}(?P<name>(?P<word>(?:Bonus|Zusatz)?aufgabe|Frage|Übung|Teil|Question|Problem|Exercise|Task|Part"
    r"|Section|Quest[ãa]o|Exerc[íi]cio|Parte)\s+(?P<number>\d{1,3}[a-z]?|[A-Z]|[IVX]{1,4}))\b(?:\*\*)?[\s:.–—-]*",
    re.I,
)
_GROUPS = frozenset({"teil", "part", "section", "parte"})
_LABEL = re.compile(r"\*\*([^*\n]{1,70}?)(?::\*\*|\*\*:)")


@dataclass(frozen=True)
class Worth:
    """`[Leicht - 2,5 Punkte]` at the end of a heading, a prompt or a criterion."""

    points: Decimal
    typed: str
    """2,5."""
    unit: str
    note: str


@dataclass(frozen=True)
class QuestionHeading:
    name: str
    """Aufgabe 3."""
    number: str
    title: str
    worth: Worth | None
    is_group: bool
    """A "Teil" or "Section", which may hold several questions."""


def split_worth(text: str) -> tuple[str, Worth | None]:
    found = _POINTS.search(text, max(0, len(text) - 120))
    if not found:
        return text, None
    rest = text[: found.start()].rstrip()
    # Only one end of a bold span may have been taken with the points.
    rest += "**" * (rest.count("**") % 2)
    note = " ".join(piece.strip(" -–,·|:") for piece in found.group("before", "after")).strip()
    return rest, Worth(Decimal(found["points"].replace(",", ".")), found["points"], found["unit"], note)


def question_heading(text: str) -> QuestionHeading | None:
    text, worth = split_worth(text)
    found = _QUESTION.match(text)
    if not found:
        return None
    title = text[found.end() :].strip()
    title = title.removesuffix("**") if title.count("**") % 2 else title
    return QuestionHeading(found["name"], found["number"], title, worth, found["word"].lower() in _GROUPS)


def split_label(text: str) -> tuple[str, str]:
    """`**Antwort:** 5` gives ("Antwort", "5"); text without a label gives ("", text)."""
    found = _LABEL.match(text)
    return (found[1].strip(), text[found.end() :].strip()) if found else ("", text)


def labelled_values(text: str) -> list[tuple[str, str]]:
    """The pairs of a paragraph such as `**Name:** ____ **Datum:** ____`; none if it starts otherwise."""
    before, *pieces = _LABEL.split(text)
    if before.strip():
        return []
    pairs = zip(pieces[::2], pieces[1::2], strict=True)
    return [(label.strip(), value.strip(" \n|·").removesuffix("\\").strip()) for label, value in pairs]
