"""From settled drafts to files, and from the files to the outcome."""

from collections import Counter

from examloom_contracts.agents import Agent
from examloom_contracts.errors import Problem
from examloom_contracts.events import VersionFiles
from examloom_contracts.files import Upload
from examloom_contracts.findings import Finding
from examloom_contracts.items import Verification
from examloom_contracts.jobs import (
    FormatAnswerSheet,
    FormatTest,
    MergePdfs,
    PdfRendered,
    RenderPdf,
    TestFormatted,
)
from examloom_gateway.flows.making import change_making, change_version, first_version, making_of
from examloom_gateway.index_entry import index_entry
from examloom_gateway.state import Attempt, Command, Making
from examloom_gateway.turn import Turn

_PDF_OF = {"markdown": "pdf_student", "markdown_key": "pdf_key", "markdown_answers": "pdf_answers"}
_CLASS_SET = "pdf_class_set"


def format_version(turn: Turn, label: str) -> None:
    making = making_of(turn)
    best = making.versions[label].best
    assert best is not None
    job = FormatTest(
        draft=best.draft,
        difficulty=best.verdicts[Agent.ANALYZER].report,
        timing=best.verdicts[Agent.ESTIMATOR].report,
        verification=_labels(best),
        open_findings=_open_findings(best),
    )
    turn.send(job, label, best.number)
    if label and all(version.settled for version in making.versions.values()):
        turn.send(FormatAnswerSheet(drafts=tuple(attempt.draft for attempt in _printed(making))))


def _labels(attempt: Attempt) -> dict[str, Verification]:
    """Whatever the validator's label, a question that it found fault with does not count as verified."""
    verdict = attempt.verdicts[Agent.VALIDATOR]
    faulty = {finding.question_id for finding in verdict.findings if finding.is_error}
    return {id_: "unverified" if id_ in faulty else label for id_, label in verdict.verification.items()}


def _open_findings(attempt: Attempt) -> tuple[Finding, ...]:
    if attempt.passed or attempt.errors:
        return attempt.errors
    failed = (verdict for verdict in attempt.verdicts.values() if not verdict.passed)
    advice = "Read that gate's report."
    return tuple(
        Finding(code="gate_failed", severity="major", issue=v.summary, suggestion=advice) for v in failed
    )


def render(turn: Turn, command: Command, formatted: TestFormatted) -> None:
    label, making = command.version_label, making_of(turn)
    version = making.versions.get(label)
    change_making(turn, assets=making.assets | formatted.assets)
    if version is None:
        change_making(turn, class_files=making.class_files | formatted.files)
    else:
        change_version(turn, label, files=formatted.files)
        if version is first_version(making):
            change_making(turn, formatted=formatted.model_copy(update={"files": {}, "assets": {}}))
    draft = version.best.draft if version and version.best else None
    # The key is the longer document, so with one renderer free it starts first.
    for source in sorted(_PDF_OF.keys() & formatted.files.keys(), reverse=True):
        markdown = Upload(name=formatted.files[source].file_name, file=formatted.files[source])
        job = RenderPdf(markdown=markdown, assets=formatted.assets, draft=draft)
        turn.send(job, label, command.draft_version, _PDF_OF[source])


def collect(turn: Turn, command: Command, rendered: PdfRendered) -> None:
    label, making, file = command.version_label, making_of(turn), {command.role: rendered.pdf}
    if label in making.versions:
        change_version(turn, label, files=making.versions[label].files | file)
    else:
        change_making(turn, class_files=making.class_files | file)
    sheets = [version.files.get("pdf_student") for version in making_of(turn).versions.values()]
    if label and command.role == "pdf_student" and all(sheets):
        turn.send(MergePdfs(pdfs=tuple(filter(None, sheets))), role=_CLASS_SET)
    if not turn.session.pending:
        _finish(turn, making_of(turn))


def _printed(making: Making) -> list[Attempt]:
    return [version.best for version in making.versions.values() if version.best]


def _finish(turn: Turn, making: Making) -> None:
    printed = _printed(making)
    findings = [finding for attempt in printed for finding in _open_findings(attempt)]
    files = first_version(making).files | making.class_files
    problem = Problem(
        code="needs_review",
        message=f"The best draft still has {len(findings)} open finding(s), which the key lists. "
        "Mend them before you hand it out, or try another seed.",
        suggestions=tuple(dict.fromkeys(finding.suggestion for finding in findings))[:5],
        bad_request=False,
    )
    turn.end(
        "needs_review" if findings else "completed",
        files=files,
        versions=tuple(VersionFiles(label=v.label, files=v.files) for v in making.versions.values()),
        assets=making.assets,
        verification=Counter(label for attempt in printed for label in _labels(attempt).values()),
        open_findings=tuple(findings[:100]),
        entry=index_entry(turn.session, making, files, "needs_review" if findings else "completed"),
        error=problem if findings else None,
    )
