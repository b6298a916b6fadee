"""Counting what happens to sessions. Each change is counted once, by the replica that stored it."""

import os
from typing import get_args

from examloom_contracts.agents import Agent
from examloom_contracts.events import ENDINGS, Kind
from examloom_contracts.jobs import Verdict
from examloom_gateway.happenings import Answered, Happening
from examloom_gateway.state import Session
from examloom_runtime import metrics


def start_at_zero() -> None:
    """A rate needs two samples, so a counter that appeared with its first event would hide it."""
    for kind in get_args(Kind):
        for ending in ENDINGS:
            metrics.SESSIONS.labels(kind, ending)
    for direction in ("input", "output"):
        metrics.MODEL_TOKENS.labels(os.environ.get("EXAMLOOM_MODEL") or "none", direction)


def count(before: Session, happening: Happening, after: Session) -> None:
    if isinstance(happening, Answered) and isinstance(verdict := happening.result, Verdict):
        gate = before.pending[happening.command_id].agent
        metrics.GATE_VERDICTS.labels(gate, str(verdict.passed).lower()).inc()
        for code in (finding.code for finding in verdict.findings if finding.is_error):
            metrics.GATE_FAILURES.labels(gate, code).inc()
    if not (after.outcome and after.ended):
        return
    metrics.SESSIONS.labels(after.kind, after.outcome.status).inc()
    metrics.SESSION_SECONDS.labels(after.kind).observe((after.ended - after.created).total_seconds())
    for label, questions in after.outcome.verification.items():
        metrics.QUESTIONS.labels(label).inc(questions)
    if after.outcome.versions:
        drafts = sum(step.agent is Agent.DESIGNER and step.ok for step in after.steps)
        metrics.DRAFTS.observe(drafts / len(after.outcome.versions))
