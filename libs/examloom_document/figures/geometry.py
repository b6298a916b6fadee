"""Positions on paper, in millimetres. A position is a complex number: across, and down."""

import cmath
import math
from dataclasses import dataclass
from itertools import pairwise

UP, DOWN, LEFT, RIGHT = -1j, 1j, -1 + 0j, 1 + 0j
Stroke = tuple[complex, complex]


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else RIGHT


def heading(degrees: float) -> complex:
    """Anticlockwise from the right, as a reader sees it."""
    return cmath.rect(1, -math.radians(degrees))


def bearing(vector: complex) -> float:
    return -math.degrees(cmath.phase(vector)) % 360


def dot(first: complex, second: complex) -> float:
    return first.real * second.real + first.imag * second.imag


def arc(centre: complex, radius: float, start: float, sweep: float, squash: float = 1) -> list[complex]:
    """Corners that stay within a fiftieth of a millimetre of any curve that fits a page."""
    pieces = max(4, math.ceil(math.radians(abs(sweep)) * math.sqrt(min(radius, 200) / 0.16)))
    turns = (heading(start + sweep * piece / pieces) for piece in range(pieces + 1))
    return [centre + radius * complex(turn.real, turn.imag * squash) for turn in turns]


def distance(point: complex, stroke: Stroke) -> float:
    start, end = stroke
    along = dot(point - start, end - start) / (abs(end - start) ** 2 or 1)
    return abs(point - start - min(1, max(0, along)) * (end - start))


def encloses(corners: list[complex], point: complex) -> bool:
    crossings = sum(
        (a.imag > point.imag) != (b.imag > point.imag)
        and point.real < a.real + (point.imag - a.imag) * (b.real - a.real) / (b.imag - a.imag)
        for a, b in pairwise([*corners, corners[0]])
    )
    return crossings % 2 == 1


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: complex, width: float, height: float) -> "Box":
        x, y = centre.real, centre.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def spanning(cls, points: list[complex]) -> "Box":
        xs, ys = [point.real for point in points], [point.imag for point in points]
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    @property
    def corners(self) -> list[complex]:
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        return [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def nearest(self, point: complex) -> complex:
        return complex(
            min(self.right, max(self.left, point.real)), min(self.bottom, max(self.top, point.imag))
        )

    def clip(self, start: complex, end: complex) -> Stroke | None:
        """The part of a stroke that lies inside."""
        way, enters, leaves = end - start, 0.0, 1.0
        for speed, low, high in (
            (way.real, self.left - start.real, self.right - start.real),
            (way.imag, self.top - start.imag, self.bottom - start.imag),
        ):
            if speed:
                first, last = (low / speed, high / speed) if speed > 0 else (high / speed, low / speed)
                enters, leaves = max(enters, first), min(leaves, last)
            if enters > leaves or (not speed and (low > 0 or high < 0)):
                return None
        return start + enters * way, start + leaves * way
