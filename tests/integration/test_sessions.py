"""The gateway's promises, shown with render sessions and a renderer that the test controls."""

import asyncio
import json
from datetime import timedelta

import pytest

from examloom_contracts.agents import Agent
from examloom_contracts.base import now
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Refusal
from examloom_contracts.files import Upload
from examloom_contracts.jobs import ErrandDone, RenderPdf
from examloom_contracts.sessions import FileChunk, FileQuery, SessionQuery, SessionView
from examloom_gateway.admission import blank_session
from examloom_gateway.dead_letters import dead_letters, request_behind
from examloom_gateway.happenings import Answered, Cancelled, Opened, Ticked
from examloom_gateway.library import Library
from examloom_gateway.losses import Losses
from examloom_gateway.sessions import Sessions
from examloom_gateway.state import Session
from examloom_runtime.bus import Bus
from examloom_runtime.topology import Bucket, Stream
from tests.support.echo import ask, echo
from tests.support.hosting import Publisher, running


@pytest.fixture
async def publisher(client):
    await client.open()
    return await Publisher(client.link.nats).listen()


async def test_a_repeated_request_repeats_the_outcome_and_another_body_is_refused(settings, publisher):
    async with running(settings, Agent.GATEWAY, echo()):
        await ask(publisher, "one")
        first = await publisher.wait("one")
        await ask(publisher, "one")
        assert await publisher.wait("one", count=2) == first
        await ask(publisher, "one", text="other")
        assert (await publisher.wait("one", ["refused"]))["error"]["code"] == "id_in_use"
    assert len({event["message_id"] for event in publisher.heard("one")}) == 1


async def test_a_request_waits_for_a_gateway_that_starts_later(settings, publisher):
    await ask(publisher, "early")
    async with running(settings, Agent.GATEWAY, echo()):
        assert (await publisher.wait("early"))["status"] == "completed"


async def test_owners_share_neither_ids_nor_sessions_nor_files(settings, client, publisher):
    other = await Publisher(client.link.nats, "other").listen()
    async with running(settings, Agent.GATEWAY, echo()):
        await ask(publisher, "same", "mine")
        await ask(other, "same", "theirs", owner="local")
        await ask(other, "secret")
        mine, theirs = (
            (await publisher.wait("same"))["files"]["pdf"],
            (await other.wait("same"))["files"]["pdf"],
        )
        assert (await client.query(FileQuery(**mine), FileChunk)).size == len("mine")
        with pytest.raises(Refusal, match="not in the store"):
            await client.query(FileQuery(**theirs), FileChunk)
        with pytest.raises(Refusal, match="no session"):
            await client.session("secret")


async def test_a_job_that_the_broker_lost_is_sent_again(settings, publisher):
    async with running(settings, Agent.GATEWAY) as host:
        await ask(publisher, "lost")
        await publisher.wait("lost", ["progress"])
        await host.bus.js.delete_msg(Stream.WORK, 1)
        async with running(settings, echo()):
            assert (await publisher.wait("lost"))["status"] == "completed"


async def test_a_job_whose_result_waits_for_the_gateway_is_not_taken_for_lost(settings, client, publisher):
    async with running(settings, Agent.GATEWAY):
        await ask(publisher, "slow")
        await publisher.wait("slow", ["progress"])
    async with running(settings, echo()) as host:
        records = await host.bus.stores.records(Bucket.SESSIONS)
        [session] = (await records.values("local.*", Session)).values()
        while (await host.bus.js.stream_info(Stream.WORK)).state.messages:  # noqa: ASYNC110, no event tells
            await asyncio.sleep(0.05)
        losses = Losses(host.bus)

        async def lost_after_some_ticks():
            for _ in range(3):
                await asyncio.sleep(settings.tick_seconds)
                lost = await losses.of(session)
            return lost

        assert await lost_after_some_ticks() == []
        await host.bus.js.purge_stream(Stream.RESULTS)
        assert await lost_after_some_ticks() == list(session.pending.values())


async def test_a_gateway_does_not_act_on_a_session_as_it_last_saw_it(settings):
    bus = Bus(settings, "test")
    await bus.connect()
    records = await bus.stores.records(Bucket.SESSIONS)
    first, second = (Sessions(bus, records, Library(bus.stores)) for _ in range(2))
    blank = blank_session("local", Envelope(message_id="shared", message_type="render"), "render")
    await first.open(blank, Opened(now(), RenderPdf(markdown=Upload(name="a.md", text="x"))))

    async def cancelled(session):
        return Cancelled(now())

    async def ticked(session):
        return Ticked(now())

    async def answered(session):
        return Answered(now(), "shared.1", ErrandDone())

    await second.apply("local", "shared", cancelled)
    for happening in (ticked, answered):
        assert (await first.apply("local", "shared", happening)).outcome.status == "cancelled"
    await bus.close()


async def test_a_missing_agent_is_named(settings, publisher):
    async with running(settings, Agent.GATEWAY):
        await ask(publisher, "alone", response_timeout=0.5)
        error = (await publisher.wait("alone"))["error"]
    assert error["code"] == "agent_missing"
    assert "examloom agent renderer" in error["message"]


