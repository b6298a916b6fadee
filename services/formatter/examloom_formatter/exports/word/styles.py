"""Paper, language and styles. A teacher restyles the whole document by changing these."""

from dataclasses import dataclass

import docx
from docx.document import Document
from docx.oxml.ns import nsdecls, qn
from docx.oxml.parser import parse_xml
from docx.shared import Mm

from examloom_contracts.brief import Brief
from examloom_school.locales import paper_size

_PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
_MARGIN = 18
_SIZES = {"default": 11, "colorful": 12, "minimal": 10, "accessible": 15}
_LAST_YOUNG_LEVEL = 4
_KEPT = frozenset({"DefaultParagraphFont", "TableNormal", "NoList", "ListBullet"})
INDENT = 7
"""Millimetres that a part's letter hangs out."""


def twips(millimetres: float) -> int:
    return round(millimetres * 1440 / 25.4)


@dataclass(frozen=True)
class Look:
    paper: tuple[float, float]
    size: int
    line_pitch: float
    accent: str
    is_key: bool

    @property
    def width(self) -> float:
        return self.paper[0] - 2 * _MARGIN


def look_of(brief: Brief, is_key: bool) -> Look:
    young = brief.classroom.level <= _LAST_YOUNG_LEVEL
    size = 10 if is_key else _SIZES[brief.theme] + 2 * young
    accent = "17609C" if brief.theme == "colorful" else "000000"
    return Look(_PAPERS[paper_size(brief)], size, 0.8 * size, accent, is_key)


def blank_document(look: Look, locale: str) -> Document:
    document = docx.Document()
    section = document.sections[0]
    section.page_width, section.page_height = map(Mm, look.paper)
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Mm(_MARGIN)
    section.header_distance = section.footer_distance = Mm(9)
    styles = document.styles.element
    for element in list(styles):
        if element.tag != qn("w:latentStyles") and element.get(qn("w:styleId")) not in _KEPT:
            styles.remove(element)
    defaults, *own = parse_xml(f"<w:styles {nsdecls('w')}>{_styles(look, locale)}</w:styles>")
    styles.insert(0, defaults)
    styles.extend(own)
    # The template is that of Word 2010, and would open in compatibility mode, with a picture of another page.
    for setting in document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), "15")
    relations = document.part.package.rels
    for name in [name for name, relation in relations.items() if relation.reltype.endswith("thumbnail")]:
        del relations[name]
    return document


def _style(name: str, paragraph: str = "", run: str = "") -> str:
    identifier = name.title().replace(" ", "")
    return (
        f'<w:style w:type="paragraph" w:styleId="{identifier}"><w:name w:val="{name}"/>'
        f'<w:basedOn w:val="Normal"/><w:qFormat/><w:pPr>{paragraph}</w:pPr><w:rPr>{run}</w:rPr></w:style>'
    )


def _borders(sides: str, colour: str, size: int = 4, space: int = 0) -> str:
    line = f'w:val="single" w:sz="{size}" w:space="{space}" w:color="{colour}"'
    return "".join(f"<w:{side} {line}/>" for side in sides.split())


def _table_style(name: str, borders: str, padding: int, more: str = "") -> str:
    margins = "".join(f'<w:{side} w:w="{padding}" w:type="dxa"/>' for side in ("left", "right"))
    return (
        f'<w:style w:type="table" w:customStyle="1" w:styleId="{name.replace(" ", "")}">'
        f'<w:name w:val="{name}"/>'
        f'<w:basedOn w:val="TableNormal"/><w:tblPr><w:tblBorders>{borders}</w:tblBorders>'
        f"<w:tblCellMar>{margins}</w:tblCellMar></w:tblPr>{more}</w:style>"
    )


def _spacing(before: int, after: int) -> str:
    return f'<w:spacing w:before="{20 * before}" w:after="{20 * after}"/>'


def _styles(look: Look, locale: str) -> str:
    def size(points: float) -> str:
        return f'<w:sz w:val="{round(2 * points)}"/>'

    bold = f'<w:b/><w:color w:val="{look.accent}"/>'
    right = f'<w:tabs><w:tab w:val="right" w:pos="{twips(look.width)}"/></w:tabs>'
    # On the sheet every paragraph of a question keeps with the next, so the question stays on one page.
    keep = "" if look.is_key else "<w:keepNext/><w:keepLines/>"
    hanging = f'<w:ind w:left="{twips(INDENT)}" w:hanging="{twips(INDENT)}"/>'
    rule = f"<w:pBdr>{_borders('bottom', look.accent, 6, 1)}</w:pBdr>"
    thin = '<w:spacing w:after="0" w:line="100" w:lineRule="exact"/>'
    grid = "top left bottom right insideH insideV"
    tint = '<w:shd w:val="clear" w:fill="EDEDED"/>'
    shaded = f'<w:tblStylePr w:type="firstRow"><w:tcPr>{tint}</w:tcPr></w:tblStylePr>'
    heading = f'<w:keepNext/>{rule}{right}{_spacing(11, 5)}<w:outlineLvl w:val="0"/>'
    return "".join(
        [
            '<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/>'
            f'{size(look.size)}<w:lang w:val="{locale}"/></w:rPr></w:rPrDefault></w:docDefaults>',
            '<w:style w:type="paragraph" w:default="1" w:styleId="Normal">'
            '<w:name w:val="Normal"/><w:qFormat/>'
            f"<w:pPr><w:widowControl/>{_spacing(0, 3 if look.is_key else 5)}</w:pPr></w:style>",
            _style("Title", "<w:keepNext/>" + _spacing(0, 6), bold + size(look.size + 6)),
            _style("heading 1", heading, bold + size(look.size + 1)),
            _style("header", right, size(9)),
            _style("footer", right, size(9)),
            _style("Facts", run=size(look.size - 1.5)),
            _style("Name Fields", _spacing(14, 8)),
            _style("Notice", f"<w:pBdr>{_borders('left', look.accent, 18, 6)}</w:pBdr>"),
            _style("Question Text", keep),
            _style("Question Part", ("<w:keepNext/>" + _spacing(6, 4)) + hanging),
            _style("Answer Line", keep + _spacing(10, 4)),
            _style("Choice", keep + _spacing(2, 3) + hanging),
            _style("Worked Step", _spacing(0, 2) + f'<w:ind w:left="{twips(INDENT)}"/>'),
            _style("Marking Note", _spacing(0, 2) + hanging, size(look.size - 1)),
            _style("Figure", keep + '<w:jc w:val="center"/>'),
            _style("Table Text", keep + _spacing(*(1, 1) if look.is_key else (3, 3))),
            _style("Table Heading", "<w:keepNext/>" + _spacing(2, 2), "<w:b/>" + size(look.size - 1)),
            _style("Writing Space", keep + _spacing(0, 0), size(9)),
            _style("After Table", keep + thin),
            _style("Question End", thin),
            _table_style("Test Table", _borders(grid, "666666"), 80, shaded),
            _table_style("Squared Paper", _borders(grid, "B0B0B0", 2), 0),
            _table_style("Ruled Paper", _borders("bottom insideH", "8C8C8C"), 0),
            _table_style("Side By Side", "", 0),
        ]
    )
