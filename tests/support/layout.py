"""What a typesetter would object to in a printed sheet."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from logging.handlers import BufferingHandler

import pypdfium2

from examloom_contracts.errors import Refusal
from examloom_renderer.engine import to_pdf
from examloom_renderer.fitting import PIXELS_PER_MM, placed
from examloom_renderer.fonts import STAND_IN
from examloom_renderer.orders import PrintOrder
from examloom_renderer.printing import checked_pages, typeset

_SLACK = 0.7 * PIXELS_PER_MM
_PRINTERS_EDGE = 6 / 25.4 * 72
_OUR_FONTS = ("Fira", "DejaVu")


def layout_faults(order: PrintOrder) -> tuple[list[str], bytes]:
    """The faults, and the PDF to look at."""
    return examined(order)[:2]


def examined(order: PrintOrder) -> tuple[list[str], bytes, list[float]]:
    """The same, and the share of each page that is used."""
    complaints = BufferingHandler(10_000)
    complaints.setLevel(logging.WARNING)
    logging.getLogger("weasyprint").addHandler(complaints)
    try:
        sheet, document, warnings = typeset(order)
        pdf = to_pdf(document)
    finally:
        logging.getLogger("weasyprint").removeHandler(complaints)
    faults = [f"missing glyph: {warning}" for warning in warnings if STAND_IN in warning]
    faults += [f"missing picture: {warning}" for warning in warnings if "picture '" in warning]
    faults += dict.fromkeys(f"typesetting: {record.getMessage()}" for record in complaints.buffer)
    faults += [f"system font: {f.family}" for f in document.fonts.values() if not _is_ours(f.name)]
    for number, page in enumerate(document.pages, 1):
        box = page._page_box
        faults += [f"page {number}: {fault}" for fault in (*overflows(box), *stranded_heading(box))]
    try:
        checked_pages(order, sheet, pdf)
    except Refusal as refusal:
        faults.append(refusal.problem.message)
    used = [0.0] * len(document.pages)
    for block in placed(document):
        used[block.page] += block.height * PIXELS_PER_MM / document.pages[block.page]._page_box.height
    return [*faults, *split_questions(document), *_beyond_the_printer(pdf)], pdf, used


def _is_ours(name: bytes) -> bool:
    return any(font.encode() in name for font in _OUR_FONTS)


def _text(box) -> str:
    return "".join(getattr(each, "text", "") for each in box.descendants())


def overflows(page) -> Iterator[str]:
    """Text, pictures and answer space beyond the margins, or beyond their column or cell."""

    def visit(box, left: float, right: float, bottom: float) -> Iterator[str]:
        kinds = box.element.get("class", "").split() if box.element is not None else []
        text = getattr(box, "text", "").strip()
        if text or box.element_tag in ("img", "table") or "space" in kinds or "gap" in kinds:
            start, end = box.border_box_x(), box.border_box_x() + box.border_width()
            low = box.border_box_y() + box.border_height()
            if start < left - _SLACK or end > right + _SLACK or low > bottom + 2 * _SLACK:
                yield f"outside its margins: {text or ' '.join(kinds) or box.element_tag}"
        confines = "column" in kinds or type(box).__name__ == "TableCellBox"
        if confines and type(box).__name__ in ("InlineBlockBox", "TableCellBox"):
            left, right = max(left, box.border_box_x()), min(right, box.border_box_x() + box.border_width())
        for child in getattr(box, "children", ()):
            yield from visit(child, left, right, bottom)

    left, top = page.content_box_x(), page.content_box_y()
    yield from visit(page.children[0], left, left + page.width, top + page.height)


def stranded_heading(page) -> Iterator[str]:
    box = page.children[0]
    while not _is_heading(box) and box.element_tag not in ("p", "table") and getattr(box, "children", ()):
        box = box.children[-1]
    is_whole_question = _is_heading(box) and "kept" in page.children[0].children[0].children[-1].element.get(
        "class", ""
    )
    if _is_heading(box) and not is_whole_question:
        yield f"stranded heading: {_text(box)}"


def _is_heading(box) -> bool:
    return box.element_tag in ("h2", "h3", "h4", "h5", "h6") or box.element.get("class") == "heading"


def split_questions(document) -> Iterator[str]:
    heights = defaultdict(list)
    for block in placed(document):
        if block.section is not None and "items" not in block.kinds:
            heights[block.section].append(block.height)
    page = document.pages[-1]._page_box.height / PIXELS_PER_MM
    for section, pieces in heights.items():
        if len(pieces) > 1 and sum(pieces) < page - 5:
            yield f"split question: section {section} would fit on one page"


def _beyond_the_printer(pdf: bytes) -> Iterator[str]:
    """Headers and footers too, as the PDF itself places them."""
    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document, 1):
            text, (width, height) = page.get_textpage(), page.get_size()
            for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
                if min(left, bottom, width - right, height - top) < _PRINTERS_EDGE:
                    shown = text.get_text_bounded(left, bottom, right, top)
                    yield f"page {number}: too near the edge: {shown}"


def pdf_text(pdf: bytes) -> list[str]:
    """Of each page, with single spaces."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]
