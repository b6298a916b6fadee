"""Fetching, importing and comparing curricula."""

from datetime import datetime, timedelta
from typing import Any, ClassVar, Literal

from pydantic import Field

from examloom_contracts.agents import Agent
from examloom_contracts.base import Model, now
from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Origin
from examloom_contracts.files import FileRef, Upload
from examloom_contracts.jobs import Job
from examloom_contracts.payload import Query
from examloom_contracts.request import ClassFields, Text, Texts

CACHE_DAYS = 90
ExtractionMethod = Literal["auto", "api", "scrape", "pdf", "ai"]
State = Literal["current", "outdated", "missing"]


class Attempt(Model):
    """A source that gave nothing."""

    url: str
    attempts: int
    code: str
    last_error: str


class Validators(Model):
    """What a conditional request sends."""

    etag: str | None = Field(None, max_length=300)
    last_modified: str | None = Field(None, max_length=100)


class Delivery(Model):
    """What the sender got from the source itself: a file, or an address that only it may reach."""

    documents: tuple[Upload, ...] = Field((), max_length=100)
    validators: Validators = Validators()
    unchanged: bool = False
    failure: Attempt | None = None


class FetchCurriculum(ClassFields, Job):
    message_type: ClassVar[str] = "fetch_curriculum"
    agent: ClassVar[Agent] = Agent.FETCHER

    grades: Texts = ()
    """More grades than `grade`; each may be a range such as `5-7`."""
    source: str | None = Field(None, max_length=2000)
    """An address in place of the registry's. With a `delivery`, it only says where that came from."""
    delivery: Delivery | None = None
    force_refresh: bool = False
    prefer_language: Text | None = None
    cache_duration: int | None = Field(None, ge=0, le=3650)
    """Days. The default is that of the stored copy, else 90."""
    extraction_method: ExtractionMethod = "auto"
    translation: bool | None = None
    validate_immediately: bool = True
    create_backup: bool = True
    ai_enhancement: bool | None = None
    include_examples: bool | None = None
    """Like `translation` and `ai_enhancement`, this needs a language model; True warns if there is none."""

    @property
    def additions(self) -> list[str]:
        """The options that ask a language model for more than the source has."""
        return [name for name in ("translation", "ai_enhancement", "include_examples") if getattr(self, name)]

    @property
    def reads_anew(self) -> bool:
        """A stored copy will not do, however current it is."""
        return self.force_refresh or self.extraction_method == "ai" or bool(self.additions)


class ImportCurriculum(Job):
    message_type: ClassVar[str] = "import_curriculum"
    agent: ClassVar[Agent] = Agent.FETCHER

    file: Upload
    edited: bool = False
    """The file is the workspace's own copy, so it is not written back."""


class RemoveCurriculum(ClassFields, Job):
    """Forgets the owner's own curriculum for a class; a shared or built-in one serves again."""

    message_type: ClassVar[str] = "remove_curriculum"
    agent: ClassVar[Agent] = Agent.FETCHER


class Validation(Model):
    valid: bool
    errors: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    completeness: int


class FetchMetadata(Model):
    source: str
    extraction_method: str
    topics_extracted: int
    learning_objectives_count: int
    completeness_score: int
    extraction_time: float
    cache: Literal["fetched", "current", "revalidated", "stale"] = "fetched"


class Change(Model):
    kind: Literal["added", "removed", "changed"]
    objective: str
    topic: str
    before: str = ""
    after: str = ""


class Fallback(Model):
    type: Literal["cached_data", "built_in", "own_source", "manual_creation"]
    available: bool
    reason: str | None = None
    template: str | None = None
    instructions: str | None = None


