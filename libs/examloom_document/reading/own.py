"""Reads a question back from our own sheet and key. Only what is not printed comes from the comments."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from examloom_contracts.items import CommonError, Criterion, Entry, Option, Part, Step
from examloom_document.blocks import Block, Comment, Formula, Item, Items, Paragraph, Picture, Quote, Table
from examloom_document.labels import labelled_values, split_label, split_worth
from examloom_document.markup import GAP, item_text
from examloom_document.reading.lines import plain
from examloom_document.reading.points import AMOUNT, amount
from examloom_document.reading.solutions import option_letters
from examloom_document.wording import Wording
from examloom_document.writing.elements import letter
from examloom_document.writing.responses import TICK_BOX

_PART = re.compile(r"([a-z])\)(?:\s+|$)")
_STEP_COLUMNS = {"step_maths": "math", "step_operation": "operation", "step_text": "text"}
_NOTES = ("answer", "order", "topic", "difficulty", "estimated_time")


@dataclass
class Passage:
    """The blocks of a stem or of one part."""

    label: str
    line: int
    points: Decimal | None = None
    data: dict[str, Any] | None = None
    """From the key's comment."""
    paragraphs: list[str] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, map(item_text, self.paragraphs)))

    def first(self, kind: type[Picture] | type[Table]) -> Block | None:
        return next((block for block in self.blocks if isinstance(block, kind)), None)


def comment_data(block: Block, kind: str) -> dict[str, Any] | None:
    if not isinstance(block, Comment) or not block.text.startswith(f"examloom:{kind} "):
        return None
    try:
        data = json.loads(block.text.partition(" ")[2])
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None


def _opened(block: Block) -> Passage | None:
    if not isinstance(block, Paragraph) or not (found := _PART.match(block.text)):
        return None
    text, worth = split_worth(block.text[found.end() :])
    return Passage(found[1], block.line, worth.points if worth else None, paragraphs=[text])


def sheet_passages(blocks: Iterable[Block], line: int, say: Wording) -> list[Passage]:
    """The stem, then the lettered parts."""
    passages = [Passage("", line)]
    for block in blocks:
        if opened := _opened(block):
            passages.append(opened)
        elif isinstance(block, Formula):
            passages[-1].paragraphs.append(f"${block.latex}$")
        elif not isinstance(block, Paragraph):
            passages[-1].blocks.append(block)
        elif not _is_field(block.text, say):
            passages[-1].paragraphs.append(block.text)
    return passages


def _is_field(text: str, say: Wording) -> bool:
    label, value = split_label(text)
    role = say.role(label)
    return role in _NOTES and (role not in ("answer", "order") or not GAP.sub("", value).strip(" ,"))


def key_passages(blocks: Iterable[Block], line: int, say: Wording) -> list[Passage]:
    """The stem, then the parts, of which a single one has no letter."""
    passages = [Passage("", line)]
    for block in blocks:
        last, label = passages[-1], split_label(block.text) if isinstance(block, Paragraph) else ("", "")
        if (data := comment_data(block, "part")) is not None:
            passages.append(Passage("", block.line, data=data))
        elif opened := _opened(block):
            if last.data is not None and not (last.label or last.blocks or last.paragraphs):
                opened.data = passages.pop().data
            passages.append(opened)
        elif say.role(label[0]) == "question":
            last.paragraphs.append(label[1])
        elif not isinstance(block, Comment | Quote):
            last.blocks.append(block)
    return passages


def steps_of(block: Block, say: Wording) -> tuple[Step, ...] | None:
    """None for anything but a table of steps."""
    if not isinstance(block, Table):
        return None
    roles = [say.role(cell) for cell in block.header]
    if not set(roles) <= {"line", *_STEP_COLUMNS} or roles == ["line"]:
        return None
    rows = (
        {_STEP_COLUMNS.get(r, r): item_text(cell) for r, cell in zip(roles, row, strict=True)}
        for row in block.rows
    )
    return tuple(
        Step(
            text=row.get("text", ""),
            math=row.get("math", "").strip("$"),
            operation=row.get("operation", "").strip("$"),
        )
        for row in rows
    )


