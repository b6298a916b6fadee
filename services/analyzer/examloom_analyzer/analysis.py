"""The difficulty report of a draft."""

import time
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import Literal, get_args

from examloom_analyzer.shares import level_shares, moves, share_findings
from examloom_analyzer.variety import demand_advice, variety_findings
from examloom_contracts import difficulty as report
from examloom_contracts.agents import Agent
from examloom_contracts.base import PupilLevel, now
from examloom_contracts.brief import Brief
from examloom_contracts.draft import Draft
from examloom_contracts.items import Question
from examloom_school.balance import is_document, share_rule
from examloom_school.difficulty import LEVELS, Assessment, assess, difficulty_model, level_of, success_rate
from examloom_school.grading import mark_for
from examloom_school.timing import estimate

_PUPILS: tuple[PupilLevel, ...] = get_args(PupilLevel)
_WIDE_GAP = 4
"""Points of score between one question and the next harder one."""
_NOTABLE = 1.25
"""Points of score by which a test's mean must differ from the usual one to be called easier or harder."""
_VERY_HARD = 8.5


def analyze(draft: Draft) -> report.DifficultyReport:
    started, brief = time.perf_counter(), draft.brief
    assessed = [(question, assess(question, brief.classroom)) for question in draft.questions]
    counted = [pair for pair in assessed if not pair[0].bonus]
    questions, levels = [question for question, _ in counted], [found.level for _, found in counted]
    total = float(draft.total_points) or 1
    weighted = [(float(question.points) / total, found.score) for question, found in counted]
    mean = sum(weight * score for weight, score in weighted)

    rule = share_rule(brief, len(questions))
    binding = rule.binding and not is_document(draft)
    shares, changes = level_shares(questions, levels), moves(questions, levels, rule)
    within = not rule.misses(shares)
    issues = [*share_findings(shares, rule, changes, binding=binding), *variety_findings(questions, brief)]
    expected = {pupil: _expectation(weighted, pupil, brief) for pupil in _PUPILS}
    own = expected[brief.student_skill_level]
    advice = [finding.suggestion for finding in issues if finding.code != "difficulty_shares" or not binding]
    if not is_document(draft):
        advice += demand_advice(questions, brief)

    return report.DifficultyReport(
        analysis_session=report.AnalysisSession(
            test_id=draft.test_id, analysis_timestamp=now(), analyzer_version=Agent.ANALYZER.signature
        ),
        target_parameters=report.TargetParameters(
            school_type=brief.classroom.school_type,
            grade_level=brief.classroom.grade,
            student_skill_level=brief.student_skill_level,
            desired_distribution=dict(rule.target),
        ),
        per_question_analysis=tuple(_question(question, found, brief) for question, found in assessed),
        overall_analysis=report.OverallAnalysis(
            actual_distribution={level: round(shares[level], 1) for level in LEVELS},
            target_distribution=dict(rule.target),
            distribution_variance={level: round(shares[level] - rule.target[level], 1) for level in LEVELS},
            tolerance=round(rule.tolerance, 1),
            meets_target=within,
            within_tolerance=within,
            average_difficulty=round(mean, 1),
            difficulty_rating=_rating(mean),
            expected_average_score=own.score,
            expected_average_grade=float(own.grade) if own.grade and own.grade.isdecimal() else own.grade,
            expected_by_skill_level=expected,
        ),
        balance_assessment=_balance([found for _, found in counted], within, advice),
        adjustment_suggestions=report.AdjustmentSuggestions(
            needed=binding and not within,
            if_adjustment_needed=tuple(
                report.Adjustment(
                    action=move.action,
                    impact=f"Moves {100 * float(move.question.points) / total:.0f} % of the points "
                    f"from {move.now} to {move.wanted}.",
                    priority="required" if binding else "optional",
                )
                for move in changes
            ),
        ),
        comparative_analysis=_comparison(mean, brief),
        issues=tuple(issues),
        metadata=report.AnalysisMetadata(
            analysis_duration=round(time.perf_counter() - started, 4),
            questions_analyzed=len(assessed),
            algorithms_used=("feature_score_relative_to_grade", "success_curve", "shares_of_points"),
        ),
    )


