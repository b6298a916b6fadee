"""Reads school mathematics, as plain text or as LaTeX. Nothing is ever executed or computed."""

import re
from functools import lru_cache
from typing import Literal, cast

from examloom_contracts.base import Locale
from examloom_notation.conventions import RELATIONS, SET_OPERATIONS
from examloom_notation.operands import OperandReader
from examloom_notation.tree import (
    Binary,
    Call,
    Collection,
    Logic,
    Node,
    NotationError,
    Operator,
    Relation,
    Sign,
    children,
)

MAX_DEPTH = 80


class _Reader(OperandReader):
    def listing(self) -> Node:
        items = [self.statement()]
        while self.accept(",", ";"):
            items.append(self.statement())
        return items[0] if len(items) == 1 else Collection("list", tuple(items))

    def statement(self) -> Node:
        node = self._joined("or")
        while op := self.accept("implies", "iff"):
            node = Logic("iff" if op == "iff" else "implies", (node, self._joined("or")))
        return node

    def _joined(self, op: Literal["or", "and"]) -> Node:
        operands: list[Node] = []
        while not operands or self.accept(op):
            if op == "or":
                operands.append(self._joined("and"))
            else:
                operands.append(Logic("not", (self._relation(),)) if self.accept("not") else self._relation())
        return operands[0] if len(operands) == 1 else Logic(op, tuple(operands))

    def _relation(self) -> Node:
        operands, ops = [self._side()], []
        while True:
            if self.symbol() in RELATIONS or self.at_membership():
                ops.append(self.take().text)
            elif not self.closers and self.accept("|"):
                ops.append("∣")
            else:
                return Relation(tuple(operands), tuple(ops)) if ops else operands[0]
            operands.append(self._side())

    def _side(self) -> Node:
        node = self.sum()
        if self.at_remainder():
            self.take()
            return Call("remainder", (node, self.sum()))
        if self.symbol() == ":":
            terms = [node]
            while self.accept(":"):
                terms.append(self.sum())
            return Call("ratio", tuple(terms))
        while op := self.accept(*SET_OPERATIONS):
            node = Call(op, (node, self.sum()))
        return node

    def sum(self) -> Node:
        node = self._signed()
        while op := self.accept("+", "-", "±"):
            node = Binary(cast(Operator, op), node, self._signed())
        return node

    def _signed(self) -> Node:
        sign = self.sign()
        return Sign(sign, self._product()) if sign else self._product()

    def _product(self) -> Node:
        node = self.term()
        while True:
            symbol = self.symbol()
            # In English a colon writes a ratio, elsewhere it divides.
            if symbol == "÷" or (symbol == ":" and self.locale not in ("en-US", "en-GB")):
                op: Operator = ":"
            elif symbol == "*" or self.at_typed_times():
                op = "*"
            else:
                return node
            self.take()
            sign = self.sign()
            node = Binary(op, node, Sign(sign, self.term()) if sign else self.term())


def _depth(node: Node) -> int:
    depth, layer = 0, [node]
    while layer := [child for parent in layer for child in children(parent)]:
        depth += 1
    return depth


@lru_cache(maxsize=4096)
def parse(text: str, locale: Locale | None = None) -> Node:
    """The tree of a formula in a locale's notation, or in the neutral one. Raises NotationError."""
    reader = _Reader(text, locale)
    node = reader.listing()
    if reader.peek().kind != "end":
        raise reader.unexpected()
    if len(text) > MAX_DEPTH and _depth(node) > MAX_DEPTH:
        raise NotationError(f"A formula chains more than {MAX_DEPTH} operations.")
    return node


_OPERATIONS: dict[Operator, str] = {
    "+": r"\+",
    "-": "[-−–]",
    "*": r"[*·⋅×]|\\cdot|\\times",
    ":": r"[:÷/]|\\div",
}


def parse_operation(text: str, locale: Locale | None = None) -> tuple[Operator, Node]:
    """What is done to both sides: `- 7`, `| :3` and `\\cdot (-2)` give the operator and its operand."""
    for op, pattern in _OPERATIONS.items():
        if found := re.match(rf"\s*(?:\||\\mid)?\s*(?:{pattern})", text):
            return op, parse(text[found.end() :], locale)
    raise NotationError("An operation starts with a plus, minus, times or division sign.")
