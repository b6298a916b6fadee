import json
from copy import deepcopy
from pathlib import Path

import pytest

from examloom.published.compatibility import breaks
from examloom.published.documents import documents

FOLDER = Path(__file__).parents[3] / "docs" / "contract"


@pytest.fixture(scope="module")
def committed():
    return {str(path.relative_to(FOLDER)): json.loads(path.read_bytes()) for path in FOLDER.rglob("*.json")}


@pytest.fixture(scope="module")
def generated():
    return documents()


def test_the_code_breaks_nothing_that_is_published(committed, generated):
    assert list(breaks(committed, generated)) == []


def test_the_published_documents_are_current(committed, generated):
    stale = [name for name in committed | generated if committed.get(name) != generated.get(name)]
    assert stale == [], "run scripts/contract"


@pytest.mark.parametrize(
    ("change", "is_break"),
    [
        (lambda schema: schema["properties"].pop("priority"), True),
        (lambda schema: schema["properties"]["priority"]["enum"].remove("low"), True),
        (lambda schema: schema["properties"]["message_id"].update(type="integer"), True),
        (lambda schema: schema["properties"]["message_id"].update(maxLength=10), True),
        (lambda schema: schema["properties"]["message_id"].update(pattern="a"), True),
        (lambda schema: schema["properties"]["owner"]["anyOf"].pop(), True),
        (lambda schema: schema["required"].append("owner"), True),
        (lambda schema: schema["properties"].update(pattern={"type": "string"}), False),
        (lambda schema: schema["properties"]["priority"]["enum"].append("idle"), False),
        (lambda schema: schema["properties"]["message_id"].update(maxLength=999, description="new"), False),
    ],
)
def test_a_break_is_told_from_an_addition(committed, change, is_break):
    changed = deepcopy(old := committed["schemas/envelope.json"])
    change(changed)
    assert any(breaks(old, changed)) == is_break
