"""The timing report of a draft."""

import math
import time
from typing import get_args

from examloom_contracts import timing as report
from examloom_contracts.agents import Agent
from examloom_contracts.base import PupilLevel, now
from examloom_contracts.brief import Brief
from examloom_contracts.draft import Draft
from examloom_contracts.items import Question
from examloom_estimator import pacing
from examloom_estimator.fit import Minutes, excess, needed_time, remedy, time_findings
from examloom_school.balance import is_document
from examloom_school.pace import concentration_span, pace
from examloom_school.timing import Estimate, estimate

_PUPILS: tuple[PupilLevel, ...] = get_args(PupilLevel)
_LEEWAY = 1.5
"""A question may take this much more than its points suggest, as others take less."""
_ASSESSMENTS = {
    "low": "Time to spare",
    "low_to_moderate": "Comfortable",
    "moderate": "Enough time",
    "moderate_to_high": "Tight",
    "high": "Not enough time",
}


def estimate_time(draft: Draft) -> report.TimingReport:
    started, brief = time.perf_counter(), draft.brief
    estimates = [(question, estimate(question, brief)) for question in draft.questions]
    minutes = {question.id: found.minutes for question, found in estimates if not question.bonus}
    totals = {pupil: _total(sum(minutes.values()) * pace().pupil_factor[pupil]) for pupil in _PUPILS}
    fits = {pupil: _feasibility(total.recommended, brief.duration) for pupil, total in totals.items()}
    issues = time_findings(minutes, brief, document=is_document(draft))
    failed = any(finding.is_error for finding in issues)
    needed, concentration = needed_time(minutes, brief), _concentration(brief)
    # Pupils share their time out by the points, so a slow question with few points presses them.
    minutes_a_point = _LEEWAY * brief.duration / float(draft.total_points or 1)
    pressures = {
        question.id: pacing.pressure(
            found.minutes_for(brief.student_skill_level), minutes_a_point * float(question.points)
        )
        for question, found in estimates
    }
    return report.TimingReport(
        estimation_session=report.EstimationSession(
            test_id=draft.test_id, estimation_timestamp=now(), estimator_version=Agent.ESTIMATOR.signature
        ),
        input_parameters=report.InputParameters(
            school_type=brief.classroom.school_type,
            grade_level=brief.classroom.grade,
            age_range=brief.classroom.age_range,
            target_duration=brief.duration,
            student_skill_levels=_PUPILS,
            class_skill_level=brief.student_skill_level,
        ),
        base_time_calculations={
            f"question_{each.number}": _question(each, found) for each, found in estimates
        },
        total_time_estimates=report.TotalTimeEstimates(
            below_average=totals["below_average"],
            average=totals["average"],
            advanced=totals["advanced"],
            overall_recommendation=5 * math.ceil(needed / 5) if excess(minutes, brief) else brief.duration,
        ),
        feasibility_analysis=report.FeasibilityAnalysis(
            target_duration=brief.duration,
            for_below_average=fits["below_average"],
            for_average=fits["average"],
            for_advanced=fits["advanced"],
        ),
        concentration_span_check=concentration,
        time_pressure_analysis=report.TimePressureAnalysis(
            overall_pressure=pacing.pressure(needed, brief.duration),
            per_question_pressure=pressures,
            pacing_guidance=pacing.guidance(minutes, brief),
        ),
        adjustments_needed=report.AdjustmentsNeeded(required=failed, **_other_durations(minutes, brief)),
        validation_results=report.TimingResults(
            meets_target_duration=not excess(minutes, brief),
            appropriate_for_age=concentration.within_limits,
            reasonable_pacing=2 * list(pressures.values()).count("high") <= len(pressures),
            no_time_pressure_concerns=fits["below_average"].fits_target,
            overall_status="NEEDS_ADJUSTMENT"
            if failed
            else "APPROVED_WITH_WARNINGS"
            if issues
            else "APPROVED",
        ),
        recommendations=pacing.recommendations(minutes, brief, fits["below_average"].margin),
        issues=tuple(issues),
        metadata=report.EstimationMetadata(
            estimation_duration=round(time.perf_counter() - started, 4),
            formulas_used=(
                "(reading + work × difficulty + writing) × school type × skill level",
                f"total × {1 + pace().buffer:g}",
            ),
            based_on_data="Starting values, which a school can override; not calibrated on timed classes.",
        ),
    )


def _question(question: Question, found: Estimate) -> report.QuestionTime:
    base = (found.reading + found.work / found.difficulty_factor + found.writing) / found.school_factor
    return report.QuestionTime(
        question_type=question.type,
        difficulty=found.level,
        base_time=round(base, 1),
        multipliers=report.Multipliers(
            difficulty=found.difficulty_factor,
            school_type=found.school_factor,
            skill_level_avg=pace().pupil_factor["average"],
        ),
        estimated_times={pupil: round(found.minutes_for(pupil), 1) for pupil in _PUPILS},
        reading_time=round(found.reading, 1),
        calculation_time=round(found.work, 1),
        writing_time=round(found.writing, 1),
    )


def _total(work: float) -> report.TotalTime:
    return report.TotalTime(
        pure_work_time=round(work, 1),
        buffer_15_percent=round(work * 1.15, 1),
        buffer_20_percent=round(work * 1.2, 1),
        recommended=math.ceil(round(work * (1 + pace().buffer), 4)),
    )


def _feasibility(needed: float, duration: int) -> report.Feasibility:
    return report.Feasibility(
        estimated_time=needed,
        fits_target=needed <= duration,
        margin=duration - needed,
        percentage_used=round(100 * needed / duration, 1),
        assessment=_ASSESSMENTS[pacing.pressure(needed, duration)],
    )


def _concentration(brief: Brief) -> report.ConcentrationSpanCheck:
    span = concentration_span(brief.classroom.level)
    within = brief.duration <= span
    return report.ConcentrationSpanCheck(
        age_group=brief.classroom.age_range,
        max_recommended_duration=span,
        test_duration=brief.duration,
        within_limits=within,
        recommendation="The class can work through without a break."
        if within
        else f"Break after {span} min.",
        breaks_needed=not within,
    )


def _other_durations(minutes: Minutes, brief: Brief) -> dict[str, dict[str, str]]:
    needed = needed_time(minutes, brief)
    others = {5 * round(brief.duration * share / 5) for share in (2 / 3, 3 / 2)} - {0, brief.duration}
    return {
        f"if_target_was_{duration}_minutes": {
            "action": remedy(minutes, brief.model_copy(update={"duration": duration})),
            "reason": f"The class would use {100 * needed / duration:.0f} % of the time.",
        }
        for duration in sorted(others)
    }
