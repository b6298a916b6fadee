"""`examloom check`."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from examloom.client import Client
from examloom.console import FAILED, JsonOption, WorkspaceOption, print_json, run, say
from examloom_contracts.agents import Agent
from examloom_contracts.difficulty import DifficultyReport
from examloom_contracts.errors import Refusal
from examloom_contracts.findings import Finding
from examloom_contracts.jobs import CheckTest
from examloom_contracts.timing import TimingReport
from examloom_contracts.validation import ValidationReport
from examloom_document.attachments import own_pictures

app = typer.Typer()
_KINDS = {"critical": "error", "major": "error", "minor": "warning", "info": "note"}
Override = Annotated[str | None, typer.Option(help="Overrides what the test says.", show_default=False)]


@dataclass(frozen=True)
class _Reports:
    validation: ValidationReport
    difficulty: DifficultyReport | None
    timing: TimingReport | None
    warnings: tuple[str, ...]


@app.command()
def check(
    test: Annotated[Path, typer.Argument(metavar="TEST.md", help="A test in Markdown, ours or anyone's.")],
    key: Annotated[Path | None, typer.Option(metavar="KEY.md", help="Its answer key.")] = None,
    validation_requirements: Annotated[
        list[str] | None, typer.Option(help="Only these checks, such as factual_accuracy,format_check.")
    ] = None,
    student_skill_level: Annotated[
        str | None, typer.Option(help="below_average, average or advanced.")
    ] = None,
    country: Override = None,
    region: Override = None,
    school_type: Override = None,
    subject: Override = None,
    grade: Override = None,
    workspace: WorkspaceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check a test and its key: answers, points, grade table and wording. Exit status 1 means faults."""
    fields = {
        "validation_requirements": validation_requirements,
        "student_skill_level": student_skill_level,
        "country": country,
        "region": region,
        "school_type": school_type,
        "subject": subject,
        "grade": grade,
    }
    reports = run(_check(test.expanduser(), key and key.expanduser(), fields, workspace), as_json)
    for warning in reports.warnings:
        say(f"Warning: {warning}")
    if as_json:
        print_json(reports.validation)
    else:
        for line in _account(reports, test.name):
            print("".join(letter if letter.isprintable() else " " for letter in line))
    if not reports.validation.sign_off.ready_for_next_stage:
        raise typer.Exit(FAILED)


def _pictures(path: Path) -> dict[str, Path]:
    if not path.is_file():
        nearby = sorted(map(str, (path if path.is_dir() else path.parent).glob("*.md")))
        raise Refusal("unreadable_file", f"{path} is not a file. Name a Markdown file.", nearby[:5])
    try:
        return own_pictures(path)
    except OSError as error:
        raise Refusal("unreadable_file", f"{path} cannot be read: {error.strerror}.") from None


async def _check(test: Path, key: Path | None, fields: dict[str, Any], workspace: Path | None) -> _Reports:
    pictures = _pictures(test) | (_pictures(key) if key else {})
    async with Client(workspace) as client:
        await client.open(Agent.GATEWAY, Agent.VALIDATOR, Agent.ANALYZER, Agent.ESTIMATOR)
        uploads = await asyncio.gather(*map(client.upload, pictures.values()))
        job = CheckTest(
            test=await client.upload(test),
            key=await client.upload(key) if key else None,
            assets={path: upload.file for path, upload in zip(pictures, uploads, strict=True)},
            **fields,
        )
        outcome = await client.run(job)
        if outcome.error:
            raise Refusal.of(outcome.error)
        if "validation" not in outcome.files:
            raise Refusal("cancelled", "The session was cancelled. Run it again.", bad_request=False)
        roles = [role for role in ("validation", "difficulty", "timing") if role in outcome.files]
        bodies = {role: await client.download(outcome.files[role]) for role in roles}
    return _Reports(
        ValidationReport.model_validate_json(bodies["validation"]),
        DifficultyReport.model_validate_json(bodies["difficulty"]) if "difficulty" in bodies else None,
        TimingReport.model_validate_json(bodies["timing"]) if "timing" in bodies else None,
        outcome.warnings,
    )


def _told(finding: Finding) -> str:
    about = (
        f" {finding.question_id}{f' {finding.part})' if finding.part else ''}" if finding.question_id else ""
    )
    return (
        f"{finding.file}:{finding.line}: {_KINDS[finding.severity]} [{finding.code}]{about}: "
        f"{finding.issue} {finding.suggestion}"
    )


def _account(reports: _Reports, test: str) -> Iterator[str]:
    report = reports.validation
    findings = sorted(report.findings, key=lambda f: (not f.is_error, f.file != test, f.line or 0))
    yield from map(_told, findings)
    yield from [""] if findings else []
    faulty = {finding.question_id for finding in findings if finding.severity == "critical"}
    lists = {
        "Proved": [name for name, label in report.verification.items() if label == "proved"],
        "From a bank, facts not checked": [n for n, label in report.verification.items() if label == "bank"],
        "Could not be verified; check these yourself": [
            name
            for name, label in report.verification.items()
            if label == "unverified" and name not in faulty
        ],
    }
    yield from (f"{title}: {', '.join(names)}" for title, names in lists.items() if names)
    if skipped := [n for n, c in report.validation_results.by_name().items() if c.status == "NOT_CHECKED"]:
        yield f"Not checked: {', '.join(skipped)}"
    yield from (f"Note: {note}" for note in _advice(reports))
    errors = sum(finding.is_error for finding in findings)
    warnings = sum(finding.severity == "minor" for finding in findings)
    yield (
        f"{report.overall_status}: {errors} error{'s' * (errors != 1)}, {warnings} "
        f"warning{'s' * (warnings != 1)}."
    )


def _advice(reports: _Reports) -> Iterator[str]:
    if difficulty := reports.difficulty:
        overall = difficulty.overall_analysis
        shares = ", ".join(f"{share:.0f} % {level}" for level, share in overall.actual_distribution.items())
        yield f"By estimate {shares}; expected score {100 * overall.expected_average_score:.0f} %."
        yield from (
            f"{issue.issue} {issue.suggestion}" for issue in difficulty.issues if not issue.question_id
        )
    if timing := reports.timing:
        yield f"An average pupil needs about {timing.total_time_estimates.average.recommended:.0f} minutes."
        yield from (f"{issue.issue} {issue.suggestion}" for issue in timing.issues if not issue.question_id)
