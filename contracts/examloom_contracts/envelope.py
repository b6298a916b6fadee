"""The envelope around every message on the bus."""

import json
import uuid
from datetime import datetime
from typing import Any, Self, TypeVar

from pydantic import Field, ValidationError, field_validator

from examloom_contracts.base import Model, Priority, now
from examloom_contracts.errors import Refusal, explain
from examloom_contracts.payload import Payload

SCHEMA_VERSION = 1

M = TypeVar("M", bound=Model)


def new_id() -> str:
    return uuid.uuid4().hex


class Envelope(Model):
    schema_version: int = SCHEMA_VERSION
    message_id: str = Field(max_length=200)
    timestamp: datetime = Field(default_factory=now)
    from_agent: str = Field("", max_length=200)
    to_agent: str = Field("", max_length=200)
    message_type: str = Field(max_length=200)
    priority: Priority = "normal"
    payload: dict[str, Any] = {}
    response_expected: bool = True
    response_timeout: float = Field(300, gt=0, le=30 * 86_400)
    """Seconds for which an agent may make no progress before the session fails."""
    session_id: str | None = None
    parent_session_id: str | None = Field(None, max_length=64)
    owner: str | None = None
    """Set by the gateway. In a request it is ignored: the subject names the owner."""
    in_reply_to: str | None = None

    @field_validator("schema_version", mode="before")
    @classmethod
    def _major_version(cls, value: Any) -> Any:
        return str(value).removeprefix("v").partition(".")[0] if isinstance(value, str | float) else value

    @classmethod
    def around(cls, payload: Payload, **fields: Any) -> Self:
        fields.setdefault("message_id", new_id())
        fields.setdefault("message_type", payload.message_type)
        return cls(payload=payload.model_dump(mode="json"), **fields)

    @classmethod
    def decode(cls, body: bytes) -> Self:
        fields = loose_fields(body)
        if not fields:
            raise Refusal("malformed_message", "The message is not a JSON object. Send the envelope as JSON.")
        try:
            envelope = cls.model_validate(fields)
        except ValidationError as error:
            raise explain(error, "malformed_message", "The envelope") from None
        if envelope.schema_version > SCHEMA_VERSION:
            raise Refusal(
                "newer_version",
                f"The message has schema_version {envelope.schema_version}, and this installation reads up "
                f"to {SCHEMA_VERSION}. Upgrade Examloom or send version {SCHEMA_VERSION}.",
            )
        return envelope

    def again(self, parent_session_id: str) -> Self:
        """The same request as a new session. Its deadline does not carry over."""
        payload = {
            key: value for key, value in self.payload.items() if key not in ("target_completion", "context")
        }
        fresh = {"message_id": new_id(), "timestamp": now(), "parent_session_id": parent_session_id}
        return self.model_copy(update=fresh | {"payload": payload})

    def encode(self) -> bytes:
        return self.model_dump_json().encode()

    def open(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.payload)
        except ValidationError as error:
            raise explain(error, "invalid_request", f"The payload of {self.message_type}") from None


def loose_fields(body: bytes) -> dict[str, Any]:
    """Whatever a message says about itself, so that even a broken one can be traced to its sender."""
    try:
        fields = json.loads(body)
        # A lone surrogate is valid JSON but can never be written out again.
        json.dumps(fields, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return {}
    if isinstance(fields, dict) and isinstance(fields.get("message"), dict):
        fields = fields["message"]
    return fields if isinstance(fields, dict) else {}
