"""A part's answer as the key words it: in full with its solution, and in brief for marking."""

import re
from itertools import compress

from examloom_contracts.items import Part, Question
from examloom_document import markup
from examloom_document.writing.elements import letter

_COUNT = re.compile(r"\d+(?:[\s.,]\d+)*")
_LONGEST_SENTENCE = 60


def _target(part: Part, answer: str, full: bool) -> str:
    if part.response == "categorize" or answer not in part.targets:
        return markup.line(answer)
    name = letter(part.targets.index(answer))
    return f"{name}) {markup.line(answer)}" if full else name


def _ranked(part: Part) -> list[tuple[str, str]]:
    order = sorted(enumerate(part.entries), key=lambda pair: (len(pair[1].answer), pair[1].answer))
    return [(letter(position), markup.line(entry.text)) for position, entry in order]


def assignments(part: Part) -> list[str]:
    """One line for each entry of a part that matches, sorts or orders."""
    if part.response == "order":
        return [f"{name}) {text}" for name, text in _ranked(part)]
    return [f"{markup.line(entry.text)} → {_target(part, entry.answer, True)}" for entry in part.entries]


def option_lines(part: Part) -> list[str]:
    """Two options, such as true and false, need no letters."""
    texts = [markup.line(option.text) for option in part.options]
    return texts if len(texts) == 2 else [f"{letter(n)}) {text}" for n, text in enumerate(texts)]


def explanations(part: Part) -> list[str]:
    names = [
        f"{markup.line(o.text)}:" if len(part.options) == 2 else f"{letter(n)})"
        for n, o in enumerate(part.options)
    ]
    return [
        f"{n} {markup.line(o.explanation)}" for n, o in zip(names, part.options, strict=True) if o.explanation
    ]


def brief_answer(part: Part) -> str:
    if part.options:
        return "; ".join(compress(option_lines(part), (option.correct for option in part.options)))
    if part.entries and part.response == "order":
        return ", ".join(name for name, _ in _ranked(part))
    if part.entries:
        return "; ".join(f"{n} → {_target(part, e.answer, False)}" for n, e in enumerate(part.entries, 1))
    return markup.line(part.answer)


def _with_its_noun(part: Part) -> str:
    """A bare count does not say what is counted, so the sentence that ends its working stands in for it."""
    if part.response != "work" or part.options or part.entries or not part.steps or part.steps[-1].math:
        return brief_answer(part)
    closing = part.steps[-1].text
    is_short_sentence = len(closing) <= _LONGEST_SENTENCE and closing.endswith(".") and "$" not in closing
    if is_short_sentence and _COUNT.findall(closing) == [part.answer]:
        return markup.line(_COUNT.sub(r"**\g<0>**", closing))
    return brief_answer(part)


def answers_at_a_glance(question: Question, separator: str = " &emsp; ", *, nouns: bool = False) -> str:
    answer = _with_its_noun if nouns else brief_answer
    return separator.join(
        f"**{part.label})** {answer(part)}" if part.label else answer(part) for part in question.parts
    )
