"""A document as numbered lines of item text, which is how loose layouts are best told apart."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from examloom_document import blocks, markup
from examloom_document.reading.vocabulary import any_of, is_word, says

LONGEST_LINE = 3000
_DECORATION = re.compile("[\U0001f000-\U0001faff\u2b50\ufe0f\u200d\u26a0\u270d\u270f\u2605\u2606]")
_TAG = re.compile(r"</?(?:b|i|u|em|strong|span|p|div|center|small|mark|details|summary)\b[^<>]{0,200}>")
_ITALIC = re.compile(r"(?<![\w*)])(\*|__?)(?=[^\s_*])([^*_]{1,300}?)(?<=\S)\1(?![\w*(])")
_BLANK = re.compile(r"\\(?:hrulefill|dotfill)|\.{5,}|…{2,}")
_ROW_NAME = re.compile(rf"(?:{any_of('question')} ?)?(?:(\d{{1,3}})\.? ?([a-z])?|\(?([a-z]))[.)]?", re.I)
_LABEL = re.compile(r"[✓✔✅➡→ ]{0,4}([^\W\d][^:=$]{0,40}?) ?:(?: |$)")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    """Item text without emphasis and without its bullet; a typed `3.` or `B)` stays."""
    kind: Literal["heading", "text", "bullet", "row", "entry", "code", "picture", "rule"] = "text"
    """An entry is a row of a table that goes by question numbers."""
    level: int = 0
    """Of a heading, or the depth in a list."""
    bold: bool = False
    """Whether it starts in bold."""
    box: bool | None = None
    """Whether its box is ticked; None without a box."""

    def saying(self, text: str) -> "Line":
        return replace(self, text=text.strip())


def plain(markdown: str) -> str:
    text = markup.item_text(
        _TAG.sub("", markdown[:LONGEST_LINE].replace("<sup>", "^(").replace("</sup>", ")"))
    )
    text = _DECORATION.sub("", _BLANK.sub("___", text.replace("**", "").replace("`", "")))
    text = re.sub(r"&[a-z]{2,8};", lambda entity: html.unescape(entity[0]), _ITALIC.sub(r"\2", text))
    return " ".join(text.split()).removesuffix("\\").strip()


def labelled(text: str) -> tuple[str, str]:
    """`Antwort: 5` gives ("Antwort", "5"); text without a label gives ("", text)."""
    found = _LABEL.match(text)
    return (found[1], text[found.end() :]) if found else ("", text)


def lines_of(scanned: Sequence[blocks.Block]) -> list[Line]:
    return [line for block in scanned for line in _lines(block) if line.text or line.kind == "rule"]


def _lines(block: blocks.Block) -> Iterator[Line]:
    match block:
        case blocks.Heading(level, text):
            yield Line(block.line, plain(text), "heading", level)
        case blocks.Paragraph(text):
            for number, typed in enumerate(text.split("\n"), block.line):
                yield Line(number, plain(typed), bold=_starts_bold(typed))
        case blocks.Items(items):
            for item in items:
                first, *more = item.text.split("\n")
                text, bold = f"{item.marker} {plain(first)}".strip(), not item.marker and _starts_bold(first)
                yield Line(
                    item.line, text, "text" if item.marker else "bullet", item.depth, bold, item.ticked
                )
                for number, typed in enumerate(more, item.line + 1):
                    yield Line(number, plain(typed), level=item.depth + 1)
        case blocks.Table():
            yield from _table(block)
        case blocks.Quote(inner):
            yield from lines_of(inner)
        case blocks.Code(text):
            for number, typed in enumerate(text.split("\n"), block.line + 1):
                yield Line(number, plain(typed), "code")
        case blocks.Formula(latex):
            rows = re.sub(r"\\(?:begin|end)\{align\w*\*?\}|&", "", latex[:LONGEST_LINE])
            for row in [latex] if "\\begin" in rows else rows.split("\\\\"):
                yield Line(block.line, f"${' '.join(row.split())}$" if row.strip() else "")
        case blocks.Picture(alt):
            yield Line(block.line, plain(alt) or "…", "picture")
        case blocks.Rule():
            yield Line(block.line, "", "rule")


def _starts_bold(typed: str) -> bool:
    return _DECORATION.sub("", typed[:20]).lstrip().startswith(("**", "<b>", "<strong>"))


def grid(table: blocks.Table) -> list[list[str]]:
    return [[plain(cell) for cell in row] for row in (table.header, *table.rows)]


def turned(cells: Sequence[Sequence[str]]) -> list[list[str]]:
    return [list(column) for column in zip(*cells, strict=True)]


def row_name(cell: str) -> str:
    """`Aufgabe 03` gives "3", `1 a)` gives "1a" and anything but a number or a letter gives ""."""
    found = _ROW_NAME.fullmatch(cell)
    return "".join(filter(None, found.groups())).lstrip("0") if found else ""


def _table(table: blocks.Table) -> Iterator[Line]:
    cells = grid(table)
    numbers = [table.line, *range(table.line + 2, table.line + len(cells) + 1)]
    if len(cells[0]) > 2 and all(row_name(cell)[:1].isdigit() for cell in cells[0][1:3]):
        named = (
            [["", "answer"], *turned(cells)] if row_name(cells[0][0]) and len(cells) == 2 else turned(cells)
        )
        entries = list(_entries(named, [table.line] * len(named)))
    else:
        entries = list(_entries(cells, numbers))
    yield from entries or (
        Line(number, " | ".join(filter(None, row)), "row") for number, row in zip(numbers, cells, strict=True)
    )


def _entries(cells: Sequence[Sequence[str]], numbers: Sequence[int]) -> Iterator[Line]:
    header = cells[0]
    if header[0] not in ("", "#") and not is_word("question", header[0]):
        return
    columns = range(1, len(header))
    worth = next((at for at in columns if is_word("points_label", header[at])), None)
    answers = [at for at in columns if says("answer", header[at])]
    answers += [at for at in columns if is_word("working", header[at])]
    texts = [at for at in columns if at != worth and any(re.search(r"[^\W\d]", r[at]) for r in cells[1:])]
    filled = [at for at in (*answers, *texts) if any(row[at].strip("_ ") for row in cells[1:])]
    for number, row in zip(numbers[1:], cells[1:], strict=True):
        if filled and (name := row_name(row[0])):
            points = f" [{row[worth]} P]" if worth and re.fullmatch(r"[\d.,]+", row[worth]) else ""
            yield Line(number, f"{name}) {row[filled[0]]}{points}", "entry", bold=bool(answers))
