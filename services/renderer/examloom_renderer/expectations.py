"""What a draft's PDFs are checked against."""

import re
from collections.abc import Iterator

from examloom_contracts.draft import Draft
from examloom_contracts.items import Question
from examloom_document import markup
from examloom_document.wording import wording
from examloom_document.writing.pictures import figure_markdown
from examloom_notation.text import split
from examloom_renderer.orders import Expectation, letters

_SHORTEST_SECRET = 16
"""Letters. Shorter phrases occur on a sheet by chance."""
_SHORTEST_SEED = 7


def expectation_of(draft: Draft) -> Expectation:
    say = wording(draft.brief.locale)
    shown = [text for question in draft.questions for text in _shown(question)]
    drawn = [f for q in draft.questions for f in (q.figure, *(p.figure for p in q.parts)) if f]
    figures = [text for f in drawn for text in (f.model_dump_json(), figure_markdown(f, draft.brief.locale))]
    around = [
        draft.model_dump_json(include={"topic", "objectives", "curriculum_alignment"}),
        *say.phrases.values(),
    ]
    around += [
        draft.brief.model_dump_json(include={"classroom", "title", "aids", "school_name"}),
        *(q.title for q in draft.questions),
    ]
    public = letters(" ".join([*shown, *figures, *around]))
    hidden = [text for question in draft.questions for text in _hidden(question)]
    phrases = [s.text for text in hidden for s in split(text) if s.kind != "math" and _is_phrase(s.text)]
    seed = str(draft.brief.seed)
    phrases += [seed] * (len(seed) >= _SHORTEST_SEED)
    written = "\n".join([*map(markup.line, shown), *figures])
    results = [
        markup.line(p.answer) for q in draft.questions for p in q.parts if re.match(r"\$.+=.+\$$", p.answer)
    ]
    return Expectation(
        words={f"{say('question')} {q.number}": _words(q) for q in draft.questions},
        secrets=tuple(dict.fromkeys(phrase for phrase in phrases if letters(phrase) not in public)),
        results=tuple(
            result for result in results if _unescaped(result.strip("$`")) not in _unescaped(written)
        ),
    )


def _unescaped(text: str) -> str:
    """Figures are dumped with doubled backslashes, and a system's rows end in them anyway."""
    return text.replace("\\\\", "\\")


def _is_phrase(text: str) -> bool:
    return sum(map(str.isalpha, text)) >= _SHORTEST_SECRET and " " in text.strip()


def _words(question: Question) -> tuple[str, ...]:
    texts = [question.stem, *(part.prompt for part in question.parts)]
    prose = " ".join(segment.text for text in texts for segment in split(text) if segment.kind != "math")
    return tuple(dict.fromkeys(re.findall(r"[A-Za-zÀ-ÖØ-öø-ÿ]{3,}|[0-9]+", prose)))


def _shown(question: Question) -> Iterator[str]:
    yield question.stem
    for step in question.working:
        yield from (f"${step.math}$", step.text)
    for part in question.parts:
        yield part.prompt
        yield from (option.text for option in part.options)
        yield from (entry.text for entry in part.entries)
        yield from part.targets


def _hidden(question: Question) -> Iterator[str]:
    for part in question.parts:
        if not part.options and not part.entries:
            yield part.answer
        yield from part.alternatives
        yield from (step.text for step in part.steps)
        yield from (option.explanation for option in part.options)
        yield from (criterion.text for criterion in part.rubric)
        yield from (error.text for error in part.common_errors)
