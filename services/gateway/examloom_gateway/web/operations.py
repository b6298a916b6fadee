"""The operator's pages."""

from aiohttp import web

from examloom_contracts.sessions import SessionsQuery
from examloom_gateway import dead_letters, views
from examloom_gateway.http import operations
from examloom_gateway.http.desk import DESK
from examloom_gateway.web.rendering import page, redirect
from examloom_runtime.topology import Bucket

routes = web.RouteTableDef()

_LETTER = r"/operations/dead-letters/{number:[0-9]{1,15}}"


@routes.get("/operations")
async def overview(request: web.Request) -> web.Response:
    desk = request[DESK]
    agents = await operations.agents(desk)
    sessions = await views.latest(
        await desk.bus.stores.records(Bucket.SESSIONS), "*", SessionsQuery(limit=25)
    )
    letters = list((await dead_letters.dead_letters(desk.bus.js)).items())[::-1]
    return page(request, "operations", agents=agents, sessions=sessions, letters=letters)


@routes.get("/operations/sessions/{session_id}")
async def timeline(request: web.Request) -> web.Response:
    request[DESK].require_operator()
    view = views.view(await request[DESK].session(request.match_info["session_id"]))
    seconds = max([(step.finished - view.created).total_seconds() for step in view.steps] + [0.001])
    return page(request, "timeline", view=view, seconds=seconds)


@routes.post(f"{_LETTER}/retry")
async def retry(request: web.Request) -> web.Response:
    session = await operations.replay(request[DESK], int(request.match_info["number"]))
    return redirect(request, f"/operations/sessions/{session.session_id}", owner=session.owner)


@routes.post(f"{_LETTER}/discard")
async def discard(request: web.Request) -> web.Response:
    await operations.discard(request[DESK], int(request.match_info["number"]))
    return redirect(request, "/operations")
