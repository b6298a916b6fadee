"""One owner's documents in the Object Store."""

import hashlib
import re
from typing import TypeVar

from pydantic import BaseModel

from examloom_contracts.envelope import new_id
from examloom_contracts.errors import Refusal
from examloom_contracts.files import FileRef, Shelf, Upload
from examloom_runtime.stores import Stores

M = TypeVar("M", bound=BaseModel)

SHARED = "+shared"
"""The owner of files that everyone may read. No real owner can have this name."""


class Files:
    def __init__(self, stores: Stores, owner: str) -> None:
        self._stores, self._owner = stores, owner

    async def write(self, name: str, data: bytes, shelf: Shelf = "working") -> FileRef:
        # Concurrent puts to one name corrupt reads, so each write gets a fresh one.
        stored = f"{self._owner}/{new_id()}/{re.sub(r'[^A-Za-z0-9_.-]', '_', name)[-100:]}"
        await self._stores.put(shelf, stored, data)
        return FileRef(shelf=shelf, name=stored, sha256=hashlib.sha256(data).hexdigest(), size=len(data))

    async def save(self, name: str, document: BaseModel, shelf: Shelf = "working") -> FileRef:
        return await self.write(name, document.model_dump_json(by_alias=True).encode(), shelf)

    async def read(self, ref: FileRef) -> bytes:
        data = await self.read_named(ref.shelf, ref.name, ref.size)
        if hashlib.sha256(data).hexdigest() != ref.sha256:
            raise Refusal(
                "file_damaged",
                f"The stored file {ref.file_name} does not match its checksum. Send the request again.",
                bad_request=False,
            )
        return data

    async def read_named(self, shelf: Shelf, name: str, size: int = 0) -> bytes:
        # Another owner's file looks like a missing one, so that names can't be probed.
        readable = name.partition("/")[0] in (self._owner, SHARED)
        data = await self._stores.get(shelf, name, size) if readable else None
        if data is None:
            raise Refusal(
                "file_not_found",
                f"The file {name.rpartition('/')[2]} is not in the store; working files and uploads expire. "
                "Send the request again.",
                bad_request=False,
            )
        return data

    async def load(self, ref: FileRef, model: type[M]) -> M:
        return model.model_validate_json(await self.read(ref))

    async def content(self, upload: Upload) -> bytes:
        return await self.read(upload.file) if upload.file else (upload.text or "").encode()

    async def remove(self, ref: FileRef) -> None:
        if ref.name.partition("/")[0] == self._owner:
            await self._stores.remove(ref.shelf, ref.name)
