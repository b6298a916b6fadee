"""What two curricula both teach, and what only one does, by the glossary's concepts."""

from examloom_contracts.base import Language
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.fetch import ComparedConcept, Comparison
from examloom_school.glossary import concepts, matching


def _taught(curriculum: Curriculum) -> tuple[dict[str, list[str]], int]:
    """The references for each concept, and the number of objectives that name none."""
    language = curriculum.curriculum_metadata.language
    references: dict[str, list[str]] = {}
    unplaced = 0
    for objective in curriculum.objectives():
        named = objective.concepts or matching.mentioned(objective.text(language), language)
        unplaced += not named
        for concept in named:
            references.setdefault(concept, []).append(objective.curriculum_ref or objective.id)
    return references, unplaced


def _within(concept: str, taught: dict[str, list[str]]) -> tuple[str, ...]:
    """Teaching a part of a concept counts as teaching it."""
    return tuple(dict.fromkeys(ref for part in concepts.descendants(concept) for ref in taught.get(part, ())))


def compare(first: Curriculum, second: Curriculum, language: Language) -> Comparison:
    (one, unplaced_one), (other, unplaced_other) = _taught(first), _taught(second)
    rows = [
        ComparedConcept(
            concept=concept,
            name=concepts.get(concept).name(language),
            first=_within(concept, one),
            second=_within(concept, other),
        )
        for concept in one | other
    ]
    warnings: list[str] = []
    for curriculum, unplaced in ((first, unplaced_one), (second, unplaced_other)):
        metadata = curriculum.curriculum_metadata
        warnings += metadata.warnings
        if unplaced:
            warnings.append(
                f"{unplaced} objectives of {metadata.region} name no known concept and were left out."
            )
    return Comparison(
        first=first.curriculum_metadata.model_dump(mode="json"),
        second=second.curriculum_metadata.model_dump(mode="json"),
        overlaps=tuple(row for row in rows if row.first and row.second),
        only_first=tuple(row for row in rows if not row.second),
        only_second=tuple(row for row in rows if not row.first),
        warnings=tuple(dict.fromkeys(warnings)),
    )
