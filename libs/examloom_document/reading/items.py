"""Divides a question's lines into its stem, its lettered or numbered items, and their options."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, pairwise

from examloom_document.reading.lines import Line
from examloom_document.reading.points import Stated, split_points

_MOST_SIDE_BY_SIDE = 50
_STYLES = {
    "letter": re.compile(r"(?:(?:teil|part|item) )?\(?([a-z])(?:\)|\.(?= [^.]{3}| [^.]*$))[ :]*", re.I),
    "capital": re.compile(r"\(?([A-H])[.)] "),
    "dotted": re.compile(r"\d\d?\.(\d\d?)[.):]?(?: |$)"),
    "number": re.compile(r"\(?(\d\d?)(?:[.)](?: |$)|[-–](?=[A-Za-z]\b))"),
}
_OPTION = re.compile(r"(?:\( ?[xX]? ?\) )?\(?([A-Ha-h])(?:\)|[.:] )\s*")
_BRACKET_BOX = re.compile(r"(?:\( ?[xX]? ?\)|[○◯□]) ")
_INLINE = re.compile(
    r"(?:^|(?<= ))(?:\(?([A-Ha-h])\)|([A-H])\.(?= )|(\d\d?)(?:[.)](?= )| ?[-–:](?= ?[A-Ea-e]\b)))"
)


@dataclass
class Item:
    label: str
    line: int
    lines: list[Line] = field(default_factory=list)
    worth: Stated | None = None
    lead: list[Line] = field(default_factory=list)
    """The subheading above it, such as "B) Simplify"."""


@dataclass(frozen=True)
class Choice:
    letter: str
    text: str
    line: int
    ticked: bool = False


def _follows(label: str, before: str) -> bool:
    if label.isdigit() and before.isdigit():
        return int(label) == int(before) + 1
    return len(label) == len(before) == 1 and ord(label) == ord(before) + 1


def unfolded(lines: Iterable[Line], numbers: bool = False) -> Iterator[Line]:
    """`a) 3 + 4   b) 5 + 6` becomes two lines; with `numbers`, so does `1. B  2. C`."""
    for line in lines:
        text = line.text
        marks = [
            (found.start(), found[1] or found[2] or found[3])
            for found in islice(_INLINE.finditer(text), _MOST_SIDE_BY_SIDE)
            if (numbers or not found[3]) and not _is_bracketed(text[: found.start()])
        ]
        chain = marks[:1]
        for mark in marks[1:]:
            chain += [mark] if _follows(mark[1], chain[-1][1]) else []
        if len(chain) < 2 and marks[1:] and marks[0][1].isdigit():
            chain = [mark for mark in marks if not mark[1].isdigit()]
        starts_well = len(chain) > 1 and (not chain[0][0] or chain[0][1] in ("a", "A"))
        if not starts_well or line.kind == "heading" or not _follows(chain[1][1], chain[0][1]):
            yield line
            continue
        cuts = sorted({0, *(at for at, _ in chain), len(text)})
        pieces = [line.saying(text[a:b].strip(" ,;|")) for a, b in pairwise(cuts)]
        for piece in pieces:
            piece = replace(piece, kind="text") if piece.kind == "row" else piece
            yield from unfolded([piece]) if numbers else [piece]


def _is_bracketed(before: str) -> bool:
    depth = 0
    for sign in re.findall(r"[()]", before):
        depth = max(0, depth + (1 if sign == "(" else -1))
    return bool(depth or before.replace("\\$", "").count("$") % 2)


def _label(line: Line, style: str) -> re.Match[str] | None:
    found = _STYLES[style].match(line.text)
    usable = (
        found
        and line.box is None
        and line.kind not in ("picture", "row")
        and found[1].isupper() == (style == "capital")
    )
    return found if usable else None


def style_of(lines: Sequence[Line]) -> str | None:
    """The way in which the first item is labelled."""
    styles = [
        style
        for line in lines
        for style in _STYLES
        if (found := _label(line, style))
        and found[1] in "aA1"
        and (style != "dotted" or re.match(r"[^\W\d]{2}", line.text[found.end() :]))
    ]
    # Capitals name options or subheadings, unless each has its own points.
    paid = sum(bool(_label(line, "capital") and split_points(line.text)[1]) for line in lines) > 1
    return next((style for style in styles if style != "capital"), "capital" if styles and paid else None)


def divided(
    lines: Sequence[Line], style: str | None, revisits: bool = False
) -> tuple[list[Line], list[Item]]:
    """The stem and the items. A label that does not count on belongs to the item before.

    With `revisits` a letter may come again, as where a key lists all tasks and then all answers.
    """
    into, title, depth = None, None, 0
    stem: list[Line] = []
    items: list[Item] = []
    lead: list[Line] = []
    for at, line in enumerate(lines):
        found = _label(line, style) if style else None
        # A list that is indented further than the first item, or lacks its bold numbers, is within an item.
        if found and items and style == "number" and line.level - line.bold > depth:
            later = (
                _label(other, style) for other in lines[at + 1 : at + 60] if other.level - other.bold <= depth
            )
            found = None if line.level or any(each and each[1] == found[1] for each in later) else found
        last = items[-1].label if items else ""
        if found and (len(found[1]), found[1]) > (len(last), last) and (found[1].isdigit() or found[1] < "p"):
            rest, worth = split_points(line.text[found.end() :])
            first = replace(line, text=rest, kind="text", bold=False)
            depth = depth if items else line.level - line.bold
            items.append(into := Item(found[1], line.number, [first] if rest else [], worth, lead))
        elif found and revisits and (seen := [item for item in items if item.label == found[1]]):
            into = seen[0]
            into.lines += [*([title] if title else []), line.saying(line.text[found.end() :])]
        elif (
            style == "number" and (line.kind == "heading" or line.bold) and re.match(r"[A-H][.)] ", line.text)
        ):
            lead = [line.saying(split_points(line.text[3:])[0])]
        else:
            (into.lines if into else stem).append(line)
            title = line if line.text.endswith(":") or line.kind == "heading" else title
    return stem, items


def with_options(lines: Sequence[Line], small_letters: bool) -> tuple[list[Line], list[Choice]]:
    """The lines that are no options, and the options."""
    rest: list[Line] = []
    options: list[Choice] = []
    for line in lines:
        found, box = _OPTION.match(line.text), _BRACKET_BOX.match(line.text)
        letter, boxed = chr(ord("A") + len(options)), line.box is not None or bool(box)
        named = found and found[1].upper() == letter and (found[1].isupper() or small_letters or boxed)
        if len(options) < 12 and line.kind != "heading" and (named or boxed):
            mark = found if named else box
            options.append(
                Choice(letter, line.text[mark.end() if mark else 0 :], line.number, bool(line.box))
            )
        else:
            rest.append(line)
    is_choice = len(options) > 1 and not any(split_points(o.text)[1] or "___" in o.text for o in options)
    return (rest, options) if is_choice else (list(lines), [])
