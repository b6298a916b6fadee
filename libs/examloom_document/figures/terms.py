"""A graph's term as a function on floats, which is all that plotting needs."""

import math
import operator
from collections.abc import Callable

from examloom_notation.parsing import parse
from examloom_notation.tree import Binary, Call, Group, Name, Node, NotationError, Number, Quantity, Sign

_OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "": operator.mul,
    "/": operator.truediv,
    ":": operator.truediv,
    "^": math.pow,
}
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "sqrt": math.sqrt,
    "abs": abs,
    "sin": math.sin,
    "cos": math.cos,
    "tan": math.tan,
    "exp": math.exp,
    "ln": math.log,
    "log": lambda value, base=10: math.log(value, base),
}
_CONSTANTS = {"pi": math.pi, "e": math.e}


def _value(node: Node, x: float) -> float:
    match node:
        case Number():
            return float(node.value if node.period else node.digits)
        case Name("x"):
            return x
        case Name(name) if name in _CONSTANTS:
            return _CONSTANTS[name]
        case Group(inner) | Sign("+", inner):
            return _value(inner, x)
        case Sign("-", inner):
            return -_value(inner, x)
        case Quantity(inner, "°"):
            return math.radians(_value(inner, x))
        case Binary(op, left, right) if op in _OPERATORS:
            return _OPERATORS[op](_value(left, x), _value(right, x))
        case Call(name, args) if name in _FUNCTIONS:
            return _FUNCTIONS[name](*(_value(arg, x) for arg in args))
    raise NotationError(f"A graph's term holds x, numbers and only these functions: {', '.join(_FUNCTIONS)}.")


def function_of(term: str) -> Callable[[float], float]:
    """Gives NaN where the term has no value."""
    tree = parse(term)

    def function(x: float) -> float:
        try:
            return _value(tree, x)
        except NotationError:
            raise
        except (ArithmeticError, ValueError):
            return math.nan

    return function
