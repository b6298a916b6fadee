"""The HTTP server's settings: `EXAMLOOM_HTTP_*`."""

from pydantic import Field, SecretStr
from pydantic_settings import SettingsConfigDict

from examloom_runtime.settings import Environment


class HttpSettings(Environment):
    model_config = SettingsConfigDict(env_prefix="EXAMLOOM_HTTP_")

    port: int | None = Field(None, ge=0, le=65535)
    """Unset, a gateway serves no HTTP."""
    host: str = "127.0.0.1"
    names: str = ""
    """The host names under which the gateway may be reached, with commas."""
    operator_token: SecretStr | None = Field(None, min_length=24)
    """For a deployment that must start before `examloom tokens` can be run."""
    requests_per_minute: int = Field(600, ge=1)
    sessions_per_minute: int = Field(60, ge=1)
    max_queued: int = Field(2000, ge=1)
    """With this many requests and jobs waiting, new sessions are turned away."""

    @property
    def allowed_names(self) -> set[str]:
        return {name.strip().lower() for name in self.names.split(",") if name.strip()}
