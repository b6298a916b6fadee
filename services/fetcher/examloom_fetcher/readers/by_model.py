"""The last strategy: a language model picks the objectives out of a document's text."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

from pydantic import Field

from examloom_contracts.errors import Refusal
from examloom_document.plain_text import plain_text
from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.readers import cues
from examloom_fetcher.readers.reading import Reading, Statement
from examloom_runtime.model.client import ModelClient, Shape, each_of
from examloom_runtime.model.failure import ModelFailure, UnusableAnswer
from examloom_school.excerpts import excerpt_with, excerpts

MOST_LETTERS = 240_000
_TASK = """
You read a piece of a school curriculum. List its learning objectives: statements of what pupils are to know
or be able to do. Guidance for teachers, examples, introductions and tables of contents are not objectives.
Copy each objective word for word. Give the heading that it stands under, and its code and its grades only
where the text states them. If the piece has no objectives, list none.
"""


class Listed(Shape):
    text: str = Field(max_length=700)
    heading: str = Field(max_length=150)
    code: str = Field(max_length=40)
    grades: list[Annotated[int, Field(ge=0, le=13)]] = Field(max_length=14)


class Objectives(Shape):
    objectives: list[Listed] = Field(max_length=60)


async def read_by_model(bodies: Sequence[bytes], client: ModelClient) -> Reading:
    try:
        texts = [await plain_text("The document", body, MOST_LETTERS) for body in bodies]
    except Refusal as refusal:
        raise SourceFailure(refusal.problem.code, refusal.problem.message) from None
    if sum(map(len, texts)) > MOST_LETTERS:
        message = f"A language model is given at most {MOST_LETTERS} characters. Use only the pages you need."
        raise SourceFailure("too_large", message)
    pieces, statements, lost, unread = excerpts(texts), dict[str, Statement](), 0, 0
    asks = (client.ask(_TASK, {"text": each}, Objectives, partial(_grounded, each, texts)) for each in pieces)
    for result in await each_of(asks):
        if isinstance(result, UnusableAnswer):
            unread += 1
        elif isinstance(result, ModelFailure):
            raise SourceFailure(result.problem.code, result.problem.message)
        else:
            lost += result.count(None)
            statements |= {each.text: each for each in result if each}
    if not statements:
        message = "The language model found no objectives that stand in the text. Check the source."
        raise SourceFailure("no_objectives", message)
    return Reading(
        statements=tuple(statements.values()),
        method="ai",
        language=cues.language_of(" ".join(statements)),
        warnings=tuple(_warnings(client.endpoint.name, lost, unread)),
        doubtful=True,
    )


def _grounded(piece: str, texts: Sequence[str], answer: Objectives) -> list[Statement | None]:
    """None for an objective that is not in the text. A code or heading that is not there is left out."""
    whole = " ".join(" ".join(texts).split())
    return [
        Statement(
            text=" ".join(each.text.split()),
            code=each.code if each.code in piece and any(map(str.isdigit, each.code)) else "",
            headings=(each.heading,) if each.heading and each.heading in whole else (),
            grades=tuple(each.grades),
        )
        if excerpt_with(each.text, [piece])
        else None
        for each in answer.objectives
    ]


def _warnings(model: str, lost: int, unread: int) -> Iterator[str]:
    yield f"A language model ({model}) picked these objectives out of the source; compare them with it."
    if lost:
        yield f"{lost} of its objectives were left out, as they do not stand in the source."
    if unread:
        yield f"{unread} pieces of the source got no usable answer, so objectives may be missing."
