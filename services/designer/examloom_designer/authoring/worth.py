"""Tells whether two answers are worth the same, so that no wrong option equals the right one.

Letters get fixed, unremarkable values and the formula is worked out in floating point. That is enough to
tell answers apart; proving them is the validator's job.
"""

import math
import operator
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from functools import lru_cache
from zlib import crc32

from examloom_designer.authoring.formulas import tree_of
from examloom_designer.authoring.values import Number, Printable, Quantity, Verbatim, amount_of, neutral
from examloom_notation import tree
from examloom_notation.placeholders import substitute
from examloom_notation.printing import plain

Worth = Hashable
_OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "": operator.mul,
    ":": operator.truediv, "/": operator.truediv, "^": math.pow,
}  # fmt: skip
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "sqrt": math.sqrt,
    "abs": abs,
    "root": lambda radicand, degree: math.pow(radicand, 1 / degree),
    "mixed": lambda whole, above, below: whole + above / below,
    "log": lambda number, base=10: math.log(number, base),
    "ratio": lambda *terms: sum(term / terms[0] * math.e**place for place, term in enumerate(terms)),
    "roman": float,
}


def worth(value: Printable) -> Worth | None:
    """Equal for answers of equal value; None for words."""
    if (amount := amount_of(value)) is not None:
        if isinstance(value, Quantity) and value.unit == "%":
            amount = Fraction(amount) / 100
        return _rounded(float(amount))
    if isinstance(value, str | Verbatim):
        return _of_formula(neutral(value))
    if isinstance(value, tuple) and None not in (members := tuple(map(worth, value))):
        return members
    return None


def size_of(value: Printable) -> float | None:
    """For a number, a formula without letters, or `x = ` either."""
    if (amount := amount_of(value)) is not None:
        return float(amount)
    if not isinstance(value, str | Verbatim):
        return None
    node = tree_of(neutral(value))
    if solved_for(value):
        node = tree.children(node)[1]
    return None if tree.names(node) - {"pi"} else _evaluated(node)


def satisfies(equation: str, **values: Number) -> bool:
    """Whether the values solve the equation: for making sure that a wrong model is really wrong."""
    left, right = (_evaluated(side) for side in tree.children(substitute(tree_of(equation), values)))
    return left is not None and right is not None and math.isclose(left, right, abs_tol=1e-9)


def solved_for(value: Printable) -> str | None:
    """The `x` of `x = 3`."""
    match tree_of(value) if isinstance(value, str) else None:
        case tree.Relation((tree.Name(name), _), ("=",)):
            return name
    return None


def numbers_of(value: Printable) -> Iterator[Fraction]:
    """The numbers that a pupil would write for this answer."""
    if (amount := amount_of(value)) is not None:
        yield Fraction(amount)
    elif isinstance(value, tuple):
        for member in value:
            yield from numbers_of(member)
    elif isinstance(value, str | Verbatim):
        yield from _numbers_in(neutral(value))


@lru_cache(maxsize=2048)
def _numbers_in(maths: str) -> tuple[Fraction, ...]:
    """A minus counts as a negative number, and a fraction bar as one that is not whole."""
    numbers = []
    for node in tree.walk(tree_of(maths)):
        match node:
            case tree.Number():
                numbers.append(node.value)
            case tree.Sign("-", _):
                numbers.append(Fraction(-1))
            case tree.Binary("/", tree.Number(), tree.Number()):
                numbers.append(Fraction(1, 2))
    return tuple(numbers)


@lru_cache(maxsize=2048)
def _of_formula(maths: str) -> Worth:
    return _of_node(tree_of(maths))


def _of_node(node: tree.Node) -> Worth:
    if (number := _evaluated(node)) is not None:
        return _rounded(number)
    match node:
        case tree.Relation(sides, ("=",)):
            return "=", frozenset(map(_of_node, sides))
        case tree.Relation(sides, signs):
            return signs, tuple(map(_of_node, sides))
        case tree.Collection("set", members) | tree.Logic("or" | "and", members):
            return frozenset(map(_of_node, members))
        case tree.Collection(_, members):
            return tuple(map(_of_node, members))
        case tree.Quantity(amount, unit):
            return _of_node(amount), unit
    return plain(tree.bare(node))


def _evaluated(node: tree.Node) -> float | None:
    try:
        return _value(node)
    except (ArithmeticError, LookupError, ValueError):
        return None


def _value(node: tree.Node) -> float:
    match node:
        case tree.Number():
            return float(node.value)
        case tree.Name(name):
            return math.pi if name == "pi" else 1.1 + crc32(name.encode()) % 9973 / 7919
        case tree.Group(inner) | tree.Sign("+", inner):
            return _value(inner)
        case tree.Sign("-", inner):
            return -_value(inner)
        case tree.Quantity(amount, "%"):
            return _value(amount) / 100
        case tree.Binary(op, left, right):
            return _OPERATORS[op](_value(left), _value(right))
        case tree.Call(name, arguments):
            return _FUNCTIONS[name](*map(_value, arguments))
    raise LookupError


def _rounded(number: float) -> str:
    return f"{number + 0.0:.11g}"


def has_box(value: Printable | None) -> bool:
    """Whether a formula holds a `?` for a number or a sign."""
    return isinstance(value, str | Verbatim) and "?" in neutral(value)
