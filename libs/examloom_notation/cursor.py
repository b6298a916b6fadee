"""A position in the tokens, and the reading of what needs no grammar: units and names."""

import re

from examloom_contracts.base import Locale
from examloom_notation.conventions import FUNCTIONS, LETTERS, REMAINDER_WORDS, SPECIAL_NAMES
from examloom_notation.tokens import Token, tokenize
from examloom_notation.tree import NotationError
from examloom_notation.units import is_unit, neutral_unit

_END = Token("end", "")
_UNIT_SYMBOLS = frozenset({"%", "‰", "°", "€", "$", "£", "R$", "¢"})
_LONG_NAMES = {*LETTERS, *SPECIAL_NAMES}


class Cursor:
    def __init__(self, text: str, locale: Locale | None) -> None:
        self.locale = locale
        self.tokens = [*tokenize(text, locale), _END, _END, _END, _END]
        self.at = 0

    def peek(self, ahead: int = 0) -> Token:
        return self.tokens[self.at + ahead]

    def symbol(self, ahead: int = 0) -> str:
        token = self.tokens[self.at + ahead]
        return token.text if token.kind == "symbol" else ""

    def take(self) -> Token:
        token = self.tokens[self.at]
        if token.kind == "end":
            raise self.unexpected()
        self.at += 1
        return token

    def accept(self, *symbols: str) -> str:
        token = self.tokens[self.at]
        if token.text not in symbols or token.kind != "symbol":
            return ""
        self.at += 1
        return token.text

    def expect(self, *symbols: str) -> str:
        if symbol := self.accept(*symbols):
            return symbol
        raise self.unexpected()

    def unexpected(self) -> NotationError:
        token = self.peek()
        return NotationError("The formula ends too soon." if token is _END else f"Unexpected '{token.text}'.")

    def is_value(self, ahead: int) -> bool:
        return self.peek(ahead).kind in ("number", "ref") or self.symbol(ahead) == "?"

    def at_remainder(self) -> bool:
        token = self.peek()
        return token.kind in ("word", "text") and token.text in REMAINDER_WORDS and self.is_value(1)

    def at_typed_times(self) -> bool:
        """The letter x in `3 x 4`."""
        token, after = self.peek(), self.peek(1)
        return (
            token[:2] == ("word", "x")
            and self.locale is not None
            and self.peek(-1).kind == after.kind == "number"
            and token.spaced == after.spaced
        )

    def at_membership(self) -> bool:
        """`in` as in `x in {1, 2}`, not inches."""
        after = self.peek(1)
        return self.peek()[:2] == ("word", "in") and (
            after.kind in ("ref", "name", "word") or self.symbol(1) in ("{", "[", "(")
        )

    def at_unit(self) -> bool:
        token, before = self.peek(), self.peek(-1)
        if token.kind == "symbol":
            return token.text in _UNIT_SYMBOLS
        if token.kind == "text":
            return not self.at_remainder()
        if token.kind == "name":
            return token.text == "Omega" and token.spaced
        if token.kind == "upright":
            return is_unit(re.split(r"[/^\\ ]", token.text)[0]) and token.text not in (
                "C",
                "N",
                "K",
                "V",
                "W",
            )
        if token.kind != "word" or not is_unit(token.text) or self.at_membership():
            return False
        if self.peek(1).kind == "sub" or (self.symbol(1) == "(" and not self.peek(1).spaced):
            return False
        if self.locale is None:
            return token.spaced or (len(token.text) > 1 and before.kind == "number")
        after_value = before.kind == "number" or before.text in (")", "?")
        if len(token.text) == 1:
            return token.spaced and after_value
        return after_value or (token.spaced and before.kind != "name") or token.text in ("cm", "km")

    def unit(self) -> str:
        first = self.take()
        written = "Ω" if first.kind == "name" else re.sub(r"[{}]", "", first.text)
        if written == "°" and self.peek().text in ("C", "F"):
            written += self.take().text
        while written not in ("%", "°"):
            token, after = self.peek(), self.peek(1)
            if self.accept("^"):
                braced = self.accept("{")
                written += "^" + self.accept("-") + self.take().text
                if braced:
                    self.expect("}")
            elif token.kind == "text" and token.text[:1] in ("/", "·"):
                written += self.take().text
            elif self.symbol() in ("/", "*") and self._continues_unit(token, after):
                written += self.take().text + self.take().text
            else:
                break
        return neutral_unit(written)

    @staticmethod
    def _continues_unit(joint: Token, after: Token) -> bool:
        tight = after.kind == "word" and not joint.spaced and not after.spaced
        return is_unit(after.text) and (after.kind == "text" or tight)

    def name(self) -> str:
        """Takes one name. Of `ab` that is `a`, and `b` stays to be read."""
        token = self.take()
        name = token.text
        if token.kind == "word" and len(name) > 1 and name not in _LONG_NAMES and not name.isupper():
            function = next((name[cut:] for cut in (1, 2) if name[cut:] in (*FUNCTIONS, "pi")), "")
            if len(name) == 2 or (self.locale is not None and (len(name) == 3 or function)):
                self.at -= 1
                self.tokens[self.at] = Token("word", name[1:])
                return name[0]
            if self.locale is not None:
                raise NotationError(f"'{name}' is a word, not mathematics.")
        if name == "Delta" and self.peek().kind == "word" and len(self.peek().text) == 1:
            name = "Δ" + self.take().text
        after = self.peek()
        typed_index = after.kind == "number" and not after.spaced and after.text.isdigit()
        if after.kind == "sub" or (typed_index and token.kind == "word"):
            name += "_" + self.take().text
        while self.accept("'"):
            name += "'"
            after = self.peek()
            if name.isupper() and after.kind == "word" and after.text.isupper() and not after.spaced:
                name += self.take().text
        return name
