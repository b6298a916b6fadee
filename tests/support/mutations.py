"""Faults to plant in a generated question. Nothing here asks the validator.

Each is wrong by the way it is made. Where a change may leave the question right after all, `harmless` works
that out with plain fractions; whatever it cannot decide counts as a fault.
"""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from random import Random
from typing import Any

from pydantic import ValidationError

from examloom_contracts.base import Locale
from examloom_contracts.items import Part, Question
from examloom_document.figures import svg
from examloom_notation.numbers import numbers_in_prose
from examloom_notation.text import spans
from tests.support.recalculation import harmless

Mutant = tuple[Question, str]
"""The changed question, and what was changed."""
_DIGITS = re.compile(r"(?<![\d_])(?<!_\{)\d+")
_OPPOSITES = [
    ("Ja", "Nein"),
    ("Yes", "No"),
    ("Sim", "Não"),
    ("Wahr", "Falsch"),
    ("True", "False"),
    ("Verdadeiro", "Falso"),
]
_SWAPS = "mm:cm cm:m dm:cm m:cm km:m g:kg kg:g ml:l mL:L l:ml L:mL min:h h:min s:min ft:yd N:J J:W V:A €:kg"
_UNITS = dict(pair.split(":") for pair in _SWAPS.split())
_UNIT = re.compile(rf"(?:(?<=[\d$][ \u00a0\u202f])|(?<=\\text\{{))({'|'.join(_UNITS)})(?![^\W²³]|['’])")
_FRAME = re.compile(
    r"start|end|step|.*_(?:min|max|step|range|every)|minor.*|maximum|width|height|columns"
    r"|added|turn.*|rotation|grid|labelled|window|area|[xy]_?axis"
)


def bumped(text: str, found: re.Match[str], rng: Random) -> str:
    """With another last digit, and never a zero."""
    last = rng.choice([digit for digit in "123456789" if digit != found[0][-1]])
    return text[: found.end() - 1] + last + text[found.end() :]


def _with(question: Question, at: int, **changes: Any) -> Question:
    part = question.parts[at].model_copy(update=changes)
    if "answer" not in changes:
        part = part.model_copy(update={"answer": part.stated_answer()})
    return question.model_copy(update={"parts": (*question.parts[:at], part, *question.parts[at + 1 :])})


def _replaced(items: tuple[Any, ...], at: int, **changes: Any) -> tuple[Any, ...]:
    return (*items[:at], items[at].model_copy(update=changes), *items[at + 1 :])


def is_checked(part: Part) -> bool:
    return bool(part.check or any(entry.check for entry in part.entries))


def _checked(question: Question) -> list[tuple[int, Part]]:
    return [(at, part) for at, part in enumerate(question.parts) if is_checked(part)]


def _other_answers(part: Part, rng: Random) -> Iterator[str]:
    first = re.match(r"\w+", part.answer)
    for pair in _OPPOSITES:
        if first and first[0].capitalize() in pair:
            yield pair[first[0].capitalize() == pair[0]] + part.answer[first.end() :]
            return
    if cases := getattr(part.check, "cases", ()):
        yield from (
            case.text for case in cases if not part.answer.casefold().startswith(case.text.casefold())
        )
    elif numbers := list(_DIGITS.finditer(part.answer)):
        yield bumped(part.answer, numbers[0 if part.check and part.check.kind == "first_error" else -1], rng)
    elif part.answer.strip("$") in ("<", ">", "="):
        yield "$>$" if "<" in part.answer else "$<$"
    yield from (error.answer for error in part.common_errors if error.answer)


def wrong_key(question: Question, locale: Locale, rng: Random) -> Iterator[Mutant]:
    for at, part in _checked(question):
        for n, option in enumerate(part.options):
            if part.response == "select":
                yield (
                    _with(question, at, options=_replaced(part.options, n, correct=not option.correct)),
                    f"tick {n}",
                )
            elif not option.correct:
                options = tuple(o.model_copy(update={"correct": o is option}) for o in part.options)
                yield _with(question, at, options=options), f"marks {option.text}"
        for n, entry in enumerate(part.entries[1:], 1):
            if entry.answer != (other := part.entries[0].answer):
                swapped = _replaced(_replaced(part.entries, n, answer=other), 0, answer=entry.answer)
                yield _with(question, at, entries=swapped), f"swaps the answers 0 and {n}"
        if not part.options and not part.entries:
            for answer in _other_answers(part, rng):
                yield _with(question, at, answer=answer), f"{part.answer} -> {answer}"


