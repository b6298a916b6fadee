"""Verdicts, numerals and other words that carry mathematics, in each language."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from examloom_contracts.base import Locale


@dataclass(frozen=True)
class Wording:
    patterns: dict[str, str]
    numerals: dict[str, int]
    stems: dict[str, int]

    def mentions(self, what: str, text: str) -> bool:
        return bool(re.search(self.patterns[what], text.lower()))

    def verdict(self, text: str) -> bool | None:
        """Whether the text starts with yes or with no."""
        for word in ("yes", "no"):
            if re.match(rf"\W*({self.patterns[word]})\b", text.lower()):
                return word == "yes"
        return None

    def stated_places(self, text: str) -> set[int]:
        """From "to two decimal places"."""
        words = re.findall(self.patterns["places"], text.lower().replace("$", "").replace("*", ""))
        found = (int(word) if re.fullmatch("[0-9]{1,2}", word) else self.numerals.get(word) for word in words)
        return {places for places in found if places is not None}

    def spelled(self, text: str) -> int | None:
        """The whole number, if the text is nothing but its name: "dreihundertvier", "forty-two"."""
        letters = re.sub(r"[\s,.*\u00ad-]", "", text.lower())
        words = sorted([*self.numerals, self.patterns["joint"]], key=len, reverse=True)
        # Word by word, or "Milliarde neun" would begin with "Milliarden".
        pieces = re.findall("|".join(words), text[:300].lower().replace("\u00ad", ""))
        values = [self.numerals[piece] for piece in pieces if piece in self.numerals]
        if not values or "".join(pieces) != letters:
            return None
        total = group = 0
        for value in values:
            if value >= 1000:
                total, group = total + (group or 1) * value, 0
            else:
                group = (group or 1) * value if value == 100 else group + value
        return total + group

    def implied_numbers(self, text: str) -> set[int]:
        """Of "three", "twice" and "Viertel"."""
        found = set()
        for word in set(re.findall(r"[^\W\d]+", text.lower())):
            found |= {value for stem, value in self.stems.items() if word.startswith(stem)}
            if word in self.numerals:
                found.add(self.numerals[word])
        return found


def _pairs(text: str) -> dict[str, int]:
    words = text.split()
    return dict(zip(words[::2], map(int, words[1::2]), strict=True))


@cache
def wording(locale: Locale) -> Wording:
    table = yaml.load(Path(__file__).with_suffix(".yaml").read_text("utf-8"), Loader=yaml.CSafeLoader)
    patterns = table[locale[:2]]
    return Wording(patterns, _pairs(patterns["numerals"]), _pairs(patterns["implied"]))
