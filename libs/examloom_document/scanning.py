"""Markdown lines to blocks, as forgivingly as teachers type them.

It differs from general Markdown where a test needs it: a line of underscores is room for an answer, a list
may follow a paragraph directly and keeps its typed numbers, and "3. Mai" on its own is no list.
"""

import re
from dataclasses import replace

from examloom_document.blocks import (
    AnswerSpace,
    Block,
    Code,
    Comment,
    Formula,
    Heading,
    Item,
    Items,
    PageBreak,
    Paper,
    Paragraph,
    Picture,
    Quote,
    Rule,
    Table,
)

PART_LABEL = re.compile(r"(?:\*\*)?\(?([a-z])\)(?:\*\*(?=\s|$))?(?:\s+|$)")
_HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*)| {0,3}(#{2,6})([^\W\d].*)")
_ANSWER_LINE = re.compile(r"(?:\\?_){4,}|\\(?:hrulefill|dotfill)|\.{12,}|…{5,}")
_RULE = re.compile(r"(?:[-*_–—] ?){3,}")
_ITEM = re.compile(
    r"(\s*)(?:([-*+•])\s+)?(?:(\[[ xX]?\]|[☐☒☑])\s+)?(?:(\d{1,3}[.)]|\(?[A-Z]\))(?:\s+|$))?(.*)"
)
_PICTURE = re.compile(
    r"!\[((?:\\.|[^\[\]\\]){0,3000})\]"
    r"\( ?<?([^<>\"\n]{0,500}?)>?(?: \"[^\"]{0,500}\")? ?\)(?:\{[^}]{0,99}\})?"
)
_DIVIDER = re.compile(r"\|?\s*:?-+:?\s*(?:\|\s*:?-+:?\s*)*\|?")
_PAGE_BREAK = re.compile(r"\\(?:newpage|pagebreak|clearpage)|<div [^>]*break-[^>]*>\s*</div>")
_PAPERS: dict[str, Paper] = {"squares": "squares", "working": "working", "lines": "lines"}
_FENCES = {"```": "```", "~~~": "~~~", "$$": "$$", "\\[": "\\]"}
_MAX_QUOTING = 4


def scan(body: str, first_line: int = 1) -> list[Block]:
    return _Scanner(body.expandtabs(4).split("\n"), first_line, 0).blocks()


class _Scanner:
    def __init__(self, lines: list[str], first_line: int, quoting: int) -> None:
        self._lines = [line.rstrip() for line in lines]
        self._first_line = first_line
        self._quoting = quoting
        self._at = 0
        self._blocks: list[Block] = []

    def blocks(self) -> list[Block]:
        while self._at < len(self._lines):
            number = self._first_line + self._at
            if not self._line():
                self._at += 1
                continue
            block = self._special() or self._items() or self._paragraph()
            self._add(replace(block, line=number))
        return self._blocks

    def _line(self, ahead: int = 0) -> str:
        at = self._at + ahead
        return self._lines[at].strip() if at < len(self._lines) else ""

    def _add(self, block: Block) -> None:
        if isinstance(block, Paragraph) and (pictures := _PICTURE.findall(block.text)):
            text = _PICTURE.sub("", block.text).strip()
            self._blocks += [replace(block, text=text)] if text else []
            self._blocks += [Picture(alt, path.strip(), line=block.line) for alt, path in pictures]
            return
        last = self._blocks[-1] if self._blocks else None
        if isinstance(block, AnswerSpace) and isinstance(last, AnswerSpace):
            self._blocks[-1] = replace(last, lines=last.lines + block.lines)
        elif isinstance(block, AnswerSpace) and isinstance(last, Comment) and last.text in _PAPERS:
            self._blocks[-1] = replace(block, paper=_PAPERS[last.text])
        else:
            self._blocks.append(block)

    def _single(self, line: str) -> Block | None:
        if heading := _HEADING.fullmatch(line):
            text = heading[2] or heading[4] or ""
            closed = text.rstrip("#")
            return Heading(len(heading[1] or heading[3]), closed.strip() if closed.endswith(" ") else text)
        if _ANSWER_LINE.fullmatch(line.removesuffix("\\")):
            return AnswerSpace(1)
        if _RULE.fullmatch(line):
            return Rule()
        if _PAGE_BREAK.fullmatch(line):
            return PageBreak()
        if line.startswith("![") and (picture := _PICTURE.fullmatch(line)):
            return Picture(picture[1], picture[2].strip())
        return None

    def _special(self) -> Block | None:
        line = self._line()
        if single := self._single(line):
            self._at += 1
            return single
        if line.startswith("<!--"):
            return self._comment()
        if line.startswith(">") and self._quoting < _MAX_QUOTING:
            return self._quote()
        if self._is_table():
            return self._table()
        if re.fullmatch("={3,}", self._line(1)):
            self._at += 2
            return Heading(1, line)
        return self._fenced()

    def _comment(self) -> Block:
        """An unclosed comment runs to the end, as on GitHub: what was meant to be hidden must not print."""
        taken = []
        while self._at < len(self._lines):
            inside, closed, rest = self._line().partition("-->")
            taken.append(inside)
            if rest.strip():
                self._lines[self._at] = rest
                break
            self._at += 1
            if closed:
                break
        text = "\n".join(taken).removeprefix("<!--").strip()
        return PageBreak() if text.lower() in ("pagebreak", "page break", "newpage") else Comment(text)

    def _quote(self) -> Quote:
        start, inner = self._at, []
        while self._line().startswith(">"):
            inner.append(self._line()[1:].removeprefix(" "))
            self._at += 1
        return Quote(tuple(_Scanner(inner, self._first_line + start, self._quoting + 1).blocks()))

    def _fence(self) -> str | None:
        line = self._line()
        if line in ("$$", "\\[") or re.fullmatch(r"(?:`{3,}|~{3,})[\w -]*", line):
            return _FENCES[line[:3]]
        return None

    def _fenced(self) -> Block | None:
        line, end = self._line(), self._fence()
        if whole := re.fullmatch(r"\$\$([^$]+)\$\$|\\\[(.*[\\^=].*)\\\]", line):
            self._at += 1
            return Formula((whole[1] or whole[2]).strip())
        if end is None:
            return None
        self._at += 1
        start = self._at
        while self._at < len(self._lines) and not self._line().startswith(end):
            self._at += 1
        text = "\n".join(self._lines[start : self._at])
        self._at += 1
        return Formula(text) if end in ("$$", "\\]") or line.endswith("math") else Code(text)

    def _is_table(self) -> bool:
        return "|" in self._line() and "|" in self._line(1) and bool(_DIVIDER.fullmatch(self._line(1)))

    def _table(self) -> Table:
        header, dividers = _cells(self._line()), _cells(self._line(1))
        self._at += 2
        rows = []
        while "|" in self._line():
            rows.append(_cells(self._line()))
            self._at += 1
        width = max(map(len, (header, *rows)))
        sides = [
            ("center" if d.startswith(":") else "right") if d.endswith(":") else "left" for d in dividers
        ]
        header, *rows = (row + ("",) * (width - len(row)) for row in (header, *rows))
        return Table(header, tuple(rows), tuple((sides + ["left"] * width)[:width]))

    def _item(self, ahead: int = 0) -> Item | None:
        at = self._at + ahead
        found = _ITEM.fullmatch(self._lines[at]) if at < len(self._lines) else None
        if not found or not any(found.group(2, 3, 4)) or _RULE.fullmatch(self._line(ahead)):
            return None
        indent, _, box, marker, text = found.groups("")
        ticked = box.lower() in ("[x]", "☒", "☑") if box else None
        return Item(marker, text, ticked, len(indent), line=self._first_line + at)

    def _starts_list(self) -> bool:
        item = self._item()
        if item is None:
            return False
        counts_on = item.marker[:1].isdigit() and item.marker[:-1] != "1"
        following = self._item(1)
        goes_on = following is not None and (following.marker[:1].isdigit() or following.depth > item.depth)
        return not counts_on or goes_on or self._line().startswith(("-", "*", "+"))

    def _items(self) -> Items | None:
        if not self._starts_list():
            return None
        items: list[Item] = []
        while True:
            if item := self._item():
                if items and item.depth <= items[0].depth and _kind(item) != _kind(items[0]):
                    break
                items.append(item)
            elif self._line() and self._lines[self._at].startswith(" ") and not self._interrupts():
                items[-1] = replace(items[-1], text=f"{items[-1].text}\n{self._line()}")
            elif self._line() or not _continues(items[0], self._item(1)):
                break
            self._at += 1
        indents = sorted({item.depth for item in items})
        return Items(tuple(replace(item, depth=min(indents.index(item.depth), 4)) for item in items))

    def _interrupts(self) -> bool:
        line = self._line()
        return bool(self._single(line) or line.startswith(("<!--", ">")) or self._is_table() or self._fence())

    def _paragraph(self) -> Paragraph:
        taken = [self._line()]
        self._at += 1
        while self._at < len(self._lines):
            commented = taken[-1].rfind("<!--") > taken[-1].rfind("-->") and "\\<!--" not in taken[-1]
            if commented:
                self._comment()
                taken[-1] = taken[-1][: taken[-1].rfind("<!--")]
                break
            if (
                not self._line()
                or self._interrupts()
                or self._starts_list()
                or PART_LABEL.match(self._line())
            ):
                break
            taken.append(self._line())
            self._at += 1
        return Paragraph("\n".join(taken))


def _kind(item: Item) -> tuple[bool, bool, bool]:
    return item.marker[:1].isdigit(), bool(item.marker), item.ticked is None


def _continues(first: Item, following: Item | None) -> bool:
    """Whether an item after an empty line belongs to the same list."""
    return following is not None and _kind(first) == _kind(following) and following.marker not in ("1.", "A)")


def _cells(line: str) -> tuple[str, ...]:
    cells = re.split(r"(?<!\\)\|", line.removeprefix("|"))
    if len(cells) > 1 and not cells[-1].strip():
        cells.pop()
    return tuple(cell.strip().replace("\\|", "|") for cell in cells)
