"""Classes to try a skill on, and a question with its key as plain text."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from examloom_contracts.base import Locale
from examloom_contracts.brief import Brief
from examloom_contracts.errors import Refusal
from examloom_contracts.items import Part, Question, Step
from examloom_contracts.request import TestRequest
from examloom_designer.authoring.pupils import Pupils
from examloom_designer.forms.form import Form
from examloom_designer.skill import Skill
from examloom_notation.parsing import parse
from examloom_notation.printing import plain
from examloom_notation.text import split
from examloom_notation.tree import NotationError
from examloom_school.resolve import resolve_request

_COUNTRIES: dict[Locale, str] = {"de-DE": "Germany", "en-US": "USA", "en-GB": "UK", "pt-BR": "Brazil"}
LOCALES = tuple(_COUNTRIES)
_LAST_PRIMARY_GRADE = 4


def sample_brief(skill: Skill, locale: Locale, grade: int, calculator: bool = False) -> Brief | None:
    """A class of that US grade in the locale's country; None if it doesn't take the skill's subject."""
    briefs = (_brief(subject, locale, grade) for subject in skill.subjects)
    brief = next((brief for brief in briefs if brief and brief.language in skill.languages), None)
    return brief.model_copy(update={"calculator": calculator}) if brief else None


def suited_classes(skill: Skill, form: Form, locales: Iterable[Locale]) -> list[tuple[Brief, Pupils]]:
    """Each of the skill's grades that the form suits, without a calculator and then with one."""
    return [each for locale in locales for each in _classes(skill, locale) if form.suits(each[1])]


@lru_cache(maxsize=8)
def _classes(skill: Skill, locale: Locale) -> list[tuple[Brief, Pupils]]:
    grades = range(skill.grades[0], skill.grades[1] + 1)
    briefs = (sample_brief(skill, locale, grade, aids) for aids in (False, True) for grade in grades)
    return [(brief, Pupils.of(brief.classroom, brief.locale, brief.calculator)) for brief in briefs if brief]


@cache
def _brief(subject: str, locale: Locale, grade: int) -> Brief | None:
    german = locale == "de-DE"
    request = TestRequest(
        country=_COUNTRIES[locale],
        region="Bayern" if german else None,
        school_type=("Gymnasium" if grade > _LAST_PRIMARY_GRADE else "Grundschule") if german else None,
        subject=subject,
        grade=grade + (locale == "en-GB"),
        topic=("sample",),
        seed=0,
    )
    try:
        return resolve_request(request)
    except Refusal:
        return None


def readable(text: str, locale: Locale) -> str:
    """Item text for a terminal: formulas in Unicode, on one line."""
    pieces = (
        _formula(each.text, locale) if each.kind == "math" else "____" if each.kind == "gap" else each.text
        for each in split(text)
    )
    return " ".join("".join(pieces).split())


def as_text(question: Question, locale: Locale, key: bool = True) -> str:
    lines = [readable(question.stem, locale)]
    lines += [f"[figure: {question.figure.kind}]"] if question.figure else []
    lines += [f"  ({number}) {_step(step, locale)}" for number, step in enumerate(question.working, 1)]
    for part in question.parts:
        lines += _task_lines(part, locale)
        lines += (f"      {line}" for line in _key_lines(part, locale) if key)
    return "\n".join(line for line in lines if line.strip())


def _task_lines(part: Part, locale: Locale) -> Iterator[str]:
    label = f"{part.label}) " if part.label else ""
    yield f"{label}{readable(part.prompt, locale)}" + (
        f" [figure: {part.figure.kind}]" if part.figure else ""
    )
    yield from (f"  ☐ {readable(option.text, locale)}" for option in part.options)
    yield from (f"  • {readable(entry.text, locale)}" for entry in part.entries)
    if part.targets:
        yield "  → " + " | ".join(readable(target, locale) for target in part.targets)


def _key_lines(part: Part, locale: Locale) -> Iterator[str]:
    answers = " or ".join(readable(answer, locale) for answer in (part.answer, *part.alternatives))
    yield f"KEY ({part.response}, {part.points} points): {answers}"
    yield from (f"step: {_step(step, locale)}" for step in part.steps)
    yield from (f"{line.points} P: {readable(line.text, locale)}" for line in part.rubric)
    wrong = [(option.text, option.explanation) for option in part.options if option.explanation]
    for answer, why in wrong + [(error.answer, error.text) for error in part.common_errors]:
        yield f"not {readable(answer, locale)}: {readable(why, locale)}"


def _step(step: Step, locale: Locale) -> str:
    operation = step.operation.replace("\\cdot", "·").replace("\\times", "×").replace("\\div", "÷")
    texts = readable(step.text, locale), _formula(step.math, locale), operation and f" | {operation}"
    return " ".join(text for text in texts if text)


def _formula(latex: str, locale: Locale) -> str:
    for sign, shown in (("= ", "="), ("\\approx ", "≈")):
        if latex.startswith(sign):
            return f"{shown} {_formula(latex.removeprefix(sign), locale)}"
    try:
        return plain(parse(latex, locale), locale, cross="\\times" in latex)
    except NotationError:
        return latex
