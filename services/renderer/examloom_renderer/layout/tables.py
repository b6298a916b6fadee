"""Tables: a user's own, the score table, the grade table and the answers at a glance."""

import re
from collections.abc import Sequence

from examloom_document.blocks import Table
from examloom_document.markup import GAP
from examloom_renderer.layout.frame import Frame
from examloom_renderer.layout.inline import as_text, inline, size
from examloom_renderer.layout.paragraphs import open_ended

_UNBROKEN = re.compile(r"[\w.-]{9,}|\(\d+\) \$[^$]+\$")
"""The code of a standard, or a numbered formula."""
_WIDEST_UNBROKEN = 20
_WRAPPED_FORMULA = 8
_UNBROKEN_ROWS = 17
_GRADES_ACROSS = 8
_PADDING = 1.3
"""Around the text of a cell, in em."""


def table(block: Table, frame: Frame) -> str:
    roles = [frame.say.role(name) for name in block.header]
    if roles == ["points", "mark"] and block.rows:
        return _grades(block, frame)
    if roles[0] == "question" and frame.sheet.is_key and frame.sheet.is_ours:
        return _glance(block, roles, frame)
    if (
        roles[0] == "question"
        and roles[1:]
        and block.rows
        and frame.say.role(block.rows[-1][0]) == "achieved"
    ):
        return _scores(block, frame)
    columns = _columns(block)
    room = frame.width / frame.look.em
    widths = [max(map(_width, cells)) + _PADDING for cells in columns]
    least = [max(_width(word) for cell in cells for word in _words(cell)) + _PADDING for cells in columns]
    kinds = ["kept"] * (len(block.rows) <= _UNBROKEN_ROWS)
    if sum(least) > room:
        # A formula can go on in the next line, which a word cannot.
        least = [max(_narrowest(w) for cell in cells for w in _words(cell)) + _PADDING for cells in columns]
        return _html(block, " ".join(["squeezed", *kinds]), [f"{100 * w / sum(least):.2f}%" for w in least])
    writes_words = any(GAP.search(cell) and cell.count("_") > 12 for cells in columns for cell in cells)
    unwritten = any(not any(cells[1:]) for cells in columns if cells[1:])
    if writes_words or unwritten:
        share = frame.narrowed(frame.column_width(len(columns)) - _PADDING * frame.look.em)
        return _html(block, " ".join(["full", *kinds]), [f"{100 / len(columns):.1f}%"] * len(columns), share)
    return _html(block, " ".join(["full"] * (sum(widths) > 0.75 * room) + kinds))


def _columns(block: Table) -> list[tuple[str, ...]]:
    return list(zip(block.header, *block.rows, strict=True))


def _width(cell: str) -> float:
    return size(cell).width


def _narrowest(word: str) -> float:
    return min(_width(word), _WRAPPED_FORMULA) if "$" in word and " " in word else _width(word)


def _words(cell: str) -> list[str]:
    if _UNBROKEN.fullmatch(cell):
        return [cell]
    return re.findall(r"(?:\$[^$]{1,40}\$|\S)+", GAP.sub(" ", cell)) or [""]


def _cell(tag: str, text: str, side: str, width: str = "", frame: Frame | None = None) -> str:
    empty = tag == "td" and (not text or bool(GAP.fullmatch(text)))
    html = "" if empty else open_ended(text, frame) if frame else inline(text)
    html = re.sub(r"^(\(\d+\)) ", r'<span class="marker">\1</span>', html)
    style = f' style="width:{width}"' if width else ""
    code = " unbroken" * bool(_UNBROKEN.fullmatch(text) and _width(text) < _WIDEST_UNBROKEN)
    return f'<{tag} class="{side}{" open" * empty}{code}"{style}>{html}</{tag}>'


def _html(block: Table, kind: str, widths: Sequence[str] = (), frame: Frame | None = None) -> str:
    sized = [*widths, *[""] * len(block.header)]
    head = "".join(map(_cell, ["th"] * len(block.header), block.header, block.alignments, sized))
    body = ""
    for row in block.rows:
        cells = (_cell("td", text, side, "", frame) for text, side in zip(row, block.alignments, strict=True))
        body += f"<tr>{''.join(cells)}</tr>"
    head = f"<thead><tr>{head}</tr></thead>" if any(block.header) else ""
    return f'<table class="{kind}">{head}<tbody>{body}</tbody></table>'


def _scores(block: Table, frame: Frame) -> str:
    """Equal columns for the questions; the names of the rows and of the total get the width they need."""
    first, *_, last = (max(map(_width, cells)) * frame.look.em for cells in _columns(block))
    others = len(block.header) - 1
    last = max(last + 2, (frame.width - first - 4) / others - 1.5)
    return _html(block, "score kept", [f"{first + 1:.1f}mm", *[""] * (others - 1), f"{last:.1f}mm"])


def _grades(block: Table, frame: Frame) -> str:
    """Turned on its side, which takes two lines instead of seven."""
    widest = max(_width(word) for row in block.rows for cell in row for word in _words(cell)) * 0.92 + 0.3
    across = min(max(int((frame.width / frame.look.em - 5) / widest), 1), _GRADES_ACROSS)
    bands = -(-len(block.rows) // across)
    across = -(-len(block.rows) // bands)
    shown = []
    for start in range(0, len(block.rows), across):
        points, marks = zip(*block.rows[start : start + across], strict=True)
        named = [re.sub(r"^(.+?) \((.+)\)$", r"**\1**<br>\2", mark) for mark in marks]
        rows = "".join(
            f'<tr><th style="width:5em">{inline(name)}</th>'
            f"{''.join(f'<td>{inline(c)}</td>' for c in cells)}</tr>"
            for name, cells in ((block.header[1], named), (block.header[0], points))
        )
        shown.append(f'<table class="grades kept">{rows}</table>')
    return "".join(shown)


def _glance(block: Table, roles: list[str], frame: Frame) -> str:
    widths = [
        f"{(max(map(_width, cells)) + 1.1) * frame.look.em:.1f}mm" if role not in ("answer", "") else ""
        for role, cells in zip(roles, _columns(block), strict=True)
    ]
    head = "".join(map(_cell, ["th"] * len(roles), block.header, block.alignments, widths))
    rows = []
    for row in block.rows:
        cells = (
            f'<td class="{side}">{_answers(text)}</td>'
            for text, side in zip(row, block.alignments, strict=True)
        )
        rows.append(f"<tr>{''.join(cells)}</tr>")
    return f'<table class="glance"><thead><tr>{head}</tr></thead><tbody>{"".join(rows)}</tbody></table>'


def _answers(cell: str) -> str:
    """A line breaks between the answers of two parts rather than within one."""
    cell = re.sub(r"(\d) → ", r"\1&nbsp;→&nbsp;", cell)
    answers = cell.split("&emsp;")
    if len(answers) == 1 or any(len(as_text(answer)) > 60 for answer in answers):
        return inline("<br>".join(answers))
    kinds = ("answer-of" + " unbroken" * (_width(answer) < _WIDEST_UNBROKEN) for answer in answers)
    return "".join(f'<span class="{k}">{inline(a)}</span>' for k, a in zip(kinds, answers, strict=True))
