"""Density, mass and volume."""

from decimal import Decimal

from examloom_designer.kit import Draw, Problem, Quantity, Say, choice, justify, story
from examloom_designer.skills.physics.laws import Law
from examloom_designer.skills.physics.quantities import Measure, asked, over, times, written

MASS = Measure("mass", "m", "g", ("kg", "1000"))
DENSITY = Measure("density", "rho rho d", "g/cm^3")
VOLUME = Measure("volume", "V", "cm^3", ("dm^3", "1000"))
SOLIDS = {"aluminium": "2.7", "iron": "7.9", "copper": "8.9", "glass": "2.5", "oak": "0.7", "wax": "0.9"}
LAW = Law(
    MASS,
    DENSITY,
    VOLUME,
    {name: (density, "5 20 30 40 50 200 400 2000 3000") for name, density in SOLIDS.items()},
    series=("0.8 1.2 1.5 2.5 2.7 4.5", "5 10 20"),
)


def displaced(draw: Draw) -> Problem:
    name = draw.choice([name for name, density in SOLIDS.items() if Decimal(density) > 1])
    density, size, low = Decimal(SOLIDS[name]), draw.choice((5, 10, 20, 30)), draw.integer(40, 70, step=5)
    mass, rise = MASS.of(density * size), f"{low + size} ml - {low} ml"
    told = Say("cylinder", mass=mass, low=Quantity(low, "ml"), high=Quantity(low + size, "ml"))
    letter = DENSITY.letter(draw)
    steps = [f"V = {rise} = {size} cm^3", f"{letter} = m/V", f"{letter} = {over(mass, VOLUME.of(size))}"]
    level, check = density * size / (low + size), f"({written(mass)})/({rise})"
    return asked(draw, DENSITY, density, check, steps, told=told, level=level, inverted=1 / density)


def cuboid(draw: Draw) -> Problem:
    name = draw.choice(list(SOLIDS))
    a, b, c = draw.sample((2, 3, 4, 5, 10), 3)
    edges = {"a": Quantity(a, "cm"), "b": Quantity(b, "cm"), "c": Quantity(c, "cm")}
    rate, size = Decimal(SOLIDS[name]), a * b * c
    density, product = DENSITY.of(rate), times(*edges.values())
    told = Say("cuboid", thing=Say(f"things.{name}"), density=density, **edges)
    steps = [
        f"V = {product} = {size} cm^3",
        f"m = {DENSITY.letter(draw)}*V",
        f"m = {times(density, VOLUME.of(size))}",
    ]
    check = f"{written(density)} * {product}"
    return asked(draw, MASS, rate * size, check, steps, told=told, divided=size / rate, area=rate * a * b)


FORMS = [
    *LAW.forms(),
    choice(LAW.in_one_step, levels=["easy"], grades=(6, 7)),
    story(displaced, levels=["medium", "hard"]),
    justify(displaced, levels=["hard"]),
    story(cuboid, levels=["medium"]),
    choice(cuboid, levels=["medium"]),
]
