"""Tells headings, items and table cells apart by their type and their place on the page."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from examloom_fetcher.readers import cues, grades
from examloom_fetcher.readers.pdf.lines import Line
from examloom_fetcher.readers.pdf.paragraphs import Paragraph, Typography, paragraphs, without_running_heads
from examloom_fetcher.readers.reading import Block

_ROW_RANK = 100.0
_CODE_ALONE = re.compile(r"(?:[A-Z]{3,4} \d-\d\d[a-z](?: ?/ ?)?)+")


def blocks_of(lines: list[Line]) -> list[Block]:
    lines = without_running_heads(lines)
    typography = Typography(lines)
    layout = _Layout(lines, typography.body)
    pages = groupby(_with_codes(paragraphs(lines, typography)), lambda paragraph: paragraph.first.page)
    return [block for _, page in pages for block in layout.blocks(list(page))]


def _with_codes(found: list[Paragraph]) -> list[Paragraph]:
    """Scotland prints a statement's code on a line of its own below it."""
    kept: list[Paragraph] = []
    for paragraph in found:
        if kept and _CODE_ALONE.fullmatch(paragraph.text):
            kept[-1].text += f" {paragraph.text}"
        else:
            kept.append(paragraph)
    return kept


def _beside(one: Paragraph, other: Paragraph) -> bool:
    apart = one.right < other.left or other.right < one.left
    slack = 0.8 * one.first.size
    return (
        apart and one.first.top - slack < other.lines[-1].top and other.first.top - slack < one.lines[-1].top
    )


def _neighbours(page: list[Paragraph], at: int) -> list[Paragraph]:
    near = page[max(0, at - 40) : at + 40]
    return [other for other in near if len(other.text) > 2 and _beside(page[at], other)]


