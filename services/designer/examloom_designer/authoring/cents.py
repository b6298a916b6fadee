"""Amounts of money keep both their places in a working: 13.90, not 13.9."""

import re
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction

from examloom_designer.authoring.values import Price, Printable, Quantity, Say, Verbatim, amount_of, neutral

_ONE_PLACE = re.compile(r"(?<![\d.])\d+\.\d(?![\d.(]| ?%)")


def with_cents(maths: str | Verbatim, scope: Mapping[str, Printable]) -> str | Verbatim:
    """Where only prices have places, so have only prices in the steps between. Else just the given ones."""
    text = neutral(maths)
    if "." not in text or "~" in text or maths == scope.get("prompt"):
        return maths
    values = list(_flat(scope.values()))
    if not (prices := {Fraction(each.amount) for each in values if isinstance(each, Price)}):
        return maths
    others = [each for each in values if not isinstance(each, Price)]
    rival = any(
        (amount_of(each) or 0) % 1 or (isinstance(each, Quantity) and each.unit == "%") for each in others
    )
    sure = not rival and any(price % 1 for price in prices)
    text = _ONE_PLACE.sub(lambda found: found[0] + "0" * (sure or Fraction(found[0]) in prices), text)
    return Verbatim(text) if isinstance(maths, Verbatim) else text


def _flat(values: Iterable[Printable]) -> Iterator[Printable]:
    for value in values:
        if isinstance(value, Say | tuple):
            yield from _flat(value.values.values() if isinstance(value, Say) else value)
        else:
            yield value
