"""From a query to ranked standards. The glossary's concepts carry a query across languages."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import itemgetter

from examloom_contracts.base import Language
from examloom_contracts.standards import CurriculumObjective
from examloom_curricula.standards import catalogue, codes
from examloom_curricula.standards.filters import Filters
from examloom_curricula.standards.index import Index, concept_term
from examloom_school.glossary import concepts, matching, words

_LONGEST_TOPIC = 6
"""Up to this many words, a query is read as a topic: everyday words count and typos are mended."""
_SHORTEST_TYPO = 5
_CONCEPT = 1.5
"""A concept counts for more than one word, as most take more than one to name."""
_WEAKEST_MATCH = 0.2
"""As a share of the best score. Below it lie standards that share no more than a common word."""
_CROWDING = 0.1
"""Each further result from one language counts a little less, so that neither hides the other."""

Scored = list[tuple[float, CurriculumObjective]]


@dataclass(frozen=True)
class _Question:
    text: str
    language: Language | None
    concepts: tuple[str, ...]


def search(query: str, filters: Filters, indexes: Sequence[Index]) -> list[CurriculumObjective]:
    """Best first. A code gives what lies under it, and an empty query all that the filters let through."""
    if not query.strip():
        return [each for index in indexes for each in _admitted(index, range(len(index.objectives)), filters)]
    if (named := catalogue.under(query)) or codes.looks_like_code(query):
        places = [
            [index.by_code[each.code] for each in named if each.code in index.by_code] for index in indexes
        ]
        return [
            each for index, at in zip(indexes, places, strict=True) for each in _admitted(index, at, filters)
        ]
    question = _understand(query, indexes)
    rankings = [_ranking(question, filters, index) for index in indexes]
    weakest = _WEAKEST_MATCH * max((ranking[0][0] for ranking in rankings if ranking), default=0)
    merged = [
        (score / (1 + _CROWDING * place), objective)
        for ranking in rankings
        for place, (score, objective) in enumerate(ranking)
        if score >= weakest
    ]
    return [objective for _, objective in sorted(merged, key=itemgetter(0), reverse=True)]


def _understand(query: str, indexes: Sequence[Index]) -> _Question:
    written = words.split(query)
    if len(written) > _LONGEST_TOPIC:
        language = matching.language_of(query)
        return _Question(query, language, matching.mentioned(query, language))
    reading = matching.read(query, language="en")
    if not reading.typos:
        return _Question(query, reading.language if reading.share == 1 else None, reading.concepts)
    mistyped = any(len(word) >= _SHORTEST_TYPO and not _in_use(word, indexes) for word in written)
    return _Question(query, None, reading.concepts if mistyped else matching.mentioned(query))


def _in_use(word: str, indexes: Sequence[Index]) -> bool:
    return any(words.stem(word, index.language) in index.postings for index in indexes)


def _terms(question: _Question, index: Index) -> dict[str, float]:
    literal = (
        words.terms(question.text, index.language) if question.language in (None, index.language) else []
    )
    terms = {term: 1 + math.log(times) for term, times in Counter(literal).items() if term in index.postings}
    if not terms:
        for concept_id in question.concepts:
            name = words.terms(concepts.get(concept_id).name(index.language), index.language)
            terms.update({term: 1 / len(name) for term in name})
    return terms | dict.fromkeys(map(concept_term, question.concepts), _CONCEPT)


def _ranking(question: _Question, filters: Filters, index: Index) -> Scored:
    wanted = {volume.id for volume in filters.volumes}
    scored = [
        (score, index.objectives[at])
        for at, score in index.scores(_terms(question, index)).items()
        if index.volume_ids[at] in wanted and filters.has_grade(index.objectives[at])
    ]
    return sorted(scored, key=itemgetter(0), reverse=True)


def _admitted(index: Index, places: Iterable[int], filters: Filters) -> list[CurriculumObjective]:
    wanted = {volume.id for volume in filters.volumes}
    return list(
        filter(filters.has_grade, (index.objectives[at] for at in places if index.volume_ids[at] in wanted))
    )
