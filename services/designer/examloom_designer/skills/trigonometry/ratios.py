"""Values of sine, cosine and tangent, which a class without a calculator gets with the question."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from examloom_contracts.checks import Value
from examloom_designer.kit import Draw, Fixed, Pupils, Say, rounded

NAMES = ("sin", "cos", "tan")
Entry = tuple[str, int]
"""A function and an angle in degrees."""


def ratio(name: str, angle: float) -> float:
    return {"sin": math.sin, "cos": math.cos, "tan": math.tan}[name](math.radians(angle))


def angle_with(name: str, value: float) -> float:
    return math.degrees({"sin": math.asin, "cos": math.acos, "tan": math.atan}[name](value))


def listed(name: str, angle: int) -> Decimal:
    return rounded(ratio(name, angle), 2)


def greek(pupils: Pupils) -> str:
    return "θ" if pupils.country in ("us", "uk") else "α"


@dataclass(frozen=True)
class Lookup:
    """The table values that are printed, if any."""

    entries: Sequence[Entry]

    @classmethod
    def of(cls, draw: Draw, *entries: Entry) -> "Lookup":
        return cls(() if draw.pupils.calculator else entries)

    def instruction(self, key: str) -> Say:
        lines = {
            f"entry{n}": f"{name}({angle}°) ~ {listed(name, angle):.2f}"
            for n, (name, angle) in enumerate(self.entries)
        }
        return Say("with_values", ask=Say(key), table=bool(lines), entries=tuple(lines.values()), **lines)

    def check(self, expression: str, constants: tuple[str, ...] = ()) -> Value:
        """It also holds each printed value against the true one."""
        sound = " and ".join(f"@entry{n}" for n in range(len(self.entries)))
        return Value(
            expression=f"choose({sound}, {expression}, 0)" if sound else expression, constants=constants
        )

    def result(
        self, draw: Draw, formula: Callable[[Callable[[str, int], float]], float], unit: str, places: int = 1
    ) -> Fixed:
        """Rounded, and the same from the printed values as from the true ones."""
        exact = rounded(formula(ratio), places)
        by_table = formula(lambda name, angle: float(listed(name, angle)))
        draw.require(
            not self.entries or all(rounded(by_table + slack, places) == exact for slack in (-1e-6, 1e-6))
        )
        return Fixed(exact, places, unit)


def for_a_side(draw: Draw, angle: int) -> Lookup:
    return Lookup.of(draw, *((name, angle) for name in NAMES))


def for_an_angle(draw: Draw, name: str, value: float) -> tuple[Lookup, int]:
    """Each function comes with the angle at which it has about this value, so the pupil must still choose."""
    angle = round(angle_with(name, value))
    draw.require(20 <= angle <= 70 and angle != 45 and abs(angle_with(name, value) - angle) < 0.45)
    draw.require(draw.pupils.calculator or listed(name, angle) == rounded(value, 2))
    if value >= 1:
        return Lookup.of(draw, ("tan", min(angle, 90 - angle)), ("tan", max(angle, 90 - angle))), angle
    return Lookup.of(draw, *((each, round(angle_with(each, value))) for each in NAMES)), angle


def acute(draw: Draw) -> int:
    return draw.integer(24, 66, without=(30, 44, 45, 46, 60))
