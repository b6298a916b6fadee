"""The loop of drafts and gates that each version goes through."""

from typing import Literal

from examloom_contracts.agents import Agent
from examloom_contracts.errors import Problem
from examloom_contracts.events import WorkingFile
from examloom_contracts.jobs import (
    AnalyzeDifficulty,
    DesignDraft,
    DraftDesigned,
    EstimateTime,
    ValidateDraft,
    Verdict,
)
from examloom_gateway.flows import printing
from examloom_gateway.flows.making import change_version, first_version, making_of
from examloom_gateway.state import Attempt, Command
from examloom_gateway.turn import Turn

MAX_DRAFTS = 5

_REPORTS: dict[Agent, Literal["validation", "difficulty", "timing"]] = {
    Agent.VALIDATOR: "validation",
    Agent.ANALYZER: "difficulty",
    Agent.ESTIMATOR: "timing",
}


def report_of(command: Command, verdict: Verdict) -> WorkingFile:
    return WorkingFile(
        role=_REPORTS[command.agent],
        version_label=command.version_label,
        draft_version=command.draft_version,
        file=verdict.report,
    )


def design_first(turn: Turn) -> None:
    _design(turn, first_version(making_of(turn)).label)


def _design(turn: Turn, label: str, rejected: Attempt | None = None) -> None:
    making, test_id = making_of(turn), turn.session.test_id
    assert making.research
    assert making.topic
    assert test_id
    first, brief = first_version(making), making.brief
    number = rejected.number + 1 if rejected else 1
    job = DesignDraft(
        brief=brief,
        research=making.research,
        topic=making.topic,
        test_id=test_id,
        version_label=label,
        draft_version=number,
        previous=rejected.draft if rejected else None,
        findings=rejected.errors if rejected else (),
        like=first.best.draft if first.best and label != first.label else making.like,
        avoid=making.avoid,
        related_tests=tuple(dict.fromkeys(filter(None, (brief.like, *brief.avoid)))),
        warnings=turn.session.warnings,
    )
    if edited := making.revision:
        job = job.model_copy(update={"related_tests": (edited.of,)})
        if label == first.label:
            job = job.model_copy(update={"previous": edited.draft, "edit": edited.edit, "findings": ()})
    turn.send(job, label, number)


def send_to_gates(turn: Turn, command: Command, designed: DraftDesigned) -> None:
    label, number = command.version_label, command.draft_version or 1
    change_version(turn, label, current=Attempt(number=number, draft=designed.draft))
    turn.keep(
        WorkingFile(role="draft", version_label=label, draft_version=number, file=designed.draft),
        WorkingFile(role="draft_metadata", version_label=label, draft_version=number, file=designed.metadata),
    )
    for gate in (ValidateDraft, AnalyzeDifficulty, EstimateTime):
        turn.send(gate(draft=designed.draft, research=making_of(turn).research), label, number)


def hear_gate(turn: Turn, command: Command, verdict: Verdict) -> None:
    label = command.version_label
    version = making_of(turn).versions[label]
    assert version.current is not None
    if verdict.draft_sha256 != version.current.draft.sha256:
        message = f"The {command.agent} judged another draft than it was sent. Retry the session."
        turn.fail(Problem(code="verdict_mismatch", message=message, bad_request=False))
        return
    turn.keep(report_of(command, verdict))
    # Warnings stay in the report. The state needs only what sends a draft back.
    errors = tuple(finding for finding in verdict.findings if finding.is_error)
    kept = verdict.model_copy(update={"findings": errors})
    if making_of(turn).revision and command.agent is not Agent.VALIDATOR:
        # The teacher's own edit outranks the shares of difficulty and the time window.
        turn.warn(*(finding.issue for finding in errors if not finding.question_id))
        kept = verdict.model_copy(update={"findings": (), "passed": True})
    attempt = version.current.model_copy(
        update={"verdicts": version.current.verdicts | {command.agent: kept}}
    )
    if not attempt.judged:
        change_version(turn, label, current=attempt)
        return
    best = min(filter(None, (attempt, version.best)), key=_distance_from_passing)
    change_version(turn, label, current=None, best=best)
    if attempt.passed or attempt.number >= MAX_DRAFTS:
        _settle(turn, label)
    else:
        _design(turn, label, attempt)


def _distance_from_passing(attempt: Attempt) -> tuple[bool, int, int]:
    critical = sum(finding.severity == "critical" for finding in attempt.errors)
    return not attempt.passed, critical, len(attempt.errors)


def give_up(turn: Turn, command: Command, problem: Problem) -> None:
    """A designer that finds no better draft still leaves the best one for review. Anything else fails."""
    version = making_of(turn).versions.get(command.version_label)
    if command.agent is Agent.DESIGNER and problem.bad_request and version and version.best:
        turn.warn(problem.message)
        _settle(turn, version.label)
    else:
        turn.fail(problem)


def _settle(turn: Turn, label: str) -> None:
    change_version(turn, label, settled=True)
    printing.format_version(turn, label)
    first, *others = making_of(turn).versions
    if label == first:
        for other in others:
            _design(turn, other)