async def test_a_stuck_agent_times_out(settings, publisher):
    async with running(settings.model_copy(update={"stop_seconds": 0.1}), Agent.GATEWAY, echo(seconds=600)):
        await ask(publisher, "stuck", response_timeout=0.5)
        assert (await publisher.wait("stuck"))["error"]["code"] == "agent_timeout"


async def test_a_moving_backlog_outlasts_the_response_timeout(settings, publisher):
    async with running(settings, Agent.GATEWAY, echo(seconds=0.5)):
        for number in range(30):
            await ask(publisher, f"s{number}", response_timeout=10)
        assert set((await publisher.endings(30)).values()) == {"completed"}


@pytest.mark.parametrize("seconds", [-1, 0.5])
async def test_target_completion_is_a_deadline(settings, publisher, seconds):
    async with running(settings, Agent.GATEWAY):
        deadline = (now() + timedelta(seconds=seconds)).isoformat()
        await ask(publisher, "late", extra={"context": {"target_completion": deadline}})
        assert (await publisher.wait("late"))["error"]["code"] == "deadline_missed"


async def test_a_cancelled_session_ignores_its_late_result_and_can_be_retried(settings, client, publisher):
    async with running(settings, Agent.GATEWAY):
        await ask(publisher, "unwanted")
        await publisher.wait("unwanted", ["progress"])
        await client.cancel("unwanted")
        assert (await publisher.wait("unwanted"))["status"] == "cancelled"
        async with running(settings, echo()):
            retried = await client.retry("unwanted")
        listed = {one.session_id: one for one in (await client.sessions()).sessions}
    assert listed["unwanted"].status == "cancelled"
    assert (listed[retried.session_id].status, listed[retried.session_id].parent_session_id) == (
        "completed",
        "unwanted",
    )


def envelope(**fields):
    return json.dumps({"message_id": "bad", "message_type": "request_test", "payload": {}} | fields).encode()


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"\xff{not json", "malformed_message"),
        (b"[" * 100_000, "malformed_message"),
        (envelope(message_id="a.b > c"), "malformed_message"),
        (envelope(payload="text"), "malformed_message"),
        (envelope(payload={"title": "\ud800"}), "malformed_message"),
        (envelope(schema_version=2), "newer_version"),
        (envelope(message_type="request_coffee"), "unknown_message_type"),
        (envelope(payload={"title": "x" * 900_000}), "message_too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_an_unreadable_request_becomes_a_dead_letter_and_is_reported(
    settings, client, publisher, body, code
):
    async with running(settings, Agent.GATEWAY, echo()):
        await publisher.send_bytes(body)
        outcome = await publisher.wait(None)
        await ask(publisher, "good")
        assert (await publisher.wait("good"))["status"] == "completed"
    assert (outcome["status"], outcome["error"]["code"]) == ("failed", code)
    assert [letter.cause.code for letter in (await dead_letters(client.link.js)).values()] == [code]


async def test_a_job_that_crashes_its_handler_fails_only_its_session_and_replays(settings, client, publisher):
    broken = ["poison"]
    async with running(settings, Agent.GATEWAY, echo(broken=broken)):
        await ask(publisher, "bad", "poison")
        await ask(publisher, "good")
        assert (await publisher.wait("bad"))["error"]["code"] == "agent_crashed"
        assert (await publisher.wait("good"))["status"] == "completed"
        [(number, letter)] = (await dead_letters(client.link.js)).items()
        assert (letter.agent, letter.tries, letter.session_id) == (Agent.RENDERER, settings.max_tries, "bad")
        broken.clear()
        assert (await client.send(await request_behind(client.link.js, number, letter))).status == "completed"


async def test_an_ended_session_and_its_working_files_expire(settings, client, publisher):
    async with running(
        settings.model_copy(update={"retention_days": 2 / 86_400}), Agent.GATEWAY, echo()
    ) as host:
        await ask(publisher, "old")
        file = (await publisher.wait("old"))["files"]["pdf"]
        sessions = await host.bus.stores.records(Bucket.SESSIONS)
        while await sessions.keys() or (await host.bus.js.stream_info("OBJ_examloom_working")).state.messages:  # noqa: ASYNC110  # the broker has to be asked
            await asyncio.sleep(0.2)
        with pytest.raises(Refusal, match="no session"):
            await client.query(SessionQuery(session_id="old"), SessionView)
    with pytest.raises(Refusal, match="expire"):
        await client.link.files.read_named(file["shelf"], file["name"])


async def test_the_callers_trace_continues_on_every_message(settings, client, publisher):
    from examloom_runtime import telemetry

    telemetry.configure("test", settings.model_copy(update={"log_level": "error"}))
    trace, parents = "4bf92f3577b34da6a3ce929d0e0e4736", []

    async def overhear(message):
        parents.append((message.subject.split(".")[2], message.headers["traceparent"].split("-")[1]))

    await client.link.nats.subscribe("examloom.v1.>", cb=overhear)
    async with running(settings, Agent.GATEWAY, echo()):
        await ask(publisher, "traced", headers={"traceparent": f"00-{trace}-00f067aa0ba902b7-01"})
        await publisher.wait("traced")
    assert {kind for kind, _ in parents} == {"requests", "work", "results", "events", "clock"}
    assert {trace_id for _, trace_id in parents} == {trace}
