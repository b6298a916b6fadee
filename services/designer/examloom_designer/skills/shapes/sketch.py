"""Figures from points that are complex numbers, and the kinds of problem that all of geometry shares."""

import cmath
import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from string import ascii_uppercase
from typing import Any

from examloom_contracts.checks import Case, Cases, Drawing, Truth
from examloom_contracts.figures import Angle, Axes, Circle, Plane, Row
from examloom_contracts.figures.plane import Position, Shape
from examloom_designer.kit import Draw, Line, Mistake, Printable, Problem, Pupils, Quantity, Say, Steps

Window = tuple[float, float, float, float]
_FOUR_QUADRANTS_FROM = {"de": 5, "uk": 5, "us": 6, "br": 7}


def at(point: complex) -> Position:
    return Fraction(round(point.real * 10**9), 10**9), Fraction(round(point.imag * 10**9), 10**9)


def spots(points: Iterable[complex]) -> list[Position]:
    return [at(point) for point in points]


def polar(length: float, direction: float) -> complex:
    return cmath.rect(length, math.radians(direction))


def bearing(way: complex) -> float:
    return math.degrees(cmath.phase(way))


def pair(point: complex, name: str = "") -> str:
    """A point of the grid as it is printed."""
    return f"{name}({round(point.real)}, {round(point.imag)})"


def degrees(size: int) -> Quantity:
    return Quantity(size, "°")


def apex(base: float, left: float, right: float) -> complex:
    """Of the triangle on the base from 0 to `base` that has these angles at its ends."""
    return polar(base * math.sin(math.radians(right)) / math.sin(math.radians(left + right)), left)


def around(points: Iterable[complex], margin: float = 1) -> Window:
    xs, ys = zip(*((round(point.real, 3), round(point.imag, 3)) for point in points), strict=True)
    return min(xs) - margin, max(xs) + margin, min(ys) - margin, max(ys) + margin


def sketch(points: Mapping[str, complex], *shapes: Shape, **fields: Any) -> Plane:
    return Plane(points={name: at(point) for name, point in points.items()}, shapes=shapes, **fields)


def true_size(points: Mapping[str, complex], *shapes: Shape, **fields: Any) -> Plane:
    return sketch(points, *shapes, unit="cm", unit_mm=10, **fields)


def squared(draw: Draw, points: Mapping[str, complex], *shapes: Shape, **fields: Any) -> Plane:
    """Young pupils draw on larger squares."""
    return sketch(points, *shapes, grid=True, unit_mm=7 if draw.pupils.grade < 3 else 5, **fields)


def four_quadrants(pupils: Pupils) -> bool:
    return pupils.met.negatives and pupils.grade >= _FOUR_QUADRANTS_FROM[pupils.country]


def with_axes(draw: Draw, points: Mapping[str, complex], *shapes: Shape, **fields: Any) -> Plane:
    window = (-7, 7, -7, 7) if four_quadrants(draw.pupils) else (0, 11, 0, 11)
    return sketch(points, *shapes, axes=Axes(), window=window, **fields)


def grid_point(draw: Draw) -> complex:
    """Off the axes and the diagonals, so that swapped coordinates and lost signs show."""
    signed = four_quadrants(draw.pupils)
    x, y = draw.sample(range(1, 7 if signed else 10), 2)
    return complex(x * draw.choice((1, -1)), y * draw.choice((1, -1))) if signed else complex(x, y)


def fits_axes(draw: Draw, points: Iterable[complex]) -> bool:
    low, high = (-6, 6) if four_quadrants(draw.pupils) else (1, 10)
    return all(low <= part <= high for point in points for part in (point.real, point.imag))


def marked(of: str, size: int) -> Angle:
    return Angle(of=of, right=True) if size == 90 else Angle(of=of, degrees=size)


def compass_arc(centre: complex, through: complex, sweep: float = 24) -> Circle:
    """The short stroke that a pair of compasses leaves in a construction."""
    middle = bearing(through - centre)
    ends = round(middle - sweep / 2, 2), round(middle + sweep / 2, 2)
    return Circle(centre=at(centre), radius=abs(through - centre), arc=ends, dashed=True, added=True)


def says(key: str, count: int, /, **values: Printable) -> list[Say]:
    """The sentences `key.1` to `key.<count>`."""
    return [Say(f"{key}.{number}", **values) for number in range(1, count + 1)]


def drawing(
    ask: Say,
    key: Plane,
    steps: Sequence[Say],
    *statements: str,
    constants: tuple[str, ...] = (),
    by_counting: bool = False,
) -> Problem:
    """The pupil completes the figure. Each step earns a point, the last one if the result is accurate.

    Counting squares leaves no trace of its steps, so there the points go by how much is right.
    """
    credits = [*(Say("rubric.step", step=step) for step in steps[:-1]), Say("rubric.drawing")]
    if by_counting or (key.grid and not key.axes):
        partly = ("begun", "half", "nearly")[: len(steps) - 1]
        credits = [Say(f"drawn.{share}") for share in (*partly, "whole")]
    return Problem(
        instruction=ask,
        answer=Say("see_drawing"),
        check=Drawing(statements=statements, constants=constants),
        steps=[Line(say=step, credit=credit) for step, credit in zip(steps, credits, strict=True)],
        figure=key.blank(),
        answer_figure=key,
    )


def cases(group: str, statement: str, names: Iterable[str]) -> Cases:
    """The answer is the wording `group.name` for the name that makes the statement true in place of `#`."""
    return Cases(cases=tuple(Case(text=f"{group}.{n}", when=statement.replace("#", n)) for n in names))


def others(group: str, names: Iterable[str], mistake: str) -> list[Mistake]:
    return [Mistake(mistake, Say(f"{group}.{name}")) for name in names]


def which_figure(
    draw: Draw, ask: Say, offered: Sequence[tuple[Any, str]], statement: str, steps: Steps
) -> Problem:
    """A wrong figure comes with the mistake of choosing it. `#` stands for a figure’s letter."""
    lettered = dict(zip(ascii_uppercase, draw.shuffled(offered), strict=False))
    right = [Say(f"letters.{letter}") for letter, (_, mistake) in lettered.items() if not mistake]
    return Problem(
        instruction=ask,
        answer=right[0],
        also_right=right[1:],
        check=cases("letters", statement, lettered),
        steps=steps,
        mistakes=[Mistake(why, Say(f"letters.{letter}")) for letter, (_, why) in lettered.items() if why],
        figure=Row(figures=[figure for figure, _ in lettered.values()]),
    )


def claim(
    text: Say, holds: bool, statement: str, steps: Steps, figure: Any = None, constants: tuple[str, ...] = ()
) -> Problem:
    check = Truth(statement=statement, constants=constants)
    return Problem(prompt=text, answer=holds, check=check, steps=steps, figure=figure)
