"""Nine processes that share nothing but the broker."""

import ast
import asyncio
import signal
import subprocess
import sys
from pathlib import Path

import nats
import pypdf
import pytest

from examloom_contracts.agents import Agent
from examloom_runtime.asking import roll_call
from tests.support.hosting import Publisher
from tests.support.processes import BAYERN, Fleet, examloom
from tests.support.servers import NatsServer, wait_until

EXAMPLE = Path(__file__).parents[2] / "examples" / "bus_client.py"


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fleet")
    with NatsServer(folder) as server, Fleet(folder, server.url, {"EXAMLOOM_ACK_SECONDS": "3"}) as fleet:
        yield server.url, fleet


def test_a_plain_nats_client_gets_its_pdf(system, tmp_path):
    url, fleet = system
    imported = [
        node
        for node in ast.walk(ast.parse(EXAMPLE.read_text()))
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert not any("examloom" in ast.unparse(node) for node in imported)
    done = subprocess.run(
        [sys.executable, EXAMPLE, url, "lms", tmp_path / "test.pdf"], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert all(f"{agent}: " in done.stdout for agent in Agent)
    assert "Lineare Gleichungen" in pypdf.PdfReader(tmp_path / "test.pdf").pages[0].extract_text()
    assert not [path for member in fleet.members for path in member.folder.rglob("*.pdf")]


def test_doctor_sees_every_agent(system, tmp_path):
    def seen():
        done = examloom("doctor", "--workspace", tmp_path, "--json", env={"EXAMLOOM_NATS_URL": system[0]})
        return {check["name"] for check in done.json["checks"] if check["ok"]}

    # On a busy machine an agent may answer the roll call too late.
    wait_until(lambda: seen() >= set(Agent), "doctor to see all nine")


async def test_a_session_completes_after_its_gateway_is_killed_halfway(system):
    url, fleet = system
    async with await nats.connect(url) as connection:
        publisher = await Publisher(connection).listen()
        # So that the session can't end before the gateway is killed.
        fleet[Agent.FORMATTER].process.send_signal(signal.SIGSTOP)
        await publisher.send("halfway", BAYERN)
        await publisher.wait("halfway", ["progress"], count=4)
        fleet[Agent.GATEWAY].kill()
        fleet[Agent.FORMATTER].process.send_signal(signal.SIGCONT)
        assert publisher.heard("halfway") == []
        await asyncio.to_thread(fleet[Agent.GATEWAY].start().wait_ready)
        assert (await publisher.wait("halfway"))["status"] == "completed"


async def test_sigterm_finishes_the_pdf_in_hand(system):
    url, fleet = system
    renderer = fleet[Agent.RENDERER]
    async with await nats.connect(url) as connection:
        publisher, js = await Publisher(connection).listen(), connection.jetstream()
        long_test = "# Test\n\n" + "".join(
            f"## Question {n} [1 point]\n\nSolve $x + {n} = 0$.\n\n" for n in range(300)
        )
        await publisher.send("long", {"markdown": {"name": "a.md", "text": long_test}}, "request_pdf")
        await publisher.wait("long", ["progress"])
        while (await js.consumer_info("EXAMLOOM_WORK", "renderer-normal")).num_pending:  # noqa: ASYNC110  # the broker has to be asked
            await asyncio.sleep(0.01)
        # The roll call reaches the renderer after the job does.
        while Agent.RENDERER not in [replica.agent for replica in await roll_call(connection, 0.2)]:
            pass
        renderer.process.send_signal(signal.SIGTERM)
        assert await asyncio.to_thread(renderer.process.wait) == 0
        assert (await publisher.wait("long"))["status"] == "completed"
    await asyncio.to_thread(renderer.start().wait_ready)
