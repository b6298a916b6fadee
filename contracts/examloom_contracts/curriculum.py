"""One subject's curriculum for one grade: the YAML that the fetcher writes and a teacher may edit."""

from collections.abc import Iterator
from datetime import date
from operator import not_
from typing import Any, Literal

from pydantic import Field

from examloom_contracts.base import Bloom, Language, Model

Origin = Literal["official", "general", "fetched", "user"]
"""`official` is built in and follows the region's own curriculum; `general` is built in and follows none."""
Wording = Literal["official", "summary"]
Section = dict[str, Any]
"""A part whose inside is free, so that whatever a teacher adds to it is kept."""


class Provenance(Model):
    """Where an objective was read."""

    source: str
    """A URL, a file's name, or the name of a built-in outline."""
    location: str = ""
    """A page, a heading or an item's identifier."""
    method: str = ""


class LearningObjective(Model):
    id: str
    """Unique in the curriculum: the official code where there is one."""
    text_de: str = ""
    text_en: str = ""
    text_pt: str = ""
    bloom_level: Bloom | None = None
    curriculum_ref: str = ""
    """What a teacher looks up: `M7 3`, `CCSS.MATH.CONTENT.8.EE.C.7`, `EF07MA18`."""
    description: str = ""
    wording: Wording = "summary"
    concepts: tuple[str, ...] = ()
    """Glossary ids, the main one first. Where there are none, the researcher reads them from the text."""
    provenance: Provenance | None = None
    machine_translated: tuple[Language, ...] = Field((), exclude_if=not_)
    """The languages whose text a language model wrote."""

    def text(self, language: Language) -> str:
        """In that language if it was written in it, else in the one that it has."""
        texts = {"de": self.text_de, "en": self.text_en, "pt": self.text_pt}
        return texts[language] or self.text_en or self.text_de or self.text_pt


class CompetencyArea(Model):
    name_de: str = ""
    name_en: str = ""
    name_pt: str = ""
    weight: str = ""
    curriculum_ref: str = ""
    percentage: float | None = None


class ContentScope(Model):
    include: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    prerequisites: tuple[str, ...] = ()
    follow_up_topics: tuple[str, ...] = ()


class CurriculumTopic(Model):
    """A section of the curriculum: a Lernbereich, a domain, a thematic unit."""

    id: str
    name_de: str = ""
    name_en: str = ""
    name_pt: str = ""
    machine_translated: tuple[Language, ...] = Field((), exclude_if=not_)
    """The languages whose name a language model wrote."""
    category: str = ""
    curriculum_ref: str = ""
    learning_objectives: tuple[LearningObjective, ...] = ()
    competency_areas: tuple[CompetencyArea, ...] = ()
    content_scope: ContentScope = Field(default_factory=ContentScope)
    difficulty_recommendations: Section = {}
    terminology: Section = {}
    regional_specifics: Section = {}
    assessment_criteria: Section = {}
    vocabulary_guidelines: Section = {}
    typical_errors: tuple[Section, ...] = ()
    time_estimates: Section = {}

    def name(self, language: Language) -> str:
        """In that language if it was named in it, else in the one that it has."""
        names = {"de": self.name_de, "en": self.name_en, "pt": self.name_pt}
        return names[language] or self.name_en or self.name_de or self.name_pt or self.id


class CurriculumMetadata(Model):
    country: str
    region: str
    school_type: str
    subject: str
    subject_en: str = ""
    grade: int
    klassenstufe: int | None = None
    grade_range: str = ""
    """Set where the source states its objectives for a band of grades, such as `5-6`."""
    age_range: str = ""
    source: str
    """The curriculum's name, as a test cites it."""
    source_url: str = ""
    document_version: str = ""
    last_updated: date | None = None
    next_review: date | None = None
    language: Language
    origin: Origin = "user"
    credit: str = ""
    """The notice that the source's owner asks for."""
    warnings: tuple[str, ...] = ()
    """For the teacher; every test made from this curriculum carries them."""


class Standard(Model):
    standard_id: str
    name: str = ""
    description: str = ""


class Curriculum(Model):
    format_version: int = 1
    curriculum_metadata: CurriculumMetadata
    topics: tuple[CurriculumTopic, ...]
    standards: tuple[Standard, ...] = ()
    sample_questions: tuple[Section, ...] = ()
    quality_thresholds: dict[str, int] = {
        "factual_accuracy": 100,
        "age_appropriateness": 95,
        "clarity": 90,
        "bias_free": 100,
        "curriculum_alignment": 100,
    }

    def objectives(self) -> Iterator[LearningObjective]:
        for topic in self.topics:
            yield from topic.learning_objectives
