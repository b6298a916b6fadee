"""Clarity: flaws of single questions, repeats, answer patterns, and one question giving away another."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from examloom_contracts.draft import Draft
from examloom_contracts.findings import Finding
from examloom_contracts.items import Part, Question
from examloom_contracts.research import Research
from examloom_school.features import passage
from examloom_school.spelling import words
from examloom_validator.review.options import option_findings
from examloom_validator.review.rules import thresholds
from examloom_validator.review.sheet import (
    Checked,
    finding,
    quoted,
    sentences,
    shown,
    strict_unless_read,
    tasks,
    words_only,
)

_TELLING_FORMULA = 6
_TELLING_ANSWER = 8
_TELLING_WORD = 5
_SAME_MATTER = 3
"""Telling words that a sentence must share with a question to be about the same thing."""


def check_clarity(draft: Draft, research: Research | None) -> Checked:
    questions = draft.questions
    choices = [(question, part) for question in questions for part in question.parts if part.options]
    in_options = [
        found for question, part in choices for found in option_findings(question, part, draft.brief)
    ]
    across = [*_repeats(questions), *_answer_pattern([part for _, part in choices]), *_give_aways(questions)]
    flawed = {(found.question_id, found.part) for found in in_options}
    details = {
        "question_clarity": f"{len(across)} repeats, patterns or give-aways in {len(questions)} questions",
        "instruction_clarity": f"{sum(any(words_only(t).strip() for t in tasks(q)) for q in questions)} of "
        f"{len(questions)} questions say in words what to do",
        "answer_option_distinctness": f"{len(flawed)} of {len(choices)} choices have a flaw",
    }
    return Checked([*in_options, *across], details)


def _repeats(questions: Sequence[Question]) -> Iterator[Finding]:
    first: dict[object, str] = {}
    for question in questions:
        for part in question.parts:
            listed = sorted([option.text for option in part.options] + [entry.text for entry in part.entries])
            drawn = [each.model_dump_json() for each in (question.figure, part.figure) if each]
            working = [step.math or step.text for step in question.working]
            if not part.prompt and len(question.parts) > 1 and not listed and not part.figure:
                continue
            task = (*(f"{question.stem} {part.prompt}".split()), *listed, *drawn, *working)
            place = f"{question.id} {part.label}".strip()
            if task and task in first:
                issue = f"{place} is the same task as {first[task]}."
                yield finding(
                    "duplicate_question", strict_unless_read(question), issue, "Replace it.", question, part
                )
            first.setdefault(task, place)


def _answer_pattern(parts: Sequence[Part]) -> Iterator[Finding]:
    by_size: dict[int, list[int]] = {}
    for part in parts:
        right = [place for place, option in enumerate(part.options) if option.correct]
        if len(right) == 1:
            by_size.setdefault(len(part.options), []).append(right[0])
    for size, places in by_size.items():
        place, count = Counter(places).most_common(1)[0]
        total = len(places)
        ways = sum(math.comb(total, hits) * (size - 1) ** (total - hits) for hits in range(count, total + 1))
        chance = size * ways / size**total
        cycles = total >= 2 * size + 2 and len(set(places)) == size and places[size:] == places[:-size]
        if chance < thresholds().pattern_chance:
            issue = f"Option {place + 1} is the right one in {count} of {total} choices."
        elif cycles and math.factorial(size) / size**total < thresholds().pattern_chance:
            issue = f"The right options repeat their positions after every {size} choices."
        else:
            continue
        yield finding("answer_position", "minor", issue, "Shuffle the options.")


def _give_aways(questions: Sequence[Question]) -> Iterator[Finding]:
    formulas = [{_tight(each) for text in shown(q) for each in passage(text).formulas} for q in questions]
    statements = [
        [f" {' '.join(words(each))} " for text in tasks(q) for each in sentences(words_only(text))]
        for q in questions
    ]
    for asking in questions:
        for part in asking.parts:
            task = [_tight(each) for each in passage(part.prompt or asking.stem).formulas]
            task = [each for each in task if len(each) >= _TELLING_FORMULA]
            results = {_tight(each) for each in passage(part.answer).formulas}
            said = f" {' '.join(words(words_only(part.answer)))} "
            matter = {
                word for word in words(words_only(part.prompt or asking.stem)) if len(word) >= _TELLING_WORD
            }
            in_words = (
                len(said.strip()) >= _TELLING_ANSWER and said not in f" {' '.join(words(part.prompt))} "
            )
            for other, printed, told in zip(questions, formulas, statements, strict=True):
                if other is asking:
                    continue
                solved = any(f"{each}={result}" in printed for each in task for result in results)
                worked = (
                    bool(other.working and results) and results <= printed and not printed.isdisjoint(task)
                )
                stated = in_words and any(
                    said in each
                    and len(matter.intersection(each.split()) - set(said.split())) >= _SAME_MATTER
                    for each in told
                )
                if solved or worked or (stated and other.skill != (asking.skill or None)):
                    issue = f"{other.id} shows {quoted(part.answer)}, the answer to {asking.id}."
                    yield finding("gives_away_answer", "minor", issue, "Change one of the two.", other)


def _tight(formula: str) -> str:
    return "".join(formula.split())
