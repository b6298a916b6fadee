"""Real nats-server processes on loopback."""

import socket
import subprocess
import time
from functools import cache
from itertools import cycle

from examloom.system import nats_server

_PORTS = range(20_000, 32_000)
"""Below those that the system hands out, so no other socket gets one before its server, or in a restart."""
_BLOCK = 250


def _binds(probe, port):
    try:
        probe.bind(("127.0.0.1", port))
    except OSError:
        return False
    return True


@cache
def _own_ports():
    """A process claims a block of ports by holding the first of them for as long as it lives."""
    claim = socket.socket()
    first = next(port for port in _PORTS[::_BLOCK] if _binds(claim, port))
    claim.detach()
    return cycle(range(first + 1, first + _BLOCK))


def free_port():
    with socket.socket() as probe:
        return next(port for port in _own_ports() if _binds(probe, port))


def wait_until(condition, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return value


class NatsServer:
    def __init__(self, folder, config="", name="nats", environment=None):
        folder.mkdir(parents=True, exist_ok=True)
        self.name, self.port, self.process = name, free_port(), None
        self.url = f"nats://127.0.0.1:{self.port}"
        self.log = folder / f"{name}.log"
        self._environment = environment
        (folder / f"{name}.conf").write_text(config)
        self._command = [
            nats_server(),
            "-c",
            folder / f"{name}.conf",
            "-a",
            "127.0.0.1",
            "-p",
            str(self.port),
        ]
        self._command += ["-n", name] + ([] if "store_dir" in config else ["-js", "-sd", folder / name])

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self._command, stdout=log, stderr=log, env=self._environment)
        wait_until(self._listens, "nats-server")
        return self

    def _listens(self):
        assert self.process.poll() is None, self.log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


def cluster_of_three(folder):
    """Not started yet."""
    ports = [free_port() for _ in range(3)]
    routes = ", ".join(f"nats://127.0.0.1:{port}" for port in ports)
    return [
        NatsServer(
            folder, f"cluster {{ name: test, listen: 127.0.0.1:{port}, routes: [{routes}] }}", f"node{number}"
        )
        for number, port in enumerate(ports)
    ]
