"""Fills the named placeholders of a formula: `fill("a*x + b = c", a=3, b=-8, c=13)`."""

from collections.abc import Mapping

from examloom_notation.numbers import Numeric, number
from examloom_notation.parsing import parse
from examloom_notation.tree import Name, Node, rebuild

Filling = Node | Numeric | str
"""A string is a formula in neutral notation."""


def as_node(value: Filling) -> Node:
    if isinstance(value, str):
        return parse(value)
    return number(value) if isinstance(value, Numeric) else value


def substitute(node: Node, values: Mapping[str, Filling]) -> Node:
    """Each value stays one operand, so printing brackets it where needed. `x1` and `x_1` name the same."""
    if isinstance(node, Name):
        value = values.get(node.name, values.get(node.name.replace("_", "")))
        return node if value is None else as_node(value)
    return rebuild(node, lambda child: substitute(child, values))


def fill(formula: str, /, **values: Filling) -> Node:
    return substitute(parse(formula), values)
