"""The analyzer's report. Scores run from 0 to 10; rates and expected scores from 0 to 1."""

from datetime import datetime
from typing import Literal

from examloom_contracts.base import Bloom, Level, Model, PupilLevel
from examloom_contracts.findings import Finding

Shares = dict[Level, float]
"""Percent of the points."""


class AnalysisSession(Model):
    test_id: str
    analysis_timestamp: datetime
    analyzer_version: str


class TargetParameters(Model):
    school_type: str
    grade_level: int
    student_skill_level: PupilLevel
    desired_distribution: Shares


class Factors(Model):
    cognitive_complexity: float
    linguistic_complexity: float
    content_complexity: float
    steps_required: float
    bloom_level: Bloom


class Calculation(Model):
    """final_score = min(10, (base_score + complexity_adjustment) × school_multiplier)"""

    base_score: float
    school_multiplier: float
    complexity_adjustment: float
    """What the steps add."""
    final_score: float


class QuestionAnalysis(Model):
    question_id: str
    question_number: int
    assessed_difficulty: Level
    difficulty_score: float
    confidence: float
    """Falls as the score nears another level, and where no worked solution shows the steps."""
    factors: Factors
    calculation: Calculation
    expected_success_rate: float
    """For the class's skill level."""
    success_by_skill_level: dict[PupilLevel, float] = {}
    recommended_time: float
    notes: str = ""


class Expectation(Model):
    score: float
    grade: str | None = None


class OverallAnalysis(Model):
    actual_distribution: Shares
    target_distribution: Shares
    distribution_variance: Shares
    tolerance: float = 10
    meets_target: bool
    within_tolerance: bool
    average_difficulty: float
    difficulty_rating: Literal["Easy", "Medium", "Hard", "Very Hard"]
    expected_average_score: float
    expected_average_grade: float | str | None
    """The mark for that score: a number where the scale has numbers, None where no marks are given."""
    expected_by_skill_level: dict[PupilLevel, Expectation] = {}


class BalanceAssessment(Model):
    is_balanced: bool
    progression: Literal["appropriate", "uneven"]
    gap_analysis: str
    recommendations: tuple[str, ...] = ()


class Adjustment(Model):
    action: str
    impact: str
    priority: Literal["required", "optional"]


class AdjustmentSuggestions(Model):
    needed: bool
    if_adjustment_needed: tuple[Adjustment, ...] = ()


class ComparativeAnalysis(Model):
    compared_to_grade_level: str
    compared_to_school_type: str
    compared_to_similar_tests: str


class AnalysisMetadata(Model):
    analysis_duration: float
    """Seconds."""
    questions_analyzed: int
    algorithms_used: tuple[str, ...]


class DifficultyReport(Model):
    format_version: int = 1
    analysis_session: AnalysisSession
    target_parameters: TargetParameters
    per_question_analysis: tuple[QuestionAnalysis, ...]
    overall_analysis: OverallAnalysis
    balance_assessment: BalanceAssessment
    adjustment_suggestions: AdjustmentSuggestions
    comparative_analysis: ComparativeAnalysis
    issues: tuple[Finding, ...] = ()
    metadata: AnalysisMetadata
