"""The school's logo, recognised by its content rather than its name, and made fit to print."""

import io
import re
from contextlib import suppress
from dataclasses import dataclass
from xml.etree import ElementTree

from PIL import Image, ImageOps, UnidentifiedImageError

from examloom_document.source import text_of

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_BOX = (1200, 400)
"""Pixels: over 600 dpi in the header."""
_MOST_PIXELS = 40_000_000
_LARGEST_SVG = 2_000_000
_SVG = "{http://www.w3.org/2000/svg}"
_TOO_LARGE = "is too large. Save a smaller copy as PNG, about 1,000 pixels wide."


class UnusableLogo(Exception):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The sheet has no logo, as its file {cause}")


@dataclass(frozen=True)
class Logo:
    data: bytes
    extension: str
    size: tuple[int, int] | None = None
    """In pixels; None for a drawing."""


def read_logo(data: bytes) -> Logo:
    if not data:
        raise UnusableLogo("is empty. Save the picture again.")
    try:
        # Loading alone would not do: where WeasyPrint is imported, Pillow accepts a file that is cut short.
        Image.open(io.BytesIO(data), formats=_FORMATS).verify()
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            return _picture(image)
    except UnidentifiedImageError:
        return _drawing(data)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise UnusableLogo(_TOO_LARGE) from None
    except (OSError, ValueError, SyntaxError):
        raise UnusableLogo("is damaged or incomplete. Save the picture again, as PNG or JPEG.") from None


def _picture(image: Image.Image) -> Logo:
    """Upright, in sRGB, small, and without the camera's notes, which may say where it was taken."""
    is_photo = image.format in ("JPEG", "MPO")
    # A JPEG can be decoded at a fraction of its size.
    image.draft(None, (max(_BOX),) * 2)
    if image.width * image.height > _MOST_PIXELS:
        raise UnusableLogo(_TOO_LARGE)
    image = _in_srgb(ImageOps.exif_transpose(image))
    image.thumbnail(_BOX)
    image.info.clear()
    stream = io.BytesIO()
    image.save(stream, "JPEG" if is_photo else "PNG", quality=92)
    return Logo(stream.getvalue(), "jpg" if is_photo else "png", image.size)


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Converting 16 bits of grey would clip them to white.
        image = image.convert("I").point(lambda grey: grey / 257)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile := image.info.get("icc_profile"):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):
            screen = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), screen, outputMode=mode) or image
    return image.convert(mode)


def _drawing(data: bytes) -> Logo:
    text = text_of(data[: _LARGEST_SVG + 2]) or ""
    if not re.match(r"\s*(?:<[?!].*?)?<(?:svg:)?svg\b", text[:20_000], re.S) or "<html" in text[:2000]:
        raise UnusableLogo("is no PNG, JPEG, GIF, WebP, BMP, TIFF or SVG picture. Export it as PNG.")
    if len(data) > _LARGEST_SVG:
        raise UnusableLogo(_TOO_LARGE)
    try:
        root = ElementTree.fromstring(text.strip())
    except ElementTree.ParseError:
        raise UnusableLogo("is a damaged SVG drawing. Export it again, as SVG or PNG.") from None
    links = (
        link
        for image in root.iter(f"{_SVG}image")
        for name, link in image.attrib.items()
        if name.endswith("href")
    )
    if not all(link.startswith("data:") for link in links):
        raise UnusableLogo("links to another picture, which is not loaded. Embed that, or export it as PNG.")
    ElementTree.register_namespace("", _SVG.strip("{}"))
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    # Written anew, it is UTF-8 and has none of the entities that some editors declare.
    return Logo(ElementTree.tostring(root, encoding="utf-8"), "svg")
