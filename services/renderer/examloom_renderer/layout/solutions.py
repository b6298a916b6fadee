"""A question in our own key: each part's solution, with its marking notes beside it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from html import escape

from examloom_document.blocks import Block, Comment, Item, Items, Paragraph, Picture, Table
from examloom_document.labels import split_label, split_worth
from examloom_renderer.layout.flow import flow
from examloom_renderer.layout.frame import GUTTER, Frame, row
from examloom_renderer.layout.inline import inline, size
from examloom_renderer.layout.parts import divide, opening, prompt

_MARKING = frozenset({"rubric", "common_errors", "explanation"})
_SOLUTION_SHARE = 0.5
_TALLEST_PICTURE = 70
_LONGEST_BESIDE = 3000
"""Characters, roughly; columns cannot go on over a page, so a model essay is set in one."""


def _role(block: Block, frame: Frame) -> str:
    return frame.say.role(split_label(block.text)[0]) if isinstance(block, Paragraph) else ""


def solution_body(blocks: Sequence[Block], frame: Frame) -> str:
    closing = divide(blocks, frame)[2]
    groups: list[list[Block]] = [[]]
    for block in blocks[: len(blocks) - len(closing)]:
        starts = isinstance(block, Comment) and block.text.startswith("examloom:part")
        if starts or (opening(block) and groups[-1]):
            groups.append([])
        if not isinstance(block, Comment):
            groups[-1].append(block)
    stem, *parts = groups
    if len(parts) == 1 and parts[0] and _role(parts[0][0], frame) == "question":
        stem.append(parts[0].pop(0))
    task = "<br>".join(
        split_label(b.text)[1] for b in stem if isinstance(b, Paragraph) and _role(b, frame) == "question"
    )
    shown = [flow([block for block in stem if _role(block, frame) != "question"], frame)]
    if task:
        shown.append(f'<p class="task">{inline(_one_line(task))}</p>')
    return "".join([*shown, *(_part(_once(part), frame) for part in parts), flow(closing, frame)])


def _one_line(text: str) -> str:
    return re.sub("(?:<br>)+", " ", text)


def _once(blocks: Sequence[Block]) -> list[Block]:
    """Without working that consists of nothing but the answer."""
    labelled = [split_label(block.text)[1] for block in blocks if isinstance(block, Paragraph)]
    answers = [[(re.sub(r"^[A-Z]\) ", "", value),)] for value in labelled]
    return [block for block in blocks if not (isinstance(block, Table) and list(block.rows) in answers)]


def _part(blocks: Sequence[Block], frame: Frame) -> str:
    at = next((at for at, block in enumerate(blocks) if _role(block, frame) in _MARKING), len(blocks))
    width = (frame.width - GUTTER) * _SOLUTION_SHARE
    images = [frame.pictures.image(block) for block in blocks if isinstance(block, Picture)]
    too_wide = any(image and image.width * 0.7 > width for image in images)
    if at == len(blocks) or too_wide or _length(blocks) > _LONGEST_BESIDE:
        return f'<div class="solved">{_labelled(blocks[:at], frame)}{_marking(blocks[at:], frame)}</div>'
    left, right = frame.narrowed(width), frame.narrowed(frame.width - GUTTER - width)
    # A list of assignments is as long as the working that leads to it, so they stand side by side.
    listed = at > 2 and isinstance(blocks[at - 1], Items) and isinstance(blocks[at - 3], Table)
    end = at - 2 * listed
    notes = _solution(blocks[end:at], right) + _marking(blocks[at:], right)
    columns = [(_labelled(blocks[:end], left), left.width), (notes, right.width)]
    return row(columns, "solved")


def _length(blocks: Sequence[Block]) -> int:
    return sum(len(str(block)) for block in blocks)


def _labelled(blocks: Sequence[Block], frame: Frame) -> str:
    part = opening(blocks[0]) if blocks else None
    if part is None:
        return _solution(blocks, frame)
    rest = blocks[1:]
    head = prompt(replace(part, prompt=_one_line(part.prompt)), frame)
    repeated = rest and isinstance(rest[0], Table) and rest[0].rows and rest[0].rows[0][0] == part.prompt
    if repeated or not part.prompt:
        # The working starts with the task, which need not be read twice.
        height = max(size(part.prompt).height + 0.2, frame.look.leading)
        head = f'<div class="overlaid">{prompt(replace(part, prompt=""), frame, height)}</div>'
    inner = frame.narrowed(frame.width - 4.5 * frame.look.em)
    return f'{head}<div class="indented">{_solution(rest, inner)}</div>'


def _solution(blocks: Sequence[Block], frame: Frame) -> str:
    return "".join(_block(block, frame) for block in blocks)


def _block(block: Block, frame: Frame) -> str:
    label, value = split_label(block.text) if isinstance(block, Paragraph) else ("", "")
    role = frame.say.role(label)
    if role == "question":
        return f'<p class="task">{inline(_one_line(value))}</p>'
    if role == "answer" and frame.measure(value) < frame.width * 1.5:
        return f"<p>{inline(label)}: <b>{frame.inline(value, size(label).width + 1)}</b></p>"
    if role in ("alternatives", "tolerance"):
        return f"<p>{inline(f'{label}: ' + value.replace('&emsp;', '|'))}</p>"
    if isinstance(block, Picture):
        return frame.pictures.html(block, frame.width, _TALLEST_PICTURE)
    return flow([block], frame)


def _marking(blocks: Sequence[Block], frame: Frame) -> str:
    shown = (
        "".join(_note(item, frame) for item in block.items)
        if isinstance(block, Items)
        else flow([block], frame)
        for block in blocks
    )
    return f'<div class="marking">{"".join(shown)}</div>'


def _note(item: Item, frame: Frame) -> str:
    """Its smaller type makes room for the points or the dash before it."""
    text, worth = split_worth(item.text)
    if worth:
        points = f"{worth.typed}&nbsp;{frame.say('points_short')}"
        return f'<p class="criterion">{points.removesuffix("&nbsp;")}&nbsp;&nbsp; {frame.inline(text, 1)}</p>'
    return f'<p class="mistake">{escape(item.marker or "–")} {frame.inline(text)}</p>'
