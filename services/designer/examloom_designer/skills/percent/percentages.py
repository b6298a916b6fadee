"""Rates that suit a class, and the working for a percentage of an amount."""

from fractions import Fraction

from examloom_designer.kit import Draw, Number, Pupils
from examloom_designer.skills.measures.amounts import PERCENT, Unit, number


def knows_only_benchmarks(pupils: Pupils) -> bool:
    return pupils.country == "br" and pupils.grade <= 5


def past_benchmarks(pupils: Pupils) -> bool:
    return not knows_only_benchmarks(pupils)


def has_met_change(pupils: Pupils) -> bool:
    """England teaches percentage change a year before the others."""
    return pupils.grade >= 7 or pupils.country == "uk"


def rate_for(draw: Draw) -> int:
    if knows_only_benchmarks(draw.pupils):
        return draw.choice((10, 25, 50) if draw.easy else (10, 25, 75))
    if draw.easy:
        return draw.in_turn((5, 20, 10, 50, 25))
    return draw.choice((12, 15, 18, 24, 35, 36, 45) if draw.pupils.calculator else (15, 20, 30, 35, 40, 60))


def share(rate: Number, whole: Number) -> Fraction:
    return Fraction(rate) * Fraction(whole) / 100


def share_steps(draw: Draw, rate: int, whole: Number, unit: Unit) -> list[str]:
    """By way of a handy fraction, or of 10 %, 5 % or 1 %; older pupils multiply by the decimal."""
    part = unit(share(rate, whole))
    if 100 % rate == 0:
        return [f"{rate} % = 1/{100 // rate}", f"{unit(whole)} : {100 // rate} = {part}"]
    if draw.pupils.grade > 6:
        return [f"{rate} % = {number(share(rate, 1))}", f"{number(share(rate, 1))} * {unit(whole)} = {part}"]
    piece = next(size for size in (25, 10, 5, 1) if rate % size == 0)
    worth = unit(share(piece, whole))
    if draw.pupils.country == "de":
        return [f"{PERCENT(piece)} ≙ {worth}", f"{PERCENT(rate)} ≙ {part}"]
    return [f"{unit(whole)} : {100 // piece} = {worth}", f"{rate // piece} * {worth} = {part}"]
