"""Moodle's embedded answers, for a question with several gaps or parts."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from examloom_formatter.exports.boxes import Box, figures, share
from examloom_formatter.exports.moodle_questions import menu_entry, sign_options, typed_answers
from examloom_formatter.exports.tasks import Task
from examloom_formatter.exports.xhtml import Writer, filled

# Moodle decodes entities after it has split a gap, whereas its backslash escapes cover only } and #.
_ENTITIES = {ord(sign): f"&#{ord(sign)};" for sign in '&<>{}~#=%\\"'}


def _worth(task: Task) -> Fraction:
    return share(task.part.points, len(task.boxes) or 1)


def scale(tasks: Sequence[Task]) -> int:
    """A gap's weight is a whole number; this is what the points must be multiplied by."""
    return lcm(*(_worth(task).denominator for task in tasks))


def can_embed(task: Task) -> bool:
    return task.kind in ("boxes", "choice", "select") and task.part.points > 0


def cloze_text(tasks: Sequence[Task], writer: Writer) -> str:
    pieces = []
    for task in tasks:
        weight = max(int(_worth(task) * scale(tasks)), 1)
        if task.boxes:
            pieces.append(filled(writer.prompt(task), [_box(box, weight, writer) for box in task.boxes]))
            continue
        kind = "MULTICHOICE_V" if task.kind == "choice" else "MULTIRESPONSE"
        options = [
            _answer(writer.line(o.text), o.correct, writer.line(o.explanation)) for o in task.part.options
        ]
        pieces.append(f"{writer.prompt(task)}<div>{_gap(weight, kind, options)}</div>")
    return "".join(pieces)


def _gap(weight: int, kind: str, answers: Sequence[str]) -> str:
    return f"{{{weight}:{kind}:{'~'.join(answers)}}}"


def _answer(text: str, right: bool, feedback: str) -> str:
    return f"%{100 * right}%{text.translate(_ENTITIES)}" + (feedback and f"#{feedback.translate(_ENTITIES)}")


def _box(box: Box, weight: int, writer: Writer) -> str:
    if box.is_sign:
        signs = [
            _answer(menu_entry(o.text), o.correct, writer.line(o.explanation)) for o in sign_options(box)
        ]
        return _gap(weight, "MULTICHOICE", signs)
    margin = f":{figures(box.tolerance)}" if box.is_numerical else ""
    answers = [_answer(text + margin, right, writer.line(why)) for text, right, why in typed_answers(box)]
    return _gap(weight, "NUMERICAL" if box.is_numerical else "SHORTANSWER", answers)