def wrong_step(question: Question, locale: Locale, rng: Random) -> Iterator[Mutant]:
    for at, part in _checked(question):
        for n, step in enumerate(part.steps):
            numbers = list(_DIGITS.finditer(step.math))
            if (
                numbers
                and "=" in step.math[: numbers[-1].start()]
                and not re.search(r"\\ne|\\approx|[<>]", step.math)
            ):
                math = bumped(step.math, numbers[-1], rng)
                yield _with(question, at, steps=_replaced(part.steps, n, math=math)), f"{step.math} -> {math}"


def _unused(question: Question, text: str, found: re.Match[str], offset: int) -> bool:
    """Whether the skill's author declares that no answer depends on this number."""
    checks = [c for p in question.parts for c in (p.check, *(e.check for e in p.entries)) if c]
    declared = {
        each
        for check in checks
        for each in (*check.unused, *getattr(getattr(check, "of", None), "unused", ()))
    }
    before = text[: found.start()].replace("\\$", "")
    span = f"@{offset + before.count('$') // 2 + 1}" if before.count("$") % 2 else ""
    return span in declared or any(
        found[0] in re.findall(r"\d+", each) for each in declared if each[:1] != "@"
    )


def changed_number(question: Question, locale: Locale, rng: Random) -> Iterator[Mutant]:
    everything = len(_checked(question)) == len(question.parts)
    for found in _DIGITS.finditer(question.stem) if everything else ():
        if not _unused(question, question.stem, found, 0):
            stem = bumped(question.stem, found, rng)
            yield question.model_copy(update={"stem": stem}), f"stem -> {stem}"
    for at, part in _checked(question):
        for found in _DIGITS.finditer(part.prompt):
            if not _unused(question, part.prompt, found, len(spans(question.stem))):
                prompt = bumped(part.prompt, found, rng)
                yield _with(question, at, prompt=prompt), f"{part.prompt} -> {prompt}"


def _altered(data: Any, used: set[Fraction], path: str = "") -> Iterator[tuple[Any, str]]:
    """The data with one number changed that the key works with."""
    if isinstance(data, dict):
        for name, value in data.items():
            if name != "alt" and not _FRAME.fullmatch(name):
                yield from ((data | {name: new}, how) for new, how in _altered(value, used, f"{path}.{name}"))
    elif isinstance(data, list):
        for at, value in enumerate(data):
            for new, how in _altered(value, used, f"{path}.{at}"):
                yield [*data[:at], new, *data[at + 1 :]], how
    elif isinstance(data, int) and not isinstance(data, bool) and abs(data) in used:
        yield from ((data + step, f"{path}: {data} -> {data + step}") for step in (1, -1))
    elif (
        isinstance(data, str)
        and (found := re.search(r"\d+(?:[./]\d+)?", data))
        and Fraction(found[0]) in used
    ):
        new = bumped(data, found, Random(data))
        yield new, f"{path}: {data} -> {new}"


def _figures(figure: Any, parts: list[Part], locale: Locale) -> Iterator[tuple[Any, str]]:
    key = " ; ".join(text for part in parts for text in (part.answer, *(step.math for step in part.steps)))
    used = set(numbers_in_prose(re.sub(r"[$\\{}^]", " ", key.replace("{,}", ",")), locale)) - {
        Fraction(0),
        Fraction(1),
    }
    for data, how in _altered(figure.model_dump(mode="json"), used) if figure else ():
        try:
            yield type(figure).model_validate(data), f"{figure.kind}{how}"
        except ValidationError:
            continue


def _looks_the_same(question: Question, mutant: Question, locale: Locale) -> bool:
    """As when a point that only gives an angle's arm its direction slides along that arm."""
    old, new = (
        [each.figure, *(figure for part in each.parts for figure in (part.figure, part.answer_figure))]
        for each in (question, mutant)
    )
    changed = [(a, b) for a, b in zip(old, new, strict=True) if a != b]
    try:
        return all(a.kind == "plane" and svg(a, locale) == svg(b, locale) for a, b in changed)
    except (ArithmeticError, LookupError, ValueError):
        return False


