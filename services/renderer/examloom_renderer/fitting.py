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

MAX_ELEMENTS = 30_000
_TIGHTER = (0.88, 0.76)
_MM = 96 / 25.4


@dataclass(frozen=True)
class Placed:
    """A block of the page's body, measured in mm."""

    page: int
    height: float
    section: int | None
    kept: bool
    spaces: tuple[AnswerSpace, ...]
    """One for each row of answer space."""


def fit(frame: Frame, glyphs: Glyphs) -> Any:
    """The laid-out document. Most sheets need one pass; another is made only if it is sure to help."""
    sheet = frame.sheet
    rules = page_rules(sheet, glyphs.printable(as_text(sheet.title)).strip())

    def laid_out(frame: Frame, split: frozenset[int]) -> Any:
        html = glyphs.printable(page_html(frame, split))
        if html.count("<") > 2 * MAX_ELEMENTS or sum(map(_writing_lines, sheet.blocks)) > MAX_ELEMENTS / 10:
            raise Refusal("document_too_long", "The document would fill more than 100 pages. Split it.")
        return lay_out(html, sheet.look, rules)

    document = laid_out(frame, frozenset())
    # A question that must not break moves to a new page even if it is too long for that one as well.
    pieces = Counter(block.section for block in placed(document) if block.kept)
    split = frozenset(section for section, count in pieces.items() if section is not None and count > 1)
    if split:
        document = laid_out(frame, split)
    blocks = list(placed(document))
    heights = [page._page_box.height / _MM for page in document.pages]
    needed = _pages_needed(blocks, heights, frame, 1)
    room = next((room for room in _TIGHTER if _pages_needed(blocks, heights, frame, room) < needed), None)
    if room is None:
        return document
    tighter = laid_out(replace(frame, room=room), split)
    return tighter if len(tighter.pages) < len(document.pages) else document


def _writing_lines(block: object) -> int:
    return block.lines if isinstance(block, AnswerSpace) else 0


def placed(document: Any) -> Iterator[Placed]:
    for number, page in enumerate(document.pages):
        for body in page._page_box.children[0].children:
            for box in body.children:
                section = box.element.get("data-section")
                kept = "kept" in box.element.get("class", "")
                rows = {round(space.position_y): space.element for space in _spaces(box)}
                spaces = (
                    AnswerSpace(int(row.get("data-lines")), row.get("data-paper")) for row in rows.values()
                )
                height = box.margin_height() / _MM
                yield Placed(number, height, None if section is None else int(section), kept, tuple(spaces))


def _spaces(box: Any) -> Iterator[Any]:
    if box.element is not None and box.element.get("data-lines"):
        yield box
    elif box.element_tag not in ("p", "table", "ul"):
        for child in getattr(box, "children", ()):
            yield from _spaces(child)


def _pages_needed(blocks: list[Placed], heights: list[float], frame: Frame, room: float) -> int:
    pages, left = 1, heights[0]
    for block in blocks:
        saved = sum(height_of(s, frame.look, 1) - height_of(s, frame.look, room) for s in block.spaces)
        if block.height - saved > left + 0.1:
            pages, left = pages + 1, heights[-1]
        left -= block.height - saved
    return pages
