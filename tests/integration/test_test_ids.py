from examloom_contracts.agents import Agent
from examloom_contracts.library import TestPage, TestsQuery
from examloom_gateway.library import Serial
from examloom_runtime.topology import Bucket
from tests.support.hosting import running
from tests.support.processes import QUICK


async def test_a_test_keeps_its_place_in_the_index_when_the_broker_has_lost_the_count(settings, client):
    async with running(settings, *Agent) as host:
        first = await client.create(**QUICK, seed=1)
        serials = await host.bus.stores.records(Bucket.SERIALS)
        await serials.put(first.test_id.removesuffix("-001"), Serial(last=0))
        second = await client.create(**QUICK, seed=2)
        listed = await client.query(TestsQuery(), TestPage)
    assert (second.status, second.test_id != first.test_id) == ("completed", True)
    assert any(second.test_id in warning for warning in second.warnings)
    assert {test.test_id for test in listed.tests} == {first.test_id, second.test_id}
