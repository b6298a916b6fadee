r"""Writes a tree as LaTeX or as plain text, with a locale's marks and the brackets that it needs.

Parsing what is printed gives a tree that has the same value and prints the same again.
"""

import re
from dataclasses import dataclass
from enum import IntEnum

from examloom_contracts.base import Locale
from examloom_notation.conventions import CONVENTIONS, RELATIONS, SET_OPERATIONS
from examloom_notation.operands import is_function_letter
from examloom_notation.spelling import Speller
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
    Operator,
    Quantity,
    Ref,
    Relation,
    Sign,
    Words,
    children,
)


class _Binds(IntEnum):
    LIST = 0
    IMPLIES = 1
    OR = 2
    AND = 3
    RELATION = 4
    RATIO = 5
    SUM = 6
    PRODUCT = 7
    TERM = 8
    POWER = 9
    ATOM = 10


_OPERATORS = {
    "+": _Binds.SUM, "-": _Binds.SUM, "±": _Binds.SUM, "*": _Binds.PRODUCT, ":": _Binds.PRODUCT,
    "": _Binds.TERM, "/": _Binds.TERM, "^": _Binds.POWER, "implies": _Binds.IMPLIES, "iff": _Binds.IMPLIES,
    "or": _Binds.OR, "and": _Binds.AND, "not": _Binds.AND,
}  # fmt: skip
_CALLS = dict.fromkeys(("ratio", "remainder", *SET_OPERATIONS), _Binds.RATIO) | {
    "mixed": _Binds.TERM, "compound": _Binds.TERM, "factorial": _Binds.POWER,
}  # fmt: skip


def _binds(node: Node) -> _Binds:
    match node:
        case Binary("", left, right) if _needs_sign(left, right):
            return _Binds.PRODUCT
        case Binary(op) | Logic(op):
            return _OPERATORS[op]
        case Sign():
            return _Binds.PRODUCT
        case Quantity():
            return _Binds.TERM
        case Relation():
            return _Binds.RELATION
        case Call(name):
            return _CALLS.get(name, _Binds.ATOM)
        case Collection("list"):
            return _Binds.LIST
    return _Binds.ATOM


def _needs_sign(left: Node, right: Node) -> bool:
    """Whether two factors side by side would read as something else: 3 7, 2 ½, f (x)."""
    while isinstance(right, Binary) and right.op in ("", "^"):
        right = right.left
    if isinstance(left, Binary) and left.op == "":
        return _needs_sign(left.left, left.right) or _needs_sign(left.right, right)
    match left, right:
        case Sign(_, inner), _:
            return _needs_sign(inner, right)
        case Gap(), Call("chem"):
            return False
        case (Quantity() | Gap() | Binary("*" | ":") | Call("compound" | "mixed"), _):
            return True
        case Name(name), Group(inner):
            return is_function_letter(name) or isinstance(inner, Name | Number)
        case Name(first), Name(second):
            return first[0].isupper() and second[0].isupper()
        case _, Call(name):
            return name in (*_CALLS, "clock", "roman")
    return not isinstance(right, Name | Group | Ref) and _binds(right) != _Binds.SUM


def _outside_brackets(sign: str, text: str) -> bool:
    before = (text[: found.start()] for found in re.finditer(re.escape(sign), text))
    return any(sum(map(start.count, "([{")) == sum(map(start.count, ")]}")) for start in before)


def _starts_with_sign(node: Node) -> bool:
    while isinstance(node, Quantity) or (isinstance(node, Binary) and node.op not in ("/", "^")):
        node = children(node)[0]
    return isinstance(node, Sign)


