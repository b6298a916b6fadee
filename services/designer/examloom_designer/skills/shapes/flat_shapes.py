"""Naming, counting, drawing and cutting flat shapes."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Polygon, Segment
from examloom_designer.kit import (
    Draw,
    Mistake,
    Problem,
    Say,
    choice,
    drill,
    figure,
    justify,
    select,
    task,
    true_false,
)
from examloom_designer.skills.shapes.outlines import BY_CORNERS, card, fitted, large_card, outline, regular
from examloom_designer.skills.shapes.sketch import (
    around,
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

_CORNERS = {"circle": 0, "square": 4, "rectangle": 4} | {name: count for count, name in BY_CORNERS.items()}


def _known(draw: Draw) -> list[str]:
    pupils = draw.pupils
    if pupils.grade > 4:
        return list(BY_CORNERS.values())
    more = pupils.grade > (1 if pupils.country in ("us", "uk") else 2)
    return ["circle", "triangle", "square", "rectangle", *("pentagon", "hexagon") * more]


def _rivals(draw: Draw, kind: str, asked: bool) -> list[str]:
    """A square is a rectangle too, so it is neither a wrong picture of one nor wrongly called one."""
    both = (
        (kind, "square" if asked else "rectangle")
        if kind == ("rectangle" if asked else "square")
        else (kind,)
    )
    return draw.shuffled([name for name in _known(draw) if name not in both])[:3]


def _corners(kind: str) -> Say:
    return Say(
        f"marks.{kind if kind in ('circle', 'square', 'rectangle') else 'corners'}", count=_CORNERS[kind]
    )


def name(draw: Draw) -> Problem:
    kind = draw.choice(_known(draw))
    rivals = _rivals(draw, kind, asked=False)
    return Problem(
        instruction=Say("which_name"),
        answer=Say(f"shapes.{kind}"),
        check=cases("shapes", 'is_kind(@outline, "#")', [kind, *rivals]),
        steps=[_corners(kind)],
        mistakes=others("shapes", rivals, "other_name"),
        statement=Say("it_is"),
        figure=large_card(fitted(draw, kind, tilt=draw.choice((0, 0, 15, 30)))),
    )


def find_all(draw: Draw) -> Problem:
    kind = draw.choice(_known(draw)[1:])
    tilts = draw.shuffled((0, 20, 45, 0))
    kinds = [kind, kind, *_rivals(draw, kind, asked=True)[:2]]
    offered = [
        (card(fitted(draw, k, tilt=t)), "not_counted" * (k != kind))
        for k, t in zip(kinds, tilts, strict=True)
    ]
    ask = Say("which_are", shape=Say(f"shapes.{kind}"))
    return which_figure(draw, ask, offered, f'is_kind(@#_outline, "{kind}")', [_corners(kind)])


def count_corners(draw: Draw) -> Problem:
    kind = draw.in_turn(("triangle", "trapezoid", "pentagon", "hexagon", "rhombus", "ell", "octagon"))
    corners = outline(draw, kind)
    return Problem(
        prompt=Say(draw.choice(("corners", "sides"))),
        answer=len(corners),
        check=Value(expression="count(@polygon)"),
        steps=[Say("mark_each")],
        mistakes=[Mistake("one_missed", len(corners) - 1), Mistake("one_twice", len(corners) + 1)],
        figure=large_card(fitted(draw, kind)),
    )


def in_picture(draw: Draw) -> Problem:
    kind, other = draw.sample(("circle", "triangle", "square"), 2)
    more, fewer = draw.integer(4, 5), draw.integer(2, 3)
    filler = ({"circle", "triangle", "square"} - {kind, other}).pop()
    kinds = draw.shuffled([kind] * more + [other] * fewer + [filler] * (10 - more - fewer))
    shapes = [
        fitted(draw, k, complex(n % 5, n // 5) * 2.2, draw.choice((0, 25))) for n, k in enumerate(kinds)
    ]
    counts = [f'count(those(p, @outlines, is_kind(p, "{each}")))' for each in (kind, other)]
    told = {"first": Say(f"plural.{kind}"), "second": Say(f"plural.{other}")}
    steps = [Say("tally", name=told["first"], count=more), Say("tally", name=told["second"], count=fewer)]
    return Problem(
        instruction=Say("how_many" if draw.easy else "how_many_more", **told),
        answer=more if draw.easy else more - fewer,
        check=Value(expression=counts[0] if draw.easy else " - ".join(counts)),
        steps=steps[:1]
        if draw.easy
        else [*steps, Say("difference", sum=f"{more} - {fewer} = {more - fewer}")],
        figure=sketch({}, *shapes, size="large"),
    )


def copy(draw: Draw) -> Problem:
    corners = outline(
        draw, draw.choice(("triangle", "trapezoid", "pentagon", "ell", "right_triangle", "kite"))
    )
    left, right, bottom, top = around(corners)
    shift = right - left
    shapes = Polygon(of=spots(corners)), Polygon(of=spots(corner + shift for corner in corners), added=True)
    key = squared(draw, {}, *shapes, window=(left, right + shift, bottom, top))
    return drawing(Say("copy.ask"), key, says("copy", 2), "covers(@polygon1, @polygon2)")


def draw_named(draw: Draw) -> Problem:
    kind = draw.choice([each for each in _known(draw) if each != "circle"])
    corners = outline(draw, kind)
    key = squared(draw, {}, Polygon(of=spots(corners), added=True), window=around(corners, 2))
    ask = Say("draw", shape=Say(f"shapes.{kind}"))
    return drawing(ask, key, [_corners(kind), Say("any_size")], f'is_kind(@polygon, "{kind}")')


def cut(draw: Draw) -> Problem:
    long, high = draw.integer(2, 3), draw.integer(2, 4)
    a, b, c, d = 0j, complex(2 * long), complex(2 * long, high), complex(0, high)
    kind = "triangle" if draw.chance() else "square" if long == high else "rectangle"
    pieces = (
        [(a, b, c), (a, c, d)]
        if kind == "triangle"
        else [(a, b / 2, (c + d) / 2, d), (b / 2, b, c, (c + d) / 2)]
    )
    rivals = [each for each in ("triangle", "square", "rectangle", "circle") if each != kind]
    rivals = [each for each in rivals if (kind, each) != ("square", "rectangle")]
    line = Segment(of=spots((a, c) if kind == "triangle" else pieces[0][1:3]), dashed=True)
    points = dict(zip("abcd", pieces[0], strict=False))
    piece = ", ".join(f"@{name}" for name in points)
    return Problem(
        instruction=Say("cut"),
        answer=Say(f"plural.{kind}"),
        check=cases("plural", f'is_kind(({piece}), "#")', [kind, *rivals]),
        steps=[_corners(kind)],
        mistakes=others("plural", rivals, "not_counted"),
        figure=squared(draw, points, Polygon(of=spots((a, b, c, d))), line),
    )


def really(draw: Draw) -> Problem:
    kind, drawn = draw.choice(
        (
            ("square", "square"),
            ("square", "rectangle"),
            ("triangle", "triangle"),
            ("triangle", "trapezoid"),
            ("rectangle", "trapezoid"),
            ("rectangle", "rectangle"),
        )
    )
    steps = [Say(f"needs.{kind}"), Say("fits", holds=kind == drawn)]
    picture = large_card(fitted(draw, drawn, tilt=draw.choice((20, 45))))
    return claim(
        Say("it_is", claimed=Say(f"shapes.{kind}")),
        kind == drawn,
        f'is_kind(@outline, "{kind}")',
        steps,
        picture,
    )


def is_regular(draw: Draw) -> Problem:
    kind = draw.choice(("regular", "regular", "rectangle", "rhombus"))
    shape = Polygon(of=spots(regular(draw.integer(3, 8)))) if kind == "regular" else fitted(draw, kind)
    steps = [Say("regular.rule"), Say(f"regular.{kind}"), Say("so", holds=kind == "regular")]
    return claim(
        Say("regular.claim"), kind == "regular", 'is_kind(@outline, "regular")', steps, large_card(shape)
    )


_NAMING = [
    "K.G.A.2",
    "1.G.A.1",
    "2.G.A.1",
    "EF01MA14",
    "EF02MA15",
    "EF03MA15",
    "EF05MA17",
    "EF06MA18",
]
_NAMING += [
    "BY-GS-M12-2.2-1",
    "BY-GS-M12-2.2-3",
    "ENG-Y1-PS-1",
    "ENG-Y2-PS-4",
    "ENG-Y3-PS-1",
]
_COUNTING = [
    "K.G.B.4",
    "1.G.A.1",
    "2.G.A.1",
    "EF02MA15",
    "EF03MA15",
    "EF05MA17",
    "BY-GS-M12-2.2-2",
    "ENG-Y2-PS-1",
]
_DRAWING = ["K.G.B.5", "1.G.A.1", "2.G.A.1", "EF05MA17", "BY-GS-M34-2.2-5", "ENG-Y3-PS-1"]
FORMS = [
    choice(name, levels=["easy"], codes=[*_NAMING, "BY-GS-M12-2.2-4", "3.G.A.1"]),
    true_false(name, levels=["easy"], codes=[*_NAMING, "BY-GS-M12-2.2-4", "3.G.A.1"]),
    select(find_all, levels=["easy", "medium"], codes=[*_NAMING, "BY-GS-M12-2.2-4", "3.G.A.1"]),
    drill(count_corners, parts=(2, 4), levels=["easy"], type="short_answer", codes=_COUNTING),
    figure(in_picture, grades=(0, 3), codes=_NAMING),
    figure(copy, levels=["medium"], grades=(1, 4), codes=[*_DRAWING, "BY-GS-M12-2.3-1"]),
    task(draw_named, levels=["medium"], bloom="Analyze", codes=[*_DRAWING, "EF06MA18"]),
    choice(
        cut,
        levels=["medium"],
        bloom="Analyze",
        grades=(0, 3),
        codes=["1.G.A.2", "BY-GS-M12-2.1-4", "BY-GS-M12-2.2-7"],
    ),
    justify(really, grades=(0, 4), codes=[*_NAMING, "BY-GS-M12-2.2-4", "3.G.A.1"]),
    justify(
        is_regular, grades=(4, 8), codes=["5.G.B.4", "EF05MA17", "EF06MA18", "ENG-Y5-PS-4", "ENG-KS3-G-5"]
    ),
]
