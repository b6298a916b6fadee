"""Banks and listings over the bus."""

import pytest

from examloom_contracts.agents import Agent
from examloom_contracts.bank import AddBank, BankAdded, BankList, ListBanks, RemoveBank
from examloom_contracts.errors import Refusal
from examloom_contracts.files import Upload
from examloom_contracts.topics import ListSkills, ListTopics, SkillList, TopicList
from examloom_runtime.asking import ask
from tests.support.designer import documented
from tests.support.hosting import running

CELLS = documented("banks.md", "yaml")
AGENTS = (Agent.GATEWAY, Agent.DESIGNER, Agent.VALIDATOR)


async def add(client, text):
    outcome = await client.run(AddBank(file=Upload(name="My cells.yaml", text=text)))
    return outcome.status, BankAdded.model_validate(outcome.result)


async def test_a_bank_is_checked_stored_for_its_owner_replaced_and_removed(settings, client):
    async with running(settings, *AGENTS):
        status, added = await add(client, CELLS.replace("- the nucleus", "- the chloroplast"))
        assert (status, added.bank, added.findings[0].question_id) == ("failed", None, "item 1")
        assert (await client.query(ListBanks(), BankList)).banks == ()

        assert [(await add(client, CELLS))[1].replaced for _ in range(2)] == [False, True]
        assert [(bank.id, bank.items) for bank in (await client.query(ListBanks(), BankList)).banks] == [
            ("my_cells", 7)
        ]
        assert (await ask(client.link.nats, "other", ListBanks(), BankList)).banks == ()
        listed = await client.query(ListSkills(country="USA", subject="Science", grade=7), SkillList)
        assert "my_cells" in [row.id for row in listed.skills]

        assert (await client.query(RemoveBank(id="My cells"), BankList)).banks == ()
        with pytest.raises(Refusal, match="no bank"):
            await client.query(RemoveBank(id="my_cells"), BankList)


async def test_topics_are_listed_and_an_unknown_class_is_refused(settings, client):
    async with running(settings, Agent.DESIGNER):
        listed = await client.query(
            ListTopics(country="Brasil", subject="Matemática", grade="7º ano"), TopicList
        )
        assert "Equações do 1º grau" in [row.topic for row in listed.topics]
        with pytest.raises(Refusal, match="Atlantis"):
            await client.query(ListTopics(country="Atlantis"), TopicList)
