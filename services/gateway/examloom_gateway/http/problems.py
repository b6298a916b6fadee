"""Errors as RFC 9457 problems."""

from http import HTTPStatus

import structlog
from aiohttp import web
from pydantic import ValidationError

from examloom_contracts.base import Model
from examloom_contracts.errors import Problem, Refusal, explain
from examloom_runtime import connection
from examloom_runtime.worker import describe

log = structlog.get_logger()

CONTENT_TYPE = "application/problem+json"

_STATUSES = {
    "unreadable_body": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "id_in_use": 409,
    "already_ended": 409,
    "body_too_large": 413,
    "unsupported_media_type": 415,
    "wrong_host": 421,
    "too_many_requests": 429,
    "queue_full": 429,
}
_NOT_FOUND = {"unknown_session", "unknown_test", "unknown_dead_letter", "file_not_found", "no_curriculum"}


class HttpProblem(Model):
    type: str
    title: str
    status: int
    detail: str
    code: str
    field: str | None = None
    suggestions: tuple[str, ...] = ()


class Busy(Refusal):
    def __init__(self, code: str, message: str, retry_after: int) -> None:
        super().__init__(code, f"{message} Try again in {retry_after} s.", bad_request=False)
        self.retry_after = retry_after


def explained(error: Exception) -> tuple[HttpProblem, dict[str, str]]:
    """The problem, and the headers that go with it."""
    headers, status = {}, None
    match error:
        case Refusal():
            problem = error.problem
        case ValidationError():
            problem = explain(error, "invalid_request", "The request").problem
        case web.HTTPException():
            status, code = error.status, HTTPStatus(error.status).name.lower()
            problem = Problem(code=code, message=f"{error.reason}. Check the address and the method.")
            headers = {name: error.headers[name] for name in ("Allow",) if name in error.headers}
        case _ if connection.is_outage(error):
            message = "The broker does not answer or is full. Try again shortly."
            problem = Problem(code="broker_unavailable", message=message, bad_request=False)
        case _:
            log.error("http_handler_crashed", **describe(error))
            status, problem = 500, Problem(code="internal_error", message="That went wrong. See the log.")
    status = status or _status_of(problem)
    if status in (429, 503):
        headers["Retry-After"] = str(error.retry_after if isinstance(error, Busy) else 5)
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    shown = HttpProblem(
        type=f"urn:examloom:problem:{problem.code}",
        title=HTTPStatus(status).phrase,
        status=status,
        detail=problem.message,
        code=problem.code,
        field=problem.field or None,
        suggestions=problem.suggestions,
    )
    return shown, headers


def _status_of(problem: Problem) -> int:
    if problem.code in _NOT_FOUND and not problem.field:
        return 404
    return _STATUSES.get(problem.code, 422 if problem.bad_request else 503)
