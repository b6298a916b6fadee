"""Cuts plain text and LaTeX into the same tokens."""

import re
from functools import cache
from typing import Literal, NamedTuple

from examloom_contracts.base import Locale
from examloom_notation.conventions import (
    CONNECTIVES,
    FUNCTIONS,
    LETTERS,
    RELATIONS,
    SET_OPERATIONS,
    SHAPE_MARKS,
    SPECIAL_NAMES,
)
from examloom_notation.numbers import VULGAR, number_pattern, read_number
from examloom_notation.tree import NotationError
from examloom_notation.units import lowered

MAX_LENGTH = 2000

Kind = Literal["number", "clock", "word", "name", "text", "upright", "ref", "sub", "symbol", "end"]


class Token(NamedTuple):
    kind: Kind
    text: str
    spaced: bool = False
    period: str = ""


_SYMBOLS = {
    spelling: symbol
    for symbol, spellings in {
        "-": "− – ‐ ‑", "*": r"· ⋅ × ∙ • ∗ \cdot \times \ast", "÷": r"\div", ":": "∶", "/": "⁄ ∕", "^": "**",
        "±": r"\pm", "=": "== ＝", "!=": r"\ne <>", "<": r"\lt", ">": r"\gt", "<=": r"\le ⩽ \leqslant",
        ">=": r"\ge ⩾ \geqslant", "->": r"\to \longrightarrow ⟶", "{": r"\{ \lbrace", "}": r"\} \rbrace",
        "?": r"□ ☐ ▢ ◻ \square \Box \bigcirc", "|": r"\mid \vert ∣",
        "⟨": r"\lvert \left|", "⟩": r"\rvert \right|",
        "%": r"\%", "$": r"\$", "R$": r"R\$", "€": r"\euro", "£": r"\pounds", "∅": r"\emptyset \varnothing",
        "°": r"º ^\circ ^{\circ} \degree", "frac": r"\frac \dfrac \tfrac", "sqrt": r"\sqrt √", "cbrt": "∛",
        "binomial": r"\binom", "segment": r"\overline \bar", "vector": r"\vec \overrightarrow",
        "arc": r"\widehat \hat", "angle": r"∢ ∡ \sphericalangle \measuredangle", "'": r"′ ’ \prime",
        "and": r"∧ \land \wedge", "or": r"∨ \lor \vee", "not": r"¬ \neg", "begin": r"\begin{cases}",
        "implies": r"=> ⇒ ⟹ \Rightarrow \implies", "iff": r"<=> ⇔ ⟺ \Leftrightarrow \iff",
        "finish": r"\end{cases}", "row": r"\\ \cr",
    }.items()
    for spelling in spellings.split()
}  # fmt: skip
_SYMBOLS = {
    spelling: symbol
    for table in (RELATIONS, SET_OPERATIONS, SHAPE_MARKS)
    for symbol, spellings in table.items()
    for spelling in spellings
} | _SYMBOLS
_NAMES = (
    {spelling: name for name, letter in LETTERS.items() for spelling in (letter, "\\" + name)}
    | {spelling: name for name, spellings in SPECIAL_NAMES.items() for spelling in spellings}
    | {"...": "ellipsis", r"\dots": "ellipsis", r"\cdots": "ellipsis", r"\phi": "varphi", r"\varrho": "rho"}
    | {r"\epsilon": "varepsilon", r"\mathbb{L}": "L", "𝕃": "L", r"\mathbb{D}": "D", r"\ell": "l"}
)
_BRACED = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_LOWERED = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")


@cache
def _pattern(locale: Locale | None) -> re.Pattern[str]:
    mark = r"(?:[.,]|\{,\})"
    period = r"\\(?:overline|bar)\{[0-9]+\}|\\dot\{[0-9]\}(?:[0-9]*\\dot\{[0-9]\})?|(?:[0-9]\u0305)+"
    clock = r"\{:\}[0-5][0-9]|[:.][0-5][0-9](?= ?(?:Uhr|[ap]\.?m\b))"
    word = r"[A-Za-zÀ-ÖØ-öø-ÿµ]+"
    if locale is None:
        period += r"|\([0-9]+\)"
        word = rf"[xy]_of(?=\()|[a-z]{{2,}}(?:_[a-z][a-z0-9]*)+|{word}"
    elif locale == "pt-BR":
        clock += r"|h[0-5][0-9](?:min)?"
    elif locale != "de-DE":
        clock += r"|:[0-5][0-9](?![0-9:])"
    return re.compile(
        rf"""(?P<space>(?:\s|&|\\[,;:!\ ]|\\(?:q?quad|thinspace|displaystyle|[bB]igg?[lr]?)(?![a-zA-Z]))+)
        |(?P<sizing>\\(?:left|right)(?![a-zA-Z|])\.?)
        |(?P<clock>(?:2[0-4]|[01]?[0-9])(?:{clock.replace(" ", "[ ]")}))
        |(?P<repeating>(?P<start>[0-9]+{mark}[0-9]*?)(?P<period>{period}))
        |(?P<number>{number_pattern(locale).replace(" ", "[ ]")})
        |(?P<gap>_{{2,}}|\\underline{_BRACED}|\\boxed\{{(?:\\phantom{_BRACED}|[\s?\\;,]*)\}})
        |(?P<sub>_(?:{_BRACED}|[0-9]+|[A-Za-z]{"+" if locale is None else ""})|[₀-₉]+)
        |(?P<text>\\(?:text|textrm|mbox)\{{[^{{}}]*\}}|"[^"]*")
        |(?P<upright>\\(?:mathrm|operatorname){_BRACED})
        |(?P<ref>@[A-Za-z0-9_']+)
        |(?P<raised>[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+)
        |(?P<long>R\\?\$|\^\\circ|\^\{{\\circ\}}|\\(?:left|right)\||\\(?:begin|end|mathbb)\{{\w+\}}
            |\\[a-zA-Z]+|\\.|<=>|[<>=!]=|=>|->|<>|\*\*|\.\.\.)
        |(?P<meridiem>[ap]\.m\.)
        |(?P<word>{word})
        |(?P<other>.)""",
        re.VERBOSE | re.DOTALL,
    )


