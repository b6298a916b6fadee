import pytest

from tests.support.faults import run_trial


@pytest.mark.timeout(600)
async def test_every_accepted_request_ends_once_through_every_kind_of_fault(tmp_path):
    ledger = await run_trial(tmp_path, in_flight=6, nodes=3, seed=1, patience=240)
    assert len(ledger.faults) == 12
    assert ledger.violations == []
    assert ledger.statuses == {"completed": len(ledger.accepted)}