def _question(question: Question, found: Assessment, brief: Brief) -> report.QuestionAnalysis:
    model = difficulty_model()
    margin = min(abs(found.score - model.easy_up_to), abs(found.score - model.hard_from))
    worked = all(part.steps or part.rubric or part.options or part.entries for part in question.parts)
    rates = {pupil: round(success_rate(found.score, pupil), 2) for pupil in _PUPILS}
    notes = {
        "The steps are guessed from the points, as there is no worked solution.": not worked,
        "A bonus question, which does not count towards the shares.": question.bonus,
    }
    return report.QuestionAnalysis(
        question_id=question.id,
        question_number=question.number,
        assessed_difficulty=found.level,
        difficulty_score=found.score,
        confidence=round(0.5 + min(margin, 2) * (0.2 if worked else 0.1), 2),
        factors=report.Factors(
            cognitive_complexity=round(found.cognitive, 2),
            linguistic_complexity=round(found.linguistic, 2),
            content_complexity=round(found.content, 2),
            steps_required=round(found.steps, 1),
            bloom_level=question.bloom,
        ),
        calculation=report.Calculation(
            base_score=round(found.cognitive + found.linguistic + found.content, 2),
            school_multiplier=found.school_factor,
            complexity_adjustment=round(found.step_score, 2),
            final_score=found.score,
        ),
        expected_success_rate=rates[brief.student_skill_level],
        success_by_skill_level=rates,
        recommended_time=round(
            estimate(question, brief, found.level).minutes_for(brief.student_skill_level), 1
        ),
        notes=" ".join(note for note, applies in notes.items() if applies),
    )


def _expectation(
    weighted: Sequence[tuple[float, float]], pupil: PupilLevel, brief: Brief
) -> report.Expectation:
    percent = round(100 * sum(weight * success_rate(score, pupil) for weight, score in weighted))
    grade = mark_for(brief.grading, percent).mark if brief.grading else None
    return report.Expectation(score=percent / 100, grade=grade)


def _rating(mean: float) -> Literal["Easy", "Medium", "Hard", "Very Hard"]:
    if mean >= _VERY_HARD:
        return "Very Hard"
    level = level_of(mean)
    return "Easy" if level == "easy" else "Medium" if level == "medium" else "Hard"


def _balance(assessed: Sequence[Assessment], within: bool, advice: list[str]) -> report.BalanceAssessment:
    ranks = [LEVELS.index(found.level) for found in assessed]
    rising = sum(first < later for first, later in combinations(ranks, 2))
    falling = sum(first > later for first, later in combinations(ranks, 2))
    climbs = 3 * falling <= rising
    if not climbs:
        advice = [*advice, "Put the easier questions first, so that the test climbs."]
    scores = sorted(found.score for found in assessed)
    gaps = [f"between {low:g} and {high:g}" for low, high in pairwise(scores) if high - low > _WIDE_GAP]
    return report.BalanceAssessment(
        is_balanced=within,
        progression="appropriate" if climbs else "uneven",
        gap_analysis=f"No question scores {' or '.join(gaps)}." if gaps else "The scores leave no wide gap.",
        recommendations=tuple(advice),
    )


def _comparison(mean: float, brief: Brief) -> report.ComparativeAnalysis:
    model = difficulty_model()
    middles = (model.easy_up_to * 2 / 3, (model.easy_up_to + model.hard_from) / 2, model.hard_from + 1)

    def against(score: float, shares: report.Shares) -> str:
        usual = sum(shares[level] / 100 * middle for level, middle in zip(LEVELS, middles, strict=True))
        return "appropriate" if abs(score - usual) <= _NOTABLE else "demanding" if score > usual else "light"

    mixed, classroom = model.shares["mixed"], brief.classroom
    return report.ComparativeAnalysis(
        compared_to_grade_level=against(mean / model.school_factor[classroom.school_band], mixed),
        compared_to_school_type=f"{against(mean, mixed)} for {classroom.school_type}",
        compared_to_similar_tests=f"{against(mean, model.shares[brief.difficulty])} for a test of "
        f"{brief.difficulty} difficulty",
    )
