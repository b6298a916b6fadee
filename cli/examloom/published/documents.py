"""Every published document, by its path below `docs/contract`."""

import json
from typing import Any

from pydantic import BaseModel

from examloom.published import asyncapi
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.difficulty import DifficultyReport
from examloom_contracts.draft import Draft
from examloom_contracts.draft_metadata import DraftMetadata
from examloom_contracts.envelope import Envelope
from examloom_contracts.events import Outcome
from examloom_contracts.front_matter import FrontMatter
from examloom_contracts.index import TestIndex
from examloom_contracts.request import TestRequest
from examloom_contracts.research import Research
from examloom_contracts.timing import TimingReport
from examloom_contracts.validation import ValidationReport
from examloom_gateway.api import openapi

_SCHEMAS: dict[str, type[BaseModel]] = {
    "envelope": Envelope,
    "request": TestRequest,
    "outcome": Outcome,
    "curriculum": Curriculum,
    "research": Research,
    "draft": Draft,
    "draft_metadata": DraftMetadata,
    "front_matter": FrontMatter,
    "validation": ValidationReport,
    "difficulty": DifficultyReport,
    "timing": TimingReport,
    "index": TestIndex,
}
_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}


def documents() -> dict[str, Any]:
    schemas = {
        f"schemas/{name}.json": _DIALECT | model.model_json_schema() for name, model in _SCHEMAS.items()
    }
    everything = {"asyncapi.json": asyncapi.document(), "openapi.json": openapi.document(), **schemas}
    return dict(json.loads(json.dumps(everything)))
