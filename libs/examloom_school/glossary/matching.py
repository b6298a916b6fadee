"""Finding concepts in an objective's text and in a topic as it was typed."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from examloom_contracts.base import Language
from examloom_school.glossary import words
from examloom_school.glossary.concepts import LANGUAGES, all_concepts, ancestors, fields_of, get
from examloom_school.spelling import fold

_CLAUSE_END = re.compile(r"[.;!?]\s|\n")
_LIST_SIGN = re.compile(r"[,&+/]")
_NUMBER = re.compile(r"\d+(?:st|nd|rd|th|er|[a-zºª])?")
_WORDS_BETWEEN = 3
"""How many other words may stand among a term's words in running text."""
_TYPO_LIKENESS = 0.8
_LIKENESS_OF_OTHER_LENGTH = 0.85
"""Higher, or "minutes" would pass for "minus"."""
_SHARED_ENDING = re.compile(r"(\w{3,30})-(?=,? (?:\w{1,30}-,? ){0,3}(?:und|oder|u\.) (\w{5,40}))")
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


@dataclass(frozen=True, slots=True)
class _Phrase:
    concept: str
    keys: frozenset[str]
    everyday: bool
    rank: tuple[int, bool]
    """Longer wins; and "dividing fractions" wins over "multiplying and dividing", a mere list."""


_Match = tuple[_Phrase, frozenset[int]]


class _Index:
    """The terms of one language and subject."""

    def __init__(self, language: Language, subject: str | None) -> None:
        self.language = language
        self.by_key: dict[str, list[_Phrase]] = defaultdict(list)
        self.spellings: set[str] = set()
        stop, joining = words.word_list("stop", language), words.word_list("and", language)
        for concept in all_concepts(subject):
            for term, everyday in concept.phrases(language):
                written = words.split(term)
                self.spellings.update(written)
                keys = frozenset(words.key(word, language) for word in written if fold(word) not in stop)
                phrase = _Phrase(concept.id, keys, everyday, (len(keys), joining.isdisjoint(written)))
                if keys:
                    self.by_key[max(sorted(keys), key=len)].append(phrase)
        self.keys = {key for phrases in self.by_key.values() for phrase in phrases for key in phrase.keys}

    @cached_property
    def fillers(self) -> frozenset[str]:
        return frozenset(self.key(word) for word in words.word_list("filler", self.language))

    @cached_property
    def known(self) -> frozenset[str]:
        return self.fillers | self.keys

    def key(self, word: str) -> str:
        return words.key(word, self.language)

    def parts(self, word: str) -> tuple[str, ...]:
        if self.language != "de" or self.key(word) in self.known:
            return (word,)
        return words.compound_parts(word, self.known, self.key) or (word,)

    def content_words(self, text: str) -> list[str]:
        if self.language == "de":
            text = _SHARED_ENDING.sub(self._completed, text)
        written = (word for word in words.split(text) if not words.is_stop_word(word, self.language))
        return [part for word in written for part in self.parts(word)]

    def _completed(self, found: re.Match[str]) -> str:
        """In "Achsen- und Punktsymmetrie" the first word stands for "Achsensymmetrie"."""
        head, next_word = found[1].lower(), found[2].lower()
        whole = (head + next_word[at:] for at in range(2, len(next_word) - 3))
        return next((word for word in whole if self.key(word) in self.keys), head)

    def mended(self, word: str) -> str:
        """The known word that this one is a typo of, or else the word."""
        plain = fold(word)
        if len(plain) < 4 or self.key(word) in self.known or _is_filler(word):
            return word
        choices = self.spellings | words.spellings(self.language) | words.word_list("filler", self.language)
        near = {fold(each): each for each in sorted(choices) if abs(len(each) - len(plain)) <= 2}
        # Swapped letters cost difflib more than they cost a reader.
        swaps = (plain[:at] + plain[at + 1] + plain[at] + plain[at + 2 :] for at in range(len(plain) - 1))
        alike = difflib.get_close_matches(
            plain, [each for each in near if each[0] == plain[0]], 3, _TYPO_LIKENESS
        )
        close = [swap for swap in swaps if swap in near] + [
            each
            for each in alike
            if len(each) == len(plain)
            or difflib.SequenceMatcher(None, each, plain).ratio() >= _LIKENESS_OF_OTHER_LENGTH
        ]
        return near[close[0]] if close else word

    def matches(self, content: list[str], *, typed: bool) -> list[_Match]:
        """The terms among the words, in any order, without those that longer ones cover."""
        places: dict[str, list[int]] = defaultdict(list)
        for at, word in enumerate(content):
            places[self.key(word)].append(at)
        found: list[_Match] = []
        for key, anchors in places.items():
            for phrase in self.by_key.get(key, ()):
                if (phrase.everyday and not typed) or not phrase.keys <= places.keys():
                    continue
                for anchor in anchors:
                    used = frozenset(_nearest(places[each], anchor) for each in phrase.keys)
                    if typed or max(used) - min(used) < len(used) + _WORDS_BETWEEN:
                        found.append((phrase, used))
        # Words that stand together win: "simple past, present progressive" names no simple present.
        ranks = [(*phrase.rank, max(used) - min(used) < len(used)) for phrase, used in found]
        best: dict[int, tuple[int, bool, bool]] = {}
        for (_, used), rank in zip(found, ranks, strict=True):
            best.update({at: max(rank, best.get(at, rank)) for at in used})
        kept = [
            match
            for match, rank in zip(found, ranks, strict=True)
            if any(best[at] == rank for at in match[1])
        ]
        return sorted(kept, key=lambda match: min(match[1]))


