"""Which models are used, and within which limits."""

import ipaddress
import os
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, field_validator

from examloom_runtime.settings import Environment, Settings

Format = Literal["openai", "anthropic"]
Role = Literal["writer", "reviewer"]

_HOSTED: dict[Format, str] = {"openai": "https://api.openai.com/v1", "anthropic": "https://api.anthropic.com"}
_USUAL_JOBS, _WAITING_JOBS = 2, 32


@dataclass(frozen=True)
class Endpoint:
    format: Format
    name: str
    base_url: str = field(repr=False)
    key: str = field(repr=False)

    @property
    def host(self) -> str:
        """The only part of the address that is ever shown, as the rest may hold a secret."""
        return urlsplit(self.base_url).netloc.rpartition("@")[2]

    @property
    def key_variable(self) -> str:
        return f"{self.format.upper()}_API_KEY"

    @property
    def is_hosted(self) -> bool:
        return self.base_url == _HOSTED[self.format]

    @property
    def is_loopback(self) -> bool:
        name = urlsplit(self.base_url).hostname or ""
        try:
            return ipaddress.ip_address(name).is_loopback
        except ValueError:
            return name == "localhost"


class ModelSettings(Environment):
    model: str | None = None
    """`anthropic:NAME`, or `openai:NAME` or just `NAME` for any server that speaks OpenAI's format."""
    model_base_url: str | None = Field(None, repr=False)
    review_model: str | None = None
    review_model_base_url: str | None = Field(None, repr=False)
    review_model_api_key: SecretStr | None = None
    model_output: Literal["schema", "text"] = "schema"
    """`text` is for a server that rejects a JSON schema. The schema is in the prompt either way."""
    model_timeout: float = Field(180, gt=0)
    model_tries: int = Field(4, ge=1, le=20)
    model_backoff: float = Field(2, ge=0)
    model_concurrency: int = Field(4, ge=1, le=256)
    model_max_tokens: int = Field(4000, ge=100)
    model_token_budget: int = Field(500_000, ge=1)

    @field_validator("model_base_url", "review_model_base_url")
    @classmethod
    def _is_web_address(cls, url: str | None) -> str | None:
        try:
            parts = urlsplit((url or "").strip())
            sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            sound = False
        if url and not sound:
            raise ValueError("it must be an address such as http://127.0.0.1:8080/v1")
        return url and url.strip().rstrip("/")

    def endpoint(self, role: Role) -> Endpoint:
        assert self.model is not None
        writer = _endpoint(self.model, self.model_base_url)
        if role == "writer":
            return writer
        typed, key = self.review_model or self.model, self.review_model_api_key
        inherited = self.model_base_url if _named(typed)[0] == writer.format else None
        return _endpoint(
            typed, self.review_model_base_url or inherited, key.get_secret_value() if key else None
        )


def _named(typed: str) -> tuple[Format, str]:
    # Other colons belong to the name, as in Ollama's `qwen3:14b`.
    prefix, _, name = typed.strip().partition(":")
    return next(((each, name) for each in _HOSTED if each == prefix.lower()), ("openai", typed.strip()))


def _endpoint(typed: str, base_url: str | None, key: str | None = None) -> Endpoint:
    kind, name = _named(typed)
    key = key or os.environ.get(f"{kind.upper()}_API_KEY", "")
    return Endpoint(kind, name, base_url or _HOSTED[kind], key.strip())


def has_model() -> bool:
    """Asked on every job, so it builds no settings."""
    return bool(os.environ.get("EXAMLOOM_MODEL", "").strip())


def jobs_at_once(_: Settings) -> int:
    """Jobs that only wait for a model must not hold up those that need none."""
    return _WAITING_JOBS if has_model() else _USUAL_JOBS
