"""Compare-and-set when the broker is three nodes."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial

import pytest

from examloom_gateway.library import Library, Serial
from examloom_runtime.bus import Bus, patiently
from examloom_runtime.settings import Settings
from examloom_runtime.topology import Bucket
from tests.support.servers import cluster_of_three


@pytest.fixture
async def stores(tmp_path):
    """One connection to each node."""
    async with AsyncExitStack() as stack:
        servers = [stack.enter_context(server) for server in cluster_of_three(tmp_path)]
        buses = [Bus(Settings(nats_url=server.url, replicas=3), "test") for server in servers]
        for bus in buses:
            await bus.connect()
            stack.push_async_callback(bus.close)
        yield [bus.stores for bus in buses]


async def test_gateways_that_count_at_the_same_moment_never_give_one_id_twice(stores):
    libraries = map(Library, stores)
    counting = [patiently(partial(library.reserve_id, "t")) for library in libraries for _ in range(40)]
    assert len(set(await asyncio.gather(*counting))) == 120


async def test_a_key_is_created_only_once(stores):
    buckets = [await patiently(partial(each.records, Bucket.SERIALS)) for each in stores]
    winners = []
    for key in range(40):
        tries = (bucket.create(str(key), Serial(last=1)) for bucket in buckets)
        results = await asyncio.gather(*tries, return_exceptions=True)
        winners.append(sum(isinstance(result, int) for result in results))
    assert max(winners) == 1