def _nearest(places: list[int], anchor: int) -> int:
    return min(places, key=lambda at: abs(at - anchor))


@cache
def _cached_index(language: Language, subject: str | None) -> _Index:
    return _Index(language, subject)


def _index(language: Language, subject: str | None) -> _Index:
    # Users name subjects freely, so those that the glossary lacks share one empty index.
    return _cached_index(language, subject if fields_of(subject) else "")


def _is_filler(word: str) -> bool:
    plain = fold(word)
    lists = (words.word_list(kind, language) for language in LANGUAGES for kind in ("filler", "stop"))
    return len(plain) == 1 or bool(_NUMBER.fullmatch(word)) or any(plain in each for each in lists)


def language_of(text: str) -> Language | None:
    """The language whose stop words the text uses most; None if no language leads."""
    written = words.split(text)
    counts = {each: sum(words.is_stop_word(word, each) for word in written) for each in LANGUAGES}
    first, second, _ = sorted(LANGUAGES, key=counts.__getitem__, reverse=True)
    return first if counts[first] > counts[second] + 1 else None


def mentioned(text: str, language: Language | None = None, subject: str | None = None) -> tuple[str, ...]:
    """The concepts that a text speaks of, in its order. `subject` is a classroom's subject code."""
    language = language or language_of(text)
    found: list[str] = []
    for index in (_index(each, subject) for each in ((language,) if language else LANGUAGES)):
        for clause in _CLAUSE_END.split(text):
            found += [phrase.concept for phrase, _ in index.matches(index.content_words(clause), typed=False)]
    return _narrowest(found)


def _narrowest(found: Iterable[str]) -> tuple[str, ...]:
    concepts = dict.fromkeys(found)
    above = {each for concept in concepts for each in ancestors(concept)}
    return tuple(concept for concept in concepts if concept not in above)


def read(typed: str, subject: str | None = None, language: Language | None = None) -> Reading:
    """The best reading of a topic in any of the languages; `language` is tried first."""
    order = sorted(LANGUAGES, key=lambda each: each != language)
    readings = []
    for mend in (False, True):
        for each in order:
            readings.append(_reading(typed, _index(each, subject), mend=mend))
            if readings[-1].share == 1 and readings[-1].typos <= 1:
                return readings[-1]
    return max(readings, key=lambda reading: (reading.share, -reading.typos))


def _reading(typed: str, index: _Index, *, mend: bool) -> Reading:
    written = index.content_words(typed)
    content = [index.mended(word) for word in written] if mend else written
    matches = index.matches(content, typed=True)
    used = {at for _, taken in matches for at in taken}
    joining = words.word_list("and", index.language)
    matches = [each for each in matches if not (each[0].everyday and each[0].concept in _SETTINGS)] or matches
    concepts = list(dict.fromkeys(phrase.concept for phrase, _ in matches))
    if not _LIST_SIGN.search(typed) and joining.isdisjoint(words.split(typed)):
        # In "Geometrie: Winkel" or "Rechnen mit Längen" the broad word only introduces the topic.
        telling = {taken for phrase, taken in matches if not phrase.everyday}
        concepts = list(
            _narrowest(phrase.concept for phrase, taken in matches if taken in telling or not telling)
        )
    unknown = tuple(
        written[at]
        for at, word in enumerate(content)
        if at not in used and index.key(word) not in index.fillers and not _is_filler(word)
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
