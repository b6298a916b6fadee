"""Finds the mathematics in an answer or a prompt, whether in `$…$` or in prose."""

import re
from functools import cache, lru_cache

from examloom_contracts.base import Locale
from examloom_notation.conventions import RELATIONS
from examloom_notation.numbers import ROMAN, number_pattern, roman_value
from examloom_notation.parsing import parse
from examloom_notation.text import split
from examloom_notation.tokens import tokenize
from examloom_notation.tree import (
    Call,
    Collection,
    Node,
    NotationError,
    Number,
    Quantity,
    Relation,
    Words,
    names,
)
from examloom_notation.units import neutral_unit
from examloom_validator.proof.algebra.limits import Undecided
from examloom_validator.proof.units import unit_symbol, unit_worth
from examloom_validator.proof.wording import wording

MAX_TEXT = 20_000
_WORD = r"(?:fl oz|°[CF]?|R\$|[%‰€£$¢]|[^\W\d²³]+)[²³]?"
_UNIT = re.compile(
    rf"\s?(?:(?P<square>square|cubic) )?(?P<unit>{_WORD}(?:[/·]{_WORD}){{0,3}})(?P<rest>.{{0,3}})"
)
_ALSO_WORDS = frozenset({"in", "a", "one", "mo", "real", "second"})
_INCHES = re.compile(r"\s?in (?:by|to|and|is|of|(?:longer|long|wide|high|tall|deep)(?! \w{4,}))\b")


def formula(math: str, locale: Locale) -> Node:
    """A span's tree. A sign alone, such as `<`, is a word; a dangling `=` is left out."""
    try:
        return parse(math, locale)
    except NotationError as error:
        try:
            tokens = tokenize(math, locale)
            if len(tokens) == 1 and (tokens[0].text in RELATIONS or tokens[0].text in "+-*:÷%°"):
                return Words(tokens[0].text)
            return parse(re.sub(r"^\s*(=|\\approx)|(=|\\approx)\s*$", "", math), locale)
        except NotationError:
            raise Undecided(f"${math[:80]}$ is unreadable: {error}") from error


def leading_unit(text: str, locale: Locale) -> tuple[str, int]:
    """The unit that a stretch of prose starts with, and where it ends."""
    found = _UNIT.match(text)
    if not found or re.match(r"-|\.m", found["rest"]):
        return "", 0
    inches = locale == "en-US" and _INCHES.match(text)
    if found["unit"] in _ALSO_WORDS and re.match(r" [\w$]", found["rest"]) and not inches:
        return "", 0
    if found["unit"] in ("pound", "pounds") and locale == "en-GB":
        return "GBP", found.end("unit")
    pieces = re.split(r"([*/]|\^\d)", neutral_unit(found["unit"]))
    symbols = [piece if n % 2 or not piece else unit_symbol(piece) for n, piece in enumerate(pieces)]
    # "3 tens" may be 30 or the answer 3, so only the large multipliers are read in prose.
    if None in symbols or re.fullmatch(r"ones|tens|hundreds|\w+ths", symbols[0] or ""):
        return "", 0
    power = {"square": "^2", "cubic": "^3"}.get(found["square"], "")
    return "".join(filter(None, symbols)) + power, found.end("unit")


@cache
def _in_prose(locale: Locale) -> re.Pattern[str]:
    digits = f"(?:{number_pattern(locale)})"
    clock = r"\d\d?[:h]\d\d(?![\d:])(?:min)?(?:\s(?:Uhr|[ap]\.?m\b\.?))?"
    more = rf"(?:\s\d+)?/\d+|(?: : {digits})+|\s?[½⅓⅔¼¾]| (?:R|r|Rest|resto|remainder) \d+"
    return re.compile(
        rf"(?<![\w])(?:(?P<clock>{clock})|(?:^[-−–] |[-−–])?(?:(?:R\$|[$£€])\s?)?{digits}(?:{more})?|[½⅓⅔¼¾])"
    )


def _prose_number(found: re.Match[str], locale: Locale) -> Node:
    if found["clock"]:
        hours, minutes = (Number(str(int(part))) for part in re.findall(r"\d+", found[0]))
        half = re.search(r"([ap])\.?m\b", found[0])
        return Call("clock", (hours, minutes, Words(half[1] + "m")) if half else (hours, minutes))
    return formula(found[0].replace("\u00a0", " "), locale)


