"""Points as authors spell them: `(3 Punkte)`, `– 2,5 P.`, `___ / 4`, `[3]`, `(valor: 1,0)`."""

import re
from dataclasses import dataclass
from decimal import Decimal

from examloom_document.reading.vocabulary import any_of, says

AMOUNT = r"(?:\d{1,4}(?:[.,]\d{1,2}| ?½)?|½)"
_NUMBER = rf"(?<![\w.,])(?P<amount>{AMOUNT}(?: ?[+x×·*] ?{AMOUNT}){{0,9}})"
_UNIT, _LABEL = any_of("points"), any_of("points_label")
_BRACKET = re.compile(r"[(\[]([^()\[\]]{1,80})[)\]]")
_WITH_UNIT = re.compile(rf"{_NUMBER} ?{_UNIT}(?!\w)", re.I)
_AFTER_LABEL = re.compile(rf"(?:{_LABEL}|vale|total)(?: \w+ \w+)?:? ?(?:_+ ?/ ?)?{_NUMBER} ?$", re.I)
_OUT_OF = re.compile(rf"_* ?/ ?{_NUMBER} ?$")
_AT_THE_END = re.compile(
    rf"(?:(?:^|(?<=[.?!:])| ?[–—|·]| -|,) ?(?:{any_of('each')} )?{_NUMBER} ?{_UNIT}(?: each| cada)?:?"
    rf"|(?:_{{3}} ?|^)/ ?{_NUMBER.replace('amount', 'out_of')}(?: ?{_UNIT})?)$",
    re.I,
)
_PER_THING = re.compile(rf"\b{any_of('each')} (?!{any_of('question')}\b)[^\W\d]", re.I)
_BARE = re.compile(r"\[(\d\d?(?:[.,]\d)?)\]|\((\d\d?,\d\d?)\)")


@dataclass(frozen=True)
class Stated:
    points: Decimal
    each: bool = False
    """For each item, not for the whole."""
    bonus: bool = False
    loosely: bool = False
    """For each gap, word or right answer, of which an item may have several."""


def amount(typed: str) -> Decimal:
    """Also of `2 + 3` and `4 × 2`."""
    total = Decimal(0)
    for summand in typed.split("+"):
        product = Decimal(1)
        for factor in re.split("[xX×·*]", summand):
            product *= Decimal(factor.replace(" ", "").replace(",", ".").replace("½", ".5"))
        total += product
    return min(total, Decimal(9999))


def split_points(text: str, is_heading: bool = False) -> tuple[str, Stated | None]:
    """The text without its points, and those. A heading may state them more tersely than a sentence."""
    for bracket in reversed(list(_BRACKET.finditer(text))):
        before, after = text[: bracket.start()], text[bracket.end() :]
        at_an_end = not before.strip(" :–-") or not after.strip(" :._")
        if stated := _in_bracket(bracket, before, at_an_end, is_heading):
            return f"{before.rstrip()} {after.lstrip()}".strip(), stated
    tail = max(0, len(text) - 80)
    found = _AT_THE_END.search(text, tail)
    if found and (is_heading or not found["out_of"] or not found.start() or says("points", found[0])):
        points = amount(found["amount"] or found["out_of"])
        return text[: found.start()].strip(), Stated(points, says("each", found[0]))
    if len(text) < 60 and (found := _AFTER_LABEL.fullmatch(text)):
        return "", Stated(amount(found["amount"]))
    if is_heading and (found := _WITH_UNIT.search(text, tail)) and found.end() == len(text):
        return text[: found.start()].strip(), Stated(amount(found["amount"]))
    return text, None


def _in_bracket(bracket: re.Match[str], before: str, at_an_end: bool, is_heading: bool) -> Stated | None:
    inside = bracket[1].strip()
    # The p of `3(2p + 1)` or `(2p)` is a letter.
    named = [
        found
        for found in _WITH_UNIT.finditer(inside)
        if not re.search(r"\d ?p$", found[0]) or (is_heading and found[0] == inside)
    ]
    if named:
        whole = [
            found for found in named if not says("each", inside[max(0, found.start() - 9) : found.end() + 6])
        ]
        bonus = says("bonus", inside) or inside.startswith("+")
        if len(named) > 1 and bonus:
            return Stated(amount(named[0]["amount"]))
        return Stated(
            amount((whole or named)[-1]["amount"]), not whole, bonus, bool(_PER_THING.search(inside))
        )
    if found := _AFTER_LABEL.match(inside) or _OUT_OF.match(inside):
        return Stated(amount(found["amount"]))
    bare, after = _BARE.fullmatch(bracket[0]), bracket.string[bracket.end() :]
    if not bare or not at_an_end or before[-1:].strip() or re.search(r"[-+−·×*:÷/=] $", before[-2:]):
        return None
    # Brazilian tests give a bare (1,5), which elsewhere may be a point or a factor.
    opens = not before.strip() and (
        re.match(r" ?[-–:]? ?[^\W\d]{3}", after) or (is_heading and not after.strip())
    )
    closes = re.search(r"[.?!_\d$)] $", before[-2:])
    return Stated(amount(bare[1] or bare[2])) if bare[1] or opens or closes else None
