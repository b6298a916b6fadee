"""The service's warm child processes. One that dies or hangs is replaced."""

import asyncio
import contextlib
import pickle
import sys
from asyncio.subprocess import PIPE, Process

from examloom_contracts.errors import Refusal
from examloom_renderer.orders import LENGTH, Order, Printed

TIME_LIMIT = 120.0
ORDERS_PER_PRESS = 300
"""After this many a press is replaced, as the text libraries keep a little memory from each."""


class PressFailed(Exception):
    """The order may succeed on another press, so the job is tried again."""


class _Press:
    def __init__(self) -> None:
        self.process: Process | None = None
        self._orders = 0

    async def start(self) -> Process:
        if self.process is None or self.process.returncode is not None:
            # -P: a file in the user's folder must not be imported in place of a library.
            command = (sys.executable, "-P", "-m", "examloom_renderer.press")
            self.process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
            self._orders = 0
        return self.process

    async def stop(self) -> None:
        process, self.process = self.process, None
        if process is not None:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def run(self, order: Order, time_limit: float) -> object:
        process = await self.start()
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            async with asyncio.timeout(time_limit):
                body = pickle.dumps(order)
                process.stdin.write(LENGTH.pack(len(body)) + body)
                await process.stdin.drain()
                (length,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
                reply = pickle.loads(await process.stdout.readexactly(length))
        except BaseException:
            # Also when the job is cancelled: its late reply would be taken for the next order's.
            await self.stop()
            raise
        self._orders += 1
        if self._orders >= ORDERS_PER_PRESS:
            await self.stop()
            await self.start()
        return reply


class Presses:
    def __init__(self, time_limit: float = TIME_LIMIT) -> None:
        self._time_limit = time_limit
        self._all: list[_Press] = []
        self._idle: asyncio.LifoQueue[_Press] = asyncio.LifoQueue()

    @property
    def process_ids(self) -> list[int]:
        return [press.process.pid for press in self._all if press.process]

    async def start(self, count: int) -> None:
        """Returns at once; the presses warm up meanwhile."""
        self._all, self._idle = [_Press() for _ in range(count)], asyncio.LifoQueue()
        for press in self._all:
            await press.start()
            self._idle.put_nowait(press)

    async def stop(self) -> None:
        await asyncio.gather(*(press.stop() for press in self._all))

    async def run(self, order: Order) -> Printed:
        press = await self._idle.get()
        try:
            reply = await press.run(order, self._time_limit)
        except TimeoutError:
            await press.start()
            message = (
                f"Printing took longer than {self._time_limit:g} seconds. Split or simplify the document."
            )
            raise Refusal("render_timeout", message, bad_request=False) from None
        except (asyncio.IncompleteReadError, ConnectionError) as error:
            await press.start()
            raise PressFailed("The render process ended; `examloom doctor` checks its libraries.") from error
        finally:
            self._idle.put_nowait(press)
        if isinstance(reply, Printed):
            return reply
        raise reply if isinstance(reply, Refusal) else PressFailed(reply)
