"""Enlarging shapes on a grid and from a centre."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Axes, Polygon, Row
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    bracket,
    choice,
    figure,
    justify,
    story,
    task,
    true_false,
)
from examloom_designer.skills.shapes.sketch import (
    around,
    claim,
    drawing,
    four_quadrants,
    grid_point,
    pair,
    says,
    sketch,
    spots,
    squared,
)
from examloom_designer.skills.transformations.moves import (
    Move,
    draw_image,
    image_point,
    original_point,
    slide,
    stretch,
)

_NEGATIVE_FACTORS_FROM = {"br": 7, "de": 9, "uk": 9}
"""Schools in the USA keep to positive ones."""


def _stretches(draw: Draw) -> tuple[Move, list[Move]]:
    pupils = draw.pupils
    negative = four_quadrants(pupils) and pupils.grade >= _NEGATIVE_FACTORS_FROM.get(pupils.country, 13)
    factor = draw.choice((2, 3, -2, -3) if negative and not draw.easy else (2, 3, 4))
    return stretch(factor), [slide(complex(factor, factor)), stretch(-factor), stretch(factor * factor)]


def _small(draw: Draw) -> list[complex]:
    wide, high = draw.integer(2, 4), draw.integer(2, 3)
    top = complex(draw.integer(0, wide - 1), high)
    return draw.choice(
        ([0j, complex(wide), top], [0j, complex(wide), complex(wide, 1), top + 1, complex(0, high)])
    )


def enlarge(draw: Draw) -> Problem:
    corners, factor = _small(draw), 2 if draw.easy else draw.choice((2, 3))
    larger = [6 + factor * corner for corner in corners]
    shapes = Polygon(of=spots(corners)), Polygon(of=spots(larger), added=True)
    key = squared(draw, {}, *shapes, window=around([*corners, *larger]))
    fits = "similar(@polygon1, @polygon2)", "area(@polygon2) = @factor^2*area(@polygon1)"
    return drawing(Say("enlarge.ask", factor=factor), key, says("enlarge", 2), *fits)


def _side_by_side(draw: Draw, corners: list[complex], image: list[complex]) -> Row:
    return Row(figures=[squared(draw, {}, Polygon(of=spots(each))) for each in (corners, image)])


def find_factor(draw: Draw) -> Problem:
    corners, factor = _small(draw), draw.choice((2, 3))
    wide = round(corners[1].real)
    return Problem(
        instruction=Say("factor"),
        answer=factor,
        check=Value(expression="sqrt(area(@B_polygon)/area(@A_polygon))"),
        steps=[f"{factor * wide} : {wide} = {factor}"],
        mistakes=[Mistake("difference", (factor - 1) * wide), Mistake("squares", factor**2)],
        figure=_side_by_side(draw, corners, [factor * corner for corner in corners]),
    )


def true_to_shape(draw: Draw) -> Problem:
    corners, (across, up) = _small(draw), draw.choice(((2, 2), (3, 2), (2, 3)))
    image = [complex(across * corner.real, up * corner.imag) for corner in corners]
    steps = [Say("wider", factor=across), Say("higher", factor=up), Say("same_factor", holds=across == up)]
    draw.require(across == up or across * corners[1].real != max(corner.imag for corner in corners) * up)
    statement = "similar(@A_polygon, @B_polygon)"
    return claim(Say("true_to_shape"), across == up, statement, steps, _side_by_side(draw, corners, image))


def from_centre(draw: Draw) -> Problem:
    return draw_image(draw, stretch(2, 0j), on_axes=False)


def point(draw: Draw) -> Problem:
    return image_point(draw, *_stretches(draw))


def undo(draw: Draw) -> Problem:
    return original_point(draw, _stretches(draw)[0])


def new_side(draw: Draw) -> Problem:
    (wide, high), factor, unit = draw.sample(range(2, 10), 2), draw.integer(2, 5), draw.pupils.unit("cm")
    sizes = {"wide": wide, "high": high, "wider": factor * wide}
    return Problem(
        prompt=Say("new_side.text", **{name: Quantity(size, unit) for name, size in sizes.items()}),
        answer=Quantity(factor * high, unit),
        check=Value(expression="@wider / @wide * @high"),
        steps=[
            Line(f"{factor * wide} : {wide} = {factor}", say=Say("new_side.factor")),
            f"{factor} * {high} = {factor * high}",
        ],
        mistakes=[Mistake("same_added", Quantity(high + (factor - 1) * wide, unit))],
        conclusion=Say("new_side.answer"),
    )


def factor_from_points(draw: Draw) -> Problem:
    start, other, factor = grid_point(draw), grid_point(draw), draw.integer(2, 4)
    draw.require(start != other)
    (x, y), (u, v) = ((round(each.real), round(each.imag)) for each in (start, other))
    told = {"start": pair(start, "A"), "end": pair(factor * start, "A'"), "other": pair(other, "B")}
    return Problem(
        prompt=Say("from_points", **told),
        answer=pair(factor * other),
        check=Value(expression="dilate(@other, x_of(@end) / x_of(@start), (0, 0))"),
        steps=[
            Line(
                f"{factor * x} : {bracket(x)} = {factor * y} : {bracket(y)} = {factor}",
                say=Say("new_side.factor"),
            ),
            f"{factor} * {bracket(u)} = {factor * u}",
            f"{factor} * {bracket(v)} = {factor * v}",
        ],
        mistakes=[Mistake("same_added", pair(other + (factor - 1) * start))],
    )


def on_axes(draw: Draw) -> Problem:
    corners = [complex(draw.integer(1, 2), 1), complex(3, draw.integer(1, 2)), complex(draw.integer(1, 2), 3)]
    factor = draw.choice((2, 3))
    points = dict(
        zip(("A", "B", "C", "A'", "B'", "C'"), [*corners, *(factor * c for c in corners)], strict=True)
    )
    shapes = Polygon(of="ABC"), Polygon(of="A'B'C'")
    key = sketch(points, *shapes, axes=Axes(), window=(0, 10, 0, 10), added="A'B'C'")
    ask = Say("multiplied.ask", factor=factor)
    return drawing(
        ask, key, says("multiplied", 2), "@polygon2 = dilate(@polygon1, @factor, (0, 0))", by_counting=True
    )


_COPIES = ["HSG-SRT.A.1b", "BY-GS-M34-2.3-1", "ENG-Y6-RP-3", "ENG-KS3-G-9", "EF05MA18", "EF06MA21"]
_CENTRED = ["8.G.A.3", "HSG-CO.A.2", "EF07MA19", "EM13MAT105", "ENG-KS3-G-9"]
FORMS = [
    figure(enlarge, levels=["medium"], bloom="Analyze", grades=(3, 8), codes=_COPIES),
    task(find_factor, levels=["easy"], codes=_COPIES),
    justify(true_to_shape, codes=_COPIES),
    figure(
        from_centre, levels=["medium"], bloom="Analyze", grades=(7, 12), codes=[*_CENTRED, "HSG-SRT.A.1b"]
    ),
    choice(point, grades=(7, 12), levels=["easy"], codes=_CENTRED),
    task(undo, levels=["medium", "hard"], grades=(7, 12), codes=_CENTRED),
    true_false(true_to_shape, levels=["medium"], bloom="Analyze", codes=_COPIES),
    choice(find_factor, levels=["easy"], codes=_COPIES),
    story(new_side, levels=["medium"], grades=(4, 9), codes=_COPIES),
    task(factor_from_points, levels=["medium"], grades=(7, 12), codes=_CENTRED),
    figure(on_axes, levels=["easy"], grades=(7, 12), codes=_CENTRED),
]
