"""How a failure is told to the person or system that asked."""

from collections.abc import Iterable

from pydantic import ValidationError

from examloom_contracts.base import Model


class Problem(Model):
    code: str
    message: str
    """Names the cause and the remedy."""
    suggestions: tuple[str, ...] = ()
    """The nearest valid choices."""
    field: str | None = None
    bad_request: bool = True
    """The request must change (exit status 2). False when sending it again may work (exit status 1)."""


class Refusal(Exception):
    """Ends a job, a query or a command with a problem. It is never retried and prints no traceback."""

    def __init__(
        self,
        code: str,
        message: str,
        suggestions: Iterable[str] = (),
        *,
        field: str | None = None,
        bad_request: bool = True,
    ) -> None:
        super().__init__(message)
        self.problem = Problem(
            code=code, message=message, suggestions=tuple(suggestions), field=field, bad_request=bad_request
        )

    @classmethod
    def of(cls, problem: Problem) -> "Refusal":
        return cls(
            problem.code,
            problem.message,
            problem.suggestions,
            field=problem.field,
            bad_request=problem.bad_request,
        )

    def __reduce__(self) -> tuple[object, tuple[Problem]]:
        return Refusal.of, (self.problem,)


def explain(error: ValidationError, code: str, subject: str) -> Refusal:
    """Names each wrong field, without repeating the values."""
    faults = [(".".join(map(str, fault["loc"])), fault["msg"]) for fault in error.errors()[:5]]
    listed = "; ".join(f"{field}: {message}" if field else message for field, message in faults)
    return Refusal(code, f"{subject} is not valid ({listed}). Correct it and try again.", field=faults[0][0])
