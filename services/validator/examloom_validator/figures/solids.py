"""Facts and faults of solids."""

import math
from itertools import product

from examloom_contracts.figures import CubeStack, Solid
from examloom_notation.tree import Gap, Name, Words
from examloom_validator.figures.reading import Reading, amount, listed, read_label, rounds_to

_DEPTH = math.sqrt(2) / 4
"""How far right and up an oblique view moves a point that lies one unit further back."""


def _slant(reading: Reading, figure: Solid) -> None:
    sizes = figure.measures
    base = sizes.get("length") or sizes.get("diameter") or 2 * sizes.get("radius", 0)
    if "slant" not in sizes or not base or ("top" in figure.labels and "top" not in sizes):
        return
    run = float(base - sizes.get("top", 0)) / (1 if figure.right_angled else 2)
    if "height" in sizes:
        true = math.hypot(run, sizes["height"])
        reading.require(
            rounds_to(true, sizes["slant"]), f"The slant is {true:.4g}, not {float(sizes['slant']):g}."
        )
    reading.require(
        sizes["slant"] > max(abs(run), float(sizes.get("height", 0))), "The slant is too short for the solid."
    )


def solid(reading: Reading, figure: Solid) -> None:
    sizes = figure.measures
    reading.state(shape=Words(figure.shape))
    for name, label in figure.labels.items():
        reading.shows(label)
        term = read_label(label)
        reading.state(**{name: None if isinstance(term, Gap) else term})
    for name, value in sizes.items():
        reading.shows(value)
        reading.state(**{name: amount(value, figure.unit)})
        if isinstance(read_label(figure.labels.get(name, "")), Name):
            reading.name(figure.labels[name], amount(value, figure.unit))
    if "radius" in sizes and "diameter" in sizes:
        reading.require(sizes["diameter"] == 2 * sizes["radius"], "The diameter is not twice the radius.")
    _slant(reading, figure)
    corners = figure.sides or (3 if figure.shape == "prism" and "top" not in figure.named else 4)
    if figure.shape == "pyramid":
        reading.state(vertices=corners + 1, edges=2 * corners, faces=corners + 1)
    elif figure.shape in ("cube", "cuboid", "prism"):
        reading.state(vertices=2 * corners, edges=3 * corners, faces=corners + 2)


def cube_stack(reading: Reading, stack: CubeStack) -> None:
    cubes = {
        (x, y, z)
        for z, row in enumerate(stack.heights)
        for x, height in enumerate(row)
        for y in range(height)
    }
    if not cubes:
        reading.faults.append("The stack has no cube.")
        return
    length, height, width = (max(axis) - min(axis) + 1 for axis in zip(*cubes, strict=True))
    touching = sum(
        near in cubes for x, y, z in cubes for near in ((x + 1, y, z), (x, y + 1, z), (x, y, z + 1))
    )
    reading.state(
        cubes=len(cubes), length=length, width=width, height=height, faces=6 * len(cubes) - 2 * touching
    )
    reading.state(heights=listed(height for row in stack.heights for height in row))

    def is_seen(x: float, y: float, z: float) -> bool:
        ways = (step / 8 for step in range(1, 8 * len(stack.heights) + 1))
        return not any((int(x + way * _DEPTH), int(y + way * _DEPTH), int(z + way)) in cubes for way in ways)

    for x, y, z in sorted(cubes):
        if (x, y + 1, z) not in cubes:
            seen = any(is_seen(x + across, y + 1, z + deep) for across, deep in product((0.2, 0.8), repeat=2))
            reading.require(
                seen, f"The top of column {x + 1} in row {z + 1} is hidden, so it cannot be counted."
            )
