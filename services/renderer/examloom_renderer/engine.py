"""WeasyPrint with our fonts and no way to load a file or an address. Only a press imports this."""

import ctypes.util
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from examloom_document.fonts import font_files
from examloom_renderer.themes import Look, style, stylesheet


@contextmanager
def _without_system_fonts() -> Iterator[None]:
    before = os.environ.get("FONTCONFIG_FILE")
    os.environ["FONTCONFIG_FILE"] = str(Path(__file__).with_name("styles") / "fonts.conf")
    try:
        # WeasyPrint warns that there is none.
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        del os.environ["FONTCONFIG_FILE"]
        os.environ.update({} if before is None else {"FONTCONFIG_FILE": before})


@contextmanager
def _importing() -> Iterator[None]:
    search = ctypes.util.find_library
    if sys.platform == "linux":
        # WeasyPrint tries the Windows names of its libraries first, and each miss would start a compiler.
        ctypes.util.find_library = lambda name: None
    try:
        with _without_system_fonts():
            yield
    finally:
        ctypes.util.find_library = search


with _importing():
    from weasyprint import CSS, HTML, Document
    from weasyprint.text.ffi import ffi, fontconfig, pangoft2
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher

    from examloom_renderer import shortcuts

shortcuts.take()
_FETCHER = URLFetcher(allowed_protocols={"data"})


@cache
def _fonts() -> FontConfiguration:
    # `@font-face` would copy each file to a temporary folder, which a killed process leaves behind.
    with _without_system_fonts():
        fonts = FontConfiguration()
    for path in font_files():
        fontconfig.FcConfigAppFontAddFile(fonts._config, os.fsencode(path))
    pangoft2.pango_fc_font_map_config_changed(ffi.cast("PangoFcFontMap *", fonts.font_map))
    return fonts


@lru_cache(maxsize=64)
def _css(text: str) -> CSS:
    return CSS(string=text, font_config=_fonts(), url_fetcher=_FETCHER)


@cache
def _theme(look: Look) -> CSS:
    return _css(stylesheet(look))


class _Page(HTML):  # type: ignore[misc]  # WeasyPrint has no type information
    """Our HTML is well-formed and plain, so it needs neither a browser's parser nor its styles."""

    wrapper_element: Any

    def __init__(self, html: str) -> None:
        super().__init__(string="", url_fetcher=_FETCHER)
        self.etree_element = ElementTree.fromstring(html.replace("&nbsp;", "\u00a0"))
        self.wrapper_element = self.wrapper_element.from_html_root(self.etree_element)

    def _ua_stylesheets(self, forms: bool = False) -> list[CSS]:
        return [_css(style("elements.css"))]


def lay_out(html: str, look: Look, page_rules: str) -> Document:
    stylesheets = [_theme(look), _css(page_rules)]
    return _Page(html).render(font_config=_fonts(), stylesheets=stylesheets, pdf_tags=True)


def to_pdf(document: Document) -> bytes:
    return bytes(document.write_pdf(pdf_tags=True))
