"""Describes how a draft came about."""

from collections import Counter

from examloom_contracts.agents import Agent
from examloom_contracts.base import now
from examloom_contracts.draft import Draft
from examloom_contracts.draft_metadata import (
    DraftInfo,
    DraftMetadata,
    GamificationElements,
    GenerationDetails,
    QualityChecks,
    QuestionGeneration,
)
from examloom_contracts.items import Question
from examloom_designer.authoring.draw import LEVELS
from examloom_designer.design import Commission, Design
from examloom_school.balance import shares_of


def describe(design: Design, commission: Commission) -> DraftMetadata:
    draft = design.draft
    questions, hints = draft.questions, draft.brief.variant in ("practice", "homework")
    shares = shares_of(((each.difficulty, each.points) for each in questions), LEVELS)
    return DraftMetadata(
        draft_info=DraftInfo(
            test_id=draft.test_id,
            draft_version=draft.draft_version,
            created_at=now(),
            agent_version=Agent.DESIGNER.signature,
        ),
        generation_details=GenerationDetails(
            curriculum_research_id=commission.research.research_session.session_id,
            generation_strategy=(
                "revision"
                if commission.previous
                else "same_blueprint"
                if commission.like
                else "balanced_distribution"
            ),
            randomization_seed=draft.brief.seed,
            question_generation=tuple(
                QuestionGeneration(
                    question_number=question.number,
                    type=question.type,
                    difficulty=question.difficulty,
                    learning_objective=", ".join(question.objectives),
                    generation_method=f"{question.origin} {question.skill}: {question.form}",
                    alternatives_generated=alternatives,
                    selected_reason=_reason(question, draft, commission),
                )
                for question, alternatives in zip(questions, design.alternatives, strict=True)
            ),
        ),
        quality_checks=QualityChecks(
            total_points=draft.total_points,
            question_count=len(questions),
            difficulty_distribution={level: round(share, 1) for level, share in shares.items()},
            learning_objectives_coverage={
                objective.id: tuple(each.id for each in questions if objective.id in each.objectives)
                for objective in draft.objectives
            },
            question_types_used=tuple(dict.fromkeys(each.type for each in questions)),
        ),
        gamification_elements=GamificationElements(
            emojis_used=False, difficulty_stars=hints, encouraging_messages=hints, learning_tips=hints
        ),
    )


def _reason(question: Question, draft: Draft, commission: Commission) -> str:
    if any((each.stem, each.parts) == (question.stem, question.parts) for each in commission.kept()):
        return "Kept from the previous draft"
    if edit := commission.job.edit:
        return f"The teacher asked for: {edit.action}"
    if commission.like:
        return f"Parallel to question {question.number} of {commission.like.test_id}"
    cited = Counter(objective for each in draft.questions for objective in each.objectives)
    if only := [objective for objective in question.objectives if cited[objective] == 1]:
        return f"The only question on {', '.join(only)}"
    if sum(each.type == question.type for each in draft.questions) == 1:
        return f"Adds the type {question.type}"
    return f"Fits the time and the share of {question.difficulty} points"
