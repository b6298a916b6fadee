import asyncio
import gzip
import json
import time

import pytest
from aiohttp import web

from examloom_contracts.fetch import Validators
from examloom_fetcher.failure import SourceFailure
from examloom_fetcher.settings import FetchSettings
from examloom_fetcher.web.client import Downloader
from examloom_fetcher.web.gather import gather
from examloom_fetcher.web.guard import is_public, permitted_addresses, web_address
from tests.support.fetcher import answering, classroom, serving


def downloader(allowed="127.0.0.1", reconnect=True, **settings):
    settings = FetchSettings(allowed_hosts=allowed, **{"backoff": 0} | settings)
    return Downloader(offline=True, settings=settings, reconnect=reconnect)


async def failure_of(work):
    with pytest.raises(SourceFailure) as caught:
        await work
    return caught.value.problem.code, caught.value.attempts


@pytest.mark.parametrize(
    "address",
    ["127.0.0.1", "10.1.2.3", "169.254.0.9", "100.64.0.1", "0.0.0.0", "224.0.0.1", "::1", "fe80::1%eth0",
     "fc00::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"],
)  # fmt: skip
def test_private_addresses_are_known_in_every_wrapping(address):
    assert not is_public(address)


async def test_a_name_is_judged_by_all_that_it_resolves_to():
    def judged(*addresses, offline=False):
        async def lookup(host, port):
            return list(addresses)

        url = web_address("https://ministry.example/plan")
        return permitted_addresses(url, allowed=frozenset(), offline=offline, lookup=lookup)

    assert await judged("93.184.216.34") == ["93.184.216.34"]
    assert await failure_of(judged("93.184.216.34", "10.0.0.1")) == ("forbidden_address", 0)
    assert await failure_of(judged("93.184.216.34", offline=True)) == ("offline", 0)


async def test_a_private_host_is_not_contacted_unless_it_is_allowed():
    async with serving({"/plan": b"x"}) as site:
        for url in (site.url, site.url.replace("127.0.0.1", "localhost")):
            assert await failure_of(downloader(allowed="").get(f"{url}/plan")) == ("forbidden_address", 0)
        assert not site.hits


async def test_a_redirect_is_judged_like_the_first_address(tmp_path):
    async with serving({"/plan": b"x"}) as other:
        pages = {
            "/a": answering(302, Location=f"{other.url}/plan"),
            "/b": answering(302, Location=tmp_path.as_uri()),
        }
        async with serving(pages) as site:
            for path in pages:
                work = downloader(allowed=site.url.removeprefix("http://")).get(site.url + path)
                assert (await failure_of(work))[0] == "forbidden_address"
        assert not other.hits


async def test_three_attempts_are_made_but_only_one_after_a_404():
    async with serving({"/late": [503, 500, b"plan"], "/never": 503}) as site:
        assert (await downloader().get(f"{site.url}/late")).body == b"plan"
        assert await failure_of(downloader().get(f"{site.url}/never")) == ("server_error", 3)
        assert await failure_of(downloader().get(f"{site.url}/gone")) == ("not_found", 1)
        assert [site.hits[path] for path in ("/late", "/never", "/gone")] == [3, 3, 1]
        assert all(request.headers["User-Agent"].startswith("Examloom/") for request in site.requests)


async def test_retry_after_replaces_the_backoff_and_a_long_one_ends_the_attempts():
    pages = {
        "/soon": [answering(429, Retry_After="0"), b"plan"],
        "/later": answering(429, Retry_After="3600"),
    }
    async with serving(pages) as site:
        assert (await downloader(backoff=1000).get(f"{site.url}/soon")).body == b"plan"
        assert await failure_of(downloader().get(f"{site.url}/later")) == ("server_error", 1)


async def test_a_dead_host_is_tried_once_when_someone_is_waiting():
    async def hang_up(request):
        request.transport.close()
        return web.Response()

    async with serving({"/plan": hang_up}) as site:
        assert await failure_of(downloader().get(f"{site.url}/plan")) == ("unreachable", 3)
        assert await failure_of(downloader(reconnect=False).get(f"{site.url}/plan")) == ("unreachable", 1)


