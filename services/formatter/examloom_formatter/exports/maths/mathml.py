"""Presentation MathML 2, which QTI 2.1 embeds."""

from html import escape

from examloom_notation.typeset import tree
from examloom_notation.typeset.reading import read

_ENCLOSURES = {"box": "box", "cancel": "updiagonalstrike", "longdiv": "longdiv"}
_ACCENTS = {"overline": "‾", "vector": "→", "hat": "^", "dot": "˙"}


def mathml(latex: str) -> str:
    return f'<math xmlns="http://www.w3.org/1998/Math/MathML">{_row(read(latex))}</math>'


def _row(row: tree.Row) -> str:
    return f"<mrow>{''.join(map(_node, row))}</mrow>"


def _node(node: tree.Node) -> str:
    match node:
        case tree.Number():
            return f"<mn>{escape(node.text)}</mn>"
        case tree.Variable():
            return f"<mi>{escape(node.text)}</mi>"
        case tree.Words():
            # MathML trims ordinary spaces.
            return "<mtext>" + escape(node.text).replace(" ", "\u00a0") + "</mtext>"
        case tree.Symbol(role="ordinary"):
            return f'<mo lspace="0em" rspace="0em">{escape(node.text)}</mo>'
        case tree.Symbol():
            return f"<mo>{escape(node.text)}</mo>"
        case tree.Space():
            return f'<mspace width="{node.em:.2f}em"/>'
        case tree.Blank():
            return f"<mtext>{'☐' if node.boxed else '____'}</mtext>"
        case tree.Fraction():
            return f"<mfrac>{_row(node.numerator)}{_row(node.denominator)}</mfrac>"
        case tree.Root(index=()):
            return f"<msqrt>{_row(node.radicand)}</msqrt>"
        case tree.Root():
            return f"<mroot>{_row(node.radicand)}{_row(node.index)}</mroot>"
        case tree.Scripts():
            tag = "msubsup" if node.above and node.below else "msub" if node.below else "msup"
            scripts = "".join(_row(row) for row in (node.below, node.above) if row) or _row(())
            return f"<{tag}>{_row(node.base)}{scripts}</{tag}>"
        case tree.Fenced():
            left, right = (side and f"<mo>{escape(side)}</mo>" for side in (node.left, node.right))
            return f"<mrow>{left}{_row(node.body)}{right}</mrow>"
        case tree.Marked():
            return _marked(node)
    return _grid(node)


def _marked(node: tree.Marked) -> str:
    body = _row(node.body)
    if node.mark in _ENCLOSURES:
        return f'<menclose notation="{_ENCLOSURES[node.mark]}">{body}</menclose>'
    if node.mark in _ACCENTS:
        return f'<mover accent="true">{body}<mo>{_ACCENTS[node.mark]}</mo></mover>'
    if node.mark == "underline":
        return f"<munder>{body}<mo>_</mo></munder>"
    if node.mark == "bold":
        return f'<mstyle mathvariant="bold">{body}</mstyle>'
    return f"<mphantom>{body}</mphantom>"


def _grid(grid: tree.Grid) -> str:
    def lines(ruled: frozenset[int], count: int) -> str:
        return " ".join("solid" if at in ruled else "none" for at in range(1, max(count, 2)))

    rows = "".join(f"<mtr>{''.join(f'<mtd>{_row(c)}</mtd>' for c in cells)}</mtr>" for cells in grid.rows)
    return (
        f'<mtable columnalign="{" ".join(grid.columns) or "center"}"'
        f' rowlines="{lines(grid.rules_above, len(grid.rows))}"'
        f' columnlines="{lines(grid.rules_before, len(grid.columns))}">{rows}</mtable>'
    )
