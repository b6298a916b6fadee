"""The gateway's core: a pure function from a session and what happened to what comes next."""

from collections.abc import Callable
from datetime import timedelta

from examloom_contracts.agents import Agent
from examloom_contracts.bank import AddBank
from examloom_contracts.errors import Problem
from examloom_contracts.jobs import CheckTest, JobFailed, Verdict
from examloom_contracts.library import ReviseTest
from examloom_contracts.request import TestRequest
from examloom_gateway.flows import bank, check, create, errand
from examloom_gateway.happenings import Answered, Cancelled, Happening, Opened, Ticked
from examloom_gateway.state import Command, Making, Session
from examloom_gateway.turn import Turn

_FLOWS: dict[str, Callable[[Turn, Command, Answered], None]] = {
    TestRequest.message_type: create.advance,
    ReviseTest.message_type: create.advance,
    CheckTest.message_type: check.advance,
    AddBank.message_type: bank.advance,
}
"""By the request's type. Any other request is an errand."""


def decide(state: Session, message: Happening) -> tuple[Session, list[Command]]:
    """Returns the very same state object where the message changes nothing."""
    turn = Turn(state, message.at)
    if state.outcome is None:
        match message:
            case Answered() if message.command_id not in state.pending:
                pass
            case Opened() | Answered() if state.deadline and message.at > state.deadline:
                _stop(turn, _deadline_missed(state))
            case Opened() if not state.steps:
                _open(turn, message)
            case Answered():
                _answer(turn, state.pending[message.command_id], message)
            case Ticked():
                _watch(turn, message)
            case Cancelled():
                turn.end("cancelled")
                turn.record(Agent.GATEWAY, "Cancelled on request", ok=False)
    return turn.session, turn.commands


def _open(turn: Turn, message: Opened) -> None:
    match message.task:
        case Problem() as problem:
            _stop(turn, problem)
        case Making() as making:
            turn.record(Agent.GATEWAY, create.start(turn, making))
        case job:
            turn.send(job)
            turn.record(Agent.GATEWAY, "Request accepted")


def _answer(turn: Turn, command: Command, message: Answered) -> None:
    result = message.result
    turn.settle(command)
    turn.warn(*result.warnings)
    _FLOWS.get(turn.session.request.message_type, errand.advance)(turn, command, message)
    details: dict[str, object] = {}
    if isinstance(result, Verdict):
        codes = (f"{found.question_id or 'test'} {found.code}" for found in result.findings if found.is_error)
        details = {"ok": result.passed, "scores": result.scores, "finding_codes": tuple(codes)[:12]}
    elif isinstance(result, JobFailed):
        details = {"ok": False}
    turn.record(
        command.agent,
        result.error.message if isinstance(result, JobFailed) else result.summary,
        command.issued,
        version_label=command.version_label,
        draft_version=command.draft_version,
        tokens=result.tokens,
        **details,
    )


def _watch(turn: Turn, tick: Ticked) -> None:
    if problem := _overdue(turn.session, tick):
        _stop(turn, problem)
        turn.change(ended_by_clock=True)


def _overdue(session: Session, tick: Ticked) -> Problem | None:
    if session.deadline and tick.at > session.deadline:
        return _deadline_missed(session)
    patience = timedelta(seconds=session.request.response_timeout)
    for command in session.pending.values():
        pulse = tick.pulses.get(command.agent)
        # Time in a queue that is moving does not count, so a healthy backlog never fails.
        if pulse is None or tick.at - max(command.issued, pulse.last_progress) <= patience:
            continue
        agent, waited = command.agent, f"{patience.total_seconds():g} s"
        if pulse.running:
            code, cause = "agent_timeout", f"The {agent} made no progress for {waited}. See its log"
        else:
            code = "agent_missing"
            cause = f"No {agent} took the job within {waited}. Start one with `examloom agent {agent}`"
        message = f"{cause}, then run `examloom sessions retry {session.session_id}`."
        return Problem(code=code, message=message, bad_request=False)
    return None


def _deadline_missed(session: Session) -> Problem:
    return Problem(
        code="deadline_missed",
        message=f"The session missed its target_completion, {session.deadline:%Y-%m-%d %H:%M:%S %Z}. "
        "Send it again with a later one or a higher priority.",
        bad_request=False,
    )


def _stop(turn: Turn, problem: Problem) -> None:
    turn.fail(problem)
    turn.record(Agent.GATEWAY, problem.message, ok=False)
