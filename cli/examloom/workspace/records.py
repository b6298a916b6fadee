"""The agents' papers in `.agent_workspace`: research, drafts, reports and the orchestrator's log."""

import json
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from examloom.workspace.folder import Writer
from examloom_contracts.draft import Draft
from examloom_contracts.events import Outcome, WorkingFile
from examloom_contracts.sessions import SessionView
from examloom_gateway.naming import slug

_ROOT = PurePosixPath(".agent_workspace")
_FOLDERS = {
    "validation": "validation_reports",
    "difficulty": "difficulty_analysis",
    "timing": "time_estimates",
}


def write_report(writer: Writer, view: SessionView) -> Path:
    report = _ROOT / "reports" / f"{view.test_id or view.session_id}_run_{view.created:%Y-%m-%dT%H-%M-%S}.md"
    writer.write(report, view.report.encode())
    writer.write(_ROOT / "orchestrator_logs" / f"{view.session_id}.log", _log(view).encode())
    return writer.workspace.path(report)


def _log(view: SessionView) -> str:
    lines = [f"{view.created.isoformat()} session={view.session_id} kind={view.kind} trace={view.trace_id}"]
    for step in view.steps:
        draft = f" draft={step.version_label}v{step.draft_version}" if step.draft_version else ""
        result = "ok" if step.ok else "failed"
        summary = " ".join([*step.summary.split(), *step.finding_codes])
        lines.append(f"{step.finished.isoformat()} {step.agent}{draft} {result}: {summary}")
    return "\n".join([*lines, f"status={view.status} test={view.test_id}", ""])


def write_working_files(writer: Writer, outcome: Outcome, contents: Mapping[str, bytes]) -> None:
    """Those that have expired are missing from `contents`, and are left out."""
    last = {
        paper.version_label: paper.draft_version for paper in outcome.working_files if paper.role == "draft"
    }
    for paper in outcome.working_files:
        if (data := contents.get(paper.file.name)) is not None:
            is_last = paper.draft_version == last.get(paper.version_label)
            writer.write(*_paper(outcome, paper, data, is_last))


def _paper(outcome: Outcome, paper: WorkingFile, data: bytes, is_last: bool) -> tuple[PurePosixPath, bytes]:
    test = "_".join(filter(None, (outcome.test_id, paper.version_label)))
    draft = f"{test}_draft_v{paper.draft_version}"
    if paper.role == "draft":
        # Only a command that makes a test pays for this import.
        from examloom_document.writing import test_markdown

        return _ROOT / "test_drafts" / f"{draft}.md", test_markdown(Draft.model_validate_json(data)).encode()
    document = json.loads(data)
    if paper.role == "research":
        request = document["request"]
        place = (request[key] for key in ("country", "region", "school_type", "subject", "klassenstufe"))
        path = _ROOT / "curriculum_research" / f"{'_'.join(slug(str(part)) for part in place)}.yaml"
    elif paper.role == "draft_metadata":
        if outcome.status in ("completed", "needs_review"):
            passed = is_last and outcome.status == "completed"
            document["draft_info"]["status"] = "final" if passed else "rejected"
        path = _ROOT / "test_drafts" / f"{draft}_meta.yaml"
    else:
        path = _ROOT / _FOLDERS[paper.role] / f"{test if is_last else draft}_{paper.role}.yaml"
    return path, _yaml(document)


def _yaml(document: Any) -> bytes:
    return yaml.dump(
        document, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=120
    ).encode()
