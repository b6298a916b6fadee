"""The inner half of the grammar: what stands between operators."""

import re
from abc import ABC, abstractmethod
from typing import Literal, cast

from examloom_contracts.base import Locale
from examloom_notation.conventions import ACCENTS, CURRENCIES, FUNCTIONS, LETTERS, SHAPE_MARKS
from examloom_notation.cursor import Cursor
from examloom_notation.numbers import ROMAN, read_number, roman_value
from examloom_notation.tree import (
    Binary,
    Call,
    Collection,
    Gap,
    Group,
    Interval,
    Name,
    Node,
    NotationError,
    Number,
    Quantity,
    Ref,
    Sign,
    Words,
    names,
)
from examloom_notation.units import neutral_unit

MAX_NESTING = 24
MAX_EXPONENT = 1000
_OPENERS = frozenset({"(", "⟨", "frac", "sqrt", "cbrt", "binomial", *ACCENTS})
_CONSTRUCTS = frozenset({"chem", "roman", "clock", "segment", "vector", "arc", "root", "binomial"})


def _unwrapped(node: Node) -> Node:
    """In `(a + b)/2` and `2^(n + 1)` the brackets only stand in for the layout."""
    return node.inner if isinstance(node, Group) and node.bracket == "(" else node


def _is_count(node: Node) -> bool:
    return isinstance(node, Gap) or (isinstance(node, Number) and node.digits.isdigit() and not node.period)


def is_function_letter(name: str) -> bool:
    """Whether `name(…)` is always a function's value, never a product."""
    return (
        name[0] in "fgh" if len(re.split("[_']", name)[0]) == 1 and name[0].islower() else name[0].isupper()
    )


