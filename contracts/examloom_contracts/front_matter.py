"""The YAML header of a test's Markdown, which is also the `metadata` of its JSON."""

from datetime import date
from typing import Any, Literal

from examloom_contracts.base import Language, Level, Locale, Model, Points
from examloom_contracts.brief import Theme, Variant
from examloom_contracts.items import QuestionType


class FrontMatter(Model):
    title: str
    title_en: str
    is_answer_key: bool | None = None
    parent_test_id: str | None = None

    subject: str
    subject_en: str
    country: str
    region: str
    bundesland: str | None = None
    school_type: str
    klassenstufe: int
    grade_level: int
    age_range: str
    topic: str

    difficulty: Literal["Easy", "Medium", "Hard", "Mixed"]
    question_count: int
    """Without bonus questions, like `total_points`."""
    bonus_questions: int | None = None
    total_points: Points
    estimated_time: int
    """The minutes allowed."""
    language: Language

    learning_objectives: tuple[str, ...]
    curriculum_alignment: tuple[str, ...]
    standards: tuple[str, ...]
    difficulty_distribution: dict[Level, int]
    """Percent of the points."""
    question_types: tuple[QuestionType, ...]

    tags: tuple[str, ...]
    created_by: str
    curriculum_researched_by: str
    validated_by: str | None = None
    """Missing on a draft that has not passed the gates."""
    date_created: date
    version: str
    test_id: str

    variant: Variant
    version_label: str | None = None
    prerequisite_tests: tuple[str, ...] = ()
    related_tests: tuple[str, ...] = ()
    needs_review: bool | None = None
    seed: int | None = None
    """Only in the key and the JSON: it would let a pupil make the key."""

    locale: Locale
    theme: Theme
    paper: str
    format_version: int = 1

    def fields(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)
