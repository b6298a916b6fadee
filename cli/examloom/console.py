"""What every command shares: the common options, exit statuses, and errors without tracebacks."""

import asyncio
import json
import os
import signal
import sys
from collections.abc import Coroutine
from pathlib import Path
from typing import Annotated, Any, NoReturn, TypeVar

import typer
from pydantic import BaseModel, ValidationError

from examloom_contracts.errors import Problem, Refusal, explain

T = TypeVar("T")

FAILED, BAD_REQUEST, NEEDS_REVIEW, INTERRUPTED = 1, 2, 3, 130

WorkspaceOption = Annotated[
    Path | None,
    typer.Option(
        "--workspace",
        metavar="DIR",
        show_default=False,
        help="The folder for tests and data. Default: $EXAMLOOM_WORKSPACE or ./examloom-workspace.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON alone on standard output.")]


def print_json(value: Any) -> None:
    if isinstance(value, BaseModel):
        value = value.model_dump(mode="json", by_alias=True)
    print(json.dumps(value, ensure_ascii=False, indent=2, default=_plain), flush=True)


def _plain(value: Any) -> Any:
    return value.model_dump(mode="json", by_alias=True) if isinstance(value, BaseModel) else str(value)


def say(line: str) -> None:
    """Progress and notes go to standard error, where no user's text can act as a terminal command."""
    print("".join(c if c.isprintable() or c == "\n" else " " for c in line), file=sys.stderr, flush=True)


def explain_problem(problem: Problem) -> None:
    say(f"Error: {problem.message}")
    if problem.suggestions:
        say("Try:\n" + "\n".join(f"  {suggestion}" for suggestion in problem.suggestions[:20]))


def exit_status(problem: Problem) -> int:
    return BAD_REQUEST if problem.bad_request else FAILED


def fail(problem: Problem, as_json: bool = False) -> NoReturn:
    explain_problem(problem)
    if as_json:
        print_json({"status": "failed", "error": problem})
    raise typer.Exit(exit_status(problem))


def problem_of(error: Refusal | ValidationError | OSError) -> Problem:
    if isinstance(error, ValidationError):
        return explain(error, "invalid_request", "The request").problem
    if isinstance(error, Refusal):
        return error.problem
    place = f" ({error.filename})" if error.filename else ""
    message = f"{error.strerror or error}{place}. Check the path, its permissions and the free disk space."
    return Problem(code="file_error", message=message, bad_request=False)


def run(work: Coroutine[Any, Any, T], as_json: bool = False) -> T:
    """Runs a command's work. A refusal, a file error or Ctrl-C ends the command with its exit status."""
    try:
        return asyncio.run(_stoppable(work))
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise typer.Exit(FAILED) from None
    except (Refusal, ValidationError, OSError) as error:
        fail(problem_of(error), as_json)
    except (KeyboardInterrupt, asyncio.CancelledError):
        say("Interrupted.")
        raise typer.Exit(INTERRUPTED) from None


async def _stoppable(work: Coroutine[Any, Any, T]) -> T:
    task = asyncio.current_task()
    assert task is not None
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    return await work
