"""Nets of cubes and of other solids."""

import math

from examloom_contracts.checks import Value
from examloom_contracts.figures import Cells, Circle, Note, Plane, Polygon
from examloom_contracts.figures.plane import Shape
from examloom_designer.kit import Draw, Mistake, Problem, Say, Task, choice, figure, justify, select, task
from examloom_designer.skills.shapes.outlines import regular
from examloom_designer.skills.shapes.sketch import (
    around,
    at,
    cases,
    claim,
    drawing,
    others,
    says,
    sketch,
    spots,
    squared,
    which_figure,
)

# Squares in pairs that end up opposite each other.
_CUBE_NETS: tuple[tuple[complex, ...], ...] = (
    *((0, 2, 1, 3, top + 1j, foot - 1j) for top in range(4) for foot in range(4)),
    *((0, 2, 1, -1 + 1j, 1j, foot - 1j) for foot in range(3)),
    (0, 2 + 1j, 1, 2 + 2j, 1 + 1j, 3 + 2j),
)
_SOLIDS = ("cuboid", "prism", "pyramid", "cylinder", "cone", "cube")


def _placed(draw: Draw, squares: tuple[complex, ...]) -> list[complex]:
    turn = draw.choice((1, -1))
    return [square * turn for square in squares]


def _cells(squares: list[complex], added: bool = False) -> Cells:
    return Cells(at=[(round(each.real), round(each.imag)) for each in squares], added=added)


def _false_net(draw: Draw) -> list[complex]:
    """Two squares on one side of a strip of four, or a block of four, always overlap."""
    first, second = draw.sample(range(4), 2)
    block = (0, 1, 2, 1j, 1 + 1j, first % 3 - 1j)
    return _placed(draw, draw.choice(((0, 1, 2, 3, first + 1j, second + 1j), block)))


def _plain(*shapes: Shape, cell: float = 7) -> Plane:
    return sketch({}, *shapes, unit_mm=cell)


def _rectangle(corner: complex, size: complex) -> Polygon:
    return Polygon(of=spots((corner, corner + size.real, corner + size, corner + size.imag * 1j)))


def _net(draw: Draw, solid: str) -> Plane:
    high, count = draw.choice((1.5, 2)), draw.choice((3, 4, 5) if solid == "pyramid" else (3, 3, 5, 6))
    faces: list[Shape]
    if solid == "cube":
        faces = [_rectangle(square, 1 + 1j) for square in _placed(draw, draw.choice(_CUBE_NETS))]
    elif solid == "cuboid":
        faces = [
            _rectangle(x, complex(wide, 1.1))
            for x, wide in ((0, 0.6), (0.6, high), (0.6 + high, 0.6), (1.2 + high, high))
        ]
        faces += [_rectangle(complex(0.6, y), complex(high, 0.6)) for y in (1.1, -0.6)]
    elif solid == "cylinder":
        faces = [_rectangle(0, complex(math.pi, high))]
        faces += [Circle(centre=(draw.choice((0.6, 1.6, 2.5)), y), radius=0.5) for y in (-0.5, high + 0.5)]
    elif solid == "cone":
        faces = [
            Circle(centre=(0, 0), radius=2.4, arc=(210, 330), sector=True),
            Circle(centre=(0, -3.2), radius=0.8),
        ]
    elif solid == "pyramid":
        base = regular(count, 0.8)
        faces = [Polygon(of=spots(base))]
        faces += [
            Polygon(of=spots((a, b, (a + b) / abs(a + b) * (high + 0.3))))
            for a, b in zip(base, [*base[1:], base[0]], strict=True)
        ]
    else:
        base = regular(count, 0.4 / math.sin(math.pi / count))
        base = [corner - base[-1] for corner in base]
        faces = [_rectangle(0.8 * place, complex(0.8, high)) for place in range(count)]
        faces += [
            Polygon(of=spots(c + complex(0.8, high) for c in base)),
            Polygon(of=spots(c.conjugate() + 0.8 for c in base)),
        ]
    return _plain(*faces, cell=8)


