"""Laying a sheet out on pages: no question is split needlessly, and no page holds a mere remainder."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from examloom_contracts.errors import Refusal
from examloom_document.blocks import AnswerSpace
from examloom_renderer.engine import lay_out
from examloom_renderer.fonts import Glyphs
from examloom_renderer.layout.frame import Frame
from examloom_renderer.layout.inline import as_text
from examloom_renderer.layout.page import page_html, page_rules
from examloom_renderer.layout.paper import height_of

MAX_TAGS = 60_000
MAX_ANSWER_LINES = 3000
PIXELS_PER_MM = 96 / 25.4
_TIGHTER = (0.88, 0.76)
_SMALLER_TYPE = 0.94
_REMAINDER = 0.15
"""A key is printed only once, so it gets smaller type only for a last page that is at most this full."""


@dataclass(frozen=True)
class Placed:
    """A block of the page's body, measured in mm."""

    page: int
    height: float
    """With the margin above it, even at the top of a page."""
    section: int | None
    kinds: frozenset[str]
    spaces: tuple[AnswerSpace, ...]
    """One for each row of answer space."""


def fit(frame: Frame, glyphs: Glyphs) -> Any:
    """The laid-out document. Most sheets need one pass; another is made only if it promises to help."""
    rules = page_rules(frame.sheet, glyphs.printable(as_text(frame.sheet.title)).strip())

    def laid_out(frame: Frame, split: frozenset[int]) -> Any:
        lines = sum(block.lines for block in frame.sheet.blocks if isinstance(block, AnswerSpace))
        html = glyphs.printable(page_html(frame, split)) if lines <= MAX_ANSWER_LINES else ""
        if not html or html.count("<") > MAX_TAGS:
            raise Refusal("document_too_long", "The document is too long to print as one test. Split it.")
        return lay_out(html, frame.look, rules)

    document = laid_out(frame, frozenset())
    # A question that must not break moves to a new page even if it is too long for that one as well.
    pieces = Counter(block.section for block in placed(document) if "kept" in block.kinds)
    split = frozenset(section for section, count in pieces.items() if section is not None and count > 1)
    if split:
        document = laid_out(frame, split)
    if tighter := _tighter(document, frame):
        return min(document, laid_out(tighter, split), key=lambda each: len(each.pages))
    return document


def _tighter(document: Any, frame: Frame) -> Frame | None:
    """The mildest setting that is likely to save as many pages as can be saved."""
    blocks = list(placed(document))
    heights = [page._page_box.height / PIXELS_PER_MM for page in document.pages]
    pages = min(len(heights), _pages_needed(blocks, heights, frame))
    sections = sorted({0, *(block.section or 0 for block in blocks)}, reverse=True)
    settings = [
        replace(frame, room=room, roomy_sections=kept) for room in _TIGHTER for kept in sections[-30:]
    ]
    mildest = min(settings, key=lambda setting: _pages_needed(blocks, heights, setting))
    if _pages_needed(blocks, heights, mildest) < pages:
        return mildest
    remainder = sum(block.height for block in blocks if block.page == len(heights) - 1) / heights[-1]
    shrinks = frame.look.name != "accessible" and (remainder <= _REMAINDER or not frame.sheet.is_key)
    if shrinks and _pages_needed(blocks, heights, settings[-1], _SMALLER_TYPE) < pages:
        look = replace(frame.look, size=round(frame.look.size * _SMALLER_TYPE, 2))
        return replace(settings[-1], sheet=replace(frame.sheet, look=look))
    return None


def placed(document: Any) -> Iterator[Placed]:
    for number, page in enumerate(document.pages):
        for body in page._page_box.children[0].children:
            for box in body.children:
                section = box.element.get("data-section")
                rows = {round(space.position_y): space.element for space in _spaces(box)}.values()
                yield Placed(
                    number,
                    (_bottom(box) - box.border_box_y() + box.style["margin_top"].value) / PIXELS_PER_MM,
                    None if section is None else int(section),
                    frozenset(box.element.get("class", "").split()),
                    tuple(AnswerSpace(int(row.get("data-lines")), row.get("data-paper")) for row in rows),
                )


def _bottom(box: Any) -> float:
    """Of its content: a box that goes on over the page is stretched to the page's foot."""
    last = box.children[-1] if getattr(box, "children", ()) else None
    if last is not None and box.element_tag in ("section", "div") and last.element is not box.element:
        return _bottom(last)
    return float(box.border_box_y() + box.border_height())


def _spaces(box: Any) -> Iterator[Any]:
    if box.element is not None and box.element.get("data-lines"):
        yield box
    elif box.element_tag not in ("p", "table", "ul"):
        for child in getattr(box, "children", ()):
            yield from _spaces(child)


def _pages_needed(blocks: list[Placed], heights: list[float], frame: Frame, size: float = 1) -> int:
    pages, left, held = 1, heights[0], 0.0
    for block in blocks:
        room = 1 if (block.section or 0) < frame.roomy_sections else frame.room
        before, after = (sum(height_of(s, frame.look, each) for s in block.spaces) for each in (1, room))
        held += (block.height - before) * size + after
        if "leads" in block.kinds:
            continue
        if held > left + 0.1 or "new-page" in block.kinds:
            pages, left = pages + 1, heights[-1] + frame.look.em
        left, held = left - held, 0
    return pages
