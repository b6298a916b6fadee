"""A PDF's text as lines with their place and type. A table's cells give separate lines."""

import ctypes
import math
import re
from dataclasses import dataclass, replace
from itertools import groupby, islice

import pypdfium2
import pypdfium2.raw as pdfium

from examloom_fetcher.readers.markers import is_marker, split_marker
from examloom_fetcher.readers.wording import clean, lowered, raised

_BOLD = re.compile(rb"bold|black|heavy|demi|-bd", re.I)
# Fonts of the Symbol kind put their signs in the private use area.
_SYMBOLS = dict(
    zip(
        ""
        ""
        ""
        ""
        ""
        ""
        ""
        ""
        ""
        "\uf02b\uf02d\uf03c\uf03d\uf03e\uf061\uf062\uf067\uf070\uf0a3\uf0b3\uf0b4\uf0b8\uf0b9\uf0b0\uf0b1\uf0d7\uf0ae",
        "+−<=>αβγπ≤≥×÷≠°±·→",
        strict=True,
    )
)


@dataclass(frozen=True)
class Line:
    text: str
    page: int
    left: float
    right: float
    top: float
    """Of the baseline, in points from the top of the page as it is read."""
    size: float
    bold: bool = False
    height: float = 0.5
    """`top` as a share of the page."""


@dataclass(slots=True)
class _Glyph:
    char: str
    index: int
    left: float
    right: float
    top: float
    size: float
    spaced: bool


def page_lines(page: pypdfium2.PdfPage, number: int) -> list[Line]:
    text_page = page.get_textpage()
    width, height = page.get_size()
    runs: list[list[_Glyph]] = []
    base = None
    for glyph in _with_fractions(_glyphs(text_page.raw, page)):
        if base is None or _starts_line(runs[-1], base, glyph):
            runs.append([])
            base = glyph
        elif glyph.size > base.size * 1.1 or len(runs[-1]) == 1:
            base = glyph
        runs[-1].append(glyph)
    lines = [_line(text_page.raw, run, number, height) for run in runs]
    text_page.close()
    lines = [line for line in lines if line.text and -5 < line.left < width]
    return _with_markers_attached(lines, _drawn_bullets(page, number))


def _drawn_bullets(page: pypdfium2.PdfPage, number: int) -> list[Line]:
    """Browsers print a bullet as a small shape, not as a character."""
    if page.get_rotation():
        return []
    x0, _, _, y1 = page.get_bbox()
    bullets = []
    for shape in islice(page.get_objects((pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE), 1), 3000):
        left, bottom, right, top = shape.get_bounds()
        if 2 <= right - left <= 8 and abs((right - left) - (top - bottom)) < 0.6:
            bullets.append(Line("•", number, left - x0, right - x0, y1 - bottom + 1, 0))
    return bullets


def _with_markers_attached(lines: list[Line], drawn: list[Line]) -> list[Line]:
    """Some programs write a page's bullets and numbers apart from the items that they open."""
    result: list[Line | None] = list(lines)
    loose = [(at, line) for at, line in enumerate(lines) if (one := split_marker(line.text)) and not one.rest]
    for own, marker in [*loose, *((None, bullet) for bullet in drawn)][:300]:
        level = [
            (line.left - marker.right, at)
            for at, line in enumerate(result)
            if line and at != own and abs(line.top - marker.top) < 0.4 * line.size
        ]
        gap, at = min(((gap, at) for gap, at in level if gap > -1), default=(0, None))
        item = result[at] if at is not None else None
        if item and item.bold and own is None:
            continue  # An icon beside a heading.
        inside = any(
            line and line.left < marker.left < line.right + line.size for _, i in level if (line := result[i])
        )
        if at is not None and item and gap < 2.5 * item.size and not inside and not split_marker(item.text):
            result[at] = replace(item, text=f"{marker.text} {item.text}", left=marker.left)
            if own is not None:
                result[own] = None
    return [line for line in result if line]