async def test_robots_txt_sets_what_is_read_and_the_pace():
    pages = {
        "/robots.txt": b"User-agent: *\nDisallow: /closed\nCrawl-delay: 0.2",
        "/open": b"x",
        "/closed": b"x",
    }
    async with serving(pages) as site:
        client, started = downloader(), time.monotonic()
        assert (await failure_of(client.get(f"{site.url}/closed")))[0] == "robots"
        for _ in range(2):
            await client.get(f"{site.url}/open")
        assert time.monotonic() - started >= 0.2
        assert site.hits == {"/robots.txt": 1, "/open": 2}


async def test_endless_oversized_and_inflating_bodies_are_cut_off():
    async def endless(request):
        response = web.StreamResponse()
        await response.prepare(request)
        while True:
            await response.write(b"x" * 65536)

    async def inflating(request):
        return web.Response(body=gzip.compress(b"x" * 2_000_000), headers={"Content-Encoding": "gzip"})

    pages = {"/endless": endless, "/large": b"x" * 200_000, "/inflating": inflating}
    async with serving(pages) as site:
        for path in pages:
            assert (await failure_of(downloader(max_megabytes=0.1).get(site.url + path)))[0] == "too_large"
        assert len((await downloader().get(f"{site.url}/inflating")).body) == 2_000_000


async def test_a_body_that_only_trickles_is_given_up_at_once():
    async def trickle(request):
        response = web.StreamResponse()
        await response.prepare(request)
        await asyncio.Event().wait()

    async with serving({"/plan": trickle}) as site:
        assert await failure_of(downloader(timeout=1).get(f"{site.url}/plan")) == ("too_slow", 1)


async def test_a_redirect_to_the_home_page_and_a_loop_are_failures():
    pages = {"/plan": answering(302, Location="/"), "/": b"home", "/loop": answering(302, Location="/loop")}
    async with serving(pages) as site:
        for path, code in (("/plan", "home_page"), ("/loop", "redirect_loop")):
            assert (await failure_of(gather(downloader(), site.url + path, classroom(), Validators())))[
                0
            ] == code


async def test_a_site_whose_terms_forbid_scraping_is_refused_before_any_look_up():
    work = gather(downloader(), "https://hwb.gov.wales/curriculum-for-wales/", classroom(), Validators())
    assert await failure_of(work) == ("terms", 0)


async def test_indexes_are_followed_to_the_edition_in_force_for_the_class():
    def edition(key, level, status):
        document = {"publicationStatus": status}
        return {"id": key, "subject": "Mathematics", "educationLevels": [level], "document": document}

    sets = [
        edition("old", "07", "Deprecated"),
        edition("new", "07", "Published"),
        edition("8", "08", "Published"),
    ]
    pages = {
        "/v1/jurisdictions": json.dumps({"data": [{"id": "j", "title": "Hessen"}]}).encode(),
        "/v1/jurisdictions/j": json.dumps({"data": {"standardSets": sets}}).encode(),
        "/v1/standard_sets/new": b"set",
        "/CFDocuments": b'[{"identifier": "s", "title": "Art"}, {"identifier": "m", "title": "Math"}]',
        "/CFPackages/m": b"package",
        "/BP2016BW_ALLG_GYM_M": b'<a href="BP2016BW_M_IK_5-6_01"></a><a href="BP2016BW_M_IK_7-8_01"></a>',
        "/BP2016BW_M_IK_7-8_01": b"section",
    }
    async with serving(pages) as site:
        found = [
            (await gather(downloader(), site.url + path, classroom(), Validators())).bodies
            for path in ("/v1/jurisdictions", "/CFDocuments", "/BP2016BW_ALLG_GYM_M")
        ]
    assert found == [(b"set",), (b"package",), (b"section",)]
