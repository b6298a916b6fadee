"""Reaching the broker, and telling its passing faults from lasting ones."""

import asyncio
import ipaddress
import ssl
from typing import Any
from urllib.parse import urlsplit

import nats.errors
import nats.js.errors

from examloom_contracts.errors import Refusal
from examloom_runtime.settings import Settings

# JetStream's codes for "insufficient resources", "no storage left" and "store failed".
_STORAGE_CODES = frozenset({10002, 10023, 10047, 10077})

# With a limit on reconnects, a worker that runs out of them spins at full CPU and ignores SIGTERM.
PATIENCE: dict[str, Any] = {"max_reconnect_attempts": -1, "reconnect_time_wait": 0.5, "ping_interval": 10}
_TOO_FEW_NODES = 10005


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def servers(settings: Settings) -> list[str]:
    if not settings.nats_url:
        raise Refusal("no_broker", "EXAMLOOM_NATS_URL is not set. Set it to the broker: nats://HOST:4222.")
    return [url.strip() for url in settings.nats_url.split(",") if url.strip()]


def addresses(settings: Settings) -> str:
    """The broker's addresses for a message, without any password in them."""
    urls = (url if "://" in url else f"nats://{url}" for url in servers(settings))
    return ", ".join(urlsplit(url).netloc.rpartition("@")[2] for url in urls)


def credentials(settings: Settings) -> dict[str, Any]:
    """Arguments for `nats.connect`."""
    chosen = {
        "token": settings.nats_token and settings.nats_token.get_secret_value(),
        "user": settings.nats_user,
        "password": settings.nats_password and settings.nats_password.get_secret_value(),
        "user_credentials": settings.nats_credentials and str(settings.nats_credentials),
        "tls": _tls(settings),
    }
    return {name: value for name, value in chosen.items() if value}


def _tls(settings: Settings) -> ssl.SSLContext | None:
    if not (settings.nats_tls_ca or settings.nats_tls_cert):
        return None
    try:
        context = ssl.create_default_context(cafile=settings.nats_tls_ca)
        if settings.nats_tls_cert:
            context.load_cert_chain(settings.nats_tls_cert, settings.nats_tls_key)
    except OSError as error:
        raise Refusal(
            "bad_setting", f"A file named by EXAMLOOM_NATS_TLS_* cannot be used ({error}). Check the paths."
        ) from None
    return context


def is_storage_full(error: BaseException) -> bool:
    return isinstance(error, nats.js.errors.APIError) and error.err_code in _STORAGE_CODES


def is_outage(error: BaseException) -> bool:
    """The broker is away, short of a leader or nodes, or out of space. The message is not to blame."""
    if isinstance(error, nats.js.errors.APIError):
        return error.code == 503 or error.err_code == _TOO_FEW_NODES or is_storage_full(error)
    return isinstance(
        error,
        nats.errors.TimeoutError
        | nats.errors.NoRespondersError
        | nats.errors.ConnectionClosedError
        | nats.errors.ConnectionReconnectingError
        | nats.errors.OutboundBufferLimitError
        | nats.js.errors.NoStreamResponseError,
    )


def storage_full() -> Refusal:
    return Refusal(
        "storage_full",
        "The broker has no room left. Free disk space on it or raise its limit, then try again.",
        bad_request=False,
    )


async def pause(attempt: int) -> None:
    await asyncio.sleep(min(0.05 * 2 ** min(attempt, 6), 2))
