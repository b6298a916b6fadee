"""What a model fills in for each type of question, and the bank item that it amounts to."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, Field, create_model

from examloom_contracts.items import QuestionType
from examloom_document.markup import item_text
from examloom_notation.text import spans
from examloom_runtime.model.client import Shape
from examloom_school.spelling import fold

Item = dict[str, Any]

# Unescaped in JSON, the backslash of \frac or \times becomes a control character.
_SWALLOWED = {"\f": r"\f", "\b": r"\b", "\times": r"\times", "\text": r"\text", "\right": r"\right"}
_UNSEEN = re.compile("[\x00-\x09\x0b-\x1f\x7f\u200b-\u200f\u202a-\u202e\u2066-\u2069]")
_NOT_MATHS = re.compile(r"[`\n]|<[/!]|\\(?:href|url|input|include\w*|html\w*|def|newcommand)\b")


def _as_item_text(text: str) -> str:
    for swallowed, meant in _SWALLOWED.items():
        text = text.replace(swallowed, meant)
    text = item_text(_UNSEEN.sub(" ", text))
    if any(map(_NOT_MATHS.search, spans(text))):
        raise ValueError("only school mathematics may stand between dollar signs")
    return text


def _text(most: int, least: int = 1) -> Any:
    return Field(min_length=least, max_length=most)


def _whole(most: int, *, trimmed: bool = False) -> AfterValidator:
    """A server that enforces the schema ends a text at its greatest length, in the middle of a word."""

    def whole(text: str) -> str:
        if len(text) < most - 1:
            return text
        if trimmed and ". " in text:
            return text[: text.rindex(". ") + 1]
        raise ValueError("it is too long")

    return AfterValidator(whole)


_ITEM_TEXT = AfterValidator(_as_item_text)
Phrase = Annotated[str, _text(160), _whole(160), _ITEM_TEXT]
Sentence = Annotated[str, _text(300), _whole(300, trimmed=True), _ITEM_TEXT]
Task = Annotated[str, _text(700, 8), _whole(700), _ITEM_TEXT]
Paragraph = Annotated[str, _text(1200), _whole(1200, trimmed=True), _ITEM_TEXT]


def _require_distinct(texts: Sequence[str]) -> None:
    if len({fold(text).strip(" .") for text in texts}) < len(texts):
        raise ValueError("two options or entries are the same")


class Written(Shape):
    def item(self) -> Item:
        """Raises a ValueError where the fields contradict the type."""
        raise NotImplementedError


class WrongOption(Shape):
    text: Phrase
    why_it_is_wrong: Sentence


class Choice(Written):
    question: Task
    right_option: Phrase
    wrong_options: list[WrongOption] = Field(min_length=3, max_length=3)
    explanation: Sentence

    def item(self) -> Item:
        return _options(self.question, [self.right_option], self.wrong_options, self.explanation)


class Choices(Written):
    question: Task
    right_options: list[Phrase] = Field(min_length=2, max_length=3)
    wrong_options: list[WrongOption] = Field(min_length=2, max_length=3)
    explanation: Sentence

    def item(self) -> Item:
        return _options(self.question, self.right_options, self.wrong_options, self.explanation)


def _options(question: str, right: list[str], wrong: list[WrongOption], explanation: str) -> Item:
    _require_distinct([*right, *(each.text for each in wrong)])
    others = [{"text": each.text, "why": each.why_it_is_wrong} for each in wrong]
    return {"prompt": question, "right": right, "wrong": others, "steps": [explanation]}


class Statement(Shape):
    statement: Sentence
    explanation: Sentence
    is_true: bool


class Statements(Written):
    statements: list[Statement] = Field(min_length=4, max_length=4)

    def item(self) -> Item:
        _require_distinct([each.statement for each in self.statements])
        if len({each.is_true for each in self.statements}) == 1:
            raise ValueError("some statements must be true and some false")
        return {
            "parts": [
                {"prompt": each.statement, "holds": each.is_true, "steps": [each.explanation]}
                for each in self.statements
            ]
        }


class Gap(Written):
    sentence_with_gap: Task
    answer: Phrase
    explanation: Sentence

    def item(self) -> Item:
        if self.sentence_with_gap.count("___") != 1:
            raise ValueError("the sentence must have exactly one gap, written as ___")
        return {"prompt": self.sentence_with_gap, "answer": self.answer, "steps": [self.explanation]}


class Pair(Shape):
    left: Phrase
    right: Phrase


class Pairs(Written):
    instruction: Task
    pairs: list[Pair] = Field(min_length=4, max_length=4)

    def item(self) -> Item:
        _require_distinct([side for pair in self.pairs for side in (pair.left, pair.right)])
        return {"prompt": self.instruction, "pairs": [[pair.left, pair.right] for pair in self.pairs]}


class Order(Written):
    instruction: Task
    entries_in_right_order: list[Phrase] = Field(min_length=4, max_length=4)
    explanation: Sentence

    def item(self) -> Item:
        _require_distinct(self.entries_in_right_order)
        return {"prompt": self.instruction, "order": self.entries_in_right_order, "steps": [self.explanation]}


class Category(Shape):
    name: Phrase
    members: list[Phrase] = Field(min_length=3, max_length=3)


class Categories(Written):
    instruction: Task
    categories: list[Category] = Field(min_length=2, max_length=2)

    def item(self) -> Item:
        _require_distinct([text for each in self.categories for text in (each.name, *each.members)])
        return {"prompt": self.instruction, "categories": [dict(each) for each in self.categories]}


class Open(Written):
    question: Task
    answer: Paragraph
    marking_criteria: list[Sentence] = Field(min_length=2, max_length=4)

    def item(self) -> Item:
        _require_distinct(self.marking_criteria)
        return {"prompt": self.question, "answer": self.answer, "rubric": self.marking_criteria}


class Worked(Written):
    question: Task
    working: list[Sentence] = Field(min_length=1, max_length=6)
    result: Phrase

    def item(self) -> Item:
        return {"prompt": self.question, "answer": self.result, "steps": self.working}


class Quoting(Shape):
    quote: Annotated[str, _text(500), _ITEM_TEXT]


_SHAPES: dict[QuestionType, type[Written]] = {
    "multiple_choice": Choice,
    "multiple_select": Choices,
    "true_false": Statements,
    "fill_blank": Gap,
    "matching": Pairs,
    "ordering": Order,
    "categorize": Categories,
    "calculation": Worked,
    "word_problem": Worked,
}


@cache
def shape_of(kind: QuestionType, *, quoting: bool) -> type[Written]:
    shape = _SHAPES.get(kind, Open)
    # The last base's fields come first, so that the model picks its quote before it writes.
    bases: Any = (shape, Quoting)
    return create_model(shape.__name__, __base__=bases) if quoting else shape