@dataclass(frozen=True)
class _Printer(Speller):
    def show(self, node: Node) -> str:
        match node:
            case Number():
                return self.number(node)
            case Name(name):
                return self.name(name)
            case Binary():
                return self._binary(node)
            case Sign(op, operand):
                return self.operator(op) + (" " if op == "±" else "") + self.operand(operand, _Binds.PRODUCT)
            case Group(inner, bracket):
                return self.bracket(self.show(inner), bracket, ")" if bracket == "(" else "]")
            case Relation(operands, ops):
                sides = [self._leading(side, _Binds.RATIO) for side in operands]
                signs = [
                    op if self.locale is None and not self.tex else self.pick(RELATIONS[op]) for op in ops
                ]
                return sides[0] + "".join(
                    f" {sign} {side}" for sign, side in zip(signs, sides[1:], strict=True)
                )
            case Quantity(Sign(op, size), unit):
                return self.show(Sign(op, Quantity(size, unit)))
            case Quantity(value, unit):
                return self.quantity(self._leading(value, _Binds.PRODUCT), unit)
            case Call():
                return self._call(node)
            case Logic("not", (operand,)):
                return self.connective("not").lstrip() + self._leading(operand, _Binds.RELATION)
            case Logic(op, operands):
                level = _Binds(_OPERATORS[op] + 1)
                return self.connective(op).join(self._leading(operand, level) for operand in operands)
            case Collection():
                return self.collection(node, [self._leading(item, _Binds.IMPLIES) for item in node.items])
            case Interval():
                return self.interval(node, self.show(node.low), self.show(node.high))
            case Words(text):
                return self.words(text) if self.tex or self.locale else f'"{text}"'
            case Ref(name):
                return "@" + name
        return self.pick((r"\square", "□" if self.locale else "?"))

    def _leading(self, node: Node, level: _Binds) -> str:
        text, binds = self.show(node), _binds(node)
        if binds == level == _Binds.TERM and _outside_brackets(f" {self.operator('*')} ", text):
            binds = _Binds.PRODUCT
        return self.bracket(text) if binds < level else text

    def operand(self, node: Node, level: _Binds) -> str:
        """After an operator, where a sign needs brackets too."""
        return self.bracket(self.show(node)) if _starts_with_sign(node) else self._leading(node, level)

    def _binary(self, node: Binary) -> str:
        op, left, right = node.op, node.left, node.right
        if op == "/" and self.tex:
            return rf"\frac{{{self.show(left)}}}{{{self.show(right)}}}"
        if op == "/":
            above = _Binds.TERM if isinstance(left, Binary) and not left.op else _Binds.POWER
            return f"{self.operand(left, above)}/{self.operand(right, _Binds.POWER)}"
        if op == "^":
            exponent = self.show(right) if self.tex else self.operand(right, _Binds.ATOM)
            return self.operand(left, _Binds.ATOM) + self.exponent(exponent)
        if op in ("+", "-", "±"):
            return (
                f"{self._leading(left, _Binds.SUM)} {self.operator(op)} {self.operand(right, _Binds.PRODUCT)}"
            )
        first, second = self._leading(left, _Binds.PRODUCT), self.operand(right, _Binds.TERM)
        if not op and not _needs_sign(left, right) and not self._misreads(first, second):
            return first + self.between_factors(first, second) + second
        return f"{first} {self.operator(op or '*')} {second}"

    def _misreads(self, first: str, second: str) -> bool:
        """Plain text has no layout to keep `1/2 x`, `x^n y` and `2 cm` from other readings."""
        if self.tex:
            return bool(re.search(r"(?<![\\a-zA-Z])[a-zA-Z]{3}$", first)) and second[0].isalpha()
        letters = first[-1].isalpha() and second[0].isascii() and second[0].isalpha()
        return letters or second[0] == "|" or bool(re.search(r"[/^_√]\w*$", first))

    def _call(self, node: Call) -> str:
        level = _Binds.ATOM if node.name == "factorial" else _Binds.SUM
        if node.name not in _CALLS:
            level = _Binds.IMPLIES
        return self.call(node, [self._leading(arg, level) for arg in node.args])


def _printer(locale: Locale | None, tex: bool, cross: bool | None, grouped: bool = True) -> _Printer:
    return _Printer(locale, tex, CONVENTIONS[locale].cross if cross is None else cross, grouped)


def latex(node: Node, locale: Locale | None, *, cross: bool | None = None, grouped: bool = True) -> str:
    """Without dollar signs. `cross` overrides the locale's choice of × or ·; `grouped=False` suits years."""
    return _printer(locale, True, cross, grouped).show(node)


def plain(node: Node, locale: Locale | None = None, *, cross: bool | None = None) -> str:
    """Unicode text for a locale; without one, the neutral notation that checks are written in."""
    return _printer(locale, False, cross).show(node)


def latex_operation(op: Operator, operand: Node, locale: Locale | None, *, cross: bool | None = None) -> str:
    """For a step's `operation`: `- 7`, `: (-3)`."""
    printer = _printer(locale, True, cross)
    return f"{printer.operator(op)} {printer.operand(operand, _Binds.TERM)}"
