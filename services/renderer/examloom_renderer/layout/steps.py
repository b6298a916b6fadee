"""Lines of working, one below the other at their equals signs."""

import re
from dataclasses import dataclass, replace

from examloom_document.blocks import Table
from examloom_document.markup import MATHS, latex_of
from examloom_notation.typeset.extent import extent
from examloom_notation.typeset.html import fragment
from examloom_notation.typeset.reading import read
from examloom_notation.typeset.tree import Row, Symbol
from examloom_renderer.layout.frame import Frame
from examloom_renderer.layout.inline import inline, size

_ROLES = ("line", "step_maths", "step_operation", "step_text")
_SHORT_SIDE = 2.5
_NARROWEST_REMARK = 9
"""In em, like all widths here."""


@dataclass(frozen=True)
class _Step:
    number: str
    maths: str
    operation: str
    text: str

    @property
    def introduced(self) -> bool:
        """Words such as "Check:" come before the mathematics."""
        return self.text.endswith(":") or not self.maths

    def sides(self) -> tuple[Row, Row] | None:
        found = MATHS.fullmatch(self.maths)
        row = read(latex_of(found)) if found and not self.introduced else ()
        relations = [
            at for at, node in enumerate(row) if isinstance(node, Symbol) and node.role == "relation"
        ]
        return (row[: relations[0]], row[relations[0] :]) if len(relations) == 1 and relations[0] else None


def is_steps(table: Table, frame: Frame) -> bool:
    return frame.sheet.is_ours and all(frame.say.role(name) in _ROLES for name in table.header)


def steps_width(table: Table, frame: Frame) -> float:
    """In mm, with the lines' numbers and room to align them."""
    columns = list(zip(*table.rows, strict=True))[1:]
    return (1.3 * sum(max(size(cell).width for cell in cells) for cells in columns) + 4) * frame.look.em


def _cell(html: str, width: float, kind: str = "") -> str:
    return f'<span class="cell-of {kind}" style="width:{width:.1f}em">{html}</span>'


def _chained(lines: list[_Step], room: float) -> list[_Step]:
    """Bare steps that start with an equals sign go on in the line before, while there is room."""
    chained: list[_Step] = []
    for step in lines:
        last = chained[-1] if chained else None
        bare = last and last.maths and not (last.operation or last.text or step.operation or step.text)
        joined = f"{last.maths} {step.maths}" if last else ""
        if last and bare and re.match(r"\$`?(=|\\approx)", step.maths) and size(joined).width <= room:
            chained[-1] = replace(last, maths=joined)
        else:
            chained.append(step)
    return chained


def steps(table: Table, frame: Frame) -> str:
    roles = [frame.say.role(name) for name in table.header]
    lines = [
        _Step(*(dict(zip(roles, row, strict=True)).get(role, "") for role in _ROLES)) for row in table.rows
    ]
    numbered = "line" in roles
    room = frame.width / frame.look.em - 3 * numbered
    lines = lines if numbered else _chained(lines, room)
    sides = [step.sides() for step in lines]
    left = max((extent(pair[0]).width for pair in sides if pair), default=0)
    right = max((extent(pair[1]).width for pair in sides if pair), default=0)
    operations = max((size(step.operation).width + 1.9 for step in lines if step.operation), default=0)
    # Unrelated formulas would only be staggered.
    solving = operations or left <= _SHORT_SIDE
    aligned = solving and sum(pair is not None for pair in sides) > 1 and left + right + operations <= room
    annotated = [step for step in lines if not step.introduced and (step.operation or step.text)]
    width = max([left + right if aligned else 0, *(size(step.maths).width for step in annotated)]) + 0.6
    width = width if width + operations <= room else 0
    shown = []
    for step, pair in zip(lines, sides, strict=True):
        html = _cell(f"({inline(step.number)})", 2.2, "number") if numbered else ""
        operation = _operation(step, frame)
        if step.introduced:
            said = frame.inline(f"{step.text} {step.maths}", 3 * numbered + operations)
            shown.append(f'<p class="said">{html}{said} {operation}</p>')
            continue
        if aligned and pair:
            after = f"&nbsp;{fragment(pair[1])}"
            html += _cell(fragment(pair[0]), left, "right")
            html += _cell(after, width - left) if step in annotated else after
        else:
            maths = frame.inline(step.maths, 3 * numbered)
            html += _cell(maths, width) if width and step in annotated else f"{maths} "
        shown.append(f"<p>{html}{_annotation(step, operation, operations, room - width if width else 0)}</p>")
    return f'<div class="steps{" working" * numbered}">{"".join(shown)}</div>'


def _operation(step: _Step, frame: Frame) -> str:
    if not step.operation:
        return ""
    found = MATHS.fullmatch(step.operation)
    shown = fragment(read(latex_of(found))) if found else inline(step.operation)
    # Set close, `·12` is easily read as `−12`.
    shown = re.sub("^([·:×÷])", "\\1\u00a0", shown)
    return f'<span class="operation">{f"| {shown}" if frame.sheet.locale == "de-DE" else f"({shown})"}</span>'


def _annotation(step: _Step, operation: str, operations: float, room: float) -> str:
    if not step.text:
        return operation
    left = room - operations - 0.5
    if left < min(_NARROWEST_REMARK, size(step.text).width):
        return f'{operation} <span class="remark">{inline(step.text)}</span>'
    remark = f'<span class="cell-of remark" style="width:{left / 0.9:.1f}em">{inline(step.text)}</span>'
    return (_cell(operation, operations) if operations else "") + remark
