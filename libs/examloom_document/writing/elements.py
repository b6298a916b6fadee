"""The pieces of Markdown that the sheet and the key are made of. Their arguments are Markdown already."""

import json
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import Any

import yaml

from examloom_contracts.items import Step
from examloom_document import markup
from examloom_document.wording import Wording

RULE = "---"
_DIVIDERS = {"l": "---", "c": ":-:", "r": "--:"}


def document(header: Mapping[str, Any], blocks: Iterable[str]) -> str:
    fields = yaml.dump(dict(header), Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=1000)
    return f"---\n{fields}---\n\n" + "\n\n".join(filter(None, blocks)) + "\n"


def gap(width: int) -> str:
    return "_" * width


def letter(position: int) -> str:
    return ascii_uppercase[position % len(ascii_uppercase)]


def labelled(label: str, value: str = "") -> str:
    return f"**{label}:** {value}".rstrip()


def lines(entries: Iterable[str]) -> str:
    return "  \n".join(filter(None, entries))


def bullets(entries: Iterable[str]) -> str:
    return "\n".join(f"- {entry}" for entry in entries if entry)


def numbered(entries: Iterable[str]) -> str:
    return "\n".join(f"{number}. {entry}" for number, entry in enumerate(entries, 1))


def table(header: Sequence[str], rows: Iterable[Sequence[str]], alignments: str) -> str:
    """`alignments` has l, c or r for each column; its last letter goes on for the rest."""

    def row(cells: Iterable[str]) -> str:
        return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"

    dividers = [_DIVIDERS[side] for side in alignments.ljust(len(header), alignments[-1])[: len(header)]]
    return "\n".join(map(row, [header, dividers, *rows]))


def step_columns(steps: Sequence[Step], say: Wording, number_lines: bool) -> dict[str, list[str]]:
    """Item text by heading. Notes come first if they lead up to their mathematics, as in "Check:"."""
    notes = {"step_text": [step.text for step in steps]}
    columns = {
        "line": [str(number) * number_lines for number in range(1, len(steps) + 1)],
        **(notes if any(step.text.endswith(":") for step in steps) else {}),
        "step_maths": [step.math and f"${step.math}$" for step in steps],
        "step_operation": [step.operation and f"${step.operation}$" for step in steps],
        **notes,
    }
    return {say(name): cells for name, cells in columns.items() if any(cells)}


def steps_table(steps: Sequence[Step], say: Wording, number_lines: bool = False) -> str:
    columns = step_columns(steps, say, number_lines)
    rows = (list(map(markup.line, row)) for row in zip(*columns.values(), strict=True))
    return table(list(columns), rows, "l") if columns else ""


def comment(kind: str, data: Mapping[str, Any]) -> str:
    """Data for `examloom check`, which neither GitHub nor the renderer shows."""
    text = json.dumps(data, ensure_ascii=False).replace("--", "-\\u002d").replace("<", "\\u003c")
    return f"<!-- examloom:{kind} {text} -->"
