"""Sync, import and the queries, through the gateway, the fetcher and the researcher."""

import asyncio
import hashlib
import socket

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from examloom import Client
from examloom_contracts.agents import Agent
from examloom_contracts.files import Upload
from examloom_contracts.standards import ImportStandards, ShowStandard, StandardShown, SyncStandards
from examloom_fetcher.standards import downloads
from examloom_researcher import bookshelf, lookup
from examloom_runtime.service import Service
from tests.support.hosting import running
from tests.support.standards import REAL_FILES, ccss_xml, ngss_rdf

AGENTS = (Agent.GATEWAY, Agent.FETCHER, Agent.RESEARCHER)
MATH = ccss_xml({"CCSS.Math.Content.8.EE.A.1": "Juggle aardvarks, as in 3<sup>2</sup>."})


def importing(*texts):
    return ImportStandards(files=tuple(Upload(name="download", text=text) for text in texts))


async def wording(client, code):
    return (await client.query(ShowStandard(code=code), StandardShown)).wording


@pytest.fixture
async def mirror(monkeypatch):
    """A server that stands in for the host of the pinned files; it serves `files` by name."""

    async def serve(request):
        body = server.files.get(request.path.rpartition("/")[2])
        return web.Response(body=body, status=200 if body else 404)

    app = web.Application()
    app.router.add_get("/{path:.*}", serve)
    async with TestServer(app, host="127.0.0.1") as server:
        server.files = {}
        monkeypatch.setenv("EXAMLOOM_STANDARDS_MIRROR", str(server.make_url("/")))
        monkeypatch.setenv("EXAMLOOM_FETCH_ALLOWED_HOSTS", "127.0.0.1")
        yield server


async def test_a_running_researcher_searches_what_was_just_imported(settings, client):
    async with running(settings, *AGENTS):
        assert (await client.curriculum_lookup("aardvarks", curriculum_system="us")).objectives == ()
        await asyncio.gather(
            client.run(importing(MATH)), client.run(importing(ngss_rdf({"MS-PS1-1": "Atoms."})))
        )
        (found,) = (await client.curriculum_lookup(topic="aardvarks", standard="US")).objectives
        assert (found.description, found.wording) == ("Juggle aardvarks, as in 3².", "official")
        assert await wording(client, "MS-PS1-1") == "official"
        assert await wording(client, "MS-PS1-2") == "summary"


async def test_one_bad_file_or_a_guest_changes_nothing(settings, client):
    async with (
        running(settings, *AGENTS),
        Client(settings=settings.model_copy(update={"owner": "guest"})) as guest,
    ):
        assert (await client.run(importing(MATH, "<html>404</html>"))).error.code == "no_standards"
        assert (await guest.run(importing(MATH))).error.code == "not_permitted"
        assert await wording(client, "8.EE.1") == "summary"


async def test_a_second_researcher_loads_the_index_that_the_first_built(settings, client, monkeypatch):
    built, build = [], bookshelf.build
    monkeypatch.setattr(bookshelf, "build", lambda *arguments: built.append(arguments) or build(*arguments))
    answers = []
    for _ in range(2):
        lookup.register(researcher := Service(Agent.RESEARCHER))
        async with running(settings, researcher):
            answers.append(await client.curriculum_lookup("ratio", curriculum_system="ccss"))
    assert len(built) == 1
    assert answers[0] == answers[1]
    assert answers[0].returned == 10


async def test_sync_takes_only_the_pinned_bytes_and_keeps_the_notices(settings, client, mirror, monkeypatch):
    pin = downloads.Pin(str(mirror.make_url("/math.xml")), hashlib.sha256(MATH.encode()).hexdigest())
    monkeypatch.setattr(downloads, "pins", lambda: [pin])
    async with running(settings, *AGENTS):
        assert (await client.run(SyncStandards())).error.code == "not_found"
        mirror.files["math.xml"] = MATH.replace("Juggle", "Tickle").encode()
        assert (await client.run(SyncStandards())).error.code == "checksum_mismatch"
        assert await wording(client, "8.EE.1") == "summary"
        mirror.files["math.xml"] = MATH.encode()
        outcome = await client.run(SyncStandards())
        assert await wording(client, "8.EE.1") == "official"
    assert outcome.result["files"][0]["source"]["origin"] == pin.url
    notices = (settings.workspace / "data/curriculum/standards-notices.txt").read_text(encoding="utf-8")
    assert "© Copyright 2010. National Governors Association" in notices


async def test_offline_sync_looks_nothing_up_and_names_the_other_way(settings, client, monkeypatch):
    asked, resolve = [], socket.getaddrinfo

    def loopback_only(host, *arguments, **options):
        asked.append(host)
        return resolve("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    monkeypatch.setenv("EXAMLOOM_STANDARDS_MIRROR", "https://mirror.invalid")
    async with running(settings, Agent.GATEWAY, Agent.FETCHER):
        error = (await client.run(SyncStandards())).error
    assert "EXAMLOOM_OFFLINE" in error.message
    assert "standards import" in error.suggestions[0]
    assert "mirror.invalid" not in asked


async def test_syncing_the_real_files_covers_every_standard(settings, client, mirror, shared):
    mirror.files |= {name.partition("/")[2]: (shared / "sources" / name).read_bytes() for name in REAL_FILES}
    async with running(settings, Agent.GATEWAY, Agent.FETCHER):
        outcome = await client.run(SyncStandards())
    assert [part["official"] for part in outcome.result["coverage"]] == [517, 1019, 208]
