"""A question as the pupil sees it, and whether a second solution agrees with its key."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from pydantic import Field, create_model

from examloom_contracts.findings import Finding
from examloom_contracts.items import Part, Question
from examloom_runtime.model.client import Shape
from examloom_school.spelling import words
from examloom_validator.review.sheet import finding, quoted

_REMEDY = "Work it out yourself, or replace the question."
_NUMBER = re.compile(r"(?:(?<![\w)}])-)?\d+(?:[.,]\d+)*")


class Judgement(Shape):
    reason: str = Field(max_length=240)
    is_right: bool


class Answer(Shape):
    reasoning: str = Field(max_length=700)
    answer: str = Field(min_length=1, max_length=700)


@cache
def _assignment(choices: int) -> type[Shape]:
    # 0 lets the solver say that nothing fits, or that several do.
    numbers: Any = Literal[tuple(range(choices + 1))]
    return create_model(
        "Assignment", __base__=Shape, reason=(str, Field(max_length=240)), number=(numbers, ...)
    )


def _choices(part: Part) -> list[str]:
    return list(part.targets) or [str(rank) for rank in range(1, len(part.entries) + 1)]


def _is_statement(question: Question, part: Part) -> bool:
    return question.type == "true_false" and len(part.options) == 2


def _fields(question: Question) -> Iterator[tuple[str, Part, int]]:
    """One field of the solution for each option, entry, statement or open answer."""
    for part in question.parts:
        prefix = f"{part.label}_" if part.label else ""
        if _is_statement(question, part):
            yield f"{prefix}statement", part, 0
        elif rows := part.options or part.entries:
            kind = "option" if part.options else "entry"
            yield from ((f"{prefix}{kind}_{at + 1}", part, at) for at in range(len(rows)))
        else:
            yield f"{prefix}solution", part, 0


def solution_shape(question: Question) -> type[Shape]:
    fields: dict[str, Any] = {
        name: (
            Judgement if part.options else _assignment(len(_choices(part))) if part.entries else Answer,
            ...,
        )
        for name, part, _ in _fields(question)
    }
    return create_model("Solution", __base__=Shape, **fields)


def without_key(question: Question) -> dict[str, Any]:
    shown: dict[str, Any] = {"instruction": question.stem} if question.stem else {}
    for name, part, at in _fields(question):
        prefix = f"{part.label}_" if part.label else ""
        if _is_statement(question, part):
            shown[name] = part.prompt
            continue
        shown[f"{prefix}question"] = part.prompt
        if part.entries:
            numbered = dict(enumerate(part.targets, 1)) or "its place in the order, from 1"
            shown[f"{prefix}number"] = {"0": "none fits, or several do", "else": numbered}
        if rows := part.options or part.entries:
            shown[name] = rows[at].text
    return shown


def disagreements(question: Question, solution: Shape) -> Iterator[Finding]:
    """The first for each part. Answers in words are left to the review, which compares their meaning."""
    for part in question.parts:
        given = [getattr(solution, name) for name, each, _ in _fields(question) if each is part]
        if _is_statement(question, part):
            found = _of_statement(part, given[0])
        elif part.options:
            found = _of_options(part, given)
        else:
            found = _of_entries(part, given) if part.entries else _of_result(part, given[0])
        if found:
            yield finding(found[0], "critical", found[1][:500], _REMEDY, question, part)


def _of_statement(part: Part, given: Judgement) -> tuple[str, str] | None:
    # True is always printed first.
    if given.is_right == part.options[0].correct:
        return None
    return "answer_disputed", f"A blind solution finds it {str(given.is_right).lower()}: {given.reason}"


def _of_options(part: Part, given: list[Judgement]) -> tuple[str, str] | None:
    pairs = [(option, each) for option, each in zip(part.options, given, strict=True)]
    for option, each in pairs:
        if option.correct and not each.is_right:
            return "answer_disputed", f"A blind solution rejects {quoted(option.text)}: {each.reason}"
    for option, each in pairs:
        if each.is_right and not option.correct:
            issue = f"A blind solution finds {quoted(option.text)} right as well: {each.reason}"
            return "several_correct_options", issue
    return None


def _of_entries(part: Part, given: list[Any]) -> tuple[str, str] | None:
    choices = ["", *_choices(part)]
    for entry, each in zip(part.entries, given, strict=True):
        if choices[each.number] != entry.answer:
            return "answer_disputed", f"A blind solution places {quoted(entry.text)} otherwise: {each.reason}"
    return None


def _of_result(part: Part, given: Answer) -> tuple[str, str] | None:
    """A model is easily talked into calling two numbers the same, so numbers are compared here."""
    ours, theirs = _numbers(part.answer), _numbers(given.answer)
    if part.response == "text" or not ours or not theirs or ours <= theirs:
        return None
    return "answer_disputed", f"The key says {quoted(part.answer)}, a blind solution {quoted(given.answer)}."


def _numbers(text: str) -> set[str]:
    found = _NUMBER.findall(text.replace("{,}", ",").replace("\\,", "").replace("−", "-"))
    plain = (re.sub(r"[.,](?=\d{3}(?!\d))", "", each).replace(",", ".") for each in found)
    return {each.rstrip("0").rstrip(".") if "." in each else each for each in plain}


def answers_in_words(question: Question, solution: Shape) -> list[str]:
    """The second answers that are not simply the key's."""
    given = ((getattr(solution, name), part) for name, part, _ in _fields(question))
    return [
        each.answer
        for each, part in given
        if isinstance(each, Answer)
        and (words(each.answer), _numbers(each.answer)) != (words(part.answer), _numbers(part.answer))
    ]
