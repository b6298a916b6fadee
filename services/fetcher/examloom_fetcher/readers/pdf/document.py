"""Opens a PDF and reads it: from its text layer, or by OCR where its pages are pictures.

pypdf checks the file and gives the text in which every objective must be found. The places of the characters
come from PDFium, as pypdf's are too rough to tell columns, exponents and fractions apart.
"""

import io
import logging

import pypdf
import pypdfium2

from examloom_contracts.base import Language
from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.readers.grounding import grounded
from examloom_fetcher.readers.outline import find_statements
from examloom_fetcher.readers.pdf import ocr
from examloom_fetcher.readers.pdf.blocks import blocks_of
from examloom_fetcher.readers.pdf.lines import Line, page_lines
from examloom_fetcher.readers.reading import Reading
from examloom_fetcher.readers.wording import clean

MOST_PAGES = 800
_PYPDF_FAULTS = (
    pypdf.errors.PyPdfError,
    pypdf.errors.DependencyError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
)
_LOCKED = "The PDF is protected by a password. Save a copy without one."
_DAMAGED = "The PDF is incomplete or damaged. Download it again."


def read_pdf(body: bytes, language: Language) -> Reading:
    reader, title = _open(body)
    try:
        document = pypdfium2.PdfDocument(body)
        lines = _placed_lines(document)
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise SourceFailure("encrypted", _LOCKED) from error
        raise SourceFailure("damaged", _DAMAGED) from error
    reading = _reading(lines, title, "pdf_parsing")
    pages_with_text = {line.page for line in lines if len(line.text) > 30}
    if reading.statements or len(pages_with_text) > len(document) / 2:
        text = _plain_text(reader, reading) if reader else ""
        return grounded(reading, text) if text.strip() else reading
    scanned = _reading(ocr.scanned_lines(document, language), title, "ocr")
    warning = "The text was read from a scan by OCR; compare it with the original."
    return scanned.model_copy(update={"warnings": (warning,), "doubtful": True})


def _open(body: bytes) -> tuple[pypdf.PdfReader | None, str]:
    """A file that is whole, unlocked and of a size that we read, and its title."""
    # A reader would repair a cut-off file, and half a curriculum would pass for the whole.
    if b"%%EOF" not in body[-4096:]:
        raise SourceFailure("damaged", _DAMAGED)
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = pypdf.PdfReader(io.BytesIO(body))
        if reader.is_encrypted and not reader.decrypt(""):
            raise SourceFailure("encrypted", _LOCKED)
        pages, title = len(reader.pages), reader.metadata.title if reader.metadata else None
    except pypdf.errors.DependencyError:
        return None, ""  # AES needs a package that we do without; PDFium decrypts by itself.
    except _PYPDF_FAULTS as error:
        raise SourceFailure("damaged", _DAMAGED) from error
    if pages > MOST_PAGES:
        raise SourceFailure("too_large", f"The PDF has {pages} pages; at most {MOST_PAGES} are read.")
    return reader, clean(title) if isinstance(title, str) else ""


def _plain_text(reader: pypdf.PdfReader, reading: Reading) -> str:
    """Of the pages on which objectives start or may end; empty if pypdf cannot decode them."""
    starts = {int(statement.location.removeprefix("page ")) - 1 for statement in reading.statements}
    numbers = sorted((starts | {start + 1 for start in starts}) & set(range(len(reader.pages))))
    try:
        return "".join(reader.pages[number].extract_text() for number in numbers)
    except _PYPDF_FAULTS:
        return ""


def _placed_lines(document: pypdfium2.PdfDocument) -> list[Line]:
    lines = []
    for number, page in enumerate(document, 1):
        lines += page_lines(page, number)
        page.close()
    return lines


def _reading(lines: list[Line], stated_title: str, method: str) -> Reading:
    statements, doubtful = find_statements(blocks_of(lines), stated_title)
    cover = [line for line in lines if line.page == lines[0].page]
    largest = max((line.size for line in cover), default=0)
    # The title in a PDF's properties is often that of the template it was made from.
    title = " ".join(line.text for line in cover if line.size >= 0.8 * largest)
    title = title if 3 < len(title) <= 150 else stated_title or (cover[0].text if cover else "")
    return Reading(statements=tuple(statements), method=method, title=title[:150], doubtful=doubtful)
