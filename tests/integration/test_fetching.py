import asyncio
from pathlib import Path

import pytest
import yaml

from examloom import Client
from examloom.curriculum_edits import pick_up_edits
from examloom.curriculum_fetching import fetch_curriculum
from examloom_contracts.agents import Agent
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.errors import Refusal
from examloom_contracts.fetch import (
    CompareQuery,
    Comparison,
    CurriculaQuery,
    CurriculumList,
    Diff,
    DiffQuery,
    FetchCurriculum,
    RemoveCurriculum,
)
from examloom_contracts.request import ClassFields
from examloom_fetcher.providing import provide
from examloom_fetcher.store import Store
from examloom_runtime.service import Context
from tests.support.fetcher import EQUATIONS, HESSEN, PERCENT, WORD_PROBLEMS, classroom, plan_page, serving
from tests.support.hosting import running


@pytest.fixture
async def host(settings, monkeypatch):
    monkeypatch.setenv("EXAMLOOM_FETCH_BACKOFF", "0")
    async with running(settings, Agent.GATEWAY, Agent.FETCHER) as host:
        yield host


@pytest.fixture
async def site():
    async with serving({"/plan": plan_page()}) as site:
        yield site


@pytest.fixture
def ministry(site, tmp_path, monkeypatch):
    """The site, as the registry's address for Hessen."""
    entry = {"portal": site.url, "sources": [{"url": f"{site.url}/plan"}]}
    (tmp_path / "registry.yaml").write_text(yaml.safe_dump({"de-he": entry}))
    monkeypatch.setenv("EXAMLOOM_FETCH_REGISTRY", str(tmp_path / "registry.yaml"))
    monkeypatch.setenv("EXAMLOOM_FETCH_ALLOWED_HOSTS", "127.0.0.1")
    return site


async def provided(host, owner="local", **fields):
    context = Context(host.bus, owner)
    result = await provide(classroom(**fields), await Store.open(context))
    return await context.files.load(result.curriculum, Curriculum), result


def fetch(client, source=None, **options):
    return fetch_curriculum(client, FetchCurriculum(**HESSEN | options), source and str(source))


def read(path):
    return Path(path).read_text(encoding="utf-8")


def rewrite(path, old, new):
    Path(path).write_text(read(path).replace(old, new), encoding="utf-8")


async def test_a_copy_is_current_then_revalidated_then_stale(host, client, site):
    url = f"{site.url}/plan"
    first = await fetch(client, url)
    assert (first["status"], first["metadata"]["learning_objectives_count"]) == ("success", 2)
    assert EQUATIONS in read(first["curriculum_file"])
    assert (await fetch(client, url))["metadata"]["cache"] == "current"
    assert site.hits["/plan"] == 1
    assert (await fetch(client, url, cache_duration=0))["metadata"]["cache"] == "revalidated"
    assert [one.state for one in (await client.query(CurriculaQuery(), CurriculumList)).curricula] == [
        "outdated"
    ]
    site.pages["/plan"] = 503
    stale = await fetch(client, url)
    assert (stale["status"], stale["ready_for_use"], stale["attempted_sources"][0]["attempts"]) == (
        "partial",
        True,
        3,
    )
    curriculum, result = await provided(host)
    assert curriculum.curriculum_metadata.origin == "fetched"
    assert "could not be refreshed" in result.warnings[0]


async def test_a_refresh_keeps_the_edits_and_a_backup_and_a_bad_source_changes_nothing(host, client, site):
    url = f"{site.url}/plan"
    path = (await fetch(client, url))["curriculum_file"]
    rewrite(path, WORD_PROBLEMS, "lösen Altersrätsel")
    assert await pick_up_edits(client) == []
    assert [one.wording for one in (await provided(host))[0].objectives()] == ["official", "summary"]
    site.pages["/plan"] = plan_page(PERCENT, EQUATIONS, WORD_PROBLEMS)
    result = await fetch(client, url, force_refresh=True)
    assert [(change["kind"], change["after"]) for change in result["changes"]] == [("added", PERCENT)]
    assert len((await client.query(DiffQuery(**HESSEN), Diff)).changes) == 1
    refreshed = read(path)
    assert PERCENT in refreshed
    assert "Altersrätsel" in refreshed
    assert PERCENT not in read(result["backup_path"])
    site.pages["/plan"] = b"<html><body>Wartung</body></html>"
    failed = await fetch(client, url, force_refresh=True)
    assert (failed["status"], failed["error_type"], read(path)) == ("failed", "ParsingError", refreshed)
    rewrite(path, "topics:", "topics: [")
    assert "not valid YAML" in (await pick_up_edits(client))[0]
    assert len(list((await provided(host))[0].objectives())) == 3


