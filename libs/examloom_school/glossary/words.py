"""Text as words that compare equal across inflection, accents and German compounds."""

import re
import threading
import unicodedata
from collections.abc import Callable, Container
from functools import cache, lru_cache

import Stemmer

from examloom_contracts.base import Language
from examloom_school.glossary.concepts import DATA, all_concepts
from examloom_school.spelling import fold

_WORD = re.compile(r"[^\W_]+")
_NOISE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]|['’]s\\b")
_TYPED_UMLAUT = re.compile(r"(?<=[ao])e|(?<=[^aeq]u)e")
_SINGULAR = {
    "en": re.compile(r"(?<=..)(ies)$|(?<=ss|ch|sh|.x)es$|(?<=..[^siu])s$"),
    "pt": re.compile(r"(?<=..)(oes|aes|ais|eis|ois|ns)$|(?<=.[aeiou][rz])es$|(?<=..[^s])s$"),
}
_SINGULAR_ENDING = {"ies": "y", "oes": "ao", "aes": "ao", "ais": "al", "eis": "el", "ois": "ol", "ns": "m"}
_LIGHT_ENDING = {"en": re.compile(r"(?<=...)(ing|ed|e)$"), "pt": re.compile(r"(?<=.{6})[ao]$")}
_SHORTEST_PART = 3
_LONGEST_COMPOUND = 40

# A Snowball stemmer keeps state while it works, and services compute in threads.
_STEMMING = threading.Lock()


def split(text: str) -> list[str]:
    """The words in lower case, with their accents."""
    return _WORD.findall(_NOISE.sub("", unicodedata.normalize("NFC", text).lower()))


def terms(text: str, language: Language) -> list[str]:
    """For search: Snowball stems without stop words. A German compound also gives its parts."""
    return [term for word in split(text) for term in _search_terms(word, language)]


@lru_cache(maxsize=50_000)
def _search_terms(word: str, language: Language) -> tuple[str, ...]:
    if is_stop_word(word, language):
        return ()
    parts = compound_parts(word, _german_stems(), _german_stem) if language == "de" else ()
    return tuple(stem(each, language) for each in (word, *parts))


def stem(word: str, language: Language) -> str:
    plain = fold(word)
    if language == "de":
        plain = _TYPED_UMLAUT.sub("", plain)
    elif language == "pt":
        # Snowball knows the suffix only with its accents, which people leave out.
        plain = re.sub("cao$", "ção", _singular(plain, language))
    with _STEMMING:
        stemmed: str = _stemmer(language).stemWord(plain)
    return fold(stemmed)


@lru_cache(maxsize=50_000)
def key(word: str, language: Language) -> str:
    """For matching terms. Snowball would join "multiples" with "multiplication" and "moda" with "modo"."""
    synonyms = _synonyms(language)
    if word in synonyms:
        return synonyms[word]
    plain = fold(word)
    if language == "de":
        stemmed = stem(plain, language)
        return synonyms.get(plain) or synonyms.get(f"{stemmed}-", stemmed)
    singular = _singular(plain, language)
    return synonyms.get(plain) or synonyms.get(singular) or _LIGHT_ENDING[language].sub("", singular)


def compound_parts(word: str, known: Container[str], key_of: Callable[[str], str]) -> tuple[str, ...]:
    """The known words that a German compound is made of; none if it is no such compound."""
    if len(word) > _LONGEST_COMPOUND:
        return ()
    for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
        head, tail = word[:cut], word[cut:]
        if key_of(head) not in known:
            continue
        rest = (tail,) if key_of(tail) in known else compound_parts(tail, known, key_of)
        if rest:
            return (head, *rest)
    return ()


def is_stop_word(word: str, language: Language) -> bool:
    return fold(word) in word_list("stop", language)


@cache
def word_list(kind: str, language: Language) -> frozenset[str]:
    """The folded words of a kind: `stop`, `and` or `filler`."""
    return frozenset(word for line in _lines(kind, language) for word in fold(line).split())


def _singular(plain: str, language: Language) -> str:
    return _SINGULAR[language].sub(lambda ending: _SINGULAR_ENDING.get(ending[1], ""), plain)


def _german_stem(word: str) -> str:
    return stem(word, "de")


@cache
def _german_stems() -> frozenset[str]:
    text = " ".join(concept.columns[0] for concept in all_concepts())
    known = {*split(text), *word_list("filler", "de")}
    return frozenset(_german_stem(word) for word in known if not is_stop_word(word, "de"))


@cache
def _synonyms(language: Language) -> dict[str, str]:
    synonyms = {}
    for kind in ("same", "exact"):
        for first, *others in map(str.split, _lines(kind, language)):
            for word in (first, *others):
                synonyms[_synonym_spelling(word, language) if kind == "same" else word] = f"={first}"
    return synonyms


def _synonym_spelling(word: str, language: Language) -> str:
    return f"{stem(word, language)}-" if language == "de" else fold(word)


@cache
def spellings(language: Language) -> frozenset[str]:
    """The synonyms as they are written, for mending typos."""
    return frozenset(" ".join(_lines("same", language) + _lines("exact", language)).split())


def _lines(kind: str, language: Language) -> list[str]:
    lines = (DATA / f"words-{language}.txt").read_text("utf-8").splitlines()
    return [line.removeprefix(f"{kind}: ") for line in lines if line.startswith(f"{kind}: ")]


@cache
def _stemmer(language: Language) -> Stemmer.Stemmer:
    return Stemmer.Stemmer(language)
