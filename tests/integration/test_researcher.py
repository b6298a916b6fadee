"""The researcher within a session."""

import yaml

from examloom_contracts.files import Upload
from examloom_contracts.standards import ImportStandards
from tests.support.hosting import running
from tests.support.standards import ccss_xml

REQUEST = {"country": "USA", "subject": "Math", "grade": 8, "seed": 1}
WORDING = "Untangle equations of the first degree."


async def test_the_next_test_after_an_import_cites_the_official_wording(settings, client):
    official = Upload(name="math.xml", text=ccss_xml({"CCSS.Math.Content.8.EE.C.7": WORDING}))
    async with running(settings):
        await client.run(ImportStandards(files=(official,)))
        created = await client.create(topic="Linear equations", **REQUEST)
    assert created.status == "completed"
    (document,) = (settings.workspace / ".agent_workspace/curriculum_research").rglob("*.yaml")
    objectives = yaml.safe_load(document.read_text("utf-8"))["curriculum_data"]["learning_objectives"]
    assert (objectives[0]["text_en"], objectives[0]["wording"]) == (WORDING, "official")
    assert objectives[1]["wording"] == "summary"
