"""Markdown to a checked PDF."""

from typing import Any

from examloom_renderer.engine import to_pdf
from examloom_renderer.fitting import fit
from examloom_renderer.fonts import Glyphs
from examloom_renderer.inspection import inspect
from examloom_renderer.layout.frame import Frame
from examloom_renderer.layout.page import sections
from examloom_renderer.layout.pictures import Pictures
from examloom_renderer.orders import Printed, PrintOrder
from examloom_renderer.sheet import Sheet, read_sheet


def typeset(order: PrintOrder) -> tuple[Sheet, Any, tuple[str, ...]]:
    """The sheet, its pages as WeasyPrint laid them out, and what the teacher should know."""
    sheet = read_sheet(order.markdown, order.name, order.theme)
    pictures, glyphs = Pictures(order.assets), Glyphs()
    document = fit(Frame(sheet, pictures), glyphs)
    return sheet, document, (*sheet.warnings, *pictures.warnings(), *glyphs.warnings())


def checked_pages(order: PrintOrder, sheet: Sheet, pdf: bytes) -> int:
    headings = [question.name for section in sections(sheet.blocks) if (question := section.question)]
    markdown = order.markdown.decode(errors="replace")
    return inspect(pdf, markdown, headings, order.expectation, sheet.is_key)


def print_sheet(order: PrintOrder) -> Printed:
    sheet, document, warnings = typeset(order)
    pdf = to_pdf(document)
    return Printed(pdf, checked_pages(order, sheet, pdf), warnings)
