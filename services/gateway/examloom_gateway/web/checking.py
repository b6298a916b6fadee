"""Uploading a test to have it checked."""

from aiohttp import web

from examloom_contracts.errors import Refusal
from examloom_contracts.jobs import CheckTest
from examloom_gateway.http.desk import DESK
from examloom_gateway.http.limits import read_form
from examloom_gateway.web.rendering import page, redirect

routes = web.RouteTableDef()


@routes.get("/check")
async def upload_form(request: web.Request) -> web.Response:
    return page(request, "check")


@routes.post("/check")
async def check_test(request: web.Request) -> web.Response:
    desk, form = request[DESK], await read_form(request)
    uploads = {
        name: await desk.upload(field.filename, field.file.read())
        for name in ("test", "key")
        if isinstance(field := form.get(name), web.FileField)
    }
    if "test" not in uploads:
        raise Refusal("missing_field", "Choose the test's Markdown file.", field="test")
    session = await desk.start(CheckTest.model_validate(uploads))
    return redirect(request, f"/sessions/{session.session_id}")
