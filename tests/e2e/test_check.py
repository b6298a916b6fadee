"""`examloom check`, as a teacher runs it."""

from pathlib import Path

from examloom_contracts.validation import ValidationReport
from tests.support.processes import examloom

PAPERS = Path(__file__).parents[1] / "unit/checking/papers"


def test_a_wrong_answer_is_told_with_its_line_and_fails_the_command(tmp_path):
    key = tmp_path / "Lösung.md"
    key.write_text((PAPERS / "de_bold_key.md").read_text("utf-8").replace("c) 7/8", "c) 4/12"), "utf-16")
    ended = examloom("check", PAPERS / "de_bold.md", "--key", key, "--workspace", tmp_path / "workspace")
    assert ended.returncode == 1
    assert "Lösung.md:6: error [wrong_answer] Q1 c)" in ended.stdout
    assert "check these yourself: Q4\n" in ended.stdout
    assert "An average pupil needs about" in ended.stdout


def test_json_is_the_validation_report(tmp_path):
    files = PAPERS / "pt_prova.md", "--key", PAPERS / "pt_prova_key.md"
    ended = examloom("check", *files, "--json", "--workspace", tmp_path)
    assert ended.returncode == 0
    assert set(ValidationReport.model_validate(ended.json).verification.values()) == {"proved"}


def test_a_file_that_cannot_be_read_is_a_bad_request(tmp_path):
    ended = examloom("check", tmp_path / "missing.md", "--workspace", tmp_path)
    assert ended.returncode == 2
    assert "missing.md is not a file" in ended.stderr
