"""Flaws of one choice question that rules can find."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from examloom_contracts.brief import Brief
from examloom_contracts.findings import Finding
from examloom_contracts.items import Option, Part, Question
from examloom_notation.numbers import numbers_in_prose
from examloom_school.glossary.words import terms
from examloom_school.spelling import words
from examloom_validator.review.rules import thresholds, wording
from examloom_validator.review.sheet import finding, quoted, sentences, words_only

Flaw = tuple[str, str, str]
"""A code, the issue and the remedy."""
_REFERENCE = re.compile(r"[a-e]|i{1,3}|iv|v")
_EMPHASISED = re.compile(r"\*\*.{1,300}?\*\*|\b[A-ZÄÖÜÃ]{3,}\b|[\"“„][^\"“”]{0,300}[\"”“]")
_LIST_SIGN = re.compile(r"[,;]| (?:and|und|e) ")
_PLAIN_NUMBER = re.compile(r"[$\s]*[\d.,{}]+[$\s%]*")
_SHARED_WORDS = 4
_TELLING_LETTERS = 5
_LEAST_OPTIONS = 3
"""For cues that need a right option to stand out among wrong ones."""


def option_findings(question: Question, part: Part, brief: Brief) -> Iterator[Finding]:
    yield from _errors(question, part)
    asked = f"{question.stem}\n{part.prompt}".strip()
    flaws = [*_lazy_options(part.options, brief), *_wording(asked, part.options, brief)]
    right = [option.text for option in part.options if option.correct]
    wrong = [option.text for option in part.options if not option.correct]
    if len(right) == 1 and len(part.options) >= _LEAST_OPTIONS:
        flaws += _cues(asked, words_only(right[0]), [words_only(text) for text in wrong], brief)
    for code, issue, remedy in flaws:
        yield finding(code, "minor", issue, remedy, question, part)
    # Our own options are shuffled on purpose, so that neighbours cannot copy a letter.
    if question.origin == "document" and _unordered(part.options, brief):
        issue = "The numbers to choose from are in no order."
        yield finding("unordered_options", "info", issue, "List them by size.", question, part)


def _errors(question: Question, part: Part) -> Iterator[Finding]:
    right = sum(option.correct for option in part.options)
    if len(part.options) < 2:
        yield finding(
            "too_few_options", "major", "There is nothing to choose from.", "Add options.", question, part
        )
    # A document may come without its key; the check of the key reports that.
    if not right and question.origin != "document":
        yield finding(
            "no_correct_option", "critical", "No option is right.", "Add the right one.", question, part
        )
    if right > 1 and part.response == "choice":
        issue, remedy = (
            f"{right} options are right, but one is asked for.",
            "Change all but one, or ask for all.",
        )
        yield finding("several_correct_options", "critical", issue, remedy, question, part)
    # Case and accents stay: they may be what is asked.
    texts = Counter(" ".join(option.text.split()) for option in part.options)
    for text in (text for text, count in texts.items() if count > 1 and text):
        issue = f"The option {quoted(text)} is there more than once."
        yield finding("duplicate_option", "major", issue, "Replace the repeat.", question, part)


def _lazy_options(options: Sequence[Option], brief: Brief) -> Iterator[Flaw]:
    lists = wording(brief.language)
    for code in ("all_of_the_above", "none_of_the_above"):
        for option in options:
            if lists.is_all(code, option.text):
                issue = f"{quoted(option.text)} can be judged without knowing the answer."
                yield code, issue, "Replace it with an answer that a misconception leads to."
                break
    for option in options:
        said = words(option.text) if words_only(option.text) == option.text else []
        named = [word for word in said if not lists.is_all("joining", word)]
        if len(named) > 1 and len(named) < len(said) and all(map(_REFERENCE.fullmatch, named)):
            issue = (
                f"{quoted(option.text)} combines other statements, so it tests logic more than the subject."
            )
            yield "combined_options", issue, "Ask about each statement, or let pupils tick all that apply."
            break


def _wording(asked: str, options: Sequence[Option], brief: Brief) -> Iterator[Flaw]:
    if brief.classroom.subject_code in thresholds().exact_wording:
        return
    lists = wording(brief.language)
    lead = words_only("".join(sentences(_EMPHASISED.sub("", asked))[-1:]))
    if len(options) >= _LEAST_OPTIONS and (negatives := lists.find("negative", lead)):
        issue = f"The question turns on '{negatives[0]}', which is easy to overlook."
        yield "negative_wording", issue, "Ask it positively, or print the word in bold."
    texts = [words_only(option.text) for option in options]
    own = [
        text for text in texts if not any(lists.is_all(f"{k}_of_the_above", text) for k in ("all", "none"))
    ]
    for kind, effect in (("absolute", "marks an option as wrong"), ("vague", "has no exact meaning")):
        used = [found for text in own if (found := lists.find(kind, text))]
        if 0 < len(used) < len(own):
            yield f"{kind}_wording", f"'{used[0][0]}' {effect}.", "Word all the options alike, without it."
    columns = zip(*map(words, texts), strict=False)
    start = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    if len(options) >= _LEAST_OPTIONS and len(start) >= _SHARED_WORDS:
        yield (
            "repeated_wording",
            f"Every option begins with {quoted(' '.join(start))}.",
            "Move it to the question.",
        )


def _cues(asked: str, right: str, wrong: Sequence[str], brief: Brief) -> Iterator[Flaw]:
    limits = thresholds()
    length, rival = len(right.strip()), max(len(text.strip()) for text in wrong)
    if length >= max(rival * limits.longest_option_ratio, rival + limits.longest_option_letters):
        yield (
            "longest_option",
            "The right option is by far the longest.",
            "Make the options about equally long.",
        )
    if brief.classroom.subject_code in limits.exact_wording:
        return
    lead = words_only("".join(sentences(asked)[-1:]))
    echoed = set(terms(lead, brief.language))
    if not echoed.intersection(terms(" ".join(wrong), brief.language)):
        for word in words(right):
            if len(word) >= _TELLING_LETTERS and echoed.intersection(terms(word, brief.language)):
                issue = f"Only the right option repeats '{word}' from the question."
                yield "word_cue", issue, "Reword it, or use the word in wrong options too."
                break
    article = re.search(r"\b(an?)[\s:_.…]*$", asked) if brief.language == "en" else None
    if article and len({text.strip()[:1].lower() in "aeiou" for text in (right, *wrong)}) > 1:
        yield (
            "grammar_cue",
            f"'{article[1]}' fits only some of the options.",
            "Move the article into the options.",
        )
    if _converges(right, wrong):
        issue = "The right option joins the elements that the options name most often."
        yield "convergence_cue", issue, "Use each element equally often."


def _converges(right: str, wrong: Sequence[str]) -> bool:
    elements = [{each.strip().lower() for each in _LIST_SIGN.split(text)} - {""} for text in (right, *wrong)]
    counts = Counter(element for option in elements for element in option)
    if len(elements[0]) < 2 or any(counts[element] < 2 for element in elements[0]):
        return False
    weights = [sum(counts[element] for element in option) / max(1, len(option)) for option in elements]
    return weights[0] > max(weights[1:])


def _unordered(options: Sequence[Option], brief: Brief) -> bool:
    if not all(_PLAIN_NUMBER.fullmatch(option.text) for option in options):
        return False
    sizes = [numbers_in_prose(option.text, brief.locale) for option in options]
    return sizes not in (sorted(sizes), sorted(sizes, reverse=True))
