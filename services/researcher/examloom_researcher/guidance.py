"""The advice in a research document: terms, local customs, difficulty and kinds of question."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from examloom_contracts.base import Model
from examloom_contracts.brief import Brief, Grading
from examloom_contracts.curriculum import CurriculumTopic, Section
from examloom_contracts.research import (
    AssessmentCriteria,
    CulturalContext,
    DifficultyRecommendations,
    GradingScale,
    NotationConventions,
    RecommendedType,
    RegionalSpecifics,
    Term,
    Terminology,
    VocabularyGuidelines,
)
from examloom_curricula.progression import label
from examloom_researcher.scope import Scope
from examloom_school.difficulty import difficulty_model
from examloom_school.glossary import concepts as glossary
from examloom_school.locales import customs
from examloom_school.reference import at_level

M = TypeVar("M", bound=Model)

_NAMES_EACH = 4
_LONG_SENTENCE = 1.25
"""Times the usual length for the grade."""
_CALCULATING_MIX = {
    "calculation": (40, "Shows the method step by step"),
    "word_problem": (25, "Needs the pupil to choose the method"),
    "multiple_choice": (15, "Each wrong option reveals a misconception"),
    "error_analysis": (20, "Asks for reflection on a solution"),
}
_VERBAL_MIX = {
    "fill_blank": (30, "Checks terms and forms in context"),
    "matching": (15, "Covers much ground in little time"),
    "multiple_choice": (20, "Each wrong option reveals a misconception"),
    "short_answer": (35, "Needs the pupil's own words"),
}


def as_stated(computed: M, part: str, sections: Sequence[CurriculumTopic]) -> M:
    """Each field as the first section states it, where that is readable; else as computed."""
    stated: Section = next(filter(None, (getattr(section, part) for section in sections)), {})
    for field, value in stated.items():
        # These parts are free-form advice, so one that a teacher reshaped must not fail the request.
        with suppress(ValidationError):
            computed = computed.model_validate(computed.model_dump() | {field: value})
    return computed


@cache
def _technical_terms() -> dict[str, list[Term]]:
    terms = {}
    for line in (Path(__file__).parent / "terms.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            concepts, entries = line.split(": ", 1)
            fields = ("german", "english", "portuguese", "symbol")
            found = [
                Term(**dict(zip(fields, entry.split(" | "), strict=False))) for entry in entries.split("; ")
            ]
            terms.update(dict.fromkeys(concepts.split(), found))
    return terms


def terminology(scope: Scope, brief: Brief) -> Terminology:
    """The concepts' own names, then the words that a test on them uses."""
    english = brief.locale if brief.language == "en" else "en"
    names = (
        Term(german=concept.name("de"), english=concept.name(english), portuguese=concept.name("pt"))
        for concept in map(glossary.get, scope.included)
    )
    families = (each for concept in scope.included for each in (concept, *glossary.ancestors(concept)))
    used = (term for concept in families for term in _technical_terms().get(concept, ()))
    return Terminology(mathematical_terms=tuple(dict.fromkeys((*names, *used))))


def vocabulary(scope: Scope, brief: Brief) -> VocabularyGuidelines:
    usual = at_level(difficulty_model().linguistic.sentence, brief.classroom.level)
    later = (glossary.get(concept).name(brief.locale) for concept in scope.later)
    return VocabularyGuidelines(
        reading_level=label(brief.classroom.grade, brief.classroom),
        max_sentence_length=round(usual * _LONG_SENTENCE),
        # One word alone, such as "area" or "Steigung", also has an everyday sense.
        avoid_terms=tuple(name for name in later if " " in name),
        required_terms=tuple(glossary.get(concept).name(brief.locale) for concept in scope.included),
    )


def difficulty(brief: Brief) -> DifficultyRecommendations:
    classroom, shares = brief.classroom, difficulty_model().shares[brief.difficulty]
    return DifficultyRecommendations(
        distribution={level: round(share) for level, share in shares.items()},
        explanation=f"{classroom.school_type}, {label(classroom.grade, classroom)}, {brief.difficulty}",
        easy_characteristics=("One familiar step", "The numbers and wording of the first exercises"),
        medium_characteristics=(
            "Several routine steps",
            "A familiar situation to put into the subject's terms",
        ),
        hard_characteristics=(
            "A task in reverse, or several ideas at once",
            "A reason to give, an error to find",
        ),
    )


def assessment(brief: Brief) -> AssessmentCriteria:
    mix = (
        _CALCULATING_MIX if brief.classroom.subject_code in ("math", "physics", "chemistry") else _VERBAL_MIX
    )
    if brief.types:
        mix = dict.fromkeys(brief.types, (round(100 / len(brief.types)), "Asked for in the request"))
    return AssessmentCriteria(
        question_types_recommended=tuple(
            RecommendedType(type=kind, percentage=share, reason=reason)
            for kind, (share, reason) in mix.items()
        ),
        cognitive_levels={demand: round(share) for demand, share in difficulty_model().demand_shares.items()},
    )


def regional_specifics(brief: Brief) -> RegionalSpecifics:
    local = customs(brief.locale)
    return RegionalSpecifics(
        language=brief.language,
        formality_level=local.address(brief.classroom.level),
        notation_conventions=NotationConventions.model_validate(local, from_attributes=True),
        grading_scale=_scale(brief.grading) if brief.grading else None,
        cultural_context=CulturalContext(
            currency=local.currency,
            measurement_system=local.measurement_system,
            date_format=local.date_format,
            appropriate_names=tuple(name for names in local.names.values() for name in names[:_NAMES_EACH]),
            appropriate_scenarios=local.scenarios,
        ),
    )


def _scale(grading: Grading) -> GradingScale:
    marks = grading.marks
    passing = [mark for mark in marks if mark.passing] or [marks[0]]
    return GradingScale(
        type=f"{marks[0].mark}-{marks[-1].mark}" if marks[0].mark.isalnum() else grading.preset,
        best=_plain(marks[0].mark),
        passing=_plain(passing[-1].mark),
        failing=tuple(_plain(mark.mark) for mark in marks if not mark.passing),
        description={mark.mark: mark.name for mark in marks if mark.name},
    )


def _plain(mark: str) -> int | str:
    return int(mark) if mark.isdecimal() else mark
