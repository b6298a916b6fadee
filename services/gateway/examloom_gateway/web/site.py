"""The web app's routes, signing in, and its error page."""

from pathlib import Path

from aiohttp import web

from examloom_contracts.errors import Refusal
from examloom_gateway.http import access
from examloom_gateway.http.desk import OFFICE
from examloom_gateway.http.limits import read_form
from examloom_gateway.http.problems import HttpProblem, explained
from examloom_gateway.web import checking, curricula, library, making, operations, standards
from examloom_gateway.web.rendering import page, redirect, remember
from examloom_notation.typeset.html import stylesheet

OPEN_TO_ALL = ("/static/", "/sign-in", "/sign-out")

routes = web.RouteTableDef()


@routes.get("/sign-in")
async def sign_in_form(request: web.Request) -> web.Response:
    return page(request, "sign_in")


@routes.post("/sign-in")
async def sign_in(request: web.Request) -> web.Response:
    token = str((await read_form(request)).get("token", "")).strip()
    try:
        await request.app[OFFICE].access.verify(token, request)
    except Refusal as refusal:
        problem, _ = explained(refusal)
        return page(request, "sign_in", status=problem.status, problem=problem)
    response = redirect(request, "/")
    # Behind a proxy that ends TLS, only the browser's own header shows that the page came over HTTPS.
    remember(response, access.COOKIE, token, secure=request.headers.get("Origin", "").startswith("https:"))
    return response


@routes.post("/sign-out")
async def sign_out(request: web.Request) -> web.Response:
    response = redirect(request, "/sign-in")
    response.del_cookie(access.COOKIE)
    return response


@routes.get("/static/maths.css")
async def maths_styles(request: web.Request) -> web.Response:
    return web.Response(text=stylesheet(), content_type="text/css")


def add_pages(app: web.Application) -> None:
    app.add_routes(routes)
    for module in (making, library, standards, checking, curricula, operations):
        app.add_routes(module.routes)
    app.router.add_static("/static/", Path(__file__).with_name("static"))


def failure_page(request: web.Request, problem: HttpProblem, headers: dict[str, str]) -> web.Response:
    if problem.status == 401:
        return redirect(request, "/sign-in", owner=None, lang=request.query.get("lang"))
    response = page(request, "failure", status=problem.status, problem=problem)
    response.headers.update(headers)
    return response
