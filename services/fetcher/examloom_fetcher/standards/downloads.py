"""The pinned copies of the official files."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml
from pydantic_settings import BaseSettings, SettingsConfigDict

from examloom_contracts.errors import Refusal
from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.web.client import Downloader

_FROM_DISK = "Get the files another way and run: examloom standards import FILE…"


class SyncSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="EXAMLOOM_STANDARDS_", env_ignore_empty=True)

    mirror: str = ""
    """Stands in for the host of the pinned files. The paths and checksums stay the same."""


@dataclass(frozen=True)
class Pin:
    url: str
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]


def pins() -> list[Pin]:
    table = yaml.load(Path(__file__).with_name("pinned.yaml").read_bytes(), Loader=yaml.CSafeLoader)
    host = (SyncSettings().mirror or table["host"]).rstrip("/")
    return [Pin(f"{host}/{entry['path']}", entry["sha256"]) for entry in table["files"]]


async def download(wanted: Sequence[Pin], *, offline: bool) -> list[bytes]:
    """All of them or, with a refusal, none."""
    downloader = Downloader(offline=offline)
    bodies = []
    for pin in wanted:
        try:
            body = (await downloader.get(pin.url)).body
        except SourceFailure as failure:
            message = f"{failure.problem.message} Nothing was changed."
            raise Refusal(failure.problem.code, message, [_FROM_DISK], bad_request=False) from None
        if hashlib.sha256(body).hexdigest() != pin.sha256:
            message = f"{pin.url} is not the expected file: its SHA-256 differs. Nothing was changed."
            raise Refusal("checksum_mismatch", message, [_FROM_DISK], bad_request=False)
        bodies.append(body)
    return bodies
