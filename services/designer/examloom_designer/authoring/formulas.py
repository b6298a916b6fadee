"""Formulas as skills write them, which may continue a line (`= 6/8`) or be a sign alone (`<`)."""

import re
from functools import lru_cache

from examloom_contracts.base import Locale
from examloom_notation.conventions import RELATIONS
from examloom_notation.parsing import parse
from examloom_notation.printing import latex, latex_operation
from examloom_notation.tidy import tidy
from examloom_notation.tree import Node, Operator, Words

_DANGLING = re.compile(r"\s*([=~](?!>))?(.*?)(?<![<>!])([=~])?\s*", re.DOTALL)
_OPERATORS: tuple[Operator, ...] = ("+", "-", "*", ":")


def tree_of(maths: str) -> Node:
    if _is_sign(maths):
        return Words(maths.strip())
    return parse(_pieces(maths)[1])


@lru_cache(maxsize=4096)
def printed(maths: str, locale: Locale, cross: bool | None, tidied: bool) -> str:
    """As LaTeX, without dollar signs."""
    if _is_sign(maths):
        for operator in _OPERATORS:
            if operator == maths.strip():
                return latex_operation(operator, parse("1"), locale, cross=cross).removesuffix(" 1")
        return RELATIONS[maths.strip()][0]
    before, formula, after = _pieces(maths)
    node = parse(formula)
    body = latex(tidy(node) if tidied else node, locale, cross=cross)
    return " ".join(
        piece for piece in (before and RELATIONS[before][0], body, after and RELATIONS[after][0]) if piece
    )


def _is_sign(maths: str) -> bool:
    return maths.strip() in _OPERATORS or (maths.strip() in RELATIONS and maths.strip() != "?")


def _pieces(maths: str) -> tuple[str, str, str]:
    if maths[:1] not in "=~ " and maths[-1:] not in "=~ ":
        return "", maths, ""
    found = _DANGLING.fullmatch(maths)
    return (found[1] or "", found[2], found[3] or "") if found else ("", maths, "")
