"""One GET to addresses that were already judged, with a bounded body."""

import socket
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from yarl import URL

from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.settings import FetchSettings

ROBOT_NAME = "Examloom"
_USER_AGENT = f"{ROBOT_NAME}/{version('examloom')} (reads school curricula to make tests)"


@dataclass(frozen=True)
class Answer:
    status: int
    headers: Mapping[str, str]
    body: bytes


class _Pinned(AbstractResolver):
    def __init__(self, addresses: list[str]) -> None:
        self._addresses = addresses

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        return [
            ResolveResult(
                hostname=host,
                host=address,
                port=port,
                family=socket.AF_INET6 if ":" in address else socket.AF_INET,
                proto=0,
                flags=socket.AI_NUMERICHOST,
            )
            for address in self._addresses
        ]

    async def close(self) -> None:
        self._addresses = []


async def request(url: URL, addresses: list[str], headers: dict[str, str], settings: FetchSettings) -> Answer:
    async with (
        aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(resolver=_Pinned(addresses)),
            timeout=aiohttp.ClientTimeout(total=settings.timeout, connect=settings.connect_timeout),
            headers={"User-Agent": _USER_AGENT, "Accept-Encoding": "gzip"},
            auto_decompress=False,
        ) as session,
        session.get(url, headers=headers, allow_redirects=False) as response,
    ):
        try:
            body = await _body(response, settings) if response.status == 200 else b""
        except TimeoutError:
            # Trying again would only triple the wait for a body that never ends.
            message = (
                f"{url} was still sending after {settings.timeout:g} s. "
                "On a slow line, raise EXAMLOOM_FETCH_TIMEOUT."
            )
            raise SourceFailure("too_slow", message, url=str(url)) from None
        return Answer(response.status, response.headers, body)


async def _body(response: aiohttp.ClientResponse, settings: FetchSettings) -> bytes:
    too_large = SourceFailure(
        "too_large",
        f"{response.url} sends more than {settings.max_megabytes:g} MB. Give the address of a single "
        "curriculum, or raise EXAMLOOM_FETCH_MAX_MEGABYTES.",
        url=str(response.url),
    )
    if (response.content_length or 0) > settings.max_bytes:
        raise too_large
    packed = response.headers.get("Content-Encoding", "").lower() in ("gzip", "x-gzip", "deflate")
    unpacker = zlib.decompressobj(wbits=zlib.MAX_WBITS | 32)
    body, received = bytearray(), 0
    async for chunk in response.content.iter_chunked(1 << 16):
        received += len(chunk)
        try:
            body += unpacker.decompress(chunk, settings.max_bytes + 1 - len(body)) if packed else chunk
        except zlib.error as error:
            raise aiohttp.ClientPayloadError("the compressed body is damaged") from error
        if max(received, len(body)) > settings.max_bytes:
            raise too_large
    return bytes(body)
