"""Downloads that obey robots.txt, keep a pace per host, retry, and stay off private addresses."""

import asyncio
import time
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

import aiohttp
from protego import Protego
from yarl import URL

from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.settings import FetchSettings
from examloom_fetcher.web.guard import Lookup, is_loopback, permitted_addresses, system_lookup, web_address
from examloom_fetcher.web.transport import ROBOT_NAME, Answer, request

_ATTEMPTS = 3
_REDIRECTS = 8
_LONGEST_WAIT = 30.0
_ROBOTS_BYTES = 500_000
_BY_HAND = "Save the document from your browser and give the file as --source."

# Shared by every downloader of the process, so that concurrent sessions keep one pace together.
_next_turn: dict[str, float] = {}


@dataclass(frozen=True)
class Download:
    url: str
    """After redirects."""
    body: bytes
    etag: str | None = None
    last_modified: str | None = None
    unchanged: bool = False
    """The server confirmed the copy that the validators name, and the body is empty."""


class _Busy(Exception):
    def __init__(self, answer: Answer) -> None:
        super().__init__(f"HTTP {answer.status}")
        self.wait = _retry_after(answer.headers.get("Retry-After", ""))


class Downloader:
    """Make one for each job. Every failure is a `SourceFailure`.

    Without `reconnect`, a host that cannot be reached is tried only once.
    """

    def __init__(
        self,
        *,
        offline: bool,
        settings: FetchSettings | None = None,
        reconnect: bool = True,
        lookup: Lookup = system_lookup,
    ) -> None:
        self.settings = settings or FetchSettings()
        self._offline = offline
        self._reconnect = reconnect
        self._lookup = lookup
        self._robots: dict[URL, Protego] = {}

    async def get(self, url: str, *, etag: str | None = None, last_modified: str | None = None) -> Download:
        address = web_address(url)
        validators = {"If-None-Match": etag, "If-Modified-Since": last_modified}
        headers = {name: value for name, value in validators.items() if value and value.isprintable()}
        attempt = 0
        while True:
            attempt += 1
            wait = self.settings.backoff * 2 ** (attempt - 1)
            try:
                return _download(
                    *await self._follow(address, headers, polite=True), conditional=bool(headers)
                )
            except _Busy as busy:
                code, cause, wait = "server_error", str(busy), wait if busy.wait is None else busy.wait
                if wait > _LONGEST_WAIT:
                    cause += f", and it asks us to wait {wait:.0f} s"
            except TimeoutError:
                code, cause = "unreachable", "no complete answer in time"
            except (aiohttp.ClientError, OSError, UnicodeError) as error:
                code, cause = "unreachable", str(error) or type(error).__name__
            hopeless = wait > _LONGEST_WAIT or (code == "unreachable" and not self._reconnect)
            if attempt == _ATTEMPTS or hopeless:
                tries = "1 attempt" if attempt == 1 else f"{attempt} attempts"
                message = f"Could not get {url} after {tries} ({cause}). Check the connection and try again."
                raise SourceFailure(code, message, url=url, attempts=attempt)
            await asyncio.sleep(wait)

    async def _follow(self, url: URL, headers: dict[str, str], *, polite: bool) -> tuple[URL, Answer]:
        for _ in range(_REDIRECTS):
            async with asyncio.timeout(self.settings.connect_timeout):
                addresses = await permitted_addresses(
                    url, allowed=self.settings.allowed, offline=self._offline, lookup=self._lookup
                )
            if polite:
                await self._wait_for_turn(url)
            answer = await request(url, addresses, headers, self.settings)
            if answer.status in (408, 429) or answer.status >= 500:
                raise _Busy(answer)
            if answer.status not in (301, 302, 303, 307, 308) or "Location" not in answer.headers:
                return url, answer
            url = web_address(answer.headers["Location"], url)
        raise SourceFailure("redirect_loop", f"{url} keeps redirecting. {_BY_HAND}", url=str(url))

    async def _wait_for_turn(self, url: URL) -> None:
        rules = await self._rules(url.origin())
        if not rules.can_fetch(str(url), ROBOT_NAME):
            message = f"The robots.txt of {url.host} does not let programs read {url.path}. {_BY_HAND}"
            raise SourceFailure("robots", message, url=str(url), attempts=0)
        pace = 0.0 if is_loopback(url.host or "") else self.settings.pace
        pace = min(max(pace, rules.crawl_delay(ROBOT_NAME) or 0), _LONGEST_WAIT)
        host, moment = f"{url.host}:{url.port}", time.monotonic()
        turn = max(moment, _next_turn.get(host, 0))
        for passed in [name for name, free_at in _next_turn.items() if free_at < moment]:
            del _next_turn[passed]
        _next_turn[host] = turn + pace
        await asyncio.sleep(turn - moment)

    async def _rules(self, origin: URL) -> Protego:
        if origin not in self._robots:
            try:
                _, answer = await self._follow(origin / "robots.txt", {}, polite=False)
                text = answer.body[:_ROBOTS_BYTES].decode("utf-8-sig", errors="replace")
            except SourceFailure:
                # RFC 9309 treats a file that is lost in redirects like a missing one.
                text = ""
            self._robots[origin] = await asyncio.to_thread(Protego.parse, text)
        return self._robots[origin]


def _download(url: URL, answer: Answer, *, conditional: bool) -> Download:
    if answer.status in (404, 410):
        message = f"There is no document at {url} (HTTP {answer.status}). Check the address."
        raise SourceFailure("not_found", message, url=str(url))
    if answer.status != 200 and not (conditional and answer.status == 304):
        raise SourceFailure("refused", f"{url} answered HTTP {answer.status}. {_BY_HAND}", url=str(url))
    return Download(
        url=str(url.with_user(None)),
        body=answer.body,
        etag=answer.headers.get("ETag"),
        last_modified=answer.headers.get("Last-Modified"),
        unchanged=answer.status == 304,
    )


def _retry_after(value: str) -> float | None:
    if value.strip().isdecimal():
        return float(value)
    try:
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None
