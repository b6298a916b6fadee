import io
import json
import zipfile

import pytest

from examloom_contracts.agents import Agent
from tests.support.hosting import running
from tests.support.processes import QUICK
from tests.support.serving import http_client

API = "/api/v1"


@pytest.fixture
async def host(settings):
    async with running(settings) as host:
        yield host


@pytest.fixture
async def http(host):
    async with http_client(host) as http:
        yield http


async def events(http, session_id, **headers):
    text = await (await http.get(f"{API}/sessions/{session_id}/events", headers=headers)).text()
    blocks = [block for block in text.split("\n\n") if block.startswith("id:")]
    return [dict(line.split(": ", 1) for line in block.splitlines()) for block in blocks]


async def outcome_of(http, response):
    assert response.status == 202, await response.text()
    return json.loads((await events(http, (await response.json())["session_id"]))[-1]["data"])


async def make(http, **fields):
    return await outcome_of(http, await http.post(f"{API}/sessions", json=QUICK | fields))


async def read(http, path, **query):
    response = await http.get(API + path, params=query)
    assert response.status == 200, await response.text()
    return json.loads(await response.read())


async def test_a_session_is_made_on_one_replica_and_followed_on_another(host, http):
    key = {"Idempotency-Key": "order 17/ä"}
    first = await http.post(f"{API}/sessions", json=QUICK, headers=key)
    session_id = (await first.json())["session_id"]
    async with http_client(host) as other:
        heard = await events(other, session_id)
        assert [event["event"] for event in heard] == ["progress"] * (len(heard) - 1) + ["completed"]
        assert await events(other, session_id, **{"Last-Event-ID": "3"}) == heard[3:]
        again = await other.post(f"{API}/sessions", json=QUICK, headers=key)
        assert (await again.json())["session_id"] == session_id
        assert (await other.post(f"{API}/sessions", json=QUICK | {"duration": 15}, headers=key)).status == 409
        assert (await (await other.get(first.headers["Location"])).json())["status"] == "completed"
        assert (await other.post(f"{API}/sessions/{session_id}/cancel")).status == 409
    assert len((await read(http, "/tests"))["tests"]) == 1


@pytest.mark.parametrize(
    ("change", "field"), [({"grade": 47}, "grade"), ({"duraton": 5}, "duraton"), ({"seed": "x"}, "seed")]
)
async def test_a_bad_request_is_a_problem_that_names_the_field(settings, change, field):
    async with running(settings, Agent.GATEWAY) as host, http_client(host) as http:
        response = await http.post(f"{API}/sessions", json=QUICK | change)
        assert (response.status, response.content_type) == (422, "application/problem+json")
        assert (await response.json(content_type=None))["field"] == field


async def test_the_library_searches_pages_counts_rates_and_deletes(http):
    german = (await make(http, versions=2))["test_id"]
    place = {"country": "Brazil", "region": None, "school_type": None, "topic": "Equações do 1º grau"}
    brazilian = (await make(http, **place))["test_id"]

    async def found(**query):
        return [entry["test_id"] for entry in (await read(http, "/tests", **query))["tests"]]

    assert await found() == await found(subject="Mathe") == [brazilian, german]
    assert await found(q="EQUACOES") == await found(language="pt") == [brazilian]
    assert await found(q='lineare gleich" OR *') == await found(grade=3) == []
    assert await found(q="lineare gleich", grade=7) == await found(q=german) == [german]
    assert await found(limit=1, cursor=(await read(http, "/tests", limit=1))["next_cursor"]) == [german]

    pdf = await http.get(f"{API}/tests/{german}/files/pdf_key", params={"version": "b"})
    assert pdf.content_disposition.filename == "Mathematics_LinearEquations_Grade7_B_AnswerKey.pdf"
    assert (await pdf.read()).startswith(b"%PDF")
    archive = zipfile.ZipFile(io.BytesIO(await (await http.get(f"{API}/tests/{german}/zip")).read()))
    assert {"lineare_gleichungen_B.pdf", "lineare_gleichungen_class_set.pdf"} < set(archive.namelist())
    for stars in (2, 4):
        await http.put(f"{API}/tests/{german}/rating", json={"stars": stars})
    metadata = (await read(http, "/tests", q=german))["tests"][0]["metadata"]
    assert (metadata["downloads"], metadata["ratings"]) == (2, {"average": 4, "count": 1})

    assert (await http.delete(f"{API}/tests/{german}")).status == 204
    assert (await http.get(f"{API}/tests/{german}/files/pdf_key")).status == 404
    assert await found() == [brazilian]


async def test_a_revision_changes_one_question_and_keeps_the_old_test(http):
    old = (await make(http, duration=30, seed=1))["test_id"]
    before = (await read(http, f"/tests/{old}/files/json"))["questions"]

    async def revised(action):
        asked = await http.post(f"{API}/tests/{old}/revisions", json={"question": 2, "action": action})
        outcome = await outcome_of(http, asked)
        assert (outcome["status"], outcome["entry"]["revision_of"]) == ("completed", old)
        return (await read(http, f"/tests/{outcome['test_id']}/files/json"))["questions"]

    after = await revised("another")
    assert [one["number"] for one, other in zip(before, after, strict=True) if one != other] == [2]
    assert after[1]["verification"] == "proved"
    assert [one["parts"] for one in await revised("remove")] == [
        q["parts"] for q in before if q["number"] != 2
    ]
    assert (await read(http, f"/tests/{old}/files/json"))["questions"] == before


async def test_an_uploaded_test_is_checked(http):
    test = "# Quiz\n\n## Question 1 (2 points)\n\nSolve the equation: 3x - 8 = 13\n"
    key = "# Key\n\n## Question 1 (2 points)\n\n**Answer:** x = 8\n"
    body = {"test": {"name": "t.md", "text": test}, "key": {"name": "k.md", "text": key}}
    report = await (await http.post(f"{API}/checks", json=body)).json()
    assert "wrong_answer" in [one["code"] for one in report["validation_results"]["accuracy_check"]["issues"]]


async def test_topics_standards_and_an_edited_curriculum(http):
    room = {name: QUICK[name] for name in ("country", "region", "school_type", "subject", "grade")}
    assert "Lineare Gleichungen" in [row["topic"] for row in (await read(http, "/topics", **room))["topics"]]
    assert (await read(http, "/standards", query="ratio", grade_level=6))["objectives"]

    curriculum = await read(http, "/curriculum", **room)
    curriculum["topics"][0]["learning_objectives"][0]["text_de"] = "Terme in eigenen Worten deuten"
    assert (await http.put(f"{API}/curriculum", json=curriculum)).status == 200
    assert "in eigenen Worten" in json.dumps(await read(http, "/curriculum", **room))
    [edition] = (await read(http, "/curriculum/history", **room))["editions"]
    assert [change["after"] for change in edition["changes"]] == ["Terme in eigenen Worten deuten"]

    unknown = room | {"region": "Saarland", "subject": "Ethik"}
    outcome = await outcome_of(http, await http.post(f"{API}/curricula/fetches", json=unknown))
    assert (outcome["status"], outcome["result"]["next_step"]) == ("failed", "manual_intervention")
