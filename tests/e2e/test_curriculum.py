from pathlib import Path

from tests.support.fetcher import EQUATIONS, HESSEN, plan_page
from tests.support.processes import examloom, flags


def test_a_saved_page_is_fetched_and_a_bad_file_fails_without_harm(tmp_path):
    def fetch(body):
        (tmp_path / "plan").write_bytes(body)
        place = ("--source", tmp_path / "plan", "--workspace", tmp_path / "workspace")
        return examloom("curriculum", "fetch", *flags(HESSEN), *place, "--json")

    good = fetch(plan_page())
    assert (good.returncode, good.json["status"], good.json["next_step"]) == (
        0,
        "success",
        "curriculum-researcher",
    )
    bad = fetch(b"%PDF-1.7 and no more")
    assert (bad.returncode, bad.json["error_code"], bad.json["ready_for_use"]) == (1, "damaged", False)
    assert EQUATIONS in Path(good.json["curriculum_file"]).read_text(encoding="utf-8")
