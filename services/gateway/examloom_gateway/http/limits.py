"""Limits on rates and bodies. Rates are counted by each replica for itself."""

import math
import time
from collections import OrderedDict
from collections.abc import Mapping

from aiohttp import web
from aiohttp.http import HttpProcessingError

from examloom_contracts.errors import Refusal
from examloom_gateway.http.problems import Busy

MAX_BODY_BYTES = 4 * 1024 * 1024
MAX_ADDRESS_BYTES = 256 * 1024
"""A standards search may carry a whole task's text."""
_MOST_CALLERS = 10_000


class Rate:
    """A bucket for each caller that holds one minute's allowance and refills evenly."""

    def __init__(self, per_minute: int, what: str) -> None:
        self._allowance, self._what = per_minute, what
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, caller: str) -> None:
        clock = time.monotonic()
        left, then = self._buckets.pop(caller, (self._allowance, clock))
        left = min(self._allowance, left + (clock - then) * self._allowance / 60)
        self._buckets[caller] = (left - 1 if left >= 1 else left), clock
        if len(self._buckets) > _MOST_CALLERS:
            self._buckets.popitem(last=False)
        if left < 1:
            wait = math.ceil((1 - left) * 60 / self._allowance)
            raise Busy("too_many_requests", f"The limit is {self._allowance} {self._what} a minute.", wait)


def _too_large() -> Refusal:
    return Refusal("body_too_large", f"The body is over {MAX_BODY_BYTES >> 20} MiB. Send a smaller one.")


def refuse_announced_excess(request: web.Request) -> None:
    if (request.content_length or 0) > MAX_BODY_BYTES:
        raise _too_large()


async def read_body(request: web.Request) -> bytes:
    try:
        return await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise _too_large() from None
    except (web.RequestPayloadError, HttpProcessingError):
        raise Refusal("unreadable_body", "The body can't be decoded. Send it again.") from None


async def read_form(request: web.Request) -> Mapping[str, object]:
    try:
        return await request.post()
    except web.HTTPRequestEntityTooLarge:
        raise _too_large() from None
    except (ValueError, LookupError, AssertionError, web.RequestPayloadError, HttpProcessingError):
        raise Refusal("unreadable_body", "The form can't be read. Send it again.") from None
