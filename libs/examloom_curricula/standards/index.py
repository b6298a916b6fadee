"""A BM25 index over the standards of one language. It is a model, so that it can be stored once built."""

import hashlib
import math
import statistics
import struct
from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from examloom_contracts.base import Language, Model
from examloom_contracts.standards import CurriculumObjective, OfficialTexts
from examloom_curricula.standards import catalogue
from examloom_curricula.standards.volumes import Volume, volumes
from examloom_school.glossary import concepts, matching, words

# The textbook values.
_K1, _B = 1.2, 0.75
_SIDE_CONCEPT = 0.7
_SCALE = 1000
_POSTING = struct.Struct("<HH")
"""A position and a scaled weight. Packed, they cost nothing to load until a query needs them."""


def concept_term(concept_id: str) -> str:
    """No word looks like this, so concepts and words can share one index."""
    return f"#{concept_id}"


class Index(Model):
    schema_version: Literal[1] = 1
    language: Language
    objectives: tuple[CurriculumObjective, ...]
    volume_ids: tuple[str, ...]
    """For each objective."""
    postings: dict[str, str]
    """For each term, the positions of the objectives that have it, and its weight in each; in hex."""

    @cached_property
    def by_code(self) -> dict[str, int]:
        return {objective.code: at for at, objective in enumerate(self.objectives)}

    def scores(self, terms: Mapping[str, float]) -> dict[int, float]:
        totals: dict[int, float] = defaultdict(float)
        for term, importance in terms.items():
            for at, weight in _POSTING.iter_unpack(bytes.fromhex(self.postings.get(term, ""))):
                totals[at] += importance * weight
        return totals


def volumes_in(language: Language) -> tuple[Volume, ...]:
    return tuple(volume for volume in volumes() if volume.language == language)


def build(language: Language, official: OfficialTexts | None = None) -> Index:
    """Official text is searched beside our summary, as each has words that the other lacks."""
    entries = [(volume, record) for volume in volumes_in(language) for record in catalogue.contents(volume)]
    texts = official.texts if official else {}
    own = _frequencies([_text(record) for _, record in entries], language)
    owners = _frequencies([texts.get(record.code, "") for _, record in entries], language)
    found: dict[str, dict[int, float]] = defaultdict(dict)
    for at, (volume, record) in enumerate(entries):
        for term in own[at] | owners[at]:
            frequency = own[at].get(term, 0) + owners[at].get(term, 0)
            found[term][at] = frequency * (_K1 + 1) / (frequency + _K1)
        for concept_id, weight in _concept_weights(volume, record).items():
            found[concept_term(concept_id)][at] = weight
    postings = {}
    for term, weights in found.items():
        rarity = math.log(1 + (len(entries) - len(weights) + 0.5) / (len(weights) + 0.5))
        packed = (_POSTING.pack(at, round(_SCALE * rarity * weight)) for at, weight in weights.items())
        postings[term] = b"".join(packed).hex()
    return Index(
        language=language,
        objectives=catalogue.reworded((record for _, record in entries), official or OfficialTexts()),
        volume_ids=tuple(volume.id for volume, _ in entries),
        postings=postings,
    )


def _frequencies(texts: list[str], language: Language) -> list[dict[str, float]]:
    """Each field is scaled by its own length (BM25F), so a long official text does not drown the keywords."""
    counts = [Counter(words.terms(text, language)) for text in texts]
    usual_length = statistics.fmean([count.total() for count in counts if count] or [1])
    scales = [1 - _B + _B * count.total() / usual_length for count in counts]
    return [
        {term: times / scale for term, times in count.items()}
        for count, scale in zip(counts, scales, strict=True)
    ]


def _text(record: CurriculumObjective) -> str:
    return " ".join(dict.fromkeys((record.description, *record.keywords, record.cluster, record.domain)))


def _concept_weights(volume: Volume, record: CurriculumObjective) -> dict[str, float]:
    """A standard about adding fractions is also one about fractions."""
    tagged = record.concepts
    if not tagged and volume.serves:
        tagged = matching.mentioned(record.description, record.language, volume.serves[0])
    weights: dict[str, float] = {}
    for at, concept_id in enumerate(tagged):
        for each in (concept_id, *concepts.ancestors(concept_id)):
            weights.setdefault(each, 1 if at == 0 and record.concepts else _SIDE_CONCEPT)
    return weights


@cache
def recipe() -> str:
    """Changes whenever `build` might give something else, so that a stored index is never stale."""
    import bncc

    digest = hashlib.sha256(str(bncc.versao()).encode())
    for folder in (Path(__file__).parent, concepts.DATA.parent):
        for path in sorted((*folder.glob("*.py"), *folder.glob("data/*"))):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
