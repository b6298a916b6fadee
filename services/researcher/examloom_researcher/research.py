"""From a request and a curriculum to the research document."""

import time
from collections.abc import Mapping

from examloom_contracts.base import now
from examloom_contracts.brief import Brief
from examloom_contracts.curriculum import Curriculum, CurriculumMetadata, LearningObjective
from examloom_contracts.draft import Topic
from examloom_contracts.research import (
    CurriculumData,
    OfficialSource,
    Research,
    ResearchMetadata,
    ResearchRequest,
    ResearchSession,
)
from examloom_curricula import titles
from examloom_researcher import guidance
from examloom_researcher.choice import choose
from examloom_researcher.quality import quality_of
from examloom_researcher.scope import in_words, scope_of
from examloom_researcher.unconfirmed import choose_or_take_as_typed


def research(
    brief: Brief,
    provided: Curriculum,
    session_id: str,
    official_texts: Mapping[str, str] | None = None,
    *,
    any_topic: bool = False,
) -> Research:
    """`official_texts` holds the imported wording of standards, by their reference.

    With `any_topic`, one that no curriculum has is taken as it was typed.
    """
    started, timestamp, classroom = time.perf_counter(), now(), brief.classroom
    choice = (choose_or_take_as_typed if any_topic else choose)(provided, brief)
    curriculum, source = choice.curriculum, choice.curriculum.curriculum_metadata
    by_id = {objective.id: objective for objective in curriculum.objectives()}
    wanted = dict.fromkeys(each for topic in choice.topics for each in topic.objectives)
    objectives = tuple(_reworded(by_id[each], official_texts or {}) for each in wanted)
    sections = [
        section
        for section in curriculum.topics
        if any(each.id in wanted for each in section.learning_objectives)
    ]
    scope = scope_of(
        (each for topic in choice.topics for each in topic.concepts), objectives, curriculum, brief
    )
    data = CurriculumData(
        official_sources=(_source(source),) if any(topic.confirmed for topic in choice.topics) else (),
        learning_objectives=objectives,
        competency_areas=tuple(dict.fromkeys(area for each in sections for area in each.competency_areas)),
        content_scope=in_words(scope, sections, brief),
        difficulty_recommendations=guidance.as_stated(
            guidance.difficulty(brief), "difficulty_recommendations", sections
        ),
        terminology=guidance.as_stated(guidance.terminology(scope, brief), "terminology", sections),
        regional_specifics=guidance.regional_specifics(brief),
        assessment_criteria=guidance.as_stated(guidance.assessment(brief), "assessment_criteria", sections),
        vocabulary_guidelines=guidance.as_stated(
            guidance.vocabulary(scope, brief), "vocabulary_guidelines", sections
        ),
    )
    return Research(
        research_session=ResearchSession(session_id=session_id, timestamp=timestamp),
        request=ResearchRequest(
            country=classroom.country,
            region=classroom.region,
            bundesland=classroom.region if classroom.country_code == "de" else None,
            school_type=classroom.school_type,
            klassenstufe=classroom.grade,
            subject=classroom.subject,
            topic=", ".join(brief.topics),
        ),
        topics=choice.topics,
        origin=source.origin,
        matching="code" if source.origin == "official" else "concept",
        concepts_taught=scope.taught,
        curriculum_data=data,
        research_quality=quality_of(choice, objectives, classroom, timestamp.date()),
        metadata=ResearchMetadata(
            research_duration=round(time.perf_counter() - started, 3),
            sources_accessed=len(data.official_sources),
            last_curriculum_update=source.last_updated,
            next_review_date=source.next_review,
        ),
    )


def _reworded(objective: LearningObjective, official_texts: Mapping[str, str]) -> LearningObjective:
    text = official_texts.get(objective.curriculum_ref) if objective.wording == "summary" else None
    return objective.model_copy(update={"text_en": text, "wording": "official"}) if text else objective


def _source(source: CurriculumMetadata) -> OfficialSource:
    return OfficialSource(
        name=source.source,
        url=source.source_url,
        document_version=source.document_version,
        access_date=source.last_updated if source.origin == "fetched" else None,
    )


def topic_of(found: Research, brief: Brief) -> Topic:
    """One name for all the topics of the test."""
    return Topic(
        name=titles.joined([topic.name for topic in found.topics], brief.locale),
        name_en=titles.joined([topic.name_en for topic in found.topics], "en"),
        category=found.topics[0].category,
    )
