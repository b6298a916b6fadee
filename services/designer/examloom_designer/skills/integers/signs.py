"""Signed numbers as a class writes them."""

from examloom_designer.kit import Draw, Number, Pupils, plain


def knows_negatives(pupils: Pupils) -> bool:
    return pupils.met.negatives


def signed(draw: Draw, low: int, high: int) -> int:
    return draw.integer(low, high) * draw.choice((1, -1))


def rational(draw: Draw) -> bool:
    """Whether negative fractions and decimals belong to the class's work."""
    return draw.pupils.grade >= 6


def plus(number: Number) -> str:
    """As a further term of a sum without brackets."""
    return f"- {plain(-number)}" if number < 0 else f"+ {plain(number)}"
