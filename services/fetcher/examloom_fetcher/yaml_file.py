"""A curriculum as the YAML that a teacher reads, edits or writes from nothing."""

import re
from typing import Any

import yaml
from pydantic import ValidationError

from examloom_contracts.base import Language
from examloom_contracts.brief import Classroom
from examloom_contracts.curriculum import Curriculum
from examloom_contracts.errors import Refusal, explain
from examloom_contracts.request import ClassFields
from examloom_document.source import text_of, unpasted
from examloom_fetcher.assembly import MOST_OBJECTIVES, class_fields
from examloom_fetcher.bloom import bloom_level
from examloom_fetcher.classes import slug
from examloom_fetcher.validation import validate
from examloom_school.countries import country_of
from examloom_school.resolve import resolve_classroom

LARGEST_FILE = 5_000_000
_MOST_VALUES, _DEEPEST = 300_000, 40
_CODE = "invalid_curriculum"
_TEMPLATE = """\
# Fill this in, then run: examloom curriculum import THIS_FILE
format_version: 1
{metadata}topics:
  - name_{language}: ""  # as a teacher would ask for it
    learning_objectives:
      - text_{language}: ""  # one objective; repeat these two lines for each
        curriculum_ref: ""  # its code or section; tests cite it
    # The rest may stay empty.
    content_scope:
      include: []
      exclude: []
      prerequisites: []
    terminology: {{}}
    assessment_criteria: {{}}
sample_questions: []
"""


def as_yaml(data: Any) -> bytes:
    return yaml.dump(data, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=110).encode()


def write_curriculum(curriculum: Curriculum) -> bytes:
    return as_yaml(curriculum.model_dump(mode="json"))


def template(classroom: Classroom) -> bytes:
    language = country_of(classroom).language
    fields = class_fields(classroom) | {"source": "", "source_url": "", "language": language}
    return _TEMPLATE.format(
        metadata=as_yaml({"curriculum_metadata": fields}).decode(), language=language
    ).encode()


def read_curriculum(body: bytes, name: str) -> tuple[Curriculum, Classroom]:
    data = _load(body, name)
    try:
        data = _from_flat_layout(data["curriculum"]) if "curriculum" in data else data
        if not isinstance(data.get("curriculum_metadata"), dict):
            raise Refusal(
                _CODE, f"{name} has no curriculum_metadata. `examloom curriculum template` shows the layout."
            )
        if data.get("format_version", 1) != 1:
            raise Refusal(_CODE, f"{name} has a format_version other than 1. Update Examloom to read it.")
        metadata = data["curriculum_metadata"]
        classroom = resolve_classroom(ClassFields.model_validate(metadata))
        language = str(metadata.get("language") or country_of(classroom).language).lower()[:2]
        metadata |= class_fields(classroom) | {"language": language, "source": metadata.get("source") or name}
        metadata["origin"] = "fetched" if metadata.get("origin") == "fetched" else "user"
        for key in ("source", "document_version", "grade_range"):
            metadata[key] = str(metadata.get(key, ""))
        for key in metadata.keys() & {"last_updated", "next_review"}:
            metadata[key] = _iso_date(metadata[key])
        spoken = Curriculum.model_validate(
            {"curriculum_metadata": metadata, "topics": []}
        ).curriculum_metadata
        topics = [
            _topic(topic, number, spoken.language) for number, topic in enumerate(data.get("topics", ()), 1)
        ]
        curriculum = Curriculum.model_validate(data | {"topics": topics})
    except ValidationError as error:
        raise explain(error, _CODE, name) from None
    except (TypeError, AttributeError, KeyError):
        raise Refusal(
            _CODE, f"{name} is not laid out as a curriculum. `examloom curriculum template` shows how."
        ) from None
    if sum(1 for _ in curriculum.objectives()) > MOST_OBJECTIVES:
        raise Refusal(_CODE, f"{name} has more than {MOST_OBJECTIVES} objectives. Keep to one grade.")
    if errors := validate(curriculum).errors:
        raise Refusal(_CODE, f"{name} cannot be used. {' '.join(errors[:5])} Correct it and try again.")
    return curriculum, classroom


def _iso_date(value: Any) -> Any:
    """For the spellings that cannot be misread; 01/02/2024 can."""
    if found := re.fullmatch(r"(\d{1,2})\.(\d{1,2})\.(\d{4})|(\d{4})/(\d{1,2})/(\d{1,2})", str(value)):
        year, month, day = found.group(3, 2, 1) if found[1] else found.group(4, 5, 6)
        return f"{year}-{month:0>2}-{day:0>2}"
    return value or None


