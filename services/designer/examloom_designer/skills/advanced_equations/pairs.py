"""Solves two linear equations in x and y by each method, rightly and with the usual mistakes."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import lcm

from examloom_contracts.checks import Solutions
from examloom_designer.kit import Line, Mistake, Problem, Say, Verbatim, substituted
from examloom_designer.skills.expressions.sums import poly


@dataclass(frozen=True)
class Equation:
    """ax + by = c"""

    a: int
    b: int
    c: int

    def __str__(self) -> str:
        return f"{self.a}*x + {self.b}*y = {self.c}"

    def times(self, factor: int) -> "Equation":
        return Equation(self.a * factor, self.b * factor, self.c * factor)


@dataclass(frozen=True)
class Way:
    lines: list[Line]
    x: Fraction
    y: Fraction


Ways = tuple[Way, dict[str, Way]]
"""The right way, and where each mistake leads."""


def _for_x(factor: int, value: int) -> list[Line]:
    return [
        *([Line(f"{factor}*x = {value}", f"/ ({factor})")] if factor != 1 else []),
        Line(f"x = {Fraction(value, factor)}"),
    ]


def _back(lines: list[Line], factor: int, value: int, slope: int, start: int) -> Way:
    x = Fraction(value, factor)
    y = slope * x + start
    put = Verbatim(f"y = {substituted(str(poly(slope, start)), x=x).maths} = {y}" if x else f"y = {y}")
    return Way([*lines, *_for_x(factor, value), Line(put, say=Say("put_back"))], x, y)


def by_substitution(slope: int, start: int, other: Equation) -> Ways:
    """The first equation is y = slope · x + start."""
    a, b, c = other.a, other.b, other.c
    first = Line(f"{a}*x + {b}*({poly(slope, start)}) = {c}", say=Say("into_other"))

    def way(constant: int, moved: int) -> Way:
        opened = [Line(f"{a}*x + {b * slope}*x + {constant} = {c}")] if b != 1 else []
        return _back([first, *opened], a + b * slope, c - moved, slope, start)

    return way(b * start, b * start), {
        "first_term_only": way(start, start),
        "number_sign": way(b * start, -b * start),
    }


def by_equating(slope: int, start: int, other_slope: int, other_start: int) -> Ways:
    first = [Line(f"{poly(slope, start)} = {poly(other_slope, other_start)}", say=Say("equated"))]
    right, wrong = (
        _back(first, slope - other_slope, other_start - moved, slope, start) for moved in (start, -start)
    )
    return right, {"number_sign": wrong}


def by_elimination(first: Equation, second: Equation) -> Ways:
    common = lcm(first.b, second.b)
    upper, lower = first.times(common // abs(first.b)), second.times(common // abs(second.b))
    sign = 1 if upper.b != lower.b else -1

    def way(top: Equation, bottom: Equation, right_sign: int) -> Way:
        is_scaled = (upper, lower) != (first, second)
        lines = [Line(f"system({top}, {bottom})", say=Say("scaled"))] if is_scaled else []
        factor, value = top.a + sign * bottom.a, top.c + right_sign * bottom.c
        joined, *rest = _for_x(factor, value)
        x = Fraction(value, factor)
        y = (first.c - first.a * x) / first.b
        put = substituted(str(first), x=x)
        lines += [replace(joined, say=Say("added" if sign > 0 else "subtracted")), *rest]
        return Way([*lines, Line(put, say=Say("put_back")), Line(f"y = {y}")], x, y)

    unscaled = way(replace(upper, c=first.c), replace(lower, c=second.c), sign)
    return way(upper, lower, sign), {"one_side": unscaled, "right_side": way(upper, lower, -sign)}


def solved_pair(ask: str, system: str, ways: Ways) -> Problem:
    right, astray = ways
    tidy_slips = {name: way for name, way in astray.items() if max(way.x.denominator, way.y.denominator) <= 2}
    return Problem(
        instruction=Say(ask),
        prompt=f"system({system})",
        answer=(f"x = {right.x}", f"y = {right.y}"),
        check=Solutions(statements=("@prompt",), unknowns=("x", "y")),
        steps=right.lines,
        mistakes=[
            *(Mistake(name, (f"x = {way.x}", f"y = {way.y}"), way.lines) for name, way in tidy_slips.items()),
            Mistake("swapped", (f"x = {right.y}", f"y = {right.x}")),
        ],
    )
