"""Access tokens for the HTTP API and the web app. Only their hashes are stored."""

import hashlib
import hmac
import re
import secrets
from datetime import datetime
from typing import Literal

from pydantic import Field

from examloom_contracts.base import Model, now
from examloom_contracts.errors import Refusal
from examloom_contracts.subjects import TOKEN_PATTERN
from examloom_runtime.records import Records

Role = Literal["teacher", "operator"]


class Holder(Model):
    """Whom a token stands for."""

    id: str
    owner: str = Field(pattern=f"^{TOKEN_PATTERN}$")
    role: Role


class Token(Holder):
    format_version: Literal[1] = 1
    sha256: str
    note: str = Field("", max_length=200)
    issued: datetime
    revoked: datetime | None = None


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Tokens:
    def __init__(self, records: Records) -> None:
        self._records = records

    async def issue(self, owner: str, role: Role, note: str = "") -> tuple[Token, str]:
        id_ = secrets.token_hex(6)
        secret = f"exl_{id_}_{secrets.token_urlsafe(32)}"
        token = Token(id=id_, owner=owner, role=role, sha256=digest(secret), note=note, issued=now())
        await self._records.create(id_, token)
        return token, secret

    async def holder_of(self, secret: str) -> Holder | None:
        token = await self._find(secret) if secret.startswith("exl_") else None
        if token and not token.revoked and hmac.compare_digest(token.sha256, digest(secret)):
            return Holder(id=token.id, owner=token.owner, role=token.role)
        return None

    async def revoke(self, id_or_secret: str) -> Token:
        if not (token := await self._find(id_or_secret)):
            raise Refusal("unknown_token", "There is no such token. `examloom tokens list` shows their ids.")
        revoked = token.model_copy(update={"revoked": token.revoked or now()})
        await self._records.put(token.id, revoked)
        return revoked

    async def listed(self) -> list[Token]:
        return sorted((await self._records.values("*", Token)).values(), key=lambda token: token.issued)

    async def were_issued(self) -> bool:
        """Revoked ones count, so that revoking the last token never opens the door."""
        return await self._records.size() > 0

    async def _find(self, id_or_secret: str) -> Token | None:
        named = re.match(r"(?:exl_)?([0-9a-f]{12})(?:_|$)", id_or_secret)
        record = named and await self._records.get(named[1], Token)
        return record.value if record else None
