"""What a test on a topic is called."""

import re
from collections.abc import Sequence

from examloom_contracts.base import Language, Locale
from examloom_school.glossary import concepts as glossary
from examloom_school.glossary.limits import range_in, tables_in
from examloom_school.glossary.matching import Reading
from examloom_school.spelling import fold, name_key

_AND = {"de": "und", "en": "and", "pt": "e"}
_PLAIN_WORDS = re.compile(r"[^\W\d_]+(?:(?:[,:]? |['’-])[^\W\d_]+)*")
_NUMBER = re.compile(r"\d+(?:[.,]\d{3})*")
_LONGEST_TYPED = 60
_PROPER_NAMES = ("Pythagor", "Newton", "Ohm", "Hooke", "Earth", "Roman", "English", "German")


def language_of(locale: Language | Locale) -> Language:
    return next(language for language in glossary.LANGUAGES if locale.startswith(language))


def joined(names: Sequence[str], locale: Language | Locale) -> str:
    """Such as "Fractions, decimals and ratios"."""
    language = language_of(locale)
    first, *others = dict.fromkeys(names)
    if not others:
        return first
    conjunction = f" {_AND[language]} "
    if any(conjunction in name for name in names):
        return "; ".join((first, *others))
    if language != "de":
        others = [_in_mid_sentence(name) for name in others]
    return ", ".join((first, *others[:-1])) + conjunction + others[-1]


def _in_mid_sentence(name: str) -> str:
    keeps_capital = name.startswith(_PROPER_NAMES) or name[:2].isupper()
    return name if keeps_capital else name[0].lower() + name[1:]


def of_concepts(concepts: Sequence[str], locale: Language | Locale) -> str:
    return joined([glossary.get(concept).name(locale) for concept in concepts], locale)


def of_typed(typed: str, reading: Reading, concepts: Sequence[str], locale: Language | Locale) -> str:
    """The teacher's own words where they are fit to print and promise no more than the test holds."""
    language, key = language_of(locale), name_key(typed)
    usual = of_concepts(concepts, locale)
    for concept in map(glossary.get, concepts):
        for term in concept.written_terms(language):
            if name_key(term) == key:
                return term[0].upper() + term[1:] if term.split()[0].islower() else term
    limited = bool(range_in(typed) or tables_in(typed))
    fit = (
        reading.language == language
        and (reading.share, reading.typos) == (1, 0)
        and len(typed) <= _LONGEST_TYPED
        and _PLAIN_WORDS.fullmatch(_NUMBER.sub("n", typed) if limited else typed)
        and typed[0].isupper()
        and not typed.isupper()
        and (usual.isascii() or not typed.isascii() or (limited and not _lacks_accents(typed, usual)))
    )
    return typed if fit else usual


def _lacks_accents(typed: str, usual: str) -> bool:
    """Going by the usual name's words, and by the endings and umlauts that are most often typed bare."""
    bare = {fold(word) for word in usual.split() if not word.isascii()}
    return not bare.isdisjoint(fold(typed).split()) or bool(re.search(r"cao\b|\bate\b|[aou]e", typed))
