"""Credentials, TLS, and the accounts of the shipped server configuration."""

import json
import os
import re
import subprocess
from pathlib import Path

import nats
import pytest

from examloom import Client, Refusal
from examloom_contracts.agents import Agent
from examloom_runtime.settings import Settings
from examloom_runtime.topology import Stream
from tests.support.echo import ask, echo
from tests.support.hosting import Publisher, running
from tests.support.servers import NatsServer

SHIPPED = Path(__file__).parents[2] / "deploy" / "nats" / "nats.conf"


def with_second_publisher(config):
    """Does what the file's comment tells an operator to do."""

    def twice(match):
        return match[0] + match[0].replace("lms", "shop").replace("LMS", "SHOP")

    config = re.sub(r"(?m)^.*accounts: \[LMS\].*\n", twice, config)
    return re.sub(r"(?ms)^  LMS \{.*?^  \}\n", twice, config)


@pytest.fixture
async def installation(tmp_path):
    passwords = {
        "EXAMLOOM_NATS_PASSWORD": "own",
        "LMS_NATS_PASSWORD": "first",
        "SHOP_NATS_PASSWORD": "second",
    }
    environment = os.environ | passwords | {"NATS_STORE_DIR": f'"{tmp_path}/store"'}
    with NatsServer(tmp_path, with_second_publisher(SHIPPED.read_text()), environment=environment) as server:
        settings = Settings(nats_url=server.url, nats_user="examloom", nats_password="own")
        async with (
            running(settings, Agent.GATEWAY, echo()) as host,
            await nats.connect(server.url, user="lms", password="first") as lms,
            await nats.connect(server.url, user="shop", password="second") as shop,
        ):
            yield host.bus, await Publisher(lms, "lms").listen(), await Publisher(shop, "shop").listen()


async def query(publisher, owner, name, payload):
    reply = await publisher.connection.request(
        f"examloom.v1.query.{owner}.{name}", json.dumps(payload).encode(), 60
    )
    return json.loads(reply.data)


async def test_a_publisher_reads_its_own_files_and_not_another_publishers(installation):
    _, lms, shop = installation
    overheard = await shop.connection.subscribe(">")
    await shop.connection.flush()
    await ask(lms, "keys", "the answers")
    file = (await lms.wait("keys"))["files"]["pdf"]
    assert (await query(lms, "lms", "file", file))["payload"]["size"] == len("the answers")

    assert overheard.pending_msgs == 0
    await overheard.unsubscribe()
    assert (await query(shop, "shop", "file", file))["payload"]["code"] == "file_not_found"
    assert (await query(shop, "shop", "session", {"session_id": "keys"}))["payload"][
        "code"
    ] == "unknown_session"
    with pytest.raises(nats.errors.NoRespondersError):
        await query(shop, "lms", "file", file)
    with pytest.raises(nats.errors.Error):
        await shop.connection.jetstream().object_store("examloom_working")


async def test_a_publisher_cannot_publish_work_or_results(installation):
    bus, lms, _ = installation
    for subject in ("examloom.v1.work.designer.fast", "examloom.v1.results", "examloom.v1.requests.shop"):
        with pytest.raises(nats.js.errors.NoStreamResponseError):
            await lms.connection.jetstream().publish(subject, b"{}")
    await lms.connection.publish(
        "examloom.v1.query.lms.sessions", b"{}", reply="examloom.v1.work.designer.fast"
    )
    await query(lms, "lms", "sessions", {})
    for stream in (Stream.WORK, Stream.RESULTS, Stream.REQUESTS):
        assert (await bus.js.stream_info(stream)).state.last_seq == 0


async def test_agents_and_the_client_connect_with_mutual_tls_and_a_token(tmp_path):
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    subprocess.run(  # noqa: ASYNC221  # nothing else is running yet
        f"openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test "
        f"-addext subjectAltName=IP:127.0.0.1 -keyout {key} -out {cert}".split(),
        check=True,
        capture_output=True,
    )
    config = f'tls {{ cert_file: "{cert}", key_file: "{key}", ca_file: "{cert}", verify: true }}\n'
    with NatsServer(tmp_path, config + "authorization { token: right }") as server:
        tls = {"nats_tls_ca": cert, "nats_tls_cert": cert, "nats_tls_key": key}
        settings = Settings(nats_url=server.url, nats_token="right", workspace=tmp_path / "w", **tls)
        async with running(settings, Agent.GATEWAY), Client(settings=settings) as client:
            assert (await client.sessions()).sessions == ()
        async with Client(settings=Settings(nats_url=server.url, nats_token="wrong", **tls)) as client:
            with pytest.raises(Refusal, match="Authorization Violation") as refused:
                await client.sessions()
        assert "wrong" not in str(refused.value)
