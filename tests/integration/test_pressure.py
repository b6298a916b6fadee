"""A long backlog and a full disk."""

import errno
import resource
import signal

import pytest

from examloom import Client, Refusal
from examloom.workspace.folder import replace_file
from examloom_contracts.agents import Agent
from examloom_contracts.files import Upload
from examloom_contracts.jobs import PdfRendered, RenderPdf
from examloom_runtime.service import Service
from examloom_runtime.settings import Settings
from tests.support.echo import ask, echo
from tests.support.hosting import Publisher, eventually, running
from tests.support.processes import QUICK
from tests.support.servers import NatsServer


async def test_an_urgent_request_overtakes_a_backlog_of_500_and_the_low_ones_finish(settings, client):
    settings = settings.model_copy(update={"tick_seconds": 30})
    await client.open()
    publisher = await Publisher(client.link.nats).listen()
    async with running(settings, Agent.GATEWAY):
        for number in range(500):
            await ask(publisher, f"low{number}", priority="low")
        await ask(publisher, "urgent", priority="urgent")
        await eventually(lambda: len({e["session_id"] for e in publisher.events}) == 501, seconds=240)
        async with running(settings, echo()):
            ended = await publisher.endings(501)
    assert list(ended.values()) == ["completed"] * 501
    assert list(ended).index("urgent") < 10


async def test_a_full_broker_says_so_and_keeps_what_it_has(tmp_path):
    glutton = Service(Agent.RENDERER)

    @glutton.job(RenderPdf)
    async def render(job, context):
        return PdfRendered(pdf=await context.files.write("a.pdf", bytes(int(job.markdown.text))), pages=1)

    def pdf_of(size):
        return RenderPdf(markdown=Upload(name="a.md", text=str(size)))

    with NatsServer(
        tmp_path, f'jetstream {{ store_dir: "{tmp_path}/store", max_file_store: 4MB }}'
    ) as server:
        settings = Settings(nats_url=server.url, workspace=tmp_path / "workspace")
        async with running(settings, Agent.GATEWAY, glutton), Client(settings=settings) as client:
            before = await client.run(pdf_of(1000))
            full = await client.run(pdf_of(6_000_000))
            (tmp_path / "large").write_bytes(bytes(6_000_000))
            with pytest.raises(Refusal, match="no room left"):
                await client.upload(tmp_path / "large")
            after = await client.run(pdf_of(2000))
            assert (full.status, full.error.code) == ("failed", "storage_full")
            assert [len(await client.download(one.files["pdf"])) for one in (before, after)] == [1000, 2000]


def test_a_write_that_does_not_fit_leaves_the_old_file_and_no_scrap(tmp_path):
    (tmp_path / "index.json").write_text("old")
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(OSError, match=r"index\.json"):
            replace_file(tmp_path / "index.json", bytes(5000))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


async def test_a_test_that_met_a_full_workspace_is_written_by_the_next_client(settings, monkeypatch):
    def no_room(path, data):
        raise OSError(errno.ENOSPC, "No space left on device", str(path))

    async with running(settings):
        with monkeypatch.context() as patch:
            patch.setattr("examloom.workspace.index.replace_file", no_room)
            async with Client(settings=settings) as client:
                with pytest.raises(OSError, match="No space left"):
                    await client.create(**QUICK)
        async with Client(settings=settings) as client:
            await client.sessions()
    assert len(list(settings.workspace.glob("tests/**/*.pdf"))) == 2
    assert (settings.workspace / "index/test_index.json").read_text().count('"test_id"') == 1
