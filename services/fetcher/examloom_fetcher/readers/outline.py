"""Finds the objectives in a document's headings, paragraphs and lists, whatever its file format."""

import re
from collections.abc import Iterator
from dataclasses import replace

from examloom_fetcher.bloom import opens_with_verb
from examloom_fetcher.readers import cues, grades
from examloom_fetcher.readers.reading import Block, Statement
from examloom_fetcher.readers.sections import Entry, Listing, listings
from examloom_fetcher.readers.wording import finished, skeleton, with_details

_TRAILING_CODE = re.compile(r" \(([A-Z]{1,4} ?\d{1,2})\)[.,]?$| ((?:[A-Z]{3,4} \d-\d\d[a-z](?: ?/ ?)?)+)$")
_PLACEHOLDER = re.compile(r"\[[^\]]*\]|.*\.{5,}.*")


def find_statements(blocks: list[Block], title: str = "") -> tuple[list[Statement], bool]:
    """The statements, and whether they were recognised by nothing but their wording."""
    codes = {block.label for block in blocks if block.marker == "code"}
    found = [pair for listing in listings(blocks) for pair in _from_listing(listing, codes)]
    doubtful = sum(sure for sure, _ in found) < len(found) / 3
    chosen = [statement for sure, statement in found if sure or doubtful or statement.grades]
    if not chosen:
        chosen, doubtful = list(_from_prose(blocks)), True
    if not any(statement.grades for statement in chosen):
        stated = _grades_on_cover(blocks, title)
        chosen = [statement.model_copy(update={"grades": stated}) for statement in chosen]
    return _distinct(chosen), doubtful and bool(chosen)


def _from_listing(listing: Listing, leading_codes: set[str]) -> Iterator[tuple[bool, Statement]]:
    """Each statement, with whether the document itself marks it as an objective by a lead-in or a code."""
    entries = listing.entries
    active = sum(opens_with_verb(e.block.text) or cues.speaks_of_pupils(e.block.text) for e in entries)
    for entry in entries:
        block = entry.block
        if cues.names_guidance(block.text):
            continue
        if entry.children and (cues.is_lead_in(block.text) or _is_caption(entry, listing)):
            yield from _from_listing(_opened(listing, entry), leading_codes)
            continue
        coded = block.marker == "code" or _is_scottish(block.text)
        says_something = opens_with_verb(block.text) or len(block.text.split()) > 7 or block.text[-1:] == "."
        sure = listing.announced or (coded and says_something)
        if not sure and (active < 0.6 * len(entries) or len(block.text.split()) < 3):
            continue
        text = finished(with_details(block.text, _details(entry)))
        if len(text) < 4 or _PLACEHOLDER.fullmatch(text):
            continue
        code = _code(block, listing)
        if not code and (tail := _TRAILING_CODE.search(text)) and tail[1] not in leading_codes:
            code, text = tail[1] or tail[2].split("/")[0].strip(), text[: tail.start()]
        in_column = grades.of_heading(block.column)
        headings = (*listing.headings, block.column) if block.column and not in_column else listing.headings
        yield (
            sure,
            Statement(
                text=text,
                code=code,
                section=listing.section,
                headings=headings,
                grades=grades.of_code(code) or in_column or listing.grades,
                location=block.location,
                content=listing.content,
            ),
        )


def _is_scottish(text: str) -> bool:
    tail = _TRAILING_CODE.search(text)
    return bool(tail and tail[2])


def _is_caption(entry: Entry, listing: Listing) -> bool:
    """An item such as "(b) Knowledge and skills", which only holds the real list."""
    text = entry.block.text
    return not listing.announced and len(text.split()) <= 6 and not opens_with_verb(text)


def _opened(listing: Listing, entry: Entry) -> Listing:
    block = entry.block
    announces = cues.is_lead_in(block.text)
    name = cues.before_lead_in(block.text)
    return replace(
        listing,
        entries=entry.children,
        headings=listing.headings if cues.is_lead_in(name) else (*listing.headings, name),
        announced=listing.announced or announces,
        section=_code(block, listing) if announces else listing.section,
        grades=grades.of_heading(name) or listing.grades,
    )


def _code(block: Block, listing: Listing) -> str:
    if block.marker == "code":
        return block.label
    if block.marker in ("number", "letter", "capital", "roman"):
        return f"{listing.section}({block.label})"
    return ""


def _details(entry: Entry) -> list[str]:
    """Sub-items, unless they only take their item apart again, as the Texan breakouts do."""
    details = [with_details(child.block.text, _details(child)) for child in entry.children]
    own = set(re.findall(r"\w{4}", entry.block.text.lower()))
    theirs = re.findall(r"\w{4}", " ".join(details).lower())
    return [] if theirs and sum(part in own for part in theirs) > 0.75 * len(theirs) else details


def _from_prose(blocks: list[Block]) -> Iterator[Statement]:
    """For a document without lists: its big ideas, or the sentences that say what pupils do."""
    heading, ideas, stated = "", "", grades.Grades()
    for block in blocks:
        if block.kind == "heading":
            if ideas and block.text.endswith(".") and len(block.text.split()) > 5:
                yield Statement(text=block.text, headings=(ideas,), grades=stated, location=block.location)
                continue
            heading, stated = block.text, grades.of_heading(block.text) or stated
            ideas = heading if cues.names_big_ideas(heading) else ideas
        elif not ideas and not cues.names_guidance(heading) and cues.states_an_outcome(block.text):
            yield Statement(text=block.text, headings=(heading,), grades=stated, location=block.location)


def _grades_on_cover(blocks: list[Block], title: str) -> grades.Grades:
    openings = [block.text for block in blocks[:12] if len(block.text) < 160]
    return next(filter(None, map(grades.of_heading, [*openings, title])), ())


def _distinct(statements: list[Statement]) -> list[Statement]:
    """A standard may be listed under several topics, or again in a synopsis; it counts once."""
    first: dict[object, Statement] = {}
    for statement in statements:
        place = statement.code if grades.of_code(statement.code) else _place(statement)
        first.setdefault((place, statement.grades, skeleton(statement.text)), statement)
    return list(first.values())


def _place(statement: Statement) -> tuple[object, ...]:
    """Two courses for the same grades, such as Grundkurs and Leistungskurs, each keep their objectives."""
    courses = [heading for heading in statement.headings if cues.names_course(heading)]
    return (*courses, statement.headings[-1:], statement.code)
