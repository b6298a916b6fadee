"""Room for the pupil's answer: ruled lines or 5 mm squares, each drawn as one path."""

from urllib.parse import quote

from examloom_document.blocks import AnswerSpace
from examloom_renderer.layout.frame import Frame
from examloom_renderer.themes import Look

SQUARE = 5
_UNBROKEN_LINES = 12
_PIECE = 3


def height_of(space: AnswerSpace, look: Look, room: float) -> float:
    """In mm."""
    if space.paper == "squares":
        return SQUARE * max(round(space.lines * look.squares_per_line * room), 2)
    if space.paper == "working":
        return look.line_pitch * max(round(space.lines * room), min(space.lines, 2))
    return space.lines * _pitch(look, room)


def _pitch(look: Look, room: float) -> float:
    """Lines for sentences may move closer, but none is taken away: a teacher may have counted them."""
    return look.line_pitch * max(room, 0.88)


def answer_space(space: AnswerSpace, frame: Frame, at_least: float = 0) -> str:
    squared = space.paper == "squares"
    pitch = SQUARE if squared else _pitch(frame.look, frame.room if space.paper == "lines" else 1)
    rows = max(round(height_of(space, frame.look, frame.room) / pitch), int(at_least / pitch))
    # Long room comes in pieces, so that a question longer than a page can go on over the next.
    piece = rows if space.lines <= _UNBROKEN_LINES else _PIECE
    counts = [min(piece, rows - start) for start in range(0, rows, piece)]
    return "".join(_ruled(count, pitch, squared, space, frame) for count in counts)


def _ruled(rows: int, pitch: float, squared: bool, space: AnswerSpace, frame: Frame) -> str:
    width = SQUARE * int(frame.width / SQUARE + 0.01) if squared else frame.width
    height = rows * pitch
    path = "".join(f"M0 {row * pitch:.2f}h{width:.1f}" for row in range(0 if squared else 1, rows + 1))
    if squared:
        path += "".join(f"M{x} 0v{height:g}" for x in range(0, int(width) + 1, SQUARE))
    stroke = 'stroke-width=".12"' if space.paper != "lines" else 'stroke-width=".2"'
    box = f"{width + 0.2:.2f}", f"{height + 0.2:.2f}"
    drawing = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{box[0]}mm" height="{box[1]}mm" '
        f'viewBox="-.1 -.1 {box[0]} {box[1]}"><path d="{path}" stroke="{frame.look.ruling}" {stroke}/></svg>'
    )
    style = f"width:{box[0]}mm;height:{box[1]}mm;background-image:url('data:image/svg+xml,{quote(drawing)}')"
    lines = space.lines if space.lines <= _UNBROKEN_LINES else rows // (1 + squared)
    return f'<div class="space" data-paper="{space.paper}" data-lines="{lines}" style="{style}"></div>'
