import asyncio
import json

import pytest

from examloom_contracts import subjects
from examloom_contracts.agents import Agent
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Problem, Refusal
from examloom_contracts.files import Upload
from examloom_contracts.jobs import ErrandDone, RenderPdf
from examloom_runtime.files import Files
from examloom_runtime.records import Conflict
from examloom_runtime.service import Service
from examloom_runtime.stores import Stores
from examloom_runtime.strays import Strays
from examloom_runtime.topology import SHELVES, Bucket, Stream, work_queue
from tests.support.hosting import eventually, running


def worker(handler):
    service = Service(Agent.RENDERER, concurrency=1)
    service.job(RenderPdf)(handler)
    return service


async def enqueue(js, name, lane="normal"):
    job = RenderPdf(markdown=Upload(name=name, text="x"))
    envelope = Envelope.around(job, message_id=f"{name}.1", owner="local", session_id=name)
    await js.publish(subjects.work(Agent.RENDERER, lane), envelope.encode())


async def stored(js, stream):
    return (await js.stream_info(stream)).state.messages


async def until_stored(js, stream, count):
    while await stored(js, stream) != count:  # noqa: ASYNC110  # the broker has to be asked
        await asyncio.sleep(0.02)


@pytest.fixture
async def js(client):
    await client.open()
    return client.link.js


async def test_the_fast_lane_overtakes_but_leaves_one_job_in_five(settings, js, monkeypatch):
    monkeypatch.setattr("examloom_runtime.lanes._TURN_SECONDS", 30)
    done = []

    async def note(job, context):
        done.append(job.markdown.name[0])
        return ErrandDone()

    for lane in ("normal", "fast"):
        for number in range(16):
            await enqueue(js, f"{lane}{number}", lane)
    async with running(settings, worker(note)):
        await eventually(lambda: len(done) >= 32)
    first = "".join(done[1:16])
    assert 2 <= first.count("n") <= 4, first
    assert "nn" not in first


async def test_a_message_that_its_consumer_has_skipped_is_queued_again(settings, js):
    done, queue = [], work_queue(Agent.RENDERER, "normal")

    async def note(job, context):
        done.append(job.markdown.name)
        return ErrandDone()

    await enqueue(js, "skipped")
    consumer = await js.pull_subscribe(queue.subject, queue.consumer, queue.stream)
    [taken] = await consumer.fetch(timeout=60)
    info = await consumer.consumer_info()
    strays = Strays(js, queue)
    for _ in range(2):
        await strays.requeue(info)
    assert (await js.stream_info(queue.stream)).state.last_seq == 1

    # What a cluster reports after it has lost the state of a delivery.
    for _ in range(2):
        await strays.requeue(info.evolve(num_ack_pending=0))
    async with running(settings, worker(note)):
        await until_stored(js, Stream.WORK, 0)
    assert (taken.metadata.sequence.stream, done) == (1, ["skipped"])


async def test_a_job_slower_than_the_ack_time_runs_once(settings, js):
    runs = []

    async def dawdle(job, context):
        runs.append(job.markdown.name)
        await asyncio.sleep(9)
        return ErrandDone()

    await enqueue(js, "slow")
    await enqueue(js, "held", "fast")
    async with running(settings.model_copy(update={"ack_seconds": 8}), worker(dawdle)):
        await until_stored(js, Stream.WORK, 0)
    assert sorted(runs) == ["held", "slow"]


async def test_a_passing_crash_is_tried_again(settings, js):
    tries = []

    async def stumble(job, context):
        tries.append(1)
        if len(tries) < 3:
            raise RuntimeError
        return ErrandDone()

    await enqueue(js, "job")
    async with running(settings, worker(stumble)):
        await until_stored(js, Stream.RESULTS, 1)
    assert len(tries) == 3
    assert await stored(js, Stream.DEAD) == 0


async def test_stopping_finishes_the_job_in_hand_and_leaves_the_rest(settings, js):
    started, stopping = asyncio.Event(), asyncio.Event()

    async def work(job, context):
        started.set()
        await stopping.wait()
        await asyncio.sleep(0.3)
        return ErrandDone()

    for name in ("first", "second"):
        await enqueue(js, name)
    async with running(settings, worker(work)):
        await started.wait()
        stopping.set()
    await until_stored(js, Stream.WORK, 1)
    result = json.loads((await js.get_last_msg(Stream.RESULTS, subjects.RESULTS)).data)
    assert (result["session_id"], result["message_type"]) == ("first", "errand_done")


async def test_a_deleted_consumer_is_made_again(settings, js):
    async def work(job, context):
        return ErrandDone()

    async with running(settings, worker(work)):
        await js.delete_consumer(Stream.WORK, "renderer-normal")
        await enqueue(js, "job")
        await until_stored(js, Stream.RESULTS, 1)
    assert (await js.consumer_info(Stream.WORK, "renderer-normal")).config.max_deliver == -1


async def test_a_worker_goes_on_after_the_broker_is_killed_and_restarted(settings, broker, js):
    done = []

    async def work(job, context):
        done.append(job.markdown.name)
        return ErrandDone()

    async with running(settings, worker(work)) as host:
        broker.kill()
        await eventually(lambda: not host.bus.nats.is_connected and not js._nc.is_connected)
        broker.start()
        await eventually(lambda: js._nc.is_connected)
        await enqueue(js, "after")
        await eventually(lambda: done)
    assert set(done) == {"after"}


async def test_files_come_back_whole_and_only_to_their_owner(js):
    data = bytes(range(256)) * 6000
    ref = await Files(Stores(js), "anna").write("../ä b.pdf", data, "finished")
    assert await Files(Stores(js), "anna").read(ref) == data
    with pytest.raises(Refusal, match="not in the store"):
        await Files(Stores(js), "ben").read(ref)
    with pytest.raises(Refusal, match="checksum"):
        await Files(Stores(js), "anna").read(ref.model_copy(update={"sha256": "0" * 64}))


async def test_a_file_is_read_wherever_its_writer_put_the_chunks_until_it_is_removed(js):
    ours = await Files(Stores(js), "anna").write("a.md", b"text", "finished")
    shelf = await js.object_store(SHELVES["finished"])
    assert (await shelf.get(ours.name)).data == b"text"
    await shelf.put("anna/other/a.md", b"text")
    for ref in (ours, ours.model_copy(update={"name": "anna/other/a.md"})):
        assert await Files(Stores(js), "anna").read(ref) == b"text"
        await Files(Stores(js), "anna").remove(ref)
        with pytest.raises(Refusal, match="not in the store"):
            await Files(Stores(js), "anna").read(ref)


async def test_records_compare_and_set_and_hold_more_than_a_message(js):
    records, large = await Stores(js).records(Bucket.BANKS), Problem(code="x", message="long " * 400_000)
    revision = await records.create("local.a", large)
    await records.update("local.a", large, revision)
    with pytest.raises(Conflict):
        await records.update("local.a", large, revision)
    assert await records.values("local.*", Problem) == {"local.a": large}
    assert await records.values("other.*", Problem) == {}
