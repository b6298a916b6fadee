import asyncio
import json
import os
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from examloom_contracts.agents import Agent
from examloom_contracts.standards import CurriculumObjective
from tests.support.hosting import running
from tests.support.standards import ccss_xml


@pytest.fixture
async def standards(settings):
    """Runs `examloom standards …` against agents that stay up between the commands."""

    async def command(*arguments):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "examloom", "standards", *arguments, "--workspace", settings.workspace),
            env=os.environ | {"EXAMLOOM_NATS_URL": settings.nats_url},
            stdout=PIPE,
            stderr=PIPE,
        )
        out, err = await process.communicate()
        return process.returncode, out.decode(), err.decode()

    async with running(settings, Agent.GATEWAY, Agent.FETCHER, Agent.RESEARCHER):
        yield command


async def test_search_show_and_list(standards):
    status, out, _ = await standards(
        "search", "fractions", "--grade", "5o Fundamental I", "--limit", "8", "--json"
    )
    result = json.loads(out)
    assert (status, result["returned"]) == (0, 8)
    assert {each["system"] for each in result["objectives"]} == {"bncc", "ccss"}

    status, out, err = await standards("show", "6.rp.3")
    assert "CCSS.MATH.CONTENT.6.RP.A.3d" in out
    assert "© Copyright 2010" in err

    status, out, _ = await standards("show", "6.RP.A.9", "--json")
    assert status == 2
    assert "6.RP.A.1" in json.loads(out)["error"]["suggestions"]

    assert len(json.loads((await standards("list", "--system", "ngss", "--json"))[1])) == 208


async def test_an_export_holds_every_system_whole_with_what_was_imported(standards, tmp_path):
    (tmp_path / "saved page.txt").write_text(ccss_xml({"CCSS.Math.Content.6.RP.A.1": "Ratios."}))
    status, out, err = await standards("import", tmp_path / "saved page.txt")
    assert (status, out.splitlines()[0]) == (0, "CCSS Mathematics: 1 of 517 have official text")
    assert "National Governors Association" in err

    paths = json.loads((await standards("export", "--json"))[1])
    exports = {system: json.loads(Path(path).read_bytes()) for system, path in paths.items()}  # noqa: ASYNC240  # nothing else waits
    for system, count in {"bncc": 1721, "ccss": 1536, "ngss": 208}.items():
        codes = [CurriculumObjective.model_validate(each).code for each in exports[system]["objectives"]]
        assert codes == sorted(set(codes))
        assert len(codes) == count
    assert [
        each["description"] for each in exports["ccss"]["objectives"] if each["wording"] == "official"
    ] == ["Ratios."]
    assert exports["ccss"]["sources"][1]["origin"] == "Imported from saved page.txt"
