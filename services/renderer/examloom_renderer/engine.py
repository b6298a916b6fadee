"""WeasyPrint with our fonts and no way to load a file or an address. Only a press imports this."""

import os
import warnings
from functools import cache, lru_cache
from pathlib import Path

from examloom_renderer.fonts import font_files
from examloom_renderer.themes import Look, stylesheet

# Fontconfig reads this while WeasyPrint is imported, and WeasyPrint then warns that there is no system font.
os.environ["FONTCONFIG_FILE"] = str(Path(__file__).with_name("styles") / "fonts.conf")
with warnings.catch_warnings(action="ignore"):
    from weasyprint import CSS, HTML, Document
    from weasyprint.text.ffi import ffi, fontconfig, pangoft2
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher

_FETCHER = URLFetcher(allowed_protocols={"data"})


@cache
def _fonts() -> FontConfiguration:
    # `@font-face` would copy each file to a temporary folder, which a killed process leaves behind.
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


def lay_out(html: str, look: Look, page_rules: str) -> Document:
    page = HTML(string=html, url_fetcher=_FETCHER)
    return page.render(font_config=_fonts(), stylesheets=[_theme(look), _css(page_rules)], pdf_tags=True)


def to_pdf(document: Document) -> bytes:
    return bytes(document.write_pdf(pdf_tags=True))
