import pytest

from examloom.workspace.folder import Workspace
from examloom.workspace.tickets import claim_orphans, issue_ticket
from examloom_contracts.envelope import Envelope
from examloom_contracts.errors import Refusal


def test_our_own_file_is_replaced_and_an_edited_one_is_not(tmp_path):
    with Workspace(tmp_path).writing() as writer:
        assert writer.write("data/a.yaml", b"one")
        assert writer.write("data/a.yaml", b"two")
    (tmp_path / "data/a.yaml").write_text("mine")
    with Workspace(tmp_path).writing() as writer:
        assert not writer.write("data/a.yaml", b"three")
    assert [path.read_text() for path in (tmp_path / "data").iterdir()] == ["mine"]


@pytest.mark.parametrize("relative", ["../out", "/etc/out", "tests/../../out", ".examloom/ledger.sqlite", ""])
def test_no_path_leads_out_of_the_workspace(tmp_path, relative):
    with pytest.raises(Refusal):
        Workspace(tmp_path).path(relative)


def test_a_workspace_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal, match="--workspace"):
        Workspace(tmp_path / "file").prepare()


def test_a_ticket_is_an_orphan_only_once_its_holder_is_gone(tmp_path):
    workspace, request = Workspace(tmp_path), Envelope(message_id="a", message_type="request_test")
    workspace.prepare()
    ticket = issue_ticket(workspace, request)
    assert claim_orphans(workspace) == []
    ticket.let_go()
    [orphan] = claim_orphans(workspace)
    assert orphan.request == request
    orphan.let_go()
