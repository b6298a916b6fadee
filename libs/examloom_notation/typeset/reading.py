"""LaTeX to the presentation tree. It never fails: what it does not know is kept as it was typed."""

import re
from dataclasses import replace
from functools import lru_cache

from examloom_notation.typeset import symbols
from examloom_notation.typeset.tree import (
    Alignment,
    Blank,
    Fenced,
    Fraction,
    Grid,
    Marked,
    Node,
    Number,
    Root,
    Row,
    Scripts,
    Space,
    Symbol,
    Variable,
    Words,
)

MAX_DEPTH = 16
MAX_LENGTH = 4000
_LONG_NUMBER = re.compile(r"\d(?:\\,|\{,\}|\.)?\d{3}")
_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|_{3,}|(?:\\_){3,}|\d+(?:(?:[.,]|\{[.,]\})\d+)*|<=>|[<>]=|[-=]>|.", re.S)
_ENDS_CELL = frozenset({"&", "\\\\", "\\end"})
_EM_PER_UNIT = {"em": 1.0, "ex": 0.5, "cm": 2.6, "mm": 0.26, "pt": 0.09, "in": 6.5}
_ALIGNMENTS: dict[str, Alignment] = {"l": "left", "c": "center", "r": "right"}


class _TooDeep(Exception):
    pass


@lru_cache(maxsize=2048)
def read(latex: str) -> Row:
    if len(latex) > MAX_LENGTH:
        return (Words(latex),)
    try:
        row = _Reader(latex).row(frozenset())
    except _TooDeep:
        return (Words(latex),)
    return row if _depth(row) <= MAX_DEPTH else (Words(latex),)


def _depth(row: Row) -> int:
    """Counted level by level, as brackets nest without recursion while they are read."""
    depth, level = 0, list(row)
    while level:
        depth += 1
        level = [child for node in level for inner in rows_of(node) for child in inner]
    return depth


def rows_of(node: Node) -> tuple[Row, ...]:
    match node:
        case Fraction():
            return node.numerator, node.denominator
        case Root():
            return node.index, node.radicand
        case Scripts():
            return node.base, node.below, node.above
        case Fenced() | Marked():
            return (node.body,)
        case Grid():
            return tuple(cell for cells in node.rows for cell in cells)
    return ()


