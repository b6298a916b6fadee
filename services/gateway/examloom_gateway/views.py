"""Sessions as their owners see them."""

from examloom_contracts.agents import Agent
from examloom_contracts.errors import Problem
from examloom_contracts.sessions import SessionSummary, SessionView
from examloom_gateway.report import workflow_report
from examloom_gateway.state import Session


def summary(session: Session) -> SessionSummary:
    waiting = {command.agent for command in session.pending.values()}
    return SessionSummary(
        session_id=session.session_id,
        parent_session_id=session.request.parent_session_id,
        kind=session.kind,
        status=session.outcome.status if session.outcome else "running",
        created=session.created,
        test_id=session.test_id,
        waiting_for=tuple(agent for agent in Agent if agent in waiting),
    )


def view(session: Session, obstacle: Problem | None = None) -> SessionView:
    return SessionView(
        **dict(summary(session)),
        request=session.request,
        trace_id=session.trace_id,
        steps=session.steps,
        outcome=session.outcome,
        obstacle=obstacle,
        report=workflow_report(session),
    )
