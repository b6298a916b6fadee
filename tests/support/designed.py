"""From a request to the orders that the renderer gets, with the agents' own logic but no broker."""

from typing import Any

from examloom_analyzer.analysis import analyze
from examloom_contracts.draft import Draft
from examloom_contracts.files import FileRef
from examloom_contracts.jobs import DesignDraft
from examloom_contracts.request import TestRequest
from examloom_curricula import builtin
from examloom_designer.design import Commission, design
from examloom_estimator.estimation import estimate_time
from examloom_formatter.documents import documents, judged, review_of
from examloom_renderer.expectations import expectation_of
from examloom_renderer.orders import PrintOrder
from examloom_researcher.research import research, topic_of
from examloom_school.resolve import resolve_request


def designed(**request: Any) -> Draft:
    brief = resolve_request(TestRequest.model_validate({"seed": 1} | request))
    found = research(brief, builtin.best(brief.classroom), "session")
    unread = FileRef(shelf="working", name="local/none/research.json", sha256="", size=0)
    job = DesignDraft(brief=brief, research=unread, topic=topic_of(found, brief), test_id="test-001")
    return design(Commission(job, found)).draft


def print_orders(draft: Draft, logo: bytes | None = None) -> list[PrintOrder]:
    """The sheet and the key."""
    difficulty = analyze(draft)
    draft = judged(draft, {question.id: question.verification for question in draft.questions}, difficulty)
    made = documents(draft, review_of(difficulty, estimate_time(draft)), logo)
    expectation = expectation_of(draft)
    return [
        PrintOrder(*made.files[role], made.assets, None, expectation) for role in ("markdown", "markdown_key")
    ]
