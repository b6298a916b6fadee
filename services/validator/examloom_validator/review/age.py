"""Age: readability, sentence length, and terms and numbers beyond the grade."""

import re
from collections.abc import Iterator

from examloom_contracts.brief import Brief
from examloom_contracts.draft import Draft
from examloom_contracts.findings import Finding
from examloom_contracts.items import Question
from examloom_contracts.research import Research
from examloom_notation.numbers import numbers_in_prose
from examloom_school.features import passage
from examloom_school.locales import customs
from examloom_school.number_range import numbers_met
from examloom_school.reference import at_level
from examloom_school.spelling import fold, words
from examloom_validator.review.rules import Wording, thresholds, wording
from examloom_validator.review.sheet import (
    WORD,
    Checked,
    finding,
    quoted,
    sentences,
    shown_prose,
    tasks,
    words_only,
)

_VOWELS = re.compile(r"[aeiouy]+")
_LONG_WORD_SYLLABLES = 3
_MEASURE = re.compile(r"[€£]|\\\$|\\text|\\mathrm|\d\s?(?:[mck]?m|k?g|m?l|h)\b")
_YEARS = range(1800, 2101)
_CONCEPT_OF = {"negatives": "integer", "fractions": "fraction", "decimals": "decimal"}
_NAMES = {"negatives": "negative numbers", "fractions": "fractions", "decimals": "decimals"}


def check_age(draft: Draft, research: Research | None) -> Checked:
    brief, lists = draft.brief, wording(draft.brief.language)
    findings = [
        found
        for question in draft.questions
        for found in (
            *_language(question, brief, lists),
            *_terms(question, research),
            *_numbers(question, brief, research),
        )
    ]
    text = "\n".join(words_only(task) for question in draft.questions for task in tasks(question))
    lengths = [len(WORD.findall(sentence)) for sentence in sentences(text)]
    year = reading_year(text, lists)
    details = {
        "language_level": "No prose to measure" if year is None else f"Reads like school year {year:g}",
        "vocabulary_complexity": f"{sum(each.code == 'advanced_term' for each in findings)} questions use "
        "terms of later grades"
        if research
        else "Not compared with a curriculum",
        "sentence_structure": f"The longest sentence has {max(lengths, default=0)} words",
        "flesch_kincaid_score": year,
        "readability_formula": lists.readability.name,
    }
    return Checked(findings, details)


def reading_year(text: str, lists: Wording) -> float | None:
    """The school year whose pupils can read a text, by the language's own formula."""
    written = [word for word in words(text) if word.isalpha()]
    if not written:
        return None
    if lists.silent_endings:
        written = [lists.silent_endings.sub("", word) for word in written]
    syllables = [max(1, len(_VOWELS.findall(word))) for word in written]
    formula, count = lists.readability, len(written)
    year = (
        formula.sentence * count / max(1, sum(bool(WORD.search(each)) for each in sentences(text)))
        + formula.syllables * sum(syllables) / count
        + formula.long_words * 100 * sum(each >= _LONG_WORD_SYLLABLES for each in syllables) / count
        + formula.constant
    )
    return round(max(0.0, year), 1)


def _language(question: Question, brief: Brief, lists: Wording) -> Iterator[Finding]:
    limits, level = thresholds(), brief.classroom.level
    text = "\n".join(map(words_only, tasks(question)))
    most = at_level(limits.longest_sentence, level)
    # Numbers are left out, so that a list of data does not pass for a long sentence.
    counted = [(sum(not word[0].isdigit() for word in WORD.findall(each)), each) for each in sentences(text)]
    length, longest = max(counted, default=(0, ""))
    if length > most:
        issue = f"The sentence {quoted(longest)} has {length} words; up to {most} suit this age."
        yield finding("long_sentence", "minor", issue, "Split it into shorter sentences.", question)
    if sum(count for count, _ in counted) >= limits.readable_from_words:
        year = reading_year(text, lists) or 0
        if year > level + limits.reading_years_ahead:
            issue = f"The text reads like school year {year:.0f}."
            yield finding("hard_to_read", "minor", issue, "Use shorter words and sentences.", question)
    local = customs(brief.locale)
    if local.address(level) != local.formal_address and re.search(rf"[a-z] {local.formal_address}\b", text):
        for phrase in lists.find("formal_address", text)[:1]:
            issue = f"'{phrase}' addresses the pupils formally."
            yield finding("formal_address", "minor", issue, f"Say '{local.informal_address}'.", question)


def _terms(question: Question, research: Research | None) -> Iterator[Finding]:
    if research is None:
        return
    text = f" {' '.join(words(shown_prose(question)))} "
    later = research.curriculum_data.vocabulary_guidelines.avoid_terms
    if used := [term for term in later if f" {' '.join(words(term))} " in text and fold(term)]:
        issue = f"The curriculum brings in {quoted(', '.join(used))} in a later grade."
        yield finding(
            "advanced_term", "minor", issue, "Use a word that the class knows, or explain it.", question
        )


def _numbers(question: Question, brief: Brief, research: Research | None) -> Iterator[Finding]:
    if brief.classroom.subject_code != "math":
        return
    met = numbers_met(brief.classroom)
    texts = [*tasks(question), *(part.answer for part in question.parts)]
    # Prices and measures have decimals, and large numbers, years before arithmetic does.
    plain = [text for text in texts if not _MEASURE.search(text)]
    ideas = frozenset[str]().union(*(passage(text).ideas for text in plain))
    taught = (*research.concepts_taught, *research.concepts) if research else ()
    beyond = [
        _NAMES[kind]
        for kind, concept in _CONCEPT_OF.items()
        if kind in ideas and not getattr(met, kind) and not any(concept in each for each in taught)
    ]
    if met.largest is not None:
        sizes = (size for text in plain for size in numbers_in_prose(text, brief.locale))
        if any(size > met.largest and int(size) not in _YEARS for size in sizes):
            beyond.append(f"numbers above {met.largest}")
    if beyond:
        issue = f"The question has {' and '.join(beyond)}, which usually come after this grade."
        yield finding("number_range", "minor", issue, "Choose numbers that the class has met.", question)
