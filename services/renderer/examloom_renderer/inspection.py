"""The renderer's check of its own output: the PDF opens, is complete, and gives no answer away."""

import ctypes
import io
from collections.abc import Iterator
from typing import Any

import pypdfium2
from pypdf import PdfReader
from pypdf.errors import PyPdfError

from examloom_contracts.errors import Refusal
from examloom_renderer.orders import Expectation, letters

_KEY_DATA = "<!-- examloom:"


def _fault(code: str, what: str) -> Refusal:
    message = f"{what}, so the PDF was withheld. This is a fault in Examloom: please report it."
    return Refusal(code, message, bad_request=False)


def inspect(
    pdf: bytes, markdown: str, headings: list[str], expected: Expectation | None, is_key: bool
) -> int:
    """Returns the number of pages."""
    try:
        # pypdf proves the file's structure. Reading a tagged file with it takes as long as writing it did.
        PdfReader(io.BytesIO(pdf), strict=True)
        document = pypdfium2.PdfDocument(pdf)
    except (PyPdfError, pypdfium2.PdfiumError) as error:
        raise _fault("pdf_unreadable", f"The PDF does not open ({error})") from error
    with document:
        metadata = " ".join(document.get_metadata_dict().values())
        text = letters(" ".join(page.get_textpage().get_text_range() for page in document))
        words = expected.words if expected else {}
        for name in dict.fromkeys([*headings, *words]):
            wanted = [name, *(() if is_key else words.get(name, ()))]
            if missing := next((word for word in wanted if letters(word) not in text), None):
                raise _fault("question_missing", f"{name} did not print in full ('{missing}' is missing)")
        if expected and not is_key:
            described = " ".join(alt_texts(document)) if "![" in markdown else ""
            places = {"text": text, "alt text": letters(described), "metadata": letters(metadata)}
            _find_leaks(places | {"Markdown": letters(markdown)}, markdown, expected)
        return len(document)


def _find_leaks(places: dict[str, str], markdown: str, expected: Expectation) -> None:
    # The message goes into logs and reports, so it names the place and not the secret.
    leaks = [place for place, text in places.items() if any(letters(s) in text for s in expected.secrets)]
    if _KEY_DATA in markdown or any(result in markdown for result in expected.results):
        leaks.append("Markdown")
    if leaks:
        raise _fault("answer_leak", f"The {leaks[0]} of the pupil's copy holds something from the key")


def alt_texts(document: Any) -> Iterator[str]:
    raw = pypdfium2.raw
    for page in document:
        tree = raw.FPDF_StructTree_GetForPage(page)
        open_elements = [
            raw.FPDF_StructTree_GetChildAtIndex(tree, at)
            for at in range(raw.FPDF_StructTree_CountChildren(tree))
        ]
        while open_elements:
            if not (element := open_elements.pop()):
                continue
            if length := raw.FPDF_StructElement_GetAltText(element, None, 0):
                buffer = ctypes.create_string_buffer(length)
                raw.FPDF_StructElement_GetAltText(element, buffer, length)
                yield buffer.raw[:-2].decode("utf-16-le", "replace")
            count = raw.FPDF_StructElement_CountChildren(element)
            open_elements += [raw.FPDF_StructElement_GetChildAtIndex(element, at) for at in range(count)]
        raw.FPDF_StructTree_Close(tree)
