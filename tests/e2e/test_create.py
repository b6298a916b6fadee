"""`examloom create` with the embedded system, as a teacher runs it."""

import json
import os
import pty
import re
import signal
import uuid
from pathlib import Path

import pypdf
import pytest
import yaml

from examloom import BlockingClient
from examloom_contracts.agents import Agent
from examloom_contracts.index import TestIndex
from tests.support.processes import (
    BAYERN,
    BRAZIL,
    QUICK,
    USA,
    examloom,
    flags,
    processes_marked,
    start_command,
)
from tests.support.servers import wait_until


def create(workspace, fields, *more, **options):
    return examloom("create", "--workspace", workspace, *flags(fields), *more, **options)


def start_create(workspace, fields, *more, **options):
    return start_command("create", "--workspace", workspace, *flags(fields), *more, **options)


def front_matter(path):
    return yaml.safe_load(Path(path).read_text().split("\n---\n")[0].removeprefix("---\n"))


def indexed(workspace):
    return TestIndex.model_validate_json((workspace / "index/test_index.json").read_bytes()).tests


def until_progress(process, agent):
    for line in process.stderr:
        if agent in line:
            return
    pytest.fail(f"the command ended before the {agent} reported")


@pytest.fixture
def mark():
    """Tags the processes of a command, and fails the test if one outlives it."""
    value = uuid.uuid4().hex
    yield {"EXAMLOOM_TEST_MARK": value}
    wait_until(lambda: not processes_marked(value), "the command's processes to end")


def test_the_readme_command_fills_the_workspace(tmp_path, mark):
    done = create(tmp_path, BAYERN, env=mark)
    assert done.returncode == 0, done.stderr
    assert re.search(r"de-by-gym-math-7-algebra-001: (\d+) of \1 answers proved", done.stdout)
    assert all(agent in done.stderr for agent in Agent)

    test, papers = "de-by-gym-math-7-algebra-001", tmp_path / ".agent_workspace"
    folder = tmp_path / "tests/germany/bayern/gymnasium/mathematik/klasse_7/algebra"
    names = {f"lineare_gleichungen{ending}" for ending in (".md", "_key.md", ".pdf", "_key.pdf", ".json")}
    assert {path.name for path in folder.iterdir() if path.is_file()} == names
    assert "Aufgabe" in pypdf.PdfReader(folder / "lineare_gleichungen.pdf").pages[0].extract_text()
    assert front_matter(folder / "lineare_gleichungen_key.md")["is_answer_key"] is True
    assert "seed" not in (folder / "lineare_gleichungen.md").read_text()
    for relative, section in {
        "curriculum_research/germany_bayern_gymnasium_mathematik_7.yaml": "curriculum_data",
        f"test_drafts/{test}_draft_v1_meta.yaml": "generation_details",
        f"validation_reports/{test}_validation.yaml": "validation_results",
        f"difficulty_analysis/{test}_difficulty.yaml": "per_question_analysis",
        f"time_estimates/{test}_timing.yaml": "total_time_estimates",
    }.items():
        assert yaml.safe_load((papers / relative).read_text())[section]
    assert front_matter(papers / f"test_drafts/{test}_draft_v1.md")["test_id"] == test
    [report], [log] = papers.glob(f"reports/{test}_run_*.md"), papers.glob("orchestrator_logs/*.log")
    assert re.findall(r"## Step (\d)", report.read_text()) == list("123456789")
    assert "status=completed" in log.read_text()
    [entry] = indexed(tmp_path)
    assert all((tmp_path / path).is_file() for path in entry.paths.values())
    for name, group in {"subject": "Mathematik", "grade": "7", "topic": "Lineare Gleichungen"}.items():
        assert json.loads((tmp_path / f"index/by_{name}.json").read_text())[f"{name}s"] == {group: [test]}


def test_three_commands_at_once_each_cite_their_curriculum(tmp_path, mark):
    wanted = [(BAYERN, "M7 3"), (USA, "8.EE.C.7"), (BRAZIL, "EF07MA18")]
    processes = [start_create(tmp_path, fields, "--seed", 1, "--json", env=mark) for fields, _ in wanted]
    for process, (_, reference) in zip(processes, wanted, strict=True):
        stdout, stderr = process.communicate()
        assert process.returncode == 0, stderr
        paths = json.loads(stdout)["paths"]
        assert all(Path(path).is_absolute() and Path(path).is_file() for path in paths.values())
        assert reference in Path(paths["markdown_key"]).read_text()
        questions = json.loads(Path(paths["json"]).read_text())["questions"]
        assert {question["verification"] for question in questions} == {"proved"}
    assert len(indexed(tmp_path)) == 3


def test_a_second_test_overwrites_nothing_and_a_seed_repeats_its_questions(tmp_path):
    with BlockingClient(tmp_path) as client:
        first = client.create(**QUICK, seed=5)
        first.paths["markdown"].write_text("my edits")
        typed = {"country": "deutschland", "region": "BY", "subject": "mathe", "grade": "Klasse 7"}
        second = client.create(**QUICK | typed | {"topic": "lineare gleichnugen"}, seed=5)
    assert (first.test_id[-3:], second.test_id[-3:]) == ("001", "002")
    assert first.paths["markdown"].read_text() == "my edits"
    assert second.paths["markdown"].name == "lineare_gleichungen_2.md"
    one, other = (json.loads(created.paths["json"].read_text())["questions"] for created in (first, second))
    assert one == other


