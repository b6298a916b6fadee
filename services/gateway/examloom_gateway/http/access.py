"""Who is asking, and whether another site is doing the asking for them."""

import hmac
from urllib.parse import urlsplit

from aiohttp import web

from examloom_contracts.errors import Refusal
from examloom_gateway.http.limits import Rate
from examloom_gateway.http.settings import HttpSettings
from examloom_gateway.tokens import Holder, Tokens, digest
from examloom_runtime.connection import is_loopback

COOKIE = "examloom_token"
ANYONE = "anyone"
"""The holder's id on a loopback gateway for which no token was ever issued."""

HEADERS = {
    # Formulas are placed by style attributes, and figures are data URLs.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "style-src-attr 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; form-action 'self'; "
    "frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Access:
    def __init__(self, settings: HttpSettings, tokens: Tokens, own_owner: str) -> None:
        self._settings, self._tokens, self._own_owner = settings, tokens, own_owner
        self._guesses = Rate(30, "wrong tokens")

    @property
    def _is_public(self) -> bool:
        """A host name is set for a proxy, through which a loopback gateway is reached from outside too."""
        return not is_loopback(self._settings.host) or bool(self._settings.allowed_names)

    async def refuse_to_start_unguarded(self) -> None:
        if self._is_public and not self._settings.operator_token and not await self._tokens.were_issued():
            raise Refusal(
                "tokens_needed",
                "Answer keys are secrets, so off loopback the gateway needs tokens. Run "
                "`examloom tokens issue --owner NAME --role operator`, or set EXAMLOOM_HTTP_OPERATOR_TOKEN.",
            )

    def check_site(self, request: web.Request) -> None:
        host, names = request.headers.get("Host", "").lower(), self._settings.allowed_names
        # Another site can point a name of its own at 127.0.0.1, and then counts as the same origin.
        if (names or not self._is_public) and (name := _name_in(host)) not in names and not is_loopback(name):
            raise Refusal("wrong_host", "This host name is not allowed. Add it to EXAMLOOM_HTTP_NAMES.")
        origin, site = request.headers.get("Origin"), request.headers.get("Sec-Fetch-Site", "none")
        navigates = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
        foreign_origin = origin is not None and origin.lower().partition("://")[2] != host
        if foreign_origin or (site not in ("none", "same-origin") and not navigates):
            raise Refusal("forbidden", "Requests from other sites are refused. Use Examloom's own pages.")

    async def identify(self, request: web.Request) -> Holder:
        scheme, _, bearer = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return await self.verify(bearer, request)
        guarded = self._is_public or self._settings.operator_token or await self._tokens.were_issued()
        if not guarded:
            return Holder(id=ANYONE, owner=self._own_owner, role="operator")
        if cookie := request.cookies.get(COOKIE):
            return await self.verify(cookie, request)
        raise Refusal("unauthorized", "Send a token from `examloom tokens issue` as `Authorization: Bearer`.")

    async def verify(self, secret: str, request: web.Request) -> Holder:
        given, secret = self._settings.operator_token, secret.strip()
        if given and hmac.compare_digest(digest(given.get_secret_value()), digest(secret)):
            return Holder(id="operator", owner=self._own_owner, role="operator")
        if holder := await self._tokens.holder_of(secret):
            return holder
        self._guesses.spend(request.remote or "")
        raise Refusal("unauthorized", "The token is unknown or revoked. Ask your operator for a new one.")


def _name_in(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""
