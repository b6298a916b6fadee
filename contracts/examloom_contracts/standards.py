"""The catalogue of standards: its records, its queries, and the errands that add official text."""

from datetime import datetime
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AliasChoices, BeforeValidator, Field, StringConstraints

from examloom_contracts.agents import Agent
from examloom_contracts.base import Language, Model
from examloom_contracts.files import FileRef, Upload
from examloom_contracts.jobs import Job
from examloom_contracts.payload import Query

System = Literal["bncc", "ccss", "ngss"]
Wording = Literal["official", "summary"]


class CurriculumObjective(Model):
    code: str
    """EF06MA01, CCSS.MATH.CONTENT.6.RP.A.3a, CCSS.ELA-LITERACY.RL.6.1, MS-PS1-1."""
    short_code: str
    """As teachers write it: without the CCSS prefix."""
    system: System
    subject: str
    """The same across systems: math, ela (the national language), science, history…"""
    subject_name: str
    grade: str
    """K, 6 or a band such as 6-8."""
    grades: tuple[int, ...]
    """Every grade of the band. Kindergarten is 0, earlier years are negative, Ensino Médio is 10 to 12."""
    domain: str
    cluster: str = ""
    """The narrower heading: a CCSS cluster, an NGSS core idea's topic or a BNCC object of knowledge."""
    core_idea: str | None = None
    """NGSS only, such as `PS1.A: Structure and Properties of Matter`."""
    parent: str | None = None
    """The code of the standard that a lettered part belongs to."""
    advanced: bool = False
    """CCSS marks these (+): they lie beyond what every pupil must learn."""
    description: str
    wording: Wording
    language: Language
    keywords: tuple[str, ...]
    concepts: tuple[str, ...] = ()
    """Glossary ids."""


class StandardsSource(Model):
    """Where a text comes from, with the notice that must go wherever the text goes."""

    title: str
    origin: str
    notice: str
    sha256: str | None = None
    retrieved_at: datetime | None = None


class OfficialFile(Model):
    source: StandardsSource
    system: System
    secondhand: bool = False
    """A third party's transcription. It only fills the gaps of the owners' own files."""
    texts: dict[str, str]
    """By code."""


class OfficialTexts(Model):
    """The owners' wording, from every file that has been imported."""

    schema_version: Literal[1] = 1
    files: tuple[OfficialFile, ...] = ()
    """A later file outranks an earlier one."""

    @cached_property
    def texts(self) -> dict[str, str]:
        return {code: text for file in self.files for code, text in file.texts.items()}


class OfficialEdition(Model):
    """Points to the current `OfficialTexts`. It is small, so that a reader can check it on every query."""

    key: ClassVar[str] = "official"
    schema_version: Literal[1] = 1
    texts: FileRef


class StandardsQuery(Query):
    agent: ClassVar[Agent] = Agent.RESEARCHER


def _typed(value: Any) -> Any:
    """A grade may arrive as a number, and a filter that was left blank is no filter."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value)
    return None if isinstance(value, str) and not value.strip() else value


Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)]
Filter = Annotated[Name | None, BeforeValidator(_typed)]


class CurriculumLookup(StandardsQuery):
    """Search BNCC, CCSS and NGSS."""

    message_type: ClassVar[str] = "curriculum_lookup"

    query: Annotated[str, StringConstraints(strip_whitespace=True, max_length=20_000)] = Field(
        validation_alias=AliasChoices("query", "topic"),
        description="A topic, the text of a task, or a code; in English, Portuguese or German.",
    )
    grade_level: Filter = Field(
        None,
        validation_alias=AliasChoices("grade_level", "grade"),
        description="Only this grade and its equivalents: '6', '6th grade', '6º ano', 'Klasse 6', 'Year 7'.",
    )
    subject: Filter = Field(None, description="Only this subject: 'math', 'Matemática', 'ELA', 'Science'.")
    curriculum_system: Filter = Field(
        None,
        validation_alias=AliasChoices("curriculum_system", "standard", "standard_system", "system"),
        description="'bncc', 'ccss', 'ngss', or 'us' for the last two. Leave it out to search all.",
    )
    max_results: int = Field(10, ge=1, le=50, description="How many objectives to return at most.")


class FiltersApplied(Model):
    grade_level: str | None = None
    curriculum_system: str | None = None
    subject: str | None = None


class LookupResult(Model):
    objectives: tuple[CurriculumObjective, ...] = ()
    """Best first."""
    total_matches: int = 0
    returned: int = 0
    filters_applied: FiltersApplied = FiltersApplied()
    message: str | None = None
    """Why the list is empty, and what to try."""
    notices: tuple[str, ...] = ()
    """The credits for the objectives returned."""


class ShowStandard(StandardsQuery):
    message_type: ClassVar[str] = "standards_show"
    code: Name


class StandardShown(CurriculumObjective):
    parts: tuple[CurriculumObjective, ...] = ()
    notice: str


class ListStandards(StandardsQuery):
    message_type: ClassVar[str] = "standards_list"
    system: Filter = None
    subject: Filter = None
    grade: Filter = None


class StandardsListed(Model):
    codes: tuple[str, ...] = ()
    message: str | None = None


class ExportStandards(StandardsQuery):
    """One page of a system. A whole system can be larger than a message may be."""

    message_type: ClassVar[str] = "standards_export"
    system: System
    offset: int = Field(0, ge=0)


class StandardsPage(Model):
    edition: str
    """Changes with every import, so that a reader can tell when its pages no longer belong together."""
    sources: tuple[StandardsSource, ...]
    objectives: tuple[CurriculumObjective, ...]
    next_offset: int | None = None


class SyncStandards(Job):
    """Download the official CCSS and NGSS files. `ErrandDone.result` is a `StandardsImported`."""

    message_type: ClassVar[str] = "request_standards_sync"
    agent: ClassVar[Agent] = Agent.FETCHER


class ImportStandards(Job):
    """Read official CCSS and NGSS files. `ErrandDone.result` is a `StandardsImported`."""

    message_type: ClassVar[str] = "request_standards_import"
    agent: ClassVar[Agent] = Agent.FETCHER
    files: tuple[Upload, ...] = Field(min_length=1, max_length=20)


class FileImported(Model):
    name: str
    source: StandardsSource
    standards: int


class Coverage(Model):
    title: str
    official: int
    total: int


class StandardsImported(Model):
    files: tuple[FileImported, ...]
    coverage: tuple[Coverage, ...]
    """How much of each part of the catalogue now has official text."""
