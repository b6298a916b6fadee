"""The fetcher with a scripted language model."""

from pathlib import Path

import pytest
import yaml

from examloom.curriculum_fetching import fetch_curriculum
from examloom_contracts.agents import Agent
from examloom_contracts.fetch import FetchCurriculum
from tests.support.fetcher import EQUATIONS, HESSEN, plan_page
from tests.support.hosting import running
from tests.support.model_server import Reply, configured

STATED = "Sie beschreiben den Alltag in einer Stadt des Mittelalters."
PROSE = f"Das Mittelalter\n\nIn dieser Stufe geht es um das Leben früher (G7.1). {STATED}"


def answer(call, honest):
    if call.kind == "objectives":
        listed = {"heading": "Das Mittelalter", "code": "G7.1", "grades": []}
        invented = listed | {"text": "Sie erklären den Untergang Roms."}
        return {"objectives": [listed | {"text": STATED, "code": "G9.9"}, invented]}
    return {
        "translations": [f"EN {text}" for text in call.data.get("texts", ())],
        "terms": [{"german": "Term", "english": "expression", "portuguese": "expressão"}],
        "samples": [{"question": "Was ist ein Term?", "answer": "Ein Rechenausdruck."}],
    }


@pytest.fixture
async def model(settings, monkeypatch):
    async with configured(monkeypatch) as server, running(settings, Agent.GATEWAY, Agent.FETCHER):
        server.script = answer
        yield server


@pytest.fixture
def fetch(client, tmp_path):
    async def fetched(body, **options):
        (tmp_path / "plan").write_bytes(body if isinstance(body, bytes) else body.encode())
        result = await fetch_curriculum(client, FetchCurriculum(**HESSEN | options), str(tmp_path / "plan"))
        file = result.get("curriculum_file")
        return result, file and yaml.safe_load(Path(file).read_text("utf-8"))  # noqa: ASYNC240  # a test

    return fetched


async def test_what_no_rule_reads_goes_to_the_model_and_only_what_stands_in_the_text_is_kept(model, fetch):
    result, curriculum = await fetch(PROSE)
    (topic,) = curriculum["topics"]
    (objective,) = topic["learning_objectives"]
    assert (result["status"], topic["name_de"]) == ("partial", "Das Mittelalter")
    assert (objective["text_de"], objective["provenance"]["method"]) == (STATED, "ai")
    assert "G9.9" not in str(curriculum)
    assert "A language model" in curriculum["curriculum_metadata"]["warnings"][0]


async def test_a_page_that_rules_can_read_costs_nothing_unless_the_model_is_asked_for(model, fetch):
    assert ((await fetch(plan_page()))[0]["status"], model.calls) == ("success", [])
    assert (await fetch(plan_page(), extraction_method="ai"))[0]["error_code"] == "no_objectives"
    assert EQUATIONS[:30] in model.calls[0].data["text"]


async def test_translations_terms_and_samples_are_marked_as_machine_made(model, fetch):
    _, curriculum = await fetch(plan_page(), translation=True, ai_enhancement=True, include_examples=True)
    topic = curriculum["topics"][0]
    objective = topic["learning_objectives"][0]
    assert (objective["text_en"], objective["machine_translated"]) == (f"EN {objective['text_de']}", ["en"])
    assert topic["machine_translated"] == ["en"]
    assert "scripted:7b" in topic["terminology"]["suggested"]["machine_made"]
    assert "scripted:7b" in curriculum["sample_questions"][0]["machine_made"]


async def test_an_outage_costs_only_the_additions(model, fetch):
    model.script = lambda *_: Reply(status=503)
    result, curriculum = await fetch(plan_page(), translation=True)
    assert (result["status"], curriculum["topics"][0]["name_en"]) == ("success", "")
    assert any("translation was left out" in warning for warning in result["warnings"])
    assert (await fetch(PROSE))[0]["error_code"] == "model_unreachable"
