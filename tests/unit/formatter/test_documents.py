import json

from examloom_analyzer.analysis import analyze
from examloom_estimator.estimation import estimate_time
from examloom_formatter.documents import documents, judged, review_of
from tests.support.printing import SEED, sample_draft

LOGO = b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'


def formatted(verification, logo=None):
    draft = sample_draft()
    difficulty = analyze(draft)
    review = review_of(difficulty, estimate_time(draft))
    return documents(judged(draft, verification, difficulty), review, logo), difficulty


def test_the_json_holds_what_the_gates_found_and_not_what_the_draft_claimed():
    made, difficulty = formatted({"Q1": "proved"})
    test = json.loads(made.files["json"][1])
    assert [question["verification"] for question in test["questions"]] == ["proved"] + ["unverified"] * 8
    assert [question["difficulty"] for question in test["questions"]] == [
        entry.assessed_difficulty for entry in difficulty.per_question_analysis
    ]
    assert test["metadata"] == made.front_matter | {"seed": SEED}
    assert sum(question["points"] for question in test["questions"]) == test["metadata"]["total_points"]


def test_the_key_prints_the_expected_score_and_the_pacing():
    made, difficulty = formatted({})
    key = made.files["markdown_key"][1].decode()
    assert f"({round(100 * difficulty.overall_analysis.expected_average_score)}\u00a0%)" in key
    assert "**Zeitbedarf:**" in key


def test_the_logo_becomes_an_asset_of_the_sheet():
    made, _ = formatted({}, LOGO)
    (path,) = (path for path, data in made.assets.items() if b'viewBox="0 0 1 1"' in data)
    assert f"]({path})" in made.files["markdown"][1].decode()


def test_a_logo_that_is_no_picture_is_left_out_with_a_warning():
    made, _ = formatted({}, b"%PDF-1.7")
    assert "logo" in made.warnings[0]
    assert b"Logo" not in made.files["markdown"][1]
