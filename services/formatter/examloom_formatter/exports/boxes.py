"""An answer as something that a pupil can type into a box and a platform can compare."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from examloom_contracts.base import Locale
from examloom_notation.numbers import number_pattern, read_number
from examloom_notation.tree import NotationError
from examloom_notation.typeset.plain import plain_text

SIGNS = ("<", "=", ">")
_LABEL = r"(?:(?P<label>[^\W\d][\w′]{0,11} ?[=≈:]) ?)?"
_CURRENCY = r"(?P<currency>R\$|US\$|[$£€])? ?"
_UNIT = r" ?(?P<unit>(?:°[CF]?|[%‰€¢]|[^\W\d²³]+[²³]?(?:/[^\W\d²³]+[²³]?)?)(?: [^\W\d]{3,})?)?"
_WORDS = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,2}")
_TIME_OR_RATIO = re.compile(r"\d+(?: ?: ?\d+)+")


@dataclass(frozen=True)
class Box:
    spellings: tuple[str, ...]
    """Every way to type the answer; the first is the key's."""
    value: Decimal | None = None
    """Only where the answer is a decimal number."""
    tolerance: Decimal = Decimal(0)
    label: str = ""
    """`x =`, printed before the box, as is a currency."""
    currency: str = ""
    unit: str = ""
    others: tuple["Box", ...] = ()
    """Answers that are right too."""
    mistakes: tuple[tuple["Box", str], ...] = ()
    """Wrong answers, each with the misconception behind it."""

    @property
    def is_sign(self) -> bool:
        return self.spellings[0] in SIGNS

    @property
    def accepted(self) -> tuple["Box", ...]:
        """Without answers in another unit than the one that is printed beside the box."""
        return (self, *(other for other in self.others if self.takes(other)))

    @property
    def is_numerical(self) -> bool:
        return all(box.value is not None for box in self.accepted)

    def takes(self, other: "Box") -> bool:
        return other.unit in ("", self.unit) and other.currency in ("", self.currency)

    def accepts(self, other: "Box") -> bool:
        if not self.takes(other):
            return False
        if self.is_numerical and other.value is not None:
            return any(abs(other.value - (box.value or 0)) <= self.tolerance for box in self.accepted)
        return any(other.spellings[0].lower() in map(str.lower, box.spellings) for box in self.accepted)


def box_for(answer: str, locale: Locale) -> Box | None:
    """None for a term, a sentence or a symbol, which can be written in too many ways or not be typed."""
    text = " ".join(plain_text(answer).replace("^∘", "°").replace("−", "-").split())
    if text in SIGNS or _WORDS.fullmatch(text):
        return Box(tuple(dict.fromkeys([text, text.replace("’", "'"), text.replace("-", " ")])))
    if _TIME_OR_RATIO.fullmatch(text):
        tight = text.replace(" ", "")
        return Box((tight, tight.replace(":", " : ")))
    fraction = r"(?P<fraction>(?:\d{1,9} )?\d{1,9}/\d{1,9})"
    number = rf"(?P<number>\d{{1,3}}(?: \d{{3}})+(?![\d.,])|{number_pattern(locale)})"
    found = re.fullmatch(rf"{_LABEL}(?P<sign>[-+]?){_CURRENCY}(?:{fraction}|{number}){_UNIT}", text)
    # The x of `3x` and the π of `4π` are no units.
    if not found or found["unit"] in ("π", "x", "y") or (found["unit"] and _ends_in_variable(answer)):
        return None
    sign = found["sign"].strip("+")
    box = Box((), label=found["label"] or "", currency=found["currency"] or "", unit=found["unit"] or "")
    if found["fraction"]:
        typed = sign + found["fraction"]
        return replace(box, spellings=(typed, typed.replace("/", " / ")))
    try:
        value = Decimal(sign + read_number(found["number"], locale).digits)
    except NotationError:
        return None
    return replace(box, value=value, spellings=_spellings(value, sign + found["number"], locale))


def equal_fractions(box: Box) -> list[Box]:
    """A fraction in lowest terms and as a mixed number, for a task that asks for no particular form."""
    found = re.fullmatch(r"(-?)(?:(\d+) )?(\d+/[1-9]\d*)", box.spellings[0])
    if not found:
        return []
    size = int(found[2] or 0) + Fraction(found[3])
    mixed = [f"{size // 1} {size % 1}"] if size > 1 and size % 1 else []
    texts = (found[1] + text for text in (str(size), *mixed))
    return [replace(box, spellings=(text,)) for text in texts if text not in box.spellings]


def _ends_in_variable(answer: str) -> bool:
    bare = re.sub(
        r"\\(?:text|mathrm)\{[^{}]*\}|\\(?:circ|degree|frac|euro|pounds|permil|approx|Omega)\b", "", answer
    )
    return any(re.search(r"\d[^=≈]*[^\W\d][^=≈]*$", maths) for maths in re.findall(r"(?<!\\)\$(.+?)\$", bare))


def _spellings(value: Decimal, printed: str, locale: Locale) -> tuple[str, ...]:
    pointed = [f"{value:f}", f"{value.normalize():f}"]
    local = [text.replace(".", ",") for text in pointed if locale[:2] != "en"]
    return tuple(dict.fromkeys([*local, *pointed, printed]))


def marked(box: Box, others: Sequence[Box], mistakes: Sequence[tuple[Box, str]], tolerance: Decimal) -> Box:
    """With its alternatives, and those mistakes that it can tell from a right answer and from each other."""
    box = replace(box, tolerance=tolerance, others=tuple(dict.fromkeys(o for o in others if o != box)))
    if tolerance and box.value is not None:
        box = replace(box, others=tuple(other for other in box.others if other.value is not None))
    told = {
        wrong.spellings[0]: (wrong, why)
        for wrong, why in mistakes
        if box.takes(wrong) and not box.accepts(wrong) and (wrong.value is not None or not box.is_numerical)
    }
    return replace(box, mistakes=tuple(told.values()))


def share(points: Decimal, count: int) -> Fraction:
    return Fraction(points) / count


def figures(value: Decimal | Fraction, places: int = 7) -> str:
    """A number as every platform reads it: with a point and without an exponent."""
    if isinstance(value, Fraction):
        value = round(Decimal(value.numerator) / value.denominator, places)
    return f"{value.normalize():f}"
