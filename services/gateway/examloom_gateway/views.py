"""Sessions as their owners see them."""

from examloom_contracts.agents import Agent
from examloom_contracts.errors import Problem
from examloom_contracts.sessions import SessionsQuery, SessionSummary, SessionView
from examloom_gateway.report import workflow_report
from examloom_gateway.state import Session, session_key
from examloom_runtime.records import Records


def summary(session: Session) -> SessionSummary:
    waiting = {command.agent for command in session.pending.values()}
    return SessionSummary(
        owner=session.owner,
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


async def latest(records: Records, owner: str, query: SessionsQuery) -> tuple[SessionSummary, ...]:
    """Those that changed last. The owner may be `*`."""
    found = []
    async for session in records.latest(session_key(owner, "*"), Session):
        if query.status in (None, (one := summary(session)).status):
            found.append(one)
        if len(found) == query.limit:
            break
    return tuple(sorted(found, key=lambda one: one.created, reverse=True))
