"""Mathematics as written: a tree that keeps 2.50, 6/8 and every bracket, and computes nothing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter
from typing import Any, Literal


class NotationError(ValueError):
    """The text is not mathematics that we read, or is past a limit."""


@dataclass(frozen=True, slots=True)
class Number:
    """Never negative. `Number("0.1", "6")` is 0.1666…"""

    digits: str
    period: str = ""

    @property
    def places(self) -> int:
        return len(self.digits.partition(".")[2])

    @property
    def value(self) -> Fraction:
        return _value(self.digits, self.period)


@lru_cache(maxsize=2048)
def _value(digits: str, period: str) -> Fraction:
    scale = 10 ** len(digits.partition(".")[2])
    value = Fraction(int(digits.replace(".", "")), scale)
    return value + Fraction(int(period), (10 ** len(period) - 1) * scale) if period else value


@dataclass(frozen=True, slots=True)
class Name:
    """`x`, `x_1`, `A'`, `AB`, `alpha`, `pi`, `infinity`, `reals`, or a placeholder."""

    name: str


@dataclass(frozen=True, slots=True)
class Ref:
    """`@1` or `@answer`, without the at sign."""

    name: str


@dataclass(frozen=True, slots=True)
class Gap:
    """A box to fill in."""


@dataclass(frozen=True, slots=True)
class Words:
    text: str


@dataclass(frozen=True, slots=True)
class Sign:
    op: Literal["-", "+", "±"]
    operand: "Node"


Operator = Literal["+", "-", "±", "*", "", ":", "/", "^"]
"""The empty operator is a product without a sign, `:` is the division sign and `/` the fraction bar."""


@dataclass(frozen=True, slots=True)
class Binary:
    op: Operator
    left: "Node"
    right: "Node"


@dataclass(frozen=True, slots=True)
class Group:
    """Brackets that were written. Printing adds any others that the tree needs."""

    inner: "Node"
    bracket: Literal["(", "["] = "("


@dataclass(frozen=True, slots=True)
class Call:
    """A function, or a construct with its own layout such as `mixed(2, 1, 3)`; see docs/notation.md."""

    name: str
    args: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Quantity:
    """The unit is neutral: `cm^2`, `km/h`, `EUR`, `%`, `°`."""

    value: "Node"
    unit: str


@dataclass(frozen=True, slots=True)
class Relation:
    """A chain such as `1 < x <= 3`. The operator `?` is a box in place of the sign."""

    operands: tuple["Node", ...]
    ops: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Logic:
    op: Literal["and", "or", "not", "implies", "iff"]
    operands: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Collection:
    """A list has no brackets. A tuple with a label is a named point."""

    kind: Literal["tuple", "set", "list", "system"]
    items: tuple["Node", ...]
    label: str = ""


@dataclass(frozen=True, slots=True)
class Interval:
    low: "Node"
    high: "Node"
    low_closed: bool = True
    high_closed: bool = True


Node = (
    Number | Name | Ref | Gap | Words | Sign | Binary | Group | Call | Quantity | Relation | Logic
    | Collection | Interval
)  # fmt: skip


# A table, as matching on classes is several times slower and every walk comes through here.
_CHILDREN: dict[type, Callable[[Any], tuple[Node, ...]]] = {
    Binary: attrgetter("left", "right"),
    Interval: attrgetter("low", "high"),
    Sign: lambda node: (node.operand,),
    Group: lambda node: (node.inner,),
    Quantity: lambda node: (node.value,),
    Call: attrgetter("args"),
    Relation: attrgetter("operands"),
    Logic: attrgetter("operands"),
    Collection: attrgetter("items"),
}


def children(node: Node) -> tuple[Node, ...]:
    below = _CHILDREN.get(type(node))
    return below(node) if below else ()


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, in reading order."""
    stack = [node]
    while stack:
        node = stack.pop()
        yield node
        if below := _CHILDREN.get(type(node)):
            stack += below(node)[::-1]


def rebuild(node: Node, change: Callable[[Node], Node]) -> Node:
    """The node with `change` applied to each of its children."""
    if type(node) not in _CHILDREN:
        return node
    if isinstance(node, Binary):
        return Binary(node.op, change(node.left), change(node.right))
    match node:
        case Sign(sign, operand):
            return Sign(sign, change(operand))
        case Group(inner, bracket):
            return Group(change(inner), bracket)
        case Quantity(value, unit):
            return Quantity(change(value), unit)
        case Call(name, args):
            return Call(name, tuple(map(change, args)))
        case Relation(operands, ops):
            return Relation(tuple(map(change, operands)), ops)
        case Logic(op, operands):
            return Logic(op, tuple(map(change, operands)))
        case Collection(kind, items, label):
            return Collection(kind, tuple(map(change, items)), label)
        case Interval(low, high, low_closed, high_closed):
            return Interval(change(low), change(high), low_closed, high_closed)
    return node


def ungrouped(node: Node) -> Node:
    """The node without the brackets around the whole of it."""
    while isinstance(node, Group):
        node = node.inner
    return node


def bare(node: Node) -> Node:
    """The tree without written brackets and with one kind of product, for comparing structure."""
    node = rebuild(ungrouped(node), bare)
    return Binary("*", node.left, node.right) if isinstance(node, Binary) and not node.op else node


def names(node: Node) -> set[str]:
    return {part.name for part in walk(node) if isinstance(part, Name)}