class _Layout:
    def __init__(self, lines: list[Line], body: float) -> None:
        self._body = body
        self._has_levels = any(re.search(r"Niveaustufen? [A-H]\b", line.text) for line in lines if line.bold)
        self._columns: list[Paragraph] = []
        self._item_size = body
        # Facing pages often have different margins.
        self._margins = [_margin([line for line in lines if line.page % 2 == side]) for side in (0, 1)]

    def blocks(self, page: list[Paragraph]) -> Iterator[Block]:
        page = _in_reading_order(page)
        for at, paragraph in enumerate(page):
            neighbours = _neighbours(page, at)
            heads = [other for other in [paragraph, *neighbours] if _may_head_column(other)]
            if _may_head_column(paragraph) and len(heads) > 1:
                self._columns = heads
            elif block := self._block(paragraph, bool(neighbours), page[at + 1 : at + 2]):
                yield block

    def _block(self, paragraph: Paragraph, in_table: bool, following: list[Paragraph]) -> Block | None:
        first, marker, text = paragraph.first, paragraph.marker, paragraph.text
        indent = paragraph.left - self._margins[first.page % 2]
        location = f"page {first.page}"
        if (
            self._has_levels
            and first.size >= 0.95 * self._item_size
            and re.fullmatch("[A-H](?: [A-H])*", text)
            and not marker
        ):
            return Block("heading", f"Niveaustufe {', '.join(text.split())}", _ROW_RANK, location=location)
        is_note = first.size < 0.9 * min(self._body, self._item_size) and not in_table
        if len(text) < 3 or (is_note and (not marker or marker.kind == "section")):
            return None
        numbered = marker and marker.kind == "section"
        bare = re.match(r"(\d{1,2}) (?=[A-ZÄÖÜ])", text) if not marker else None
        if self._is_heading(paragraph, following):
            if numbered or not any(grades.of_heading(head.text) for head in self._columns):
                self._columns = []
            label = marker.label if marker and marker.kind not in ("bullet", "dash") else ""
            if (
                marker
                and marker.kind == "code"
                and (number := re.match(r"(?:Lernbereich )?(\d[\d.]*):? ", text))
            ):
                label, text = f"{label} {number[1]}", text[number.end() :]
            label, text = (bare[1], text[bare.end() :]) if bare else (label, text)
            return Block("heading", text, self._rank(first, label), indent, label=label, location=location)
        column = self._column(paragraph, in_table)
        if not marker:
            return Block(
                "cell" if column or in_table else "text", text, 0, indent, column=column, location=location
            )
        if numbered and first.size < 0.9 * self._item_size:
            return None
        self._item_size = first.size
        style = "code" if numbered and _is_sentence(text) else marker.kind
        return Block("item", text, 0, indent, style, marker.label, column, location)

    def _is_heading(self, paragraph: Paragraph, following: list[Paragraph]) -> bool:
        first, marker, text = paragraph.first, paragraph.marker, paragraph.text
        if (
            len(text) > 170
            or (marker and marker.kind in ("bullet", "dash"))
            or re.search(r"\.{5}|\. \. \.", text)
        ):
            return False
        if marker and marker.kind in ("code", "section") and _is_sentence(text):
            return False
        if first.bold or first.size > self._body * 1.12:
            return not text[0].islower() and first.size >= 0.85 * self._body and not cues.is_lead_in(text)
        if marker:
            return marker.kind == "section" and first.size >= self._body and not text[-1].isdigit()
        if text.endswith((".", ",", ":", ";")) or not text[0].isupper() or len(paragraph.lines) > 2:
            return False
        # In plain type, a title shows only by what it says or by what follows it.
        leads = any(len(one.text) < 60 and cues.is_lead_in(one.text) for one in following)
        listed = any(one.marker and one.marker.kind == "code" for one in following)
        return leads or listed or (len(text) < 32 and bool(grades.of_heading(text)))

    def _rank(self, line: Line, label: str) -> float:
        depth = label.count(".") + 1 if re.fullmatch(r"(?:\w+ )?[\d.]+", label) else 9
        return -10 * round(line.size) + depth / 2 + (0 if line.bold else 1)

    def _column(self, paragraph: Paragraph, in_table: bool) -> str:
        above = [
            head for head in self._columns if head.left < paragraph.right and paragraph.left < head.right
        ]
        if len(above) > 1 or not self._columns:
            return ""
        width = max(head.left for head in self._columns) - min(head.left for head in self._columns)
        if not in_table and paragraph.right - paragraph.left > 1.2 * width / (len(self._columns) - 1):
            return ""
        nearest = min(self._columns, key=lambda head: abs(head.left - paragraph.left))
        return (above[0] if above else nearest).text


def _is_sentence(text: str) -> bool:
    return cues.speaks_of_pupils(text) or (len(text.split()) > 5 and text.endswith((".", ":")))


def _may_head_column(paragraph: Paragraph) -> bool:
    text = paragraph.text
    if paragraph.marker or not 3 < len(text) < 90 or cues.is_lead_in(text):
        return False
    return paragraph.first.bold or (len(text) < 45 and bool(grades.of_heading(text)))


def _margin(lines: list[Line]) -> float:
    counts = Counter(round(line.left) for line in lines)
    return min((left for left, count in counts.items() if count >= 0.005 * len(lines)), default=0)


def _in_reading_order(page: list[Paragraph]) -> list[Paragraph]:
    """Text boxes are often stored last, and a table's row heads before all of its rows."""
    if not any(_neighbours(page, at) for at in range(len(page))):
        return sorted(page, key=lambda paragraph: round(paragraph.first.top / 3))
    order = {id(paragraph): float(at) for at, paragraph in enumerate(page)}
    for at, head in enumerate(page):
        if head.first.bold and len(head.text) > 3 and not head.marker:
            row = (
                one
                for one in page[at + 1 : at + 80]
                if one.left > head.right and abs(one.first.top - head.first.top) < head.first.size
            )
            if (start := next(row, None)) and not start.first.bold:
                order[id(head)] = order[id(start)] - 0.5
    return sorted(page, key=lambda paragraph: order[id(paragraph)])
