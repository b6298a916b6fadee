"""The client for programs that are not asynchronous."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from os import PathLike
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from examloom.client import Client

P = ParamSpec("P")
T = TypeVar("T")


def _blocking(
    method: Callable[Concatenate[Client, P], Coroutine[Any, Any, T]],
) -> Callable[Concatenate["BlockingClient", P], T]:
    def call(self: "BlockingClient", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self.wait_for(method(self.client, *args, **kwargs))

    call.__doc__ = method.__doc__
    return call


class BlockingClient:
    """`Client` with the same methods and no `await`. Use it with `with`, or call `close`."""

    def __init__(self, workspace: str | PathLike[str] | None = None, **options: Any) -> None:
        self.client = Client(workspace, **options)
        # A thread of its own answers the broker's pings between calls, and works inside a notebook's loop.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if not self._loop.is_closed():
            self.wait_for(self.client.close())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    def wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result()
        finally:
            future.cancel()

    create = _blocking(Client.create)
    run = _blocking(Client.run)
    query = _blocking(Client.query)
    curriculum_lookup = _blocking(Client.curriculum_lookup)
    session = _blocking(Client.session)
    sessions = _blocking(Client.sessions)
    cancel = _blocking(Client.cancel)
    retry = _blocking(Client.retry)
    upload = _blocking(Client.upload)
    download = _blocking(Client.download)
