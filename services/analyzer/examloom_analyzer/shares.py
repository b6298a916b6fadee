"""Judges the shares of easy, medium and hard points, and finds the fewest questions to replace."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from examloom_contracts.base import Level
from examloom_contracts.findings import Finding
from examloom_contracts.items import Question
from examloom_school.balance import ShareRule, shares_of
from examloom_school.difficulty import LEVELS


@dataclass(frozen=True)
class Move:
    question: Question
    now: Level
    wanted: Level

    @property
    def is_harder(self) -> bool:
        return LEVELS.index(self.wanted) > LEVELS.index(self.now)

    @property
    def action(self) -> str:
        way = "a harder" if self.is_harder else "an easier"
        return f"Replace {self.question.id} with {way} question ({self.wanted})."


def level_shares(questions: Sequence[Question], levels: Sequence[Level]) -> dict[Level, float]:
    return shares_of(((level, each.points) for each, level in zip(questions, levels, strict=True)), LEVELS)


def moves(questions: Sequence[Question], levels: Sequence[Level], rule: ShareRule) -> list[Move]:
    """Each time, the one change that brings the shares nearest to their target."""
    shares = level_shares(questions, levels)
    total = float(sum(question.points for question in questions)) or 1
    open_moves = [
        Move(question, now, wanted)
        for question, now in zip(questions, levels, strict=True)
        for wanted in LEVELS
        if wanted != now
    ]

    def after(move: Move) -> dict[Level, float]:
        share = 100 * float(move.question.points) / total
        return shares | {move.now: shares[move.now] - share, move.wanted: shares[move.wanted] + share}

    def distance(spread: Mapping[Level, float]) -> float:
        return sum((spread[level] - rule.target[level]) ** 2 for level in LEVELS)

    chosen: list[Move] = []
    while open_moves and rule.misses(shares):
        best = min(open_moves, key=lambda move: distance(after(move)))
        if chosen and distance(after(best)) >= distance(shares):
            break
        chosen.append(best)
        shares = after(best)
        open_moves = [move for move in open_moves if move.question is not best.question]
    return chosen


def share_findings(
    shares: Mapping[Level, float], rule: ShareRule, changes: Sequence[Move], *, binding: bool
) -> list[Finding]:
    misses = rule.misses(shares)
    if not misses:
        return []
    gaps = ", ".join(
        f"{shares[level]:.0f} % are {level} (target {rule.target[level]:g} %)" for level in misses
    )
    overall = Finding(
        code="difficulty_shares",
        severity="major" if binding else "minor",
        issue=f"Of the points, {gaps}; the tolerance is {rule.tolerance:.0f} points.",
        suggestion=" ".join(move.action for move in changes),
    )
    named = [
        Finding(
            code="question_too_easy" if move.is_harder else "question_too_hard",
            question_id=move.question.id,
            severity="major",
            issue=f"{move.question.id} is {move.now}, and the test needs more {move.wanted} points.",
            suggestion=move.action,
            auto_fixable=True,
        )
        for move in changes
    ]
    return [overall, *named] if binding else [overall]
