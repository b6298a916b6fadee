"""Cuboids and triangular prisms with whole edges, and their pictures."""

from fractions import Fraction

from examloom_contracts.figures import Solid
from examloom_designer.kit import Draw, Number
from examloom_designer.skills.measures.amounts import Unit

RIGHT_TRIANGLES = ((3, 4, 5), (6, 8, 10), (5, 12, 13), (9, 12, 15))


def solid(shape: str, unit: Unit, right_angled: bool = False, **measures: Number) -> Solid:
    exact = {name: Fraction(size) for name, size in measures.items()}
    return Solid.model_validate(
        {"shape": shape, "unit": unit.symbol, "right_angled": right_angled, "measures": exact}
    )


def edges(draw: Draw) -> tuple[int, int, int]:
    """Length, width and height, all different."""
    width, height = draw.sample(range(2, 7 if draw.easy else 9), 2)
    return draw.integer(max(width, height) + 1, 12), width, height
