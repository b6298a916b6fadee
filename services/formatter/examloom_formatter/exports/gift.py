"""GIFT, Moodle's plain-text format. A question has one answer there, so each part and gap is a question."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence

from examloom_contracts.draft import Draft
from examloom_contracts.items import Option, Question
from examloom_formatter.exports import losses
from examloom_formatter.exports.boxes import Box, figures, share
from examloom_formatter.exports.losses import Losses
from examloom_formatter.exports.moodle_questions import (
    category,
    menu_entry,
    moodle_writer,
    name_of,
    sign_options,
    true_and_false,
    typed_answers,
    weighted,
)
from examloom_formatter.exports.tasks import Task, tasks_of
from examloom_formatter.exports.xhtml import Writer, filled

_NO_POINTS = "the format has no points, so they are in comments and each question imports with 1"
_SPLIT = "each gap becomes a question"


def gift_text(draft: Draft, lost: Losses) -> bytes:
    writer = moodle_writer(draft, lambda picture: f"data:image/png;base64,{b64encode(picture.png).decode()}")
    lost.note(_NO_POINTS)
    blocks = [f"$CATEGORY: {category(draft)}"]
    for question in draft.questions:
        blocks += _questions(question, writer, lost)
    return ("\n\n".join(blocks) + "\n").encode()


def _escaped(text: str) -> str:
    return re.sub(r"[~=#{}:\\]", r"\\\g<0>", " ".join(text.splitlines()))


def _in_answer(html: str) -> str:
    # Some readers end the answers at a closing brace even if it is escaped.
    return _escaped(html.replace("}", "&#125;"))


def _html(text: str, writer: Writer) -> str:
    # In a span, a leading %50% or [plain] is not taken for a weight or a format.
    return _in_answer(f"<span>{writer.line(text)}</span>")


def _questions(question: Question, writer: Writer, lost: Losses) -> Iterator[str]:
    shown, tasks = tasks_of(question, writer.locale, lost)
    for task, part in zip(tasks, question.parts, strict=True):
        count = len(task.boxes)
        if count > 1 or task.kind == "order":
            lost.note(_SPLIT if count else losses.ORDER_AS_MATCHING, question, part)
        points = writer.say.count(float(figures(share(part.points, count or 1), 2)), "points")
        for at in range(count or 1):
            marks = ["<strong>[ ? ]</strong>" if n == at and count > 1 else "____" for n in range(count)]
            text = writer.stem(shown) + filled(writer.prompt(task), marks) or "<p></p>"
            name = name_of(question, part.label + f".{at + 1}" * (count > 1))
            answers = _box(task.boxes[at], writer) if count else _answers(task, writer)
            # The solution of a part with several gaps would give away the gaps that follow.
            solution = [f"####{_escaped(writer.solution(part))}"] if at + 1 >= count else []
            lines = [
                f"// {points}",
                f"::{_escaped(name)}::[html]{_escaped(text)}{{",
                *answers,
                *solution,
                "}",
            ]
            yield "\n".join(lines).replace("{\n#\n", "{#\n", 1)


def _feedback(text: str, writer: Writer) -> str:
    return text and f"#{_html(text, writer)}"


def _options(options: Sequence[Option], writer: Writer) -> list[str]:
    return [
        f"{'=' if o.correct else '~'}{_html(o.text, writer)}{_feedback(o.explanation, writer)}"
        for o in options
    ]


def _answers(task: Task, writer: Writer) -> list[str]:
    if pair := true_and_false(task):
        wrong = pair[pair[0].correct]
        return [("TRUE" if pair[0].correct else "FALSE") + _feedback(wrong.explanation, writer)]
    if task.kind == "choice":
        return _options(task.part.options, writer)
    if task.kind == "select":
        return [
            f"~%{worth}%{_html(o.text, writer)}{_feedback(o.explanation, writer)}"
            for o, worth in weighted(task)
        ]
    rows = [(_html(pair.text, writer), pair.answer) for pair in task.pairs]
    rows += [("", spare) for spare in task.targets if all(spare != answer for _, answer in rows)]
    return [f"={text} -> {_in_answer(menu_entry(answer))}" for text, answer in rows]


def _box(box: Box, writer: Writer) -> list[str]:
    if box.is_sign:
        return _options(sign_options(box), writer)
    margin = f":{figures(box.tolerance)}" if box.is_numerical else ""
    answers = [
        f"={'' if right else '%0%'}{_escaped(text)}{margin}{_feedback(why, writer)}"
        for text, right, why in typed_answers(box)
    ]
    return ["#"] * box.is_numerical + answers
