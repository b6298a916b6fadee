"""The flat shape that a cut through a solid shows."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Solid
from examloom_designer.kit import Draw, Mistake, Problem, Say, choice, justify, select, task
from examloom_designer.skills.shapes.sketch import cases, others, which_figure

_CUTS = {
    ("cylinder", "parallel"): "circle", ("cylinder", "perpendicular"): "rectangle",
    ("cone", "parallel"): "circle", ("cone", "perpendicular"): "triangle",
    ("cuboid", "parallel"): "rectangle", ("pyramid", "perpendicular"): "triangle",
}  # fmt: skip
_SHAPES = ("circle", "rectangle", "triangle", "trapezoid")


def section(draw: Draw) -> Problem:
    solid, cut = draw.choice(tuple(_CUTS))
    shape = _CUTS[solid, cut]
    return Problem(
        prompt=Say(f"cuts.{cut}"),
        instruction=Say("which_shape"),
        answer=Say(f"shapes.{shape}"),
        check=cases("shapes", f'cross_section(@shape, "{cut}") = "#"', _SHAPES),
        steps=[Say(f"because.{cut}"), Say("shows")],
        mistakes=others("shapes", [each for each in _SHAPES[:3] if each != shape], "other_cut"),
        statement=Say("claimed"),
        figure=Solid(shape=solid),
    )


def which_solids(draw: Draw) -> Problem:
    cut, shape, right, wrong = draw.choice((
        ("parallel", "circle", ("cylinder", "cone"), ("cuboid", "pyramid")),
        ("perpendicular", "triangle", ("pyramid", "cone"), ("cuboid", "cylinder")),
        ("perpendicular", "rectangle", ("cuboid", "cylinder"), ("pyramid", "cone")),
    ))  # fmt: skip
    offered = [(Solid(shape=each), "other_cut" * (each in wrong)) for each in (*right, *wrong)]
    ask = Say("which_solids", cut=Say(f"each.{cut}"), shape=Say(f"shapes.{shape}"))
    return which_figure(
        draw, ask, offered, f'cross_section(@#_shape, "{cut}") = "{shape}"', [Say(f"because.{cut}")]
    )


def corners(draw: Draw) -> Problem:
    solid, base = draw.choice(("prism", "pyramid")), draw.integer(5, 8)
    return Problem(
        prompt=Say("cuts.parallel"),
        instruction=Say("corners"),
        answer=base,
        check=Value(expression="@faces - 1" if solid == "pyramid" else "@vertices/2", constants=("2",)),
        steps=[Say("because.parallel")],
        mistakes=[Mistake("one_missed", base - 1), Mistake("one_twice", base + 1)],
        figure=Solid(shape=solid, sides=base),
    )


FORMS = [
    choice(section, levels=["easy"]),
    select(which_solids, levels=["medium"]),
    task(corners, levels=["easy"]),
    justify(section),
]
