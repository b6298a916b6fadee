"""Real nats-server processes on loopback."""

import socket
import subprocess
import time

from examloom.system import nats_server


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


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
