"""The gateway's commands to the other agents, each followed by its result."""

from typing import Any, ClassVar, Literal

from pydantic import Field

from examloom_contracts.agents import Agent
from examloom_contracts.base import Model, Points
from examloom_contracts.brief import Brief, Theme
from examloom_contracts.draft import Topic
from examloom_contracts.errors import Problem
from examloom_contracts.files import FileRef, Upload
from examloom_contracts.findings import Finding
from examloom_contracts.items import Verification
from examloom_contracts.payload import Payload
from examloom_contracts.request import ClassFields, Text, Texts


class Job(Payload):
    agent: ClassVar[Agent]


class Tokens(Model):
    """What a language model read and wrote."""

    input: int = 0
    output: int = 0

    @property
    def total(self) -> int:
        return self.input + self.output

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(input=self.input + other.input, output=self.output + other.output)


class Result(Payload):
    summary: str = ""
    """One line for the progress display and the workflow report. It holds no question and no answer."""
    warnings: tuple[str, ...] = ()
    """For the teacher; they are passed on to the outcome."""
    tokens: Tokens | None = None
    """Where the job paid for a language model."""


class JobFailed(Result):
    message_type: ClassVar[str] = "job_failed"
    error: Problem


class ProvideCurriculum(Job):
    message_type: ClassVar[str] = "request_curriculum"
    agent: ClassVar[Agent] = Agent.FETCHER
    brief: Brief


class CurriculumProvided(Result):
    message_type: ClassVar[str] = "curriculum_provided"
    curriculum: FileRef
    """A `Curriculum` as JSON."""
    workspace_files: dict[str, FileRef] = {}
    """What a fetch adds to the workspace, by relative path."""


class ResearchTopic(Job):
    message_type: ClassVar[str] = "request_research"
    agent: ClassVar[Agent] = Agent.RESEARCHER
    brief: Brief
    curriculum: FileRef


class TopicResearched(Result):
    message_type: ClassVar[str] = "topic_researched"
    research: FileRef
    topic: Topic


class Edit(Model):
    """A teacher's wish for one question of a finished test."""

    question: int = Field(ge=1, le=1000)
    action: Literal["another", "easier", "harder", "remove"] = "another"


class DesignDraft(Job):
    message_type: ClassVar[str] = "request_draft"
    agent: ClassVar[Agent] = Agent.DESIGNER
    brief: Brief
    research: FileRef
    topic: Topic
    test_id: str
    version_label: str = ""
    draft_version: int = 1
    previous: FileRef | None = None
    """The rejected draft. Only the questions that the findings name are replaced."""
    findings: tuple[Finding, ...] = ()
    edit: Edit | None = None
    """Changes that question of `previous` and keeps every other as it is, in its place."""
    like: FileRef | None = None
    """A draft whose blueprint is followed with other numbers: version A, or the test of `--like`."""
    avoid: tuple[FileRef, ...] = ()
    """Drafts whose tasks must not come again."""
    related_tests: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    """Those of the earlier steps, for the draft to carry into the key."""


class DraftDesigned(Result):
    message_type: ClassVar[str] = "draft_designed"
    draft: FileRef
    metadata: FileRef
    question_count: int
    total_points: Points


class GateJob(Job):
    draft: FileRef
    research: FileRef | None = None


class ValidateDraft(GateJob):
    message_type: ClassVar[str] = "request_validation"
    agent: ClassVar[Agent] = Agent.VALIDATOR


class AnalyzeDifficulty(GateJob):
    message_type: ClassVar[str] = "request_difficulty_analysis"
    agent: ClassVar[Agent] = Agent.ANALYZER


class EstimateTime(GateJob):
    message_type: ClassVar[str] = "request_time_estimate"
    agent: ClassVar[Agent] = Agent.ESTIMATOR


class Verdict(Result):
    message_type: ClassVar[str] = "verdict"
    draft_sha256: str
    passed: bool
    findings: tuple[Finding, ...] = ()
    report: FileRef
    verification: dict[str, Verification] = {}
    """From the validator: each question's label, by its id."""
    scores: dict[str, float | None] = {}
    """The report's headline figures; None for a check that did not run."""


class FormatTest(Job):
    message_type: ClassVar[str] = "request_formatting"
    agent: ClassVar[Agent] = Agent.FORMATTER
    draft: FileRef
    difficulty: FileRef
    timing: FileRef
    verification: dict[str, Verification]
    open_findings: tuple[Finding, ...] = ()
    """Errors that five drafts did not mend. With any, both documents are marked as needing review."""


class TestFormatted(Result):
    message_type: ClassVar[str] = "test_formatted"
    files: dict[str, FileRef]
    """By role: `markdown`, `markdown_key`, `json`, and one per export (`docx`, `docx_key`, `qti`, …)."""
    assets: dict[str, FileRef] = {}
    """Figures and the logo, by the relative path that the Markdown uses."""
    front_matter: dict[str, Any]


class FormatAnswerSheet(Job):
    """One sheet with every version's answers. Its result has the role `markdown_answers`."""

    message_type: ClassVar[str] = "request_answer_sheet"
    agent: ClassVar[Agent] = Agent.FORMATTER
    drafts: tuple[FileRef, ...]


class RenderPdf(Job):
    message_type: ClassVar[str] = "request_pdf"
    agent: ClassVar[Agent] = Agent.RENDERER
    markdown: Upload
    assets: dict[str, FileRef] = {}
    theme: Theme | None = None
    """Overrides the front matter."""
    draft: FileRef | None = None
    """Where the Markdown came from a draft, the renderer checks its output against it."""


class MergePdfs(Job):
    """A class set for duplex printing."""

    message_type: ClassVar[str] = "request_class_set"
    agent: ClassVar[Agent] = Agent.RENDERER
    pdfs: tuple[FileRef, ...]


class PdfRendered(Result):
    message_type: ClassVar[str] = "pdf_rendered"
    pdf: FileRef
    pages: int


class CheckTest(Job, ClassFields):
    """A test that someone else wrote or edited. The class fields override what the documents say."""

    message_type: ClassVar[str] = "request_check"
    agent: ClassVar[Agent] = Agent.VALIDATOR
    test: Upload
    key: Upload | None = None
    assets: dict[str, FileRef] = {}
    validation_requirements: Texts = ()
    student_skill_level: Text | None = None


class TestChecked(Verdict):
    message_type: ClassVar[str] = "test_checked"
    draft: FileRef | None = None
    """The test as it was read, for the analyzer and the estimator."""


class ErrandDone(Result):
    """The result of a session that is a single job, such as a fetch or an import."""

    message_type: ClassVar[str] = "errand_done"
    result: dict[str, Any] = {}
    workspace_files: dict[str, FileRef] = {}
    """What the client writes to the workspace, by relative path."""
    error: Problem | None = None
    """Set where the errand failed but still has a result to show."""
