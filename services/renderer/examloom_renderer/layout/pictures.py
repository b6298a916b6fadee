"""A document's own pictures, from the bytes that came with it. No other file and no address is loaded."""

import base64
import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape

from examloom_document.blocks import Picture
from examloom_renderer.layout.inline import as_text

MAX_PIXELS = 40_000_000
_MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72, "px": 25.4 / 96, "": 25.4 / 96}


@dataclass(frozen=True)
class Image:
    address: str
    width: float
    height: float
    """Both in mm."""


class Pictures:
    def __init__(self, assets: Mapping[str, bytes]) -> None:
        self._assets = assets
        self._images: dict[str, Image | None] = {}

    def image(self, picture: Picture) -> Image | None:
        if picture.path not in self._images:
            data = self._assets.get(picture.path)
            self._images[picture.path] = (_drawing(data) or _photo(data)) if data else None
        return self._images[picture.path]

    def html(self, picture: Picture, width: float, height: float) -> str:
        """At its true size, unless that is larger than the given mm."""
        image, alt = self.image(picture), escape((as_text(picture.alt) or picture.path)[:2000])
        if image is None:
            return f'<p class="missing">{alt}</p>'
        scale = min(1, width / image.width, height / image.height)
        style = f"width:{image.width * scale:.2f}mm;height:{image.height * scale:.2f}mm"
        return f'<img src="{image.address}" alt="{alt}" style="{style}"/>'

    def warnings(self) -> list[str]:
        return [
            f"The picture '{path[:80]}' is not printed: it is no SVG, PNG or JPEG file of at most "
            f"{MAX_PIXELS // 10**6} megapixels."
            if path in self._assets
            else f"The picture '{path[:80]}' is not printed. Only files in the test's own folder, "
            "or in a folder below it, are loaded."
            for path, image in self._images.items()
            if image is None
        ]


def _address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def _drawing(data: bytes) -> Image | None:
    root = re.search(rb"<svg\b[^>]*>", data[:20_000])
    if not root or not data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        return None
    attributes = dict(re.findall(r"([\w-]+)\s*=\s*[\"']([^\"']*)", root[0].decode("latin-1")))
    width, height = (_length(attributes.get(side, "")) for side in ("width", "height"))
    box = re.split(r"[\s,]+", attributes.get("viewBox", "").strip())[2:]
    if not (width and height) and len(box) == 2 and all(map(_length, box)):
        ratio = _length(box[1]) / _length(box[0])
        width = width or height / ratio or _length(box[0])
        height = width * ratio
    return Image(_address("image/svg+xml", data), width or 80, height or 40)


def _length(text: str) -> float:
    found = re.fullmatch(r"\s*(\d{1,6}(?:\.\d+)?)\s*(mm|cm|in|pt|px|)\s*", text)
    return float(found[1]) * _MM_PER_UNIT[found[2]] if found else 0


def _photo(data: bytes) -> Image | None:
    from PIL import Image as Pillow

    try:
        with Pillow.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP")) as photo:
            if photo.width * photo.height > MAX_PIXELS:
                return None
            photo.load()
            scale = 25.4 / max(float(photo.info.get("dpi", (96,))[0]), 96)
            # Cameras store an upright photo on its side and note the turn.
            turned = photo.getexif().get(0x0112, 1) > 4
            width, height = photo.size[::-1] if turned else photo.size
            return Image(_address(photo.get_format_mimetype() or "", data), width * scale, height * scale)
    except (OSError, ValueError, SyntaxError, Pillow.DecompressionBombError):
        return None
