"""Office Math, which Word's equation editor opens."""

from html import escape

from examloom_notation.typeset import tree

_NAMESPACE = "http://schemas.openxmlformats.org/officeDocument/2006/math"
_FONT = (
    '<w:rPr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">'
    '<w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/></w:rPr>'
)
_ACCENTS = {"vector": "\u20d7", "hat": "\u0302", "dot": "\u0307"}
_NO_BORDER = ("hideTop", "hideBot", "hideLeft", "hideRight")
_OPERATORS = frozenset("+−±")
_FLAT = (tree.Number, tree.Variable, tree.Symbol, tree.Words, tree.Space, tree.Blank)
_NOTHING = tree.Words("\u200b")


def omml(row: tree.Row) -> str:
    return f'<m:oMath xmlns:m="{_NAMESPACE}">{_row(row)}</m:oMath>'


def _element(tag: str, content: str, **properties: object) -> str:
    values = "".join(f'<m:{name} m:val="{escape(str(value))}"/>' for name, value in properties.items())
    return f"<m:{tag}>" + f"<m:{tag}Pr>{values}</m:{tag}Pr>" * bool(values) + f"{content}</m:{tag}>"


def _run(text: str, as_text: bool = False) -> str:
    style = "<m:rPr><m:nor/></m:rPr>" if as_text else _FONT
    return f'<m:r>{style}<m:t xml:space="preserve">{escape(text)}</m:t></m:r>'


def _row(row: tree.Row) -> str:
    # LibreOffice shows an error mark for an empty place and for an operator that lacks an operand.
    if not row or (isinstance(row[0], tree.Symbol) and row[0].role != "ordinary"):
        row = (_NOTHING, *row)
    if isinstance(row[-1], tree.Symbol) and (row[-1].role != "ordinary" or row[-1].text in _OPERATORS):
        row = (*row, _NOTHING)
    return "".join(map(_node, row))


def _slots(**rows: tree.Row) -> str:
    return "".join(_element(tag, _row(row)) for tag, row in rows.items())


def _node(node: tree.Node) -> str:
    match node:
        case tree.Variable():
            return _run(node.text)
        case tree.Number():
            # As mathematics, a decimal comma would get a space after it.
            return _run(node.text, as_text="," in node.text)
        case tree.Symbol():
            is_operator = node.role in ("binary", "relation") or node.text in _OPERATORS
            if is_operator and node.text not in ":∣":
                return _run(node.text)
            return _run(" " * is_operator + node.text + " " * (node.role != "ordinary"), as_text=True)
        case tree.Words():
            return _run(node.text, as_text=True)
        case tree.Space():
            return _run("\u2009" if node.em < 0.3 else "\u2002" * min(round(2 * node.em), 60), as_text=True)
        case tree.Blank(boxed=True):
            return _run("☐", as_text=True)
        case tree.Blank():
            return _run("______", as_text=True)
        case tree.Fraction():
            return _element("f", _slots(num=node.numerator, den=node.denominator))
        case tree.Root(index=()):
            return _element("rad", "<m:deg/>" + _slots(e=node.radicand), degHide=1)
        case tree.Root():
            return _element("rad", _slots(deg=node.index, e=node.radicand))
        case tree.Scripts(above=(tree.Symbol(text="∘"),), below=()):
            return _row(node.base) + _run("°", as_text=True)
        case tree.Scripts(below=()):
            return _element("sSup", _slots(e=node.base, sup=node.above))
        case tree.Scripts(above=()):
            return _element("sSub", _slots(e=node.base, sub=node.below))
        case tree.Scripts():
            return _element("sSubSup", _slots(e=node.base, sub=node.below, sup=node.above))
        case tree.Fenced(left="(" | "[") if all(isinstance(inner, _FLAT) for inner in node.body):
            # LibreOffice draws a bracket that can grow as a hairline when it is small.
            return _run(node.left, as_text=True) + _row(node.body) + _run(node.right, as_text=True)
        case tree.Fenced():
            return _element("d", _slots(e=node.body), begChr=node.left, endChr=node.right)
        case tree.Marked():
            return _marked(node)
    return _grid(node)


def _marked(node: tree.Marked) -> str:
    body = _slots(e=node.body)
    match node.mark:
        case "overline" | "longdiv":
            return _run(")", as_text=True) * (node.mark == "longdiv") + _element("bar", body, pos="top")
        case "underline":
            return _element("bar", body, pos="bot")
        case "box":
            return _element("borderBox", body)
        case "cancel":
            return _element("borderBox", body, **dict.fromkeys(_NO_BORDER, 1), strikeBLTR=1)
        case "phantom":
            return _element("phant", body, show=0)
        case "bold":
            return _row(node.body).replace(_FONT, f'<m:rPr><m:sty m:val="b"/></m:rPr>{_FONT}')
    return _element("acc", body, chr=_ACCENTS[node.mark])


def _grid(grid: tree.Grid) -> str:
    columns = "".join(_element("mc", "", count=1, mcJc=side) for side in grid.columns)
    rows = []
    for below, cells in enumerate(grid.rows, 1):
        filled = (*cells, *[()] * (len(grid.columns) - len(cells)))
        # An Office matrix has no rules, so the cells above one are underlined.
        ruled = [(tree.Marked("underline", cell),) if below in grid.rules_above else cell for cell in filled]
        rows.append(_element("mr", "".join(_slots(e=cell) for cell in ruled)))
    return f"<m:m><m:mPr><m:mcs>{columns}</m:mcs></m:mPr>{''.join(rows)}</m:m>"
