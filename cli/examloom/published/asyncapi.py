"""The public subjects as an AsyncAPI 3 document."""

from typing import Any, get_type_hints

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from examloom.agents import load_service
from examloom_contracts import subjects
from examloom_contracts.agents import Agent
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Problem
from examloom_contracts.events import ENDINGS, Outcome, Progress, Refused
from examloom_contracts.library import ReviseTest
from examloom_contracts.payload import Payload
from examloom_contracts.request import TestRequest
from examloom_contracts.sessions import Cancel
from examloom_gateway.admission import ERRANDS

Json = dict[str, Any]
Messages = dict[str, tuple[str, type[BaseModel]]]
"""By name: the envelope's `message_type`, and the payload."""


def _queries() -> dict[str, tuple[type[BaseModel], type[BaseModel]]]:
    declared = {name: query for agent in Agent for name, query in load_service(agent).queries.items()}
    return {name: (model, get_type_hints(handler)["return"]) for name, (model, handler) in declared.items()}


def document() -> Json:
    public: list[type[Payload]] = [TestRequest, ReviseTest, *(job for _, job in ERRANDS.values()), Cancel]
    requests: Messages = {model.message_type: (model.message_type, model) for model in public}
    events: Messages = {"progress": ("progress", Progress), "refused": ("refused", Refused)}
    events |= {ending: (ending, Outcome) for ending in ENDINGS}
    replies: Messages = {"error": ("error", Problem)}
    channels = {
        "requests": _channel(subjects.requests("{owner}"), requests),
        "events": _channel(subjects.events("{owner}", "{session_id}", "{event}"), events),
    }
    operations = {
        "acceptRequest": _operation("receive", "requests"),
        "sendEvent": _operation("send", "events"),
    }
    messages = requests | events
    for name, (query, reply) in _queries().items():
        channel = f"query_{name}"
        messages[channel], replies[f"reply_{name}"] = (name, query), ("reply", reply)
        channels[channel] = _channel(subjects.query("{owner}", name), {channel: messages[channel]})
        answers = [{"$ref": f"#/channels/replies/messages/{one}"} for one in (f"reply_{name}", "error")]
        reply_to = {"channel": {"$ref": "#/channels/replies"}, "messages": answers}
        operations[f"answer_{name}"] = _operation("receive", channel) | {"reply": reply_to}
    channels["replies"] = _channel(None, replies)
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Examloom", "version": "1"},
        "defaultContentType": "application/json",
        "servers": {"broker": {"host": "localhost:4222", "protocol": "nats"}},
        "channels": channels,
        "operations": operations,
        "components": _components(messages | replies),
    }


def _channel(address: str | None, messages: Messages) -> Json:
    names = [part.strip("{}") for part in (address or "").split(".") if part.startswith("{")]
    return {
        "address": address,
        "parameters": {name: {"description": f"Matches {subjects.TOKEN_PATTERN}"} for name in names},
        "messages": {name: {"$ref": f"#/components/messages/{name}"} for name in messages},
    }


def _operation(action: str, channel: str) -> Json:
    return {"action": action, "channel": {"$ref": f"#/channels/{channel}"}}


def _components(messages: Messages) -> Json:
    models: list[type[BaseModel]] = [Envelope, *(model for _, model in messages.values())]
    refs, schemas = models_json_schema(
        [(model, "validation") for model in models], ref_template="#/components/schemas/{model}"
    )

    def message(message_type: str, model: type[BaseModel]) -> Json:
        own = {"message_type": {"const": message_type}, "payload": refs[model, "validation"]}
        return {
            "headers": {"type": "object", "properties": {"traceparent": {"type": "string"}}},
            "payload": {"allOf": [refs[Envelope, "validation"], {"type": "object", "properties": own}]},
        }

    return {
        "messages": {name: message(*one) for name, one in messages.items()},
        "schemas": _plain(schemas["$defs"]),
    }


def _plain(schema: Any) -> Any:
    """AsyncAPI gives `discriminator` another shape than OpenAPI, and the `oneOf` beside it says the same."""
    if isinstance(schema, dict):
        return {key: _plain(value) for key, value in schema.items() if key != "discriminator"}
    return [_plain(item) for item in schema] if isinstance(schema, list) else schema
