"""Settings, read from `EXAMLOOM_*` environment variables."""

from pathlib import Path
from typing import Literal, Self

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from examloom_contracts.errors import Refusal
from examloom_contracts.subjects import DEFAULT_OWNER, TOKEN_PATTERN


class Environment(BaseSettings):
    """A group of settings. A subclass may have a longer prefix."""

    model_config = SettingsConfigDict(env_prefix="EXAMLOOM_", env_ignore_empty=True, frozen=True)

    @classmethod
    def load(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            fault = error.errors()[0]
            name = f"{cls.model_config['env_prefix']}{fault['loc'][0]}".upper()
            message = f"{name} is not valid: {fault['msg']}. Correct or unset it."
            raise Refusal("bad_setting", message) from None


class Settings(Environment):
    nats_url: str | None = None
    """One URL, or several with commas. Unset, a command starts the embedded system."""
    nats_token: SecretStr | None = None
    nats_user: str | None = None
    nats_password: SecretStr | None = None
    nats_credentials: Path | None = None
    nats_tls_ca: Path | None = None
    nats_tls_cert: Path | None = None
    nats_tls_key: Path | None = None
    replicas: int = Field(1, ge=1, le=5)

    owner: str = Field(DEFAULT_OWNER, pattern=f"^{TOKEN_PATTERN}$")
    workspace: Path = Path("examloom-workspace")
    offline: bool = False
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    metrics_port: int | None = Field(None, ge=1, le=65535)
    """Where an agent serves /metrics, /healthz and /readyz."""
    metrics_host: str = "127.0.0.1"

    render_processes: int = Field(1, ge=1, le=64)
    ack_seconds: float = Field(15, gt=0)
    """A job whose worker is silent for this long goes to another worker."""
    max_tries: int = Field(5, ge=1)
    retry_seconds: float = Field(1, gt=0)
    """The pause after a first failed try. It doubles with each further one."""
    tick_seconds: float = Field(5, gt=0)
    stop_seconds: float = Field(60, gt=0)
    """How long a stopping agent waits for the work in hand."""
    retention_days: float = Field(30, gt=0)
    """How long ended sessions, their events and their working files are kept."""

    def without_broker(self) -> Self:
        """Credentials meant for another broker must not reach the embedded one."""
        return self.model_copy(
            update={name: None for name in type(self).model_fields if name.startswith("nats_")}
        )

    @property
    def retention_seconds(self) -> float:
        return self.retention_days * 86_400
