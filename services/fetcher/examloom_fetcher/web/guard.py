"""Which addresses a download may reach."""

import asyncio
import ipaddress
import socket
from collections.abc import Awaitable, Callable

from yarl import URL

from examloom_fetcher.failure import SourceFailure

Lookup = Callable[[str, int], Awaitable[list[str]]]

# These ranges wrap an IPv4 address in their last 32 bits, and some Python versions call them global.
_WRAPPERS = tuple(map(ipaddress.ip_network, ("::ffff:0:0/96", "64:ff9b::/96", "::/96")))


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(ip, ipaddress.IPv6Address):
        if ip.is_site_local:
            return False
        wrapped = any(ip in network for network in _WRAPPERS)
        ip = ipaddress.IPv4Address(int(ip) & 0xFFFFFFFF) if wrapped else ip.sixtofour or ip
    return ip.is_global and not ip.is_multicast and not ip.is_reserved


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def web_address(text: str, base: URL | None = None) -> URL:
    try:
        url = base.join(URL(text)) if base else URL(text.strip())
        usable = url.scheme in ("http", "https") and bool(url.raw_host) and url.port is not None
    except ValueError:
        usable = False
    if not usable:
        raise SourceFailure(
            "forbidden_address",
            f"{text[:200]} is not an http or https address. To use a file, upload it.",
            url=text,
            attempts=0,
        )
    return url.with_fragment(None)


def check_offline(url: URL, *, offline: bool) -> None:
    host = url.raw_host or ""
    if offline and not is_loopback(host):
        raise SourceFailure(
            "offline", f"EXAMLOOM_OFFLINE is set, so {host} was not contacted.", url=str(url), attempts=0
        )


async def system_lookup(host: str, port: int) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(entry[4][0]) for entry in found))


async def permitted_addresses(
    url: URL, *, allowed: frozenset[str], offline: bool, lookup: Lookup = system_lookup
) -> list[str]:
    """The caller must connect to just these, or a second DNS answer could differ from the judged one."""
    host = (url.raw_host or "").lower()
    check_offline(url, offline=offline)
    addresses = await lookup(host, url.port or 0)
    if allowed.isdisjoint({host, f"{host}:{url.port}"}) and not all(map(is_public, addresses)):
        raise SourceFailure(
            "forbidden_address",
            f"{host} is a private address. Upload the document, or have the operator add the host to "
            "EXAMLOOM_FETCH_ALLOWED_HOSTS.",
            url=str(url),
            attempts=0,
        )
    return addresses
