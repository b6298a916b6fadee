"""Questions and solutions as XHTML, for the platforms."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from html import escape

from examloom_contracts.base import Locale
from examloom_contracts.figures import Figure, Table
from examloom_contracts.items import Part, Question, Step
from examloom_document.figures import alt_text
from examloom_document.wording import Wording
from examloom_document.writing.elements import step_columns
from examloom_formatter.exports.raster import Raster, rasterised
from examloom_formatter.exports.tasks import SLOT, Task
from examloom_notation.text import split

_PIXELS_PER_MM = 96 / 25.4
# Moodle would take these for the start of a formula, of a cloze gap or of one of its own files.
_LIVE = re.compile(r"\$(?=\$)|\\(?=[(\[]|begin)|\{(?=\d*:|#)|@(?=@)")
_LONGEST_ALT = 256
"""QTI's limit."""


def literal(text: str) -> str:
    return _LIVE.sub(r"<span>\g<0></span>", escape(text, quote=False))


def filled(html: str, fields: Iterable[str]) -> str:
    """With one field in each slot."""
    first, *rest = html.split(SLOT)
    return first + "".join(field + text for field, text in zip(fields, rest, strict=True))


@dataclass
class Writer:
    locale: Locale
    say: Wording
    maths: Callable[[str], str]
    address: Callable[[Raster], str]
    table_attributes: str = ""
    pictures: dict[str, Raster] = field(default_factory=dict)
    """Those shown since `take_pictures`."""

    def take_pictures(self) -> list[Raster]:
        taken, self.pictures = list(self.pictures.values()), {}
        return taken

    def line(self, text: str) -> str:
        pieces = []
        for kind, content, emphasised in split(text.strip()):
            # Five underscores would make Moodle put its answer box there.
            piece = self.maths(content) if kind == "math" else literal(content or "____")
            pieces.append(f"<strong>{piece}</strong>" if emphasised else piece)
        return re.sub(r"\s*\n\s*", "<br/>", "".join(pieces))

    def paragraphs(self, text: str) -> str:
        return "".join(f"<p>{block}</p>" for block in map(self.line, re.split(r"\n\s*\n", text)) if block)

    def figure(self, figure: Figure | None) -> str:
        if figure is None:
            return ""
        if isinstance(figure, Table):
            return self._table(figure.header, figure.rows)
        picture = rasterised(figure, self.locale)
        self.pictures[picture.name] = picture
        described = alt_text(figure, self.locale)
        alt = described if len(described) <= _LONGEST_ALT else described[: _LONGEST_ALT - 1] + "…"
        width, height = (round(side * _PIXELS_PER_MM) for side in (picture.width, picture.height))
        alt = escape(alt).replace("{", "&#123;").replace("_", "&#95;")
        return f'<p><img src="{self.address(picture)}" alt="{alt}" width="{width}" height="{height}"/></p>'

    def stem(self, question: Question) -> str:
        working = self._steps(question.working, numbered=True)
        return self.paragraphs(question.stem) + self.figure(question.figure) + working

    def prompt(self, task: Task) -> str:
        part = task.part
        answer = self._labelled("answer", self.line(task.answer_line))
        return self.paragraphs(_lettered(part, part.prompt)) + self.figure(part.figure) + answer

    def solution(self, part: Part) -> str:
        errors = [f"{e.text} → {e.answer}" if e.answer else e.text for e in part.common_errors]
        tolerance = f"± {self.say.number(part.tolerance)}" if part.tolerance else ""
        return (
            self.paragraphs(_lettered(part, ""))
            + self._steps(part.steps)
            + self.figure(part.answer_figure)
            + self._labelled("answer", self.line(part.stated_answer()))
            + self._labelled("alternatives", self.line("; ".join(part.alternatives)))
            + self._labelled("tolerance", tolerance)
            + self._list("rubric", [f"{c.text} [{self.say.count(c.points, 'points')}]" for c in part.rubric])
            + self._list("common_errors", errors)
        )

    def _labelled(self, name: str, html: str) -> str:
        return html and f"<p><strong>{self.say(name)}:</strong> {html}</p>"

    def _list(self, name: str, entries: Sequence[str]) -> str:
        items = "".join(f"<li>{self.line(entry)}</li>" for entry in entries)
        return items and f"<p><strong>{self.say(name)}:</strong></p><ul>{items}</ul>"

    def _steps(self, steps: Sequence[Step], numbered: bool = False) -> str:
        used = step_columns(steps, self.say, numbered)
        return self._table(list(used), list(zip(*used.values(), strict=True)))

    def _table(self, header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
        def row(tag: str, cells: Sequence[str]) -> str:
            return "".join(f"<{tag}>{self.line(cell)}</{tag}>" for cell in cells)

        lines = filter(None, [row("th", header), *(row("td", cells) for cells in rows)])
        body = "".join(f"<tr>{line}</tr>" for line in lines)
        return body and f"<table{self.table_attributes}><tbody>{body}</tbody></table>"


def _lettered(part: Part, text: str) -> str:
    return f"{part.label}) {text}" if part.label else text