async def test_many_sessions_cause_one_fetch_that_all_owners_share(host, ministry):
    results = await asyncio.gather(*(provided(host, owner) for owner in ("a", "b", "c", "a", "b")))
    assert {curriculum.curriculum_metadata.origin for curriculum, _ in results} == {"fetched"}
    assert ministry.hits["/plan"] == 1


async def test_one_owner_s_edits_and_sources_do_not_reach_another(host, client, ministry, tmp_path):
    rewrite((await fetch(client))["curriculum_file"], EQUATIONS, "raten")
    await pick_up_edits(client)
    assert next((await provided(host))[0].objectives()).text_de == "raten"
    assert next((await provided(host, "other"))[0].objectives()).text_de == EQUATIONS
    (tmp_path / "own.html").write_bytes(plan_page(PERCENT))
    await fetch(client, tmp_path / "own.html", region="Sachsen")
    assert (await provided(host, "other", region="Sachsen"))[0].curriculum_metadata.origin == "general"
    await client.run(RemoveCurriculum(**HESSEN))
    assert next((await provided(host))[0].objectives()).text_de == EQUATIONS


async def test_after_a_failed_fetch_the_general_outline_serves_without_trying_again(host, ministry):
    ministry.pages["/plan"] = 404
    for _ in range(2):
        curriculum, result = await provided(host)
        assert curriculum.curriculum_metadata.origin == "general"
        assert "could not be fetched" in result.warnings[0]
    assert ministry.hits["/plan"] == 1


async def test_a_built_in_curriculum_needs_no_fetch_and_a_missing_one_names_the_portal(host):
    assert (await provided(host, region="Bayern"))[0].curriculum_metadata.origin == "official"
    with pytest.raises(Refusal, match=r"kultus\.hessen\.de.*--source"):
        await provided(host, subject="Musik")


async def test_an_address_on_the_bus_reaches_no_private_host_and_no_file(host, client, site, tmp_path):
    (tmp_path / "plan.html").write_bytes(plan_page())
    for source in (f"{site.url}/plan", (tmp_path / "plan.html").as_uri(), str(tmp_path / "plan.html")):
        outcome = await client.run(FetchCurriculum(**HESSEN, source=source))
        assert (outcome.status, outcome.error.code) == ("failed", "forbidden_address")
    assert not site.hits


async def test_a_failure_offers_the_portal_and_a_template_and_ai_needs_a_model(host, client, site):
    failed = await fetch(client)
    assert (failed["next_step"], failed["error_code"]) == ("manual_intervention", "no_address")
    assert "region: Hessen" in read(failed["fallback_options"][-1]["template"])
    assert (
        "No language model"
        in (await fetch(client, f"{site.url}/plan", extraction_method="ai"))["error_message"]
    )


async def test_several_grades_share_one_download_and_each_has_its_result(host, client, site):
    result = await fetch(
        client, f"{site.url}/plan", grades=["8"], translation=True, validate_immediately=False
    )
    assert [one["status"] for one in result["results"]] == ["success", "failed"]
    assert "translation" in result["results"][0]["warnings"][0]
    assert "validation" not in result["results"][0]
    assert site.hits["/plan"] == 1


async def test_two_regions_are_compared_by_concept(host, client, site):
    site.pages["/plan"] = plan_page(EQUATIONS, "berechnen Wahrscheinlichkeiten mit Baumdiagrammen")
    await fetch(client, f"{site.url}/plan")
    found = await client.query(CompareQuery(**HESSEN, other=ClassFields(region="Bayern")), Comparison)
    assert "linear_equations" in [row.concept for row in found.overlaps]
    assert found.only_first
    assert found.only_second


async def test_a_test_is_made_from_a_curriculum_that_create_fetched(settings, ministry):
    async with running(settings), Client(settings=settings) as client:
        created = await client.create(**HESSEN, topic="Lineare Gleichungen", duration=15, seed=1)
    assert created.status == "completed", created.error
    assert "7.1 Gleichungen" in read(created.paths["markdown_key"])
    assert not any("unconfirmed" in warning for warning in created.warnings)
    assert (settings.workspace / "data/curriculum/germany/hessen/gymnasium/mathematik/grade_7.yaml").is_file()