_ALSO_NUMERALS = (r"\text{MDC}", r"\text{MMC}")
"""Brazilian function names where a bracket follows, and otherwise Roman numerals."""
_OPENS = re.compile(r"\s*(\\left)?\(")


def _words(text: str, locale: Locale | None, spaced: bool) -> Token:
    text = text.strip().replace("\\$", "$").replace("\\%", "%")
    if text in CONNECTIVES or (text == "e" and locale == "pt-BR"):
        return Token("symbol", CONNECTIVES.get(text, "and"), spaced)
    if text in ("$", "R$", "€", "£"):
        return Token("symbol", text, spaced)
    return Token("word" if text in FUNCTIONS and text != "min" else "text", text, spaced)


def _symbol(text: str, spaced: bool) -> Token:
    if text in _NAMES:
        return Token("name", _NAMES[text], spaced)
    if text[0] == "\\" and text not in _SYMBOLS:
        if text[1:] not in FUNCTIONS:
            raise NotationError(f"The LaTeX command {text} is not supported.")
        return Token("word", text[1:], spaced)
    return Token("symbol", _SYMBOLS.get(text, text), spaced)


def tokenize(text: str, locale: Locale | None) -> list[Token]:
    if len(text) > MAX_LENGTH:
        raise NotationError(f"A formula is longer than {MAX_LENGTH} characters.")
    text = text.replace(r"\text{R}\$", r"R\$")
    if "frac" in text:
        text = re.sub(r"(\\[dt]?frac) ?(\d)(\d)", r"\1{\2}{\3}", text)
    tokens: list[Token] = []
    spaced = False
    for found in _pattern(locale).finditer(text):
        piece = found[0]
        match found.lastgroup:
            case "space":
                spaced = True
                continue
            case "sizing":
                continue
            case "number":
                tokens.append(Token("number", read_number(piece, locale).digits, spaced))
            case "repeating":
                start = read_number(found["start"] + "0", locale).digits[:-1].rstrip(".")
                period = read_number(re.sub(r"\D", "", found["period"]), None).digits
                tokens.append(Token("number", start, spaced, period))
            case "clock":
                tokens.append(Token("clock", ":".join(re.findall(r"\d+", piece)), spaced))
            case "word":
                between_spaces = spaced and text[found.end() : found.end() + 1] == " "
                if piece in CONNECTIVES or (piece == "e" and locale == "pt-BR" and between_spaces):
                    tokens.append(_words(piece, locale, spaced))
                else:
                    tokens.append(Token("word", piece, spaced))
            case "meridiem":
                tokens.append(Token("text", piece, spaced))
            case "text" if piece in _ALSO_NUMERALS and not _OPENS.match(text, found.end()):
                tokens.append(Token("text", piece[6:-1], spaced))
            case "text":
                tokens.append(
                    _words(piece[1:-1] if piece[0] == '"' else piece.partition("{")[2][:-1], locale, spaced)
                )
            case "upright":
                inner = piece.partition("{")[2][:-1]
                tokens.append(Token("word" if inner in FUNCTIONS else "upright", inner, spaced))
            case "sub":
                inner = re.sub(r"\\(?:text|mathrm)|[_{}\s]", "", piece).translate(_LOWERED)
                tokens.append(Token("sub", inner))
            case "ref":
                tokens.append(Token("ref", piece[1:], spaced))
            case "gap":
                tokens.append(Token("symbol", "?", spaced))
            case "raised":
                tokens += tokenize("^{" + lowered(piece) + "}", None)
            case _ if piece in VULGAR:
                tokens += tokenize("\\frac{{{}}}{{{}}}".format(*VULGAR[piece]), None)
            case _:
                tokens.append(_symbol(piece, spaced))
        spaced = False
    return tokens
