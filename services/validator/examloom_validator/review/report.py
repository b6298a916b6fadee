"""Runs the checks that a request asks for, and writes the validation report."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from examloom_contracts import validation as report
from examloom_contracts.agents import Agent
from examloom_contracts.base import now
from examloom_contracts.brief import Gate
from examloom_contracts.draft import Draft
from examloom_contracts.findings import NOT_REVIEWED, Finding
from examloom_contracts.items import Verification
from examloom_contracts.research import Research
from examloom_validator.review.accuracy import check_accuracy
from examloom_validator.review.age import check_age
from examloom_validator.review.alignment import check_alignment
from examloom_validator.review.bias import check_bias
from examloom_validator.review.clarity import check_clarity
from examloom_validator.review.key import check_key
from examloom_validator.review.layout import check_format
from examloom_validator.review.opinions import Opinions
from examloom_validator.review.rules import thresholds
from examloom_validator.review.sheet import Checked, not_checked

_RULES: dict[Gate, Callable[[Draft, Research | None], Checked]] = {
    "age_appropriateness": check_age,
    "clarity": check_clarity,
    "bias_check": check_bias,
    "curriculum_alignment": check_alignment,
    "format_check": check_format,
    "answer_key": check_key,
}
_REPORTED_AS: dict[Gate, str] = {
    "factual_accuracy": "accuracy_check",
    "clarity": "clarity_check",
    "answer_key": "answer_key_validation",
}


def review(
    draft: Draft,
    research: Research | None = None,
    extra: Mapping[Gate, Sequence[Finding]] | None = None,
    place: Callable[[Finding], Finding] = lambda found: found,
    opinions: Opinions | None = None,
) -> report.ValidationReport:
    """`extra` holds, by check, what only a caller can see, such as the faults of a Markdown file.

    `place` gives a finding its line in that file.
    """
    started, gates = time.perf_counter(), thresholds().gates
    wanted = draft.brief.validation_requirements or tuple(gates)
    opinions = opinions or Opinions()
    labels: dict[str, Verification] = {question.id: "unverified" for question in draft.questions}
    checks = {gate: rule(draft, research) for gate, rule in _RULES.items() if gate in wanted}
    if "factual_accuracy" in wanted:
        checks["factual_accuracy"], labels = check_accuracy(draft, opinions.cross_checked)

    results: dict[str, report.CheckResult] = {}
    reported: list[Finding] = []
    for gate, threshold in gates.items():
        checked = checks.get(gate) or not_checked("The request did not ask for this check.")
        added = [*(extra or {}).get(gate, ()), *opinions.findings(gate)] if gate in wanted else []
        if gate in wanted and (unreviewed := opinions.unreviewed(gate)):
            checked = replace(checked, details=checked.details | {"not_reviewed": unreviewed}, ran=False)
        # The proof and a rule may see the same fault; the earlier check keeps it.
        known = {(found.code, found.question_id, found.part) for found in reported}
        own = [
            place(found)
            for found in checked.findings
            if (found.code, found.question_id, found.part) not in known
        ]
        results[_REPORTED_AS.get(gate, gate)] = _result(
            checked, [*own, *added], threshold, len(draft.questions)
        )
        reported += [*own, *added]

    for found in reported:
        inaccurate = found.is_error and found in results["accuracy_check"].issues
        doubtful = inaccurate or found.severity == "critical" or found.code == "missing_answer"
        if doubtful and found.question_id in labels:
            labels[found.question_id] = "unverified"
    status, failed = _status(reported), any(found.is_error for found in reported)
    return report.ValidationReport(
        validation_session=report.ValidationSession(
            test_id=draft.test_id,
            draft_version=draft.draft_version,
            validation_timestamp=now(),
            validator_version=Agent.VALIDATOR.signature,
        ),
        overall_status=status,
        validation_results=report.ValidationResults(**results),
        verification=labels,
        recommendations=_recommendations(reported),
        validation_statistics=_statistics(results, labels, time.perf_counter() - started),
        sign_off=report.SignOff(
            validated_by=Agent.VALIDATOR.signature,
            ready_for_next_stage=not failed,
            requires_revision=failed,
            requires_human_review=status == "FAIL" or any(found.code == NOT_REVIEWED for found in reported),
        ),
    )


def verdict_fields(done: report.ValidationReport) -> dict[str, Any]:
    """What a verdict on the bus repeats of the report."""
    proved = sum(label == "proved" for label in done.verification.values())
    agreed = sum(label == "cross_checked" for label in done.verification.values())
    crossed = f", {agreed} cross-checked" if agreed else ""
    errors = sum(finding.is_error for finding in done.findings)
    return {
        "summary": f"{proved} of {len(done.verification)} questions proved{crossed}; errors: {errors}, "
        f"warnings: {len(done.findings) - errors}",
        "passed": done.sign_off.ready_for_next_stage,
        "findings": done.findings,
        "verification": done.verification,
        "scores": {name: check.score for name, check in done.validation_results.by_name().items()},
    }


def _status(findings: Sequence[Finding]) -> report.Status:
    severities = {found.severity for found in findings}
    if "critical" in severities:
        return "FAIL"
    if "major" in severities:
        return "NEEDS_REVISION"
    return "PASS_WITH_WARNINGS" if "minor" in severities else "PASS"


def _places(findings: Sequence[Finding]) -> tuple[int, int]:
    """How many questions have errors, and how many only warnings. The test as a whole counts as one."""
    errors = {found.question_id for found in findings if found.is_error}
    warnings = {found.question_id for found in findings if found.severity == "minor"} - errors
    return len(errors), len(warnings)


def _result(checked: Checked, findings: Sequence[Finding], gate: float, questions: int) -> report.CheckResult:
    """Warnings use up the room between 100 and the gate; only errors take a score below it."""
    if not checked.ran and not any(found.is_error and found.code != NOT_REVIEWED for found in findings):
        return report.CheckResult(status="NOT_CHECKED", issues=tuple(findings), details=checked.details)
    errors, warnings = (min(1, count / (questions + 1)) for count in _places(findings))
    score = gate * (1 - errors) if errors else 100 - (100 - gate) * warnings
    return report.CheckResult(
        status=_status(findings), score=round(score, 1), issues=tuple(findings), details=checked.details
    )


def _recommendations(findings: Sequence[Finding]) -> report.Recommendations:
    priorities = {"critical": "critical", "major": "high", "minor": "low", "info": "info"}

    def of(*severities: str) -> tuple[report.Recommendation, ...]:
        return tuple(
            report.Recommendation.model_validate(
                {
                    "issue": f"{found.question_id}: {found.issue}" if found.question_id else found.issue,
                    "action": found.suggestion,
                    "priority": priorities[found.severity],
                }
            )
            for found in findings
            if found.severity in severities
        )

    return report.Recommendations(
        critical=of("critical"), important=of("major"), suggested=of("minor", "info")
    )


def _statistics(
    results: Mapping[str, report.CheckResult], labels: Mapping[str, Verification], seconds: float
) -> report.ValidationStatistics:
    unverified = sum(label == "unverified" for label in labels.values())
    total = failed = warned = 0
    for name, result in results.items():
        if result.status != "NOT_CHECKED":
            errors, warnings = _places(result.issues)
            derived = sum(label in ("proved", "cross_checked") for label in labels.values()) + errors
            total += max(derived if name == "accuracy_check" else len(labels) + 1, errors + warnings)
            failed, warned = failed + errors, warned + warnings
    return report.ValidationStatistics(
        total_checks=total,
        checks_passed=total - failed - warned,
        checks_warning=warned,
        checks_failed=failed,
        time_taken=round(seconds, 4),
        automated_checks=total,
        manual_review_checks=unverified,
    )
