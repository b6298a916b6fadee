"""Right angles, and angles that are smaller or larger, before degrees are known."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Angle, Plane, Row, Segment
from examloom_designer.kit import Draw, Mistake, Problem, Say, by_case, choice, drill, figure, justify, select
from examloom_designer.skills.shapes.outlines import on_squares, outline, right_angles
from examloom_designer.skills.shapes.sketch import (
    claim,
    drawing,
    others,
    polar,
    says,
    sketch,
    squared,
    which_figure,
)

_SIZES = {"acute": (30, 40, 50, 60, 70), "right": (90,), "obtuse": (110, 120, 135, 150)}
_SHAPES = ("rectangle", "right_trapezoid", "right_triangle", "pentagon", "notched", "parallelogram")
_MEASURED = "measured_angle(@#a, @#s, @#b)"


def _corner(draw: Draw, size: int, arm: float = 1.3) -> Plane:
    """With no arc, which would give a right angle away or seem to deny it."""
    start = draw.choice((0, 180 - size) if draw.easy else (10, 25, 160 - size))
    vertex = -polar(0.45, start + size / 2) - 0.2j
    points = {"s": vertex, "a": vertex + polar(arm, start), "b": vertex + polar(arm, start + size)}
    return sketch(points, Segment(of="sa"), Segment(of="sb"), unit_mm=12)


def _group(draw: Draw) -> str:
    return "kinds" if draw.pupils.country in ("us", "uk") and draw.pupils.grade > 2 else "compared"


def kind(draw: Draw) -> Problem:
    name, group, size = draw.in_turn(tuple(_SIZES)), _group(draw), _MEASURED.replace("#", "")
    signs = dict(zip(_SIZES, "<=>", strict=True))
    return Problem(
        instruction=Say("which_kind"),
        answer=Say(f"{group}.{name}"),
        check=by_case(
            constants=("90",), **{f"{group}.{n}": f"{size} {sign} 90°" for n, sign in signs.items()}
        ),
        steps=[Say("test")],
        mistakes=others(group, [n for n in _SIZES if n != name], "not_tested"),
        figure=_corner(draw, draw.choice(_SIZES[name])),
    )


def find_right(draw: Draw) -> Problem:
    sizes = [90, 90, draw.choice(_SIZES["acute"][2:]), draw.choice(_SIZES["obtuse"][:2])]
    offered = [(_corner(draw, size, draw.choice((1, 1.4))), "not_tested" * (size != 90)) for size in sizes]
    draw.require(offered[0] != offered[1])
    statement = "near(measured_gap(@#_b, (@#_s, @#_a)), measured_length(@#_s, @#_b))"
    return which_figure(draw, Say("which_right"), offered, statement, [Say("test")])


def count_right(draw: Draw) -> Problem:
    corners = outline(draw, draw.choice(_SHAPES))
    count = right_angles(corners)
    return Problem(
        instruction=Say("count"),
        answer=count,
        check=Value(expression="right_angles(@polygon)"),
        steps=[Say("test_each"), Say("counted", count=count)],
        mistakes=[Mistake("all_corners", len(corners)), Mistake("missed", count - 1)],
        statement=Say("has_count"),
        figure=on_squares(draw, corners),
    )


def draw_right(draw: Draw) -> Problem:
    way = draw.choice((4, 5, -4) if draw.easy else (3 + 1j, 3 + 2j, 4 + 1j, 3 - 1j, 4 - 2j))
    points = {"S": 0j, "a": complex(way), "b": way * 1j * (1 if way.real > 0 else -1)}
    shapes = Segment(of="Sa"), Angle(of="aSb", right=True)
    key = squared(draw, points, *shapes, added="b", window=(-5, 6, -3, 6))
    return drawing(Say("draw.ask"), key, says("draw", 2), "perpendicular((@S, @a), (@S, @b))")


def longer_arms(draw: Draw) -> Problem:
    first, second = draw.sample((30, 55, 80, 110, 140), 2)
    figures = Row(figures=[_corner(draw, first, 2.2), _corner(draw, second, 1.1)])
    statement = " > ".join(_MEASURED.replace("#", f"{letter}_") for letter in "AB")
    steps = [Say("arms.rule"), Say("arms.wider", first=first > second)]
    return claim(Say("arms.claim"), first > second, statement, steps, figures)


FORMS = [
    choice(kind, levels=["easy"]),
    select(find_right, levels=["easy", "medium"]),
    drill(count_right, parts=(2, 3), levels=["easy"], type="figure"),
    figure(draw_right, levels=["easy"]),
    figure(draw_right, levels=["medium"], bloom="Analyze", name="draw_right.slanted"),
    justify(count_right),
    justify(longer_arms),
]
