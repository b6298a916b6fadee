"""How a pupil answers each part on a screen: the one decision that QTI, Moodle and GIFT share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from examloom_contracts.base import Locale
from examloom_contracts.checks import Solutions, Value
from examloom_contracts.figures import Figure, Table
from examloom_contracts.items import Entry, Part, Question
from examloom_document.figures.drawing import draw
from examloom_formatter.exports import losses
from examloom_formatter.exports.boxes import Box, box_for, equal_fractions, marked
from examloom_formatter.exports.losses import Losses
from examloom_notation.text import spans, split
from examloom_notation.typeset.plain import plain_text

SLOT = "\x01"
"""Stands for a box in item text. Users' text cannot hold it, as control characters are removed first."""
Kind = Literal["boxes", "choice", "select", "match", "order", "written", "drawn"]
_GAP = re.compile(r"\\\$|\$(?:\\.|[^$\\])+\$|(?P<gap>_{3,})", re.S)


@dataclass(frozen=True)
class Task:
    part: Part
    """Its prompt and its table hold a slot for each box."""
    kind: Kind
    boxes: tuple[Box, ...] = ()
    answer_line: str = ""
    """The slots, where the prompt has no gaps for them."""

    @property
    def pairs(self) -> tuple[Entry, ...]:
        """An order too can be asked as a match, of entries with ranks."""
        if self.kind == "order":
            return tuple(e.model_copy(update={"answer": f"{e.answer}."}) for e in self.part.entries)
        return self.part.entries

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.part.targets, *(pair.answer for pair in self.pairs)]))


def tasks_of(question: Question, locale: Locale, lost: Losses) -> tuple[Question, list[Task]]:
    """The question comes back without what its only part has taken over from it."""
    if len(question.parts) == 1 and not question.working:
        question = _gaps_in_part(question)
    if question.bonus:
        lost.note(losses.BONUS, question)
    tasks = [_task(question, part, locale, lost) for part in question.parts]
    for task in tasks:
        if task.kind in ("written", "drawn"):
            lost.note(losses.BY_HAND if task.kind == "written" else losses.DRAWING, question, task.part)
        elif task.part.response == "work":
            lost.note(losses.RESULT_ONLY, question)
        if any("/" in box.spellings[0] for box in task.boxes):
            lost.note(losses.FRACTIONS, question)
        if any(_is_measured(figure, task.part, locale) for figure in (question.figure, task.part.figure)):
            lost.note(losses.TRUE_SIZE, question)
    return question, tasks


def _is_measured(figure: Figure | None, part: Part, locale: Locale) -> bool:
    return bool(part.tolerance and figure and figure.kind != "table" and draw(figure, locale).true_size)


def _gaps_in_part(question: Question) -> Question:
    (part,) = question.parts
    if isinstance(question.figure, Table) and isinstance(part.answer_figure, Table) and not part.figure:
        part = part.model_copy(update={"figure": question.figure})
        return question.model_copy(update={"figure": None, "parts": (part,)})
    if _gaps(question.stem) and not question.figure:
        part = part.model_copy(update={"prompt": f"{question.stem}\n\n{part.prompt}".strip()})
        return question.model_copy(update={"stem": "", "parts": (part,)})
    return question


def _task(question: Question, part: Part, locale: Locale, lost: Losses) -> Task:
    if part.options:
        several = part.response == "select" or sum(option.correct for option in part.options) > 1
        return Task(part, "select" if several else "choice")
    if part.entries:
        return Task(part, "order" if part.response == "order" else "match")
    typed = None if part.response == "text" else _in_table(part, locale)
    if typed is None and part.response in ("work", "short", "gap"):
        typed = _in_text(question, part, locale)
    if typed and not all(_takes(typed.boxes, text, locale) for text in part.alternatives):
        lost.note(losses.ALTERNATIVES, question, part)
    drawn = part.response == "draw" and not isinstance(part.answer_figure, Table)
    return typed or Task(part, "drawn" if drawn else "written")


def _gaps(text: str) -> int:
    return sum(segment.kind == "gap" for segment in split(text))


