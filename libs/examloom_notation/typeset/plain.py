"""The presentation tree as one line of Unicode text, for titles, estimates of width and plain formats."""

from examloom_notation.text import split
from examloom_notation.typeset.reading import read
from examloom_notation.typeset.tree import (
    Blank,
    Fenced,
    Fraction,
    Grid,
    Marked,
    Node,
    Root,
    Row,
    Scripts,
    Space,
    Symbol,
)

_RAISED = dict(zip("0123456789+−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ", strict=True))
_LOWERED = dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉", strict=True))
_COMBINING = {"overline": "\u0305", "dot": "\u0307", "hat": "\u0302", "vector": "\u20d7", "cancel": "\u0336"}


def spaced(symbol: Symbol) -> str:
    if symbol.role == "ordinary":
        return symbol.text
    text = symbol.text.replace("∣", "|")
    return f"{text} " if symbol.role == "separator" else f" {text} "


def plain(row: Row) -> str:
    pieces: list[str] = []
    for node in row:
        # Without the space, the mixed number 2 1/2 would read as 21/2.
        mixed = isinstance(node, Fraction) and pieces and pieces[-1][-1:].isdigit()
        pieces.append(f" {_node(node)}" if mixed else _node(node))
    return " ".join("".join(pieces).split())


def _grouped(row: Row) -> str:
    return plain(row) if len(row) == 1 and not isinstance(row[0], Fraction) else f"({plain(row)})"


def _script(row: Row, characters: dict[str, str], sign: str) -> str:
    text = plain(row)
    return "".join(characters[c] for c in text) if set(text) <= set(characters) else sign + _grouped(row)


def _node(node: Node) -> str:
    match node:
        case Symbol():
            return spaced(node)
        case Space():
            return " "
        case Blank():
            return "□" if node.boxed else "___"
        case Fraction():
            return f"{_grouped(node.numerator)}/{_grouped(node.denominator)}"
        case Root():
            return f"{_script(node.index, _RAISED, '')}√{_grouped(node.radicand)}"
        case Scripts():
            base = _grouped(node.base) if node.base else ""
            return base + _script(node.below, _LOWERED, "_") + _script(node.above, _RAISED, "^")
        case Fenced():
            return f"{node.left}{plain(node.body)}{node.right}"
        case Marked(mark="phantom"):
            return ""
        case Marked(mark="longdiv"):
            return f"){plain(node.body)}"
        case Marked():
            return "".join(character + _COMBINING.get(node.mark, "") for character in plain(node.body))
        case Grid():
            return "; ".join(" ".join(map(plain, cells)) for cells in node.rows)
    return node.text


def plain_text(text: str) -> str:
    """The text of an item without its marks."""
    return "".join(
        plain(read(segment.text)) if segment.kind == "math" else segment.text or "___"
        for segment in split(text)
    )
