"""Moodle XML."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from fractions import Fraction

from lxml import etree
from lxml.builder import E

from examloom_contracts.draft import Draft
from examloom_contracts.items import Option, Part, Question
from examloom_formatter.exports import cloze, losses
from examloom_formatter.exports.boxes import Box, figures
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
from examloom_formatter.exports.tasks import SLOT, Task, tasks_of
from examloom_formatter.exports.xhtml import Writer

Element = etree._Element
Typed = tuple[str, list[Element]]
"""A question type, and the elements that only it has."""
_ANSWER_BOX = "_" * 12
_SCALED = "gaps take whole points only, so set the question's maximum in the quiz"


def moodle_xml(draft: Draft, lost: Losses) -> bytes:
    writer = moodle_writer(draft, lambda picture: f"@@PLUGINFILE@@/{picture.name}")
    quiz = E.quiz(E.question(E.category(E.text(category(draft))), type="category"))
    for question in draft.questions:
        quiz.extend(_questions(question, writer, lost))
    return etree.tostring(quiz, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _questions(question: Question, writer: Writer, lost: Losses) -> Iterator[Element]:
    """One for all parts if gaps can hold them and their points; else one for each, with the stem again."""
    shown, tasks = tasks_of(question, writer.locale, lost)
    if len(tasks) > 1 and all(map(cloze.can_embed, tasks)) and cloze.scale(tasks) == 1:
        text = writer.stem(shown) + cloze.cloze_text(tasks, writer)
        yield _question(question, question.parts, text, ("cloze", []), writer)
        return
    for task, part in zip(tasks, question.parts, strict=True):
        if task.kind == "order":
            lost.note(losses.ORDER_AS_MATCHING, question, part)
        if len(task.boxes) > 1:
            if cloze.scale([task]) > 1:
                lost.note(_SCALED, question, part)
            text = writer.stem(shown) + cloze.cloze_text([task], writer)
            yield _question(question, [part], text, ("cloze", []), writer)
        else:
            typed = _typed(task, part, writer)
            text = writer.stem(shown) + writer.prompt(task).replace(SLOT, _ANSWER_BOX)
            yield _question(question, [part], text, typed, writer)


def _question(question: Question, parts: Sequence[Part], text: str, typed: Typed, writer: Writer) -> Element:
    label = parts[0].label if len(parts) == 1 else ""
    points = sum((Fraction(part.points) for part in parts), Fraction(0))
    return E.question(
        E.name(E.text(name_of(question, label))),
        _html("questiontext", text, writer),
        _html("generalfeedback", "".join(map(writer.solution, parts)), writer),
        E.defaultgrade(figures(points)),
        E.penalty("0.3333333"),
        E.hidden("0"),
        *typed[1],
        E.tags(*(E.tag(E.text(objective)) for objective in question.objectives)),
        type=typed[0],
    )


def _html(tag: str, html: str, writer: Writer) -> Element:
    """Moodle keeps the pictures of each field with that field."""
    files = [
        E.file(b64encode(picture.png).decode(), name=picture.name, path="/", encoding="base64")
        for picture in writer.take_pictures()
    ]
    return E(tag, E.text(html), *files, format="html")


def _answer(
    text: str, percent: object, feedback: str, *more: Element, form: str = "moodle_auto_format"
) -> Element:
    said = E.feedback(E.text(feedback), format="html")
    return E.answer(E.text(text), said, *more, fraction=str(percent), format=form)


def _typed(task: Task, part: Part, writer: Writer) -> Typed:
    if task.boxes:
        return _box(task.boxes[0], writer)
    if pair := true_and_false(task):
        judged = zip(("true", "false"), pair, strict=True)
        return "truefalse", [_answer(word, 100 * o.correct, writer.line(o.explanation)) for word, o in judged]
    if task.kind in ("choice", "select"):
        return _choice(weighted(task), task.kind == "choice", writer)
    if task.kind in ("match", "order"):
        rows = [(writer.line(pair.text), pair.answer) for pair in task.pairs]
        rows += [("", spare) for spare in task.targets if all(spare != answer for _, answer in rows)]
        pairs = [E.subquestion(E.text(t), E.answer(E.text(menu_entry(a))), format="html") for t, a in rows]
        return "matching", [E.shuffleanswers("true"), *pairs]
    drawn = task.kind == "drawn"
    return "essay", [
        E.responseformat("editorfilepicker" if drawn else "editor"),
        E.responserequired("0" if drawn else "1"),
        E.responsefieldlines("10"),
        E.attachments("1" if drawn else "0"),
        E.attachmentsrequired("0"),
        _html("graderinfo", writer.solution(part), writer),
        E.responsetemplate(E.text(""), format="html"),
    ]


def _choice(options: Sequence[tuple[Option, str]], single: bool, writer: Writer) -> Typed:
    return "multichoice", [
        E.single("true" if single else "false"),
        E.shuffleanswers("false"),
        E.answernumbering("ABCD"),
        *(
            _answer(writer.line(o.text), worth, writer.line(o.explanation), form="html")
            for o, worth in options
        ),
    ]


def _box(box: Box, writer: Writer) -> Typed:
    if box.is_sign:
        return _choice([(option, str(100 * option.correct)) for option in sign_options(box)], True, writer)
    answers = [_answer(text, 100 * right, writer.line(why)) for text, right, why in typed_answers(box)]
    if not box.is_numerical:
        return "shortanswer", [E.usecase("0"), *answers]
    for answer in answers:
        answer.append(E.tolerance(figures(box.tolerance)))
    unit = box.unit or box.currency
    units = {unit: "1"} if unit else {}
    for other in box.others:
        if unit and other.unit and other.value and box.value:
            units.setdefault(other.unit, figures(Fraction(other.value) / Fraction(box.value), 12))
    return "numerical", [
        *answers,
        E.units(*(E.unit(E.multiplier(factor), E.unit_name(name)) for name, factor in units.items())),
        E.unitgradingtype("0"),
        E.unitpenalty("0"),
        # 0 lets the pupil type the unit or leave it out; 3 means that there is none.
        E.showunits("0" if unit else "3"),
        E.unitsleft("1" if box.currency else "0"),
    ]
