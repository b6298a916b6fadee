"""A draft's front matter. Every count and total is computed from its questions."""

from decimal import Decimal
from typing import get_args

from examloom_contracts.agents import Agent
from examloom_contracts.base import Level
from examloom_contracts.draft import Draft
from examloom_contracts.front_matter import FrontMatter
from examloom_document.wording import Wording, wording
from examloom_document.writing.review import Review
from examloom_school.locales import customs, paper_size, sheet_title
from examloom_school.spelling import words


def wording_of(draft: Draft) -> Wording:
    local = customs(draft.brief.locale)
    return wording(draft.brief.locale, local.address(draft.brief.classroom.level) != local.informal_address)


def title_of(draft: Draft) -> str:
    return draft.brief.title or f"{sheet_title(draft.brief)}: {draft.topic.name}"


def front_matter(draft: Draft, review: Review | None = None) -> FrontMatter:
    """As on the pupil's copy, without the seed."""
    brief, classroom = draft.brief, draft.brief.classroom
    title = title_of(draft)
    kind_en = customs("en-US").titles[brief.variant]
    bonus = sum(question.bonus for question in draft.questions)
    tags = (classroom.subject, draft.topic.category, draft.topic.name, classroom.school_type)
    needs_review = bool(review and review.open_findings)
    return FrontMatter(
        title=title,
        title_en=title if brief.language == "en" else f"{kind_en}: {draft.topic.name_en}",
        subject=classroom.subject,
        subject_en=classroom.subject_en,
        country=classroom.country,
        region=classroom.region,
        bundesland=classroom.region if classroom.country_code == "de" else None,
        school_type=classroom.school_type,
        klassenstufe=classroom.grade,
        grade_level=classroom.grade,
        age_range=classroom.age_range,
        topic=draft.topic.name,
        difficulty=brief.difficulty.capitalize(),
        question_count=len(draft.questions) - bonus,
        bonus_questions=bonus or None,
        total_points=draft.total_points,
        estimated_time=brief.duration,
        language=brief.language,
        learning_objectives=tuple(objective.text for objective in draft.objectives),
        curriculum_alignment=draft.curriculum_alignment,
        standards=tuple(filter(None, dict.fromkeys(each.curriculum_ref for each in draft.objectives))),
        difficulty_distribution=_distribution(draft),
        question_types=tuple(dict.fromkeys(question.type for question in draft.questions)),
        tags=(*dict.fromkeys("-".join(words(tag)) for tag in tags), f"grade{classroom.grade}"),
        created_by=Agent.DESIGNER.signature,
        curriculum_researched_by=Agent.RESEARCHER.signature,
        validated_by=Agent.VALIDATOR.signature if review and not needs_review else None,
        date_created=draft.created,
        version="1.0",
        test_id=draft.test_id,
        variant=brief.variant,
        version_label=draft.version_label or None,
        related_tests=draft.related_tests,
        needs_review=needs_review or None,
        locale=brief.locale,
        theme=brief.theme,
        paper=paper_size(brief),
    )


def key_front_matter(draft: Draft, review: Review | None, title: str) -> FrontMatter:
    sheet = front_matter(draft, review)
    return sheet.model_copy(
        update={
            "title": f"{sheet.title} – {title}",
            "title_en": f"{sheet.title_en} – {wording('en-US')('key')}",
            "is_answer_key": True,
            "parent_test_id": draft.test_id,
            "seed": draft.brief.seed,
        }
    )


def _distribution(draft: Draft) -> dict[Level, int]:
    """Whole percentages that add up to 100, by the largest remainders."""
    levels: tuple[Level, ...] = get_args(Level)
    if not draft.total_points:
        return dict.fromkeys(levels, 0)
    exact = dict.fromkeys(levels, Decimal(0))
    for question in draft.questions:
        exact[question.difficulty] += 0 if question.bonus else 100 * question.points / draft.total_points
    shares = {level: int(share) for level, share in exact.items()}
    for level in sorted(levels, key=lambda level: shares[level] - exact[level])[: 100 - sum(shares.values())]:
        shares[level] += 1
    return shares