def is_sorting_table(block: Block) -> bool:
    return isinstance(block, Table) and bool(block.rows) and all(TICK_BOX in row for row in block.rows)


def table_data(table: Table, printed: dict[str, Any]) -> dict[str, Any]:
    """A table figure with its cells as they stand. In the key, bold marks what the pupil adds."""
    added = {tuple(cell) for cell in printed.get("added", ())}
    rows = [
        [
            item_text(re.sub(r"^\*\*(.*)\*\*$", r"\1", cell) if (r, c) in added else cell)
            for c, cell in enumerate(row)
        ]
        for r, row in enumerate(table.rows)
    ]
    header = [item_text(cell) for cell in table.header] if any(table.header) else []
    return printed | {"kind": "table", "header": header, "rows": rows}


def squeezed(text: str) -> str:
    """Equal for two spellings of the same words and formulas."""
    text = re.sub(r"\\[,; ]|\\left|\\right|\*\*|[\s$]", "", text.replace("{,}", ",").replace("−", "-"))
    return text.replace("\\cdot", "·").replace("\\times", "×").rstrip(".")


@dataclass
class Marking:
    """The labelled fields of one part of the key."""

    values: dict[str, str] = field(default_factory=dict)
    lists: dict[str, tuple[Item, ...]] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    steps: tuple[Step, ...] = ()
    objections: list[str] = field(default_factory=list)
    """Where the answer names something that the sheet does not print."""

    def texts(self, role: str) -> list[str]:
        return [item.text for item in self.lists.get(role, ())]


def marking_of(passage: Passage, say: Wording) -> Marking:
    marking, role = Marking(), ""
    for block in passage.blocks:
        if (steps := steps_of(block, say)) is not None:
            marking.steps, marking.lines["steps"] = steps, block.line + 2
        elif isinstance(block, Items):
            marking.lists[role] = (*marking.lists.get(role, ()), *block.items)
        elif isinstance(block, Paragraph):
            label, value = split_label(block.text)
            pairs = (
                [(label, value)]
                if say.role(label) in ("answer", "alternatives")
                else labelled_values(block.text)
            )
            for label, value in pairs:
                role = say.role(label)
                marking.values.setdefault(role, value)
                marking.lines.setdefault(role, block.line)
    return marking


def _options(items: Sequence[Item], marking: Marking) -> Iterator[Option]:
    texts = [item_text(item.text) for item in items]
    names = [item.marker.strip("().") or letter(at) for at, item in enumerate(items)]
    answer = item_text(marking.values.get("answer", ""))
    if items[0].marker:
        named = re.split(r"(?:^|; )([A-Z])\)(?: |$)", answer)
        said = dict(zip(named[1::2], named[2::2], strict=True)) or dict.fromkeys(
            option_letters(answer)[0], ""
        )
    else:
        said = {}
    said = said or {
        name: text
        for name, text in zip(names, texts, strict=True)
        if squeezed(text) in (squeezed(answer), *map(squeezed, answer.split("; ")))
    }
    printed = dict(zip(names, texts, strict=True))
    if answer and not said:
        marking.objections.append(f"The answer {answer} is none of the options.")
    for name, text in said.items():
        if name not in printed or (text and squeezed(text) != squeezed(printed[name])):
            marking.objections.append(
                f"The key says {name}) {text}, but the test has {printed.get(name, 'no such option')}."
            )
    notes = [f"{item.marker} {item_text(item.text)}".strip() for item in marking.lists.get("explanation", ())]
    for name, text in printed.items():
        starts = f"{name}) " if items[0].marker else f"{text}: "
        note = next((note.removeprefix(starts) for note in notes if note.startswith(starts)), "")
        yield Option(text=text, correct=name in said, explanation=note)


