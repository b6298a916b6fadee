"""Checking someone's own test: the validator reads and judges it, then the other two gates advise."""

from examloom_contracts.agents import Agent
from examloom_contracts.jobs import AnalyzeDifficulty, EstimateTime, JobFailed, TestChecked, Verdict
from examloom_gateway.flows import errand
from examloom_gateway.flows.revision import report_of
from examloom_gateway.happenings import Answered
from examloom_gateway.state import Command
from examloom_gateway.turn import Turn


def advance(turn: Turn, command: Command, message: Answered) -> None:
    match result := message.result:
        case Verdict():
            turn.keep(report_of(command, result))
            if isinstance(result, TestChecked):
                turn.change(result={"passed": result.passed, "verification": result.verification})
                if result.draft:
                    turn.send(AnalyzeDifficulty(draft=result.draft))
                    turn.send(EstimateTime(draft=result.draft))
        case JobFailed() if command.agent in (Agent.ANALYZER, Agent.ESTIMATOR):
            turn.warn(f"The {command.agent} gave no report: {result.error.message}")
        case _:
            errand.advance(turn, command, message)
    if turn.session.outcome is None and not turn.session.pending:
        turn.end("completed", files={kept.role: kept.file for kept in turn.session.working_files})
