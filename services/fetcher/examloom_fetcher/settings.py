"""What an operator can set for the fetcher."""

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class FetchSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="EXAMLOOM_FETCH_", frozen=True, env_ignore_empty=True)

    allowed_hosts: str = ""
    """Hosts (`host` or `host:port`, separated by commas) that may be reached although they are private."""
    max_megabytes: float = Field(50, gt=0)
    timeout: float = Field(30, gt=0)
    """Seconds for one answer, to its last byte."""
    connect_timeout: float = Field(3, gt=0)
    backoff: float = Field(2, ge=0)
    """Seconds before the second attempt; twice that before the third."""
    pace: float = Field(1, ge=0)
    """Seconds between two requests to one public host."""
    reading_seconds: float = Field(120, gt=0)
    reading_megabytes: int = Field(1500, gt=0)
    registry: str = ""
    """A YAML file whose regions replace those of the built-in registry, e.g. to point at a mirror."""

    @property
    def max_bytes(self) -> int:
        return int(self.max_megabytes * 1_000_000)

    @property
    def allowed(self) -> frozenset[str]:
        return frozenset(self.allowed_hosts.lower().replace(",", " ").split())
