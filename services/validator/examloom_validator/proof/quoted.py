"""Compares a quoted formula, such as A = π·r², with the line that puts numbers into it."""

from collections.abc import Iterator, Sequence

from examloom_contracts.base import Locale
from examloom_contracts.items import Step
from examloom_notation.printing import plain
from examloom_notation.tree import (
    Binary,
    Call,
    Name,
    Node,
    Number,
    Quantity,
    Relation,
    children,
    names,
    ungrouped,
    walk,
)
from examloom_validator.proof.evaluation import Scope, letter_of
from examloom_validator.proof.reading import formula
from examloom_validator.proof.results import is_finished
from examloom_validator.proof.working import LineFault

_PI = Name("pi")
_SAME_SIGN = {"": "*", ":": "/"}


def _sign(node: Node) -> object:
    if isinstance(node, Binary):
        return _SAME_SIGN.get(node.op, node.op)
    return type(node), [getattr(node, field, None) for field in ("op", "name", "unit")]


def _factors(node: Node) -> list[Node]:
    if isinstance(node, Binary) and _sign(node) == "*":
        return [*_factors(node.left), *_factors(node.right)]
    return [node]


def _counterparts(quoted: Node, filled: Node) -> Iterator[tuple[Node, Node]]:
    """The pieces that stand in the same place, as far down as both are built alike."""
    quoted, filled = ungrouped(quoted), ungrouped(filled)
    if isinstance(quoted, Quantity) and isinstance(filled, Number):
        quoted = quoted.value
    own, other = (_factors if _sign(quoted) == "*" else children)(quoted), children(filled)
    if letter_of(quoted) or not own or _sign(quoted) != _sign(filled):
        yield quoted, filled
        return
    if _sign(quoted) == "*":
        other = tuple(_factors(filled))
        at = next((n for n, factor in enumerate(own) if letter_of(factor)), None)
        if at is not None and len(other) > len(own):
            # The base area in V = 1/3 · G · h may be put in as a product.
            own = [*own[:at], *[own[at]] * (len(other) - len(own)), *own[at:]]
    if len(own) != len(other):
        yield quoted, filled
        return
    for pair in zip(own, other, strict=True):
        yield from _counterparts(*pair)


def _changed_constant(sides: Sequence[tuple[Node, Node]]) -> tuple[Node, Node] | None:
    """Only if all else shows a substitution: a line may also reorder, or work something out on the way."""
    pairs = [pair for side in sides for pair in _counterparts(*side) if pair[0] != pair[1]]
    values = [filled for quoted, filled in pairs if letter_of(quoted) and not letter_of(filled)]
    others = [
        (quoted, filled)
        for quoted, filled in pairs
        if not letter_of(quoted) and not (quoted == _PI and plain(filled).startswith("3.14"))
    ]
    if len(others) != 1 or not values or any(map(Scope().open_letters, values)):
        return None
    quoted, filled = others[0]
    if not (isinstance(quoted, Number) and isinstance(filled, Number)) or quoted.value == filled.value:
        return None
    powers = [part for _, side in sides for part in walk(side) if isinstance(part, Binary) and part.op == "^"]
    if any(power.right is filled for power in powers):
        return others[0]
    # 4 · a may become 5 · 4, and 2 · a may become 6 · √2.
    merged = any(isinstance(part, Call) or part == _PI for value in values for part in walk(value))
    return None if quoted in values or merged else others[0]


def _substitution(line: Relation, following: Node | None, continued: bool) -> list[tuple[Node, Node]]:
    """Each side of the formula, with what takes its place."""
    left, right, *rest = line.operands
    after = following.operands if isinstance(following, Relation) else (following,) if following else ()
    if rest or (continued and after):
        return [(right, (rest or after)[0])]
    if len(after) < 2 or (letter_of(left) and after[0] != left):
        return []
    return [(left, after[0]), (right, after[1])]


def misquoted(steps: Sequence[Step], locale: Locale, printed: Sequence[Node]) -> Iterator[LineFault]:
    lines = [formula(step.math, locale) if step.math else None for step in steps]
    continued = [step.math.lstrip().startswith(("=", "\\approx", "≈")) for step in steps]
    of_task = {name for node in printed if isinstance(node, Relation) for name in names(node) & {"x", "y"}}
    for place, line in enumerate(lines):
        if not isinstance(line, Relation) or continued[place] or not set(line.ops) <= {"=", "~"}:
            continue
        # A task may have several equations in x and y, and the next line may belong to another.
        if len(letters := Scope().open_letters(line)) < 2 or letters & of_task:
            continue
        following, continues = [*lines, None][place + 1], [*continued, False][place + 1]
        sides = _substitution(line, following, continues)
        if not all(is_finished(filled) or letter_of(filled) for _, filled in sides) and (
            changed := _changed_constant(sides)
        ):
            quoted, filled = map(plain, changed)
            yield LineFault(place + 1, f"the formula has {quoted} where the calculation has {filled}")
