"""A line of our own Markdown as Word runs and equations."""

import re
from html import escape
from itertools import groupby

from examloom_document.markup import MATHS, latex_of
from examloom_formatter.exports.maths.omml import omml
from examloom_notation.typeset.plain import plain
from examloom_notation.typeset.reading import read
from examloom_notation.typeset.tree import Blank, Number

TAB = "<w:r><w:tab/></w:r>"
TICK_BOX = (
    '<w:sdt><w:sdtPr><w14:checkbox><w14:checked w14:val="0"/>'
    '<w14:checkedState w14:val="2612" w14:font="MS Gothic"/>'
    '<w14:uncheckedState w14:val="2610" w14:font="MS Gothic"/></w14:checkbox></w:sdtPr><w:sdtContent>'
    '<w:r><w:rPr><w:rFonts w:ascii="MS Gothic" w:eastAsia="MS Gothic" w:hAnsi="MS Gothic"/></w:rPr>'
    "<w:t>☐</w:t></w:r></w:sdtContent></w:sdt>"
)
_BOXED = '<w:sz w:val="36"/><w:bdr w:val="single" w:sz="6" w:space="0" w:color="auto"/>'
_ENTITIES = {"&emsp;": "\u2003", "&rarr;": "→", "&#40;": "("}
_MARK = re.compile(
    rf"\\(?P<escaped>[!-'*-/:-@\[-`{{-~]|\))|{MATHS.pattern}|(?P<mark>\*\*?|<br>|\n|{'|'.join(_ENTITIES)})"
)


def run(text: str, properties: str = "") -> str:
    formatting = properties and f"<w:rPr>{properties}</w:rPr>"
    return text and f'<w:r>{formatting}<w:t xml:space="preserve">{escape(text, quote=False)}</w:t></w:r>'


def field(code: str) -> str:
    return f'<w:fldSimple w:instr="{code}">{run("1")}</w:fldSimple>'


def paragraph(content: str, style: str, properties: str = "") -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{content}</w:p>'


def runs(markdown: str) -> str:
    pieces: list[str] = []
    words, position, bold, italic = "", 0, False, False
    for found in _MARK.finditer(markdown):
        words += markdown[position : found.start()]
        position, mark = found.end(), found["mark"]
        if found["escaped"] or mark in _ENTITIES:
            words += found["escaped"] or _ENTITIES[mark]
            continue
        pieces.append(run(words, "<w:b/>" * bold + "<w:i/>" * italic))
        words, bold, italic = "", bold != (mark == "**"), italic != (mark == "*")
        if mark is None:
            pieces.append(_formula(latex_of(found), bold))
        elif "*" not in mark:
            pieces.append("<w:r><w:br/></w:r>")
    return "".join(pieces) + run(words + markdown[position:], "<w:b/>" * bold + "<w:i/>" * italic)


def _formula(latex: str, bold: bool) -> str:
    """A box to write in stands between equations, because inside one it is only as large as a letter."""
    pieces = []
    for is_box, nodes in groupby(read(latex), lambda node: node == Blank()):
        row = tuple(nodes)
        if is_box:
            pieces += [run(" "), run("\u00a0" * 5, _BOXED), run(" ")] * len(row)
        elif len(row) == 1 and isinstance(row[0], Number):
            pieces.append(run(row[0].text, "<w:b/>" * bold))
        else:
            # Word centres an equation that is alone in its paragraph.
            pieces.append(omml(row) + run("\u200b"))
    return "".join(pieces)


def length(markdown: str) -> int:
    """Roughly, in characters, of the longest line."""

    def shown(maths: re.Match[str]) -> str:
        row = read(latex_of(maths))
        return plain(row) + "   " * sum(isinstance(node, Blank) for node in row)

    return max(map(len, re.split("<br>|\n", MATHS.sub(shown, markdown).replace("**", ""))))
