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

TALLEST_PICTURE = 190
_NARROWEST_BESIDE = 70


def flow(blocks: Sequence[Block], frame: Frame) -> str:
    shown, at = [], 0
    while at < len(blocks):
        block, following = blocks[at], blocks[at + 1] if at + 1 < len(blocks) else None
        at += 1
        if isinstance(block, Items) and isinstance(following, Items) and lists.is_matching(block, following):
            shown.append(lists.matching(block, following, frame))
            at += 1
        elif (
            isinstance(block, Picture)
            and isinstance(following, AnswerSpace)
            and (left := beside(block, frame))
        ):
            image = frame.pictures.image(block)
            space = answer_space(following, left, at_least=image.height if image else 0)
            shown.append(with_picture(space, block, left, frame))
            at += 1
        else:
            shown.append(_block(block, frame))
    return "".join(shown)


def beside(picture: Picture, frame: Frame) -> Frame | None:
    """The column that is left beside a picture, if it is wide enough to write in."""
    image = frame.pictures.image(picture)
    left = SQUARE * ((frame.width - GUTTER - image.width) // SQUARE) if image else 0
    return frame.narrowed(left) if left >= _NARROWEST_BESIDE else None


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
