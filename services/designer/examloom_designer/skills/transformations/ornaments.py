"""Continuing borders and tilings, and counting the tiles that they need."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Cells, Plane, Polygon, Polyline
from examloom_designer.kit import Draw, Line, Mistake, Problem, Say, figure, justify, story, task
from examloom_designer.skills.shapes.sketch import drawing, says, spots, squared

_TILES = (
    ((0, 2, 2j), (2, 2 + 2j, 2j)),
    ((0, 2, 1 + 2j), (2, 3 + 2j, 1 + 2j)),
    ((0, 3, 2 + 2j, 1 + 2j), (3, 4, 5 + 2j, 2 + 2j)),
    ((0, 2, 2 + 1j, 1 + 1j, 1 + 2j, 2j), (2, 3, 3 + 2j, 1 + 2j, 1 + 1j, 2 + 1j)),
)
"""Two tiles that together repeat along a strip."""


def border(draw: Draw) -> Problem:
    low, high = draw.sample(range(4), 2)
    unit = [
        complex(0, low),
        complex(draw.integer(0, 1), high),
        complex(2, high),
        complex(draw.integer(2, 3), low),
    ]
    if not draw.easy:
        unit.insert(3, complex(2, draw.integer(0, 3, without=(low, high))))
    lines = [Polyline(of=spots(p + 4 * n for p in [*unit, unit[0] + 4]), added=n > 1) for n in range(4)]
    moved = (f"@polyline{n + 1} - @polyline{n} = @polyline2 - @polyline1" for n in (2, 3))
    return drawing(
        Say("border.ask"), squared(draw, {}, *lines, window=(0, 16, -1, 4)), says("border", 2), *moved
    )


def tiling(draw: Draw) -> Problem:
    first, second = draw.choice(_TILES)
    period, flip = round(second[1].real if len(first) > 3 else 2), draw.chance()
    tiles = [
        Polygon(
            of=spots((p.conjugate() + 2j if flip else p) + period * n for p in tile), added=n > 1, fill=fill
        )
        for n in range(4)
        for tile, fill in ((first, "shaded"), (second, "none"))
    ]
    moved = (f"@polygon{n + 2} - @polygon{n} = @polygon{n} - @polygon{n - 2}" for n in range(3, 7))
    key = squared(draw, {}, *tiles, window=(-1, 4 * period + 2, -1, 3))
    return drawing(Say("tiling.ask"), key, says("tiling", 2), *moved)


def _floor(draw: Draw) -> tuple[Plane, int, int]:
    wide, high = draw.integer(4, 5 if draw.pupils.grade < 3 else 8), draw.integer(3, 4)
    laid = sorted((draw.integer(1, wide - 1) for _ in range(high - 1)), reverse=True)
    cells = [(x, y) for y, count in enumerate([wide, *laid]) for x in range(count)]
    room = Polygon(of=spots((0, wide, complex(wide, high), high * 1j)))
    return Plane(shapes=[Cells(at=cells), room], unit_mm=7), wide * high, len(cells)


def missing_tiles(draw: Draw) -> Problem:
    floor, whole, laid = _floor(draw)
    steps: list[Say | Line] = [
        Say("whole", count=whole),
        Say("laid", count=laid),
        Say("rest", sum=f"{whole} - {laid} = {whole - laid}"),
    ]
    return Problem(
        prompt=Say("floor"),
        instruction=Say("missing"),
        answer=whole - laid,
        check=Value(expression="area(@polygon) - @cells"),
        steps=steps[2:] if draw.easy else steps,
        mistakes=[Mistake("laid", laid), Mistake("one_missed", whole - laid - 1)],
        statement=Say("lacks"),
        figure=floor,
    )


_BORDERS = ["BY-GS-M34-2.4-2"]
_TILINGS = ["BY-GS-M34-2.4-1", "2.G.A.2"]
FORMS = [
    figure(border, levels=["easy"], codes=[*_BORDERS, "BY-GS-M12-2.4-2"]),
    task(border, levels=["medium"], bloom="Analyze", codes=[*_BORDERS, "BY-GS-M12-2.4-2"]),
    figure(tiling, levels=["easy", "medium"], codes=[*_TILINGS[:2], "BY-GS-M12-2.4-2"]),
    task(missing_tiles, levels=["easy"], codes=_TILINGS),
    story(missing_tiles, levels=["medium", "hard"], codes=_TILINGS),
    justify(missing_tiles, levels=["hard"], codes=_TILINGS),
]
