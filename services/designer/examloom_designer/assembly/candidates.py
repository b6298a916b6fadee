"""A drawn question with what assembly needs to know of it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import structlog

from examloom_contracts.base import Level, Locale
from examloom_contracts.brief import Brief
from examloom_contracts.items import Question
from examloom_designer.assembly.facts import fact_of
from examloom_designer.assembly.offers import Offer
from examloom_designer.authoring.draw import Exhausted
from examloom_notation.numbers import numbers_in_prose
from examloom_notation.text import prose, spans
from examloom_school.difficulty import assess
from examloom_school.locales import customs
from examloom_school.timing import estimate

_TWO_NUMBERS = re.compile(r"\d[^\d]*(?:[-+=:<>]|\\cdot|\\times|\\div)[^\d]*\d")
_NUMBER = re.compile(r"\d+(?:(?:\{,\}|\.)\d+)?")
_TELLING_NUMBERS = 3
_UNMISTAKABLE_NUMBERS = 5
"""A working with these is one problem even where two skills pose it."""
_STORY = 90
_PASSAGE = 300
_OPENING = re.compile(r"^(?:Eine?|An?|Uma?) ([\w-]{4,})")
_LONG_WORD = re.compile(r"[^\W\d]{6,}")


@dataclass(frozen=True, eq=False)
class Candidate:
    question: Question
    level: Level
    """As the analyzer will assess it."""
    score: float
    minutes: float
    points: float
    topics: frozenset[int]
    own: bool
    since: int
    aside: bool
    beyond: bool
    """It has a number outside the range that the topic names."""
    written: bool
    """The pupil writes working or sentences, or draws."""
    pictured: bool
    practice: bool
    """An easy row of plain exercises."""
    form: tuple[str, str]
    source: str
    """The kind of problem, which several forms may pose."""
    stories: tuple[str, ...]
    """Its kind, whatever the skill, if it is told in words; and what it opens with, as in "A balloon …"."""
    tasks: frozenset[str]
    """Two questions that share one of these ask the same thing."""
    echoes: frozenset[str]
    """Formulas, workings, story lines and a bank's facts. Sharing one may give an answer away."""

    @classmethod
    def of(cls, question: Question, brief: Brief, offer: Offer | None = None) -> "Candidate":
        assessment = assess(question, brief.classroom)
        kind = question.form.partition(".")[0]
        return cls(
            question=question.model_copy(update={"difficulty": assessment.level}),
            level=assessment.level,
            score=assessment.score,
            minutes=estimate(question, brief, assessment.level).minutes,
            points=float(question.points),
            topics=offer.topics if offer else frozenset(),
            since=offer.since if offer else brief.classroom.level,
            own=bool(offer and offer.own),
            aside=bool(offer and offer.aside),
            beyond=bool(offer and offer.largest and largest_in(question, brief.locale) > offer.largest),
            written=any(part.response in ("work", "text", "draw") for part in question.parts),
            pictured=bool(question.figure or question.parts[0].figure),
            practice=assessment.level == "easy" and question.type in ("fill_blank", "calculation"),
            form=(question.skill, question.form),
            source=f"{question.skill} {kind}",
            stories=(kind,) * _is_told(question)
            + tuple(_OPENING.findall(question.stem or question.parts[0].prompt)),
            tasks=tasks_of([question], brief.locale),
            echoes=formulas_of([question])
            | _story_line(question, brief.locale)
            | _workings(question)
            | (offer.reveals if offer else set())
            # Used twice, a bank's item would repeat its instruction and run out of parts for other versions.
            | ({f"{question.skill} {question.form}"} if question.origin == "bank" else set()),
        )


def drawn(offer: Offer, seed: str, size: int | None, brief: Brief) -> Candidate | None:
    """None where the form has nothing to give, say because it has too few problems for that many parts."""
    try:
        question = offer.draw(seed, size)
    except Exhausted:
        return None
    except (ArithmeticError, LookupError, StopIteration, ValueError):
        # One unlucky draw must not cost the teacher the test; a retry would only repeat it.
        structlog.get_logger().exception("draw_failed", skill=offer.skill, form=offer.form, level=offer.level)
        return None
    return Candidate.of(question.model_copy(update={"objectives": offer.objectives}), brief, offer)


def tasks_of(questions: Iterable[Question], locale: Locale) -> frozenset[str]:
    tasks = set()
    for question in questions:
        setting = f"{question.stem}{question.figure or ''}{[step.math for step in question.working]}"
        for part in question.parts:
            rows = sorted([*(option.text for option in part.options), *(row.text for row in part.entries)])
            tasks.add(_names(locale).sub("", f"{setting}{part.prompt}{part.figure or ''}{rows}"))
    return frozenset(tasks)


def formulas_of(questions: Iterable[Question]) -> frozenset[str]:
    texts = []
    for question in questions:
        texts.append(question.stem)
        for part in question.parts:
            texts += [part.prompt, *(option.text for option in part.options), *(e.text for e in part.entries)]
    return frozenset(fact_of(span) for text in texts for span in spans(text) if _TWO_NUMBERS.search(span))


def _is_told(question: Question) -> bool:
    """A story stays one when it is posed as a choice or a gap."""
    words = prose(f"{question.stem} {question.parts[0].prompt}")
    in_words = question.origin == "skill" and len(words) >= _STORY and len(_NUMBER.findall(words)) > 1
    return in_words or question.type in ("word_problem", "justify")


def largest_in(question: Question, locale: Locale) -> Fraction:
    texts = [question.stem]
    for part in question.parts:
        texts += [part.prompt, part.answer, *part.targets, *(each.text for each in part.options)]
        texts += [each.text for each in part.entries]
        texts += [f"{step.text} {step.math}" for step in part.steps]
    text = "; ".join(texts).replace("{,}", ",").replace("{.}", ".").replace("\\,", "")
    return max(numbers_in_prose(text, locale), default=Fraction())


def _workings(question: Question) -> set[str]:
    """One problem of a skill may come as a drill, a choice or a claim; its numbers stay the same."""
    numbers = (set(_NUMBER.findall(" ".join(step.math for step in part.steps))) for part in question.parts)
    return {
        f"{question.skill * (len(each) < _UNMISTAKABLE_NUMBERS)} {sorted(each)}"
        for each in numbers
        if len(each) >= _TELLING_NUMBERS
    }


def _story_line(question: Question, locale: Locale) -> set[str]:
    if question.type != "word_problem" and len(question.stem) < _PASSAGE:
        return set()
    words = _LONG_WORD.findall(_names(locale).sub("", question.stem or question.parts[0].prompt))
    return {" ".join(words)} if words else set()


@cache
def _names(locale: Locale) -> re.Pattern[str]:
    names = (name for group in customs(locale).names.values() for name in group)
    return re.compile(rf"\b(?:{'|'.join(names)})\b")
