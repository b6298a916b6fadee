"""Markdown within a paragraph as HTML. Nothing a user types becomes a tag, a link or a file to load."""

import re
from functools import cache, lru_cache
from html import escape, unescape
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from examloom_document.markup import GAP, MATHS, latex_of
from examloom_notation.typeset import html as maths
from examloom_notation.typeset.extent import Extent, extent, text_width
from examloom_notation.typeset.reading import read

TICK = '<span class="tick"></span>'
GAP_EM = 0.48
"""The width of one typed underscore."""
_LONGEST_GAP = 110
_COMMANDS = {"underline": "u", "uline": "u", "textbf": "strong", "textit": "em", "emph": "em"}
_MARKS = re.compile(
    rf"{MATHS.pattern}"
    r"|`(?P<code>[^`\n]+)`"
    rf"|\\(?P<command>{'|'.join(_COMMANDS)})\{{(?P<argument>(?:[^{{}}]|\{{[^{{}}]*\}}){{0,1000}})\}}"
    r"|<(?P<tag>u|sub|sup)>(?P<tagged>[^<]{0,1000})</(?P=tag)>"
    r"|~~(?P<struck>[^~\n]{1,1000})~~"
    rf"|(?P<gap>{GAP.pattern}|\\hrulefill|\\dotfill|\\rule\{{[\w.]+\}}\{{[\w.]+\}})"
    r"|(?P<newline><br ?/?>|\\?\n)"
    r"|\\(?P<escaped>[!-/:-@\[-`{-~])"
    r"|(?P<comment><!--.{0,2000}?-->)"
    r"|(?P<entity>&#?\w{2,8};)"
    r"|(?P<brackets>\( {1,6}\))"
    r"|(?P<unit>(?<=\d\s)[A-Za-z]{1,3}/[A-Za-z]{1,3}[²³]?(?!\w))"
    r"|(?P<tick>☐|\[ \])"
    # As in 2*3*4, a * b, 2**3 and Schüler*innen.
    r"|(?P<literal>(?<=[\w)])\*(?=[\w(])|(?<=\d)\*\*(?=\d)|(?<!\S)[*_]+(?!\S)|[<>&\\])"
)
_MOST_MARKS = 400
_HELD = re.compile("\ue000(\\d+)\ue001")
_BLOCKS = (
    "empty",
    "indent",
    "code",
    "hashheader",
    "setextheader",
    "hr",
    "olist",
    "ulist",
    "quote",
    "reference",
)
_PATTERNS = (
    *("backtick", "escape", "reference", "image_link", "image_reference", "short_reference"),
    *("short_image_ref", "autolink", "automail", "linebreak", "html", "entity"),
)


class _LinksAsText(Treeprocessor):
    """Paper cannot be clicked, so a link prints its address."""

    def run(self, root: Element) -> None:
        for link in root.iter("a"):
            address = link.get("href", "")
            link.tag, link.attrib = "span", {}
            if address and address != link.text and not address.startswith("#"):
                link.tail = f" ({address}){link.tail or ''}"


@cache
def _emphasis() -> Markdown:
    converter = Markdown(output_format="xhtml")
    converter.preprocessors.deregister("html_block")
    for name in _BLOCKS:
        converter.parser.blockprocessors.deregister(name)
    for name in _PATTERNS:
        converter.inlinePatterns.deregister(name, strict=False)
    converter.treeprocessors.register(_LinksAsText(converter), "links_as_text", 15)
    return converter


@lru_cache(maxsize=1024)
def inline(text: str, one_line: bool = False) -> str:
    """On `one_line`, a formula needs no element to hold it together, and every element costs time."""
    held: list[str] = []

    def hold(mark: re.Match[str]) -> str:
        loose = one_line and mark.lastgroup in MATHS.groupindex
        held.append(maths.fragment(read(latex_of(mark))) if loose else _mark(mark))
        return f"\ue000{len(held) - 1}\ue001"

    plain = _MARKS.sub(hold, re.sub("[\ue000\ue001]", "", text)).strip()
    if 1 < len(re.findall(r"[*_\[\]]", plain)) <= _MOST_MARKS:
        plain = _emphasis().convert(plain).removeprefix("<p>").removesuffix("</p>")
    return _HELD.sub(lambda found: held[int(found[1])], plain)


def _gap(mark: re.Match[str]) -> str:
    return f'<span class="gap" style="width:{_gap_width(mark):.1f}em"></span>'


def _gap_width(mark: re.Match[str]) -> float:
    return max(min(mark[0].count("_") or 20, _LONGEST_GAP), 4) * GAP_EM


def _mark(mark: re.Match[str]) -> str:
    match mark.lastgroup:
        case "code":
            return f"<code>{escape(mark['code'])}</code>"
        case "argument":
            if re.fullmatch(r"(?:\\(?:hspace\*?|h?phantom)\{.*\}|\\q?quad|\\ |[\s~])*", mark["argument"]):
                return _gap(mark)
            return f"<{_COMMANDS[mark['command']]}>{inline(mark['argument'])}</{_COMMANDS[mark['command']]}>"
        case "tagged":
            return f"<{mark['tag']}>{inline(mark['tagged'])}</{mark['tag']}>"
        case "struck":
            return f"<s>{inline(mark['struck'])}</s>"
        case "gap":
            return _gap(mark)
        case "newline":
            return "<br/>"
        case "escaped":
            return escape(mark["escaped"])
        case "comment":
            return ""
        case "entity":
            return escape(unescape(mark[0]))
        case "brackets":
            return f"({'&nbsp;' * 7})"
        case "unit":
            return f'<span class="unbroken">{mark[0]}</span>'
        case "tick":
            return TICK
        case "literal":
            return escape(mark[0])
    return maths.html(latex_of(mark))


def as_text(text: str) -> str:
    """What the Markdown prints, without its styles."""
    return " ".join(unescape(re.sub(r"<[^>]*>", "", inline(text).replace("<br/>", " "))).split())


@lru_cache(maxsize=1024)
def size(text: str) -> Extent:
    """The room that the text takes on one line, in em."""
    extents = [Extent(text_width(_MARKS.sub("", text).replace("**", "")))]
    for mark in _MARKS.finditer(text):
        if mark.lastgroup in MATHS.groupindex:
            extents.append(extent(read(latex_of(mark))))
        elif mark.lastgroup == "gap":
            extents.append(Extent(_gap_width(mark), 1.25, 0.24))
        else:
            extents.append(Extent(text_width(mark[mark.lastgroup or 0])))
    return Extent(sum(e.width for e in extents), max(e.above for e in extents), max(e.below for e in extents))