class OperandReader(Cursor, ABC):
    def __init__(self, text: str, locale: Locale | None) -> None:
        super().__init__(text, locale)
        self.closers: list[str] = []
        self._nesting = 0

    @abstractmethod
    def statement(self) -> Node: ...

    @abstractmethod
    def sum(self) -> Node: ...

    def sign(self) -> Literal["-", "+", "±", ""]:
        return cast(Literal["-", "+", "±", ""], self.accept("-", "+", "±"))

    def term(self) -> Node:
        """Factors side by side, with any fraction slash and unit."""
        node = self._power()
        while True:
            if self.accept("/"):
                sign = self.sign()
                below = self._power()
                if isinstance(node, Quantity) and self.at_unit():
                    below = Quantity(below, self.unit())
                node = Binary("/", _unwrapped(node), Sign(sign, below) if sign else _unwrapped(below))
            elif self.at_unit():
                node = Quantity(node, self.unit())
                measures = [node]
                while self.is_value(0) and self.peek(1).kind in ("word", "text"):
                    start, value = self.at, self._primary()
                    if not self.at_unit():
                        self.at = start
                        break
                    measures.append(Quantity(value, self.unit()))
                node = Call("compound", tuple(measures)) if len(measures) > 1 else node
            elif _is_count(node) and self.peek().kind == "number" and self.symbol(1) == "/":
                above = self._primary()
                self.take()
                node = Call("mixed", (node, above, self._primary()))
            elif self._at_factor():
                stacked = self.symbol() == "frac"
                factor = self._power()
                match factor:
                    case Binary("/", above, below) if stacked and all(map(_is_count, (node, above, below))):
                        node = Call("mixed", (node, above, below))
                    case _:
                        node = Binary("", node, factor)
            else:
                return node

    def _at_factor(self) -> bool:
        token = self.peek()
        if token.kind == "symbol":
            if token.text == "|":
                return not self.closers and any(
                    later[:2] == token[:2] for later in self.tokens[self.at + 1 :]
                )
            if token.text == "?":
                return self.peek(1).kind == "upright"
            return token.text in _OPENERS or (token.text == "[" and self.closers[-1:] != ["interval"])
        if token.kind == "word":
            return not (self.at_remainder() or self.at_membership() or self.at_typed_times())
        return token.kind in ("name", "ref", "upright") and token.text != "ellipsis"

    def _power(self) -> Node:
        self._nesting += 1
        if self._nesting > MAX_NESTING:
            raise NotationError(f"A formula is nested more than {MAX_NESTING} deep.")
        node = self._primary()
        if self.accept("!"):
            node = Call("factorial", (node,))
        if self.accept("^"):
            node = Binary("^", node, self._exponent())
        self._nesting -= 1
        return node

    def _exponent(self) -> Node:
        sign = self.sign()
        node = self._argument() if self.symbol() == "{" else _unwrapped(self._power())
        size = node.operand if isinstance(node, Sign) else node
        if isinstance(size, Number) and size.value > MAX_EXPONENT:
            raise NotationError(f"An exponent is above {MAX_EXPONENT}.")
        return Sign(sign, node) if sign else node

    def _inside(self, closer: str) -> Node:
        self.closers.append(closer)
        node = self.statement()
        self.closers.pop()
        return node

    def _argument(self) -> Node:
        if not self.accept("{"):
            return _unwrapped(self._power())
        node = self._inside("}")
        self.expect("}")
        return node

    def _items(self, closer: str) -> tuple[Node, ...]:
        items = [self._inside(closer)]
        while self.accept(",", ";", "|", "row"):
            items.append(self._inside(closer))
        self.expect(closer)
        return tuple(items)

    def _primary(self) -> Node:
        token = self.peek()
        if token.kind in ("word", "name"):
            return self._named()
        self.take()
        match token.kind:
            case "number":
                if self.peek() == ("word", "e", False, "") and self.peek(1)[::2] == ("number", False):
                    self.take()
                    return Binary("*", Number(token.text), Binary("^", Number("10"), self._exponent()))
                return Number(token.text, token.period)
            case "ref":
                return Ref(token.text)
            case "clock":
                return self._clock(token.text)
            case "text" if self.locale and ROMAN.fullmatch(token.text):
                return Call("roman", (Number(str(roman_value(token.text))),))
            case "text":
                return Words(token.text)
            case "upright":
                if self.symbol() == "(" and token.text.islower():
                    return Call(token.text.replace("\\_", "_"), self._bracketed_arguments())
                return Call("chem", (Words(re.sub(r"[_{}\s]|\\,", "", token.text)),))
            case "symbol":
                return self._opened_by(token.text)
        raise NotationError(f"Unexpected '{token.text}'.")

    def _clock(self, text: str) -> Node:
        args: tuple[Node, ...] = tuple(Number(str(int(part))) for part in text.split(":"))
        suffix = self.peek().text.replace(".", "").lower()
        if suffix in ("uhr", "h", "am", "pm"):
            self.take()
        return Call("clock", (*args, Words(suffix)) if suffix in ("am", "pm") else args)

    def _opened_by(self, symbol: str) -> Node:
        match symbol:
            case "(" | "[" | "]":
                return self._bracketed(symbol)
            case "?":
                return Gap()
            case "∅":
                return Collection("set", ())
            case "{":
                return self._set()
            case "begin":
                return Collection("system", self._items("finish"))
            case "|" | "⟨":
                inner = self._inside("|")
                self.expect("|", "⟩")
                return Call("abs", (inner,))
            case "frac":
                return Binary("/", self._argument(), self._argument())
            case "binomial":
                return Call(symbol, (self._argument(), self._argument()))
            case "sqrt" if self.accept("["):
                degree = self._items("]")[0]
                return Call("root", (self._argument(), degree))
            case "cbrt":
                return Call("root", (self._argument(), Number("3")))
            case _ if symbol == "sqrt" or symbol in ACCENTS or symbol in SHAPE_MARKS:
                return Call(symbol, (self._argument(),))
            case _ if symbol in CURRENCIES.values():
                amount, unit = self._power(), neutral_unit(symbol)
                per = self.peek().kind == "text" and self.peek().text.startswith("/")
                return Quantity(amount, unit + self.unit() if per else unit)
        raise NotationError(f"Unexpected '{symbol}'.")

    def _set(self) -> Node:
        if self.accept("}"):
            return Collection("set", ())
        start = self.at
        items = self._items("}")
        barred = any(token[:2] == ("symbol", "|") for token in self.tokens[start : self.at])
        return (
            Call("set_of", items)
            if barred and len(items) == 2 and names(items[0])
            else Collection("set", items)
        )

    def _bracketed(self, opener: str) -> Node:
        first = self._inside(")")
        if opener != "]" and self.accept(")" if opener == "(" else "]"):
            return Group(first, "(" if opener == "(" else "[")
        items = [first]
        while self.accept(",", ";", "|"):
            items.append(self._inside("interval"))
        closer = self.expect(")", "]", "[")
        if opener + closer == "()" and not any("infinity" in names(item) for item in items):
            return Collection("tuple", tuple(items))
        if len(items) != 2:
            raise NotationError("The brackets do not match.")
        return Interval(items[0], items[1], opener == "[", closer == "]")

    def _bracketed_arguments(self) -> tuple[Node, ...]:
        self.expect("(")
        return () if self.accept(")") else self._items(")")

    def _named(self) -> Node:
        word = self.peek().text
        if word in FUNCTIONS and (word not in ("min", "max") or self.symbol(1) == "("):
            self.take()
            return self._function(FUNCTIONS[word])
        long_name = len(word) > 2 and word not in LETTERS and not word.isupper()
        if long_name and self.symbol(1) == "(" and (self.locale is None or word in _CONSTRUCTS):
            self.take()
            args = self._bracketed_arguments()
            if word in ("system", "list"):
                return Collection("system" if word == "system" else "list", args)
            return Call(word, args)
        name = self.name()
        if self.symbol() == "(":
            lone = self.peek(1).kind in ("word", "number") and self.symbol(2) == ")" and len(name) == 1
            if is_function_letter(name) or lone:
                args = self._bracketed_arguments()
                return (
                    Collection("tuple", args, name)
                    if name[0].isupper() and len(args) > 1
                    else Call(name, args)
                )
        return Name(name)

    def _function(self, name: str) -> Node:
        base: tuple[Node, ...] = ()
        if name == "log" and self.peek().kind == "sub":
            text = self.take().text
            if not re.fullmatch(r"[a-z]|[0-9]+([.,][0-9]+)?", text):
                raise NotationError("The base of a logarithm is a number or a letter.")
            base = (Name(text) if text.isalpha() else read_number(text.replace(",", "."), None),)
        exponent = self._exponent() if self.accept("^") else None
        if self.symbol() == "(":
            args = self._bracketed_arguments()
        else:
            argument = self._power()
            while (
                isinstance(argument, Number)
                and self.peek().kind in ("word", "name")
                and not self.peek().spaced
            ):
                argument = Binary("", argument, self._power())
            args = (Quantity(argument, "°") if self.accept("°") else argument,)
        if exponent == Sign("-", Number("1")) and name in ("sin", "cos", "tan"):
            return Call("arc" + name, args)
        return Binary("^", Call(name, args + base), exponent) if exponent else Call(name, args + base)
