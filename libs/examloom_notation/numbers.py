"""Numbers from Python as trees and as local text, and the numbers that occur in prose."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import cache

from examloom_contracts.base import Locale
from examloom_notation.conventions import CONVENTIONS
from examloom_notation.tree import Binary, Call, Node, NotationError, Number, Quantity, Sign

Numeric = int | Fraction | Decimal | float
MAX_DIGITS = 60
ROMAN = re.compile(r"(?=.)M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})")
VULGAR = {"½": (1, 2), "⅓": (1, 3), "⅔": (2, 3), "¼": (1, 4), "¾": (3, 4), "⅕": (1, 5), "⅛": (1, 8)}


def _exact(value: Numeric) -> Fraction:
    # Twelve digits drop the binary noise of 0.1 + 0.2.
    return Fraction(f"{value:.12g}") if isinstance(value, float) else Fraction(value)


def _signed(node: Node, negative: bool) -> Node:
    return Sign("-", node) if negative else node


def number(value: Numeric) -> Node:
    """A Fraction as a fraction in lowest terms, a Decimal with the places that it has."""
    if isinstance(value, Decimal):
        return _signed(Number(f"{value.copy_abs():f}"), value < 0)
    if isinstance(value, float):
        return decimal(value)
    if value.denominator == 1:
        return _signed(Number(str(abs(value.numerator))), value < 0)
    return fraction(value.numerator, value.denominator)


def fraction(numerator: int, denominator: int) -> Node:
    """Not reduced; the sign goes in front."""
    bar = Binary("/", Number(str(abs(numerator))), Number(str(abs(denominator))))
    return _signed(bar, numerator * denominator < 0)


def mixed(value: Numeric) -> Node:
    exact = _exact(value)
    whole, rest = divmod(abs(exact.numerator), exact.denominator)
    if not whole or not rest:
        return number(exact)
    return _signed(Call("mixed", tuple(Number(str(n)) for n in (whole, rest, exact.denominator))), exact < 0)


def decimal(value: Numeric, places: int | None = None) -> Node:
    """Rounded half up to `places`; without them exact, with a period where it repeats."""
    exact = _exact(value)
    if places is not None:
        scaled = int(abs(exact) * Fraction(10) ** places + Fraction(1, 2))
        return _signed(Number(f"{Decimal(f'{scaled}e{-places}'):f}"), exact < 0 and scaled > 0)
    whole, rest = divmod(abs(exact.numerator), exact.denominator)
    digits = ""
    seen: dict[int, int] = {}
    while rest and rest not in seen:
        if len(digits) >= MAX_DIGITS:
            raise NotationError(f"{exact} has more than {MAX_DIGITS} decimal places; round it.")
        seen[rest] = len(digits)
        digit, rest = divmod(rest * 10, exact.denominator)
        digits += str(digit)
    cut = seen.get(rest, len(digits))
    return _signed(Number(f"{whole}.{digits[:cut]}".rstrip("."), digits[cut:]), exact < 0)


def money(value: Numeric, currency: str) -> Node:
    """With two places, unless the amount is whole."""
    return Quantity(decimal(value, 0 if _exact(value).denominator == 1 else 2), currency)


def roman(value: int) -> str:
    if not 0 < value < 4000:
        raise NotationError(f"Roman numerals run from 1 to 3999, not {value}.")
    text = "M" * (value // 1000)
    for power, letters in ((100, "CDM"), (10, "XLC"), (1, "IVX")):
        shape = ("", "0", "00", "000", "01", "1", "10", "100", "1000", "02")[value // power % 10]
        text += "".join(letters[int(index)] for index in shape)
    return text


def roman_value(text: str) -> int:
    worth = [{"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}[letter] for letter in text]
    return sum(-n if n < after else n for n, after in zip(worth, [*worth[1:], 0], strict=True))


def local_digits(written: Number, locale: Locale | None, *, grouped: bool = True) -> str:
    """The digits before the period, with the locale's marks."""
    conventions = CONVENTIONS[locale]
    whole, _, places = written.digits.partition(".")
    if grouped and conventions.group and len(whole) >= conventions.group_from:
        whole = f"{int(whole):,}".replace(",", conventions.group)
    return whole + conventions.decimal + places if places or written.period else whole


def format_number(
    value: Numeric, locale: Locale | None, places: int | None = None, *, grouped: bool = True
) -> str:
    """For prose and labels: `−1,5`, `12 000`. A fraction with no finite decimal stays a fraction."""
    node = number(value) if isinstance(value, Decimal) and places is None else None
    if places is None and pow(10, MAX_DIGITS, _exact(value).denominator):
        return str(_exact(value)).replace("-", "−" if locale else "-")
    node = node or decimal(value, places)
    size = node.operand if isinstance(node, Sign) else node
    assert isinstance(size, Number)
    return ("" if size is node else "−" if locale else "-") + local_digits(size, locale, grouped=grouped)


def number_pattern(locale: Locale | None) -> str:
    """Matches an unsigned number, typed or in LaTeX. A point passes for a comma where that is clear."""
    if locale is None:
        return r"[0-9]+(?:\.[0-9]+)?"
    space = r"\\,|\\thinspace ?|[\u202f\u2009\u00a0]"
    if CONVENTIONS[locale].decimal == ".":
        grouped = rf"[1-9][0-9]{{0,2}}(?:(?:,|\{{,\}}|{space})[0-9]{{3}})+(?![0-9])"
        return rf"(?:{grouped}|[0-9]+)(?:\.[0-9]+)?|\.[0-9]+"
    grouped = rf"[1-9][0-9]{{0,2}}(?:(?:\.|\{{\.\}}| |{space})[0-9]{{3}})+(?![0-9])"
    return rf"{grouped}(?:(?:,|\{{,\}})[0-9]+)?|[0-9]+(?:(?:[,.]|\{{,\}})[0-9]+)?"


def read_number(text: str, locale: Locale | None) -> Number:
    """Reads what `number_pattern` matched."""
    if not text.isdigit():
        if CONVENTIONS[locale].decimal == ",":
            if "," in text or re.fullmatch(r"[1-9]\d{0,2}(\{?\.\}?\d{3})+", text):
                text = text.replace(".", "")
            text = text.replace("\\,", "").replace(",", ".")
        text = re.sub(r"[^0-9.]", "", text)
    if len(text) > MAX_DIGITS:
        raise NotationError(f"A number has more than {MAX_DIGITS} digits.")
    return Number("0" + text if text.startswith(".") else text)


@cache
def _in_prose(locale: Locale | None) -> re.Pattern[str]:
    return re.compile(rf"(?<![0-9])(?:{number_pattern(locale)})|[{''.join(VULGAR)}]")


def numbers_in_prose(text: str, locale: Locale | None) -> list[Fraction]:
    """The size of each number written in digits, in order. Signs are not read: a dash may be a hyphen."""
    return [
        Fraction(*VULGAR[found]) if found in VULGAR else read_number(found, locale).value
        for found in _in_prose(locale).findall(text)
        if len(found) <= MAX_DIGITS
    ]
