"""The test and its key as .docx files."""

import io
import re
from collections.abc import Mapping
from datetime import datetime, time
from html import unescape
from itertools import count

from docx.oxml.ns import nsdecls
from docx.oxml.parser import parse_xml
from docx.shared import Mm
from lxml import etree

from examloom_contracts.draft import Draft
from examloom_document import writing
from examloom_document.blocks import Picture
from examloom_document.markup import ESCAPE
from examloom_document.scanning import scan
from examloom_document.source import split_front_matter
from examloom_document.writing import Review
from examloom_document.writing.front_matter import title_of, wording_of
from examloom_formatter.exports.losses import Losses
from examloom_formatter.exports.raster import Raster, raster_of
from examloom_formatter.exports.word.body import Body
from examloom_formatter.exports.word.runs import TAB, field, paragraph, run
from examloom_formatter.exports.word.styles import blank_document, look_of
from examloom_formatter.logo import Logo

_LOGO = "logo.png"
_LOGO_BOX = (50, 16)
"""Millimetres."""
_LONGEST_PROPERTY = 255


def word_test(draft: Draft, review: Review, logo: Logo | None, lost: Losses) -> bytes:
    picture = _fitted(logo.data, *logo.size) if logo and logo.size else None
    if logo and not picture:
        lost.note("an SVG logo is left out, so give it as PNG")
    markdown = writing.test_markdown(draft, review, _LOGO if picture else None)
    return _document(draft, markdown, {_LOGO: picture} if picture else {}, is_key=False)


def word_key(draft: Draft, review: Review) -> bytes:
    return _document(draft, writing.key_markdown(draft, review), {}, is_key=True)


def _fitted(data: bytes, width: int, height: int) -> Raster:
    scale = min(_LOGO_BOX[0] / width, _LOGO_BOX[1] / height)
    return Raster(_LOGO, data, width * scale, height * scale)


def _parsed(content: str) -> list[etree._Element]:
    return list(parse_xml(f"<w:body {nsdecls('w', 'w14')}>{content}</w:body>"))


def _document(draft: Draft, markdown: str, logos: Mapping[str, Raster], is_key: bool) -> bytes:
    say, look, drawings = wording_of(draft), look_of(draft.brief, is_key), writing.figure_files(draft)
    document, numbers = blank_document(look, draft.brief.locale), count(1)

    def raster_for(block: Picture) -> Raster:
        return logos.get(block.path) or raster_of(drawings[block.path])

    def picture(block: Picture) -> str:
        raster = raster_for(block)
        inline = document.part.new_pic_inline(io.BytesIO(raster.png), Mm(raster.width), Mm(raster.height))
        inline.docPr.set("id", str(next(numbers)))
        inline.docPr.set("descr", unescape(ESCAPE.sub(r"\1", block.alt)))
        drawing = f"<w:r><w:drawing>{etree.tostring(inline, encoding='unicode')}</w:drawing></w:r>"
        return paragraph(drawing, "Figure", '<w:jc w:val="right"/>' * (block.path in logos))

    body = Body(look, say, picture, lambda block: raster_for(block).width, look.width, draft.brief.locale)
    content = body.document(scan(split_front_matter(markdown).body))
    document.element.body[:0] = _parsed(content)

    title = " ".join(title_of(draft).split()) + f" – {say('key')}" * is_key
    version = draft.version_label and f"{say('version')} {draft.version_label}"
    fields = {"{page}": field("PAGE"), "{pages}": field("NUMPAGES")}
    page = "".join(fields.get(piece) or run(piece) for piece in re.split(r"(\{\w+\})", say.phrases["page"]))
    section = document.sections[0]
    top = run(say("teacher_only") * is_key) + TAB + run(version, "<w:b/>")
    section.header._element[:] = _parsed(paragraph(top, "Header"))
    section.footer._element[:] = _parsed(paragraph(run(title) + TAB + page, "Footer"))

    about = document.core_properties
    about.title, about.language = title[:_LONGEST_PROPERTY], draft.brief.locale
    about.author, about.comments = "Examloom", ""
    about.created = about.modified = datetime.combine(draft.created, time())
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()
