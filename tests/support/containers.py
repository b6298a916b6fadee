"""nats-server in a container, for machines with a Docker engine."""

import os
from functools import cache
from pathlib import Path

from tests.support.servers import NatsServer, free_port, wait_until

IMAGE = "nats:2.11.8-alpine"


@cache
def docker_answers():
    """Only an engine on this machine is asked, as the tests connect to loopback alone."""
    socket = os.environ.get("DOCKER_HOST", "unix:///var/run/docker.sock")
    if (
        os.environ.get("EXAMLOOM_TEST_NATS") == "local"
        or not Path(socket.removeprefix("unix://")).is_socket()
    ):
        return False
    import docker

    try:
        return docker.from_env(timeout=5).ping()
    except (docker.errors.DockerException, OSError):
        return False


class ContainerServer:
    """Offers what the tests use of `NatsServer`. The port is fixed, so that it survives a restart."""

    def __init__(self):
        from testcontainers.nats import NatsContainer

        port = free_port()
        self.url = f"nats://127.0.0.1:{port}"
        self._container = NatsContainer(IMAGE).with_command("-js").with_bind_ports(4222, ("127.0.0.1", port))

    def start(self):
        container = self._container.get_wrapped_container()
        before = container.logs().count(b"Server is ready")
        container.start()
        wait_until(lambda: container.logs().count(b"Server is ready") > before, "nats-server")

    def kill(self):
        self._container.get_wrapped_container().kill()

    def __enter__(self):
        self._container.start()
        return self

    def __exit__(self, *_):
        self._container.stop()


def any_server(folder):
    return ContainerServer() if docker_answers() else NatsServer(folder)
