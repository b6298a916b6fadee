"""Drafts from requests, with no bus in between."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from examloom_contracts.draft import Draft
from examloom_contracts.files import FileRef
from examloom_contracts.findings import Finding
from examloom_contracts.jobs import DesignDraft, Edit
from examloom_contracts.request import TestRequest
from examloom_curricula import builtin
from examloom_designer.design import Commission, design
from examloom_designer.skill import Skill
from examloom_researcher.research import research, topic_of
from examloom_school.resolve import resolve_request

BAYERN = {
    "country": "Germany",
    "region": "Bayern",
    "school_type": "Gymnasium",
    "subject": "Mathematik",
    "grade": 7,
    "topic": "Lineare Gleichungen",
}
USA = {"country": "USA", "subject": "Math", "grade": 8, "topic": "Linear equations"}
BRAZIL = {"country": "Brazil", "subject": "Matemática", "grade": 7, "topic": "Equações do 1º grau"}
ENGLAND = {"country": "UK", "subject": "Maths", "grade": 8, "topic": "Linear equations"}
_UNSTORED = FileRef(shelf="working", name="local/none/research.json", sha256="", size=0)


def commission(
    request: dict[str, Any],
    *,
    label: str = "",
    previous: Draft | None = None,
    findings: Sequence[Finding] = (),
    like: Draft | None = None,
    avoid: Sequence[Draft] = (),
    edit: Edit | None = None,
    banks: Sequence[Skill] = (),
) -> Commission:
    brief = resolve_request(TestRequest(**{"seed": 1, **request}))
    found = research(brief, builtin.best(brief.classroom), "research")
    job = DesignDraft(
        brief=brief,
        research=_UNSTORED,
        topic=topic_of(found, brief),
        test_id=f"test-{brief.seed}",
        version_label=label,
        draft_version=previous.draft_version + 1 if previous else 1,
        findings=tuple(findings),
        edit=edit,
    )
    return Commission(job, found, previous, like, avoid, banks)


def draft_for(request: dict[str, Any], **more: Any) -> Draft:
    return design(commission(request, **more)).draft


def documented(page: str, language: str) -> str:
    """The first example in that language on a page of the docs."""
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]