def changed_figure(question: Question, locale: Locale, rng: Random) -> Iterator[Mutant]:
    checked = _checked(question)
    for figure, how in _figures(question.figure, [part for _, part in checked], locale):
        yield question.model_copy(update={"figure": figure}), how
    for at, part in checked:
        for name in ("figure", "answer_figure"):
            for figure, how in _figures(getattr(part, name), [part], locale):
                yield _with(question, at, **{name: figure}), f"{name} {how}"


def _respelled(part: Part, text: str) -> str | None:
    """The same number or equation, written otherwise."""
    if getattr(part.check, "form", None) or not part.check:
        return None
    if part.check.kind in ("value", "solutions") and (
        whole := re.fullmatch(r"\$?(\w = )?(-?\d{1,3})\$?", text)
    ):
        return f"${whole[1] or ''}{'-' * (whole[2][0] == '-')}\\frac{{{2 * abs(int(whole[2]))}}}{{2}}$"
    if (
        part.check.kind == "value"
        and re.fullmatch(r"\$[-+\w{} \\]*(?:frac|[a-z] [-+])[-+\w{} \\]*\$", text)
        and "text" not in text
    ):
        return f"${text[1:-1]} + 0$"
    sides = re.fullmatch(r"\$([^=$]+) = ([^=$]+)\$", text)
    solves = any(
        re.match(r"(?:satisfies|equivalent)\(@answer", s) for s in getattr(part.check, "statements", ())
    )
    return f"${sides[2]} = {sides[1]}$" if sides and solves else None


def second_right_option(question: Question, locale: Locale, rng: Random) -> Iterator[Mutant]:
    for at, part in _checked(question):
        texts = [text for o in part.options if o.correct and (text := _respelled(part, o.text))]
        for n, option in enumerate(part.options):
            if texts and not option.correct:
                yield (
                    _with(question, at, options=_replaced(part.options, n, text=texts[0])),
                    f"{option.text} -> {texts[0]}",
                )


def duplicate_option(question: Question, locale: Locale, rng: Random) -> Iterator[Mutant]:
    for at, part in enumerate(question.parts):
        for n, option in enumerate(part.options):
            if not option.correct:
                text = part.options[n - 1].text
                yield (
                    _with(question, at, options=_replaced(part.options, n, text=text)),
                    f"{option.text} -> {text}",
                )


def wrong_unit(question: Question, locale: Locale, rng: Random) -> Iterator[Mutant]:
    for at, part in _checked(question):
        computed = part.check and part.check.kind in ("value", "solutions") and not part.options
        for found in list(_UNIT.finditer(part.answer))[-1:] if computed else ():
            answer = part.answer[: found.start()] + _UNITS[found[0]] + part.answer[found.end() :]
            yield _with(question, at, answer=answer), f"{part.answer} -> {answer}"


def wrong_points(question: Question, locale: Locale, rng: Random) -> Iterator[Mutant]:
    for at, part in enumerate(question.parts):
        yield _with(question, at, points=part.points + 1), "one point more"


def missing_answer(question: Question, locale: Locale, rng: Random) -> Iterator[Mutant]:
    for at, part in enumerate(question.parts):
        options = tuple(option.model_copy(update={"correct": False}) for option in part.options)
        entries = tuple(entry.model_copy(update={"answer": ""}) for entry in part.entries)
        yield (
            _with(question, at, answer="", options=options, entries=entries, answer_figure=None),
            "no answer",
        )


def out_of_scope(question: Question, locale: Locale, rng: Random) -> Iterator[Mutant]:
    yield question.model_copy(update={"objectives": ("ELSEWHERE-1",)}), "assesses another topic's objective"


KINDS: tuple[Callable[[Question, Locale, Random], Iterator[Mutant]], ...] = (
    wrong_key,
    wrong_step,
    changed_number,
    changed_figure,
    second_right_option,
    duplicate_option,
    wrong_unit,
    wrong_points,
    missing_answer,
    out_of_scope,
)


def planted(question: Question, locale: Locale, seed: str) -> Iterator[tuple[str, Question, str, bool]]:
    """One fault of each kind that fits: its kind, the question, the change, and whether it is harmless."""
    rng = Random(seed)
    for kind in KINDS:
        if mutants := list(kind(question, locale, rng)):
            mutant, how = rng.choice(mutants)
            yield (
                kind.__name__,
                mutant,
                how,
                (kind in (changed_number, wrong_key) and harmless(question, mutant, locale))
                or (kind is changed_figure and _looks_the_same(question, mutant, locale)),
            )
