"""The checks behind `examloom doctor`."""

import os
import re
import shutil
import subprocess
from collections.abc import AsyncIterator
from pathlib import Path

from examloom import system
from examloom.client import Client
from examloom_contracts.agents import Agent
from examloom_contracts.base import Model
from examloom_contracts.errors import Refusal
from examloom_runtime import connection
from examloom_runtime.asking import roll_call
from examloom_runtime.model.settings import has_model

_OLDEST_SERVER = (2, 9)
_ROOM_BYTES = 100 * 1024 * 1024


class Diagnosis(Model):
    name: str
    ok: bool
    detail: str


async def diagnose(workspace: Path | None) -> AsyncIterator[Diagnosis]:
    client = Client(workspace)
    yield _workspace(client.workspace.root)
    if has_model():
        async for diagnosis in _models(offline=client.settings.offline):
            yield diagnosis
    if client.link.embedded:
        for requirement in system.REQUIREMENTS:
            yield _package(requirement)
        return
    try:
        await client.link.open()
        version = client.link.nats.connected_server_version
        where = f"{connection.addresses(client.settings)}, version {version.major}.{version.minor}"
        yield Diagnosis(name="broker", ok=True, detail=where)
        running = [replica.agent for replica in await roll_call(client.link.nats, seconds=2)]
        for agent in Agent:
            yield _agent(agent, running.count(agent))
    except Refusal as refusal:
        yield Diagnosis(name="broker", ok=False, detail=refusal.problem.message)
    finally:
        await client.close()


async def _models(*, offline: bool) -> AsyncIterator[Diagnosis]:
    from examloom_runtime.model.trial import trials

    async for name, ok, detail in trials(offline=offline):
        yield Diagnosis(name=name, ok=ok, detail=detail)


def _workspace(root: Path) -> Diagnosis:
    existing = next(folder for folder in (root, *root.parents) if folder.exists())
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        return Diagnosis(name="workspace", ok=False, detail=f"{root} can't be written. Use --workspace DIR.")
    free = shutil.disk_usage(existing).free
    advice = "" if free >= _ROOM_BYTES else " Free some disk space."
    return Diagnosis(name="workspace", ok=not advice, detail=f"{root}, {free >> 20} MiB free.{advice}")


def _package(requirement: system.Requirement) -> Diagnosis:
    found = requirement.find()
    if found is None:
        detail = f"Needed for {requirement.purpose} ({requirement.apt}). Run `examloom setup`."
        return Diagnosis(name=requirement.name, ok=False, detail=detail)
    if requirement is not system.BROKER:
        return Diagnosis(name=requirement.name, ok=True, detail=found)
    printed = subprocess.run([found, "--version"], capture_output=True, text=True, check=False).stdout
    version = re.search(r"(\d+)\.(\d+)\.\d+", printed)
    if version and (int(version[1]), int(version[2])) >= _OLDEST_SERVER:
        return Diagnosis(name=requirement.name, ok=True, detail=f"{found}, version {version[0]}")
    return Diagnosis(
        name=requirement.name, ok=False, detail=f"{found} is not version 2.9 or later. Upgrade it."
    )


def _agent(agent: Agent, replicas: int) -> Diagnosis:
    advice = f"Not running. Start it with `examloom agent {agent}`."
    return Diagnosis(name=agent, ok=replicas > 0, detail=f"{replicas} running" if replicas else advice)
