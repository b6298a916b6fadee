"""The terms of one language and subject, and where they stand among a text's words."""

import difflib
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property

from examloom_contracts.base import Language
from examloom_school.glossary import words
from examloom_school.glossary.concepts import LANGUAGES, all_concepts, fields_of
from examloom_school.spelling import fold

_NUMBER = re.compile(r"\d+(?:st|nd|rd|th|er|[a-zºª])?")
_SHARED_ENDING = re.compile(r"(\w{3,30})-(?=,? (?:\w{1,30}-,? ){0,3}(?:und|oder|u\.) (\w{5,40}))")
_WORDS_BETWEEN = 3
"""How many other words may stand among a term's words in running text."""
_TYPO_LIKENESS = 0.8
_LIKENESS_OF_OTHER_LENGTH = 0.85
"""Higher, or "minutes" would pass for "minus"."""


@dataclass(frozen=True, slots=True)
class Phrase:
    concept: str
    keys: frozenset[str]
    everyday: bool
    rank: tuple[int, bool]
    """Longer wins; and "dividing fractions" wins over "multiplying and dividing", a mere list."""


Match = tuple[Phrase, frozenset[int]]


class Index:
    def __init__(self, language: Language, subject: str | None) -> None:
        self.language = language
        self.by_key: dict[str, list[Phrase]] = defaultdict(list)
        self.spellings: set[str] = set()
        stop, joining = words.word_list("stop", language), words.word_list("and", language)
        for concept in all_concepts(subject):
            for term, everyday in concept.phrases(language):
                written = words.split(term)
                self.spellings.update(written)
                keys = frozenset(words.key(word, language) for word in written if fold(word) not in stop)
                phrase = Phrase(concept.id, keys, everyday, (len(keys), joining.isdisjoint(written)))
                if keys:
                    self.by_key[max(sorted(keys), key=len)].append(phrase)
        self.keys = {key for phrases in self.by_key.values() for phrase in phrases for key in phrase.keys}

    @cached_property
    def fillers(self) -> frozenset[str]:
        return frozenset(self.key(word) for word in words.word_list("filler", self.language))

    @cached_property
    def known(self) -> frozenset[str]:
        return self.fillers | self.keys

    @cached_property
    def _by_initial(self) -> dict[str, dict[str, str]]:
        """From folded to written words. A typo seldom hits the first letter."""
        table: dict[str, dict[str, str]] = defaultdict(dict)
        for word in sorted(
            self.spellings | words.spellings(self.language) | words.word_list("filler", self.language)
        ):
            table[fold(word)[0]][fold(word)] = word.lower()
        return table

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
        if len(plain) < 4 or self.key(word) in self.known or is_filler(word):
            return word
        near = self._by_initial.get(plain[0], {})
        # Swapped letters cost difflib more than they cost a reader.
        swaps = (plain[:at] + plain[at + 1] + plain[at] + plain[at + 2 :] for at in range(len(plain) - 1))
        alike = difflib.get_close_matches(plain, near, cutoff=_TYPO_LIKENESS)
        close = [swap for swap in swaps if swap in near] + [
            each
            for each in alike
            if len(each) == len(plain)
            or difflib.SequenceMatcher(None, each, plain).ratio() >= _LIKENESS_OF_OTHER_LENGTH
        ]
        return near[close[0]] if close else word

    def matches(self, content: list[str], *, typed: bool, listed: bool = False) -> list[Match]:
        """The terms among the words, in any order, without those that longer ones cover.

        Words that are `listed` ("Kreis und Winkel") form no term that is not itself a list.
        """
        places: dict[str, list[int]] = defaultdict(list)
        for at, word in enumerate(content):
            places[self.key(word)].append(at)
        found: list[Match] = []
        for key, anchors in places.items():
            for phrase in self.by_key.get(key, ()):
                if (phrase.everyday and not typed) or not phrase.keys <= places.keys():
                    continue
                if listed and len(phrase.keys) > 1 and phrase.rank[1]:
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
def _built(language: Language, subject: str | None) -> Index:
    return Index(language, subject)


def index_of(language: Language, subject: str | None) -> Index:
    # Users name subjects freely, so those that the glossary lacks share one empty index.
    return _built(language, subject if fields_of(subject) else "")


def is_filler(word: str) -> bool:
    plain = fold(word)
    lists = (words.word_list(kind, language) for language in LANGUAGES for kind in ("filler", "stop"))
    return len(plain) == 1 or bool(_NUMBER.fullmatch(word)) or any(plain in each for each in lists)
