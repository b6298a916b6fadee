"""The research document: what a curriculum says about the topics of one request."""

from datetime import date, datetime
from operator import not_
from typing import Literal

from pydantic import Field

from examloom_contracts.base import Language, Model
from examloom_contracts.curriculum import CompetencyArea, ContentScope, LearningObjective, Origin
from examloom_contracts.draft import Objective

Matching = Literal["code", "concept"]
"""How a skill is known to assess an objective: it names its id, or shares a concept and the grade."""


class ResearchSession(Model):
    session_id: str
    timestamp: datetime
    agent_version: str = "1.0"


class ResearchRequest(Model):
    country: str
    region: str
    bundesland: str | None = None
    school_type: str
    klassenstufe: int
    subject: str
    topic: str


class ResolvedTopic(Model):
    """One of the request's topics. A test on several gives each its share."""

    typed: str
    name: str
    """In the test's language."""
    name_en: str = ""
    category: str = ""
    concepts: tuple[str, ...] = ()
    """The glossary ids asked for, with all their descendants. A skill for this topic has one of them."""
    objectives: tuple[str, ...] = ()
    """Ids of `learning_objectives`."""
    certainty: float = 1
    """1 for a code or a known name; less for each typo and each word that named nothing."""
    confirmed: bool = True
    """False where no curriculum has the topic. Its one objective is then the topic itself."""
    warnings: tuple[str, ...] = ()


class Material(Model):
    """The text of a file that the teacher gave."""

    name: str
    text: str


class OfficialSource(Model):
    name: str
    url: str = ""
    document_version: str = ""
    access_date: date | None = None
    """None for a built-in curriculum, which is not read from its address."""


class DifficultyRecommendations(Model):
    distribution: dict[str, int] = {}
    """Percent of the points that are easy, medium and hard."""
    explanation: str = ""
    easy_characteristics: tuple[str, ...] = ()
    medium_characteristics: tuple[str, ...] = ()
    hard_characteristics: tuple[str, ...] = ()


class Term(Model):
    german: str = ""
    english: str = ""
    portuguese: str = ""
    symbol: str = ""
    usage: str = ""


class Terminology(Model):
    mathematical_terms: tuple[Term, ...] = ()
    """The topic's technical terms, in any subject."""


class NotationConventions(Model):
    decimal_separator: str = ""
    thousands_separator: str = ""
    multiplication: str = ""
    division: str = ""


class GradingScale(Model):
    type: str
    best: int | str
    passing: int | str
    failing: tuple[int | str, ...] = ()
    description: dict[str, str] = {}


class CulturalContext(Model):
    currency: str = ""
    measurement_system: str = ""
    date_format: str = ""
    appropriate_names: tuple[str, ...] = ()
    appropriate_scenarios: tuple[str, ...] = ()


class RegionalSpecifics(Model):
    language: Language = "en"
    formality_level: str = ""
    notation_conventions: NotationConventions = Field(default_factory=NotationConventions)
    grading_scale: GradingScale | None = None
    cultural_context: CulturalContext = Field(default_factory=CulturalContext)


class RecommendedType(Model):
    type: str
    percentage: float
    reason: str = ""


class AssessmentCriteria(Model):
    question_types_recommended: tuple[RecommendedType, ...] = ()
    cognitive_levels: dict[str, int] = {}
    """Percent for reproduction, connection and reflection."""


class VocabularyGuidelines(Model):
    reading_level: str = ""
    max_sentence_length: int | None = None
    avoid_terms: tuple[str, ...] = ()
    """Terms that later grades bring in, in the test's language."""
    required_terms: tuple[str, ...] = ()


class CurriculumData(Model):
    official_sources: tuple[OfficialSource, ...] = ()
    learning_objectives: tuple[LearningObjective, ...]
    """Each with its `concepts`."""
    competency_areas: tuple[CompetencyArea, ...] = ()
    content_scope: ContentScope = Field(default_factory=ContentScope)
    difficulty_recommendations: DifficultyRecommendations = Field(default_factory=DifficultyRecommendations)
    terminology: Terminology = Field(default_factory=Terminology)
    regional_specifics: RegionalSpecifics = Field(default_factory=RegionalSpecifics)
    assessment_criteria: AssessmentCriteria = Field(default_factory=AssessmentCriteria)
    vocabulary_guidelines: VocabularyGuidelines = Field(default_factory=VocabularyGuidelines)


class ValidationChecks(Model):
    official_source: bool = False
    grade_appropriate: bool = False
    school_type_match: bool = False
    regional_specific: bool = False


class ResearchQuality(Model):
    confidence_score: float
    sources_verified: bool = False
    """Every objective has its source's own wording."""
    curriculum_current: bool | None = None
    """None where the curriculum names no date for its next review."""
    warnings: tuple[str, ...] = ()
    validation_checks: ValidationChecks = Field(default_factory=ValidationChecks)


class ResearchMetadata(Model):
    research_duration: float = 0
    """Seconds."""
    sources_accessed: int = 0
    last_curriculum_update: date | None = None
    next_review_date: date | None = None


class Research(Model):
    format_version: int = 1
    research_session: ResearchSession
    request: ResearchRequest
    topics: tuple[ResolvedTopic, ...]
    origin: Origin
    matching: Matching
    concepts_taught: tuple[str, ...] = ()
    """What this grade and the earlier ones cover: whether negative numbers or fractions may appear, say."""
    curriculum_data: CurriculumData
    research_quality: ResearchQuality
    metadata: ResearchMetadata = Field(default_factory=ResearchMetadata)
    material: tuple[Material, ...] = Field((), exclude_if=not_)

    @property
    def concepts(self) -> frozenset[str]:
        """All that were asked for, with their descendants."""
        return frozenset(concept for topic in self.topics for concept in topic.concepts)

    def objectives(self) -> tuple[Objective, ...]:
        """As a draft cites them."""
        language = self.curriculum_data.regional_specifics.language
        unconfirmed = {each for topic in self.topics if not topic.confirmed for each in topic.objectives}
        return tuple(
            Objective(
                id=objective.id,
                text=objective.text(language),
                curriculum_ref=""
                if objective.id in unconfirmed
                else objective.curriculum_ref or objective.id,
                wording="summary" if language in objective.machine_translated else objective.wording,
            )
            for objective in self.curriculum_data.learning_objectives
        )