class _Reader:
    def __init__(self, latex: str) -> None:
        self._tokens: list[str] = _TOKEN.findall(re.sub(r"(?:\\_){3,}", "___", latex))[::-1]
        self._depth = 0
        self._upright = False
        # A box for a sign stands between thick spaces, and stays small beside large numbers.
        self._wide = bool(_LONG_NUMBER.search(latex)) and r"\;\square" not in latex

    def row(self, ends: frozenset[str]) -> Row:
        nodes: list[Node] = []
        opened: list[int] = []
        while self._tokens and self._tokens[-1] not in ends:
            token = self._tokens.pop()
            if token in ("^", "_"):
                self._attach(nodes, token)
                continue
            for node in self._atom(token):
                _append(nodes, opened, node)
        return tuple(nodes)

    def _attach(self, nodes: list[Node], token: str) -> None:
        script = self._argument()
        if token == "^" and script in ((Symbol("∘"),), (Symbol("∘", "binary"),)):
            nodes.append(Symbol("°"))
            return
        base = (nodes.pop(),) if nodes and not _is_operator(nodes[-1]) else ()
        known = base[0] if base and isinstance(base[0], Scripts) else None
        if known is None or (known.above if token == "^" else known.below):
            known = Scripts(base)
        nodes.append(replace(known, above=script) if token == "^" else replace(known, below=script))

    def _peek(self) -> str:
        while self._tokens and self._tokens[-1].isspace():
            self._tokens.pop()
        return self._tokens[-1] if self._tokens else ""

    def _take(self) -> str:
        return self._tokens.pop() if self._peek() else ""

    def _until(self, end: str) -> Row:
        row = self.row(frozenset({end}))
        self._take()
        return row

    def _argument(self, one_digit: bool = False) -> Row:
        """`x^10` is read as people mean it, `\\frac12` as LaTeX does."""
        if self._peek() in ("", "}"):
            return ()
        token = self._take()
        if one_digit and token.isdigit() and len(token) > 1:
            self._tokens.append(token[1:])
            token = token[0]
        if token == "-" and self._peek().isalnum():
            return (Symbol("−"), *self._atom(self._take()))
        return self._atom(token)

    def _verbatim(self) -> str:
        if self._peek() != "{":
            return self._take()
        self._take()
        depth, taken = 1, []
        while self._tokens:
            token = self._tokens.pop()
            depth += (token == "{") - (token == "}")
            if depth == 0:
                break
            taken.append(token)
        return "".join(taken)

    def _atom(self, token: str) -> Row:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise _TooDeep
        row = self._command(token[1:]) if len(token) > 1 and token[0] == "\\" else self._plain(token)
        self._depth -= 1
        return row

    def _plain(self, token: str) -> Row:
        if token == "{":
            # A comma in braces is a decimal comma, as in `0{,}\overline{3}`.
            group = self._until("}")
            return (Symbol(","),) if group == (Symbol(",", "separator"),) else group
        if token.isspace() or token == "&" or not token:
            return ()
        if token == "~":
            return (Space(symbols.SPACES[" "]),)
        if token.startswith("___") or token in "□☐":
            return (Blank(boxed=token[0] != "_"),)
        if token[0].isdecimal():
            return (Number(token.replace("{", "").replace("}", "")),)
        return (self._character(symbols.TYPED.get(token, token)),)

    def _character(self, text: str) -> Node:
        if text.isalpha():
            slanted = text.islower() or text.isascii()
            return Variable(text) if slanted and not self._upright else Words(text)
        if text in symbols.RELATIONS:
            return Symbol(text, "relation")
        if text in (",", ";"):
            return Symbol(text, "separator")
        return Symbol(text, "binary" if text in symbols.BINARY else "ordinary")

    def _command(self, name: str) -> Row:
        if name in symbols.CHARACTERS:
            return (self._character(symbols.CHARACTERS[name]),)
        if name in symbols.SPACES:
            return (Space(symbols.SPACES[name]),)
        if name in symbols.IGNORED:
            return ()
        if name in symbols.TEXT:
            words = Words(_as_text(self._verbatim()))
            return (Marked("bold", (words,)),) if name == "textbf" else (words,)
        if name in symbols.FUNCTIONS:
            return self._function((Words(name.removeprefix("b")),))
        if name in symbols.UPRIGHT:
            outside, self._upright = self._upright, True
            body = self._argument()
            self._upright = outside
            return self._function(body) if name == "operatorname" else body
        if name in symbols.MARKS:
            return self._marked(name)
        return self._structure(name)

    def _function(self, name: Row) -> Row:
        return name if self._peek() in ("(", "^", "_", "\\left", "") else (*name, Space(0.17))

    def _marked(self, name: str) -> Row:
        mark, body = symbols.MARKS[name], self._argument()
        empty = all(isinstance(n, Space) or (isinstance(n, Marked) and n.mark == "phantom") for n in body)
        if empty and mark in ("box", "underline"):
            return (Blank(boxed=mark == "box"),)
        if mark == "hat" and body == (Symbol("=", "relation"),):
            return (Symbol("≙", "relation"),)
        return (Marked(mark, body),)

    def _structure(self, name: str) -> Row:
        match name:
            case "frac" | "dfrac" | "tfrac" | "cfrac":
                return (Fraction(self._argument(one_digit=True), self._argument()),)
            case "binom":
                rows = ((self._argument(one_digit=True),), (self._argument(),))
                return (Fenced("(", (Grid(rows, ("center",)),), ")"),)
            case "sqrt":
                index = self._until("]") if self._peek() == "[" and self._take() else ()
                return (Root(self._argument(), index),)
            case "left":
                left = self._delimiter()
                body = self._until("\\right")
                return (Fenced(left, body, self._delimiter()),)
            case "begin":
                return self._environment(self._verbatim().rstrip("*"))
            case "square" | "Box":
                return (Blank(wide=self._wide),)
            case "mathbb":
                return (Words("".join(symbols.DOUBLE_STRUCK.get(c, c) for c in self._verbatim())),)
            case "not":
                negated = self._argument()
                if len(negated) == 1 and isinstance(negated[0], Symbol):
                    return (Symbol(symbols.NEGATED.get(negated[0].text, "¬" + negated[0].text), "relation"),)
                return (Marked("cancel", negated),)
            case "hspace":
                return (Space(_length(self._verbatim())),)
            case "color" | "textcolor":
                self._verbatim()
                return ()
            case "enclose":
                return self._marked("longdiv" if self._verbatim() == "longdiv" else "boxed")
            case "\\":
                return (Space(1.0),)
        argument = f"{{{self._verbatim()}}}" if self._tokens and self._tokens[-1] == "{" else ""
        return (Words(f"\\{name}{argument}"),)

    def _delimiter(self) -> str:
        token = self._take()
        return "" if token == "." else symbols.CHARACTERS.get(token[1:], token)

    def _environment(self, name: str) -> Row:
        layout = self._verbatim().replace(" ", "") if name in ("array", "tabular") else ""
        rows: list[tuple[Row, ...]] = []
        cells: list[Row] = []
        rules: set[int] = set()
        while True:
            while not cells and self._peek() in ("\\hline", "\\cline"):
                if self._take() == "\\cline":
                    self._verbatim()
                rules.add(len(rows))
            cells.append(self.row(_ENDS_CELL))
            end = self._take()
            if end == "&":
                continue
            if end == "\\\\" or any(cells):
                rows.append(tuple(cells))
            cells = []
            if end != "\\\\":
                break
        if end:
            self._verbatim()
        grid = _grid(name, re.sub(r"@\{[^}]*\}", "", layout), tuple(rows), frozenset(rules))
        if name in symbols.FENCED_GRIDS:
            left, right = symbols.FENCED_GRIDS[name]
            return (Fenced(left, (grid,), right),)
        return (grid,)


