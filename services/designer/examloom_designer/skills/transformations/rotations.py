"""Turning points and shapes."""

from examloom_designer.kit import Draw, Problem, choice, figure, justify, task
from examloom_designer.skills.shapes.sketch import four_quadrants
from examloom_designer.skills.transformations.moves import (
    Move,
    described,
    draw_image,
    image_point,
    mirror,
    original_point,
    turn,
)


def _turns(draw: Draw) -> tuple[Move, list[Move]]:
    move, *rivals = map(turn, draw.shuffled((1, -1, 2)))
    return move, [*rivals, mirror(draw.choice("xy"))]


def about_point(draw: Draw) -> Problem:
    return draw_image(draw, turn(2 if draw.easy else draw.choice((1, -1)), 0j), on_axes=False)


def point(draw: Draw) -> Problem:
    return image_point(draw, *_turns(draw))


def describe(draw: Draw) -> Problem:
    return described(draw, *_turns(draw))


def undo(draw: Draw) -> Problem:
    return original_point(draw, _turns(draw)[0])


FORMS = [
    figure(about_point, levels=["easy", "medium"]),
    choice(point, levels=["easy"], when=four_quadrants),
    choice(describe, levels=["medium"], when=four_quadrants),
    task(undo, levels=["medium", "hard"], when=four_quadrants),
    justify(describe, levels=["hard"], when=four_quadrants),
]
