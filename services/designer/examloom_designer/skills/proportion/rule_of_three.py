"""The working from one pair of values to another, as each country teaches it."""

from fractions import Fraction

from examloom_designer.kit import Draw, Number
from examloom_designer.skills.measures.amounts import COUNT, Unit, number

FIRST_BRAZILIAN_GRADE = 7


def rule_of_three(
    draw: Draw,
    known: int,
    worth: Number,
    wanted: int,
    unit: Unit,
    counted: Unit = COUNT,
    inverse: bool = False,
) -> list[str]:
    one = Fraction(worth) * known if inverse else Fraction(worth) / known
    result = one / wanted if inverse else one * wanted
    down, up = ("*", ":") if inverse else (":", "*")
    first, second = (
        f"{unit(worth)} {down} {known} = {unit(one)}",
        f"{unit(one)} {up} {wanted} = {unit(result)}",
    )
    if draw.pupils.country == "de" and counted.symbol:
        return [f"{counted(1)} ≙ {first}", f"{counted(wanted)} ≙ {second}"]
    if draw.pupils.country == "br" and draw.pupils.grade >= FIRST_BRAZILIAN_GRADE:
        above, below = (wanted, known) if inverse else (known, wanted)
        return [
            f"{above}/{below} = {number(worth)}/x",
            f"x = {number(worth)} * {below} : {above} = {number(result)}",
        ]
    return [first, second]
