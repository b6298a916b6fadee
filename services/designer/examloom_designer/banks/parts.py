"""One written part of a bank's item as a part of a question."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any

from examloom_contracts.bank import BankPart
from examloom_contracts.items import CommonError, Criterion, Entry, Option, Part, QuestionType, Response, Step
from examloom_designer.assembly.points import part_worth
from examloom_designer.authoring.draw import Draw
from examloom_designer.authoring.values import Words
from examloom_designer.authoring.wording import translated
from examloom_designer.banks.reading import invalid
from examloom_designer.forms.marking import criterion, each_assigned, total
from examloom_designer.forms.parts import GAP

_SHORT_WORDS = 5


def local(text: Mapping[Any, str] | None, draw: Draw) -> str:
    if text is None:
        return ""
    if (found := translated(text, draw.voice.locale)) is None:
        raise invalid(f"'{next(iter(text.values()))[:60]}'", f"It has no text for {draw.voice.locale}.")
    return found


def response_of(part: BankPart, kind: QuestionType) -> Response:
    if part.right or part.holds is not None:
        return "select" if len(part.right) > 1 else "choice"
    if part.pairs or part.order or part.categories:
        return "match" if part.pairs else "order" if part.order else "categorize"
    if any(GAP in text for text in (part.prompt or {}).values()):
        return "gap"
    if kind in ("calculation", "word_problem"):
        return "work"
    long = any(len(text.split()) > _SHORT_WORDS for text in (part.answer or {}).values())
    return "text" if long or part.lines or kind in ("essay", "justify") else "short"


def posed(written: BankPart, kind: QuestionType, draw: Draw) -> Part:
    entries, targets = _arrangement(written, draw)
    options = _options(written, draw)
    errors = [] if options else written.wrong
    part = Part(
        prompt=local(written.prompt, draw),
        points=Decimal(0),
        response=response_of(written, kind),
        answer=local(written.answer, draw),
        alternatives=_all(written.alternatives, draw),
        options=tuple(options),
        entries=tuple(entries),
        targets=tuple(targets),
        figure=written.figure,
        steps=tuple(map(_step, _all(written.steps, draw))),
        common_errors=tuple(
            CommonError(
                text=local(each.why or each.text, draw), answer=local(each.text, draw) if each.why else ""
            )
            for each in errors
        ),
        check=written.check,
        lines=written.lines,
    )
    rubric = [Criterion(text=local(line.text, draw), points=line.points) for line in written.rubric]
    rubric = rubric or _usual_rubric(part, draw)
    part = part.model_copy(
        update={"answer": part.stated_answer(), "rubric": tuple(rubric), "points": total(rubric)}
    )
    if written.points is None:
        return part
    # A rubric that the teacher wrote is theirs to make add up; the validator says if it doesn't.
    return (
        part.model_copy(update={"points": written.points})
        if written.rubric
        else part_worth(part, written.points)
    )


def _all(texts: Iterable[Mapping[Any, str]], draw: Draw) -> tuple[str, ...]:
    return tuple(local(text, draw) for text in texts)


def _step(text: str) -> Step:
    is_formula = text.startswith("$") and text.endswith("$") and text.count("$") == 2
    return Step(math=text[1:-1]) if is_formula else Step(text=text)


def _options(written: BankPart, draw: Draw) -> list[Option]:
    if written.holds is not None:
        return [Option(text=draw.text(truth), correct=truth == written.holds) for truth in (True, False)]
    if not written.right:
        return []
    rights = [Option(text=text, correct=True) for text in _all(written.right, draw)]
    wrongs = [
        Option(text=local(each.text, draw), explanation=local(each.why, draw)) for each in written.wrong
    ]
    return draw.shuffled(rights + wrongs)


def _arrangement(written: BankPart, draw: Draw) -> tuple[Sequence[Entry], Sequence[str]]:
    """Never printed in the order in which it was written, which is that of the answer."""
    if written.pairs:
        entries = draw.shuffled([Entry(text=local(a, draw), answer=local(b, draw)) for a, b in written.pairs])
        answers = list(dict.fromkeys(entry.answer for entry in entries))
        targets = draw.shuffled([*answers, *_all(written.spare, draw)])
        draw.prefer(targets[: len(answers)] != answers)
        return entries, targets
    if written.order:
        ranked = [
            Entry(text=text, answer=str(rank)) for rank, text in enumerate(_all(written.order, draw), 1)
        ]
        entries = draw.shuffled(ranked)
        draw.prefer(entries != ranked)
        return entries, ()
    names = _all((category.name for category in written.categories), draw)
    groups = zip(names, written.categories, strict=True)
    entries = [Entry(text=text, answer=name) for name, group in groups for text in _all(group.members, draw)]
    return draw.shuffled(entries), names


def _usual_rubric(part: Part, draw: Draw) -> list[Criterion]:
    voice, answer = draw.voice, Words(part.stated_answer())
    if part.response == "order":
        return [criterion(voice, "ends"), criterion(voice, "sequence")]
    if part.entries:
        return [each_assigned(voice, len(part.entries), Decimal(1 if part.response == "match" else "0.5"))]
    if part.response == "select":
        ticks = [criterion(voice, "ticked", option=Words(each.text)) for each in part.options if each.correct]
        return [*ticks, criterion(voice, "nothing_else")]
    if (gaps := part.prompt.count(GAP)) > 1 and not part.options:
        return [criterion(voice, "each_gap", gaps, result=answer)]
    if part.response == "text":
        return [criterion(voice, "in_substance", 2)]
    points = max(1, len(part.steps)) if part.response == "work" else 1
    return [criterion(voice, "option" if part.options else "answer", points, result=answer)]
