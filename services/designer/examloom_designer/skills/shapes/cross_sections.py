"""The flat shape that a cut through a solid shows."""

from examloom_contracts.checks import Value
from examloom_contracts.figures import Solid
from examloom_designer.kit import (
    Draw,
    Line,
    Mistake,
    Problem,
    Quantity,
    Say,
    choice,
    figure,
    justify,
    select,
    task,
)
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


def spun(draw: Draw) -> Problem:
    radius, high, slant = draw.choice(
        ((3, 4, 5), (4, 3, 5), (6, 8, 10), (5, 12, 13), (8, 15, 17), (9, 12, 15))
    )
    unit, whole = draw.pupils.unit("cm"), 2 * (radius + slant)
    return Problem(
        prompt=Say("spun", leg=Quantity(radius, unit), axis=Quantity(high, unit)),
        answer=Quantity(whole, unit),
        check=Value(expression="2*@leg + 2*sqrt(@leg^2 + @axis^2)", constants=("2",)),
        steps=[
            Line(f"2 * {radius} = {2 * radius}", say=Say("cone_cut")),
            f"s^2 = {radius}^2 + {high}^2 = {slant**2}",
            f"sqrt({slant**2}) = {slant}",
            f"{2 * radius} + 2 * {slant} = {whole}",
        ],
    )


def cut_area(draw: Draw) -> Problem:
    shape, unit = draw.choice(("cylinder", "cone")), draw.pupils.unit("cm")
    radius, high = draw.integer(3, 6), draw.integer(7, 12)
    area, half = radius * high * (2 if shape == "cylinder" else 1), "1/2 * " * (shape == "cone")
    return Problem(
        prompt=Say("cuts.perpendicular"),
        instruction=Say("cut_area"),
        answer=Quantity(area, f"{unit}^2"),
        check=Value(expression=f"{half}2 * @radius * @height", constants=("2",)),
        steps=[
            Line(
                f"2 * {radius} = {2 * radius}",
                say=Say("cut_base", shape=Say(f"shapes.{_CUTS[shape, 'perpendicular']}")),
            ),
            f"{half}{2 * radius} * {high} = {area}",
        ],
        mistakes=[Mistake("radius_as_base", Quantity(area // 2, f"{unit}^2"))] * (area % 2 == 0),
        figure=Solid(shape=shape, measures={"radius": radius, "height": high}, unit=unit),
    )


FORMS = [
    choice(section, levels=["easy"]),
    select(which_solids, levels=["medium"]),
    task(corners, levels=["easy"]),
    justify(section),
    task(spun, levels=["hard"], grades=(9, 12)),
    figure(cut_area, levels=["medium"], bloom="Analyze"),
]
