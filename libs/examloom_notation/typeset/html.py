"""The presentation tree as HTML that needs only `stylesheet()`: no script, no MathML, and it stays text."""

from html import escape
from importlib.resources import files

from examloom_notation.typeset.extent import AXIS, FRACTION_SIZE, SCRIPT_SIZE, Extent, extent
from examloom_notation.typeset.plain import spaced
from examloom_notation.typeset.reading import read
from examloom_notation.typeset.tree import (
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

UNBROKEN_WIDTH = 14
"""Up to this many em, a formula is kept on one line."""
_LINE = Extent(0)
_ACCENTS = {"vector": "→", "hat": "ˆ", "dot": "˙"}


def stylesheet() -> str:
    return files(__package__).joinpath("maths.css").read_text(encoding="utf-8")


def html(latex: str) -> str:
    row = read(latex)
    # Every element costs a typesetter time, so a lone number or letter gets none of its own.
    if len(row) == 1 and isinstance(row[0], Number | Variable):
        return fragment(row)
    kind = "maths" if extent(row).width <= UNBROKEN_WIDTH else "maths long"
    return f'<span class="{kind}">{fragment(row)}</span>'


def fragment(row: Row) -> str:
    """For a place that is already kept on one line."""
    return _row(row).strip(" ")


def _row(row: Row) -> str:
    return "".join(map(_node, row)).replace("</i><i>", "")


def _node(node: Node) -> str:
    match node:
        case Variable():
            return f"<i>{escape(node.text)}</i>"
        case Symbol():
            return escape(spaced(node))
        case Words() if "/" in node.text:
            return f'<span class="maths">{escape(node.text)}</span>'
        case Space():
            return "\u00a0" if node.em < 0.3 else f'<span style="padding-left:{node.em:.2f}em"> </span>'
        case Blank(wide=True):
            return '<span class="blank-box" style="width:3.9em"></span>'
        case Blank():
            return f'<span class="{"blank-box" if node.boxed else "blank-line"}"></span>'
        case Fraction():
            return _fraction(node)
        case Root():
            index = f'<sup class="index">{_row(node.index)}</sup>' if node.index else ""
            radicand = f'<span class="radicand">{_row(node.radicand)}</span>'
            return f'{index}<span class="root"><span class="radical">√</span>{radicand}</span>'
        case Scripts():
            return _scripts(node)
        case Fenced():
            inner = extent(node.body)
            return _bracket(node.left, inner) + _row(node.body).strip(" ") + _bracket(node.right, inner)
        case Marked():
            return _marked(node)
        case Grid():
            return _grid(node)
    return escape(node.text)


def _fraction(node: Fraction) -> str:
    # An inline block stands on its last line, which is the denominator.
    drop = AXIS / FRACTION_SIZE - extent(node.denominator).above
    return (
        f'<span class="fraction" style="vertical-align:{drop:.2f}em">'
        f'<span class="numerator">{_row(node.numerator)}</span>{_row(node.denominator) or "&nbsp;"}</span>'
    )


def _scripts(node: Scripts) -> str:
    base, above, below = _row(node.base), _row(node.above), _row(node.below)
    if above and below:
        return f'{base}<span class="scripts"><span>{above}</span>{below}</span>'
    if below:
        return f"{base}<sub>{below}</sub>"
    lift = extent(node.base).above - _LINE.above + max(extent(node.above).below - _LINE.below, 0) / 2
    style = f' style="vertical-align:{0.55 + lift / SCRIPT_SIZE:.2f}em"' if lift > 0.15 else ""
    return f"{base}<sup{style}>{above}</sup>"


def _bracket(text: str, inner: Extent) -> str:
    stretch = 2 * max(inner.above - AXIS, inner.below + AXIS) / _LINE.height
    if not text or stretch < 1.45:
        return escape(text)
    return f'<span class="bracket" style="transform:scaleY({stretch:.2f})">{escape(text)}</span>'


def _marked(node: Marked) -> str:
    if node.mark in _ACCENTS:
        accent = f'<span class="{node.mark}">{_ACCENTS[node.mark]}</span>'
        return f'<span class="accented">{accent}{_row(node.body)}</span>'
    return f'<span class="{node.mark}">{_row(node.body)}</span>'


def _grid(grid: Grid) -> str:
    rows = []
    for number, cells in enumerate(grid.rows):
        shown = []
        for column, cell in enumerate(cells):
            edges = {
                "rule-above": number in grid.rules_above,
                "rule-below": number + 1 == len(grid.rows) and number + 1 in grid.rules_above,
                "rule-before": column in grid.rules_before,
                "rule-after": column + 1 == len(cells) and column + 1 in grid.rules_before,
            }
            kinds = " ".join([grid.columns[column], *(edge for edge, drawn in edges.items() if drawn)])
            shown.append(f'<span class="cell {kinds}">{_row(cell) or "&nbsp;"}</span>')
        rows.append(f'<span class="cells">{"".join(shown)}</span>')
    return f'<span class="grid"><span class="rows">{"".join(rows)}</span></span>'