def _grid(name: str, layout: str, rows: tuple[tuple[Row, ...], ...], rules: frozenset[int]) -> Grid:
    width = max(map(len, rows), default=0)
    usual = "rl" if name.startswith("align") else "l" if name == "cases" else "c"
    letters = [letter for letter in layout if letter in _ALIGNMENTS] + list(usual * width)
    bars = [len(before) for before in layout.split("|")[:-1]]
    return Grid(
        tuple(cells + ((),) * (width - len(cells)) for cells in rows),
        tuple(_ALIGNMENTS[letter] for letter in letters[:width]),
        rules,
        frozenset(sum(bars[: count + 1]) for count in range(len(bars))),
    )


def _is_operator(node: Node) -> bool:
    return isinstance(node, Symbol) and (node.role != "ordinary" or node.text in symbols.BRACKETS)


def _append(nodes: list[Node], opened: list[int], node: Node) -> None:
    """Adds a node, telling a sign from an operation and closing brackets."""
    if isinstance(node, Words) and nodes and isinstance(nodes[-1], Words):
        nodes[-1] = Words(nodes[-1].text + node.text)
        return
    if isinstance(node, Symbol):
        if node.role == "binary" and _expects_operand(nodes):
            node = Symbol(node.text)
        elif node.text in symbols.BRACKETS:
            opened.append(len(nodes))
        elif opened and node.text in symbols.BRACKETS.values():
            start = opened.pop()
            left = nodes[start]
            if isinstance(left, Symbol):
                nodes[start:] = [Fenced(left.text, tuple(nodes[start + 1 :]), node.text)]
                return
    nodes.append(node)


def _expects_operand(nodes: list[Node]) -> bool:
    last = next((node for node in reversed(nodes) if not isinstance(node, Space)), None)
    if last == Symbol("|"):
        return nodes.count(last) % 2 == 1
    # A box with room on both sides stands for a relation sign, so a number starts after it.
    if [type(node) for node in nodes[-3:]] == [Space, Blank, Space]:
        return True
    return last is None or _is_operator(last)


def _as_text(latex: str) -> str:
    def character(command: re.Match[str]) -> str:
        name = command[1]
        return " " if name in symbols.SPACES else symbols.CHARACTERS.get(name, command[0])

    return re.sub(r"\\([a-zA-Z]+|.)", character, re.sub(r"\{([.,])\}", r"\1", latex).replace("~", " "))


def _length(latex: str) -> float:
    found = re.fullmatch(r"\s*(\d{0,3}\.?\d{1,3})\s*([a-z]{2})\s*", latex)
    return min(float(found[1]) * _EM_PER_UNIT.get(found[2], 1.0), 20.0) if found else 1.0
