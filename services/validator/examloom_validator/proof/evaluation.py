"""Works out what a formula is worth, and whether a statement holds."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache

from examloom_notation.printing import plain
from examloom_notation.tree import (
    Binary,
    Call,
    Collection,
    Gap,
    Group,
    Interval,
    Logic,
    Name,
    Node,
    Number,
    Quantity,
    Relation,
    Sign,
    Words,
    children,
    rebuild,
    ungrouped,
)
from examloom_validator.proof.algebra.limits import Undecided, spend
from examloom_validator.proof.algebra.powers import power
from examloom_validator.proof.algebra.regions import REALS, Region
from examloom_validator.proof.algebra.terms import PI, Term
from examloom_validator.proof.functions import find_function
from examloom_validator.proof.relations import link_holds
from examloom_validator.proof.units import unit_worth
from examloom_validator.proof.values import Several, Worth, as_term, set_of

INFINITY = Term.atom("[∞]")
_CONSTANTS: dict[str, Worth] = {"pi": PI, "reals": REALS, "infinity": INFINITY}
_NUMBER_SETS = ("naturals", "integers", "rationals")


@lru_cache(maxsize=1024)
def _number(digits: str, period: str) -> Term:
    return Term.of(Number(digits, period).value)


def letter_of(node: Node) -> str | None:
    """The name of anything that stands for one number: x, a box, the segment AB, P(red)."""
    if type(node) is Name:
        return None if node.name in _CONSTANTS else node.name
    match node:
        case Relation() | Number() | Binary():
            return None
        case Gap():
            return "?"
        case Words(text) if text[:1].isalpha():
            return text
        case Call("segment" | "abs", (Name(name),)) if node.name == "segment" or (
            name.isupper() and name[1:]
        ):
            return name
        case Call("abs", (Call("segment") as inner,)):
            return letter_of(inner)
        case Call("vector" | "arc", (Name(),)):
            return plain(node)
        case Call("angle", (Name(name),)):
            return "∠" + name
        case Call(name) if re.fullmatch(r"[A-Za-z](_(?!of).+)?'*", name):
            return plain(node)
    return None


def branches(node: Node) -> list[Node]:
    """The formula with + and with − for each ±."""
    return [_signed(node, True), _signed(node, False)] if _has_two_signs(node) else [node]


def _signed(node: Node, plus: bool) -> Node:
    node = rebuild(node, lambda child: _signed(child, plus))
    if isinstance(node, Sign | Binary) and node.op == "±":
        return replace(node, op="+" if plus else "-")
    return node


def _has_two_signs(node: Node) -> bool:
    if type(node) is Binary:
        return node.op == "±" or _has_two_signs(node.left) or _has_two_signs(node.right)
    if type(node) is Number or type(node) is Name:
        return False
    return (type(node) is Sign and node.op == "±") or any(map(_has_two_signs, children(node)))


@dataclass(frozen=True)
class Scope:
    """The values of letters and the definitions of functions."""

    letters: Mapping[str, Worth] = field(default_factory=dict)
    functions: Mapping[str, tuple[str, Node]] = field(default_factory=dict)
    _worked_out: dict[int, tuple[Node, Worth]] = field(default_factory=dict, compare=False)
    """By identity, as hashing a tree costs as much as evaluating it. Holding the node keeps its id taken."""

    def where(self, letters: Mapping[str, Worth]) -> "Scope":
        return Scope({**self.letters, **letters}, self.functions) if letters else self

    def given(self, node: Node) -> "Scope":
        """With `x = 3`, `f(x) = 2x`, `P(1, 2)` or `a > 0` known, or a list of these."""
        match node:
            case Collection("list" | "system", items) | Logic("and", items):
                scope = self
                for item in items:
                    scope = scope.given(item)
                return scope
            case Collection("tuple", _, label) if label:
                return self.where({label: self.value(node)})
            case Relation((Call(name, (Name(variable),)), *_, body), ("=", *_)) if not find_function(name):
                return Scope(self.letters, {**self.functions, name: (variable, body)})
            case Relation((Name(name), Number("0")), (">" | ">=",)):
                return self.where({name: Term.atom("+" + name)})
            case Relation((left, *_, right), ("=" | "~", *_)) if letter := letter_of(left):
                return self.where({letter: self.value(right)})
        raise Undecided(f"{plain(node)} defines nothing")

    def open_letters(self, node: Node) -> set[str]:
        """Those that have no value here."""
        found, stack = set(), [node]
        while stack:
            part = stack.pop()
            if type(part) is Binary:
                stack += (part.left, part.right)
            elif type(part) is Number:
                continue
            elif type(part) is Call and part.name in self.functions:
                stack += part.args
            elif letter := letter_of(part):
                found.add(letter)
            elif type(part) is not Call or part.name not in ("chem", "clock", "set_of"):
                stack += children(part)
        return found.difference(self.letters, _NUMBER_SETS)

    def term(self, node: Node) -> Term:
        return as_term(self.value(node))

    def value(self, node: Node) -> Worth:
        spend(1)
        if type(node) is Number:
            return _number(node.digits, node.period)
        if type(node) is Binary:
            if id(node) not in self._worked_out:
                self._worked_out[id(node)] = node, self._binary(node)
            return self._worked_out[id(node)][1]
        match node:
            case Name(name):
                known = self.letters.get(name, _CONSTANTS.get(name))
                return Term.atom(name) if known is None else known
            case Group(inner):
                return self.value(inner)
            case Sign("+" | "-" as sign, operand):
                return -self.term(operand) if sign == "-" else self.term(operand)
            case Quantity(size, unit):
                return self.term(size) * unit_worth(unit)
            case Call():
                return self._call(node)
            case Gap():
                return self.letters.get("?", Term.atom("?"))
            case Words(text):
                return self.letters.get(text, text)
            case Collection(kind, items) if kind != "system":
                worths = tuple(self.value(branch) for item in items for branch in branches(item))
                return set_of(worths) if kind == "set" else Several(kind, worths)
            case Interval():
                return self._interval(node)
            case Relation((left, right), ("?",)):
                return "=><"[(self.term(left) - self.term(right)).sign]
            case Relation((side, Gap()) | (side, Quantity(Gap())), ("=" | "~",)):
                return self.value(side)
            case Relation((left, side), ("=",)) if letter_of(left):
                return self.value(side)
            case Relation() | Logic() | Collection():
                return self.holds(node)
        raise Undecided(f"{plain(node)} has no single value")

    def holds(self, node: Node) -> bool:
        """An equation with open letters holds if it does for all their values."""
        match ungrouped(node):
            case Relation(operands, ops):
                return all(link_holds(*link, self) for link in zip(operands, ops, operands[1:], strict=False))
            case Logic("and", operands) | Collection("system" | "list", operands):
                return all(map(self.holds, operands))
            case Logic("or", operands):
                return any(map(self.holds, operands))
            case Logic("not", (operand,)):
                return not self.holds(operand)
            case Logic(op, (first, second)):
                before, after = self.holds(first), self.holds(second)
                return before == after if op == "iff" else after or not before
        worth = self.value(node)
        if not isinstance(worth, bool):
            raise Undecided(f"{plain(node)} is not a statement")
        return worth

    def _binary(self, node: Binary) -> Worth:
        if node.op == "^" and node.left == Name("e") and "e" not in self.letters:
            return power(Term.of(math.e), self.term(node.right))
        return _combined(node.op, self.value(node.left), self.value(node.right))

    def _interval(self, node: Interval) -> Region:
        low, high = self.term(node.low), self.term(node.high)

        def inside(term: Term) -> bool:
            above = low.equals(-INFINITY) or (term - low).sign + node.low_closed > 0
            return above and (high.equals(INFINITY) or (high - term).sign + node.high_closed > 0)

        return Region.where(inside, [end for end in (low, high) if "[∞]" not in end.atoms()])

    def _call(self, node: Call) -> Worth:
        if node.name in self.functions and len(node.args) == 1:
            variable, body = self.functions[node.name]
            others = {name: known for name, known in self.functions.items() if name != node.name}
            return Scope({**self.letters, variable: self.value(node.args[0])}, others).value(body)
        if node.name in self.letters and len(node.args) == 1 and node.name.islower():
            return self.value(Binary("*", Name(node.name), node.args[0]))
        if letter := letter_of(node):
            return self.letters.get(letter, Term.atom(letter))
        function = find_function(node.name)
        if function is None:
            raise Undecided(f"there is no function {node.name}")
        return function(self, node.args)


def _combined(op: str, left: Worth, right: Worth) -> Worth:
    """Tuples and lists are added, and scaled, item by item."""
    if isinstance(left, Several) and left.kind in ("tuple", "list"):
        others = right.items if isinstance(right, Several) else (right,) * len(left.items)
        if len(others) != len(left.items):
            raise Undecided("the lists differ in length")
        return Several(left.kind, tuple(_combined(op, a, b) for a, b in zip(left.items, others, strict=True)))
    if isinstance(right, Several) and right.kind in ("tuple", "list"):
        return Several(right.kind, tuple(_combined(op, left, item) for item in right.items))
    a, b = as_term(left), as_term(right)
    match op:
        case "+":
            return a + b
        case "-":
            return a - b
        case "*" | "":
            return a * b
        case "/" | ":":
            return a / b
        case "^":
            return power(a, b)
    raise Undecided("± gives two values")


def literal_value(node: Node) -> Fraction | None:
    """Of a number as a result is written: 3, −0.5, 3/4, 2 1/3."""
    if type(node) is Number:
        return node.value
    match node:
        case Group(inner):
            return literal_value(inner)
        case Sign("+" | "-" as sign, operand) if (size := literal_value(operand)) is not None:
            return -size if sign == "-" else size
        case Binary("/", Number() | Sign(_, Number()) as above, Number() as below) if below.value:
            return (literal_value(above) or 0) / below.value
        case Call("mixed", (Number() as whole, Number() as above, Number() as below)) if below.value:
            return whole.value + above.value / below.value
    return None
