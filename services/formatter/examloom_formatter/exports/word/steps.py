"""A key's working as lines, since a table would cut off a formula that is wider than its cell."""

from examloom_document.blocks import Table
from examloom_document.markup import MATHS, latex_of
from examloom_document.wording import Wording
from examloom_formatter.exports.word.runs import length, paragraph, runs

_ROLES = frozenset({"step_maths", "step_operation", "step_text"})
_LONGEST_CHAIN = 60


def is_steps(table: Table, say: Wording) -> bool:
    return set(map(say.role, table.header)) <= _ROLES


def steps(table: Table, say: Wording, locale: str) -> str:
    lines: list[str] = []
    open_ended = False
    for row in table.rows:
        cells = dict(zip(map(say.role, table.header), row, strict=True))
        maths, operation, text = (cells.get(f"step_{name}", "") for name in ("maths", "operation", "text"))
        operation = operation and (f"| {operation}" if locale == "de-DE" else f"({operation})")
        lead, remark = (text, "") if text.endswith(":") or not maths else ("", text)
        line = "&emsp;".join(filter(None, [f"{lead} {maths}".strip(), operation, remark]))
        if open_ended and not lead and _goes_on(maths) and length(lines[-1] + line) <= _LONGEST_CHAIN:
            lines[-1] += f" {line}"
        else:
            lines.append(line)
        open_ended = bool(maths) and not operation and not remark
    return "".join(paragraph(runs(line), "WorkedStep") for line in lines)


def _goes_on(maths: str) -> bool:
    found = MATHS.fullmatch(maths)
    return bool(found and latex_of(found).lstrip().startswith("="))
