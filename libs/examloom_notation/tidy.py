"""Writes a term as a textbook would, without changing its value."""

from examloom_notation.tree import (
    Binary,
    Call,
    Group,
    Name,
    Node,
    Number,
    Quantity,
    Sign,
    names,
    rebuild,
    ungrouped,
)

_ZERO = Number("0")


def _is(node: Node, value: int) -> bool:
    return isinstance(node, Number) and node.value == value


def _split_sign(node: Node) -> tuple[bool, Node]:
    """Whether the node starts with a minus that negates all of it, and the rest."""
    match node:
        case Sign("-", operand):
            return True, operand
        case Quantity(Sign("-", size), unit):
            return True, Quantity(size, unit)
        case Binary("*" | "" | ":" as op, left, right):
            negative, rest = _split_sign(left)
            return negative, Binary(op, rest, right)
    return False, node


def _negated(node: Node) -> Node:
    negative, rest = _split_sign(node)
    return rest if negative or _is(rest, 0) else Sign("-", node)


def _sum(node: Binary) -> Node:
    minus = node.op == "-"
    negative, right = _split_sign(node.right)
    if isinstance(right, Binary) and right.op in ("+", "-") and not minus and not negative:
        return _sum(Binary(right.op, _sum(Binary("+", node.left, right.left)), right.right))
    if _is(right, 0):
        return node.left
    if _is(node.left, 0):
        return _negated(right) if minus != negative else right
    return Binary("-" if minus != negative else "+", node.left, right)


def _product(node: Binary) -> Node:
    left, right = node.left, node.right
    start = right.left if isinstance(right, Binary) and right.op == "^" else right
    root = isinstance(right, Call) and right.name in ("sqrt", "root", "chem")
    if not (names(right) or root):
        return node
    negative, size = _split_sign(left)
    if _is(size, 0):
        return _ZERO
    if _is(size, 1):
        return _negated(right) if negative else ungrouped(right)
    unsigned = root or isinstance(start, Name | Group) or (isinstance(right, Binary) and right.op in "+-")
    product = Binary("" if unsigned else node.op, size, right)
    return Sign("-", product) if negative else product


def tidy(node: Node) -> Node:
    """No `+ -3`, `1x`, `x^1`, `0x`, `+ 0`, `x/1` or `-0`, and `3*x` becomes `3x`.

    Written brackets stay, so `5 + (-3)` is kept where it is the point of the task.
    """
    if type(node) is Number or type(node) is Name:
        return node
    node = rebuild(node, tidy)
    match node:
        case Sign("-", operand):
            return _negated(operand)
        case Binary("+" | "-"):
            return _sum(node)
        case Binary("*" | ""):
            return _product(node)
        case Binary("/", left, right) if _is(right, 1) and names(left):
            return left
        case Binary("^", left, right) if _is(right, 1):
            return left
        case Group(Name() as name):
            return name
    return node
