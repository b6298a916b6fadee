"""The workflow report: what each agent did in a session, up to its last step."""

import re
from collections.abc import Iterable, Iterator

from examloom_contracts.agents import Agent
from examloom_contracts.events import Progress
from examloom_contracts.jobs import Tokens
from examloom_gateway.state import Session


def workflow_report(session: Session) -> str:
    lines = [f"# Workflow report: {session.test_id or session.session_id}", "", "## Overview", ""]
    lines += _table(("Field", "Value"), _overview(session))
    for number, agent in enumerate(Agent, 1):
        lines += ["", f"## Step {number}: {agent.role}", "", *_steps_of(session, agent)]
    lines += ["", "## Final Summary", "", *_summary(session)]
    return "\n".join(lines) + "\n"


def _overview(session: Session) -> Iterator[tuple[str, object]]:
    yield "Test", session.test_id
    yield "Session", session.session_id
    yield "Parent session", session.request.parent_session_id
    yield "Kind", session.kind
    yield "Priority", session.request.priority
    yield "Trace", session.trace_id
    yield "Started", f"{session.created:%Y-%m-%d %H:%M:%S} UTC"
    yield "Ended", session.ended and f"{session.ended:%Y-%m-%d %H:%M:%S} UTC"
    if session.making:
        brief, room = session.making.brief, session.making.brief.classroom
        yield "Place", f"{room.country}, {room.region}"
        yield "Class", f"{room.school_type}, grade {room.grade}"
        yield "Subject", room.subject
        yield "Topic", session.making.topic.name if session.making.topic else "; ".join(brief.topics)
        yield "Duration", f"{brief.duration} min"
        yield "Difficulty", brief.difficulty
        yield "Variant", brief.variant
        yield "Language", brief.locale
        yield "Versions", brief.versions


def _steps_of(session: Session, agent: Agent) -> list[str]:
    steps = [step for step in session.steps if step.agent is agent]
    if steps:
        return _table(("Draft", "Result", "Seconds", "What happened"), map(_row, steps))
    if any(command.agent is agent for command in session.pending.values()):
        return ["In progress."]
    return ["Did not run." if session.outcome else "Not started yet."]


def _row(step: Progress) -> tuple[object, ...]:
    draft = f"{step.version_label} v{step.draft_version}".strip() if step.draft_version else "–"
    seconds = f"{(step.finished - step.started).total_seconds():.2f}"
    findings = f" Findings: {', '.join(step.finding_codes)}." if step.finding_codes else ""
    tokens = f" Tokens: {step.tokens.input} in, {step.tokens.output} out." if step.tokens else ""
    return draft, "done" if step.ok else "failed", seconds, step.summary + findings + tokens


def _summary(session: Session) -> Iterator[str]:
    outcome = session.outcome
    yield f"**Status:** {outcome.status if outcome else 'running'}"
    if outcome is None or session.ended is None:
        return
    drafts = sum(step.agent is Agent.DESIGNER and step.ok for step in session.steps)
    figures: dict[str, object] = {"seconds": f"{(session.ended - session.created).total_seconds():.2f}"}
    figures |= {"drafts": drafts or None}
    if spent := [step.tokens for step in session.steps if step.tokens]:
        figures |= {f"model tokens ({direction})": count for direction, count in sum(spent, Tokens())}
    figures |= {f"questions {label}": count for label, count in outcome.verification.items()}
    if session.making and (best := next(iter(session.making.versions.values())).best):
        for verdict in best.verdicts.values():
            figures |= {name: "not checked" if v is None else f"{v:g}" for name, v in verdict.scores.items()}
    yield from ["", *_table(("Measure", "Value"), figures.items())]
    if outcome.entry:
        yield from ["", "### Files", "", *_table(("Role", "Path"), outcome.entry.paths.items())]
    advice = [f"{f.question_id or 'Test'}: {f.issue} {f.suggestion}" for f in outcome.open_findings]
    if outcome.error:
        advice = [outcome.error.message, *(advice or outcome.error.suggestions)]
    if notes := [*advice, *outcome.warnings]:
        yield from ["", "### Recommendations", "", *(f"- {_plain(note)}" for note in notes)]


def _table(header: tuple[str, ...], rows: Iterable[tuple[object, ...]]) -> list[str]:
    filled = [row for row in rows if None not in row]
    lines = [header, ("---",) * len(header), *(tuple(_plain(str(cell)) for cell in row) for row in filled)]
    return [f"| {' | '.join(line)} |" for line in lines]


def _plain(text: str) -> str:
    return re.sub(r"([\\|<>\[\]*$])", r"\\\1", " ".join(text.split()))