def _with_unit(node: Node, unit: str) -> Node:
    if isinstance(node, Relation):
        return Relation((*node.operands[:-1], _with_unit(node.operands[-1], unit)), node.ops)
    return Quantity(node, unit) if unit else node


def _continues(before: Node, node: Node) -> Node | None:
    """2 h and 15 min side by side are one duration."""
    measures = before.args if isinstance(before, Call) and before.name == "compound" else (before,)
    if isinstance(last := measures[-1], Quantity) and isinstance(node, Quantity):
        step = (unit_worth(last.unit) / unit_worth(node.unit)).rational
        if step is not None and step > 1:
            return Call("compound", (*measures, node))
    return None


@lru_cache(maxsize=2048)
def mentions(text: str, locale: Locale, with_spans: bool = True) -> tuple[Node, ...]:
    """Each formula and each number of the prose, with its sign, currency and unit, in order."""
    if len(text) > MAX_TEXT:
        raise Undecided(f"a text is longer than {MAX_TEXT} characters")
    found: list[Node] = []
    after_span = False
    for segment in split(text):
        words, position = segment.text, 0
        if segment.kind == "math":
            found += [formula(words, locale)] if with_spans else []
            after_span = with_spans
            continue
        if after_span and (unit := leading_unit(words, locale))[0] and not isinstance(found[-1], Collection):
            found[-1], position = _with_unit(found[-1], unit[0]), unit[1]
        after_span = False
        while number := _in_prose(locale).search(words, position):
            rest = words[number.end() : number.end() + 60]
            unit = ("", 0) if number["clock"] else leading_unit(rest, locale)
            node = _with_unit(_prose_number(number, locale), unit[0])
            if isinstance(node, Number) and re.match(r"\s(Uhr|o['’]clock)\b", rest):
                node = Call("clock", (node, Number("0")))
            elif isinstance(node, Number) and (half := re.match(r"\s?([ap])\.?m\b", rest)):
                node = Call("clock", (node, Number("0"), Words(half[1] + "m")))
            adjacent = (
                found and position and words[position : number.start()].strip() in ("", "and", "und", "e")
            )
            if adjacent and (joined := _continues(found[-1], node)):
                found[-1] = joined
            else:
                found.append(node)
            position = number.end() + unit[1]
    return tuple(found)


@lru_cache(maxsize=2048)
def read_answer(text: str, locale: Locale) -> tuple[Node, ...]:
    """What an answer states. Without any mathematics that is its words."""
    if "$" not in text.replace("\\$", "") and re.search(r"[=<>≤≥(|^√·×÷+]|\d[²³]|\d[abnxyz]\b", text):
        try:
            typed = formula(text.replace("\\$", "$").rstrip(". "), locale)
            if all(len(name) == 1 or "_" in name for name in names(typed)):
                return (typed,)
        except Undecided:
            pass
    if found := mentions(text, locale):
        return found
    words = text.replace("*", "").strip().rstrip(".")
    if (value := wording(locale).spelled(words)) is not None:
        return (Call("spelled", (Number(str(value)),)),)
    if len(words) > 1 and ROMAN.fullmatch(words):
        return (Call("roman", (Number(str(roman_value(words))),)),)
    return tuple(Words(piece.strip()) for piece in words.split(";"))


def as_one(nodes: tuple[Node, ...]) -> Node:
    return nodes[0] if len(nodes) == 1 else Collection("list", nodes)


def units_after_gaps(text: str, locale: Locale) -> list[str]:
    """For each `___`, the unit that is printed beside it, or an empty string."""
    units = []
    for gap in re.finditer(r"(R\\\$|\\\$|[£€])?\s?_{3,}(?: ?\$(?P<math>[^$]+)\$)?", text):
        beside = leading_unit(text[gap.end() : gap.end() + 60], locale)[0]
        if gap["math"]:
            is_unit = re.fullmatch(r"(\\,)?(\\text\{[^{}]+\}|\^\\circ|\\%|\^\d)+", gap["math"])
            measure = formula("1" + gap["math"], locale) if is_unit else None
            beside = measure.unit if isinstance(measure, Quantity) else ""
        units.append(neutral_unit(gap[1].replace("\\", "")) if gap[1] else beside)
    return units
