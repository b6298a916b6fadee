"""Warnings and open findings reach a key in its own language."""

import ast
import re
from pathlib import Path

import pytest

from examloom_contracts.findings import Finding
from examloom_document.wording.notices import catalogue, warnings_in
from examloom_document.writing import Review, key_markdown
from tests.support.designer import BAYERN, commission
from tests.support.printing import sample_draft

ROOT = Path(__file__).parents[3]


def printed(key):
    return "\n".join(line for line in key.splitlines() if line.startswith("> "))


def sentences_in_the_source():
    for path in [*ROOT.glob("services/**/*.py"), *ROOT.glob("libs/**/*.py")]:
        if "warning" in (text := path.read_text("utf-8")):
            for node in ast.walk(ast.parse(text)):
                if isinstance(node, ast.JoinedStr):
                    yield "".join(one.value if isinstance(one, ast.Constant) else "{}" for one in node.values)
                elif isinstance(node, ast.Constant):
                    yield node.value


def test_every_translated_warning_is_one_that_an_agent_gives():
    known = {re.sub(r"\{\w+\}", "{}", warning["en"]) for warning in catalogue()["warnings"]}
    assert known - set(sentences_in_the_source()) == set()


@pytest.mark.parametrize("language", ["de", "pt"])
def test_each_warning_gets_its_own_translation_with_its_values(language):
    for warning in catalogue()["warnings"]:
        values = {name: f"<{name}>" for name in re.findall(r"\{(\w+)\}", warning["en"])}
        assert warnings_in(language, [warning["en"].format(**values)]) == [warning[language].format(**values)]


def test_a_german_key_says_in_german_that_the_alignment_is_unconfirmed():
    found = commission(BAYERN | {"region": "Saarland"}).research
    draft = sample_draft("de-DE").model_copy(update={"warnings": found.research_quality.warnings})
    assert "Lehrplan (Saarland) passt, ist nicht bestätigt" in printed(key_markdown(draft))


def test_dates_are_local_and_unknown_warnings_point_to_the_report_once():
    stale = "The stored curriculum of 2025-03-09 is used, as it could not be refreshed. The site is down."
    known, other = warnings_in("pt", [stale, "Something new.", "Something else."])
    assert ("09/03/2025" in known, "site" in known, "relatório" in other) == (True, False, True)
    assert warnings_in("en", [stale]) == [stale]


def test_an_open_finding_is_named_in_the_language_of_the_key():
    finding = Finding(
        code="no_correct_option",
        question_id="Q1",
        severity="critical",
        issue="None fits.",
        suggestion="Mend.",
    )
    lines = printed(key_markdown(sample_draft("pt-BR"), Review(open_findings=(finding,))))
    assert "Nenhuma alternativa está correta." in lines
    assert "None fits" not in lines
