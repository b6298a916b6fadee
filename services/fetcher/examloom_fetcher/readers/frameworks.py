"""Standards that come as data: 1EdTech CASE, the Common Standards Project, and Berlin's XML."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lxml import etree

from examloom_fetcher.readers import cues, grades
from examloom_fetcher.readers.html.page import without_markup
from examloom_fetcher.readers.reading import Reading, Statement
from examloom_fetcher.readers.wording import clean, finished, without_tex

_FRAME = re.compile(
    r"domain|cluster|strand|grade|course|chapter|category|topic|subject|heading|section|knowledge and skills"
    r"|theme|core idea|folder"
)
_ASIDE = re.compile(r"introduction|implementation|requirements|note|example|clarification|boundary|glossary")
_DEEPEST = 30


@dataclass(frozen=True)
class _Node:
    id: str
    parent: str
    order: float
    text: str
    code: str
    kind: str
    grades: grades.Grades


def read_case(package: dict[str, Any]) -> Reading:
    places = {
        _end(link.get("originNodeURI")): (_end(link.get("destinationNodeURI")), link.get("sequenceNumber"))
        for link in _records(package.get("CFAssociations"))
        if link.get("associationType") == "isChildOf"
    }
    nodes = []
    for at, item in enumerate(_records(package.get("CFItems"))):
        parent, order = places.get(_end(item), ("", None))
        nodes.append(
            _Node(
                id=_end(item),
                parent=parent,
                order=order if isinstance(order, int) else at,
                text=without_markup(_text(item, "fullStatement")),
                code=_text(item, "humanCodingScheme"),
                kind=(_text(item, "CFItemType") or _text(item.get("CFItemTypeURI"), "title")).lower(),
                grades=grades.of_education_level(item.get("educationLevel") or []),
            )
        )
    document = package.get("CFDocument")
    return Reading(
        statements=tuple(_statements(nodes)),
        method="api",
        title=_text(document, "title"),
        version=_text(document, "version") or _text(document, "lastChangeDateTime")[:10],
        credit=_text(document, "publisher") or _text(document, "creator"),
    )


def read_standard_set(data: dict[str, Any]) -> Reading:
    stated = grades.of_education_level(data.get("educationLevels") or [])
    nodes = [
        _Node(
            id=key,
            parent=_text(entry, "parentId"),
            order=entry["position"] if isinstance(entry.get("position"), int | float) else at,
            text=without_markup(_text(entry, "description")),
            code=_text(entry, "statementNotation"),
            kind=_text(entry, "statementLabel").lower(),
            grades=stated,
        )
        for at, (key, entry) in enumerate(data["standards"].items())
        if isinstance(entry, dict)
    ]
    licence = data.get("license")
    return Reading(
        statements=tuple(_statements(nodes)),
        method="api",
        title=_text(data.get("document"), "title") or f"{_text(data, 'subject')} {_text(data, 'title')}",
        version=_text(data.get("document"), "valid"),
        credit=", ".join(filter(None, (_text(licence, "rightsHolder"), _text(licence, "title")))),
    )


def read_rahmenlehrplan(body: bytes) -> Reading:
    root = etree.fromstring(body, etree.XMLParser(resolve_entities=False, no_network=True))
    statements = []
    for standard in root.iter("standard"):
        above = list(standard.iterancestors())
        names = [clean(ancestor.findtext("name") or "") for ancestor in reversed(above)]
        level = next(filter(None, (ancestor.findtext("level") for ancestor in above)), "")
        code = clean(standard.findtext("id") or "")
        if text := finished(standard.findtext("content") or ""):
            statements.append(
                Statement(
                    text=text,
                    code=code,
                    headings=tuple(filter(None, names)),
                    grades=grades.of_levels(level),
                    location=code,
                )
            )
    title = f"Rahmenlehrplan {clean(root.findtext('title') or '')}"
    return Reading(statements=tuple(statements), method="api", title=title)


def _records(value: object) -> list[dict[str, Any]]:
    return [entry for entry in value if isinstance(entry, dict)] if isinstance(value, list) else []


def _text(record: object, key: str) -> str:
    value = record.get(key) if isinstance(record, dict) else None
    return clean(str(value)) if isinstance(value, str | int) else ""


def _end(node: object) -> str:
    return _text(node, "identifier") or (node.rpartition("/")[2] if isinstance(node, str) else "")


def _statements(nodes: list[_Node]) -> Iterator[Statement]:
    known = {node.id: node for node in nodes}
    children: defaultdict[str | None, list[_Node]] = defaultdict(list)
    for node in sorted(known.values(), key=lambda node: node.order):
        children[node.parent if node.parent in known else None].append(node)

    def walk(
        node: _Node, headings: tuple[str, ...], inherited: grades.Grades, depth: int
    ) -> Iterator[Statement]:
        if _ASIDE.search(node.kind) or cues.names_guidance(node.text) or depth > _DEEPEST:
            return
        below = children[node.id]
        named = grades.of_heading(node.text) if below and len(node.text) < 80 else ()
        stated = node.grades or grades.of_code(node.code) or named or inherited
        if _is_objective(node, below):
            text = finished(without_tex(node.text))
            yield Statement(text=text, code=node.code, headings=headings, grades=stated, location=node.id)
        elif node.text:
            name = cues.before_lead_in(node.text) if cues.is_lead_in(node.text) else node.text.rstrip(".")
            headings = (*headings, name)
        for child in below:
            yield from walk(child, headings, stated, depth + 1)

    for root in children[None]:
        yield from walk(root, (), (), 0)


def _is_objective(node: _Node, below: list[_Node]) -> bool:
    if not node.text or _FRAME.search(node.kind.replace("grade level expectation", "")):
        return False
    if not below:
        return bool(node.code or node.kind)
    parts_only = all("component" in child.kind or _ASIDE.search(child.kind) for child in below)
    return parts_only and bool(node.code)
