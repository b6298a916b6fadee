"""What becomes of a character that none of the embedded fonts has."""

import re
import unicodedata
from functools import cache

from examloom_document.fonts import font_files

_UNUSUAL = re.compile("[^\n -~\xa0-ÿ−–—„“”‘’…•€→≤≥≠≈☐]\ufe0f?")
_PLAIN_SIGNS = dict(zip("⭐🌟✅✔☑❌✖➡⬅➕➖➗❓❗⬜🔲", "★★✓✓☒✗×→←+−÷?!☐☐", strict=True))
_PICTOGRAPHS = re.compile("[\U0001f000-\U0001faff☀-☄☕☘⚠⚡✂-✐✨]|.\ufe0f")
_JOINERS = frozenset("\u200c\u200d\u200e\u200f\ufe0e\ufe0f\u20e3")
_NAMED = 8
STAND_IN = "▯"


@cache
def _coverage() -> frozenset[int]:
    from fontTools.ttLib import TTFont

    covered: set[int] = set()
    for path in font_files():
        if path.stem in ("FiraSans-Regular", "DejaVuSans"):
            with TTFont(path, lazy=True) as font:
                # Numbers for names: reading the real glyph names takes ten times as long.
                font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
                covered.update(font.getBestCmap())
    return frozenset(covered)


class Glyphs:
    """Makes one document's text printable, and remembers what had to go."""

    def __init__(self) -> None:
        self._dropped: dict[str, None] = {}
        self._lacking: dict[str, None] = {}

    def printable(self, text: str) -> str:
        return _UNUSUAL.sub(self._replacement, text)

    def _replacement(self, found: re.Match[str]) -> str:
        character = found[0][0]
        if character in _JOINERS:
            return ""
        if character in _PLAIN_SIGNS:
            return _PLAIN_SIGNS[character]
        if not _PICTOGRAPHS.match(character) and ord(character) in _coverage():
            return character
        if _PICTOGRAPHS.match(found[0]) or unicodedata.category(character) == "So":
            self._dropped[character] = None
            return ""
        plain = unicodedata.normalize("NFKC", character)
        if character.isspace() or all(ord(each) in _coverage() for each in plain):
            return " " if character.isspace() else plain
        self._lacking[character] = None
        return STAND_IN

    def warnings(self) -> list[str]:
        warnings = []
        if self._dropped:
            warnings.append(
                f"Emoji do not print and were left out: {_some(list(self._dropped))}. "
                "If a question needs one, use a word or a picture instead."
            )
        if self._lacking:
            named = [f"{character} (U+{ord(character):04X})" for character in self._lacking]
            warnings.append(
                f"The fonts lack these characters, which print as {STAND_IN}: {_some(named)}. "
                "Latin, Greek and Cyrillic letters and mathematical signs are covered."
            )
        return warnings


def _some(names: list[str]) -> str:
    return " ".join(names[:_NAMED]) + (f" and {len(names) - _NAMED} more" if names[_NAMED:] else "")
