"""From the form to the finished test."""

from collections.abc import Mapping
from typing import Any

from aiohttp import web
from pydantic import ValidationError

from examloom_contracts.errors import Refusal
from examloom_contracts.request import TestRequest
from examloom_contracts.validation import ValidationReport
from examloom_gateway.http.desk import DESK
from examloom_gateway.http.limits import read_form
from examloom_gateway.http.problems import explained
from examloom_gateway.state import Session
from examloom_gateway.web import classes
from examloom_gateway.web.rendering import page, redirect
from examloom_runtime.model.settings import has_model
from examloom_school.choices import limits, valid_choices
from examloom_school.resolve import resolve_request

routes = web.RouteTableDef()

_NUMBERS = ("duration", "questions", "points", "versions")
_CHOICES = ("difficulty", "variant", "language", "theme", "export")
_FIELDS = (*classes.FIELDS, *_NUMBERS, *_CHOICES, "topic", "title", "school_name", "aids", "instructions")


async def _form(
    request: web.Request, values: Mapping[str, str], error: Exception | None = None
) -> web.Response:
    problem = explained(error)[0] if error else None
    return page(
        request,
        "new",
        status=problem.status if problem else 200,
        problem=problem,
        room=await classes.class_form(request[DESK], values, only_makeable=not has_model()),
        has_model=has_model(),
        values={name: values.get(name, "") for name in _FIELDS},
        choices={name: valid_choices(name) for name in _CHOICES},
        limits={name: limits(name) for name in _NUMBERS},
    )


@routes.get("/")
async def empty_form(request: web.Request) -> web.Response:
    return await _form(request, {**request.query, **classes.given_class(request)})


@routes.post("/")
async def make_test(request: web.Request) -> web.Response:
    form = await read_form(request)
    values = {name: value.strip() for name in _FIELDS if isinstance(value := form.get(name), str)}
    values["export"] = ",".join(name for name in valid_choices("export") if f"export.{name}" in form)
    if "update" in form:
        return await _form(request, values)
    fields: dict[str, Any] = {name: value for name, value in values.items() if value}
    try:
        wanted = TestRequest.model_validate(fields | {"topic": values.get("topic", "").split(";")})
        resolve_request(wanted)
        if isinstance(file := form.get("material"), web.FileField):
            upload = await request[DESK].upload(file.filename, file.file.read())
            wanted = wanted.model_copy(update={"material": (upload,)})
        session = await request[DESK].start(wanted)
    except (Refusal, ValidationError) as error:
        return await _form(request, values, error)
    response = redirect(request, f"/sessions/{session.session_id}")
    classes.remember_class(response, values)
    return response


@routes.get("/sessions/{session_id}")
async def show_session(request: web.Request) -> web.Response:
    session = await request[DESK].session(request.match_info["session_id"])
    if not (outcome := session.outcome):
        done = {step.agent for step in session.steps}
        return page(request, "progress", session=session, done=done)
    if outcome.entry:
        question = (
            session.making.revision.edit.question if session.making and session.making.revision else None
        )
        response = redirect(request, f"/tests/{outcome.entry.test_id}")
        response.headers["Location"] += f"#q{question}" if question else ""
        return response
    if report := outcome.files.get("validation"):
        return page(request, "checked", report=await request[DESK].files.load(report, ValidationReport))
    if outcome.error and session.request.message_type == TestRequest.message_type:
        return await _form(request, _as_typed(session), Refusal.of(outcome.error))
    if outcome.error:
        raise Refusal.of(outcome.error)
    if outcome.status == "completed" and session.kind == "fetch":
        return redirect(request, "/curricula")
    return page(request, "progress", session=session, done=set())


def _as_typed(session: Session) -> dict[str, str]:
    separators = {"topic": "; "}
    return {
        name: separators.get(name, ",").join(map(str, value)) if isinstance(value, list) else str(value)
        for name, value in session.request.payload.items()
        if value is not None
    }


@routes.post("/sessions/{session_id}/cancel")
async def cancel_session(request: web.Request) -> web.Response:
    session_id = request.match_info["session_id"]
    try:
        await request[DESK].cancel(session_id)
    except Refusal as refusal:
        if refusal.problem.code != "already_ended":
            raise
    return redirect(request, f"/sessions/{session_id}")
