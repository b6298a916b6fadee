"""A session that is a single job: a render, a fetch or an import."""

from examloom_contracts.jobs import ErrandDone, JobFailed, PdfRendered
from examloom_gateway.happenings import Answered
from examloom_gateway.state import Command
from examloom_gateway.turn import Turn


def advance(turn: Turn, command: Command, message: Answered) -> None:
    match message.result:
        case JobFailed(error=problem):
            turn.fail(problem)
        case PdfRendered(pdf=pdf, pages=pages):
            turn.change(result={"pages": pages})
            turn.end("completed", files={"pdf": pdf})
        case ErrandDone() as done:
            turn.change(result=done.result, workspace_files=done.workspace_files)
            turn.end("failed" if done.error else "completed", error=done.error)