def _ranked(items: Sequence[Item], marking: Marking) -> Iterator[Entry]:
    order = [item_text(text).partition(") ") for text in marking.texts("answer")]
    printed = {item.marker.strip("()"): item_text(item.text) for item in items}
    for name, _, text in order:
        if squeezed(printed.get(name, "")) != squeezed(text):
            marking.objections.append(f"The key lists {name}) {text}, which the test does not.")
    ranks = {name: str(rank) for rank, (name, _, _) in enumerate(order, 1)}
    return (Entry(text=text, answer=ranks.get(name, "")) for name, text in printed.items())


def _assigned(
    texts: Sequence[str], targets: Sequence[str], lettered: bool, marking: Marking
) -> Iterator[Entry]:
    lines = [squeezed(item_text(text)) for text in marking.texts("answer")]
    names = [f"{letter(at)}) {target}" if lettered else target for at, target in enumerate(targets)]
    for text in texts:
        found = [
            target
            for name, target in zip(names, targets, strict=True)
            if squeezed(f"{text} → {name}") in lines
        ]
        if not found:
            marking.objections.append(f"The key gives {text} none of the printed choices.")
        yield Entry(text=text, answer=found[0] if found else "")
    if len(lines) > len(texts):
        marking.objections.append("The key assigns more entries than the test prints.")


def _responses(sheet: Passage, marking: Marking, response: str) -> dict[str, Any]:
    items = [item for block in sheet.blocks if isinstance(block, Items) for item in block.items]
    lettered = [item for item in items if item.marker[:1].isalpha()]
    table = next((b for b in sheet.blocks if isinstance(b, Table) and is_sorting_table(b)), None)
    if boxes := [item for item in items if item.ticked is not None]:
        return {
            "options": tuple(_options(boxes, marking)),
            "response": "select" if response == "select" else "choice",
        }
    if response == "order" and lettered:
        return {"entries": tuple(_ranked(lettered, marking))}
    if table:
        texts = [item_text(re.sub(r"^\(\d+\) ", "", row[0])) for row in table.rows]
        targets = [item_text(cell) for cell in table.header[1:]]
    elif response == "match":
        texts = [
            item_text(item.text).removesuffix("___").strip() for item in items if item.marker[:1].isdigit()
        ]
        targets = [item_text(item.text) for item in lettered]
    else:
        return {}
    return {"entries": tuple(_assigned(texts, targets, not table, marking)), "targets": tuple(targets)}


def part_of(sheet: Passage, marking: Marking, data: dict[str, Any], points: Decimal) -> Part:
    """Without its figures and checks, which the caller trusts only as far as the sheet is unchanged."""
    rubric = [(item_text(text), worth) for text, worth in map(split_worth, marking.texts("rubric"))]
    errors = [text.partition(" &rarr; ") for text in marking.texts("common_errors")]
    tolerance = re.search(rf"\d{{1,9}}[.,]\d{{1,9}}|{AMOUNT}", plain(marking.values.get("tolerance", "")))
    alternatives = marking.values.get("alternatives", "").split("&emsp;")
    part = Part.model_validate(
        {
            "label": sheet.label,
            "prompt": sheet.text,
            "points": points,
            "response": data.get("response", "short"),
            "lines": data.get("lines"),
            "answer": item_text(marking.values.get("answer", "")),
            "alternatives": tuple(filter(None, map(item_text, alternatives))),
            "tolerance": tolerance and amount(tolerance[0]),
            "steps": marking.steps,
            "rubric": [Criterion(text=text, points=worth.points) for text, worth in rubric if worth],
            "common_errors": [
                CommonError(text=item_text(text), answer=item_text(wrong)) for text, _, wrong in errors
            ],
            **_responses(sheet, marking, str(data.get("response"))),
        }
    )
    return part.model_copy(update={"answer": part.stated_answer()})
