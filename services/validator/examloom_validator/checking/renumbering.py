"""Carries the numbers that a teacher changed in a story over into the story's check."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from examloom_contracts.checks import Check

_LITERAL = re.compile(r"(?<![\w@.^])\d+(?:\.\d+)?")
_FRACTION = re.compile(r"\d{1,30}(?:/[1-9]\d{0,30})?")
_FORMULAS = frozenset({"expression", "statement", "statements", "given", "report", "when", "by", "unused"})


def renumbered(
    checks: Sequence[Check | None], before: Sequence[str], now: Sequence[str]
) -> tuple[list[Check | None], str]:
    """The new checks, and "renumbered"; "guessed" if a number may play two roles; "reworded" if none fits."""
    if not all(map(_FRACTION.fullmatch, (*before, *now))):
        return list(checks), "reworded"
    pairs = {(Fraction(old), Fraction(new)) for old, new in zip(before, now, strict=True)}
    changes = {old: new for old, new in pairs if old != new}
    if sum(old in changes for old, _ in pairs) > len(changes):
        return list(checks), "reworded"
    uses: list[Fraction] = []

    def literal(found: re.Match[str]) -> str:
        if (old := Fraction(found[0])) not in changes:
            return found[0]
        uses.append(old)
        return f"{Decimal(changes[old].numerator) / changes[old].denominator:f}"

    def changed(name: str, value: Any) -> Any:
        if isinstance(value, dict):
            return {field: changed(field, each) for field, each in value.items()}
        if isinstance(value, list):
            return [changed(name, each) for each in value]
        return _LITERAL.sub(literal, value) if name in _FORMULAS and isinstance(value, str) else value

    moved = [
        check and type(check).model_validate(changed("", check.model_dump(mode="json"))) for check in checks
    ]
    if set(uses) != set(changes):
        return list(checks), "reworded"
    return moved, "renumbered" if len(uses) == len(changes) else "guessed"
