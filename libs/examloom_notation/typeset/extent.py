"""How much room a formula takes, in em of the surrounding text."""

from typing import NamedTuple

from examloom_notation.typeset.plain import spaced
from examloom_notation.typeset.tree import (
    Blank,
    Fenced,
    Fraction,
    Grid,
    Marked,
    Node,
    Root,
    Row,
    Scripts,
    Space,
    Symbol,
)

AXIS = 0.33
"""The height of the minus sign, on which fraction bars lie."""
FRACTION_SIZE = 0.92
SCRIPT_SIZE = 0.72


class Extent(NamedTuple):
    width: float
    """An estimate that errs on the wide side."""
    above: float = 0.91
    below: float = 0.24

    @property
    def height(self) -> float:
        return self.above + self.below


def text_width(text: str) -> float:
    narrow = sum(map(text.count, " .,:;!|()[]·'iljtfrI"))
    wide = sum(map(text.count, "mwMW%→⇒⇔"))
    return 0.57 * len(text) - 0.25 * narrow + 0.3 * wide


def extent(row: Row) -> Extent:
    extents = [Extent(0), *map(_extent, row)]
    return Extent(sum(e.width for e in extents), max(e.above for e in extents), max(e.below for e in extents))


def _extent(node: Node) -> Extent:
    match node:
        case Symbol():
            return Extent(text_width(spaced(node)))
        case Space():
            return Extent(node.em)
        case Blank():
            return Extent(2.2 if node.boxed and not node.wide else 4.2, 1.15, 0.45)
        case Fraction():
            top, bottom = extent(node.numerator), extent(node.denominator)
            return Extent(
                max(top.width, bottom.width) * FRACTION_SIZE + 0.5,
                top.height * FRACTION_SIZE + AXIS,
                bottom.height * FRACTION_SIZE - AXIS,
            )
        case Root():
            inner = extent(node.radicand)
            return Extent(inner.width + 1, inner.above + 0.1, inner.below)
        case Scripts():
            base = extent(node.base)
            scripts = max(extent(node.above).width, extent(node.below).width)
            return base._replace(width=base.width + scripts * SCRIPT_SIZE)
        case Fenced() | Marked():
            inner = extent(node.body)
            return inner._replace(width=inner.width + 0.7)
        case Grid():
            rows = [[extent(cell) for cell in cells] for cells in node.rows]
            height = sum(max(cell.height for cell in cells) + 0.16 for cells in rows)
            width = sum(max(cell.width for cell in column) + 0.3 for column in zip(*rows, strict=True))
            return Extent(width, height / 2 + AXIS, height / 2 - AXIS)
    return Extent(text_width(node.text))