def _glyphs(text: object, page: pypdfium2.PdfPage) -> list[_Glyph]:
    turn = math.radians(page.get_rotation())
    cos, sin = round(math.cos(turn)), round(math.sin(turn))
    x0, y0, x1, y1 = page.get_bbox()
    left_edge = min(x0 * cos + y0 * sin, x1 * cos + y1 * sin)
    top_edge = min(x0 * sin - y0 * cos, x1 * sin - y1 * cos)
    box, matrix, x, y = pdfium.FS_RECTF(), pdfium.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    glyphs, spaced = [], False
    for index in range(pdfium.FPDFText_CountChars(text)):
        char = chr(min(pdfium.FPDFText_GetUnicode(text, index), 0x10FFFF))
        if char.isspace() or char in "\u200b\ufeff":
            # PDFium also breaks the line before an exponent; only a real space or a gap counts.
            spaced = spaced or char not in "\r\n\u200b\ufeff"
            continue
        pdfium.FPDFText_GetMatrix(text, index, matrix)
        if matrix.a * cos + matrix.b * sin <= abs(matrix.a * sin - matrix.b * cos):
            continue  # Upright labels and watermarks are no part of a sentence.
        pdfium.FPDFText_GetLooseCharBox(text, index, box)
        pdfium.FPDFText_GetCharOrigin(text, index, x, y)
        right = max(box.left * cos + box.bottom * sin, box.right * cos + box.top * sin)
        glyphs.append(
            _Glyph(
                char="-" if char in "\x02\ufffe" else _SYMBOLS.get(char, char),
                index=index,
                left=x.value * cos + y.value * sin - left_edge,
                right=right - left_edge,
                top=x.value * sin - y.value * cos - top_edge,
                size=abs(pdfium.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d) or 10,
                spaced=spaced,
            )
        )
        spaced = False
    return glyphs


def _with_fractions(glyphs: list[_Glyph]) -> list[_Glyph]:
    """Two short pieces stacked around the baseline of their neighbour are set on it as a/b."""
    pieces = [list(group) for _, group in groupby(glyphs, lambda glyph: round(glyph.top))]
    for at in range(len(pieces) - 1):
        if not (0 < len(pieces[at]) <= 5 and len(pieces[at + 1]) <= 5):
            continue
        upper, lower = sorted(pieces[at : at + 2], key=lambda piece: piece[0].top)
        offset = (upper[0].left + upper[-1].right - lower[0].left - lower[-1].right) / 2
        if abs(offset) > 0.3 * upper[0].size or lower[0].top - upper[0].top > 2.2 * upper[0].size:
            continue
        beside = [piece[end] for piece, end in _neighbours(pieces, at) if piece]
        base = next((glyph for glyph in beside if upper[0].top < glyph.top < lower[0].top), None)
        if base and all(glyph.char.isalnum() for glyph in upper + lower):
            char = f"{_spell(upper)}/{_spell(lower)}"
            left, right = min(upper[0].left, lower[0].left), max(upper[-1].right, lower[-1].right)
            pieces[at], pieces[at + 1] = (
                [_Glyph(char, base.index, left, right, base.top, base.size, True)],
                [],
            )
    return [glyph for piece in pieces for glyph in piece]


def _neighbours(pieces: list[list[_Glyph]], at: int) -> list[tuple[list[_Glyph], int]]:
    return [(piece, -1) for piece in pieces[max(at - 1, 0) : at]] + [(p, 0) for p in pieces[at + 2 : at + 3]]


def _starts_line(run: list[_Glyph], base: _Glyph, glyph: _Glyph) -> bool:
    size, gap = max(base.size, glyph.size), glyph.left - run[-1].right
    if abs(glyph.top - base.top) > 0.7 * size or gap < -2 * size:
        return True
    if len(run) == 1 and run[0].char.isupper() and gap > 0.55 * size:
        return True  # The label of a table's row.
    return gap > 1.4 * size and not (len(run) < 30 and gap < 9 * size and is_marker(_spell(run)))


def _spell(run: list[_Glyph], before: _Glyph | None = None) -> str:
    parts = []
    for glyph in run:
        if before and (glyph.spaced or glyph.left - before.right > 0.25 * glyph.size):
            parts.append(" ")
        parts.append(glyph.char)
        before = glyph
    return "".join(parts)


def _line(text: object, run: list[_Glyph], page: int, page_height: float) -> Line:
    first = run[0]
    if first.char < " " or "\x7f" <= first.char <= "\x9f" or "\ue000" <= first.char <= "\uf8ff":
        first.char = "• "
    letters = [glyph for glyph in run if glyph.char.isalpha()] or run
    base = sorted(letters, key=lambda glyph: glyph.size)[len(letters) // 2]

    def shift(glyph: _Glyph) -> int:
        offset = base.top - glyph.top
        if glyph is first or glyph.size > 0.85 * base.size or abs(offset) < 0.08 * base.size:
            return 0
        return 1 if offset > 0 else -1

    spelled, before = "", None
    for direction, group in groupby(run, shift):
        glyphs = list(group)
        part = _spell(glyphs, before)
        if direction:
            spelled += " " * part.startswith(" ") + (raised(part) if direction > 0 else lowered(part))
        else:
            spelled += part
        before = glyphs[-1]
    bold = all(_is_bold(text, letters[i].index) for i in (0, len(letters) // 2, -1))
    size = round(base.size, 1)
    return Line(clean(spelled), page, first.left, run[-1].right, base.top, size, bold, base.top / page_height)


def _is_bold(text: object, index: int) -> bool:
    name = ctypes.create_string_buffer(128)
    pdfium.FPDFText_GetFontInfo(text, index, name, len(name), ctypes.c_int())
    return bool(_BOLD.search(name.value))
