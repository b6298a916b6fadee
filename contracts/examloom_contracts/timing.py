"""The estimator's report. Times are in minutes."""

from datetime import datetime
from typing import Literal

from pydantic import ConfigDict

from examloom_contracts.base import Level, Model, PupilLevel
from examloom_contracts.findings import Finding
from examloom_contracts.items import QuestionType

Pressure = Literal["low", "low_to_moderate", "moderate", "moderate_to_high", "high"]


class EstimationSession(Model):
    test_id: str
    estimation_timestamp: datetime
    estimator_version: str


class InputParameters(Model):
    school_type: str
    grade_level: int
    age_range: str
    target_duration: int
    student_skill_levels: tuple[PupilLevel, ...]
    class_skill_level: PupilLevel = "average"
    """The pupils by whose time the test is judged."""


class Multipliers(Model):
    difficulty: float
    """Applies to the work, not to reading and writing."""
    school_type: float
    skill_level_avg: float


class QuestionTime(Model):
    question_type: QuestionType
    difficulty: Level
    base_time: float
    """Before the multipliers."""
    multipliers: Multipliers
    estimated_times: dict[PupilLevel, float]
    reading_time: float
    calculation_time: float
    writing_time: float


class TotalTime(Model):
    pure_work_time: float
    buffer_15_percent: float
    buffer_20_percent: float
    recommended: float


class TotalTimeEstimates(Model):
    below_average: TotalTime
    average: TotalTime
    advanced: TotalTime
    overall_recommendation: float


class Feasibility(Model):
    estimated_time: float
    fits_target: bool
    margin: float
    percentage_used: float
    assessment: str


class FeasibilityAnalysis(Model):
    target_duration: int
    for_below_average: Feasibility
    for_average: Feasibility
    for_advanced: Feasibility


class ConcentrationSpanCheck(Model):
    age_group: str
    max_recommended_duration: int
    test_duration: int
    within_limits: bool
    recommendation: str
    breaks_needed: bool


class TimePressureAnalysis(Model):
    overall_pressure: Pressure
    per_question_pressure: dict[str, Pressure]
    pacing_guidance: tuple[str, ...]


class AdjustmentsNeeded(Model):
    """Also holds an `if_target_was_<n>_minutes` (`action`, `reason`) for a shorter and a longer time."""

    model_config = ConfigDict(extra="allow")

    required: bool


class TimingResults(Model):
    meets_target_duration: bool
    appropriate_for_age: bool
    reasonable_pacing: bool
    no_time_pressure_concerns: bool
    overall_status: Literal["APPROVED", "APPROVED_WITH_WARNINGS", "NEEDS_ADJUSTMENT"]


class TimingRecommendations(Model):
    for_teachers: tuple[str, ...]
    for_students: tuple[str, ...]


class EstimationMetadata(Model):
    estimation_duration: float
    """Seconds."""
    formulas_used: tuple[str, ...]
    accuracy_confidence: float | None = None
    """None, as the model has not been compared with timed classes."""
    based_on_data: str


class TimingReport(Model):
    format_version: int = 1
    estimation_session: EstimationSession
    input_parameters: InputParameters
    base_time_calculations: dict[str, QuestionTime]
    """By `question_<number>`."""
    total_time_estimates: TotalTimeEstimates
    feasibility_analysis: FeasibilityAnalysis
    concentration_span_check: ConcentrationSpanCheck
    time_pressure_analysis: TimePressureAnalysis
    adjustments_needed: AdjustmentsNeeded
    validation_results: TimingResults
    recommendations: TimingRecommendations
    issues: tuple[Finding, ...] = ()
    metadata: EstimationMetadata
