"""Segments, rays and lines; parallels, perpendiculars and distances."""

from decimal import Decimal

from examloom_contracts.checks import Value
from examloom_contracts.figures import Plane, Segment
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Quantity,
    Say,
    choice,
    drill,
    figure,
    justify,
    select,
    task,
    true_false,
)
from examloom_designer.skills.shapes.outlines import on_squares, outline, parallel_pairs
from examloom_designer.skills.shapes.sketch import (
    cases,
    claim,
    drawing,
    others,
    polar,
    says,
    sketch,
    true_size,
    which_figure,
)

_STYLES = ("segment", "ray", "line")
_TESTS = {
    "parallel": "parallel(@#stroke1, @#stroke2)",
    "perpendicular": "perpendicular(@#stroke1, @#stroke2)",
}


def _two_lines(draw: Draw, relation: str) -> Plane:
    way = draw.choice((4 + 0j, 4 + 1j, 4 - 2j, 3 + 3j, 1 + 4j, 4 + 2j))
    turned = {
        "parallel": way,
        "converging": way * (1 + 0.25j),
        "perpendicular": way * 1j,
        "slanted": way * (0.5 + 0.9j),
    }
    other, shift = turned[relation], way * 0.4j * (relation in ("parallel", "converging"))
    points = {"a": -way / 2, "b": way / 2, "c": shift - other / 2, "d": shift + other / 2}
    return sketch(points, Segment(of="ab"), Segment(of="cd"), unit_mm=5.5)


def style(draw: Draw) -> Problem:
    kind, way = draw.choice(_STYLES), polar(2, draw.choice((10, -12, 170, 195)))
    return Problem(
        instruction=Say("which_style"),
        answer=Say(f"styles.{kind}"),
        check=cases("styles", '@style = "#"', _STYLES),
        steps=[Say(f"ends.{kind}")],
        mistakes=others("styles", [each for each in _STYLES if each != kind], "other_name"),
        figure=sketch({"A": -way / 2, "B": way / 2}, Segment(of="AB", style=kind), window=(-2, 2, -0.5, 0.5)),
    )


def find_pairs(draw: Draw) -> Problem:
    wanted, near = draw.choice((("parallel", "converging"), ("perpendicular", "slanted")))
    kinds = wanted, wanted, near, "parallel" if near == "slanted" else "perpendicular"
    offered = [(_two_lines(draw, kind), "not_tested" * (kind != wanted)) for kind in kinds]
    draw.require(offered[0] != offered[1])
    return which_figure(
        draw, Say(f"{wanted}.which"), offered, _TESTS[wanted].replace("#", "#_"), [Say(f"{wanted}.rule")]
    )


def judged(draw: Draw) -> Problem:
    (wanted, near), holds = (
        draw.choice((("parallel", "converging"), ("perpendicular", "slanted"))),
        draw.chance(0.4),
    )
    steps = [Say(f"{wanted}.rule"), Say("tested", holds=holds), Say("so", holds=holds)][
        : draw.by_level(1, 2, 3)
    ]
    picture = _two_lines(draw, wanted if holds else near)
    return claim(Say(f"{wanted}.claim"), holds, _TESTS[wanted].replace("#", ""), steps, picture)


def parallel_sides(draw: Draw) -> Problem:
    corners = outline(
        draw, draw.choice(("trapezoid", "parallelogram", "kite", "hexagon", "right_trapezoid", "rhombus"))
    )
    return Problem(
        instruction=Say("pairs"),
        answer=parallel_pairs(corners),
        check=Value(expression="parallel_pairs(@polygon)"),
        steps=[Say("parallel.rule")],
        mistakes=[Mistake("sides_counted", 2 * parallel_pairs(corners))],
        figure=on_squares(draw, corners),
    )


def _line_and_point(draw: Draw) -> tuple[dict[str, complex], complex, Decimal]:
    way, gap = polar(1, draw.signed(5, 15)), Decimal(draw.integer(15, 30, step=5)) / 10
    foot = way * draw.integer(-1, 1)
    return {"a": -3 * way, "b": 3 * way, "P": foot + way * 1j * float(gap), "f": foot}, way, gap


def through_point(draw: Draw) -> Problem:
    (points, way, _), kind = _line_and_point(draw), draw.choice(tuple(_TESTS))
    points["q"] = points["P"] + way if kind == "parallel" else points["f"]
    shapes = Segment(of="ab", style="line", label="g"), Segment(of="Pq", style="line")
    key = true_size(points, *shapes, added="q", window=(-4, 4, -1.2, 3.8))
    statement = "near(measured_gap(@q, (@a, @b)), measured_gap(@P, (@a, @b)))"
    if kind == "perpendicular":
        statement = "near(measured_gap(@a, (@P, @q)), measured_length(@a, @q))"
        statement += " and near(measured_gap(@q, (@a, @b)), 0)"
    return drawing(Say(f"{kind}.ask"), key, says(kind, 2), statement)


def distance(draw: Draw) -> Problem:
    points, _, gap = _line_and_point(draw)
    return Problem(
        instruction=Say("distance.ask"),
        answer=Quantity(gap, "cm"),
        check=Value(expression="measured_gap(@P, (@a, @b))"),
        steps=says("distance", 2),
        tolerance=Decimal("0.1"),
        figure=true_size(points, Segment(of="ab", style="line", label="g"), window=(-4, 4, -1.2, 3.8)),
    )


def at_distance(draw: Draw) -> Problem:
    points, way, gap = _line_and_point(draw)
    points = {"a": points["a"], "b": points["b"], "p": points["P"], "q": points["P"] + way}
    shapes = Segment(of="ab", style="line", label="g"), Segment(of="pq", style="line")
    key = true_size(points, *shapes, added="pq", window=(-4, 4, -1.2, 3.8))
    gaps = (f"near(measured_gap(@{end}, (@a, @b)), @gap)" for end in "pq")
    return drawing(Say("apart.ask", gap=Quantity(gap, "cm")), key, says("apart", 2), *gaps)


_SEEING = ["4.G.A.1", "EF04MA16", "BY-GYM-M5-2-2", "ENG-Y3-PS-4", "ENG-KS3-G-5"]
_DRAWING = ["4.G.A.1", "BY-GS-M34-2.2-5", "BY-GYM-M5-2-2", "ENG-KS3-G-5"]
FORMS = [
    choice(
        style, levels=["easy"], grades=(4, 9), codes=["4.G.A.1", "HSG-CO.A.1", "BY-GYM-M5-2-1", "ENG-KS3-G-5"]
    ),
    select(find_pairs, levels=["easy", "medium"], codes=_SEEING),
    task(parallel_sides, levels=["easy"], codes=[*_SEEING, "4.G.A.2"]),
    figure(through_point, levels=["easy"], grades=(3, 9), codes=[*_DRAWING, "EF06MA22"]),
    task(distance, levels=["medium"], bloom="Analyze", grades=(5, 9), codes=["BY-GYM-M5-2-2", "EF06MA22"]),
    justify(judged, codes=[*_SEEING, "EF06MA22"]),
    true_false(judged, levels=["easy"], bloom="Remember", codes=[*_SEEING, "EF06MA22"]),
    drill(
        parallel_sides,
        parts=(2, 2),
        levels=["medium"],
        bloom="Analyze",
        type="figure",
        codes=[*_SEEING, "4.G.A.2"],
    ),
    figure(
        at_distance,
        levels=["medium"],
        bloom="Analyze",
        grades=(5, 9),
        codes=[*_DRAWING, "BY-GYM-M5-2-3", "EF06MA22"],
    ),
]
