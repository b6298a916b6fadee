"""The HTTP server: the API and the web app behind one guard."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from examloom_contracts.errors import Refusal
from examloom_gateway.api import openapi
from examloom_gateway.api.routing import PREFIX
from examloom_gateway.http import access, limits, problems
from examloom_gateway.http.desk import DESK, OFFICE, Desk, Office
from examloom_gateway.http.settings import HttpSettings
from examloom_gateway.library import Library
from examloom_gateway.tokens import Tokens
from examloom_gateway.web import site
from examloom_runtime import telemetry
from examloom_runtime.bus import Bus, patiently
from examloom_runtime.topology import Bucket

_OPEN_TO_ALL = (f"{PREFIX}/openapi.json", *site.OPEN_TO_ALL)


def build(office: Office) -> web.Application:
    rate = limits.Rate(office.settings.requests_per_minute, "requests")

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            office.access.check_site(request)
            limits.refuse_announced_excess(request)
            if not request.path.startswith(_OPEN_TO_ALL):
                holder = await office.access.identify(request)
                rate.spend(holder.id)
                request[DESK] = Desk(office, holder, request.query.get("owner"))
            with telemetry.continued(request.headers):
                return await handler(request)
        except web.HTTPRedirection:
            raise
        except Exception as error:
            return _failure(request, error)

    app = web.Application(middlewares=[guard], client_max_size=limits.MAX_BODY_BYTES)
    app[OFFICE] = office
    app.on_response_prepare.append(_harden)
    app.router.add_get(f"{PREFIX}/openapi.json", _openapi)
    for endpoint in openapi.ENDPOINTS:
        app.router.add_route(endpoint.method, PREFIX + endpoint.path, endpoint.handle)
    site.add_pages(app)
    return app


def _failure(request: web.Request, error: Exception) -> web.StreamResponse:
    problem, headers = problems.explained(error)
    if not request.path.startswith("/api/"):
        return site.failure_page(request, problem, headers)
    body = problem.model_dump_json().encode()
    return web.Response(body=body, status=problem.status, headers=headers, content_type=problems.CONTENT_TYPE)


async def _harden(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(access.HEADERS)
    response.headers.setdefault(
        "Cache-Control", "no-cache" if request.path.startswith("/static/") else "no-store"
    )


async def _openapi(request: web.Request) -> web.Response:
    return web.json_response(openapi.document())


@asynccontextmanager
async def listening(bus: Bus, settings: HttpSettings) -> AsyncIterator[str]:
    """Serves until the block ends. Yields the address."""
    tokens = Tokens(await patiently(lambda: bus.stores.records(Bucket.TOKENS)))
    door = access.Access(settings, tokens, bus.settings.owner)
    await patiently(door.refuse_to_start_unguarded)
    sessions = limits.Rate(settings.sessions_per_minute, "new sessions")
    office = Office(bus, settings, door, Library(bus.stores), sessions)
    runner = web.AppRunner(
        build(office), access_log=None, shutdown_timeout=2, max_line_size=limits.MAX_ADDRESS_BYTES
    )
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, settings.host, settings.port).start()
        except OSError as error:
            message = (
                f"Can't listen on {settings.host}:{settings.port} ({error.strerror}). Choose another port."
            )
            raise Refusal("port_unavailable", message, bad_request=False) from None
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        yield f"http://{host}:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
