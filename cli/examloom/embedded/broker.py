"""The supervisor's own nats-server: loopback, a free port, a random token."""

import asyncio
import json
import secrets
import subprocess

from examloom import system
from examloom.embedded.home import Home
from examloom_contracts.errors import Refusal

# The subshell waits on our pipe and stops the server when it closes, even if we were killed outright.
_TETHER = 'exec 3<&0; (read -r _ <&3; kill $$ 2>/dev/null) & exec "$@"'
# The default is three quarters of the free space, which a grown store would exceed on a disk that has room.
_STORAGE = "jetstream { max_file_store: 1000TB }"


class Broker:
    def __init__(self, home: Home, presence: int) -> None:
        self._home = home
        self.token = secrets.token_hex(24)
        for stale in home.folder.glob("*.ports"):
            stale.unlink()
        # In a file, as any user can read a process's arguments.
        config = home.folder / "nats.conf"
        config.write_text(f'authorization {{ token: "{self.token}" }}\n{_STORAGE}\n')
        server = [system.nats_server() or "nats-server", "-c", str(config), "-a", "127.0.0.1", "-p", "-1"]
        server += ["-js", "-sd", str(home.store), "--ports_file_dir", str(home.folder)]
        self._process = subprocess.Popen(
            ["sh", "-c", _TETHER, "sh", *server], stdin=subprocess.PIPE, pass_fds=[presence]
        )

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    async def url(self) -> str:
        while self.running:
            for ports in self._home.folder.glob("*.ports"):
                try:
                    return str(json.loads(ports.read_bytes())["nats"][0])
                except (ValueError, KeyError):
                    break
            await asyncio.sleep(0.005)
        raise Refusal(
            "broker_failed", "nats-server did not start; the lines above say why.", bad_request=False
        )

    def stop(self) -> None:
        assert self._process.stdin is not None
        self._process.stdin.close()
        try:
            self._process.wait(10)
        except subprocess.TimeoutExpired:
            self._process.kill()
