"""A command's hold on the workspace's supervisor, which it starts if none is running."""

import asyncio
import os
import subprocess
import sys
import time
from collections.abc import Collection

from examloom import system
from examloom.embedded.home import Address, Home
from examloom.locks import is_held, open_lock, try_lock
from examloom_contracts.agents import Agent
from examloom_contracts.errors import Refusal

_START_SECONDS = 120
_STOP_SECONDS = 15
_LOG_BYTES = 5_000_000


class Lease:
    def __init__(self, home: Home, offline: bool) -> None:
        self._home, self._offline = home, offline
        self._descriptor: int | None = None
        self._child: subprocess.Popen[bytes] | None = None

    async def take(self, agents: Collection[Agent]) -> None:
        """Returns as soon as a supervisor is on its way, so that the caller can get ready meanwhile."""
        self._descriptor = open_lock(self._home.lease)
        deadline = time.monotonic() + _START_SECONDS
        # A supervisor that is stopping keeps this lock until it is gone.
        while not try_lock(self._descriptor, shared=True):
            await self._wait(deadline)
        self._spawn_unless_present(agents)

    async def address(self, agents: Collection[Agent]) -> Address:
        deadline = time.monotonic() + _START_SECONDS
        while True:
            if self._child and self._child.poll() is not None:
                raise self.lost()
            self._spawn_unless_present(agents)
            if address := self._home.address():
                return address
            await self._wait(deadline)

    def is_served(self) -> bool:
        return is_held(self._home.presence)

    def lost(self) -> Refusal:
        lines = self._home.log.read_text(errors="replace").splitlines() if self._home.log.exists() else []
        return Refusal(
            "embedded_system_stopped",
            f"The embedded system stopped or did not start. Its log, {self._home.log}, ends: "
            f"{lines[-1][-300:] if lines else '(empty)'}\nThe next command goes on from there.",
            bad_request=False,
        )

    async def release(self) -> None:
        """The last command waits for the supervisor to go, so that it leaves no process behind."""
        descriptor, self._descriptor = self._descriptor, None
        if descriptor is None:
            return
        address = self._home.address()
        # If the supervisor wins the lock between the two tries, it is because no other command holds it.
        last = try_lock(descriptor) or not try_lock(descriptor, shared=True)
        os.close(descriptor)
        deadline = time.monotonic() + _STOP_SECONDS
        while last and time.monotonic() < deadline and not self._gone(address):  # noqa: ASYNC110  # no event to await
            await asyncio.sleep(0.005)

    def _gone(self, address: Address | None) -> bool:
        if self._child:
            return self._child.poll() is not None
        return not self.is_served() or self._home.address() not in (address, None)

    async def _wait(self, deadline: float) -> None:
        if time.monotonic() > deadline:
            raise self.lost()
        await asyncio.sleep(0.01)

    def _spawn_unless_present(self, agents: Collection[Agent]) -> None:
        presence = open_lock(self._home.presence)
        try:
            if try_lock(presence):
                self._spawn(presence, agents)
        finally:
            os.close(presence)

    def _spawn(self, presence: int, agents: Collection[Agent]) -> None:
        system.require([system.BROKER])
        self._home.withdraw()
        environment = os.environ | {"EXAMLOOM_OFFLINE": "1" if self._offline else "0"}
        if sys.platform == "darwin":
            libraries = ":".join(f"{prefix}/lib" for prefix in system.HOMEBREW_PREFIXES)
            environment.setdefault("DYLD_FALLBACK_LIBRARY_PATH", libraries)
        large = self._home.log.exists() and self._home.log.stat().st_size > _LOG_BYTES
        with self._home.log.open("wb" if large else "ab") as log:
            self._child = subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "examloom.embedded",
                    self._home.folder,
                    str(presence),
                    *agents,
                ],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=environment,
                pass_fds=[presence],
                # Ctrl-C in one terminal must not stop the system that other commands share.
                start_new_session=True,
            )
