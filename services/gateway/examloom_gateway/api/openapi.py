"""The OpenAPI document, generated from the endpoints and the contracts."""

import re
from functools import cache
from http import HTTPStatus
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from examloom_contracts.subjects import TOKEN_PATTERN
from examloom_gateway.api import reference, sessions, tests
from examloom_gateway.api.routing import PREFIX, Endpoint, Reply
from examloom_gateway.http import problems

ENDPOINTS = [*sessions.routes, *tests.routes, *reference.routes]

_Refs = dict[tuple[Any, JsonSchemaMode], dict[str, Any]]
_ERRORS = (400, 401, 403, 404, 409, 413, 415, 421, 422, 429, 503)
_OWNER = {
    "name": "owner",
    "in": "query",
    "description": "An operator may act for another owner.",
    "schema": {"type": "string", "pattern": f"^({TOKEN_PATTERN})?$"},
}


@cache
def document() -> dict[str, Any]:
    used: list[tuple[type[BaseModel], JsonSchemaMode]] = [(problems.HttpProblem, "serialization")]
    for endpoint in ENDPOINTS:
        used += [(endpoint.body, "validation")] if endpoint.body else []
        used += [(reply, "serialization") for reply in endpoint.replies.values() if isinstance(reply, type)]
    refs, schemas = models_json_schema(used, ref_template="#/components/schemas/{model}")
    paths: dict[str, dict[str, Any]] = {}
    for endpoint in ENDPOINTS:
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = _operation(endpoint, refs)
    problem = {problems.CONTENT_TYPE: {"schema": refs[problems.HttpProblem, "serialization"]}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Examloom", "version": "1"},
        "servers": [{"url": PREFIX}],
        # A gateway on loopback needs no token until one has been issued.
        "security": [{"token": []}, {}],
        "paths": paths,
        "components": {
            "schemas": schemas["$defs"],
            "responses": {"Problem": {"description": "An RFC 9457 problem", "content": problem}},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(endpoint: Endpoint, refs: _Refs) -> dict[str, Any]:
    responses = {str(status): _response(status, reply, refs) for status, reply in endpoint.replies.items()}
    operation: dict[str, Any] = {
        "operationId": endpoint.handler.__name__,
        "summary": endpoint.handler.__doc__,
        "parameters": [*_parameters(endpoint), _OWNER],
        "responses": responses | {str(code): {"$ref": "#/components/responses/Problem"} for code in _ERRORS},
    }
    if endpoint.body:
        content = {"application/json": {"schema": refs[endpoint.body, "validation"]}}
        operation["requestBody"] = {"required": True, "content": content}
    return operation


def _parameters(endpoint: Endpoint) -> list[dict[str, Any]]:
    text = {"type": "string"}
    parameters: list[dict[str, Any]] = [
        {"name": name, "in": "path", "required": True, "schema": text}
        for name in re.findall(r"\{(\w+)\}", endpoint.path)
    ]
    parameters += [
        {"name": name, "in": "header", "description": description, "schema": text}
        for name, description in endpoint.headers.items()
    ]
    query = endpoint.query.model_json_schema() if endpoint.query else {}
    return parameters + [
        {"name": name, "in": "query", "required": name in query.get("required", ()), "schema": schema}
        for name, schema in query.get("properties", {}).items()
    ]


def _response(status: int, reply: Reply, refs: _Refs) -> dict[str, Any]:
    response: dict[str, Any] = {"description": HTTPStatus(status).phrase}
    if isinstance(reply, str):
        response["content"] = {reply: {}}
    elif reply:
        response["content"] = {"application/json": {"schema": refs[reply, "serialization"]}}
    return response
