"""`6 + 8`, `8 + 6 = 14`, `14 - 6` and `14 - ? = 8` are one fact, so each gives the others away."""

import re
from fractions import Fraction

_SLOT = r"(\d+|\\square)"
_FACT = re.compile(rf"{_SLOT} ([-+:]|\\cdot|\\times|\\div) {_SLOT}(?: = {_SLOT})?")


def fact_of(formula: str) -> str:
    """The same text for formulas on one fact of whole numbers; any other formula stands for itself."""
    if not (found := _FACT.fullmatch(formula)):
        return formula
    left, right, result = (int(slot) if slot and slot.isdigit() else None for slot in found.group(1, 3, 4))
    adds, undoes = found[2] in "+-", found[2] in ("-", ":", r"\div")
    *pieces, whole = (right, result, left) if undoes else (left, right, result)
    known: list[int | Fraction] = [piece for piece in pieces if piece is not None]
    if len(known) == 1 and whole is not None and (adds or known[0]):
        known.append(whole - known[0] if adds else Fraction(whole, known[0]))
    return ("+" if adds else "*").join(map(str, sorted(known))) if len(known) == 2 else formula
