"""The validator's report."""

from datetime import datetime
from typing import Any, Literal

from examloom_contracts.base import Model
from examloom_contracts.findings import Finding
from examloom_contracts.items import Verification

Status = Literal["PASS", "PASS_WITH_WARNINGS", "NEEDS_REVISION", "FAIL"]
"""FAIL means a critical finding, such as a wrong answer; NEEDS_REVISION means other errors."""


class ValidationSession(Model):
    test_id: str
    draft_version: int
    validation_timestamp: datetime
    validator_version: str


class CheckResult(Model):
    status: Status | Literal["NOT_CHECKED"]
    score: float | None = None
    """From 0 to 100; None where the check did not run."""
    issues: tuple[Finding, ...] = ()
    details: dict[str, Any] = {}


class ValidationResults(Model):
    accuracy_check: CheckResult
    age_appropriateness: CheckResult
    clarity_check: CheckResult
    bias_check: CheckResult
    curriculum_alignment: CheckResult
    format_check: CheckResult
    answer_key_validation: CheckResult

    def by_name(self) -> dict[str, CheckResult]:
        return dict(self)


class Recommendation(Model):
    issue: str
    action: str
    priority: Literal["critical", "high", "low", "info"]


class Recommendations(Model):
    critical: tuple[Recommendation, ...] = ()
    important: tuple[Recommendation, ...] = ()
    suggested: tuple[Recommendation, ...] = ()


class ValidationStatistics(Model):
    """One check is one of the seven kinds, applied to one question or to the test as a whole."""

    total_checks: int
    checks_passed: int
    checks_warning: int
    checks_failed: int
    time_taken: float
    """Seconds."""
    automated_checks: int
    manual_review_checks: int
    """The answers that could not be verified, which the teacher should look at."""


class SignOff(Model):
    validated_by: str
    ready_for_next_stage: bool
    requires_revision: bool
    requires_human_review: bool


class ValidationReport(Model):
    format_version: int = 1
    validation_session: ValidationSession
    overall_status: Status
    validation_results: ValidationResults
    verification: dict[str, Verification] = {}
    """Each question's label, by its id."""
    recommendations: Recommendations
    validation_statistics: ValidationStatistics
    sign_off: SignOff

    @property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(issue for check in self.validation_results.by_name().values() for issue in check.issues)
