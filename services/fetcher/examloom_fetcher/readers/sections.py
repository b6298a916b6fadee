"""Groups a document's items into nested lists, each with what the text above it says about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from examloom_fetcher.bloom import opens_with_verb
from examloom_fetcher.readers import cues, grades
from examloom_fetcher.readers.reading import Block
from examloom_fetcher.readers.wording import finished

_DEEPEST = 6
_SCOTTISH_CODE = re.compile(r"[A-Z]{3,4} \d-\d\d[a-z]$")


@dataclass
class Entry:
    block: Block
    children: list["Entry"] = field(default_factory=list)


@dataclass
class Listing:
    entries: list[Entry]
    headings: tuple[str, ...]
    section: str
    grades: grades.Grades
    announced: bool
    """A lead-in says that these are objectives."""
    content: tuple[str, ...] = ()


@dataclass
class _Heading:
    block: Block
    grades: grades.Grades
    guidance: bool


class _Walk:
    def __init__(self) -> None:
        self.listings: list[Listing] = []
        self.headings: list[_Heading] = []
        self.open_entries: list[Entry] = []
        self.announced_under: float | None = None
        """The rank of the heading under which a lead-in stands; it holds for the headings below that."""
        self.just_announced = False
        self.in_unmarked_list = False
        self.aside: Block | None = None
        """The label of the examples or the subject matter that is being listed."""
        self.content: list[str] = []
        self.content_start = 0

    def take(self, block: Block) -> None:
        if block.kind == "item" or _SCOTTISH_CODE.search(block.text):
            self._item(block)
        elif self._announces(block):
            self.announced_under = self.headings[-1].block.rank if self.headings else -1e9
            self.just_announced, self.aside, self.open_entries = True, None, []
        elif cues.names_content(block.text) or self._is_inset(block):
            self.aside = block
        elif block.kind == "heading":
            self._heading(block)
        elif block.kind == "cell":
            if self.announced_under is not None and (block.column or opens_with_verb(block.text)):
                self._item(block)
        elif self._completes_lead_in(block):
            self._item(replace(block, kind="cell"))
        elif not self.aside and not self._is_indented(block):
            self.open_entries = []
            if len(block.text) > 200 or (block.text.endswith(":") and not self.just_announced):
                self.announced_under = None

    def _announces(self, block: Block) -> bool:
        if cues.names_objectives(block.text):
            return not block.label and (block.kind == "heading" or block.text.endswith(":"))
        # The essays that open a curriculum also say what pupils should be able to do.
        in_essay = len(block.text) > 200 and not any(heading.grades for heading in self.headings)
        return cues.is_lead_in(block.text) and not in_essay

    def _completes_lead_in(self, block: Block) -> bool:
        """In a list without bullets, each paragraph goes on from the lead-in with a verb."""
        unmarked = self.announced_under is not None and (self.just_announced or self.in_unmarked_list)
        return unmarked and block.text[0].islower() and opens_with_verb(block.text)

    def _is_indented(self, block: Block) -> bool:
        return bool(self.open_entries) and block.indent > self.open_entries[0].block.indent + 5

    def _is_inset(self, block: Block) -> bool:
        """Examples or notes within a list of objectives, as opposed to a chapter of them."""
        if not cues.names_guidance(block.text) or block.label:
            return False
        return self._is_indented(block) or block.kind != "heading"

    def _heading(self, block: Block) -> None:
        stated = grades.of_heading(block.text)
        if self.announced_under is not None and block.rank <= self.announced_under:
            self.announced_under = self.announced_under if self.just_announced else None
        if self.just_announced and self.announced_under is not None:
            self.announced_under = min(self.announced_under, block.rank - 0.05)
        last = self.headings[-1].block if self.headings else None
        if last and block.rank <= last.rank and not cues.names_aspect(block.text):
            self.content, self.content_start = [], len(self.listings)
        while self.headings and self.headings[-1].block.rank >= block.rank:
            self.headings.pop()
        self.headings.append(_Heading(block, stated, cues.names_guidance(block.text)))
        self.open_entries, self.aside = [], None

    def _item(self, block: Block) -> None:
        self.just_announced, self.in_unmarked_list = False, block.kind == "cell"
        if self.aside and (block.indent < self.aside.indent - 5 or block.marker == "code"):
            self.aside = None
        if self.aside:
            if cues.names_content(self.aside.text):
                self.content.append(finished(block.text))
                for listing in self.listings[self.content_start :][-8:]:
                    listing.content = tuple(self.content[:40])
            return
        if self._is_guidance(block):
            return
        entry = Entry(block)
        had_list = bool(self.open_entries)
        del self.open_entries[self._depth(block) :]
        if self.open_entries:
            self.open_entries[-1].children.append(entry)
        elif had_list:
            self.listings[-1].entries.append(entry)
        else:
            self.listings.append(self._listing(entry))
        self.open_entries.append(entry)

    def _is_guidance(self, block: Block) -> bool:
        """Headings are ranked by their type, which can mislead; a later grade or a code overrules that."""
        for heading in reversed(self.headings):
            if heading.guidance:
                return not (block.marker == "code" and block.text.endswith((".", ":")))
            if heading.grades:
                break
        return False

    def _depth(self, block: Block) -> int:
        if block.kind == "cell" or block.marker == "code":
            return 0
        styles = [entry.block.marker for entry in self.open_entries]
        if block.marker not in ("bullet", "dash") and {"bullet", "dash", None}.isdisjoint(styles):
            return styles.index(block.marker) if block.marker in styles else len(styles)
        for depth, entry in enumerate(self.open_entries):
            above = entry.block
            shift = block.indent - above.indent
            if above.column != block.column or above.kind == "cell" or shift > 90:
                return depth
            if shift < (6 if above.marker == block.marker else -12):
                return depth
        return min(len(self.open_entries), _DEEPEST)

    def _listing(self, first: Entry) -> Listing:
        shown = [heading for heading in self.headings if not heading.guidance]
        named = [heading.block for heading in shown if not heading.block.text.startswith("Niveaustufe")]
        if len(named) > 1 and cues.names_aspect(named[-1].text) and not grades.of_heading(named[-2].text):
            named.pop()
        return Listing(
            entries=[first],
            headings=tuple(block.text for block in named),
            section=next((block.label for block in reversed(named) if block.label), ""),
            grades=next((heading.grades for heading in reversed(self.headings) if heading.grades), ()),
            announced=self.announced_under is not None,
            content=tuple(self.content[:40]),
        )


def _with_parents_raised(blocks: list[Block]) -> Iterator[Block]:
    """Of two headings in the same type with nothing between them, the first stands above the second."""
    outline, in_content = [], False
    for at, block in enumerate(blocks):
        in_content = cues.names_content(block.text) or (in_content and block.kind == "item")
        if not (in_content or cues.names_objectives(block.text) or cues.is_lead_in(block.text)):
            outline.append(at)
    parents = {
        at: 0.4 if grades.of_heading(blocks[following].text) else 0.2
        for at, following in pairwise(outline)
        if blocks[at].kind == blocks[following].kind == "heading"
        and blocks[at].rank == blocks[following].rank
        and not (blocks[at].label or cues.names_guidance(blocks[at].text))
    }
    graded = {blocks[at].rank for at in parents if grades.of_heading(blocks[at].text)}
    for at, block in enumerate(blocks):
        if block.kind == "heading" and block.rank in graded and grades.of_heading(block.text):
            yield replace(block, rank=block.rank - 0.3)
        else:
            yield replace(block, rank=block.rank - parents[at]) if at in parents else block


def listings(blocks: list[Block]) -> list[Listing]:
    walk = _Walk()
    for block in _with_parents_raised(blocks):
        walk.take(block)
    return walk.listings
