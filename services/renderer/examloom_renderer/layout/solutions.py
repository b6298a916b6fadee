"""A question in our own key: each part's solution, with its marking notes beside it."""

from collections.abc import Iterator, Sequence
from html import escape

from examloom_document.blocks import Block, Comment, Item, Items, Paragraph, Picture
from examloom_document.labels import split_label, split_worth
from examloom_renderer.layout.flow import flow
from examloom_renderer.layout.frame import GUTTER, Frame, row
from examloom_renderer.layout.inline import inline
from examloom_renderer.layout.parts import divide, opening, prompt

_MARKING = frozenset({"rubric", "common_errors", "explanation"})
_SOLUTION_SHARE = 0.54
_TALLEST_PICTURE = 70
_LONGEST_BESIDE = 1500
"""Characters; columns cannot go on over a page, so a model essay is set in one."""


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
    return "".join([*_solution(stem, frame), *(_part(part, frame) for part in parts), flow(closing, frame)])


def _part(blocks: Sequence[Block], frame: Frame) -> str:
    at = next((at for at, block in enumerate(blocks) if _role(block, frame) in _MARKING), len(blocks))
    width = (frame.width - GUTTER) * _SOLUTION_SHARE
    images = [frame.pictures.image(block) for block in blocks if isinstance(block, Picture)]
    too_wide = any(image and image.width * 0.7 > width for image in images)
    if at == len(blocks) or too_wide or len(str(blocks)) > 2 * _LONGEST_BESIDE:
        return f"<div>{''.join(_solution(blocks[:at], frame))}{_marking(blocks[at:], frame)}</div>"
    left, right = frame.narrowed(width), frame.narrowed(frame.width - GUTTER - width)
    solution = "".join(_solution(blocks[:at], left))
    return row([(solution, left.width), (_marking(blocks[at:], right), right.width)], "solved")


def _solution(blocks: Sequence[Block], frame: Frame) -> Iterator[str]:
    for block in blocks:
        label, value = split_label(block.text) if isinstance(block, Paragraph) else ("", "")
        role = frame.say.role(label)
        if part := opening(block):
            yield prompt(part, frame)
        elif role == "question":
            yield f'<p class="task">{inline(value)}</p>'
        elif role == "answer" and frame.measure(value) < frame.width * 1.5:
            yield f'<p class="result"><span class="caption-of">{inline(label)}:</span> {inline(value)}</p>'
        elif role in ("alternatives", "tolerance"):
            yield f"<p>{inline(f'{label}: {value}')}</p>"
        elif isinstance(block, Picture):
            yield frame.pictures.html(block, frame.width, _TALLEST_PICTURE)
        else:
            yield flow([block], frame)


def _marking(blocks: Sequence[Block], frame: Frame) -> str:
    shown = (
        "".join(_note(item, frame) for item in block.items)
        if isinstance(block, Items)
        else flow([block], frame)
        for block in blocks
    )
    return f'<div class="marking">{"".join(shown)}</div>'


def _note(item: Item, frame: Frame) -> str:
    text, worth = split_worth(item.text)
    if worth:
        points = f"{worth.typed}&nbsp;{frame.say('points_short')}"
        return f'<p class="criterion"><span class="marker">{points}</span>{inline(text)}</p>'
    return f'<p class="mistake">{escape(item.marker or "–")} {inline(item.text)}</p>'
