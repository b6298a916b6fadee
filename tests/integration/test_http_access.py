import pytest

from examloom_contracts.agents import Agent
from examloom_contracts.errors import Refusal
from examloom_gateway.tokens import Tokens
from examloom_gateway.web import wording
from examloom_runtime.topology import Bucket
from tests.support.hosting import running
from tests.support.processes import QUICK
from tests.support.serving import http_client

SESSIONS = "/api/v1/sessions"


@pytest.fixture
async def host(settings):
    async with running(settings, Agent.GATEWAY) as host:
        yield host


@pytest.fixture
async def tokens(host):
    return Tokens(await host.bus.stores.records(Bucket.TOKENS))


async def bearer(tokens, owner, role="teacher"):
    return {"Authorization": f"Bearer {(await tokens.issue(owner, role))[1]}"}


@pytest.mark.parametrize("reach", [{"host": "0.0.0.0"}, {"names": "tests.school.example"}])
async def test_off_loopback_it_does_not_start_without_tokens(host, reach):
    with pytest.raises(Refusal, match="examloom tokens issue"):
        async with http_client(host, **reach):
            pass


async def test_a_teacher_sees_only_their_own_and_an_operator_everyones(host, tokens):
    async with http_client(host) as http:
        assert (await http.get(SESSIONS)).status == 200
        anna, ben = await bearer(tokens, "anna"), await bearer(tokens, "ben")
        operator = await bearer(tokens, "ops", "operator")
        assert (await http.get(SESSIONS)).status == 401
        location = (await http.post(SESSIONS, json=QUICK, headers=anna)).headers["Location"]
        for path, headers, status in [
            (location, anna, 200),
            (location, ben, 404),
            (f"{location}/events", ben, 404),
            (f"{location}?owner=anna", ben, 403),
            (f"{location}?owner=anna", operator, 200),
            ("/operations", ben, 403),
            ("/operations", operator, 200),
        ]:
            assert (await http.get(path, headers=headers)).status == status, path
        assert (await http.post(f"{location}/cancel", headers=ben)).status == 404
        assert (await (await http.post(f"{location}/cancel", headers=anna)).json())["status"] == "cancelled"


async def test_a_revoked_or_altered_token_is_refused_and_the_door_stays_shut(host, tokens):
    token, secret = await tokens.issue("anna", "operator")
    async with http_client(host) as http:
        assert (await http.get(SESSIONS, headers={"Authorization": f"Bearer {secret}x"})).status == 401
        await tokens.revoke(token.id)
        assert (await http.get(SESSIONS, headers={"Authorization": f"Bearer {secret}"})).status == 401
        assert (await http.get("/tests", allow_redirects=False)).headers["Location"] == "/sign-in"
    assert secret not in token.model_dump_json()


async def test_the_browser_signs_in_with_a_token(host, tokens):
    _, secret = await tokens.issue("anna", "teacher")
    async with http_client(host) as http:
        assert (await http.post("/sign-in", data={"token": "wrong"})).status == 401
        cookie = (await http.post("/sign-in", data={"token": f" {secret}\n"}, allow_redirects=False)).cookies
        assert cookie["examloom_token"]["httponly"]
        assert "anna" in await (await http.get("/tests", cookies=cookie)).text()


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 403),
        ({"Host": "rebound.example", "Origin": "http://rebound.example"}, 421),
    ],
)
async def test_another_site_cannot_drive_it(host, headers, status):
    async with http_client(host) as http:
        for path in (SESSIONS, "/"):
            response = await http.post(path, json=QUICK, headers=headers)
            assert response.status == status
            assert "default-src 'none'" in response.headers["Content-Security-Policy"]
        assert (await (await http.get(SESSIONS)).json())["sessions"] == []


@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ({"max_queued": 2}, "queue_full"),
        ({"sessions_per_minute": 2}, "too_many_requests"),
        ({"requests_per_minute": 2}, "too_many_requests"),
    ],
)
async def test_past_a_limit_the_answer_is_429_with_retry_after(host, limit, code):
    async with http_client(host, **limit) as http:
        responses = [await http.post(SESSIONS, json=QUICK) for _ in range(4)]
        assert (responses[0].status, responses[-1].status) == (202, 429)
        assert (await responses[-1].json(content_type=None))["code"] == code
        assert int(responses[-1].headers["Retry-After"]) > 0


async def test_an_oversized_body_is_refused_unread(host):
    async with http_client(host) as http:
        response = await http.post(SESSIONS, data=b"{}", headers={"Content-Length": str(10**9)})
        assert response.status == 413


def test_every_wording_has_three_languages():
    assert [key for key, texts in wording._table().items() if len(texts) != len(wording.LANGUAGES)] == []
