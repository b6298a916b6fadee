"""The index of finished tests."""

from datetime import date, datetime

from examloom_contracts.base import Model, Points


class EducationalContext(Model):
    country: str
    region: str
    school_type: str
    grade_level: int
    klassenstufe: int | None = None
    subject: str
    subject_en: str
    topic: str
    topic_en: str
    language: str


class TestProperties(Model):
    difficulty: str
    question_count: int
    total_points: Points
    estimated_time_minutes: int
    variant: str
    versions: int = 1


class CurriculumLinks(Model):
    learning_objectives: tuple[str, ...] = ()
    curriculum_alignment: tuple[str, ...] = ()


class Ratings(Model):
    average: float = 0
    count: int = 0


class EntryMetadata(Model):
    created_date: date
    created_by: str
    version: str = "1.0"
    tags: tuple[str, ...] = ()
    downloads: int = 0
    ratings: Ratings = Ratings()


class IndexEntry(Model):
    test_id: str
    session_id: str = ""
    status: str = "completed"
    revision_of: str | None = None
    title: str
    title_en: str
    paths: dict[str, str]
    """By role, relative to the workspace."""
    educational_context: EducationalContext
    test_properties: TestProperties
    curriculum: CurriculumLinks
    metadata: EntryMetadata


class IndexMetadata(Model):
    version: str = "1.0"
    last_updated: datetime
    total_tests: int
    index_schema_version: str = "1.0"


class TestIndex(Model):
    metadata: IndexMetadata
    tests: tuple[IndexEntry, ...]
