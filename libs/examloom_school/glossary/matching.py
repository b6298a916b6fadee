"""Finding concepts in an objective's text and in a topic as it was typed."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from examloom_contracts.base import Language
from examloom_school.glossary import words
from examloom_school.glossary.concepts import LANGUAGES, ancestors, descendants, get
from examloom_school.glossary.index import Index, index_of, is_filler

_CLAUSE_END = re.compile(r"[.;!?]\s|\n")
_LIST_SIGN = re.compile(r"[,&+/]")
_TASK_FORMS = ("word_problems", "number_line")
"""Beside another concept these say how it is asked, not what about: "fraction word problems"."""
_SETTINGS = ("numbers", "whole_numbers", "arithmetic")
"""Their everyday words only set the scene for another concept: "Plus und Minus im Zahlenraum 20"."""


@dataclass(frozen=True)
class Reading:
    """What a typed topic was taken to mean."""

    meanings: tuple[tuple[str, ...], ...]
    """For each term that was found, the concepts that it can mean."""
    language: Language
    understood: int
    """The number of words that name the concepts."""
    unknown: tuple[str, ...]
    """Words that carry meaning but name nothing."""
    typos: int

    @property
    def concepts(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(concept for meaning in self.meanings for concept in meaning))

    @property
    def share(self) -> float:
        return self.understood / (self.understood + len(self.unknown)) if self.understood else 0.0


def language_of(text: str) -> Language | None:
    """The language whose stop words the text uses most; None if no language leads."""
    written = words.split(text)
    counts = {each: sum(words.is_stop_word(word, each) for word in written) for each in LANGUAGES}
    first, second, _ = sorted(LANGUAGES, key=counts.__getitem__, reverse=True)
    return first if counts[first] > counts[second] + 1 else None


@lru_cache(maxsize=4096)
def mentioned(text: str, language: Language | None = None, subject: str | None = None) -> tuple[str, ...]:
    """The concepts that a text speaks of, in its order. `subject` is a classroom's subject code."""
    language = language or language_of(text)
    found: list[str] = []
    for index in (index_of(each, subject) for each in ((language,) if language else LANGUAGES)):
        for clause in _CLAUSE_END.split(text):
            found += [phrase.concept for phrase, _ in index.matches(index.content_words(clause), typed=False)]
    return _narrowest(found)


@cache
def _other_equations() -> frozenset[str]:
    return frozenset(descendants("equations")[1:]) - frozenset(descendants("linear_equations"))


def _narrowest(found: Iterable[str]) -> tuple[str, ...]:
    concepts = dict.fromkeys(found)
    # Word problems count as a part of linear equations, which is wrong beside "quadratic equations".
    if not _other_equations().isdisjoint(concepts):
        concepts.pop("equation_word_problems", None)
    above = {each for concept in concepts for each in ancestors(concept)}
    return tuple(concept for concept in concepts if concept not in above)


@lru_cache(maxsize=4096)
def read(typed: str, subject: str | None = None, language: Language | None = None) -> Reading:
    """The best reading of a topic in any of the languages; `language` is tried first."""
    order = sorted(LANGUAGES, key=lambda each: each != language)
    readings = []
    for mend in (False, True):
        for each in order:
            readings.append(_reading(typed, index_of(each, subject), mend=mend))
            if readings[-1].share == 1 and readings[-1].typos <= 1:
                return readings[-1]
    return max(readings, key=lambda reading: (reading.share, -reading.typos))


def _reading(typed: str, index: Index, *, mend: bool) -> Reading:
    written = index.content_words(typed)
    content = [index.mended(word) for word in written] if mend else written
    joining = words.word_list("and", index.language)
    joints = len(_LIST_SIGN.findall(typed)) + sum(word in joining for word in words.split(typed))
    matches = index.matches(content, typed=True, listed=joints >= len(content) - 1)
    if len({at for _, taken in matches for at in taken}) < len(content):
        matches = index.matches(content, typed=True)
    used = {at for _, taken in matches for at in taken}
    matches = [each for each in matches if not (each[0].everyday and each[0].concept in _SETTINGS)] or matches
    concepts = list(dict.fromkeys(phrase.concept for phrase, _ in matches))
    if not joints:
        # In "Geometrie: Winkel" or "Rechnen mit Längen" the broad word only introduces the topic.
        telling = {taken for phrase, taken in matches if not phrase.everyday}
        concepts = list(
            _narrowest(phrase.concept for phrase, taken in matches if taken in telling or not telling)
        )
    unknown = tuple(
        written[at]
        for at, word in enumerate(content)
        if at not in used and index.key(word) not in index.fillers and not is_filler(word)
    )
    concepts = [concept for concept in concepts if concept not in _TASK_FORMS] or concepts
    meanings: dict[frozenset[int], dict[str, None]] = defaultdict(dict)
    for phrase, taken in matches:
        if phrase.concept in concepts:
            meanings[taken][phrase.concept] = None
    return Reading(
        meanings=tuple(dict.fromkeys(tuple(meaning) for meaning in meanings.values())),
        language=index.language,
        understood=len(used),
        unknown=unknown,
        typos=sum(before != after for before, after in zip(written, content, strict=True)),
    )


def resolve(typed: str, subject: str | None = None) -> tuple[str, ...]:
    """The concepts that a topic names, small typos forgiven; none if most of its words name nothing."""
    reading = read(typed, subject)
    return reading.concepts if reading.share >= 0.5 else ()


def translations(text: str, language: Language) -> tuple[str, ...]:
    """The terms, in that language, of the concepts that a query or a text names."""
    concepts = resolve(text) or mentioned(text)
    return tuple(dict.fromkeys(term for concept in concepts for term in get(concept).terms[language]))
