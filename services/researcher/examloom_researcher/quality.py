"""How far a research document can be trusted."""

from collections.abc import Sequence
from datetime import date

from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import LearningObjective, Origin
from examloom_contracts.research import ResearchQuality, ValidationChecks
from examloom_curricula.progression import grades_by_concept
from examloom_researcher.choice import Choice
from examloom_school.spelling import name_key

# Estimates, not measurements; docs/curricula.md gives the formula.
_TRUST: dict[Origin, float] = {"official": 1.0, "user": 0.9, "fetched": 0.9, "general": 0.6}
_ALL_SUMMARIES = 0.95
_NO_CONCEPTS = 0.7
_STAND_IN = 0.8
_OUTDATED = 0.9


def quality_of(
    choice: Choice, objectives: Sequence[LearningObjective], classroom: Classroom, today: date
) -> ResearchQuality:
    source = choice.curriculum.curriculum_metadata
    summaries = sum(each.wording == "summary" for each in objectives) / len(objectives)
    untagged = sum(not each.concepts for each in objectives) / len(objectives)
    current = None if source.next_review is None else today <= source.next_review
    stands_in = source.origin == "official" and bool(source.warnings)
    confidence = (
        _TRUST[source.origin]
        * min(topic.certainty for topic in choice.topics)
        * (1 - summaries * (1 - _ALL_SUMMARIES))
        * (1 - untagged * (1 - _NO_CONCEPTS))
        * (_STAND_IN if stands_in else 1)
        * (_OUTDATED if current is False else 1)
    )
    followed = any(topic.confirmed for topic in choice.topics)
    warnings = [
        *choice.warnings,
        *(source.warnings if followed else ()),
        *(each for topic in choice.topics for each in topic.warnings),
    ]
    if current is False:
        warnings.append(f"The curriculum '{source.source}' was due for review on {source.next_review}.")
    own = followed and source.origin != "general" and not stands_in
    usual = grades_by_concept(classroom)
    return ResearchQuality(
        confidence_score=round(confidence, 2),
        sources_verified=summaries == 0,
        curriculum_current=current,
        warnings=tuple(dict.fromkeys(warnings)),
        validation_checks=ValidationChecks(
            official_source=followed and source.origin in ("official", "fetched"),
            # A stored curriculum may bring a topic a year sooner than the built-in ones do.
            grade_appropriate=followed
            and all(
                usual.get(concept, (0,))[0] <= classroom.grade + 1
                for each in objectives
                for concept in each.concepts[:1]
            ),
            school_type_match=own and name_key(source.school_type) == name_key(classroom.school_type),
            regional_specific=own and name_key(source.region) == name_key(classroom.region),
        ),
    )
