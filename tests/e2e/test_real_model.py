"""The whole flow with a real model. Opt in with the address of a running llama-server:

EXAMLOOM_TEST_MODEL_URL=http://127.0.0.1:8080/v1 pytest tests/e2e/test_real_model.py -s
"""

import os

import pytest

from benchmarks.model import TESTS, measure
from examloom import Client

URL = os.environ.get("EXAMLOOM_TEST_MODEL_URL")


@pytest.mark.skipif(not URL, reason="needs EXAMLOOM_TEST_MODEL_URL")
@pytest.mark.timeout(3600)
async def test_a_real_model_gets_a_history_test_through_the_gates_to_paper(tmp_path, monkeypatch):
    monkeypatch.setenv("EXAMLOOM_MODEL", "local")
    monkeypatch.setenv("EXAMLOOM_MODEL_BASE_URL", URL)
    monkeypatch.setenv("EXAMLOOM_MODEL_CONCURRENCY", "1")
    monkeypatch.setenv("EXAMLOOM_MODEL_TIMEOUT", "1200")
    # A weak model fails draft after draft. This is enough for the first one and its review.
    monkeypatch.setenv("EXAMLOOM_MODEL_TOKEN_BUDGET", "7000")
    async with Client(tmp_path) as client:
        figures = await measure(client, TESTS["history"] | {"questions": 4, "types": "multiple_choice"})
    print(figures, *figures.passed.values(), sep="\n")
    assert figures.status in ("completed", "needs_review")
    assert figures.stopped or figures.passed
    assert figures.tokens.output > 0
    assert {each.verification for each in figures.passed.values()} <= {"cross_checked"}
    assert len(list(tmp_path.rglob("*.pdf"))) == 2
