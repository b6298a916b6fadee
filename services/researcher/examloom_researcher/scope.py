"""What a test on a topic includes, what comes later, and what it builds on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from examloom_contracts.brief import Brief
from examloom_contracts.curriculum import ContentScope, Curriculum, CurriculumTopic, LearningObjective
from examloom_curricula import progression
from examloom_curricula.tags import carried_by, with_descendants
from examloom_school.glossary import concepts as glossary

_MOST = 6
_LATER = {
    "de": "{name} (erst {grade})",
    "en": "{name} (not until {grade})",
    "pt": "{name} (a partir de: {grade})",
}


@dataclass(frozen=True)
class Scope:
    """As glossary ids."""

    included: tuple[str, ...]
    later: dict[str, int]
    """Related concepts, with the grade that brings them in."""
    follow_ups: dict[str, int]
    prerequisites: tuple[str, ...]
    taught: tuple[str, ...]


def scope_of(
    asked: Iterable[str], objectives: Sequence[LearningObjective], curriculum: Curriculum, brief: Brief
) -> Scope:
    asked, grade = tuple(asked), brief.classroom.grade
    first = {concept: grades[0] for concept, grades in progression.grades_by_concept(brief.classroom).items()}
    taught = dict.fromkeys(concept for concept, since in first.items() if since < grade)
    taught |= dict.fromkeys(carried_by(curriculum.objectives()))
    taught |= dict.fromkeys(concept for concept, since in first.items() if since == grade)
    included = tuple(concept for concept in carried_by(objectives) if concept in asked)
    ahead = {concept: since for concept, since in first.items() if concept not in taught}
    families = (parent for concept in included if (parent := glossary.get(concept).parent))
    related = dict.fromkeys((*asked, *with_descendants(families)))
    needs = progression.prerequisites()
    needed = dict.fromkeys(each for concept in included for each in needs.get(concept, ()))
    return Scope(
        included=included,
        later=_soonest(related, ahead),
        follow_ups=_soonest((each for each in needs if not set(needs[each]).isdisjoint(included)), ahead),
        prerequisites=tuple(each for each in needed if each in taught and each not in included)[:_MOST],
        taught=tuple(taught),
    )


def _soonest(concepts: Iterable[str], ahead: dict[str, int]) -> dict[str, int]:
    coming = sorted((concept for concept in concepts if concept in ahead), key=ahead.__getitem__)
    return {concept: ahead[concept] for concept in coming[:_MOST]}


def in_words(scope: Scope, sections: Sequence[CurriculumTopic], brief: Brief) -> ContentScope:
    """What the curriculum's own sections say outranks what is worked out here."""

    def names(concepts: Iterable[str]) -> tuple[str, ...]:
        return tuple(glossary.get(concept).name(brief.locale) for concept in concepts)

    def dated(concepts: dict[str, int]) -> tuple[str, ...]:
        return tuple(
            _LATER[brief.language].format(name=name, grade=progression.label(grade, brief.classroom))
            for name, grade in zip(names(concepts), concepts.values(), strict=True)
        )

    computed = {
        "include": names(scope.included),
        "exclude": dated(scope.later),
        "prerequisites": names(scope.prerequisites),
        "follow_up_topics": dated(scope.follow_ups),
    }
    stated = {
        part: tuple(
            dict.fromkeys(entry for section in sections for entry in getattr(section.content_scope, part))
        )
        for part in computed
    }
    return ContentScope(**{part: stated[part] or computed[part] for part in computed})
