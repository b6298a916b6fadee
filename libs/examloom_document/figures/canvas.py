"""A sheet that remembers what is drawn where, so that labels can keep clear of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from examloom_contracts.base import Locale
from examloom_document.figures.captions import SIZE, Caption, maths
from examloom_document.figures.geometry import Box, Stroke, arc, dot, unit

BLACK, WHITE, BLUE = "#000", "#fff", "#0a47a9"
PALE, SHADE, DARK, PALE_BLUE = "#e2e2e2", "#b9b9b9", "#555", "#a9c4ec"


@dataclass(frozen=True)
class Pen:
    width: float = 0.35
    colour: str = BLACK
    dashes: tuple[float, ...] = ()

    def styled(self, *, added: bool = False, dashed: bool = False) -> "Pen":
        """What the pupil adds is blue, and heavier too, because a photocopy loses the colour."""
        pen = replace(self, dashes=(1.3, 1.1)) if dashed else self
        return replace(pen, width=pen.width + 0.3, colour=BLUE) if added else pen


LINE, THIN, HEAVY, NO_PEN = Pen(), Pen(0.22), Pen(0.5), Pen(0)
GRID = Pen(0.15, "#8c8c8c")
DASHED = THIN.styled(dashed=True)


@dataclass(frozen=True)
class Path:
    corners: tuple[complex, ...]
    pen: Pen
    fill: str = "none"
    closed: bool = False


@dataclass(frozen=True)
class Disc:
    centre: complex
    radius: float
    pen: Pen
    fill: str


@dataclass(frozen=True)
class Text:
    caption: Caption
    centre: complex
    align: float = 0
    """-1 keeps the left edge in place whatever the font's widths, 1 the right edge."""
    backed: bool = False
    """On white, which hides a grid."""

    @property
    def box(self) -> Box:
        return Box.around(self.centre, self.caption.width, self.caption.height)


def beside(caption: Caption, point: complex, side: complex, gap: float = 1) -> complex:
    """The centre of a caption whose box keeps `gap` from the point, towards `side`."""
    side = unit(side)
    reach = (caption.width * abs(side.real) + caption.height * abs(side.imag)) / 2
    corner = complex(
        caption.width / 2 * max(-1, min(1, 2.5 * side.real)),
        caption.height / 2 * max(-1, min(1, 2.5 * side.imag)),
    )
    return point + corner + side * (gap + reach - dot(corner, side))


@dataclass
class Canvas:
    locale: Locale
    marks: list[Path | Disc] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    """The lines that no label may touch: all but the grid."""
    extent: list[complex] = field(default_factory=list)
    gridded: bool = False
    true_size: bool = False
    """To be measured, and so never shrunk to fit the page."""

    def label(self, text: str, size: float = SIZE, *, added: bool = False) -> Caption:
        return maths(text, self.locale, size, added=added)

    def line(self, corners: Sequence[complex], pen: Pen = LINE) -> None:
        self._add(Path(tuple(corners), pen))

    def polygon(self, corners: Sequence[complex], pen: Pen = LINE, fill: str = "none") -> None:
        self._add(Path(tuple(corners), pen, fill, closed=True))

    def rectangle(self, corner: complex, size: complex, pen: Pen = LINE, fill: str = "none") -> None:
        self.polygon(Box.spanning([corner, corner + size]).corners, pen, fill)

    def circle(self, centre: complex, radius: float, pen: Pen = LINE, fill: str = "none") -> None:
        self.marks.append(Disc(centre, radius, pen, fill))
        self.extent += Box.around(centre, 2 * radius, 2 * radius).corners
        self.strokes += pairwise(arc(centre, radius, 0, 360))

    def spot(self, centre: complex, radius: float = 0.65, *, added: bool = False) -> None:
        self.circle(centre, radius + 0.2 * added, NO_PEN, BLUE if added else BLACK)

    def cross(self, centre: complex, arm: float = 0.85, pen: Pen = LINE) -> None:
        for slope in (1 + 1j, 1 - 1j):
            self.line([centre - arm * slope, centre + arm * slope], pen)

    def arrowhead(self, tip: complex, direction: complex, pen: Pen = LINE) -> None:
        back = -unit(direction) * (1.4 + 2 * pen.width)
        self.polygon(
            [tip, tip + back * (1 + 0.33j), tip + back * (1 - 0.33j)], Pen(0.1, pen.colour), pen.colour
        )

    def arrow(self, start: complex, tip: complex, pen: Pen = LINE) -> None:
        self.line([start, tip - 1.2 * unit(tip - start)], pen)
        self.arrowhead(tip, tip - start, pen)

    def grid(self, corner: complex, columns: int, rows: int, cell: float, pen: Pen = GRID) -> None:
        for column in range(columns + 1):
            self.line([corner + column * cell, corner + complex(column, rows) * cell], pen)
        for row in range(rows + 1):
            self.line([corner + row * cell * 1j, corner + complex(columns, row) * cell], pen)

    def write(self, caption: Caption, point: complex, side: complex = 0, gap: float = 1) -> Box:
        """Centred on the point, or next to it towards `side`."""
        text = Text(caption, beside(caption, point, side, gap) if side else point, -round(side.real))
        if any(run.text for run in caption.runs):
            self.texts.append(text)
        return text.box

    def paste(self, other: "Canvas", shift: complex) -> None:
        for mark in other.marks:
            if isinstance(mark, Path):
                self._add(replace(mark, corners=tuple(corner + shift for corner in mark.corners)))
            else:
                self.circle(mark.centre + shift, mark.radius, mark.pen, mark.fill)
        self.texts += [replace(text, centre=text.centre + shift) for text in other.texts]
        self.extent += [corner + shift for corner in other.bounds().corners]
        self.true_size |= other.true_size

    def bounds(self) -> Box:
        return Box.spanning([*self.extent, *(c for text in self.texts for c in text.box.corners)] or [0j])

    def _add(self, path: Path) -> None:
        self.marks.append(path)
        self.extent += path.corners
        if path.pen not in (GRID, NO_PEN):
            self.strokes += pairwise(path.corners + path.corners[: path.closed])
