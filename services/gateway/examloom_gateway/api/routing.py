"""Declaring an endpoint once, for the server and for the OpenAPI document."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web
from pydantic import BaseModel

from examloom_contracts.errors import Refusal
from examloom_gateway.http.desk import DESK
from examloom_gateway.http.limits import read_body

PREFIX = "/api/v1"

Handler = Callable[..., Awaitable[BaseModel | web.StreamResponse | None]]
Reply = type[BaseModel] | str | None
"""A model as JSON, a media type, or no body."""


@dataclass(frozen=True)
class Endpoint:
    """The handler gets the desk, the path's parts, and `request`, `query` and `body` where it names them."""

    method: str
    path: str
    handler: Handler
    replies: Mapping[int, Reply]
    """A model that the handler returns gets the first status that names its class."""
    query: type[BaseModel] | None = None
    body: type[BaseModel] | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    takes_request: bool = False

    async def handle(self, request: web.Request) -> web.StreamResponse:
        arguments: dict[str, Any] = dict(request.match_info)
        if self.takes_request:
            arguments["request"] = request
        if self.query:
            arguments["query"] = self.query.model_validate({k: v for k, v in request.query.items() if v})
        if self.body:
            arguments["body"] = self.body.model_validate_json(await _json_body(request))
        answer = await self.handler(request[DESK], **arguments)
        if isinstance(answer, web.StreamResponse):
            return answer
        if answer is None:
            return web.Response(status=204)
        status = next(status for status, reply in self.replies.items() if reply is type(answer))
        return json_response(answer, status)


async def _json_body(request: web.Request) -> bytes:
    # `curl -d` calls its JSON a form. Other sites' forms are stopped by their origin, not by this.
    if request.content_type.startswith("multipart/"):
        raise Refusal("unsupported_media_type", "Send the body as JSON.")
    return (await read_body(request)).removeprefix(b"\xef\xbb\xbf")


def json_response(answer: BaseModel, status: int = 200) -> web.Response:
    response = web.json_response(text=answer.model_dump_json(by_alias=True), status=status)
    if status == 202 and (location := getattr(answer, "location", None)):
        response.headers["Location"] = location
    return response


class Routes(list[Endpoint]):
    def on(
        self, method: str, path: str, replies: Mapping[int, Reply], **options: Any
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.append(Endpoint(method, path, handler, replies, **options))
            return handler

        return register
