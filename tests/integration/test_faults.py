import pytest

from tests.support.faults import run_trial


# All nodes of a cluster are killed at once only in the benchmark: NATS 2.9 may then lose what it has stored.
@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("nodes", "only", "faults"), [(1, None, 11), (3, ("take the leader", "SIGKILL gateway"), 2)]
)
async def test_every_accepted_request_ends_once_through_every_kind_of_fault(tmp_path, nodes, only, faults):
    ledger = await run_trial(tmp_path, in_flight=6, nodes=nodes, seed=1, patience=240, only=only)
    assert len(ledger.faults) == faults
    assert ledger.violations == []
    assert ledger.statuses == {"completed": len(ledger.accepted)}
