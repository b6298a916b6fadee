"""Finding lines of symmetry and completing symmetric shapes."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Cells, Polyline, Segment
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    drill,
    figure,
    justify,
    select,
    task,
    true_false,
)
from examloom_designer.skills.shapes.outlines import (
    card,
    fitted,
    middle,
    mirror_directions,
    on_squares,
    outline,
)
from examloom_designer.skills.shapes.sketch import around, claim, drawing, says, spots, squared, which_figure

_SYMMETRIC = (
    "rectangle",
    "rhombus",
    "trapezoid",
    "kite",
    "isosceles",
    "pentagon",
    "heptagon",
    "tee",
    "star",
    "hexagon",
)
_LOPSIDED = ("parallelogram", "right_trapezoid", "right_triangle", "ell", "zed", "bolt")


def _line(corners: list[complex], way: complex, added: bool = False) -> Segment:
    return Segment(of=spots((middle(corners), middle(corners) + way / abs(way))), style="mirror", added=added)


def which(draw: Draw) -> Problem:
    offered = [(card(fitted(draw, kind)), "") for kind in draw.sample(_SYMMETRIC, 2)]
    offered += [(card(fitted(draw, kind)), "looks_even") for kind in draw.sample(_LOPSIDED, 2)]
    return which_figure(draw, Say("which"), offered, "mirror_lines(@#_polygon) > 0", [Say("fold")])


def count(draw: Draw) -> Problem:
    corners = outline(draw, draw.choice((*_SYMMETRIC, "square", "parallelogram", "octagon")))
    lines = len(mirror_directions(corners))
    return Problem(
        instruction=Say("count"),
        answer=lines,
        check=Value(expression="mirror_lines(@polygon)"),
        steps=[Say("fold"), Say("try_all"), Say("found", count=lines)][:: 2 if draw.easy else 1],
        mistakes=[Mistake("only_halves", lines + 2), Mistake("one_missed", lines - 1)],
        statement=Say("has"),
        figure=on_squares(draw, corners),
    )


def is_axis(draw: Draw) -> Problem:
    corners = outline(
        draw, draw.choice(("rectangle", "parallelogram", "rhombus", "kite", "trapezoid", "tee", "heptagon"))
    )
    way = draw.choice((1, 1j, corners[2] - corners[0]) if len(corners) == 4 else (1, 1j))
    holds = any(abs((way / axis).imag) < 1e-6 for axis in mirror_directions(corners))
    steps = [Say("fold"), Say("halves", holds=holds), Say("so", holds=holds)][: 3 if draw.hard else 2]
    return claim(
        Say("is_axis"),
        holds,
        "is_mirror_line(@stroke, @polygon)",
        steps,
        on_squares(draw, corners, _line(corners, way)),
    )


def draw_axes(draw: Draw) -> Problem:
    corners = outline(draw, draw.choice(_SYMMETRIC))
    lines = [_line(corners, way, added=True) for way in mirror_directions(corners)]
    each = [f"is_mirror_line(@stroke{n}, @polygon)" for n in range(1, len(lines) + 1)]
    steps = [Say("fold"), Say("found", count=len(lines))]
    return drawing(
        Say("draw_axes"),
        on_squares(draw, corners, *lines),
        steps,
        f"mirror_lines(@polygon) = {len(lines)}",
        *each,
        constants=("2", "4"),
    )


def complete(draw: Draw) -> Problem:
    heights = sorted(draw.sample(range(1, 6), 2 if draw.easy or draw.pupils.grade < 2 else 3))
    widths = draw.sample(range(1, 5), len(heights))
    half = [
        0j,
        -complex(draw.integer(1, 4)),
        *(complex(-w, h) for w, h in zip(widths, heights, strict=True)),
        6j,
    ]
    way = 1 if draw.easy or draw.pupils.grade < 2 else draw.choice((1, -1, 1j))
    given, image = [way * p for p in half], [-way * p.conjugate() for p in half]
    axis = Segment(of=spots((0j, way * 6j)), style="mirror")
    shapes = axis, Polyline(of=spots(given)), Polyline(of=spots(image), added=True)
    key = squared(draw, {}, *shapes, window=around([*given, *image]))
    return drawing(Say("complete.ask"), key, says("complete", 2), "@polyline2 = reflect(@polyline1, @stroke)")


def shade(draw: Draw) -> Problem:
    left = draw.sample([(x, y) for x in range(-4, 0) for y in range(4)], 5 if draw.pupils.grade < 3 else 7)
    twins = [draw.shuffled([(x, y), (-1 - x, y)]) for x, y in left]
    given = [cell for n, twin in enumerate(twins) for cell in twin[: 1 + (n < 2)]]
    shapes = Cells(at=given), Cells(at=[twin[1] for twin in twins[2:]], added=True)
    key = squared(draw, {}, *shapes, Segment(of=[(0, 0), (0, 4)], style="mirror"), window=(-5, 5, -1, 5))
    whole = "union(@squares1, @squares2)"
    return drawing(
        Say("shade.ask"),
        key,
        says("shade", 2),
        f"count(those(p, {whole}, (-1 - x_of(p), y_of(p)) ∉ {whole})) = 0",
    )


_SEEING = [
    "4.G.A.3",
    "HSG-CO.A.3",
    "EF04MA19",
    "EF07MA21",
    "BY-GS-M12-2.3-2",
    "BY-GS-M34-2.3-2",
    "BY-GYM-M7-2.1-3",
    "ENG-Y2-PS-1",
    "ENG-Y4-PS-3",
    "ENG-KS3-G-5",
]
_MAKING = ["4.G.A.3", "EF04MA19", "EF07MA21", "BY-GS-M12-2.3-3", "BY-GS-M34-2.3-3", "ENG-Y4-PS-4"]
FORMS = [
    select(which, levels=["easy", "medium"], codes=_SEEING),
    true_false(is_axis, levels=["easy"], codes=_SEEING),
    drill(count, parts=(2, 4), levels=["easy"], type="short_answer", grades=(3, 12), codes=_SEEING),
    figure(draw_axes, levels=["easy"], grades=(3, 12), codes=_SEEING),
    figure(complete, levels=["easy", "medium"], grades=(1, 7), codes=_MAKING),
    task(shade, levels=["medium"], bloom="Analyze", grades=(1, 7), codes=_MAKING),
    justify(is_axis, codes=_SEEING),
    justify(count, levels=["hard"], grades=(3, 12), codes=_SEEING),
    task(draw_axes, levels=["medium"], bloom="Analyze", codes=_SEEING),
]
