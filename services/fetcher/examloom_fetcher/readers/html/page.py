"""Parsing a page, and the text of its elements."""

import codecs
import re

import lxml.html
from lxml.html import HtmlElement

from examloom_fetcher.readers.wording import clean, lowered, raised

BLOCKS = frozenset(
    "p div li ul ol dl dt dd table tbody thead tr td th h1 h2 h3 h4 h5 h6 section article main blockquote "  # noqa: SIM905
    "details summary header body form".split()
)
_BOMS = ((codecs.BOM_UTF8, "utf-8-sig"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))
_NEVER_TEXT = "//script|//style|//template|//svg|//noscript|//button|//select|//annotation|//comment()"


def decode(body: bytes) -> str:
    """Valid UTF-8 outranks any declaration, as pages are often saved in another encoding than they name."""
    marked = [name for mark, name in _BOMS if body.startswith(mark)]
    declared = re.findall(r"(?:charset|encoding)=[\"']?([\w-]+)", body[:2000].decode("latin-1"))[:1]
    for name in (*marked, "utf-8", *declared):
        try:
            return body.decode("cp1252" if name.lower() in ("iso-8859-1", "latin1") else name)
        except (UnicodeError, LookupError):
            continue
    return body.decode("cp1252", errors="replace")


def parse(text: str) -> HtmlElement:
    # LehrplanPLUS leaves lists unclosed inside its dialogs, so these must go before the parser sees them.
    pieces = re.split(r"(?i)<dialog\b", text)
    text = pieces[0] + "".join(piece.partition("</dialog>")[2] for piece in pieces[1:])
    parser = lxml.html.HTMLParser(encoding="utf-8")
    root = lxml.html.document_fromstring(b"<!doctype html>" + text.encode(errors="replace") + b"<p>", parser)
    drop(root, _NEVER_TEXT)
    return root


def select(element: HtmlElement, path: str) -> list[HtmlElement]:
    """XPath, with `[.name]` for "has this class"."""
    classes = r"[contains(concat(' ', normalize-space(@class), ' '), ' \1 ')]"
    found: list[HtmlElement] = element.xpath(re.sub(r"\[\.([\w-]+)\]", classes, path))
    return found


def drop(element: HtmlElement, path: str) -> None:
    for found in select(element, path):
        if found.getparent() is not None:
            found.drop_tree()


def text_of(element: HtmlElement, *, lists: bool = True) -> str:
    # GOV.UK writes one half as [Fraction:1/2].
    return clean(re.sub(r"\[Fraction:([^\]]{1,40})\]", r"\1", _spell(element, lists)))


def first_text(element: HtmlElement, path: str) -> str:
    return next(map(text_of, select(element, path)), "")


def _spell(element: HtmlElement, lists: bool) -> str:
    parts = [element.text or ""]
    for child in element:
        if child.tag in ("ul", "ol") and not lists:
            inner = " "
        elif child.tag in ("mfrac", "msup") and len(child) == 2:
            first, second = (_spell(part, lists).strip() for part in child)
            if child.tag == "mfrac":
                inner = "/".join(part if part.isalnum() else f"({part})" for part in (first, second))
            else:
                inner = first + raised(second)
        else:
            inner = _spell(child, lists) if child.tag != "img" else child.get("alt", "")
            inner = {"sup": raised, "sub": lowered}.get(str(child.tag), str)(inner)
            inner = f"√({inner})" if child.tag == "msqrt" else inner
        apart = child.tag in BLOCKS or child.tag in ("br", "small") or element.tag == "h1"
        parts += [f" {inner} " if apart else inner, child.tail or ""]
    return "".join(parts)


def without_markup(text: str) -> str:
    """For the statements of an API, which may hold HTML, and may as well hold "x < 3"."""
    tags = r"</?(?:sup|sub|em|i|b|u|strong|p|br|div|span|ul|ol|li|a|img|math|m[a-z]{1,5})\b[^<>]*>"
    if not re.search(rf"{tags}|&#?\w+;", text):
        return clean(text)
    escaped = re.sub(rf"({tags})|<", lambda found: found[1] or "&lt;", text)
    return text_of(lxml.html.fragment_fromstring(escaped, create_parent="div"))
