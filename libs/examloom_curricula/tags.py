"""What the concepts of objectives say about them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import LearningObjective
from examloom_school.glossary import concepts as glossary

_SINGLE_SCIENCES = ("physics", "chemistry", "biology")


def category_of(objectives: Iterable[LearningObjective]) -> str:
    """The category of most of them; empty if none has a concept."""
    counts = Counter(glossary.get(each.concepts[0]).category for each in objectives if each.concepts)
    return counts.most_common(1)[0][0] if counts else ""


def suits(concepts: Sequence[str], classroom: Classroom) -> bool:
    """A single science takes its own part of a curriculum that is written for all sciences."""
    if classroom.subject_code not in _SINGLE_SCIENCES:
        return True
    fields = glossary.fields_of(classroom.subject_code)
    return any(glossary.get(concept).subject in fields for concept in concepts[:1])


def with_descendants(concepts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each for concept in concepts for each in glossary.descendants(concept)))


def carried_by(objectives: Iterable[LearningObjective]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(concept for objective in objectives for concept in objective.concepts))
