"""docker-compose.yml's services as local processes: their own commands and environments, on loopback."""

import os
import re
import shutil
import subprocess
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

from examloom.system import nats_server
from tests.support.processes import AgentProcess
from tests.support.servers import NatsServer, free_port

ROOT = Path(__file__).parents[2]


def tool(name):
    """From the folder that `.ci/run` fills, or from the path."""
    folder = os.environ.get("EXAMLOOM_TEST_TOOLS", ROOT / ".tools/deploy")
    found = shutil.which(name, path=f"{folder}/bin{os.pathsep}{os.environ['PATH']}")
    return found or pytest.skip(f"needs {name}, which .ci/run installs with micromamba")


def secrets(folder):
    subprocess.run([ROOT / "scripts/compose-env", folder / ".env"], check=True, capture_output=True)
    return dict(line.split("=", 1) for line in (folder / ".env").read_text().splitlines())


def services(variables):
    def fill(match):
        name, operator, fallback = match.groups()
        assert variables.get(name) or operator != "?", name
        return variables.get(name) or fallback

    def filled(environment):
        return {key: re.sub(r"\$\{(\w+):([-?])([^}]*)\}", fill, value) for key, value in environment.items()}

    described = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    return {
        name: one | {"environment": filled(one.get("environment", {}))} for name, one in described.items()
    }


def get(url):
    try:
        with urllib.request.urlopen(url, timeout=20) as response:
            return response.status, response.read().decode()
    except urllib.error.HTTPError as error:
        return error.code, error.read().decode()
    except OSError:
        return None, ""


@dataclass
class Stack:
    broker: NatsServer
    agents: dict
    described: dict
    secrets: dict

    def url(self, agent, variable="EXAMLOOM_METRICS_PORT"):
        return f"http://127.0.0.1:{self.agents[agent].env[variable]}"


def _broker(folder, service):
    """With the shipped durable configuration where a server of 2.10 or later is at hand."""
    version = subprocess.run([nats_server(), "--version"], capture_output=True, text=True).stdout
    shipped = Path(service["command"][service["command"].index("--config") + 1]).name
    shutil.copytree(ROOT / "deploy/nats", folder)
    config = (folder / ("nats.conf" if "v2.9." in version else shipped)).read_text()
    environment = service["environment"] | {"NATS_STORE_DIR": f'"{folder}/store"'}
    return NatsServer(folder, config, "broker", environment)


@contextmanager
def stack(folder, variables):
    known = secrets(folder)
    described = services(known | variables)
    with ExitStack() as running:
        broker, agents = running.enter_context(_broker(folder / "nats", described["nats"])), {}
        for name, service in described.items():
            if service["image"].startswith("examloom:"):
                assert service["command"] == ["examloom", "agent", name]
                # Containers have an address each; processes need a port each.
                own = {key: str(free_port()) for key in service["environment"] if key.endswith("_PORT")}
                own |= {key: "127.0.0.1" for key in service["environment"] if key.endswith("_HOST")}
                environment = service["environment"] | own | {"EXAMLOOM_NATS_URL": broker.url}
                agents[name] = AgentProcess(name, folder / name, broker.url, environment).start()
                running.callback(agents[name].kill)
        for agent in agents.values():
            agent.wait_ready()
        yield Stack(broker, agents, described, known)
