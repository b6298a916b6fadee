"""Text inside a figure: its local notation, its stacked fractions and the room that it takes."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from examloom_contracts.base import Locale
from examloom_notation.numbers import format_number, local_digits
from examloom_notation.tree import Number

SIZE = 3.2
"""Millimetres: about 9 pt."""
SMALL = 2.8
SCRIPT = 0.72
STACKED = 0.92

# In em, and no narrower than in common sans-serif fonts, so that a viewer's fallback font fits as well.
_WIDTHS = {
    character: width
    for characters, width in (
        (" .,:;'|!ijlIJí′", 0.31),
        ("frt()/-[]²³*", 0.4),
        ("°cszç?", 0.53),
        ("ABCDGHKNOQRUVXZÄÖÜÁÃÇΩ&", 0.74),
        ("+−=×÷<>≤≥wM", 0.84),
        ("mW%…", 0.97),
    )
    for character in characters
}
_SIGNS = {"<=": "≤", ">=": "≥", "^2": "²", "^3": "³", "'": "′"}
_PIECES = re.compile(r"(?:(?<=\d) )?(?<![\w.,])([\d?]+)/([\d?]+)(?![\d.,])|_(\w+)|\^(\w+)")


@dataclass(frozen=True)
class Run:
    text: str
    role: Literal["plain", "fraction", "subscript", "superscript"] = "plain"
    below: str = ""

    @property
    def width(self) -> float:
        """In em."""
        if self.role == "fraction":
            return max(_em(self.text), _em(self.below)) * STACKED + 0.35
        return _em(self.text) * (1 if self.role == "plain" else SCRIPT)


@dataclass(frozen=True)
class Caption:
    runs: tuple[Run, ...]
    size: float = SIZE
    added: bool = False
    bold: bool = False

    @property
    def em(self) -> float:
        """The width of an em, which bold type stretches."""
        return self.size * (1.1 if self.bold or self.added else 1)

    @property
    def width(self) -> float:
        return sum(run.width for run in self.runs) * self.em

    @property
    def height(self) -> float:
        roles = {run.role for run in self.runs}
        return self.size * (2.05 if "fraction" in roles else 1.3 if roles - {"plain"} else 0.95)


def _em(text: str) -> float:
    return sum(_WIDTHS.get(character, 0.64) for character in text)


def words(text: str, size: float = SIZE, *, added: bool = False, bold: bool = False) -> Caption:
    # XML cannot hold control characters at all.
    printable = "".join(" " if unicodedata.category(sign) in ("Cc", "Cs", "Cn") else sign for sign in text)
    return Caption((Run(printable),), size, added, bold)


def local(label: str, locale: Locale) -> str:
    """A label in neutral notation, on one line in the locale's."""

    def localised(number: re.Match[str]) -> str:
        # Four digits stay together: on an axis they may be a year.
        return local_digits(Number(number[0]), locale, grouped=len(number[1]) > 4)

    english = locale.startswith("en")
    label = re.sub(r"([0-9]+)(\.[0-9]+)?", localised, label)
    label = re.sub(r" ?%", " %" if locale == "de-DE" else "%", label)
    label = re.sub(r"-(?![^\W\d]{2})", "−", label).replace("*", "×" if english else "·")
    label = re.sub(r"(?<![a-z])pi\b", "π", re.sub(r"sqrt\((\w+)\)", r"√\1", label))
    return re.sub(r"<=|>=|\^[23](?!\d)|'", lambda sign: _SIGNS[sign[0]], label)


def maths(label: str, locale: Locale, size: float = SIZE, *, added: bool = False) -> Caption:
    text = words(local(label, locale)).runs[0].text
    runs, done = [], 0
    for piece in _PIECES.finditer(text):
        runs.append(Run(text[done : piece.start()]))
        if piece[1]:
            runs.append(Run(piece[1], "fraction", piece[2]))
        else:
            runs.append(Run(piece[3], "subscript") if piece[3] else Run(piece[4], "superscript"))
        done = piece.end()
    runs.append(Run(text[done:]))
    return Caption(tuple(run for run in runs if run.text), size, added)


def numeral(value: Fraction) -> str:
    """As a label: a decimal where that ends, else a fraction."""
    return format_number(value, None)


def measure(name: str, value: Fraction | None, unit: str) -> str:
    """`a = 3.5 cm`, or the half of it that is given."""
    if value is None:
        return name
    amount = numeral(value) + (unit if unit in ("", "°") else f" {unit}")
    return f"{name} = {amount}" if name else amount