class FetchResult(Model):
    status: Literal["success", "partial", "failed"]
    grade: int
    curriculum_file: str | None = None
    """Like the other paths, relative to the workspace; the command makes them absolute."""
    metadata: FetchMetadata | None = None
    validation: Validation | None = None
    validation_report: str | None = None
    backup_path: str | None = None
    changes: tuple[Change, ...] | None = None
    warnings: tuple[str, ...] = ()
    recommendations: tuple[str, ...] = ()
    error_type: Literal["NetworkError", "ParsingError", "ValidationError", "SourceError"] | None = None
    error_code: str | None = None
    error_message: str | None = None
    portal: str | None = None
    attempted_sources: tuple[Attempt, ...] | None = None
    fallback_options: tuple[Fallback, ...] | None = None
    next_step: Literal["curriculum-researcher", "manual_review", "manual_intervention"]
    ready_for_use: bool


def summed_up(results: list[dict[str, Any]]) -> dict[str, Any]:
    """One `FetchResult` as it is; several under `results`, with a status for them all."""
    if len(results) == 1:
        return results[0]
    statuses = {result["status"] for result in results}
    return {
        "status": statuses.pop() if len(statuses) == 1 else "partial",
        "ready_for_use": all(result["ready_for_use"] for result in results),
        "results": results,
    }


class CacheMetadata(Model):
    format_version: int = 1
    cache_id: str
    created: datetime
    last_validated: datetime
    """When the source last gave or confirmed this text."""
    expires: datetime | None
    """None for a teacher's own curriculum, which has no source to be refreshed from."""
    cache_duration_days: int
    source_url: str
    extraction_method: str
    completeness: int
    validators: Validators = Validators()
    access_count: int = 0
    last_accessed: datetime | None = None

    def is_outdated(self, days: int | None = None) -> bool:
        """By the duration that it was stored with, unless another is given."""
        if self.expires is None:
            return False
        return now() >= (self.expires if days is None else self.last_validated + timedelta(days))


class StoredCurriculum(Model):
    classroom: Classroom
    state: State
    own: bool
    """Only this owner has it."""
    origin: Origin
    source: str
    objectives: int
    curriculum_file: str
    cache: CacheMetadata


class CurriculaQuery(Query):
    message_type: ClassVar[str] = "curricula"
    agent: ClassVar[Agent] = Agent.FETCHER


class CurriculumList(Model):
    curricula: tuple[StoredCurriculum, ...]


class CurriculumQuery(ClassFields, Query):
    """The curriculum that a test for this class would follow. It causes no fetch."""

    message_type: ClassVar[str] = "curriculum"
    agent: ClassVar[Agent] = Agent.FETCHER


class CurriculumView(Model):
    state: State
    curriculum: FileRef
    """A `Curriculum` as JSON."""


class DiffQuery(ClassFields, Query):
    """What the last refresh, import or edit changed."""

    message_type: ClassVar[str] = "curriculum_diff"
    agent: ClassVar[Agent] = Agent.FETCHER


class Diff(Model):
    has_earlier_version: bool
    changes: tuple[Change, ...]


class HistoryQuery(ClassFields, Query):
    message_type: ClassVar[str] = "curriculum_history"
    agent: ClassVar[Agent] = Agent.FETCHER


class HistoryEntry(Model):
    saved: datetime
    own: bool
    source: str
    changes: tuple[Change, ...]
    """From the edition before; for the first one, from the built-in outline. At most 50."""
    change_count: int


class History(Model):
    """The last editions of a stored curriculum, newest first."""

    editions: tuple[HistoryEntry, ...]


class CompareQuery(ClassFields, Query):
    message_type: ClassVar[str] = "curriculum_compare"
    agent: ClassVar[Agent] = Agent.FETCHER

    other: ClassFields
    """What it leaves out is as for the first class: the same subject, for pupils of the same age."""


class ComparedConcept(Model):
    concept: str
    name: str
    first: tuple[str, ...]
    """The references of the objectives that teach it."""
    second: tuple[str, ...]


class Comparison(Model):
    first: dict[str, Any]
    second: dict[str, Any]
    """The two curricula's metadata."""
    overlaps: tuple[ComparedConcept, ...]
    only_first: tuple[ComparedConcept, ...]
    only_second: tuple[ComparedConcept, ...]
    warnings: tuple[str, ...] = ()
