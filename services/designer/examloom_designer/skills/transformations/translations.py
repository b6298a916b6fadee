"""Sliding points and shapes."""

from examloom_designer.kit import Draw, Problem, choice, figure, justify, task
from examloom_designer.skills.transformations.moves import (
    Move,
    described,
    draw_image,
    image_point,
    original_point,
    slide,
)


def _slides(draw: Draw) -> tuple[Move, list[Move]]:
    """With the slides that come of mixing up the directions."""
    x, y = draw.integer(4, 6), draw.integer(1, 3)
    shift = complex(x * draw.choice((1, -1)), y * draw.choice((1, -1)))
    return slide(shift), [
        slide(each) for each in (-shift, shift.conjugate(), complex(shift.imag, shift.real))
    ]


def shape(draw: Draw) -> Problem:
    return draw_image(draw, _slides(draw)[0], on_axes=not draw.easy)


def point(draw: Draw) -> Problem:
    return image_point(draw, *_slides(draw))


def describe(draw: Draw) -> Problem:
    return described(draw, *_slides(draw), on_axes=False)


def undo(draw: Draw) -> Problem:
    return original_point(draw, _slides(draw)[0])


FORMS = [
    figure(shape, levels=["easy", "medium"]),
    choice(point, levels=["easy"]),
    task(point, levels=["easy"]),
    choice(describe, levels=["medium"]),
    task(undo, levels=["medium", "hard"]),
    justify(describe, levels=["hard"]),
]
