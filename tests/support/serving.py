"""`examloom serve` as a process, and the gateway's HTTP server inside a test."""

import re
import signal
from contextlib import asynccontextmanager, contextmanager

import aiohttp

from examloom_gateway.http.settings import HttpSettings
from examloom_gateway.server import listening
from tests.support.processes import start_command


@contextmanager
def served(workspace, env=None):
    with (workspace.parent / "serve.log").open("w") as log:
        process = start_command("serve", "--port", 0, "--workspace", workspace, env=env, stderr=log)
    try:
        yield re.search(r"http://[\d.:]+", process.stdout.readline())[0]
    finally:
        process.send_signal(signal.SIGTERM)
        process.communicate()


@asynccontextmanager
async def http_client(host, /, **settings):
    """A client of a new server on the host's bus. Each such server is a replica of its own."""
    async with (
        listening(host.bus, HttpSettings(port=0, **settings)) as address,
        aiohttp.ClientSession(address) as http,
    ):
        yield http
