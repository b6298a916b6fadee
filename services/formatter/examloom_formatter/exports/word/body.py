"""The blocks of a sheet or a key as the body of a Word document."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from examloom_document import blocks
from examloom_document.labels import labelled_values, split_label, split_worth
from examloom_document.scanning import PART_LABEL
from examloom_document.wording import Wording
from examloom_formatter.exports.word import tables
from examloom_formatter.exports.word.runs import TAB, TICK_BOX, length, paragraph, run, runs
from examloom_formatter.exports.word.steps import is_steps, steps
from examloom_formatter.exports.word.styles import INDENT, Look, twips

_LINE_TO_FILL = re.compile(r"_{5,}")
_LONG_GAP = re.compile(r"_{25,}$")
_GUTTER = 6
_POINTS_LENGTH = 7
_MARKING = ("rubric", "explanation", "common_errors")


@dataclass(frozen=True)
class Body:
    look: Look
    say: Wording
    picture: Callable[[blocks.Picture], str]
    picture_width: Callable[[blocks.Picture], float]
    width: float
    locale: str

    def document(self, content: Sequence[blocks.Block]) -> str:
        head, *sections = _cut(content, lambda block: isinstance(block, blocks.Rule))
        top = ""
        match head:
            case [blocks.Picture() as logo, title, *rest]:
                pieces = self._block(title), self.picture(logo)
                top, head = tables.title_beside_logo(*pieces, self.picture_width(logo), self.width), rest
        return "".join([top, *map(self._head, head), *map(self._section, sections)])

    def _head(self, block: blocks.Block) -> str:
        pairs = labelled_values(block.text) if isinstance(block, blocks.Paragraph) else []
        if not pairs:
            return self._block(block)
        if all(_LINE_TO_FILL.fullmatch(value) for _, value in pairs):
            return self._fields(pairs)
        facts = (runs(f"**{label}:**\u00a0".replace(" ", "\u00a0") + value) for label, value in pairs)
        return paragraph(run("  ·  ").join(facts), "Facts")

    def _fields(self, pairs: Sequence[tuple[str, str]]) -> str:
        """Lines are tab leaders, so they end at the margin whatever is typed before them."""
        shares = [len(label) + len(value) for label, value in pairs]
        ends = (self.width * sum(shares[: at + 1]) / sum(shares) for at in range(len(shares)))
        fields = (runs(f"**{label}:** ") + TAB for label, _ in pairs)
        return paragraph(run("  ").join(fields), "NameFields", _tabs(list(ends), "underscore"))

    def _section(self, content: Sequence[blocks.Block]) -> str:
        # The notes that end a question concern all of its parts.
        end = len(content) - self._is_notes(content[-1])
        stem, *parts = _cut(content[:end], _starts_part)
        written = self._blocks(stem)
        if (
            len(parts) > 1
            and not self.look.is_key
            and all(self._is_narrow(b) for part in parts for b in part)
        ):
            narrow = replace(self, width=self.width / 2 - _GUTTER)
            cells = [narrow._blocks(part) for part in parts]
            written += tables.side_by_side(cells, 2, self.width)
        else:
            written += "".join(map(self._blocks, parts))
        return written + self._blocks(content[end:]) + paragraph("", "QuestionEnd")

    def _is_notes(self, block: blocks.Block) -> bool:
        pairs = labelled_values(block.text) if isinstance(block, blocks.Paragraph) else []
        return len(pairs) > 1 and all(self.say.role(label) for label, _ in pairs)

    def _blocks(self, content: Sequence[blocks.Block]) -> str:
        written, rest = "", list(content)
        while rest:
            pair = self._pair(*rest[:2]) if rest[1:] else ""
            written += pair or self._block(rest[0])
            del rest[: 2 if pair else 1]
        return written

    def _pair(self, first: blocks.Block, second: blocks.Block) -> str:
        """Two blocks that are set as one, or nothing."""
        match first, second:
            case blocks.Paragraph(text=label), blocks.Items(items=items) if self.look.is_key:
                if self.say.role(label.strip("*:")) in _MARKING:
                    notes = "\u00a0 •  ".join(f"{item.marker} {item.text}".strip() for item in items)
                    return paragraph(runs(f"{label} {notes}"), "MarkingNote")
            case blocks.Items(items=entries), blocks.Items(items=targets) if not self.look.is_key:
                if all(self._fits(item.text, 2) for item in (*entries, *targets)):
                    return tables.side_by_side([self._items(entries), self._items(targets)], 2, self.width)
        return ""

    def _fits(self, text: str, columns: int, more: int = 0) -> bool:
        return (length(text) + more) * self.look.size * 0.18 + INDENT < self.width / columns - _GUTTER

    def _is_narrow(self, block: blocks.Block) -> bool:
        match block:
            case blocks.Paragraph():
                text = _LONG_GAP.sub("", split_worth(block.text)[0])
                return self._fits(text, 2, _POINTS_LENGTH * _starts_part(block))
            case blocks.Picture():
                return self.picture_width(block) <= self.width / 2 - _GUTTER
            case blocks.Items(items=[_, _] as options):
                return all(one.ticked is not None and self._fits(one.text, 4, 3) for one in options)
        return isinstance(block, blocks.AnswerSpace)

    def _block(self, block: blocks.Block) -> str:
        match block:
            case blocks.Heading(level=1):
                return paragraph(runs(block.text), "Title")
            case blocks.Heading():
                return paragraph(self._with_points(block.text), "Heading1")
            case blocks.Paragraph() if self._is_notes(block):
                return paragraph(runs(block.text.replace("\n", "  ·  ")), "Facts")
            case blocks.Paragraph():
                return self._paragraph(block.text.replace("<br><br>", "<br>"))
            case blocks.Items():
                return self._items(block.items)
            case blocks.Table() if self.look.is_key and is_steps(block, self.say):
                return steps(block, self.say, self.locale)
            case blocks.Table():
                return tables.data_table(block, self.look, self.width)
            case blocks.AnswerSpace():
                return tables.answer_space(block, self.look, self.width)
            case blocks.Picture():
                return self.picture(block)
            case blocks.Quote():
                lines = (inner.text for inner in block.blocks if isinstance(inner, blocks.Paragraph))
                return "".join(paragraph(runs(text), "Notice") for text in lines)
            case blocks.Comment() | blocks.Rule():
                return ""
        raise TypeError(f"Neither a sheet nor a key holds a {type(block).__name__}.")

    def _with_points(self, text: str) -> str:
        text, worth = split_worth(text)
        if worth is None:
            return runs(text)
        points = " · ".join(filter(None, [worth.note, f"{worth.typed} {worth.unit}"])).replace(" ", "\u00a0")
        return runs(text) + TAB + run(points, f'<w:b w:val="0"/><w:sz w:val="{2 * self.look.size - 4}"/>')

    def _paragraph(self, text: str) -> str:
        if label := PART_LABEL.match(text):
            content = run(f"{label[1]})", "<w:b/>") + TAB + self._with_points(text[label.end() :])
            return paragraph(content, "QuestionPart", _tabs([self.width]))
        pairs = labelled_values(text)
        if len(pairs) == 1 and _LINE_TO_FILL.match(pairs[0][1]):
            if _LONG_GAP.search(text):
                line = runs(_LONG_GAP.sub("", text)) + TAB
                return paragraph(line, "AnswerLine", _tabs([self.width], "underscore"))
            return paragraph(runs(text), "AnswerLine")
        leads = text.endswith(":**") or self.say.role(split_label(text)[0]) == "question"
        return paragraph(runs(text), "QuestionText", "<w:keepNext/>" * leads)

    def _items(self, items: Sequence[blocks.Item]) -> str:
        lines = list(map(_item, items))
        if items[0].ticked is not None:
            for columns in (4, 2) if len(items) in (2, 4) else (5, 3, 2) if len(items) == 5 else (4, 3, 2):
                if all(self._fits(item.text, columns, 3) for item in items):
                    return tables.side_by_side(lines, columns, self.width)
        return "".join(lines)


def _item(item: blocks.Item) -> str:
    if item.ticked is not None:
        return paragraph(TICK_BOX + TAB + runs(f"{item.marker} {item.text}".strip()), "Choice")
    if item.marker:
        return paragraph(run(item.marker) + TAB + runs(item.text), "Choice")
    return paragraph(runs(item.text), "ListBullet")


def _tabs(ends: Sequence[float], leader: str = "none") -> str:
    sides = [*["left"] * (len(ends) - 1), "right"]
    stops = (
        f'<w:tab w:val="{side}" w:leader="{leader}" w:pos="{twips(end)}"/>'
        for side, end in zip(sides, ends, strict=True)
    )
    return f"<w:tabs>{''.join(stops)}</w:tabs>"


def _starts_part(block: blocks.Block) -> bool:
    return isinstance(block, blocks.Paragraph) and bool(PART_LABEL.match(block.text))


def _cut(
    content: Sequence[blocks.Block], starts: Callable[[blocks.Block], bool]
) -> Iterator[list[blocks.Block]]:
    piece: list[blocks.Block] = []
    for block in content:
        if starts(block):
            yield piece
            piece = []
        piece.append(block)
    yield piece
