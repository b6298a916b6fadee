"""TeX for Moodle's MathJax filter. It is written anew, so only commands that MathJax knows reach it."""

import re
from html import escape

from examloom_notation.typeset import tree
from examloom_notation.typeset.reading import read

_SIGNS = str.maketrans(
    {sign: f"\\{sign}" for sign in "%$&#_"}
    | {"{": r"\lbrace ", "}": r"\rbrace ", "\\": r"\backslash ", "^": r"\wedge ", "~": r"\sim "}
    | {"−": "-", "·": r"\cdot ", "×": r"\times ", "÷": r"\div ", "∘": r"\circ ", "⟨": r"\langle "}
    | {"⟩": r"\rangle ", "⌊": r"\lfloor ", "⌋": r"\rfloor ", "⌈": r"\lceil ", "⌉": r"\rceil ", "‖": r"\Vert "}
)
_MARKS = {
    "vector": r"\overrightarrow",
    "hat": r"\widehat",
    "box": r"\boxed",
    "bold": r"\mathbf",
    "longdiv": r"\big)\!\overline",
}


def tex(latex: str) -> str:
    """As HTML."""
    row = read(latex)
    if len(row) == 1 and isinstance(row[0], tree.Number):
        return escape(row[0].text)
    return rf"\({escape(_row(row), quote=False)}\)"


def _row(row: tree.Row) -> str:
    return "".join(map(_node, row))


def _group(row: tree.Row) -> str:
    return f"{{{_row(row)}}}"


def _node(node: tree.Node) -> str:
    match node:
        case tree.Number():
            return node.text.replace(",", "{,}")
        case tree.Words():
            pieces = re.split(r"([\\{}$])", node.text)
            return "".join(p.translate(_SIGNS) if p in "\\{}$" else rf"\text{{{p}}}" for p in pieces)
        case tree.Space():
            return r"\," if node.em < 0.2 else rf"\hspace{{{node.em:.2f}em}}"
        case tree.Blank():
            return r"\square " if node.boxed else r"\underline{\qquad}"
        case tree.Fraction():
            return rf"\frac{_group(node.numerator)}{_group(node.denominator)}"
        case tree.Root():
            return r"\sqrt" + f"[{_group(node.index)}]" * bool(node.index) + _group(node.radicand)
        case tree.Scripts():
            scripts = (sign + _group(row) for sign, row in (("_", node.below), ("^", node.above)) if row)
            return _group(node.base) + "".join(scripts)
        case tree.Fenced():
            left, right = (side.translate(_SIGNS) or "." for side in (node.left, node.right))
            return rf"\left{left}{_row(node.body)}\right{right}"
        case tree.Marked():
            return _MARKS.get(node.mark, f"\\{node.mark}") + _group(node.body)
        case tree.Grid():
            return _grid(node)
    return node.text.translate(_SIGNS)


def _grid(grid: tree.Grid) -> str:
    columns = "".join("|" * (at in grid.rules_before) + side[0] for at, side in enumerate(grid.columns))
    columns += "|" * (len(grid.columns) in grid.rules_before)
    rows = [
        r"\hline " * (at in grid.rules_above) + " & ".join(map(_group, cells))
        for at, cells in enumerate(grid.rows)
    ]
    rows += [r"\hline "] * (len(grid.rows) in grid.rules_above)
    return rf"\begin{{array}}{{{columns}}}" + r" \\ ".join(rows) + r"\end{array}"