def _boxes(answers: Sequence[str], locale: Locale) -> list[Box]:
    boxes = [box for answer in answers if (box := box_for(answer, locale))]
    return boxes if len(boxes) == len(answers) else []


def _takes(boxes: Sequence[Box], answer: str, locale: Locale) -> bool:
    given = _boxes(answer.split("; "), locale)
    return len(given) == len(boxes) and all(map(Box.accepts, boxes, given))


def _has_many_answers(part: Part, boxes: Sequence[Box]) -> bool:
    return bool(part.check and part.check.kind == "condition") and not all(box.is_sign for box in boxes)


def _in_table(part: Part, locale: Locale) -> Task | None:
    table, filled = part.figure, part.answer_figure
    if not isinstance(table, Table) or not isinstance(filled, Table) or table.rows != filled.blank().rows:
        return None
    cells = sorted(set(filled.added))
    boxes = _boxes([filled.rows[row][column] for row, column in cells], locale)
    if not boxes or _has_many_answers(part, boxes):
        return None
    slots = {cell: _slot(box) for cell, box in zip(cells, boxes, strict=True)}
    rows = tuple(tuple(slots.get((r, c), t) for c, t in enumerate(row)) for r, row in enumerate(table.rows))
    part = part.model_copy(update={"figure": table.model_copy(update={"rows": rows})})
    return Task(part, "boxes", tuple(marked(box, (), (), part.tolerance or Decimal(0)) for box in boxes))


def _in_text(question: Question, part: Part, locale: Locale) -> Task | None:
    boxes = _boxes(part.answer.split("; "), locale)
    if not boxes or _has_many_answers(part, boxes):
        return None
    if part.response == "work" and any(box.spellings[0][0].isalpha() for box in boxes):
        return None
    inline = _gaps(part.prompt) == len(boxes)
    if not (inline or len(boxes) == 1 or _are_told_apart(boxes, f"{question.stem} {part.prompt}")):
        return None
    others = [found for text in part.alternatives if (found := _boxes(text.split("; "), locale))]
    errors = [(_boxes(error.answer.split("; "), locale), error.text) for error in part.common_errors]
    any_form = isinstance(part.check, Value | Solutions) and part.check.form is None
    boxes = [
        marked(
            box,
            [other[at] for other in others if len(other) == len(boxes) and _respells(other, boxes)]
            + equal_fractions(box) * any_form,
            [(wrong[at], why) for wrong, why in errors if len(wrong) == len(boxes)],
            part.tolerance or Decimal(0),
        )
        for at, box in enumerate(boxes)
    ]
    if not inline:
        return Task(part, "boxes", tuple(boxes), "; ".join(map(_slot, boxes)))
    return Task(part.model_copy(update={"prompt": _with_slots(part.prompt, boxes)}), "boxes", tuple(boxes))


def _respells(other: Sequence[Box], boxes: Sequence[Box]) -> bool:
    """Boxes are marked one by one: an alternative that swaps two would let one answer fill both."""
    return sum(a.spellings != b.spellings for a, b in zip(other, boxes, strict=True)) <= 1


def _are_told_apart(boxes: Sequence[Box], text: str) -> bool:
    """By their names, or by the boxes of a formula. A list of divisors could be typed in any order."""
    names = {re.sub(r"[\W\d₀-₉]", "", box.label) for box in boxes} - {""}
    formulas = "".join(plain_text(f"${latex}$") for latex in spans(text))
    return len(boxes) in (len(names), formulas.count("□") + formulas.count("___"))


def _slot(box: Box) -> str:
    before = f"{box.label} {box.currency}".strip().replace("$", r"\$")
    return f"{before} {SLOT} {box.unit}".strip()


def _with_slots(prompt: str, boxes: Sequence[Box]) -> str:
    waiting = iter(boxes)

    def fill(found: re.Match[str]) -> str:
        if not found["gap"]:
            return found[0]
        box = next(waiting)
        before, after = plain_text(prompt[: found.start()]), plain_text(prompt[found.end() :])
        currency = "" if before.rstrip().endswith(box.currency) else box.currency
        unit = "" if after.lstrip().startswith(box.unit) else box.unit
        return _slot(replace(box, label="", currency=currency, unit=unit))

    return _GAP.sub(fill, prompt)
