"""Shapes that a turn maps onto themselves."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Polygon, Polyline
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Say,
    choice,
    figure,
    justify,
    select,
    task,
    true_false,
)
from examloom_designer.skills.shapes.outlines import (
    card,
    fitted,
    large_card,
    on_squares,
    outline,
    regular,
    turn_order,
)
from examloom_designer.skills.shapes.sketch import claim, degrees, drawing, says, spots, squared, which_figure

_HALF_TURN = ("parallelogram", "rectangle", "rhombus", "zed", "bolt", "windmill", "hexagon")
_NO_TURN = ("trapezoid", "kite", "isosceles", "tee", "heptagon", "ell")


def which(draw: Draw) -> Problem:
    offered = [(card(fitted(draw, kind)), "") for kind in draw.sample(_HALF_TURN, 2)]
    offered += [(card(fitted(draw, kind)), "upside_down") for kind in draw.sample(_NO_TURN, 2)]
    return which_figure(
        draw, Say("which"), offered, 'is_kind(@#_polygon, "point_symmetric")', [Say("half_turn")]
    )


def smallest_turn(draw: Draw) -> Problem:
    count = draw.choice((3, 5, 6, 8))
    corners = (
        regular(count, 2) if draw.chance(0.6) else outline(draw, draw.choice(("windmill", "star", "zed")))
    )
    order = turn_order(corners)
    wrong = {"half_only": 180 // order, "interior": 180 - 360 // order, "not_smallest": 720 // order}
    return Problem(
        instruction=Say("smallest"),
        answer=degrees(360 // order),
        check=Value(expression="360/turn_order(@polygon)", constants=("360",)),
        steps=[Line(f"360° : {order} = {360 // order}°", say=Say("order", count=order))],
        mistakes=[Mistake(name, degrees(size)) for name, size in wrong.items() if size],
        figure=large_card(Polygon(of=spots(corner / max(map(abs, corners)) for corner in corners))),
    )


def complete(draw: Draw) -> Problem:
    end = complex(draw.integer(2, 4), 0)
    half = [-end, *(complex(x, draw.integer(1, 4)) for x in sorted(draw.sample(range(-4, 5), 3))), end]
    shapes = Polyline(of=spots(half)), Polyline(of=spots(-point for point in half), added=True)
    key = squared(draw, {"Z": 0j}, *shapes, window=(-6, 6, -5, 5))
    return drawing(Say("complete.ask"), key, says("complete", 3), "@polyline2 = dilate(@polyline1, -1, @Z)")


def is_symmetric(draw: Draw) -> Problem:
    kind = draw.choice((*_HALF_TURN[:4], *_NO_TURN))
    holds = kind in _HALF_TURN
    steps = [Say("half_turn"), Say("turned", holds=holds), Say("so", holds=holds)]
    picture = on_squares(draw, outline(draw, kind))
    return claim(Say("claim_symmetric"), holds, 'is_kind(@polygon, "point_symmetric")', steps, picture)


_ANY_TURN = ["HSG-CO.A.3", "EF07MA21", "ENG-KS3-G-5"]
FORMS = [
    select(which, levels=["easy", "medium"]),
    choice(smallest_turn, levels=["easy"], codes=_ANY_TURN),
    task(smallest_turn, levels=["easy"], codes=_ANY_TURN),
    figure(complete, levels=["medium"]),
    justify(is_symmetric),
    true_false(is_symmetric, levels=["medium"], bloom="Analyze"),
]
