"""For mathematics that comes without a check, as in a test that someone else wrote."""

import math
import re
from collections.abc import Sequence

from examloom_contracts.base import Locale
from examloom_contracts.items import Step
from examloom_notation.parsing import parse
from examloom_notation.tree import Number, Quantity, Relation, Sign
from examloom_validator.proof.algebra.limits import GIVING_UP, Undefined, renew_allowance
from examloom_validator.proof.evaluation import Scope
from examloom_validator.proof.knowledge import Knowledge
from examloom_validator.proof.working import LineFault, Working

CALCULATOR_PLACES = 11
"""A result with this many places is a calculator's, and its last digits are binary noise."""
_OPERATION = re.compile(
    r"(.*[=<>≤≥].*?)(?:\\q?quad|\\[;, ]|\s)*(?:\||\\mid|\\vert)\s*((?:[-−–+·⋅×*:÷/]|\\cdot|\\div)[^|=]+)"
)


def _as_step(line: str) -> Step:
    found = _OPERATION.fullmatch(line) if len(line) < 400 and line.count("|") <= 1 else None
    return Step(math=found[1], operation=found[2]) if found else Step(math=line)


def judge_working(lines: Sequence[str | Step], locale: Locale) -> list[LineFault]:
    """The lines that do not follow, or are `undecided`. A line is plain text or LaTeX: `3x - 8 = 13 | +8`."""
    renew_allowance()
    steps = [_as_step(line) if isinstance(line, str) else line for line in lines]
    return Working(locale, Knowledge()).faults(steps)


def decide_equality(text: str, locale: Locale) -> bool | None:
    """Whether a statement without letters holds, such as `0,5 · 4 = 2`; None if it is no such statement.

    People write = for a rounded result, so a decimal that is the rounding of an endless one passes.
    """
    renew_allowance()
    try:
        node = parse(text, locale)
        if not isinstance(node, Relation) or "?" in node.ops or Scope().open_letters(node):
            return None
        links = [Relation(node.operands[n : n + 2], (op,)) for n, op in enumerate(node.ops)]
        return all(_holds(link, locale) for link in links)
    except Undefined:
        return False
    except GIVING_UP:
        return None


def _holds(link: Relation, locale: Locale) -> bool:
    if Working(locale).statement(link) is None:
        return True
    result = link.operands[1].operand if isinstance(link.operands[1], Sign) else link.operands[1]
    written = result.value if isinstance(result, Quantity) else result
    if link.ops != ("=",) or not isinstance(written, Number) or not written.places:
        return False
    size, stated = (Scope().term(side).measured()[0] for side in link.operands)
    if written.places >= CALCULATOR_PLACES:
        return math.isclose(size, stated, rel_tol=1e-11)
    endless = isinstance(size, float) or pow(10, 8, size.denominator) != 0
    return endless and Working(locale).statement(Relation(link.operands, ("~",))) is None