def _load(body: bytes, name: str) -> dict[str, Any]:
    if len(body) > LARGEST_FILE:
        raise Refusal(_CODE, f"{name} is larger than {LARGEST_FILE // 1_000_000} MB. Keep to one grade.")
    if (text := text_of(body)) is None:
        raise Refusal(_CODE, f"{name} is not a text file. Give the curriculum's YAML file.")
    text = unpasted(text)
    try:
        _check_nesting(text, name)
        data = _without_blanks(yaml.load(text, Loader=yaml.CSafeLoader), [_MOST_VALUES], name)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f" in line {mark.line + 1}" if mark else ""
        raise Refusal(
            _CODE, f"{name} is not valid YAML{where}. Check the indentation and the quotes."
        ) from None
    if not isinstance(data, dict):
        raise Refusal(_CODE, f"{name} holds no curriculum. `examloom curriculum template` shows the layout.")
    return data


def _check_nesting(text: str, name: str) -> None:
    """The C loader recurses without a limit, and deep nesting would crash the process."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, Loader=yaml.CSafeLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        merges = isinstance(event, yaml.ScalarEvent) and (event.value == "<<" or event.tag)
        if depth > _DEEPEST or count > 2 * _MOST_VALUES or merges:
            raise Refusal(
                _CODE, f"{name} is nested too deeply or uses merge keys or tags. Write it out plainly."
            )


def _without_blanks(value: Any, budget: list[int], name: str) -> Any:
    """A key with nothing after it counts as absent. The budget stops aliases that multiply."""
    budget[0] -= 1 + (len(value) // 40 if isinstance(value, str) else 0)
    if budget[0] < 0:
        raise Refusal(_CODE, f"{name} expands to more than {_MOST_VALUES} values. Keep to one grade.")
    if isinstance(value, dict):
        return {str(key): _without_blanks(one, budget, name) for key, one in value.items() if one is not None}
    if isinstance(value, list):
        return [_without_blanks(one, budget, name) for one in value if one is not None]
    return value


def _topic(topic: dict[str, Any], number: int, language: Language) -> dict[str, Any]:
    """Fills in what a person would not think of writing: ids, Bloom levels and the language's suffix."""
    topic = {f"name_{language}": topic.get("name", "")} | topic
    objectives = []
    for place, entry in enumerate(topic.get("learning_objectives", ()), 1):
        entry = {"text": entry} if isinstance(entry, str) else entry
        entry = {f"text_{language}": entry.get("text", "")} | entry
        level = str(entry.get("bloom_level", "")).capitalize().replace("Analyse", "Analyze")
        objectives.append(
            entry
            | {
                "id": str(entry.get("id") or f"LO{number}.{place}"),
                "curriculum_ref": str(entry.get("curriculum_ref", "")),
                "bloom_level": level or bloom_level(str(entry[f"text_{language}"]), language),
            }
        )
    own_id = topic.get("id") or slug(str(topic[f"name_{language}"])) or f"topic_{number}"
    return topic | {"id": str(own_id), "learning_objectives": objectives}


def _from_flat_layout(data: dict[str, Any]) -> dict[str, Any]:
    """The layout under a root key `curriculum`, where each objective names its topic."""
    metadata = data["metadata"] | {"source": data["metadata"].get("source_document", "")}
    if "needs" in str(metadata.get("verification_status")):
        metadata["warnings"] = ["The imported curriculum says that it still needs to be verified."]
    for_all = {
        "terminology": next((value for key, value in data.items() if key.endswith("terminology")), {}),
        "assessment_criteria": data.get("assessment_criteria", {}),
        "regional_specifics": data.get("regional_specifications", {}),
    }
    described = {topic["name"]: topic for topic in data.get("topics", ())}
    topics: dict[str, dict[str, Any]] = {}
    for entry in data.get("learning_objectives", ()):
        name = entry.get("topic") or str(metadata["subject"])
        about = described.get(name, {})
        scope = {
            "include": [part["name"] for part in about.get("subtopics", ())],
            "prerequisites": about.get("prerequisites", []),
        }
        topic = topics.setdefault(
            name, {"name": name, "content_scope": scope, "learning_objectives": []} | for_all
        )
        own = {"description": entry.get("details", ""), "curriculum_ref": entry.get("id", "")}
        topic["learning_objectives"].append(own | entry)
    return {"curriculum_metadata": metadata, "topics": list(topics.values())}