def test_ids_go_on_from_the_index_when_the_store_was_deleted(tmp_path):
    create(tmp_path, QUICK)
    (tmp_path / ".examloom").rename(tmp_path / "deleted")
    assert create(tmp_path, QUICK, "--json").json["test_id"].endswith("-002")
    assert len(indexed(tmp_path)) == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"grade": 47}, "47"),
        ({"school_type": "Grundschule", "grade": 9}, "Grundschule"),
        ({"questions": 60, "duration": 10}, "60 questions"),
        ({"region": "Mordor"}, "Mordor"),
    ],
)
def test_an_impossible_request_exits_2_with_the_cause_and_choices(tmp_path, change, cause):
    done = create(tmp_path, BAYERN | change, "--json")
    assert done.returncode == 2
    assert cause in done.json["error"]["message"]
    assert done.json["error"]["suggestions"]


def test_a_topic_that_cannot_be_made_exits_2_and_still_has_a_report(tmp_path):
    done = create(tmp_path, BAYERN | {"topic": "Quantenfeldtheorie"}, "--json")
    assert (done.returncode, done.json["status"]) == (2, "failed")
    assert done.json["error"]["suggestions"]
    assert "**Status:** failed" in Path(done.json["paths"]["report"]).read_text()


def test_a_terminal_is_asked_for_missing_fields(tmp_path):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"Atlantis 9\nDeutschland\nBayern\n")
    known = {name: value for name, value in QUICK.items() if name not in ("country", "region")}
    done = create(tmp_path, known, stdin=terminal)
    os.close(keyboard)
    os.close(terminal)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("Country:") == 2


def test_ctrl_c_cancels_the_session_and_leaves_no_process(tmp_path, mark):
    # A test run in a shell's background ignores SIGINT, and would hand that down.
    hearing = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), "start_new_session": True}
    process = start_create(tmp_path, BAYERN, "--versions", 20, env=mark, **hearing)
    until_progress(process, "designer")
    os.killpg(process.pid, signal.SIGINT)
    _, stderr = process.communicate()
    assert (process.returncode, "Traceback" in stderr) == (130, False)
    assert [one.cmdline() for one in processes_marked(mark["EXAMLOOM_TEST_MARK"]) if one.name() != "sh"] == []
    with BlockingClient(tmp_path) as client:
        # The command waits only a few seconds for the gateway, which otherwise cancels at its next start.
        [session] = client.sessions().sessions
        assert wait_until(lambda: client.session(session.session_id).outcome, "the end").status == "cancelled"


@pytest.mark.parametrize("victim", ["command", "supervisor"])
def test_the_next_command_finishes_a_killed_commands_session(tmp_path, mark, victim):
    process = start_create(tmp_path, QUICK, "--versions", 3, env=mark)
    until_progress(process, "designer")
    supervisor = json.loads((tmp_path / ".examloom/supervisor.json").read_text())["pid"]
    os.kill(process.pid if victim == "command" else supervisor, signal.SIGKILL)
    process.communicate()
    wait_until(lambda: not processes_marked(mark["EXAMLOOM_TEST_MARK"]), "the orphans to end")

    assert "interrupted command" in examloom("sessions", "list", "--workspace", tmp_path, env=mark).stderr
    [entry] = indexed(tmp_path)
    assert (tmp_path / entry.paths["pdf_class_set"]).is_file()


def test_a_command_says_when_the_running_agents_have_other_settings(tmp_path):
    with BlockingClient(tmp_path) as client:
        client.sessions()
        done = examloom("sessions", "list", "--workspace", tmp_path, env={"EXAMLOOM_MODEL": "other"})
    assert "different EXAMLOOM_MODEL" in done.stderr


def test_doctor_and_create_name_a_missing_broker_program(tmp_path):
    lacking = {"EXAMLOOM_NATS_SERVER": str(tmp_path / "nowhere")}
    assert examloom("doctor", "--workspace", tmp_path).returncode == 0
    for done in (
        examloom("doctor", "--workspace", tmp_path, env=lacking),
        create(tmp_path, QUICK, env=lacking),
    ):
        assert done.returncode == 1
        assert re.search("nats-server.*examloom setup", done.stdout + done.stderr)


def test_backup_and_restore_carry_tests_sessions_and_ids(tmp_path):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "backup.zip"
    made = create(old, QUICK, "--json").json
    assert examloom("backup", file, "--workspace", old).returncode == 0
    assert examloom("restore", file, "--workspace", old).returncode == 2
    (tmp_path / "cut.zip").write_bytes(file.read_bytes()[:-100])
    assert examloom("restore", tmp_path / "cut.zip", "--workspace", new).returncode == 2
    assert examloom("restore", file, "--workspace", new).returncode == 0

    pdf = Path(made["paths"]["pdf_key"])
    assert (new / pdf.relative_to(old)).read_bytes() == pdf.read_bytes()
    with BlockingClient(new) as client:
        assert (
            client.download(client.session(made["session_id"]).outcome.files["pdf_key"]) == pdf.read_bytes()
        )
        assert client.create(**QUICK, like=made["test_id"]).test_id.endswith("-002")
