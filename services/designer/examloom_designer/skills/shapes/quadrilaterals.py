"""Special quadrilaterals, their properties, and which family lies within which."""

from examloom_contracts.figures import Polygon, Segment
from examloom_designer.kit import (
    Draw,
    Problem,
    Pupils,
    Say,
    choice,
    figure,
    justify,
    select,
    task,
    true_false,
)
from examloom_designer.skills.shapes.outlines import QUADRILATERALS, on_squares, outline
from examloom_designer.skills.shapes.sketch import (
    around,
    cases,
    claim,
    drawing,
    others,
    squared,
    which_figure,
)

# What every member of a family has. Schools differ on whether a parallelogram is a trapezoid, so none asks.
_PARALLELOGRAM = ("parallelogram", "equal_opposite_sides", "bisecting_diagonals", "point_symmetric")
_RECTANGLE = (*_PARALLELOGRAM, "rectangle", "equal_angles", "equal_diagonals", "line_symmetric")
_RHOMBUS = (*_PARALLELOGRAM, "rhombus", "equal_sides", "perpendicular_diagonals", "line_symmetric")
_ALWAYS = {
    "square": (*_RECTANGLE, *_RHOMBUS, "square"),
    "rectangle": _RECTANGLE,
    "rhombus": _RHOMBUS,
    "parallelogram": _PARALLELOGRAM,
}
_SIMPLE = ("equal_sides", "equal_angles", "equal_opposite_sides")
_FURTHER = (
    "equal_diagonals",
    "perpendicular_diagonals",
    "bisecting_diagonals",
    "line_symmetric",
    "point_symmetric",
)


def _families(draw: Draw) -> list[str]:
    pupils = draw.pupils
    if pupils.country == "de" and pupils.grade < 5:
        return ["square", "rectangle"]
    return [kind for kind in QUADRILATERALS if kind != "kite" or pupils.country in ("de", "uk")]


def _inclusive(draw: Draw) -> list[str]:
    return [kind for kind in _families(draw) if kind in _ALWAYS]


def name(draw: Draw) -> Problem:
    known = _families(draw)
    kind = draw.choice(known)
    rivals = [*draw.shuffled([each for each in known if each != kind]), "triangle"][:3]
    return Problem(
        instruction=Say("best_name"),
        answer=Say(f"shapes.{kind}"),
        check=cases("shapes", 'shape_name(@polygon) = "#"', [kind, *rivals]),
        steps=[Say(f"defined.{kind}")],
        mistakes=others("shapes", rivals, "other_name"),
        figure=on_squares(draw, outline(draw, kind)),
    )


def _always(draw: Draw, kind: str, feature: str, text: Say) -> Problem:
    holds = feature in _ALWAYS[kind]
    why = Say("follows") if holds else Say("counterexample", shape=Say(f"plain.{kind}"))
    steps = [*[Say("no_exception")] * draw.hard, Say(f"defined.{kind}"), why, Say("so", holds=holds)]
    return claim(text, holds, f'every("{kind}", "{feature}")', steps)


def has_property(draw: Draw) -> Problem:
    kind = draw.choice(_inclusive(draw))
    feature = draw.choice(_SIMPLE if draw.pupils.grade < 6 else _FURTHER)
    return _always(
        draw, kind, feature, Say("sentence", subject=Say(f"every.{kind}"), verb=Say(f"has.{feature}"))
    )


def belongs(draw: Draw) -> Problem:
    kind, family = draw.sample(_inclusive(draw), 2)
    return _always(
        draw, kind, family, Say("is_also", subject=Say(f"every.{kind}"), family=Say(f"shapes.{family}"))
    )


def with_property(draw: Draw) -> Problem:
    features = ("equal_sides", "equal_angles", *(_FURTHER[:2] if draw.pupils.grade > 5 else ()))
    feature = draw.choice(features)
    right = [Say(f"shapes.{kind}") for kind in _ALWAYS if feature in _ALWAYS[kind]]
    wrong = [*(kind for kind in _ALWAYS if feature not in _ALWAYS[kind]), "trapezoid"]
    return Problem(
        instruction=Say("which_always", verb=Say(f"has.{feature}")),
        answer=right[0],
        also_right=right[1:],
        check=cases("shapes", f'every("#", "{feature}")', [*_ALWAYS, "trapezoid"]),
        mistakes=others("shapes", wrong, "only_sometimes"),
    )


def complete(draw: Draw) -> Problem:
    kind = draw.choice([each for each in _families(draw) if each != "trapezoid"])
    corners = outline(draw, kind)
    if kind == "square" and not draw.easy and draw.pupils.grade > 2:
        side = complex(3, draw.integer(1, 2))
        corners = [side * corner for corner in (0, 1, 1 + 1j, 1j)]
    shapes = Segment(of="AB"), Segment(of="BC"), Polygon(of="ABCD")
    key = squared(
        draw, dict(zip("ABCD", corners, strict=True)), *shapes, added="D", window=around(corners, 2)
    )
    ask = Say("complete", shape=Say(f"shapes.{kind}"))
    return drawing(ask, key, [Say(f"defined.{kind}"), Say("join")], f'is_kind(@ABCD, "{kind}")')


def _beyond_rectangles(pupils: Pupils) -> bool:
    return pupils.grade > (4 if pupils.country == "de" else 2)


def members(draw: Draw) -> Problem:
    family = draw.choice([kind for kind in _inclusive(draw) if kind != "square"])
    kinds = {"rectangle": ("square", "parallelogram"), "rhombus": ("square", "kite")}.get(
        family, ("rhombus", "kite")
    )
    offered = [(on_squares(draw, outline(draw, kind)), "") for kind in (family, kinds[0])]
    offered += [
        (on_squares(draw, outline(draw, kind)), "unchecked") for kind in (kinds[1], "right_trapezoid")
    ]
    ask = Say("members", family=Say(f"shapes.{family}"))
    return which_figure(draw, ask, offered, f'is_kind(@#_polygon, "{family}")', [Say(f"defined.{family}")])


_EVERY_FORM = [
    "3.G.A.1",
    "4.G.A.2",
    "5.G.B.4",
    "EF03MA15",
    "EF06MA20",
    "BY-GS-M12-2.2-4",
    "BY-GYM-M5-2-5",
    "ENG-Y4-PS-1",
    "ENG-Y6-PS-3",
    "ENG-KS3-G-7",
]
FORMS = [
    choice(name, levels=["easy"], codes=_EVERY_FORM),
    true_false(has_property, levels=["easy"], bloom="Remember", grades=(3, 10)),
    select(with_property, levels=["medium"], when=_beyond_rectangles),
    figure(complete, levels=["easy"], grades=(1, 4), codes=_EVERY_FORM),
    task(complete, levels=["medium"], bloom="Analyze", grades=(1, 8), codes=_EVERY_FORM),
    justify(belongs),
    justify(has_property, grades=(5, 10)),
    select(members, levels=["medium"]),
]
