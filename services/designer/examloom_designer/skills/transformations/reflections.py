"""Reflecting points and shapes in a line or in a point."""

import math
from dataclasses import replace

from examloom_contracts.figures import Segment
from examloom_designer.kit import Draw, Problem, Say, choice, figure, justify, task, true_false
from examloom_designer.skills.shapes.sketch import (
    claim,
    compass_arc,
    drawing,
    four_quadrants,
    polar,
    says,
    squared,
    true_size,
)
from examloom_designer.skills.transformations.moves import (
    Move,
    described,
    draw_image,
    drawn_mirror,
    image_point,
    mirror,
    original_point,
    pictured,
    turn,
)


def _in_axes(draw: Draw) -> tuple[Move, list[Move]]:
    move, *rivals = draw.shuffled([mirror("x"), mirror("y"), turn(2)])
    # English-speaking schools count the reflection in a point among the rotations.
    draw.require(move.words.key == "mirror" or draw.pupils.country in ("de", "br"))
    return move, rivals


def in_line(draw: Draw) -> Problem:
    slanted = not draw.easy and draw.pupils.grade > 4
    return draw_image(
        draw, drawn_mirror(0j, draw.choice((1 + 1j, 1 - 1j) if slanted else (1 + 0j, 1j))), False
    )


def in_axis(draw: Draw) -> Problem:
    return draw_image(draw, _in_axes(draw)[0], on_axes=True)


def point(draw: Draw) -> Problem:
    return image_point(draw, *_in_axes(draw))


def describe(draw: Draw) -> Problem:
    return described(draw, *_in_axes(draw))


def undo(draw: Draw) -> Problem:
    return original_point(draw, _in_axes(draw)[0])


def find_axis(draw: Draw) -> Problem:
    half = polar(draw.integer(20, 30) / 10, draw.integer(-25, 25))
    up = half * 1j / abs(half) * math.sqrt(3.6**2 - abs(half) ** 2)
    arcs = [compass_arc(end, crossing) for end in (half, -half) for crossing in (up, -up)]
    axis = Segment(of="mn", style="mirror", label="s")
    key = true_size(
        {"P": -half, "P'": half, "m": up, "n": -up}, *arcs, axis, added="mn", window=(-5, 5, -3.8, 3.8)
    )
    return drawing(
        Say("axis.ask"),
        key,
        says("axis", 3),
        *(f"near(measured_length(@P, @{end}), measured_length(@P', @{end}))" for end in "mn"),
    )


def mirrored(draw: Draw) -> Problem:
    way, holds = draw.choice((1 + 0j, 1j)), draw.chance(0.4)
    move, slip = drawn_mirror(0j, way), 0 if holds else way * draw.choice((1, -1, 1j, -1j))
    picture = pictured(
        draw, [replace(move, apply=lambda p: move.apply(p) + slip)], on_axes=False, added=False
    )
    steps = [move.words / "rule", Say("counted", holds=holds), Say("so", holds=holds)]
    return claim(Say("mirrored"), holds, f"@polygon2 = {move.of('@polygon1')}", steps, picture)


def two_points(draw: Draw) -> Problem:
    move, places = drawn_mirror(0j, draw.choice((1 + 0j, 1j))), draw.sample((-4, -3, -2, -1, 1, 2, 3, 4), 4)
    points = {"P": complex(*places[:2]), "Q": complex(*places[2:])}
    draw.require(points["P"] != move.apply(points["Q"]))
    images = {f"{name}'": move.apply(spot) for name, spot in points.items()}
    key = squared(
        draw, {**move.points, **points, **images}, *move.shapes, added=list(images), window=(-5, 5, -5, 5)
    )
    fits = (f"@{name}' = {move.of(f'@{name}')}" for name in points)
    return drawing(Say("two_points"), key, [move.words / "rule", Say("count_across")], *fits)


def in_middle(draw: Draw) -> Problem:
    move = drawn_mirror(0j, draw.choice((1 + 0j, 1j)))
    whole = pictured(draw, [move], on_axes=False, added=False)
    draw.require(all(x and y for name, (x, y) in whole.points.items() if name not in move.points))
    key = whole.model_copy(update={"added": ("m", "n")})
    return drawing(Say("middle.ask"), key, says("middle", 2), f"@polygon2 = {move.of('@polygon1')}")


_SHAPES = [
    "8.G.A.3",
    "HSG-CO.A.5",
    "EF07MA20",
    "EF07MA21",
    "EM13MAT105",
    "BY-GYM-M7-2.1-1",
    "ENG-Y6-PD-2",
    "ENG-KS3-G-8",
]
_POINTS = ["6.NS.C.6b", "HSG-CO.A.2", *_SHAPES]
_ON_SQUARES = [
    "HSG-CO.A.5",
    "EF04MA19",
    "EF07MA21",
    "BY-GS-M34-2.3-3",
    "BY-GYM-M7-2.1-1",
    "ENG-Y5-PD-1",
    "ENG-KS3-G-8",
]
FORMS = [
    figure(
        in_line,
        levels=["easy", "medium"],
        codes=_ON_SQUARES,
    ),
    figure(in_axis, levels=["medium"], when=four_quadrants, codes=_SHAPES),
    choice(point, levels=["easy"], when=four_quadrants, codes=_POINTS),
    task(point, levels=["easy"], when=four_quadrants, codes=_POINTS),
    task(undo, levels=["hard"], when=four_quadrants, codes=_POINTS),
    justify(describe, when=four_quadrants, codes=_SHAPES),
    figure(
        find_axis,
        levels=["medium", "hard"],
        grades=(7, 12),
        codes=["HSG-CO.A.4", "EF07MA21", "BY-GYM-M7-2.1-1"],
    ),
    justify(mirrored, codes=_ON_SQUARES),
    task(in_line, levels=["medium"], bloom="Analyze", grades=(3, 4), codes=_ON_SQUARES),
    figure(two_points, levels=["easy"], grades=(3, 7), codes=_ON_SQUARES),
    task(in_middle, levels=["medium"], bloom="Analyze", grades=(3, 7), codes=_ON_SQUARES),
    true_false(mirrored, levels=["medium"], grades=(3, 7), codes=_ON_SQUARES),
]
