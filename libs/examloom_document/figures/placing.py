"""Finds each label a place that no line and no other label touches."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from examloom_document.figures.canvas import THIN, Canvas, Text, beside
from examloom_document.figures.captions import Caption
from examloom_document.figures.geometry import Box, bearing, distance, dot, heading, unit

_TURNS = (0, 25, -25, 50, -50, 75, -75, 100, -100, 125, -125, 150, -150, 180)


def is_free(canvas: Canvas, box: Box) -> bool:
    wide = box.grown(0.6)
    if any(wide.overlaps(text.box) for text in canvas.texts):
        return False
    near = box.grown(0.4)
    return not any(near.clip(*stroke) for stroke in canvas.strokes)


def fit(canvas: Canvas, caption: Caption, centres: Iterable[complex]) -> Text | None:
    """Writes the caption at the first free centre, if there is one."""
    for centre in centres:
        text = Text(caption, centre, backed=canvas.gridded)
        if is_free(canvas, text.box):
            canvas.texts.append(text)
            return text
    return None


def place(
    canvas: Canvas, caption: Caption, centres: Iterable[complex], owner: complex, side: complex
) -> None:
    """At one of the centres, or else further out, with a leader to its owner."""
    if not caption.runs or fit(canvas, caption, centres):
        return
    outside = abs(owner - canvas.bounds().centre) + abs(canvas.bounds().corners[0] - canvas.bounds().centre)
    gaps = (4, 6, 9, 12, 16, 21, 27, outside + 2)
    further = (c for c in around(caption, owner, side, gaps) if _is_reachable(canvas, owner, c))
    text = fit(canvas, caption, chain(further, around(caption, owner, side, [outside + 2])))
    if text:
        canvas.line([owner, text.box.grown(0.5).nearest(owner)], THIN)
    else:
        canvas.write(caption, owner, side)


def _is_reachable(canvas: Canvas, owner: complex, centre: complex) -> bool:
    return not any(text.box.grown(0.8).clip(owner, centre) for text in canvas.texts)


def around(caption: Caption, point: complex, side: complex, gaps: Iterable[float]) -> Iterator[complex]:
    for gap in gaps:
        for turn in _TURNS:
            yield beside(caption, point, side * heading(turn), gap)


def name_point(canvas: Canvas, caption: Caption, point: complex, outward: complex) -> None:
    """In the widest opening between the lines that meet there."""
    arms = sorted(
        bearing(end - point)
        for stroke in canvas.strokes
        if distance(point, stroke) < 0.2
        for end in stroke
        if abs(end - point) > 1.5
    )
    openings = [
        (last - first, heading((first + last) / 2))
        for first, last in pairwise([*arms, *(a + 360 for a in arms[:1])])
    ]
    side = max(openings, key=lambda o: o[0] + 10 * dot(o[1], unit(outward)))[1] if arms else heading(45)
    place(canvas, caption, around(caption, point, side, (1.2, 1.8, 2.6)), point, side)


def name_side(canvas: Canvas, caption: Caption, start: complex, end: complex, outward: complex) -> None:
    """Beside the middle of a stroke, on the side that `outward` points to if there is room."""
    normal = unit(end - start) * 1j
    normal *= -1 if dot(normal, outward) < 0 else 1
    centres = (
        beside(caption, start + share * (end - start), side, gap)
        for shares in ((0.5, 0.42, 0.58, 0.34, 0.66), (0.25, 0.75))
        for side in (normal, -normal)
        for gap in (0.9, 1.9)
        for share in shares
    )
    place(canvas, caption, centres, (start + end) / 2, normal)
