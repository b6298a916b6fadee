"""The companion of a draft: how it came about, and its totals."""

from datetime import datetime
from typing import Literal

from examloom_contracts.base import Level, Model, Points
from examloom_contracts.items import QuestionType


class DraftInfo(Model):
    test_id: str
    draft_version: int
    status: Literal["draft", "pending_validation", "validated", "rejected", "final"] = "pending_validation"
    created_at: datetime
    agent_version: str


class QuestionGeneration(Model):
    question_number: int
    type: QuestionType
    difficulty: Level
    learning_objective: str
    generation_method: str
    """The skill and its task form, or the bank and its item."""
    alternatives_generated: int
    """The other candidates that were drawn for its level, or for its place in a blueprint."""
    selected_reason: str


class GenerationDetails(Model):
    curriculum_research_id: str
    generation_strategy: Literal["balanced_distribution", "same_blueprint", "revision"]
    randomization_seed: int
    question_generation: tuple[QuestionGeneration, ...]


class QualityChecks(Model):
    total_points: Points
    question_count: int
    difficulty_distribution: dict[Level, float]
    """Percent of the points."""
    learning_objectives_coverage: dict[str, tuple[str, ...]]
    question_types_used: tuple[QuestionType, ...]


class GamificationElements(Model):
    emojis_used: bool
    difficulty_stars: bool
    encouraging_messages: bool
    learning_tips: bool


class DraftMetadata(Model):
    format_version: int = 1
    draft_info: DraftInfo
    generation_details: GenerationDetails
    quality_checks: QualityChecks
    gamification_elements: GamificationElements
