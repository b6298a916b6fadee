"""Any page of headings, lists and tables, GOV.UK's among them."""

from collections.abc import Iterator
from dataclasses import replace

from lxml.html import HtmlElement

from examloom_fetcher.readers import cues
from examloom_fetcher.readers.html.page import BLOCKS, drop, first_text, select, text_of
from examloom_fetcher.readers.markers import split_marker
from examloom_fetcher.readers.outline import find_statements
from examloom_fetcher.readers.reading import Block, Reading

_FURNITURE = (
    "//nav|//footer|//aside|//*[@role='navigation' or @role='banner' or @role='contentinfo']"
    "|//div[.call-to-action]|//*[.breadcrumb]|//*[.breadcrumbs]|//*[.sidebar]|//*[.menu]"
)
_BODIES = ("//*[.govspeak]", "//main|//*[@role='main']", "//article", "//body")
_STEP = 20


def read_general(root: HtmlElement) -> Reading:
    title = first_text(root, "//h1") or first_text(root, "//title")
    updated = [meta.get("content", "") for meta in select(root, "//meta[@name='govuk:public-updated-at']")]
    drop(root, _FURNITURE)
    bodies = next(filter(None, (select(root, path) for path in _BODIES)), [root])
    outermost = [body for body in bodies if set(bodies).isdisjoint(body.iterancestors())]
    blocks = [block for body in outermost for block in _blocks(body, 0)]
    statements, doubtful = find_statements(blocks, title)
    return Reading(
        statements=tuple(statements),
        method="web_scraping",
        title=title[:150],
        version=updated[0][:10] if updated else "",
        doubtful=doubtful,
    )


def _blocks(element: HtmlElement, depth: int) -> Iterator[Block]:
    tag, where = str(element.tag), f"line {element.sourceline}"
    if tag in ("h1", "h2", "h3", "h4", "h5", "h6", "summary"):
        rank = int(tag[1]) if tag != "summary" else 6
        yield from _heading(text_of(element), rank, where)
    elif tag == "table":
        yield from _table(element, depth)
    elif tag == "li" and not select(element, "./h2|./h3|./h4|./div/h2|./div/h3|./div/h4"):
        text = text_of(element, lists=False)
        if text and text != first_text(element, ".//a"):
            yield _item(text, depth, where) or Block("item", text, 0, depth * _STEP, "bullet", location=where)
        for nested in select(element, "./ul|./ol|./*[not(self::ul or self::ol)]/*[self::ul or self::ol]"):
            yield from _blocks(nested, depth + 1)
    elif not any(child.tag in BLOCKS for child in element.iterdescendants()):
        yield from _paragraph(element, depth, where)
    else:
        if lead := " ".join((element.text or "").split()):
            yield Block("text", lead, indent=depth * _STEP, location=where)
        for child in element:
            yield from _blocks(child, depth)


def _heading(text: str, rank: float, where: str) -> Iterator[Block]:
    marker = split_marker(text)
    if marker and marker.rest:
        yield Block("heading", marker.rest, rank, label=marker.label, location=where)
    elif text:
        yield Block("heading", text, rank, location=where)


def _item(text: str, depth: int, where: str) -> Block | None:
    marker = split_marker(text)
    if not marker or not marker.rest:
        return None
    coded = marker.kind == "section" and (cues.speaks_of_pupils(marker.rest) or marker.rest.endswith("."))
    return Block(
        "item", marker.rest, 0, depth * _STEP, "code" if coded else marker.kind, marker.label, "", where
    )


def _paragraph(element: HtmlElement, depth: int, where: str) -> Iterator[Block]:
    text = text_of(element)
    if text and len(text) < 100 and text == first_text(element, "./strong|./b") and text[-1] not in ".:":
        yield from _heading(text, 7, where)
    elif text:
        yield _item(text, depth, where) or Block("text", text, indent=depth * _STEP, location=where)


def _table(table: HtmlElement, depth: int) -> Iterator[Block]:
    heads: list[str] = []
    for row in select(table, "./tr|./*/tr"):
        cells = select(row, "./td|./th")
        texts = [text_of(cell) for cell in cells]
        if len(cells) > 1 and all(cell.tag == "th" for cell in cells):
            heads = texts
            continue
        code = split_marker(texts[0]) if len(cells) > 1 else None
        if code and not code.rest and (item := _item(" ".join(texts[:2]), depth, f"line {row.sourceline}")):
            yield item
            continue
        for at, cell in enumerate(cells):
            head = heads[at] if len(heads) == len(cells) else ""
            if cues.names_guidance(head) or cues.names_content(head):
                continue
            if cues.names_objectives(head) or cues.is_lead_in(head):
                yield Block("text", f"{head.rstrip(':')}:")
                head = ""
            for block in _blocks(cell, depth):
                kind = "cell" if block.kind == "text" and heads else block.kind
                yield replace(block, column=head, kind=kind)
