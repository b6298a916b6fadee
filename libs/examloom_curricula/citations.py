"""Objectives that a topic names by code or by reference: `7.EE.B.4`, `EF07MA18`, `M7 3`."""

import re
from functools import lru_cache

from examloom_contracts.curriculum import Curriculum, LearningObjective
from examloom_curricula.standards import catalogue, codes

_SEPARATOR = re.compile(r"\s*(?:[,;&+]|\s(?:and|und|e)\s)\s*")
_SECTION_WORD = re.compile(r"^(?:lernbereich|lb)\W*(?=\d)", re.IGNORECASE)
_key_of = lru_cache(20_000)(codes.key)


def cited_codes(typed: str) -> list[str]:
    """What may be codes: each entry of a list, or the code before a pasted objective's text."""
    entries = [entry for entry in _SEPARATOR.split(typed) if entry]
    among_words = [word for word in re.split(r"[\s,;()]+", typed) if _is_catalogue_code(word)]
    if among_words and not all(map(catalogue.under, entries)):
        return among_words
    return entries if all(re.search(r"\d|^HS|^MS-", entry, re.IGNORECASE) for entry in entries) else []


def is_mere_code(text: str) -> bool:
    """False for a topic with a number in it, such as "Equações do 1º grau"."""
    return codes.looks_like_code(text) or re.search(r"[^\W\d_]{5}", text) is None


@lru_cache(maxsize=4096)
def _is_catalogue_code(word: str) -> bool:
    return len(word) > 4 and codes.looks_like_code(word)


def objectives_cited(code: str, curriculum: Curriculum) -> tuple[LearningObjective, ...]:
    """The objective with that code, or all below it."""
    grade = curriculum.curriculum_metadata.grade
    in_catalogue = {record.code for record in catalogue.under(code)}
    key = codes.key(_SECTION_WORD.sub(f"M{grade} ", code))
    return tuple(
        objective
        for topic in curriculum.topics
        for objective in topic.learning_objectives
        if objective.curriculum_ref in in_catalogue
        or any(_is_under(name, key) for name in (objective.id, objective.curriculum_ref, topic.id))
    )


def _is_under(name: str, key: str) -> bool:
    own = _key_of(name)
    return bool(key) and (own == key or (not key[0].isdigit() and own.startswith(f"{key}.")))
