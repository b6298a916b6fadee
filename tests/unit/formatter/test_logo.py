"""Logos as schools have them."""

import io

import pytest
from PIL import Image, ImageCms

from examloom_formatter.logo import UnusableLogo, read_logo

RED, BLUE = (200, 30, 30), (30, 30, 200)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1"><title>Käthe</title>{}</svg>'


def flag(width=300):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", (width, width // 3), BLUE)
    image.paste(RED, (0, 0, width // 2, width // 3))
    return image


def saved(image, kind, **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def on_its_side():
    notes = Image.Exif()
    notes[0x0112], notes[0x010F] = 6, "A camera"
    return saved(flag().rotate(90, expand=True), "JPEG", exif=notes)


def with_profile():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return saved(flag(), "PNG", icc_profile=profile)


PICTURES = {
    "large-photo": lambda: saved(flag(4800), "JPEG"),
    "cmyk": lambda: saved(flag().convert("CMYK"), "JPEG"),
    "turned": on_its_side,
    "profile": with_profile,
    "damaged-profile": lambda: saved(flag(), "JPEG", icc_profile=b"none"),
    "webp": lambda: saved(flag(), "WEBP"),
    "gif": lambda: saved(flag(), "GIF"),
    "bmp": lambda: saved(flag(), "BMP"),
    "tiff": lambda: saved(flag().convert("CMYK"), "TIFF"),
}


def opened(data):
    return Image.open(io.BytesIO(read_logo(data).data), formats=("PNG", "JPEG"))


@pytest.mark.parametrize("kind", PICTURES)
def test_a_picture_comes_out_upright_small_and_in_its_colours(kind):
    image = opened(PICTURES[kind]())
    assert image.width == 3 * image.height <= 1200
    assert image.getpixel((5, 5))[:3] == pytest.approx(RED, abs=12)
    assert image.getpixel((image.width - 5, 5))[:3] == pytest.approx(BLUE, abs=12)
    assert not image.getexif()


def test_transparency_and_sixteen_bits_of_grey_survive():
    assert opened(saved(Image.new("RGBA", (9, 9)), "PNG")).getpixel((0, 0))[3] == 0
    assert opened(saved(Image.new("P", (9, 9)), "GIF", transparency=0)).getpixel((0, 0))[3] == 0
    assert opened(saved(Image.new("I;16", (9, 9), 100 * 257), "PNG")).getpixel((0, 0)) == (100, 100, 100)


@pytest.mark.parametrize(
    "data",
    [
        ('<?xml version="1.0" encoding="UTF-16"?>\n' + SVG.format("")).encode("utf-16"),
        ('<?xml version="1.0" encoding="ISO-8859-1"?>\r\n<!-- Editor -->' + SVG.format("")).encode("latin-1"),
        b'<!DOCTYPE svg [<!ENTITY name "K&#228;the">]>' + SVG.format("").replace("Käthe", "&name;").encode(),
    ],
    ids=["utf-16", "latin-1", "entities"],
)
def test_a_drawing_from_an_editor_reads_like_a_clean_one(data):
    assert read_logo(data) == read_logo(SVG.format("").encode())


UNUSABLE = {
    "is empty": lambda: b"",
    "is no PNG": lambda: b"%PDF-1.7",
    "is no PNG, JPEG": lambda: b"<!DOCTYPE html><html><body><svg/></body></html>",
    "incomplete": lambda: saved(flag(), "PNG")[:-100],
    "too large": lambda: saved(Image.new("1", (7000, 7000)), "PNG"),
    "damaged SVG": lambda: SVG.format("<g>").encode(),
    "links to another": lambda: SVG.format('<image href="crest.png"/>').encode(),
}


@pytest.mark.parametrize("cause", UNUSABLE)
def test_an_unusable_file_is_named_with_its_cause(cause):
    with pytest.raises(UnusableLogo, match=cause):
        read_logo(UNUSABLE[cause]())
