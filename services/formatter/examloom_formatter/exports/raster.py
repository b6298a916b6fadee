"""Our figures as PNG, which every word processor and platform shows.

They are drawn with paths and plain text alone (see `examloom_document.figures.markup`), so Pillow suffices.
"""

import hashlib
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle, pairwise
from xml.etree import ElementTree

from PIL import Image, ImageDraw, ImageFont

from examloom_contracts.base import Locale
from examloom_contracts.figures import Figure
from examloom_document.figures import svg
from examloom_document.fonts import font_files

_PIXELS_PER_MM = 10
_OVERSAMPLING = 2
"""Pillow does not smooth edges."""
_CURVE_STEPS = 20
_ANCHORS = {"start": "ls", "middle": "ms", "end": "rs"}


@dataclass(frozen=True)
class Raster:
    name: str
    png: bytes
    width: float
    """Millimetres."""
    height: float


def rasterised(figure: Figure, locale: Locale) -> Raster:
    return raster_of(svg(figure, locale).encode())


@lru_cache(maxsize=64)
def raster_of(drawing: bytes) -> Raster:
    root = ElementTree.fromstring(drawing)
    width, height = (float(root.attrib[side].removesuffix("mm")) for side in ("width", "height"))
    left, top, across, _ = map(float, root.attrib["viewBox"].split())
    size = [max(round(side * _PIXELS_PER_MM), 1) * _OVERSAMPLING for side in (width, height)]
    image = Image.new("RGB", (size[0], size[1]), "white")
    painter = _Painter(ImageDraw.Draw(image), complex(left, top), size[0] / across)
    for element in root:
        if element.tag.endswith("}path"):
            painter.path(element.attrib)
        elif element.tag.endswith("}text"):
            painter.text(element.text or "", element.attrib)
    stream = io.BytesIO()
    image.reduce(_OVERSAMPLING).save(stream, "PNG", dpi=(_PIXELS_PER_MM * 25.4,) * 2)
    return Raster(f"{hashlib.sha256(drawing).hexdigest()[:16]}.png", stream.getvalue(), width, height)


@dataclass(frozen=True)
class _Painter:
    draw: ImageDraw.ImageDraw
    origin: complex
    zoom: float

    def _at(self, point: complex) -> tuple[float, float]:
        pixel = (point - self.origin) * self.zoom
        return pixel.real, pixel.imag

    def path(self, attributes: Mapping[str, str]) -> None:
        dashes = [float(length) for length in attributes.get("stroke-dasharray", "").split()]
        for outline in map(_corners, attributes["d"].split("M")[1:]):
            if attributes["fill"] != "none" and len(outline) > 2:
                self.draw.polygon(list(map(self._at, outline)), attributes["fill"])
            if "stroke" not in attributes:
                continue
            colour, width = attributes["stroke"], max(round(float(attributes["stroke-width"]) * self.zoom), 1)
            for stroke in _dashed(outline, dashes) if dashes else [outline]:
                self.draw.line(list(map(self._at, stroke)), colour, width)
            for corner in [] if dashes else outline:
                self.draw.circle(self._at(corner), (width - 1) / 2, colour)

    def text(self, text: str, attributes: Mapping[str, str]) -> None:
        face = "FiraSans-SemiBold" if "font-weight" in attributes else "FiraSans-Regular"
        face = face if all(map(_is_in_fira, text)) else "DejaVuSans"
        self.draw.text(
            self._at(complex(float(attributes["x"]), float(attributes["y"]))),
            " ".join(text.splitlines()),
            attributes.get("fill", "black"),
            _font(face, round(float(attributes["font-size"]) * self.zoom)),
            _ANCHORS[attributes["text-anchor"]],
        )


@lru_cache(maxsize=32)
def _font(face: str, size: int) -> ImageFont.FreeTypeFont:
    path = next(path for path in font_files() if path.stem == face)
    return ImageFont.truetype(path, max(size, 1), layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=512)
def _is_in_fira(character: str) -> bool:
    font = _font("FiraSans-Regular", 24)
    return bytes(font.getmask(character)) != bytes(font.getmask("\U0010ffff"))


def _corners(outline: str) -> list[complex]:
    corners: list[complex] = []
    for command, data in re.findall(r"([LCZ])([^LCZ]*)", f"L{outline}"):
        numbers = [float(number) for number in data.split()]
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "C":
            start, (first, second, end) = corners[-1], points
            times = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
            points = [
                (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end
                for t in times
            ]
        corners += corners[:1] if command == "Z" else points
    return corners


def _dashed(corners: Sequence[complex], dashes: Sequence[float]) -> Iterator[list[complex]]:
    lengths, inked = cycle(dashes), True
    left = next(lengths)
    for start, end in pairwise(corners):
        while (distance := abs(end - start)) > 1e-6:
            step = min(left, distance)
            reached = start + (end - start) * step / distance
            if inked:
                yield [start, reached]
            start, left = reached, left - step
            if left <= 1e-6:
                left, inked = next(lengths), not inked
