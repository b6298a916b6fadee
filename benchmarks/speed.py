"""Speed beside a baseline and a floor, in one run: python -m benchmarks.speed [PART ...]

Parts: warm, cold, cpu, scaling, library, memory. The baseline needs pandoc and xelatex.
Every session has a fresh seed, and nothing caches output.
"""

import argparse
import asyncio
import secrets
import statistics
import subprocess
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import psutil

from benchmarks.yardsticks import baseline_seconds, floor_seconds
from examloom import Client
from examloom.embedded.home import Home
from examloom_contracts.agents import Agent
from examloom_contracts.base import now
from examloom_contracts.library import TestPage, TestsQuery
from examloom_gateway.library import StoredTest
from examloom_runtime.settings import Settings
from examloom_runtime.stores import Stores
from examloom_runtime.topology import Bucket
from tests.support.hosting import Publisher
from tests.support.processes import BAYERN, BRAZIL, EXAMLOOM, USA, Fleet, flags
from tests.support.servers import NatsServer

Request = dict[str, object]
Part = Callable[[Path, argparse.Namespace], Awaitable[None]]


async def median_seconds(action: Callable[[], Awaitable[object]], runs: int) -> float:
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        await action()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


async def sessions(
    client: Client, count: int, at_once: int = 1, requests: Sequence[Request] = (BAYERN,)
) -> None:
    """Over the bus alone, as an outside system would ask: nothing is written to a workspace."""
    publisher, slots = await Publisher(client.link.nats).listen(), asyncio.Semaphore(at_once)

    async def one(request: Request) -> None:
        async with slots:
            outcome = await publisher.outcome_of(secrets.token_hex(8), request)
            assert outcome["status"] == "completed", outcome["error"]
            assert list(outcome["verification"]) == ["proved"], outcome["verification"]

    await asyncio.gather(*map(one, islice(cycle(requests), count)))
    await publisher.stop()


@asynccontextmanager
async def embedded(folder: Path) -> AsyncIterator[Client]:
    async with Client(folder / "workspace") as client:
        await client.open(*Agent)
        await sessions(client, 6, at_once=2)
        yield client


@asynccontextmanager
async def separate(folder: Path, renderers: int) -> AsyncIterator[tuple[Client, dict[str, int]]]:
    agents = [*Agent, *[Agent.RENDERER] * (renderers - 1)]
    with NatsServer(folder) as server, Fleet(folder, server.url, agents=agents) as fleet:
        async with Client(folder / "workspace", settings=Settings(nats_url=server.url)) as client:
            await client.open()
            await sessions(client, 8, at_once=4)
            yield (
                client,
                {one.agent: one.process.pid for one in fleet.members} | {"broker": server.process.pid},
            )


def family(pid: int) -> list[psutil.Process]:
    return [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]


def cpu_seconds(pid: int) -> float:
    return sum(process.cpu_times().user + process.cpu_times().system for process in family(pid))


def pss_megabytes(pid: int) -> float:
    return sum(process.memory_full_info().pss for process in family(pid)) / 1e6


async def warm(folder: Path, options: argparse.Namespace) -> None:
    """In turns with the baseline, so that both meet the same machine."""
    rounds = []
    async with embedded(folder) as client:
        for _ in range(5):
            made = [await client.create(**BAYERN) for _ in range(2)]
            rounds.append(
                (
                    await asyncio.to_thread(baseline_seconds, made),
                    await median_seconds(lambda: sessions(client, 1), 11),
                    await median_seconds(lambda: client.create(**BAYERN), 5),
                )
            )
    baseline, ours, written = map(statistics.median, zip(*rounds, strict=True))
    print(f"baseline, pandoc with xelatex: {baseline:.2f} s")
    print(f"warm request to both PDFs: {ours:.3f} s, {baseline / ours:.1f} times faster")
    print(f"  with the workspace written: {written:.3f} s, {baseline / written:.1f} times faster")


async def cold(folder: Path, options: argparse.Namespace) -> None:
    async with Client(folder / "first") as client:
        made = [await client.create(**BAYERN) for _ in range(5)]

    async def command() -> None:
        words = [EXAMLOOM, "create", "--workspace", str(folder / secrets.token_hex(4)), *flags(BAYERN)]
        await asyncio.to_thread(subprocess.run, words, check=True, capture_output=True)

    ours, baseline = await median_seconds(command, 9), baseline_seconds(made)
    print(f"cold examloom create, new workspace: {ours:.2f} s; baseline {baseline:.2f} s")


