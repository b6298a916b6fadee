"""Blocks one after the other in a column."""

from collections.abc import Sequence
from html import escape

from examloom_document.blocks import (
    AnswerSpace,
    Block,
    Code,
    Formula,
    Heading,
    Items,
    PageBreak,
    Paragraph,
    Picture,
    Quote,
    Table,
)
from examloom_notation.typeset import html as maths
from examloom_renderer.layout import lists, steps, tables
from examloom_renderer.layout.frame import GUTTER, Frame, row
from examloom_renderer.layout.inline import inline
from examloom_renderer.layout.paper import SQUARE, answer_space
from examloom_renderer.layout.paragraphs import paragraph
from examloom_renderer.themes import TEXT_WIDTH

TALLEST_PICTURE = 190
_NARROWEST_BESIDE = 60


def flow(blocks: Sequence[Block], frame: Frame) -> str:
    shown, at = [], 0
    while at < len(blocks):
        html, taken = _together(blocks[at : at + 3], frame) or (_block(blocks[at], frame), 1)
        shown.append(html)
        at += taken
    return "".join(shown)


def _together(blocks: Sequence[Block], frame: Frame) -> tuple[str, int] | None:
    """Blocks that stand side by side, and how many they are."""
    match blocks:
        case [Items() as entries, Items() as targets, *rest] if lists.is_matching(entries, targets):
            width = sum(lists.matching_widths(entries, targets, frame)) + 2 * GUTTER
            room = room_beside(width, frame)
            if not (room and rest and isinstance(rest[0], AnswerSpace)):
                return lists.matching(entries, targets, frame), 2
            left = frame.narrowed(frame.width - GUTTER - room.width)
            height = len(targets.items) * 2 * frame.look.em
            columns = [(lists.matching(entries, targets, left), left.width)]
            return row([*columns, (answer_space(rest[0], room, at_least=height), room.width)]), 3
        case [Picture() as picture, AnswerSpace() as space, *_] if room := beside(picture, frame):
            image, width = frame.pictures.image(picture), frame.width - GUTTER - room.width
            html = answer_space(space, room, at_least=image.height if image else 0)
            return row([(frame.pictures.html(picture, width, TALLEST_PICTURE), width), (html, room.width)]), 2
        case [Picture() as picture, Items() as options, *_] if room := beside(picture, frame):
            width = frame.width - GUTTER - room.width
            if frame.width > TEXT_WIDTH / 2 and lists.are_short_options(options, room):
                shown = frame.pictures.html(picture, width, TALLEST_PICTURE)
                return row([(shown, width), (lists.items(options, room, stacked=True), room.width)]), 2
    return None


def room_beside(width: float, frame: Frame) -> Frame | None:
    left = SQUARE * ((frame.width - GUTTER - width) // SQUARE)
    return frame.narrowed(left) if left >= _NARROWEST_BESIDE else None


def beside(picture: Picture, frame: Frame) -> Frame | None:
    """The column that is left beside a picture, if it is wide enough to write in."""
    image = frame.pictures.image(picture)
    return room_beside(image.width, frame) if image else None


def with_picture(html: str, picture: Picture, left: Frame, frame: Frame) -> str:
    width = frame.width - GUTTER - left.width
    return row([(html, left.width), (frame.pictures.html(picture, width, TALLEST_PICTURE), width)])


def _block(block: Block, frame: Frame) -> str:
    match block:
        case Paragraph():
            return paragraph(block.text, frame)
        case AnswerSpace():
            return answer_space(block, frame)
        case Items():
            return lists.items(block, frame)
        case Table():
            return steps.steps(block, frame) if steps.is_steps(block, frame) else tables.table(block, frame)
        case Picture():
            return frame.pictures.html(block, frame.width, TALLEST_PICTURE)
        case Heading():
            return f'<h{max(block.level, 2)} class="leads">{inline(block.text)}</h{max(block.level, 2)}>'
        case Quote():
            return f"<blockquote>{flow(block.blocks, frame.narrowed(frame.width - 4))}</blockquote>"
        case Code():
            return f"<pre>{escape(block.text)}</pre>"
        case Formula():
            return f'<p class="display">{maths.html(block.latex)}</p>'
        case PageBreak():
            return '<div class="new-page"></div>'
    return ""
