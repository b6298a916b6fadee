"""Tables: of data, of squares or lines to write on, and of parts that stand side by side."""

import re
from collections.abc import Sequence

from examloom_document.blocks import AnswerSpace, Table
from examloom_document.markup import MATHS
from examloom_formatter.exports.word.runs import TICK_BOX, length, paragraph, runs
from examloom_formatter.exports.word.styles import Look, twips

_SQUARE = 5
_MM_PER_CHARACTER_AND_POINT = 0.24
_FORMULA_SIZE = 12
"""LibreOffice sets every formula in this size, and cuts off what does not fit its cell."""
_PADDING = 6
_LEAST_COLUMN = 14
_KEEP = "<w:keepNext/>"
"""LibreOffice keeps a table with what follows only if its paragraphs say so, not their style."""


def _table(
    style: str, widths: Sequence[float], rows: Sequence[Sequence[str]], row: str = "", headed: bool = False
) -> str:
    sizes = list(map(twips, widths))
    starts = [f'<w:tc><w:tcPr><w:tcW w:w="{size}" w:type="dxa"/>' for size in sizes]
    middle = '<w:vAlign w:val="center"/>' * (style == "TestTable")
    lines = (
        f"<w:tr><w:trPr><w:cantSplit/>{row}{'<w:tblHeader/>' * (headed and not at)}</w:trPr>"
        + "".join(f"{start}{middle}</w:tcPr>{cell}</w:tc>" for start, cell in zip(starts, cells, strict=True))
        + "</w:tr>"
        for at, cells in enumerate(rows)
    )
    return (
        f'<w:tbl><w:tblPr><w:tblStyle w:val="{style}"/><w:tblW w:w="{sum(sizes)}" w:type="dxa"/>'
        f'<w:tblLayout w:type="fixed"/><w:tblLook w:val="{"0620" if headed else "0600"}"/>'
        "</w:tblPr><w:tblGrid>"
        + "".join(f'<w:gridCol w:w="{size}"/>' for size in sizes)
        + f"</w:tblGrid>{''.join(lines)}</w:tbl>"
        # Word would join two tables that touch.
        + paragraph("", "AfterTable")
    )


def data_table(table: Table, look: Look, width: float) -> str:
    def cell(text: str, side: str, style: str) -> str:
        properties = _KEEP * (not look.is_key) + f'<w:jc w:val="{side}"/>'
        return paragraph(TICK_BOX if text == "☐" else runs(text), style, properties)

    headed = any(table.header)
    styled = [(table.header, "TableHeading")] * headed + [(row, "TableText") for row in table.rows]
    rows = [[cell(*pair, style) for pair in zip(row, table.alignments, strict=True)] for row, style in styled]
    return _table("TestTable", _widths(table, look, width), rows, headed=headed) if rows else ""


def _widths(table: Table, look: Look, width: float) -> list[float]:
    """Narrow columns get what they need, and the wide ones share the rest."""

    def needed(cell: str) -> float:
        size = max(look.size, _FORMULA_SIZE) if MATHS.search(cell) else look.size
        return _PADDING + length(cell) * size * _MM_PER_CHARACTER_AND_POINT

    wanted = [
        max(*map(needed, column), _LEAST_COLUMN) for column in zip(table.header, *table.rows, strict=True)
    ]
    if sum(wanted) > width and max(wanted) < width / 4:
        # No cell of a score table can wrap, so the spare room of the short ones is given up first.
        wanted = [size if size > _LEAST_COLUMN else 0 for size in wanted]
        if 0 in wanted and (rest := (width - sum(wanted)) / wanted.count(0)) > _PADDING:
            return [size or rest for size in wanted]
        return [width / len(wanted)] * len(wanted)
    for done, at in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        wanted[at] = min(wanted[at], width / (len(wanted) - done))
        width -= wanted[at]
    return wanted


def answer_space(space: AnswerSpace, look: Look, width: float) -> str:
    empty = paragraph("", "WritingSpace", _KEEP)
    if space.paper == "squares":
        across, down = int(width // _SQUARE), round(space.lines * look.line_pitch / _SQUARE + 0.4)
        height = f'<w:trHeight w:val="{twips(_SQUARE)}" w:hRule="exact"/>'
        return _table("SquaredPaper", [_SQUARE] * across, [[empty] * across] * down, height)
    height = f'<w:trHeight w:val="{twips(look.line_pitch)}" w:hRule="atLeast"/>'
    return _table("RuledPaper", [width], [[empty]] * space.lines, height)


def _kept(content: str) -> str:
    return re.sub(f"(<w:pStyle [^>]*>)(?!{_KEEP})", rf"\1{_KEEP}", content)


def title_beside_logo(title: str, logo: str, logo_width: float, width: float) -> str:
    return _table("SideBySide", [width - logo_width - _PADDING, logo_width + _PADDING], [[title, logo]])


def side_by_side(cells: Sequence[str], columns: int, width: float) -> str:
    padded = [_kept(cell) for cell in (*cells, *[paragraph("", "AfterTable")] * (-len(cells) % columns))]
    rows = [padded[start : start + columns] for start in range(0, len(padded), columns)]
    return _table("SideBySide", [width / columns] * columns, rows)