async def cpu(folder: Path, options: argparse.Namespace) -> None:
    count = 40
    async with separate(folder, renderers=1) as (client, pids):
        before = {name: cpu_seconds(pid) for name, pid in pids.items()}
        made = [await client.create(**BAYERN) for _ in range(count)]
        used = {name: (cpu_seconds(pid) - before[name]) / count for name, pid in pids.items()}
        memory = {name: pss_megabytes(pid) for name, pid in pids.items()}
        stored = (await client.link.js.account_info()).storage / (count + 8)
    floor, pages = floor_seconds(made)
    for name, seconds in used.items():
        print(f"  {name:<11} {seconds * 1000:6.1f} ms a session, {memory[name]:4.0f} MB")
    total = sum(used.values())
    print(f"floor: {floor * 1000:.0f} ms for {pages:.1f} pages, {floor / pages * 1000:.0f} ms a page")
    print(f"CPU of a session: {total * 1000:.0f} ms, {total / floor:.2f} times the floor")
    print(f"stored for a session: {stored / 1000:.0f} kB")


async def scaling(folder: Path, options: argparse.Namespace) -> None:
    """Two installations, loaded in turn."""
    async with separate(folder / "one", 1) as (one, _), separate(folder / "two", 2) as (two, _):
        loads = [partial(sessions, client, 40, at_once=8) for client in (one, two)]
        rounds = [[await median_seconds(load, 1) for load in loads] for _ in range(3)]
    rates = [40 / statistics.median(times) for times in zip(*rounds, strict=True)]
    print(f"throughput with one renderer: {rates[0]:.2f} tests a second; with two: {rates[1]:.2f}")
    print(f"two renderers against one: {rates[1] / rates[0]:.2f} times")


async def memory(folder: Path, options: argparse.Namespace) -> None:
    """On linear equations in three languages, in turn. Each session must end with all answers proved."""
    async with embedded(folder) as client:
        supervisor, sizes = Home(client.workspace.private).address().pid, []
        for done in range(150, options.sessions + 150, 150):
            await sessions(client, 150, at_once=4, requests=(BAYERN, USA, BRAZIL))
            sizes.append(pss_megabytes(supervisor))
            each = " ".join(f"{one.memory_full_info().pss / 1e6:.0f}" for one in family(supervisor))
            print(f"  after {done} sessions: {sizes[-1]:.0f} MB ({each})", flush=True)
    # A press is replaced after 300 documents, so every other size is that of new ones.
    first, last = max(sizes[:2]), max(sizes[-2:])
    print(f"embedded system: {first:.0f} MB, then {last:.0f} MB ({last / first - 1:+.1%})")


async def library(folder: Path, options: argparse.Namespace) -> None:
    """Two installations, asked in turn so that both meet the same machine. Their tests are copies of one."""
    async with AsyncExitStack() as stack:
        actions = {}
        for size in (10, 10_000):
            client = await stack.enter_async_context(embedded(folder / str(size)))
            await _fill(client, size)
            actions["create", size] = partial(sessions, client, 1)
            actions["list", size] = partial(client.query, TestsQuery(limit=10), TestPage)
            actions["search", size] = partial(client.query, TestsQuery(q="lineare gl", limit=10), TestPage)
            first = await median_seconds(actions["list", size], 1)
            print(f"first search of {size} tests, which builds the cache: {first:.2f} s")
        for name, runs in (("list", 300), ("search", 300), ("create", 25)):
            pairs = [
                [await median_seconds(actions[name, size], 1) for size in (10, 10_000)] for _ in range(runs)
            ]
            few, many = map(statistics.median, zip(*pairs, strict=True))
            print(f"{name}: {few * 1000:.1f} ms, then {many * 1000:.1f} ms, {many / few:.2f} times")


async def _fill(client: Client, size: int) -> None:
    records = await Stores(client.link.js).records(Bucket.TESTS)
    [sample, *others] = (await records.values("local.*", StoredTest)).values()
    files = [(file.file_name, await client.download(file)) for file in sample.files.values()]
    for number in range(size - 1 - len(others)):
        entry = sample.entry.model_copy(update={"test_id": f"de-by-gym-math-7-copy-{number}"})
        await records.put(
            f"local.{entry.test_id}", sample.model_copy(update={"entry": entry, "created": now()})
        )
        await asyncio.gather(*(client.link.files.write(name, data, "finished") for name, data in files))


PARTS: dict[str, Part] = {part.__name__: part for part in (warm, cold, cpu, scaling, library, memory)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--sessions", type=int, default=2000, help="for the growth of memory")
    options = parser.parse_args()
    for name in options.parts:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(PARTS[name](Path(folder), options))


if __name__ == "__main__":
    main()
