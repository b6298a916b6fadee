"""A Markdown file as editors save it: its encoding, its line ends and its front matter."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from typing import Any

import yaml

from examloom_contracts.errors import Refusal

MAX_BYTES = 1_000_000
MAX_FRONT_MATTER = 60_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = {b"%PDF": "a PDF", b"PK\x03\x04": "a Word or ZIP file", b"{\\rtf": "an RTF file"}
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.S | re.M)
_FIELD = re.compile(r"^([\w-]+)[ \t]*:[ \t]*(.*)$", re.M)
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\u200b\u2060\u202a-\u202e]")


@dataclass(frozen=True)
class Source:
    front_matter: dict[str, Any]
    body: str
    first_line: int
    """The line of the file on which the body starts, from 1."""


def decode(data: bytes, name: str = "The file") -> str:
    if len(data) > MAX_BYTES:
        raise Refusal("file_too_large", f"{name} is larger than 1 MB. Split it into several tests.")
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise Refusal("not_markdown", f"{name} is {kind}. Give the test's Markdown file (.md).")
    if (text := text_of(data)) is None:
        raise Refusal("not_markdown", f"{name} is not a text file. Give the test's Markdown file (.md).")
    return text


def text_of(data: bytes) -> str | None:
    """In any usual encoding, with plain line ends. None if the file is no text."""
    text = _decoded(data)
    if data.startswith(tuple(_OTHER_FORMATS)) or "\0" in text.rstrip("\0"):
        return None
    text = re.sub("\r*\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def unpasted(text: str) -> str:
    """YAML or JSON without what a chat, a web page or an editor adds: fences, `//` comments, odd spaces."""
    text = re.sub(r"(?m)^(?:```\w* *|//.*)$", "", text.replace("\u00a0", " "))
    return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(2), text)


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) * 0.7:
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        pass
    # The old Macintosh encoding keeps its accented letters where Windows has rare punctuation.
    mac = sum(map(data.count, b"\x81\x87\x88\x8a\x8b\x8d\x8e\x90\x9a\x9b\x9f"))
    windows = sum(map(data.count, b"\xdf\xe0\xe1\xe3\xe4\xe7\xe9\xea\xf3\xf6\xfc"))
    if mac > windows:
        return data.decode("mac-roman")
    # Line by line, as text pasted together from two sources can mix UTF-8 with the Windows encoding.
    return "".join(map(_decoded_line, data.splitlines(keepends=True)))


def _decoded_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def split_front_matter(text: str) -> Source:
    found = _FRONT_MATTER.match(text)
    fields = _fields(found[1]) if found else None
    if not found or fields is None:
        return Source({}, text, 1)
    return Source(fields, text[found.end() :], found[0].count("\n") + 1)


def _fields(header: str) -> dict[str, Any] | None:
    """None if the lines between the two rules are part of the document."""
    if len(header) > MAX_FRONT_MATTER:
        raise Refusal("front_matter_too_long", "The front matter is longer than 60 kB. Shorten it.")
    if not re.search(r"^[a-z][\w-]*[ \t]*:|^(?i:title)[ \t]*:", header, re.M):
        return None if header.strip() else {}
    try:
        # Aliases can blow a few lines up to gigabytes, and deep nesting overflows the parser's stack.
        if not re.search(r"(?:^|[\s\[,{])&\w|[\[{](?:[^\]}]*?[\[{]){20}|(?:[-?] +){20}", header):
            loaded = yaml.load(header, Loader=yaml.CSafeLoader)
            if isinstance(loaded, dict):
                return {str(name).lower(): value for name, value in loaded.items()}
    except (yaml.YAMLError, ValueError, RecursionError):
        pass
    # A title such as `Test: Fractions` without quotes is not YAML, but it is clear what is meant.
    return {name.lower(): value.strip().strip("\"'“”„") for name, value in _FIELD.findall(header)}
