"""The decimal places that a class works with."""

from decimal import Decimal
from fractions import Fraction

from examloom_designer.kit import Pupils, decimal, plain
from examloom_designer.skills.fractions.arithmetic import stage


def knows_decimals(pupils: Pupils) -> bool:
    """German primary schools write a decimal comma only in prices and measures."""
    return pupils.met.decimals and (pupils.country != "de" or pupils.grade > 4)


def most_places(pupils: Pupils) -> int:
    return 2 if stage(pupils) <= 4 else 3


def places_of(number: Decimal) -> int:
    return len(plain(number).partition(".")[2])


def unit_of(place: int) -> Decimal:
    """0.01 for the second place."""
    return decimal(Fraction(10) ** -place)


def padded(number: Decimal, places: int) -> str:
    return f"{number:.{places}f}"


def without_point(number: Decimal) -> int:
    return int(number / unit_of(places_of(number)))
