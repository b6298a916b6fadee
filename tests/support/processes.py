"""The command and the agents as real processes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import psutil

from examloom_contracts.agents import Agent
from tests.support.servers import wait_until

EXAMLOOM = str(Path(sys.executable).with_name("examloom"))

BAYERN = {
    "country": "Germany",
    "region": "Bayern",
    "school_type": "Gymnasium",
    "subject": "Mathematik",
    "grade": 7,
    "topic": "Lineare Gleichungen",
    "duration": 30,
}
USA = {"country": "USA", "subject": "Math", "grade": 8, "topic": "Linear equations"}
BRAZIL = {"country": "Brazil", "subject": "Matemática", "grade": 7, "topic": "Equações do 1º grau"}
QUICK = BAYERN | {"duration": 10}


def flags(fields):
    return [word for name, value in fields.items() for word in (f"--{name.replace('_', '-')}", str(value))]


def start_command(*words, env=None, **options):
    return subprocess.Popen(
        [EXAMLOOM, *map(str, words)],
        **{"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options,
        env=os.environ | (env or {}),
        text=True,
    )


def examloom(*words, env=None, **options):
    """The ended process, with `.json` parsed if the command was given --json."""
    process = start_command(*words, env=env, **options)
    stdout, stderr = process.communicate(timeout=240)
    assert "Traceback" not in stderr, stderr
    ended = subprocess.CompletedProcess(words, process.returncode, stdout, stderr)
    ended.json = json.loads(stdout) if "--json" in words else None
    return ended


def processes_marked(mark):
    """Every live process that inherited the variable EXAMLOOM_TEST_MARK with this value."""
    found = []
    for process in psutil.process_iter():
        try:
            if (
                process.environ().get("EXAMLOOM_TEST_MARK") == mark
                and process.status() != psutil.STATUS_ZOMBIE
            ):
                found.append(process)
        except psutil.Error:
            continue
    return found


class AgentProcess:
    """`examloom agent NAME`, with a folder of its own for its home, its temporary files and its log."""

    def __init__(self, agent, folder, url, env=None):
        folder.mkdir(parents=True, exist_ok=True)
        self.agent, self.folder, self.log = agent, folder, folder / "agent.log"
        self.env = {"EXAMLOOM_NATS_URL": url, "HOME": str(folder), "TMPDIR": str(folder)} | (env or {})
        self.process, self._starts = None, 0

    def start(self):
        with self.log.open("a") as log:
            self._starts = self.log.read_text().count("agent_ready") + 1
            self.process = start_command(
                "agent", self.agent, env=self.env, cwd=self.folder, stdout=log, stderr=log
            )
        return self

    def wait_ready(self):
        def ready():
            assert self.process.poll() is None, self.log.read_text()
            return self.log.read_text().count("agent_ready") >= self._starts

        wait_until(ready, f"the {self.agent}")
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()


class Fleet:
    """The nine agents, each a process that shares no folder with the others."""

    def __init__(self, folder, url, env=None, agents=tuple(Agent)):
        self.members = [
            AgentProcess(agent, folder / f"{agent}{number}", url, env) for number, agent in enumerate(agents)
        ]

    def __getitem__(self, agent):
        return next(member for member in self.members if member.agent == agent)

    def __enter__(self):
        try:
            for member in self.members:
                member.start()
            for member in self.members:
                member.wait_ready()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for member in self.members:
            if member.process:
                member.kill()
