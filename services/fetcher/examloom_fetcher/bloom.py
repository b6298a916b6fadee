"""The level of Bloom's taxonomy that an objective asks for, read from its verbs."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import get_args

import yaml

from examloom_contracts.base import Bloom, Language

_LANGUAGES: tuple[Language, ...] = ("en", "de", "pt")
_WORD = re.compile(r"[^\W\d_]+")
# "Demonstrate an understanding of" and "develop skills in" ask for what their object names.
_LIGHT_VERBS = re.compile(
    r"(?:demonstrate|show|develop|display|gain|have|acquire|exhibit|possess|build)(?:s"
    r"|e?d)? (?:[\w-]+,? ){0,4}?"
    r"(?:(?P<both>knowledge,? and (?:\w+ )?skills)|(?P<knowing>understanding|knowledge"
    r"|awareness|appreciation|familiarity|insight|comprehension)"
    r"|(?P<able>(?:ability|capacity|how) to)|(?P<skill>skills?|competenc[ey]|proficiency|fluency))\b"
)
# Writing an essay is creating; writing a number or an equation is a procedure.
_NOTATION = re.compile(
    r"\b(?:numbers?|numerals?|digits?|fractions?|decimals?|equations?|expressions?|inequalit|formula|time\b)"
)
_JOINED = re.compile(r"(?:,| and|, and) (?:\w+ly )?")
_EN_NOUN_BEFORE = frozenset({"the", "a", "an", "of", "their", "its", "this", "in", "for", "on", "your"})


@cache
def _verbs(language: Language) -> dict[str, Bloom]:
    text = files("examloom_fetcher").joinpath("data/bloom_verbs.yaml").read_text(encoding="utf-8")
    levels: dict[Bloom, str] = yaml.load(text, Loader=yaml.CSafeLoader)[language]
    verbs = {verb: level for level, listed in levels.items() for verb in listed.split()}
    return verbs | {verb.replace("|", ""): level for verb, level in verbs.items()}


def bloom_level(text: str, language: Language) -> Bloom | None:
    """The level of the first verb; None where the text has no verb that we know."""
    text = text[:2000]
    if language == "de":
        return next(_german(text), None)
    if language == "pt":
        return next(filter(None, map(_verbs("pt").get, _WORD.findall(text.lower()))), None)
    return _english(text.lower())


def opens_with_verb(text: str) -> bool:
    """Or, as German infinitive clauses do, closes with one."""
    words = _WORD.findall(re.sub(r"\([^()]*\)", "", text[:600]))
    if not words:
        return False
    first = words[0].lower()
    known = any(first in _verbs(language) for language in _LANGUAGES) or _american(first) in _verbs("en")
    return known or words[-1] in _verbs("de") or bool(re.fullmatch(r"[a-zäöüß]{3,}en", words[0]))


def _american(word: str) -> str:
    return re.sub(r"([iy])se$", r"\1ze", word) if word not in _verbs("en") else word


def _english_verb(word: str) -> Bloom | None:
    verbs = _verbs("en")
    forms = [word, word.removesuffix("s"), re.sub("ies$", "y", word), word.replace("practis", "practic")]
    if word.endswith("ing"):
        forms += [word[:-3], word[:-3] + "e", word[:-4]]
    return next((verbs[form] for form in map(_american, forms) if form in verbs), None)


def _english(text: str) -> Bloom | None:
    words = list(_WORD.finditer(text))
    for at, word in enumerate(words):
        if light := _LIGHT_VERBS.match(text, word.start()):
            if light["able"]:
                return _english(text[light.end() :]) or "Apply"
            return "Understand" if light["knowing"] else "Apply"
        if at and words[at - 1][0] in _EN_NOUN_BEFORE and word[0] not in ("understanding", "appreciation"):
            continue
        phrase = "_".join(one[0] for one in words[at : at + 2])
        if level := _verbs("en").get(phrase) or _english_verb(word[0]):
            if level == "Create" and word[0].startswith("writ") and _NOTATION.search(text):
                return "Apply"
            return _with_joined_verbs(level, text, word.end())
    return None


def _with_joined_verbs(level: Bloom, text: str, end: int) -> Bloom:
    """In "identify and analyse", the lower verb is only a step towards the higher one."""
    joint = _JOINED.match(text, end)
    word = joint and _WORD.match(text, joint.end())
    if level in ("Remember", "Understand") and word and (other := _english_verb(word[0])):
        return max(level, _with_joined_verbs(other, text, word.end()), key=get_args(Bloom).index)
    return level


def _german(text: str) -> Iterator[Bloom]:
    verbs = _verbs("de")
    for sentence in re.split(r"(?<=[a-zäöüß]{3})[.;] ", re.sub(r"\([^()]*\)", "", text)):
        # A separated prefix closes its clause: "stellen Daten dar", "wägen ab, ob".
        closing = re.findall(r"\b([a-zäöü]+)(?= *(?:[,.;]|$| und | oder | sowie ))", sentence)
        for at, word in enumerate(_WORD.findall(sentence)):
            if at and not word.islower():
                continue
            verb = word.lower()
            forms = [f"{prefix}|{verb}" for prefix in closing] + [
                verb,
                re.sub("(?<=..)zu", "|", verb, count=1),
            ]
            if "Stellung" in sentence:
                forms.insert(0, f"stellung_{verb}")
            if level := next((verbs[form] for form in forms if form in verbs), None):
                yield level
