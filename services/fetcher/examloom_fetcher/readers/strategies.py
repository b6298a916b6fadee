"""Chooses readers by what a document holds, never by its name; each falls back to the next."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from lxml import etree

from examloom_contracts.base import Language
from examloom_contracts.fetch import ExtractionMethod
from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.readers import cues, frameworks
from examloom_fetcher.readers.html import general, page, sites
from examloom_fetcher.readers.reading import Reading, Strategy

MOST_STATEMENTS = 20_000
_FORMATS = (
    "Examloom reads PDF, HTML, CASE, the Common Standards Project, and the files of CCSS, NGSS and BNCC."
)


@dataclass(frozen=True)
class Document:
    body: bytes
    name: str = ""
    language: Language = "en"
    """Of a scan, which cannot tell it."""

    @property
    def is_pdf(self) -> bool:
        return b"%PDF-" in self.body[:1024]

    @property
    def opening(self) -> str:
        return "" if self.is_pdf else page.decode(self.body[:4000]).lstrip("\ufeffï»¿ \t\r\n").lower()


def _api(document: Document) -> Reading | None:
    if "<fach>" in document.opening:
        return frameworks.read_rahmenlehrplan(document.body)
    data = _json(document)
    if isinstance(data, dict) and "CFItems" in data:
        return frameworks.read_case(data)
    inner = data.get("data", data) if isinstance(data, dict) else None
    if isinstance(inner, dict) and isinstance(inner.get("standards"), dict):
        return frameworks.read_standard_set(inner)
    if document.is_pdf or (_is_html(document) and data is None and not document.opening.startswith("<?xml")):
        return None
    from examloom_fetcher.readers.national import read_national

    return read_national(document.name, document.body, data)


def _scrape(document: Document) -> Reading | None:
    data = _json(document)
    if isinstance(data, dict) and isinstance(details := data.get("details"), dict):
        # GOV.UK's Content API wraps the page's body.
        text = f"<h1>{data.get('title', '')}</h1>{details.get('body', '')}"
    elif data is None and _is_html(document):
        text = page.decode(document.body)
    else:
        return None
    root = page.parse(text)
    return sites.read_known_site(root) or general.read_general(root)


def _pdf(document: Document) -> Reading | None:
    if not document.is_pdf:
        return None
    from examloom_fetcher.readers.pdf.document import read_pdf

    return read_pdf(document.body, document.language)


_CHAIN: dict[Strategy, Callable[[Document], Reading | None]] = {"api": _api, "scrape": _scrape, "pdf": _pdf}


def read_documents(documents: list[Document], method: ExtractionMethod = "auto") -> Reading:
    """The pages of one curriculum. Some of them may hold no objectives."""
    readings, failure = [], _why_nothing(Document(b""), method)
    for document in documents:
        try:
            readings.append(read_document(document, method))
        except SourceFailure as error:
            if error.problem.code != "no_objectives":
                raise
            failure = error
    if not readings:
        raise failure
    statements = tuple(statement for reading in readings for statement in reading.statements)
    return readings[0].model_copy(update={"statements": statements})


def read_document(document: Document, method: ExtractionMethod = "auto") -> Reading:
    for name, reader in _CHAIN.items():
        try:
            reading = reader(document) if method in ("auto", name) else None
        except (etree.LxmlError, RecursionError) as error:
            raise SourceFailure("damaged", "The document is incomplete or damaged. Get it again.") from error
        if reading and len(reading.statements) > MOST_STATEMENTS:
            raise SourceFailure("too_large", f"The document has more than {MOST_STATEMENTS} objectives.")
        if reading and reading.statements:
            language = cues.language_of(" ".join(statement.text for statement in reading.statements))
            return reading.model_copy(update={"language": language})
    raise _why_nothing(document, method)


def _json(document: Document) -> Any:
    if not document.opening.startswith(("{", "[")):
        return None
    try:
        return json.loads(page.decode(document.body))
    except ValueError as error:
        raise SourceFailure("damaged", "The JSON is incomplete or damaged. Get it again.") from error


def _is_html(document: Document) -> bool:
    return bool(
        re.search(r"<(?:!doctype html|html|head|body|main|div|h[1-6]|ul|ol|p|table)\b", document.opening)
    )


def _why_nothing(document: Document, method: ExtractionMethod) -> SourceFailure:
    if not document.body.strip():
        return SourceFailure("empty", "The document is empty. Get it again.")
    if method != "auto":
        return SourceFailure("no_objectives", f"The method '{method}' finds no objectives here. Try 'auto'.")
    if _is_html(document) and document.name.lower().partition("?")[0].endswith(".pdf"):
        return SourceFailure(
            "not_a_pdf",
            "This is an HTML page without objectives, although it is named like a PDF. Open the address "
            "in a browser, download the PDF from there, and give that file as --source.",
        )
    if _is_html(document):
        root = page.parse(page.decode(document.body))
        if b"<script" in document.body.lower() and len(page.text_of(root)) < 600:
            return SourceFailure(
                "needs_javascript",
                "The page shows its content only with JavaScript. Open it in your browser, save it as a "
                "complete web page or as a PDF, and give that file as --source.",
            )
        return SourceFailure(
            "no_objectives",
            "The page holds no learning objectives. If it links to the curriculum, give that link as "
            "--source; if it loads it with JavaScript, save the page from your browser and give the file.",
        )
    if document.is_pdf:
        message = "No learning objectives were found in the PDF. Check that it is the curriculum itself."
        return SourceFailure("no_objectives", message)
    return SourceFailure("unknown_format", f"This is no curriculum document that we know. {_FORMATS}")
