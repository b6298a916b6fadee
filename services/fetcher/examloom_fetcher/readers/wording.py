"""Cleaning the text of a statement without changing what it says."""

import re
import unicodedata

_RAISED = dict(zip("0123456789+-−–()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁽⁾ⁿ", strict=True))
_LOWERED = dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉", strict=True))
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff]"
)
_UNREADABLE = re.compile("[\ud800-\uf8ff]")
_TEX = {"times": "×", "cdot": "·", "div": "÷", "sqrt": "√", "pi": "π", "ne": "≠", "le": "≤", "ge": "≥"}
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


def clean(text: str) -> str:
    text = _UNREADABLE.sub("", _INVISIBLE.sub("", text)).translate(_LIGATURES)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def raised(text: str) -> str:
    """An exponent in plain text: dropping the markup would turn 3² into 32."""
    text = text.strip()
    if text == "o":
        return "°"
    if all(char in _RAISED for char in text):
        return "".join(_RAISED[char] for char in text)
    if text in ("st", "nd", "rd", "th") or not any(char.isalnum() for char in text):
        return text
    return f"^{text}" if len(text) == 1 else f"^({text})"


def lowered(text: str) -> str:
    return "".join(_LOWERED.get(char, char) for char in text.strip())


def without_tex(text: str) -> str:
    """CASE allows TeX between dollar signs. "$5 and $10" is money: a formula closes on no space."""

    def plain(formula: re.Match[str]) -> str:
        inner = re.sub(r"\\not ?=", "≠", formula[1])
        inner = re.sub(r"\^(?:\{([^{}]*)\}|(\w))", lambda power: raised(power[1] or power[2] or ""), inner)
        inner = re.sub(r"_(\d)", lambda index: lowered(index[1]), inner)
        inner = re.sub(r"\\[dt]?frac\{(\w+)\}\{(\w+)\}", r"\1/\2", inner)
        inner = re.sub(r"\\([a-z]+)", lambda name: _TEX.get(name[1], name[0]), inner)
        inner = inner.replace("√[3]", "∛")
        inner = re.sub(r"(?<=[√∛]) ?\{([^{}]*)\}", r"(\1)", inner)
        return formula[0] if "\\" in inner else inner

    return re.sub(r"\$([^$]{0,200}[^$\s])\$(?!\d)", plain, text)


def with_details(stem: str, details: list[str]) -> str:
    """A statement and its sub-items as one sentence."""
    if not details:
        return stem
    listed = "; ".join(re.sub(r"[;,]( and| or| und| oder)?$", "", detail) for detail in details)
    return f"{stem} {listed}" if stem.endswith((":", ".", ",", ";")) else f"{stem}: {listed}"


def finished(text: str) -> str:
    """Without the punctuation and the footnote stars that only tie an item to its list or page."""
    text = re.sub(r"(?:[;,] (?:and|or)|, (?:und|oder|sowie)|[;,:]|(?<=\.)[ *]+)$", "", clean(text))
    return text.lstrip("….").strip()


def skeleton(text: str) -> str:
    """Letters and digits only, for comparing texts that differ in layout."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
