"""The parts a), b), c) of a question; short ones stand side by side."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from html import escape
from itertools import groupby

from examloom_document.blocks import AnswerSpace, Block, Items, PageBreak, Paragraph, Picture, Table
from examloom_document.labels import Worth, split_label, split_worth
from examloom_document.markup import MATHS
from examloom_document.scanning import PART_LABEL
from examloom_renderer.layout.flow import beside, flow, room_beside, with_picture
from examloom_renderer.layout.frame import GUTTER, Frame, row
from examloom_renderer.layout.inline import as_text, size
from examloom_renderer.layout.paper import height_of
from examloom_renderer.layout.paragraphs import is_notes, open_ended
from examloom_renderer.layout.steps import is_steps, steps_width

_NUMBERED = re.compile(r"\*\*(\d{1,3}[.)])\*\*\s*")
_BETWEEN_PARTS = re.compile(r"\*\*[A-Z]\) |\*\*[^*\n]+\*\* [\\_]+ / \d")
"""A subheading such as `**B) …**`, or a line for a subtotal."""
_TALLEST_COLUMN = 150
"""In mm. Columns cannot go on over a page."""
_HANDWRITTEN_SIGN = {"squares": 3.9, "working": 3.4}
"""In mm. Pupils write larger than print."""
_BESIDE_WORKING = 14
"""For the operation noted beside a line."""
_PROMPT_EXTRAS = 4.5
"""The label and the points, in em."""
_LINES_ABOVE_PICTURE = 2.5
"""A task may wrap to stand in a column if that saves the height of a picture."""


@dataclass
class Part:
    label: str
    prompt: str
    worth: Worth | None
    blocks: list[Block] = field(default_factory=list)


def opening(block: Block) -> Part | None:
    if not isinstance(block, Paragraph):
        return None
    if found := PART_LABEL.match(block.text):
        label = f"{found[1]})"
    elif found := _NUMBERED.match(block.text):
        label = found[1]
    else:
        return None
    text = block.text[found.end() :]
    return Part(label, *split_worth("**" * (found[0].count("**") % 2) + text))


def divide(blocks: Sequence[Block], frame: Frame) -> tuple[list[Block], list[Part], list[Block]]:
    """What comes before the parts, the parts, and the small print after them."""
    end = len(blocks)
    while end and (isinstance(last := blocks[end - 1], PageBreak) or _is_small_print(last, frame)):
        end -= 1
    stem: list[Block] = []
    parts: list[Part] = []
    for block in blocks[:end]:
        if part := opening(block):
            parts.append(part)
        elif parts and isinstance(block, Paragraph) and _BETWEEN_PARTS.match(block.text):
            parts.append(Part("", "", None, [block]))
        else:
            (parts[-1].blocks if parts else stem).append(block)
    return stem, parts, list(blocks[end:])


def _is_small_print(block: Block, frame: Frame) -> bool:
    return isinstance(block, Paragraph) and is_notes(block.text, frame)


def question_body(blocks: Sequence[Block], frame: Frame) -> str:
    stem, parts, closing = divide(blocks, frame)
    at = next((at for at, block in enumerate(stem) if isinstance(block, Picture)), None)
    picture = stem[at] if at is not None else None
    if at is not None and isinstance(picture, Picture) and (left := beside(picture, frame)):
        rest = [*stem[at + 1 :], *(block for part in parts for block in part.blocks)]
        asks = parts or (rest and not isinstance(rest[0], AnswerSpace))
        image = frame.pictures.image(picture)
        if asks and image and _is_short_text(rest, frame, image.height + 75 - 2 * frame.look.em * len(parts)):
            text = flow([*stem[:at], *stem[at + 1 :]], left) + _parts(parts, left)
            return with_picture(text, picture, left, frame) + flow(closing, frame)
    return (_beside_working(stem, parts, frame) or flow(stem, frame) + _parts(parts, frame)) + flow(
        closing, frame
    )


def _beside_working(stem: Sequence[Block], parts: Sequence[Part], frame: Frame) -> str:
    """Working that the pupil examines stays in view on the left of the parts that ask about it."""
    working = stem[-1] if stem else None
    if not (isinstance(working, Table) and is_steps(working, frame) and 0 < len(parts) <= 3):
        return ""
    room = room_beside(steps_width(working, frame), frame)
    blocks = [block for part in parts for block in part.blocks]
    if room is None or room.width < frame.width * 0.55 or not _is_short_text(blocks, frame, _TALLEST_COLUMN):
        return ""
    left = frame.narrowed(frame.width - GUTTER - room.width)
    return flow(stem[:-1], frame) + row(
        [(flow([working], left), left.width), (_parts(parts, room), room.width)]
    )


def _is_short_text(blocks: Sequence[Block], frame: Frame, height: float) -> bool:
    if not all(isinstance(block, Paragraph | AnswerSpace | Items) for block in blocks):
        return False
    spaces = sum(height_of(block, frame.look, 1) for block in blocks if isinstance(block, AnswerSpace))
    return spaces + 2 * frame.look.em * len(blocks) <= height


def prompt(part: Part, frame: Frame, line_height: float = 0) -> str:
    style = f' style="line-height:{line_height * frame.look.em:.1f}mm"' if line_height else ""
    worth = ""
    if part.worth:
        unit = frame.say("points_short")
        points = f"{part.worth.typed}&nbsp;{unit}" if unit else f"[{part.worth.typed}]"
        worth = f'<span class="part-worth"{style}>{escape(part.worth.note)} {points}</span>'
    kind = "prompt" + " scored" * bool(worth) + " wide" * part.label[0].isdigit()
    text = open_ended(part.prompt, frame.narrowed(frame.width - _PROMPT_EXTRAS * frame.look.em))
    return f'<p class="{kind}"{style}><b class="label">{part.label}</b>{text}{worth}</p>'


def _line_height(part: Part, frame: Frame) -> float:
    """Beside a fraction, the points stay on the baseline only if the line is made tall enough for it."""
    height = size(part.prompt).height
    one_line = frame.measure(part.prompt) + _PROMPT_EXTRAS * frame.look.em <= frame.width
    return height + 0.3 if height > 1.6 and one_line else 0


def _verdict_width(part: Part, frame: Frame) -> float:
    """Of two short tick boxes, such as true and false, which fit beside their statement."""
    only = part.blocks[0] if len(part.blocks) == 1 else None
    if (
        not isinstance(only, Items)
        or [(item.ticked, item.marker) for item in only.items] != [(False, "")] * 2
    ):
        return 0
    width = 2 * (max(frame.measure(item.text) for item in only.items) + 2.6 * frame.look.em) + 1
    return width if width <= frame.width * 0.38 else 0


def _alone(part: Part, frame: Frame) -> str:
    if not part.label:
        return f'<div class="part">{flow(part.blocks, frame)}</div>'
    if width := _verdict_width(part, frame):
        left, right = frame.narrowed(frame.width - GUTTER - width), frame.narrowed(width)
        columns = [
            (prompt(part, left, _line_height(part, left)), left.width),
            (flow(part.blocks, right), width),
        ]
        return row(columns, "part verdict")
    head = prompt(part, frame, _line_height(part, frame))
    if all(isinstance(block, Paragraph | Items) for block in part.blocks) and part.blocks:
        inner = frame.narrowed(frame.width - 1.55 * frame.look.em)
        return f'<div class="part">{head}<div class="indented">{flow(part.blocks, inner)}</div></div>'
    return f'<div class="part">{head}{flow(part.blocks, frame)}</div>'


def _parts(parts: Sequence[Part], frame: Frame) -> str:
    shown = []
    for pairs_up, group in groupby(parts, key=lambda part: _needs(part, frame) <= frame.column_width(2)):
        run = list(group)
        columns = _columns(run, frame) if pairs_up else 1
        for start in range(0, len(run), columns):
            some = run[start : start + columns]
            shown.append(_across(some, columns, frame) if columns > 1 else _alone(some[0], frame))
    return "".join(shown)


def _columns(parts: Sequence[Part], frame: Frame) -> int:
    widest = max(_needs(part, frame) for part in parts)
    most = next(count for count in (4, 3, 2) if widest <= frame.column_width(count))
    rows = -(-len(parts) // most)
    return -(-len(parts) // rows)


def _across(parts: Sequence[Part], columns: int, frame: Frame) -> str:
    inner = frame.narrowed(frame.column_width(columns))
    line_height = max(frame.look.leading, *(size(part.prompt).height + 0.3 for part in parts))
    # Equal room looks tidy, and does not tell which task takes longer.
    lines = max((b.lines for part in parts for b in part.blocks if isinstance(b, AnswerSpace)), default=0)
    cells = []
    for part in parts:
        blocks = [replace(b, lines=lines) if isinstance(b, AnswerSpace) else b for b in part.blocks]
        cells.append((prompt(part, inner, line_height) + flow(blocks, inner), inner.width))
    return row(cells, "part")


def _needs(part: Part, frame: Frame) -> float:
    """The narrowest column that the part can be worked in, in mm."""
    if "\n" in part.prompt or "<br" in part.prompt or not part.label[:1].isalpha():
        return frame.width
    pictured = any(isinstance(block, Picture) for block in part.blocks)
    lines = _LINES_ABOVE_PICTURE if pictured and not MATHS.search(part.prompt) else 1
    needs = [frame.measure(part.prompt) / lines + _PROMPT_EXTRAS * frame.look.em]
    for block in part.blocks:
        if isinstance(block, AnswerSpace) and block.paper != "lines":
            signs = sum(len(as_text(found[0]).replace(" ", "")) for found in MATHS.finditer(part.prompt))
            scale = frame.look.line_pitch / 8.5
            needs.append((signs * _HANDWRITTEN_SIGN[block.paper] + _BESIDE_WORKING) * scale if signs else 80)
            needs.append(45)
        elif isinstance(block, Picture) and (image := frame.pictures.image(block)):
            needs.append(image.width)
        elif isinstance(block, Items) and pictured and all(item.ticked is not None for item in block.items):
            needs.append(max(frame.measure(item.text) for item in block.items) + 4.5 * frame.look.em)
        elif isinstance(block, Paragraph) and frame.say.role(split_label(block.text)[0]) == "answer":
            needs.append(frame.measure(block.text))
        elif isinstance(block, Paragraph) and "\n" not in block.text:
            needs.append(frame.measure(block.text) + 2)
        else:
            return frame.width
    return max(needs)