def _apart(draw: Draw, solid: str, count: int) -> list[str]:
    """Cubes and cuboids are prisms, so these names don't compete."""
    boxes = ("cube", "cuboid", "prism")
    return draw.sample(
        [each for each in _SOLIDS if each != solid and not (each in boxes and solid in boxes)], count
    )


def name(draw: Draw) -> Problem:
    """Never a cube, whose net would answer the questions on which shapes fold into one."""
    solid = draw.choice([each for each in _SOLIDS if each != "cube"])
    rivals = _apart(draw, solid, 3)
    return Problem(
        instruction=Say("which_solid"),
        answer=Say(f"solids.{solid}"),
        check=cases("solids", 'solid_of_net(@outlines) = "#"', [solid, *rivals]),
        steps=[Say(f"faces.{solid}")],
        mistakes=others("solids", rivals, "other_faces"),
        figure=_net(draw, solid),
    )


def matching_net(draw: Draw) -> Problem:
    solid = draw.choice(_SOLIDS)
    offered = [
        (_net(draw, each), "other_faces" * (each != solid)) for each in (solid, *_apart(draw, solid, 2))
    ]
    ask = Say("which_net", solid=Say(f"solids.{solid}"))
    return which_figure(draw, ask, offered, f'solid_of_net(@#_outlines) = "{solid}"', [Say(f"faces.{solid}")])


def cube_nets(draw: Draw) -> Problem:
    offered = [(_plain(_cells(_placed(draw, net))), "") for net in draw.sample(_CUBE_NETS, 2)]
    offered += [(_plain(_cells(_false_net(draw))), "overlap") for _ in range(2)]
    draw.require(offered[2] != offered[3])
    return which_figure(draw, Say("which_fold"), offered, "folds_to_cube(@#_squares)", [Say("fold")])


def opposite(draw: Draw) -> Task:
    squares, labels = _placed(draw, draw.choice(_CUBE_NETS)), draw.shuffled(range(1, 7))
    notes = [
        Note(at=at(square + 0.5 + 0.5j), label=label) for square, label in zip(squares, labels, strict=True)
    ]
    facing = "opposite_square(@squares, item(@spots, position(@notes, @face)))"
    parts = [
        Problem(
            prompt=Say("faces_it", face=labels[place]),
            answer=labels[place + 1],
            check=Value(expression=f"item(@notes, position(@spots, {facing}))"),
            mistakes=[Mistake("neighbour", labels[place - 1])],
        )
        for place in draw.sample((0, 2, 4), 2)
    ]
    return Task(
        stem=Say("folded"), figure=_plain(_cells(squares), *notes, cell=9), parts=parts, bloom="Analyze"
    )


def complete(draw: Draw) -> Problem:
    net = _placed(draw, draw.choice(_CUBE_NETS[:16]))
    kept = draw.choice((4, 5))
    key = squared(
        draw,
        {},
        _cells(net[:kept]),
        _cells(net[kept:], added=True),
        window=around([*net, net[3] + 1, net[0] + 1], 3),
    )
    return drawing(
        Say("complete.ask"), key, says("complete", 2), "folds_to_cube(union(@squares1, @squares2))"
    )


def will_fold(draw: Draw) -> Problem:
    holds = draw.chance(0.4)
    squares = _placed(draw, draw.choice(_CUBE_NETS)) if holds else _false_net(draw)
    steps = [Say("fold"), Say("outcome", holds=holds), Say("so", holds=holds)]
    return claim(Say("is_net"), holds, "folds_to_cube(@squares)", steps, _plain(_cells(squares)))


FORMS = [
    choice(name, levels=["easy"]),
    choice(matching_net, levels=["easy"]),
    select(cube_nets, levels=["medium"]),
    task(opposite, levels=["medium"]),
    figure(complete, levels=["easy"]),
    justify(will_fold),
]
