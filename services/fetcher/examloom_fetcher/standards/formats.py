"""Recognises a file of standards by its content, and reads its statements."""

import csv
import hashlib
import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lxml import etree

from examloom_contracts.base import now
from examloom_contracts.errors import Refusal
from examloom_contracts.standards import OfficialFile, System
from examloom_curricula.standards import catalogue, volumes
from examloom_fetcher.readers.html.page import decode
from examloom_fetcher.readers.wording import skeleton
from examloom_fetcher.standards.markup import plain

MAX_FILE_BYTES = 20_000_000
MAX_STATEMENT_BYTES = 6_000
"""Fifty of them still fit into one message."""
_MAX_MARKUP = 20_000
_EXPECTED = (
    "Expected the CCSS XML, the ASN JSON or a CASE package of CCSS, the NGSS RDF, or standardX's table."
)
_ROUTE = ["For any other curriculum: examloom curriculum import FILE"]


@dataclass(frozen=True)
class _Contents:
    statements: list[tuple[Any, Any]]
    """Codes and texts, as the file has them."""
    secondhand: bool


def read_official(name: str, body: bytes, origin: str) -> list[OfficialFile]:
    """One entry for each system that the file has standards of."""
    contents = _contents(name, body)
    found: dict[System, dict[str, str]] = {}
    for code, statement in contents.statements:
        objective = catalogue.find(code) if isinstance(code, str) and isinstance(statement, str) else None
        if objective is None or objective.wording == "official":
            continue
        if len(statement) > _MAX_MARKUP or len((text := plain(statement)).encode()) > MAX_STATEMENT_BYTES:
            message = (
                f"In {name}, the text of {objective.short_code} is over {MAX_STATEMENT_BYTES:,} bytes long."
            )
            raise Refusal("statement_too_long", f"{message} Use the published file.")
        if text:
            found.setdefault(objective.system, {}).setdefault(objective.code, text)
    if not found:
        raise Refusal("no_standards", f"{name} holds no CCSS or NGSS standard. {_EXPECTED}", _ROUTE)
    provenance = {"origin": origin, "sha256": hashlib.sha256(body).hexdigest(), "retrieved_at": now()}
    return [
        OfficialFile(
            source=volumes.source(system).model_copy(update=provenance),
            system=system,
            secondhand=contents.secondhand,
            texts=texts,
        )
        for system, texts in found.items()
    ]


def _contents(name: str, body: bytes) -> _Contents:
    if len(body) > MAX_FILE_BYTES:
        raise Refusal("file_too_large", f"{name} is over {MAX_FILE_BYTES // 10**6} MB. {_EXPECTED}")
    if body.startswith((b"PK", b"\x1f\x8b")):
        raise Refusal("unknown_format", f"{name} is an archive. Unpack it and import the files inside.")
    text = decode(body).lstrip()
    try:
        if text.startswith(("[", "{")):
            return _Contents(list(_of_json(name, json.loads(text))), secondhand=True)
        if "<LearningStandard" in text or "ASN/schema" in text:
            return _Contents(list(_of_xml(text)), secondhand=False)
        return _Contents(list(_of_table(text)), secondhand=True)
    except (ValueError, RecursionError, etree.XMLSyntaxError, csv.Error) as error:
        message = f"{name} is damaged or incomplete ({str(error)[:120]}). Download it again."
        raise Refusal("damaged_file", message) from None


def _of_xml(text: str) -> Iterator[tuple[Any, Any]]:
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False, no_network=True)
    root = etree.fromstring(text.encode(errors="replace"), parser)
    for item in root.iter("{*}LearningStandardItem"):
        yield item.findtext(".//{*}StatementCode"), item.findtext(".//{*}Statement")
    for item in root.iter("{http://purl.org/ASN/schema/core/}Statement"):
        if (item.findtext("{*}statementLabel") or "").strip() == "Performance Expectation":
            yield item.findtext("{*}statementNotation"), item.findtext("{*}description")


def _of_json(name: str, document: Any) -> Iterator[tuple[Any, Any]]:
    match document:
        case {"habilidades": _} | {"objetivos": _} | {"objetivos_ei": _}:
            raise Refusal(
                "no_standards", f"{name} is BNCC data, which is built in already. Leave the file out."
            )
        # States reuse Common Core's codes for texts of their own.
        case {"CFDocument": {"title": str(title)}, "CFItems": list(items)} if title.startswith("Common Core"):
            for item in items:
                if isinstance(item, dict):
                    yield item.get("humanCodingScheme"), item.get("fullStatement")
        case list(rows):
            for row in rows:
                if isinstance(row, dict) and isinstance(row.get("CCSS"), dict):
                    yield row["CCSS"].get("dotNotation"), row.get("statement")


def _of_table(text: str) -> Iterator[tuple[Any, Any]]:
    # A spreadsheet may have put a title above the header.
    header = re.search(r"(?im)^.*pe[ _]?code.*$", text[:2000])
    if header is None:
        return
    table = io.StringIO(text[header.start() :], newline="")
    rows = csv.reader(table, delimiter=max(",;\t|", key=header[0].count), skipinitialspace=True)
    columns = [skeleton(name) for name in next(rows)]
    for row in (dict(zip(columns, cells, strict=False)) for cells in rows):
        if row.get("set", "").strip() == "NGSS":
            yield row.get("pecode"), row.get("performanceexpectation")
        elif row.get("set", "").startswith("Common Core"):
            yield row.get("code"), row.get("statement")
